"""The Workings or Tendings that a caster starts with."""

from collections.abc import Iterable, Iterator, Mapping

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.stillpoint.callings import calling_of, highest_tier, magic_known
from stillpoint_desktop.games.stillpoint.character import (
    HeldTending,
    HeldWorking,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.details import magic_effects
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.questions import NumberQuestion, Option, PicksQuestion, TextQuestion


def learn_magic(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    kind, count = calling_of(character, rules).magic, magic_known(rules, character.level)
    if kind == "workings":
        tier = highest_tier(rules, character.level)
        within = {key: each for key, each in rules.workings.items() if each.tier <= tier}
        workings = [within[key] for key in _pick(kind, "Working", within, count, rules, ask)]
        for key, name in _type_names(kind, "Working", count - len(workings), ask):
            question = NumberQuestion(
                key=f"{key}.tier", label=f"Tier of {name}", low=1, high=tier, default=1
            )
            workings.append(Working(name=name, tier=ask.number(question) if tier > 1 else 1))
        return character.but(workings=tuple(map(HeldWorking.of, workings)))
    if kind == "tendings":
        tendings = [
            rules.tendings[key] for key in _pick(kind, "Tending", rules.tendings, count, rules, ask)
        ]
        typed = _type_names(kind, "Tending", count - len(tendings), ask)
        tendings += [Tending(name=name) for _, name in typed]
        return character.but(tendings=tuple(map(HeldTending.of, tendings)))
    return character


def magic_options(known: Iterable[Working | Tending], rules: StillpointRules) -> tuple[Option, ...]:
    return tuple(option_for(magic, magic_effects(magic, rules)) for magic in known)


def _pick(
    key: str,
    noun: str,
    offered: Mapping[str, Working | Tending],
    count: int,
    rules: StillpointRules,
    ask: Asker,
) -> tuple[str, ...]:
    count = min(count, len(offered))
    if not count:
        return ()
    question = PicksQuestion(
        key=key,
        label=f"Choose {counted(count, noun)}",
        hint="Each is paid for in Quick when you use it.",
        options=magic_options(offered.values(), rules),
        essential=tuple(
            k for k, each in offered.items() if isinstance(each, Tending) and each.heals
        ),
        count=count,
        default=tuple(offered) if count == len(offered) else None,
    )
    return ask.picks(question)


def _type_names(kind: str, noun: str, count: int, ask: Asker) -> Iterator[tuple[str, str]]:
    """The key and name of each that the player types, where the rules list too few."""
    for place in range(1, count + 1):
        question = TextQuestion(
            key=f"{kind}.own.{place}",
            label=f"Your own {noun} ({place} of {count})",
            hint="Type its name, or leave it blank for now.",
            default="",
        )
        if name := ask.text(question):
            yield question.key, name
