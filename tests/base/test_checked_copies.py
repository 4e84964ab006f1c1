"""mypy checks `.but` against the model's fields, through devtools/mypy_plugin.py."""

import subprocess
import sys

# A stand-in for the real model under its name, as checking pydantic would take many seconds.
MODEL = """
from typing import Self

class Frozen:
    def but(self, **changes: object) -> Self:
        return self

class Pack(Frozen):
    coins: int

Pack().but(coins=2)
Pack().but(cions=2)
Pack().but(coins="2")
"""


def test_a_misspelt_and_a_mistyped_field_both_fail_the_type_check(tmp_path, pytestconfig):
    plugin = "devtools/mypy_plugin.py"
    assert plugin in (pytestconfig.rootpath / "pyproject.toml").read_text(encoding="utf-8")
    (tmp_path / "mypy.ini").write_text(f"[mypy]\nplugins = {pytestconfig.rootpath / plugin}\n")
    model = tmp_path / "stillpoint_desktop" / "base" / "model.py"
    model.parent.mkdir(parents=True)
    model.write_text(MODEL)
    command = [sys.executable, "-m", "mypy", "--explicit-package-bases", str(model)]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    misspelt, mistyped = (line for line in printed.splitlines() if ": error:" in line)
    assert 'Unexpected keyword argument "cions"' in misspelt
    assert 'incompatible type "str"; expected "int"' in mistyped
