"""From an empty library to a STILLPOINT PDF, through the real widgets."""

from pypdf import PdfReader


def fields_of(path):
    return {name: field.get("/V") for name, field in PdfReader(path).get_fields().items()}


def test_a_marcher_is_built_on_real_dice_survives_restarts_and_exports(user, tmp_path):
    user.click("STILLPOINT: Build one")
    for attribute, dice in [("VIGOR", "5 5 4"), ("FINESSE", "13"), ("WITS", "3,3,3")]:
        user.type(f"{attribute}: your 3d6", dice)
    user.restart()
    user.type("WILL: your 3d6", "6 6 4")
    user.click("Next")
    user.click("Marcher")
    for _ in range(4):
        user.click("Next")
    user.click("Chain shirt")
    user.click("Longsword")
    user.type("Still-coin: your 2d6", "4 5")
    user.click("Next")
    user.click("Roll this step")
    user.click("Next")
    user.type("Name", "Łucja O’Brien")
    assert user.check_models()
    user.click("Finish")
    user.restart()

    assert [listing.title for listing in user.window.library.listings] == ["Łucja O’Brien"]
    user.click("Export PDF")
    user.answer_file_dialog(tmp_path / "sheet")
    user.click("Export…")
    fields = fields_of(tmp_path / "sheet.pdf")
    assert fields["name"] == "Łucja O’Brien"
    # d8 + 1; 4 + 2; chain shirt 3 + 1; the kit's 3 and 2 more
    assert [fields[key] for key in ("grit_max", "quick_max", "guard", "dropglasses")] == [
        "9",
        "6",
        "4",
        "5",
    ]
    assert user.window.toast.notice.offer == "Open"
