"""What a GM prepares for a party. None of it is at the table until `start-scene` runs."""

from pydantic import Field

from stillpoint_desktop.base.model import Count, Text
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.rules.rule_refs import SheetRow, SheetRows

MOST_AT_ONCE = 30
BY_CHANCE = "by-chance"  # stands for the scene of foes that a check brought


class SceneFoes(SheetRow):
    """`foe` is the id of one of the rules' foes, or of a bestiary entry.

    `name` is kept in case that goes missing.
    """

    foe: Text
    name: Text = ""
    count: int = Field(1, ge=1, le=MOST_AT_ONCE)
    is_hidden: bool = False


class Scene(SheetRow):
    """`tempo` is an id, or blank to leave the Tempo alone. `award` is for each member."""

    name: Text = ""
    notes: Text = ""
    foes: SheetRows[SceneFoes] = ()
    tempo: Text = ""
    loot: Stash = Field(default_factory=Stash)
    award: Count = 0
    is_played: bool = False
    is_loot_taken: bool = False
    is_award_given: bool = False

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or "Unnamed scene"

    @property
    def has_loot_left(self) -> bool:
        return self.is_played and not self.is_loot_taken and not self.loot.is_empty

    @property
    def has_award_left(self) -> bool:
        return self.is_played and not self.is_award_given and self.award > 0
