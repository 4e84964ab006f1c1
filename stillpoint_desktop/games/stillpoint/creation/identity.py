"""The Quickening and the name."""

from stillpoint_desktop.dice.notation import plain_die
from stillpoint_desktop.games.game import NAME_KEY
from stillpoint_desktop.games.stillpoint.character import Quickening, StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.entries import Row, find_named
from stillpoint_desktop.rules.questions import ChoiceQuestion, Option, TextQuestion
from stillpoint_desktop.rules.sources import Source


def roll_quickening(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    if not rules.quickenings.rows:
        return type_quickening(character, rules, ask)
    return character.but(quickening=_from_row(ask.roll_or_choose("quickening", rules.quickenings)))


def type_quickening(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    table = rules.quickenings
    question = TextQuestion(
        key="quickening.own",
        label=table.name,
        hint="What set you moving, and any benefit it gives. It can stay blank for now.",
        completions=tuple(row.name for row in table.in_order),
        default="",
    )
    if not (typed := ask.text(question)):
        return character
    row = find_named(table.rows, typed)
    return character.but(quickening=_from_row(row) if row else Quickening(name=typed))


def choose_name(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    """A typed name stands alone. Without one, each half is rolled or picked."""
    names = rules.names
    if not (names.given or names.march):
        return type_name(character, rules, ask)
    hint = "Type your own, or leave this blank to roll or pick each half below."
    if typed := ask.text(TextQuestion(key=NAME_KEY, label="Name", hint=hint, default="")):
        return character.but(name=typed)
    halves = []
    for field, label, offered in (
        ("given", "Given name", names.given),
        ("march", "March-name", names.march),
    ):
        if offered:
            with ask.allow_unanswered():
                halves.append(ask.choose(_half(field, label, offered, names.source_of(field))))
    return character.but(name=" ".join(halves))


def type_name(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    halves = [half for half in (rules.names.given, rules.names.march) if half]
    question = TextQuestion(
        key=NAME_KEY,
        label="Name",
        suggest=lambda rng: " ".join(rng.choice(half) for half in halves).strip() or "Strider",
    )
    return character.but(name=ask.text(question))


def _half(field: str, label: str, offered: tuple[str, ...], source: Source) -> ChoiceQuestion:
    options = tuple(
        Option(id=name, label=name, rolled_on=(face, face))
        for face, name in enumerate(dict.fromkeys(offered), start=1)
    )
    by_hand = "With real dice, roll a d4 for the tens (4 counts as 0) and add a d10."
    return ChoiceQuestion(
        key=f"{NAME_KEY}.{field}",
        label=label,
        hint=by_hand if len(options) == 40 else "",
        source=source,
        options=options,
        dice=plain_die(len(options)),
    )


def _from_row(row: Row) -> Quickening:
    return Quickening(name=row.name, text=row.text, source=row.source_of("text"))
