"""The commands of dev.py."""

import subprocess
import sys
from collections.abc import Sequence

from devtools import debian
from devtools.environment import ROOT, Environment
from devtools.installers.making import make_installers
from devtools.installers.verifying import verify_installers
from devtools.processes import SetupError, announce

_CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports", "--no-logo"),
)


def run(arguments: Sequence[str]) -> int:
    """Open the app. Any arguments go to the stillpoint command."""
    environment = _set_up(debian.WINDOW_PACKAGES, with_tools=False)
    return subprocess.call([environment.program("stillpoint"), *arguments])


def test(arguments: Sequence[str]) -> int:
    """Run the tests on all cores. Any arguments go to pytest."""
    environment = _set_up(debian.TEST_PACKAGES, with_tools=True)
    return subprocess.call([environment.program("pytest"), "-n", "auto", *arguments], cwd=ROOT)


def lint(arguments: Sequence[str]) -> int:
    """Check style, formatting, types and the layers."""
    _refuse(arguments, "lint")
    environment = _set_up((), with_tools=True)
    failed = [
        " ".join((program, *options))
        for program, *options in _CHECKS
        if subprocess.call([environment.program(program), *options], cwd=ROOT)
    ]
    if failed:
        announce(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def kills(arguments: Sequence[str]) -> int:
    """Kill a saving process 500 times, or as often as given, and check what is left."""
    environment = _set_up((), with_tools=False)
    command = [str(environment.program("python")), "-m", "devtools.kills", *arguments]
    return subprocess.call(command, cwd=ROOT)


def fuzz(arguments: Sequence[str]) -> int:
    """Give the readers a million seeded bad inputs, or as many as given."""
    environment = _set_up(debian.TEST_PACKAGES, with_tools=True)
    command = [str(environment.program("python")), "-m", "tests.fuzzing.run", *arguments]
    return subprocess.call(command, cwd=ROOT)


def bench(arguments: Sequence[str]) -> int:
    """Measure speed and memory. With --quick it leaves out the 10,000 actions."""
    environment = _set_up(debian.TEST_PACKAGES, with_tools=True)
    command = [str(environment.program("python")), "-m", "tests.benchmarks.bench", *arguments]
    if sys.platform == "linux":  # its own screen, so that no compositor sets the pace
        command = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24", *command]
    return subprocess.call(command, cwd=ROOT)


def screenshots(arguments: Sequence[str]) -> int:
    """Take the pictures in docs/images again."""
    _refuse(arguments, "screenshots")
    return test(["tests/screenshots/take.py"])


def package(arguments: Sequence[str]) -> int:
    """Make the installer for this system, in dist/."""
    _refuse(arguments, "package")
    debian.ensure_packages(debian.BUILD_PACKAGES)
    for installer in make_installers():
        print(installer)
    return 0


def verify(arguments: Sequence[str]) -> int:
    """Install, self-test and remove what `package` made, and self-test a wheel."""
    _refuse(arguments, "verify")
    verify_installers(_set_up(debian.VERIFY_PACKAGES, with_tools=True))
    return 0


_COMMANDS = {
    command.__name__: command
    for command in (run, test, lint, kills, fuzz, bench, screenshots, package, verify)
}


def main(arguments: Sequence[str]) -> int:
    name, *rest = arguments or ["--help"]
    if name not in _COMMANDS:
        announce("Usage: python3 dev.py COMMAND [ARGUMENTS]\n")
        for known, command in _COMMANDS.items():
            announce(f"  {known:13}{command.__doc__}")
        return 0 if name in ("-h", "--help") else 2
    try:
        return _COMMANDS[name](rest)
    except SetupError as error:
        announce(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


def _refuse(arguments: Sequence[str], name: str) -> None:
    if arguments:
        raise SetupError(f"{name} takes no arguments.")


def _set_up(system_packages: Sequence[str], *, with_tools: bool) -> Environment:
    debian.ensure_packages(system_packages)
    environment = Environment()
    environment.prepare(with_tools=with_tools)
    return environment
