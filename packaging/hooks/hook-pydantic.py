"""Pydantic imports its public names on first use. Its old version and its plugin stay out."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules(
    "pydantic", lambda name: not name.startswith(("pydantic.v1", "pydantic.mypy"))
)
