"""The kinds of field that several topics share."""

from typing import Annotated

from pydantic import Field

from stillpoint_desktop.rules.entries import Ref, Row

Small = Annotated[int, Field(ge=-100, le=100)]
Amount = Annotated[int, Field(ge=0, le=1_000_000)]
Positive = Annotated[int, Field(ge=1, le=1_000)]

ScoreId = Annotated[str, Ref("scores")]
NeededScoreId = Annotated[str, Ref("scores"), Field(min_length=1)]
ScoreIds = Annotated[tuple[str, ...], Ref("scores")]
SkillIds = Annotated[tuple[str, ...], Ref("skills")]


class PickableRow(Row):
    rolled_only: bool = Field(False, title="Must be rolled")
