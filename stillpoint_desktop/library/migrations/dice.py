"""Rewriting the dice of format 1, where d66 had 66 sides and every x multiplied."""

import re
from typing import Any

from stillpoint_desktop.base.wording import plain_dashes

# Every key that held dice in format 1, in a document or in a rule file.
_KEYS = {
    *("dice", "notation", "damage", "heals", "coin", "hit_die", "backlash_die", "bolder_dice"),
    *("acceptance_dice", "coin_dice", "pay_dice", "random_row_dice", "save_dice", "survival_dice"),
}


def with_format_1_dice_kept(value: Any, key: str = "") -> Any:
    """A copy of stored data, whose dice give the numbers that they gave in format 1."""
    if isinstance(value, dict):
        return {name: with_format_1_dice_kept(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [with_format_1_dice_kept(each) for each in value]
    return _rewritten(value) if key in _KEYS and isinstance(value, str) else value


def _rewritten(dice: str) -> str:
    def starred(times: re.Match[str]) -> str:
        return {"+": "*", "-": f"*{times[1]}"}.get(plain_dashes(times[1]), times[0])

    dice = re.sub(r"([dD]\s*)(666?)(?![0-9])", r"\g<1>0\2", dice)
    dice = re.sub(r"^(\s*[0-9]+\s*)[xX×](?=.*[dD])", r"\1*", dice, flags=re.S)
    return re.sub(r"[xX]\s*([^\sxX])", starred, dice)
