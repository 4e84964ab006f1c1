"""A process that visits a library, as a command does: visitor.py HOME TIMES [die | linger]."""

import os
import sys
from pathlib import Path

from stillpoint_desktop.library import disk
from stillpoint_desktop.library.visit import visiting
from stillpoint_desktop.rules.events import Event


def pay_everyone(workspace):
    paid = [workspace.document(key) for key, x in workspace.listings.items() if x.title != "Host"]
    event = Event(kind="roll", text=f"Coin {paid[0].coin + 1}")
    workspace.apply("Pay", [each.but(coin=each.coin + 1) for each in paid], [event])


def die_after_the_first_document(move=disk.move):
    def move_and_die(source, target):
        move(source, target)
        if target.suffix == ".spchar":
            os._exit(9)

    disk.move = move_and_die


if __name__ == "__main__":
    if "die" in sys.argv:
        die_after_the_first_document()
    for _ in range(int(sys.argv[2])):
        with visiting(Path(sys.argv[1])) as visited:
            pay_everyone(visited)
            if "linger" in sys.argv:
                print("inside", flush=True)
                input()
