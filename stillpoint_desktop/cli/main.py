"""Choosing a command, and turning whatever stops it into a line and an exit code."""

import atexit
import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

from stillpoint_desktop.base.errors import UsageError, UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.cli import console

# A command's module is imported only when it runs.
COMMANDS = {
    "new": "Roll a new character.",
    "show": "Print a character, a foe or a party, with every number explained.",
    "party": "Make a party in the library.",
    "actions": "List someone's actions, what each takes, and the chance of each roll.",
    "do": "Carry out an action.",
    "forecast": "Play a party's fight many times, and print how it is likely to go.",
    "pdf": "Export character sheets, filled in or blank.",
    "markdown": "Print a character as Markdown.",
    "import": "Make a character from an edited PDF sheet or a Pillars Markdown export.",
    "rules": "Search the rules, or check a file of house rules.",
    "roll": "Roll dice.",
    "odds": "Print the exact odds of a roll.",
    "selftest": "Check that the app works here, in a temporary library.",
}

# At Python's 700, collecting takes a tenth of the start and drops frames in play.
ALLOCATIONS_PER_COLLECTION = 50_000
_IN_A_COMMAND = 1_000_000  # most end before their first collection
_REFUSED, _MISUSED, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    atexit.register(gc.freeze)  # nothing is gained by collecting on the way out
    _load_no_pydantic_plugins()
    console.use_utf8()
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        console.flush()
    except UserError as error:
        console.complain(str(error))
        return _MISUSED if isinstance(error, UsageError) else _REFUSED
    except OSError as error:
        console.abandon_output()
        if console.is_closed_pipe(error):
            return _PIPE_CLOSED
        console.complain(f"{error.filename or 'Cannot go on'}: {error.strerror or error}.")
        return _REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        from stillpoint_desktop.library.error_log import record_error
        from stillpoint_desktop.library.folder import home_folder

        console.complain(f"Something went wrong. {record_error(home_folder(), error)}")
        return _REFUSED
    return status


def _load_no_pydantic_plugins() -> None:
    """With only PYDANTIC_DISABLE_PLUGINS set, it would still take 20 ms to import their loader."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(loader.__name__, loader)


def _load_on_first_use(package: str, name: str) -> None:
    """Only for a process with one thread."""
    if f"{package}.{name}" not in sys.modules and (spec := find_spec(f"{package}.{name}")):
        assert spec.loader
        spec.loader = LazyLoader(spec.loader)
        sys.modules[spec.name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(sys.modules[package], name, module)


def _dispatch(words: list[str]) -> int:
    if not words:
        return _open_window([])
    if words[0] not in COMMANDS:
        return _open_files(words)
    from stillpoint_desktop.cli.arguments import Parser

    name, *rest = words
    gc.set_threshold(_IN_A_COMMAND)
    if name == "pdf":
        _load_on_first_use("PIL", "Image")  # reportlab imports it, and only a portrait needs it
    command = import_module(f"stillpoint_desktop.cli.{name}")
    parser = Parser(f"stillpoint {name}", COMMANDS[name])
    command.configure(parser)
    command.run(parser.read(rest))
    return 0


def _open_files(words: list[str]) -> int:
    from stillpoint_desktop.cli.arguments import Parser

    commands = "\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items())
    parser = Parser(
        "stillpoint",
        "Character sheets for STILLPOINT and Pillars. With no command, the window opens.",
        usage="stillpoint [FILE ...]\n       stillpoint COMMAND [--help] ...",
        epilog=f"commands:\n{commands}",
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a file to open")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    if words and words[0].isalpha() and not Path(words[0]).is_file():
        raise UsageError(
            f"There is no command or file called “{words[0]}”. The commands are {listed(COMMANDS)}."
        )
    arguments = parser.read(words)
    if arguments.version:
        from importlib.metadata import version

        console.say(f"stillpoint {version('stillpoint-desktop')}")
        return 0
    for path in arguments.files:
        if not path.is_file():
            raise UserError(f"There is no file called “{path}”.")
    return _open_window(arguments.files)


def _open_window(paths: list[Path]) -> int:
    gc.disable()  # until the window has started, as what the start makes is kept for good
    from stillpoint_desktop.ui.app import run

    return run(paths)
