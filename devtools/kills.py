"""Killing a saving process at random moments, and checking the library after each."""

import subprocess
import sys
import time
from argparse import ArgumentParser
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from devtools.environment import ROOT
from devtools.kill_target import GIVER, TAKER, THIRD, notes_at, step_of
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.index import DAMAGED
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.layers import RuleSet

MOST_LOST_SECONDS = 0.5


@dataclass
class Tally:
    mid_step: int = 0
    lost_seconds: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def run_kills(library: Path, kills: int, rng: Random) -> Tally:
    _populate(library, rng)
    tally = Tally()
    for kill in range(kills):
        times, killed_at = _kill_one(library, rng, is_hurried=kill % 2 == 0)
        tally.mid_step += any(library.glob("local/*/journal.json"))
        try:
            saved = _checked_step(library)
        except UserError as error:
            tally.faults.append(f"Kill {kill + 1}: {error}")
            break
        tally.lost_seconds.append(max(0, killed_at - times.get(saved + 1, killed_at)))
    return tally


def _populate(library: Path, rng: Random) -> None:
    workspace = Workspace(library)
    for position, key in enumerate((GIVER, TAKER, THIRD)):
        character = game_named(GAME_IDS[position % len(GAME_IDS)]).surprise(RuleSet(), rng)
        workspace.apply("Add", [character.but(id=key, notes=notes_at(0, key))])
    workspace.close()


def _kill_one(library: Path, rng: Random, *, is_hurried: bool) -> tuple[dict[int, float], float]:
    """When each step was made, and when the kill came."""
    pace = "hurried" if is_hurried else "steady"
    command = [sys.executable, "-m", "devtools.kill_target", str(library), pace]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        first = process.stdout.readline()
        time.sleep(rng.uniform(0, 0.1 if is_hurried else 0.7))
        if not first or process.poll() is not None:
            raise RuntimeError("The process ended before it was killed.")
        killed_at = time.time()
        process.kill()
        lines = [line.split() for line in (first, *process.stdout) if line.endswith("\n")]
    return {int(step): float(at) for step, at in lines}, killed_at


def _checked_step(library: Path) -> int:
    workspace = Workspace(library)
    try:
        workspace.refresh()
        found = [*workspace.listings.values(), *housekeeping.in_trash(workspace)]
        if damaged := [listing.summary for listing in found if listing.kind == DAMAGED]:
            raise UserError(damaged[0])
        if sorted(listing.id for listing in found) != [GIVER, TAKER, THIRD]:
            raise UserError(f"the files are {[listing.file for listing in found]}")
        giver, taker = step_of(workspace, GIVER), step_of(workspace, TAKER)
        if giver[0] != taker[0] or giver[1] == taker[1]:
            raise UserError(f"half of a step stands: {giver} and {taker}")
        return giver[0]
    finally:
        workspace.close()


def main() -> int:
    parser = ArgumentParser(prog="dev.py kills", description=__doc__)
    parser.add_argument("kills", nargs="?", type=int, default=500)
    with TemporaryDirectory() as folder:
        tally = run_kills(Path(folder), parser.parse_args().kills, Random())
    late = sum(seconds > MOST_LOST_SECONDS for seconds in tally.lost_seconds)
    print(f"Kills: {len(tally.lost_seconds) + len(tally.faults)}")
    print(f"Inside a step that spans files: {tally.mid_step}")
    print(f"Damaged, lost or doubled files, or half steps: {len(tally.faults)}", *tally.faults)
    print(f"Most work lost: {max(tally.lost_seconds, default=0):.2f} s")
    print(f"Kills that lost more than {MOST_LOST_SECONDS} s: {late}")
    return 1 if tally.faults or late else 0


if __name__ == "__main__":
    sys.exit(main())
