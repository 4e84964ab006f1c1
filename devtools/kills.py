"""Killing a saving process at random moments, and checking the library after each."""

import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing import Pipe, Process
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from devtools.kill_target import (
    DRAFT,
    FOE,
    GIVER,
    NUMBERED,
    PARTY,
    RULES,
    TAKER,
    THIRD,
    TOKEN,
    at_step,
    change_for_ever,
    step_of,
)
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.documents import Draft, HouseRules
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.registry import GAME_IDS, game_named
from stillpoint_desktop.library import housekeeping
from stillpoint_desktop.library.bestiary import blank_entry
from stillpoint_desktop.library.index import DAMAGED
from stillpoint_desktop.library.kinds import with_id
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.layers import RuleSet

MOST_LOST_SECONDS = 0.5
_KILLS_PER_LIBRARY = 100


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
    first, second = (game_named(each) for each in GAME_IDS)
    party = party_rules_of(first.id).party_type.checked({"game": first.id, "scenes": [{}]})
    documents = {
        GIVER: first.surprise(RuleSet(), rng),
        TAKER: second.surprise(RuleSet(), rng),
        THIRD: first.surprise(RuleSet(), rng),
        PARTY: party,
        FOE: blank_entry(second.id, RuleSet()),
        RULES: HouseRules(game=first.id),
        DRAFT: Draft(game=first.id),
    }
    workspace = Workspace(library)
    workspace.apply("Add", [at_step(with_id(each, key), 0) for key, each in documents.items()])
    workspace.close()


def _kill_one(library: Path, rng: Random, *, is_hurried: bool) -> tuple[dict[int, float], float]:
    """When each step was made, and when the kill came."""
    reports, sender = Pipe(duplex=False)
    process = Process(target=change_for_ever, args=(library, sender.send, is_hurried))
    with reports:
        with sender:
            process.start()
        times = dict([reports.recv()])
        time.sleep(rng.uniform(0, 0.1 if is_hurried else 0.7))
        if not process.is_alive():
            raise RuntimeError("The process ended before it was killed.")
        killed_at = time.time()
        process.kill()
        process.join()
        with suppress(EOFError, OSError):
            while True:
                times.update([reports.recv()])
    return times, killed_at


def _checked_step(library: Path) -> int:
    workspace = Workspace(library)
    try:
        workspace.refresh()
        found = [*workspace.listings.values(), *housekeeping.in_trash(workspace)]
        if damaged := [listing.summary for listing in found if listing.kind == DAMAGED]:
            raise UserError(damaged[0])
        if sorted(listing.id for listing in found) != sorted((*NUMBERED, THIRD)):
            raise UserError(f"the files are {[listing.file for listing in found]}")
        documents = [workspace.document(key) for key in NUMBERED]
        steps = [step_of(each) for each in documents]
        holders = [each for each in documents if TOKEN in each.model_dump_json()]
        if len(set(steps)) > 1 or len(holders) != 1:
            raise UserError(f"half of a step stands: {steps}, with {len(holders)} tokens")
        return steps[0]
    finally:
        workspace.close()


def _run_lane(kills: int) -> Tally:
    with TemporaryDirectory() as folder:
        return run_kills(Path(folder), kills, Random())


def main() -> int:
    parser = ArgumentParser(prog="dev.py kills", description=__doc__)
    parser.add_argument("kills", nargs="?", type=int, default=500)
    parser.add_argument("--at-once", type=int, default=1, help="how many libraries, side by side")
    arguments, tally = parser.parse_args(), Tally()
    starts = range(0, arguments.kills, _KILLS_PER_LIBRARY)
    batches = [min(_KILLS_PER_LIBRARY, arguments.kills - start) for start in starts]
    with ProcessPoolExecutor(arguments.at_once) as lanes:
        for each in lanes.map(_run_lane, batches):
            tally.mid_step += each.mid_step
            tally.lost_seconds += each.lost_seconds
            tally.faults += each.faults
    late = sum(seconds > MOST_LOST_SECONDS for seconds in tally.lost_seconds)
    print(f"Kills: {len(tally.lost_seconds) + len(tally.faults)}")
    print(f"Inside a step that spans files: {tally.mid_step}")
    print(f"Damaged, lost or doubled files, or half steps: {len(tally.faults)}", *tally.faults)
    print(f"Most work lost: {max(tally.lost_seconds, default=0):.2f} s")
    print(f"Kills that lost more than {MOST_LOST_SECONDS} s: {late}")
    return 1 if tally.faults or late else 0


if __name__ == "__main__":
    sys.exit(main())
