"""The Working or Tending that a caster learns with a new level."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from stillpoint_desktop.games.actions import Result
from stillpoint_desktop.games.stillpoint.callings import (
    calling_of,
    highest_tier,
)
from stillpoint_desktop.games.stillpoint.character import (
    Held,
    HeldTending,
    HeldWorking,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.creation.magic import magic_options
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.results import Played, noted
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    NumberQuestion,
    Option,
    TextQuestion,
)

_MagicT = TypeVar("_MagicT", Working, Tending)
OWN = " own"  # the choice of writing one's own; no entry's id has a space


def learn_one(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, key: str
) -> Played:
    kind, tier = calling_of(character, rules).magic, highest_tier(rules, character.level)
    if kind == "workings":
        within = {name: each for name, each in rules.workings.items() if each.tier <= tier}
        if working := _choose_magic(ask, key, Working, within, character.workings):
            if not working.id and tier > 1:
                asked = NumberQuestion(key=f"{key}.tier", label="Tier", low=1, high=tier, default=1)
                working = working.but(tier=ask.number(asked))
            wiser = character.but(workings=(*character.workings, HeldWorking.of(working)))
            return noted(wiser, kinds.LEVEL, f"New Working: {working.name}", working.text)
    elif kind == "tendings" and (
        tending := _choose_magic(ask, key, Tending, rules.tendings, character.tendings)
    ):
        wiser = character.but(tendings=(*character.tendings, HeldTending.of(tending)))
        return noted(wiser, kinds.LEVEL, f"New Tending: {tending.name}", tending.text)
    return Result(character)


def _choose_magic(
    ask: Asker,
    key: str,
    own: type[_MagicT],
    listed: Mapping[str, _MagicT],
    known: Sequence[Held[_MagicT]],
) -> _MagicT | None:
    noun = own.__name__
    held = {each.entry for each in known}
    unknown: list[_MagicT] = [each for each in listed.values() if each.id not in held]
    if unknown:
        options = (*magic_options(unknown), Option(id=OWN, label="My own, or later"))
        chosen = ask.choose(ChoiceQuestion(key=key, label=f"A new {noun}", options=options))
        if chosen != OWN:
            return listed[chosen]
    hint = "Type its name, or leave it blank and add it later under Magic."
    name = ask.text(TextQuestion(key=f"{key}.own", label=f"Your own {noun}", hint=hint, default=""))
    return own(name=name) if name else None
