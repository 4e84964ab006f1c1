"""Clicks and keys in the real window, each timed to the end of its repaint."""

from functools import partial
from itertools import cycle
from statistics import quantiles
from time import perf_counter

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.benchmarks.driving import click, control, run_for, run_part, seconds_for, settle
from tests.benchmarks.forecast import four_against_six
from tests.benchmarks.probe import megabytes, report

TIMES = 200
CONTROLS = {"stillpoint": ("VIGOR check", "Grit"), "pillars": ("STR check", "Fatigue")}


def timed(name, acts, put_back=lambda: None):
    """The 95th percentile in seconds, with a short pause between acts for autosave to run in."""
    seconds = []
    for _, act in zip(range(TIMES), cycle(acts)):
        seconds.append(seconds_for(act))
        put_back()
        QTest.qWait(10)
    report(name, quantiles(seconds, n=20)[-1])


def keystrokes(field, text):
    keys = [*text, *[Qt.Key.Key_Backspace] * len(text)]
    return [lambda key=key: QTest.keyClick(field, key) for key in keys]


def open_one(window, game):
    """Returns the ids of that game's characters."""
    ids = [key for key, each in window.session.workspace.listings.items() if each.game == game]
    window.pages.open(ids[0])
    settle()
    return ids


def sheet_acts(window, game):
    check, tracker = CONTROLS[game]
    names = (check, f"Lower {tracker}", f"Raise {tracker}")
    return [click(window, name) for name in names]


def time_a_crowded_fight(window):
    from tests.benchmarks.libraries import crowded_fight

    party = crowded_fight(window.session.workspace)
    window.pages.open(party.id)
    settle()
    fight, undo = window.pages.page.fight, window.session.workspace.undo
    timed("fight roll", [click(window, "Attack")], undo)
    next_turn = partial(QTest.mouseClick, fight.next, Qt.MouseButton.LeftButton)
    timed("fight round", [next_turn], undo)
    next_turn()
    timed("fight turn", [next_turn], undo)


def time_actions(window):
    for game in CONTROLS:
        ids = open_one(window, game)
        roll, lower, raise_ = sheet_acts(window, game)
        timed(f"roll {game}", [roll])
        timed(f"tracker {game}", [lower, raise_])
        timed(f"undo {game}", [click(window, "Undo")])
        timed(f"switch {game}", [lambda key=key: window.pages.open(key) for key in ids[1:]])
    time_a_crowded_fight(window)
    open_one(window, "pillars")
    timed("search library", keystrokes(control(window, "Search the library"), "march"))
    timed("search log", keystrokes(control(window, "Search the log"), "vigor"))
    window.commands.action("Search the rules").trigger()
    settle()
    timed("search rules", keystrokes(control(window, "Search the rules"), "initiative"))


def time_forecasts(window):
    """How soon a change of foes has an estimate, and how long a click waits while it sharpens."""
    for game in CONTROLS:
        party = four_against_six(game, window.session.workspace)
        window.pages.open(party.id)
        settle()
        win, start = control(window, "The party wins"), perf_counter()
        party.add_foes("Latecomer")
        while not win.accessibleDescription():
            run_for(5)
        report(f"estimate {game}", perf_counter() - start)
        late = [run_for(10) - 0.01 for _ in range(TIMES)]
        report(f"wait {game}", quantiles(late, n=20)[-1])


def measure_growth(window):
    open_one(window, "stillpoint")
    acts = cycle([*sheet_acts(window, "stillpoint"), click(window, "Undo"), click(window, "Redo")])
    sizes = []
    for _ in range(2):
        for _ in range(5_000):
            next(acts)()
            settle()
        sizes.append(megabytes())
    report("growth", sizes[1] - sizes[0])


run_part({"actions": time_actions, "forecasts": time_forecasts, "growth": measure_growth})
