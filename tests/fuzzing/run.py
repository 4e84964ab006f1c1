"""Gives seeded bad inputs to every reader, and prints each kind of fault with its first seed."""

import sys
import traceback
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from stillpoint_desktop.base.errors import UserError
from tests.fuzzing.readers import READERS

MOST_SECONDS = 5


def _refusal_of(name, seed, folder):
    try:
        READERS[name][0](Random(f"{name} {seed}"), folder)
    except UserError as error:
        return str(error)
    return None


def try_reader(name, seeds, folder):
    """How many inputs were refused, and the seeds of each kind of fault."""
    refused, faults = 0, {}
    for seed in seeds:
        start = process_time()
        try:
            refusal = _refusal_of(name, seed, folder)
            refused += refusal is not None
            assert refusal is None or refusal.encode().strip(), "the refusal names no cause"
            assert process_time() - start < MOST_SECONDS, "it took too long"
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
            faults.setdefault(kind, []).append((seed, ascii(error)[:200]))
    return refused, faults


def main():
    parser = ArgumentParser(prog="dev.py fuzz", description=__doc__)
    parser.add_argument("inputs", nargs="?", type=int, default=1_000_000)
    parser.add_argument("--only", choices=READERS, action="append", help="a reader")
    arguments, totals = parser.parse_args(), Counter()
    print("| Reader | Inputs | Refused | Faults | Seconds |\n|---|---|---|---|---|")
    for name in arguments.only or READERS:
        count, start = READERS[name][1] * arguments.inputs // 1_000_000, process_time()
        with TemporaryDirectory() as folder:
            refused, faults = try_reader(name, range(count), Path(folder))
        found = sum(map(len, faults.values()))
        totals.update(inputs=count, refused=refused, faults=found)
        print(f"| {name} | {count:,} | {refused:,} | {found} | {process_time() - start:.0f} |")
        for kind, seeds in faults.items():
            print(f"  {len(seeds)} × {kind}, first with seed {seeds[0][0]}: {seeds[0][1]}")
        sys.stdout.flush()
    print(f"| All | {totals['inputs']:,} | {totals['refused']:,} | {totals['faults']} | |")
    return bool(totals["faults"])


if __name__ == "__main__":
    sys.exit(main())
