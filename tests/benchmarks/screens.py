"""What happens once or seldom, each in a process that has not done it before."""

from functools import partial
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.benchmarks.driving import click, run_for, run_part, seconds_for
from tests.benchmarks.probe import report


def time_once(name, act):
    report(name, seconds_for(act))
    run_for(50)


def command(window, title):
    return window.commands.action(title).trigger


def show_every_tab(window, kind):
    bar = window.pages.page.tab_bar
    titles = [bar.tabText(n) for n in range(1, bar.count())]
    for title in titles:
        time_once(f"{kind} {title}", command(window, f"Show {title}"))
    bar.setCurrentIndex(0)


def open_character(window, game):
    listings = window.session.workspace.listings.values()
    window.pages.open(next(x.id for x in listings if (x.kind, x.game) == ("character", game)))
    run_for(50)


def time_first_showings(window, game):
    """The party is the library's, and its members have not been read."""
    open_character(window, game)
    show_every_tab(window, "tab")
    listings = window.session.workspace.listings.values()
    party = next(x.id for x in listings if (x.kind, x.game) == ("party", game))
    time_once("tab party’s Table", partial(window.pages.open, party))
    show_every_tab(window, "tab party’s")
    open_character(window, game)
    time_once("rules", command(window, "Search the rules"))
    for title in ("Dark theme", "Larger text", "Light theme", "Normal text"):
        time_once(f"look {title}", command(window, title))


def time_a_laden_character(window, game, count):
    from tests.benchmarks.libraries import laden

    open_character(window, game)
    character = laden(window.character, int(count))
    window.session.workspace.apply("Add", [character])
    window.session.workspace.saver.flush()
    time_once("tab Play", partial(window.pages.open, character.id))
    show_every_tab(window, "tab")


def longest_freeze(window, act):
    """The longest that a timer is kept waiting, until all that the act changed is saved."""
    beats, timer = [perf_counter()], QTimer(interval=5)
    timer.timeout.connect(lambda: beats.append(perf_counter()))
    timer.start()
    act()
    run_for(100)
    while window.session.workspace.saver.unsaved():
        run_for(100)
    return max(later - earlier for earlier, later in pairwise(beats))


def time_a_rule_set(window):
    workspace = window.session.workspace
    window.pages.open(next(x.id for x in workspace.listings.values() if x.kind == "rules"))
    run_for(50)
    report("preview", longest_freeze(window, click(window, "Review and apply…")))
    report("apply", longest_freeze(window, QApplication.activeModalWidget().go.click))
    assert len(workspace.steps.done[-1].after) == len(workspace.listings)
    report("undo", longest_freeze(window, click(window, "Undo")))
    assert not workspace.steps.done


run_part({"first": time_first_showings, "laden": time_a_laden_character, "rules": time_a_rule_set})
