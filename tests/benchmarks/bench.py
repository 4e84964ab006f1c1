"""Measures the app against a bare window, and prints the figures of docs/maintainers/speed.md."""

import gc
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from stillpoint_desktop.base.limits import LIST_ENTRIES
from stillpoint_desktop.cli.main import ALLOCATIONS_PER_COLLECTION
from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_characters
from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.library.files import write_document
from tests.benchmarks.libraries import characters, make_library, pending_house_rules, with_parties

ROUNDS, SCREEN_ROUNDS = 9, 3
MOMENTS = ("painted", "sheet", "rolled")


def measure(module, home, *arguments):
    """What a process reports. A moment is in seconds from just before the process starts."""
    found, start = {}, perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", module, *map(str, arguments)],
        env={**os.environ, "STILLPOINT_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        for line in process.stdout:
            name, _, value = line.partition("\t")
            if value:
                found[name] = perf_counter() - start if name in MOMENTS else float(value)
    if process.returncode:
        raise SystemExit(f"{module} failed")
    return {**found, "process": perf_counter() - start}


def pack_seconds(count):
    start = perf_counter()
    export_characters(characters(count), PdfOptions(page_size="a4"))
    return perf_counter() - start


def measure_starts(scratch):
    """Medians. The kinds of start take turns, so that a busy moment hits them all alike."""
    thousand = make_library(scratch / "1000", 1_000)
    ten_thousand = make_library(scratch / "10000", 10_000)
    unindexed = make_library(scratch / "unindexed", 1_000)
    write_document(one := scratch / "one.spchar", characters(1)[0])
    runs = {
        "bare": ("tests.benchmarks.bare", thousand),
        "1000": ("tests.benchmarks.start", thousand),
        "10000": ("tests.benchmarks.start", ten_thousand),
        "file": ("tests.benchmarks.start", unindexed, one),
    }
    for each in characters(len(GAME_IDS)):
        write_document(path := scratch / f"{each.game}.spchar", each)
        runs[each.game] = ("stillpoint_desktop", thousand, "pdf", path, "-o", scratch / "one.pdf")
    samples = defaultdict(list)
    for _ in range(ROUNDS):
        for index in unindexed.rglob("index.json"):
            index.unlink()
        write_document(one, characters(1)[0])  # with a new id, so that the library lacks it
        for kind, command in runs.items():
            for name, value in measure(*command).items():
                samples[kind, name].append(value)
    return {key: median(values) for key, values in samples.items()}


def measure_screens(home, *arguments, rounds=SCREEN_ROUNDS):
    """Medians, each from a fresh copy of the library."""
    samples = defaultdict(list)
    for _ in range(rounds):
        with TemporaryDirectory() as folder:
            copy = copytree(home, Path(folder, "home"))
            for name, value in measure("tests.benchmarks.screens", copy, *arguments).items():
                samples[name].append(value)
    return {name: median(values) for name, values in samples.items()}


def show_worst(what, found, kind, base, target):
    """The slowest of those whose name begins with `kind`."""
    seconds, name = max((value, name) for name, value in found.items() if name.startswith(kind))
    show_time(f"{what} ({name.removeprefix(kind).strip()})", seconds, base, target=target)


def show_screens(scratch, base):
    table = with_parties(make_library(scratch / "screens", 10))
    for game in GAME_IDS:
        first = measure_screens(table, "first", game)
        show_worst(f"First showing of a tab: {game}", first, "tab", base, target=1)
        show_time(f"First F1: {game}", first["rules"], base, target=1.5)
        show_worst(f"Theme or text size: {game}", first, "look", base, target=3)
        laden = measure_screens(table, "laden", game, 200)
        show_worst(f"A tab with 200 skills and items: {game}", laden, "tab", base, 1.5)
        most = measure_screens(table, "laden", game, LIST_ENTRIES, rounds=1)
        show_worst(f"… with {LIST_ENTRIES:,}", most, "tab", base, 1.5 * LIST_ENTRIES / 200)
    ruled = make_library(scratch / "ruled", 1_000, house=pending_house_rules())
    freezes = measure_screens(ruled, "rules", rounds=1)
    for step in ("preview", "apply", "undo"):
        what = f"Longest freeze, a rule set for 1,000 characters: {step}"
        show_time(what, freezes[step], base, target=1.5)


def show(what, figure, ratio=None, of="baseline", target=None, holds=None):
    holds = ratio <= target if holds is None and target else holds
    verdict = "" if holds is None else "met" if holds else "**missed**"
    against = "" if ratio is None else f"{ratio:.2f} × {of}"
    goal = f"≤ {target:g}{' MB' if ratio is None else ' ×'}" if target else ""
    print(f"| {what} | {figure} | {against} | {goal} | {verdict} |", flush=True)


def show_time(what, seconds, against, of="baseline", target=None):
    figure = f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"
    show(what, figure, seconds / against, of, target)


def main(scratch):
    starts = measure_starts(scratch)
    base, memory = starts["bare", "painted"], starts["bare", "memory"]
    small = starts["1000", "painted"]
    print("| What | Measured | Ratio | Target | |\n|---|---|---|---|---|")
    show("Baseline", f"{base * 1000:.0f} ms, {memory:.0f} MB")
    show_time("Start, 1,000 characters", small, base, target=3.5)
    sheet = starts["1000", "sheet"]
    show_time("… until the last sheet can be used", sheet, base, target=4.5)
    show_time("… a roll made at that moment", starts["1000", "rolled"] - sheet, base, target=1)
    show_time("… with a double-clicked file, and no index", starts["file", "sheet"], base, target=5)
    show_time("Start, 10,000 characters", starts["10000", "painted"], small, "1,000", 2)
    used = starts["1000", "memory"]
    show("Memory with a character open", f"{used:.0f} MB", used / memory, target=2.5)
    for game_id in GAME_IDS:
        show_time(f"`stillpoint pdf`, {game_id}", starts[game_id, "process"], base, target=3)

    busy = make_library(scratch / "busy", 1_000, portraits=True, log_entries=10_000)
    actions = measure("tests.benchmarks.play", busy, "actions")
    del actions["process"]
    for name, seconds in sorted(actions.items()):
        target = {"switch": 0.5, "fight": 0.3}.get(name.split()[0], 0.15)
        show_time(name.capitalize().replace(" ", ": "), seconds, base, target=target)

    show_screens(scratch, base)

    forecasts = measure("tests.benchmarks.forecast", scratch)
    shown = measure("tests.benchmarks.play", make_library(scratch / "table", 10), "forecasts")
    for game in ("stillpoint", "pillars"):
        show_time(f"A forecast of 200 fights: {game}", forecasts[game], base, target=40)
        first = shown[f"estimate {game}"]
        show(
            "… its first estimate, due within a second", f"{first * 1000:.0f} ms", holds=first <= 1
        )
        show_time("… a click's wait while it runs", shown[f"wait {game}"], base, target=0.15)

    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)  # as the app does
    pack_seconds(2)  # loads the fonts
    ten, hundred = (median(pack_seconds(count) for _ in range(3)) for count in (10, 100))
    show_time("A pack of 100 sheets", hundred, ten, "a pack of 10", 11)
    if "--quick" not in sys.argv:
        growth = measure("tests.benchmarks.play", make_library(scratch / "few", 10), "growth")
        grown = growth["growth"]
        show(
            "Memory growth, actions 5,000 to 10,000", f"{grown:.1f} MB", target=5, holds=grown <= 5
        )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
