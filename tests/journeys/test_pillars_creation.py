"""From an empty library to a Pillars PDF, built and from paper, through the real widgets."""

from pypdf import PdfReader
from PySide6.QtWidgets import QLineEdit


def export(user, path):
    user.click("Export PDF")
    user.answer_file_dialog(path)
    user.click("Export…")
    return {name: field.get("/V") for name, field in PdfReader(path).get_fields().items()}


def type_all(user, typed):
    for name, text in typed.items():
        user.type(name, text)


def test_a_soldier_dies_steps_back_survives_restarts_and_exports(user, tmp_path):
    user.click("Pillars: Build one")
    names = ("Strength", "Dexterity", "Intelligence", "Wisdom", "Constitution", "Charisma")
    for name, score in zip(names, (15, 12, 14, 7, 10, 9), strict=True):
        user.type(user.find(f"{name} (*", QLineEdit), str(score))
    user.click("Next")
    type_all(user, {"Appearance: your*": "3", "Height: your*": "4"})
    user.click("10 stone")
    user.click("Next")
    type_all(user, {"Fatigue: your*": "3", "Body: your*": "3"})
    user.click("Next")
    for choice in ("Commoner", "Laborer", "Rural", "Moderate"):
        user.click(choice)
    user.type("Literacy: your*", "18")
    user.click("Next")

    user.click("My own dice")
    user.click("Army")
    user.type("Years to serve", "2")
    user.click("Try for Army")
    user.type("Army acceptance*", "3 3")
    user.type("Survival: your*", "10")
    user.click("Archery")
    user.type("Pay: your*", "50")
    user.type("Survival: your*", "1 1 1")
    user.restart()
    assert user.sees("Died at 17, in the Army track")
    user.click("Step back a year")
    user.click("Worker")
    user.click("Serve in Worker")
    user.type("Survival: your*", "9")
    user.click("Mining")
    assert user.check_models()
    user.click("Begin play")
    user.click("Next")
    user.click("Next")
    user.click("Next")
    user.type("Name", "Ярослава")
    user.click("Finish")
    user.restart()

    assert [step.track for step in user.document.step_backs] == ["Army"]
    fields = export(user, tmp_path / "sheet.pdf")
    # 100 to start, 100 + 50 from the Army, and 100 + 10 for a level-1 skill as a Worker
    expected = {"name": "Ярослава", "age": "18", "con": "12", "fatigue_max": "37"}
    expected |= {"body_max": "30", "weight_lb": "245", "coin": "360"}
    assert {key: fields[key] for key in expected} == expected


def test_manual_entry_keeps_what_is_typed(user, tmp_path):
    user.click("Pillars: Type mine in")
    scores = {"STR": "16", "DEX": "12", "INT": "10", "WIS": "14", "CON": "15", "CHR": "8"}
    type_all(user, {**scores, "Age": "61"})
    user.click("Next")
    type_all(user, {"Fatigue maximum": "45", "Fatigue lost": "5", "Body maximum": "20"})
    for _ in range(3):
        user.click("Next")
    for skill in ("Axe hit", "Axe hit", "literacy"):
        user.type("Search, or type your own", skill)
    user.click("Next")
    user.click("Next")
    type_all(user, {"Coin": "12", "Search, or type your own": "Battle Axe"})
    user.click("Next")
    user.type("Name", "Old Marta")
    user.click("Finish")

    assert user.find("Attack: Battle Axe").question.target.value == 14
    fields = export(user, tmp_path / "marta.pdf")
    expected = {"name": "Old Marta", "str": "16", "fatigue": "40", "body_max": "20", "coin": "12"}
    assert {key: fields[key] for key in expected} == expected
