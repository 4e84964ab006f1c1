"""From the editor to a PDF, through the real widgets."""

from pypdf import PdfReader
from PySide6.QtWidgets import QApplication

from tests.ui.house_rules.driving import apply_changes, open_topic, select_row


def text_of(path):
    return "".join(page.extract_text() for page in PdfReader(path).pages)


def export(user, path):
    user.command("Export PDF…")
    user.answer_file_dialog(path)
    user.click("Export…")
    user.qtbot.waitUntil(path.exists)
    return {name: field.get("/V") for name, field in PdfReader(path).get_fields().items()}


def test_a_new_modifier_table_and_a_seventh_calling_reach_the_pdf(user, tmp_path):
    user.command("Match my book")
    user.click("Open Modifiers")
    QApplication.clipboard().setText("Score\tModifier\n3–7\t−1\n8–12\t0\n13–18\t+4\n")
    user.click("Rows: Paste a table")
    user.click("Use this table")
    open_topic(user, "Callings")
    user.click("Callings: Add")
    user.type("Name", "Bell-ringer")
    user.type("Hit die", "d12")
    user.pick("Add to Strong saves", "WITS")
    user.pick("Add to Starting gear", "Chain shirt")
    apply_changes(user)

    user.command("STILLPOINT: Build one")
    for attribute, total in [("VIGOR", "14"), ("FINESSE", "10"), ("WITS", "9"), ("WILL", "7")]:
        user.type(f"{attribute}: your 3d6", total)
    user.click("Next")
    user.click("Bell-ringer")
    user.click("Roll the rest")
    user.click("Finish")
    fields = export(user, tmp_path / "sheet.pdf")
    assert "Bell-ringer" in fields.values()
    # d12 + 4; 4 − 1; 9 + 2 for a strong save
    assert [fields[key] for key in ("grit_max", "quick_max", "wits_save")] == ["16", "3", "11"]


def test_a_ninth_track_works_in_creation_and_on_the_pdf(user, tmp_path):
    user.command("New Pillars house rules")
    open_topic(user, "Tracks")
    select_row(user, "Tracks", "Army")
    user.click("Tracks: Add")
    user.type("Name", "Pirate")
    user.type("Acceptance dice (blank if open)", "")
    user.type("Survive by rolling over", "-50")
    user.pick("Add to Skills on first entry", "Cutlass")
    apply_changes(user)

    user.command("Pillars: Build one")
    model = user.page.model
    for step in list(model.progress.steps)[: list(model.progress.steps).index("career")]:
        model.roll_step(step)
    user.page.go_to("career")
    user.settle()
    user.click("Pirate")
    user.type("Years to serve", "2")
    user.click("Serve in Pirate")
    user.click("Begin play")
    user.click("Roll the rest")
    user.click("Finish")
    assert [year.track.name for year in user.document.career] == ["Pirate", "Pirate"]
    printed = export(user, tmp_path / "sheet.pdf")
    assert (printed["age"], "Cutlass hit" in printed.values()) == ("18", True)
    assert "Pirate" in "".join(map(str, printed.values())) + text_of(tmp_path / "sheet.pdf")
