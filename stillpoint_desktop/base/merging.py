"""Marks on a model's fields, which say how changes made to two copies are put together."""

from collections.abc import Container
from enum import Enum, auto
from typing import Annotated

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import Count, Text


class Merging(Enum):
    """On a list or a dict, the mark is for each thing in it."""

    STOCK = auto()  # gains and costs add up, and cannot be more than there was
    WEAR = auto()  # harm and healing add up, and stop at none
    PROSE = auto()  # changes to different lines are both kept
    WHOLE = auto()  # its parts make no sense mixed


@frozen
class GoesWith:
    """The field is taken from the same side as the one that it names."""

    field: str


@frozen
class Secret:
    """A copy that lacks the field says so in its `flag` field."""

    flag: str


def is_count(marks: Container[object]) -> bool:
    return Merging.STOCK in marks or Merging.WEAR in marks


Stock = Annotated[Count, Merging.STOCK]
Wear = Annotated[Count, Merging.WEAR]
Prose = Annotated[Text, Merging.PROSE]
