"""The file that unexpected errors are written to."""

import traceback
from datetime import datetime
from pathlib import Path

from stillpoint_desktop.base import limits


def record_error(home: Path, error: BaseException) -> str:
    """Returns a sentence that says where the details are."""
    path = home / "errors.log"
    details = "".join(traceback.format_exception(error))
    try:
        home.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > limits.MEGABYTE:
            path.replace(path.with_stem("errors-older"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n{details}\n")
    except OSError:
        return f"It was {error!r}."
    return f"The details are in {path}"
