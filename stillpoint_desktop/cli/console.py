"""Standard output and error. Both are None in an app that was started with no console."""

import errno
import json
import os
import re
import sys
from io import TextIOWrapper

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def say(text: str = "") -> None:
    print(_harmless(text))


def say_json(data: object) -> None:
    print(json.dumps(data))


def complain(text: str) -> None:
    print(_harmless(text), file=sys.stderr)


def flush() -> None:
    print(end="", flush=True)


def is_closed_pipe(error: OSError) -> bool:
    as_windows_tells_it = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_windows_tells_it


def abandon_output() -> None:
    """Drop what cannot be written, or Python would try again at exit and report that too."""
    try:
        flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _harmless(text: str) -> str:
    """Text from a file must not be able to steer the terminal."""
    return _CONTROL_CODES.sub("\N{REPLACEMENT CHARACTER}", text)
