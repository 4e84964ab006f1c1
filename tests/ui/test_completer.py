from stillpoint_desktop.ui.widgets.fields import LineField


def test_a_suggestion_is_found_without_accents_and_offered_with_them(qtbot):
    field = LineField("Weapon", completions=["Axe", "Fine Épée"])
    qtbot.addWidget(field)
    completer = field.completer()
    completer.setCompletionPrefix("EPE")
    assert (completer.completionCount(), completer.currentCompletion()) == (1, "Fine Épée")
