"""Finding in the rules what a player has named, or else keeping the player's own word."""

from collections.abc import Mapping

from stillpoint_desktop.games.pillars.character import PillarsCharacter, named
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.rules.entries import Entry, find_named
from stillpoint_desktop.rules.rule_refs import EntryRef


def named_in(entries: Mapping[str, Entry], text: str) -> EntryRef:
    entry = find_named(entries, text)
    return named(entry) if entry else EntryRef.called(text.strip())


def sub_classes_of(rules: PillarsRules, social_class: EntryRef) -> Mapping[str, Entry]:
    row = rules.classes.rows.get(social_class.entry)
    return rules.sub_classes[row.sub_table].rows if row and row.sub_table else {}


def with_class(
    character: PillarsCharacter, rules: PillarsRules, social: str, sub: str
) -> PillarsCharacter:
    social_class = named_in(rules.classes.rows, social)
    sub_class = named_in(sub_classes_of(rules, social_class), sub)
    return character.but(social_class=social_class, sub_class=sub_class)


def with_particular(
    character: PillarsCharacter, rules: PillarsRules, key: str, text: str
) -> PillarsCharacter:
    """The words stay as typed, and those that name a row of the rules bring its effects."""
    tables: dict[str, Mapping[str, Entry]] = {
        "social_class": rules.classes.rows,
        "sub_class": sub_classes_of(rules, character.social_class),
        "location": rules.locations.rows,
        "wealth": rules.wealth.rows,
        "appearance": rules.appearance.rows,
    }
    if key not in tables:
        return character.with_fields({key: text})
    return character.with_fields({key: EntryRef.called(text, named_in(tables[key], text).entry)})
