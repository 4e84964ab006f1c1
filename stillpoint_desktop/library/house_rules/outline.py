"""A rule set as the lines that its history compares, under the names that the editor shows."""

from collections.abc import Iterator

from stillpoint_desktop.games.documents import HouseRules
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.library.house_rules.checking import readable
from stillpoint_desktop.library.house_rules.effects import effects_of, picked_fields, vocabulary_for
from stillpoint_desktop.library.house_rules.places import Place, lay_out, range_text
from stillpoint_desktop.library.house_rules.stand_ins import count_stand_ins
from stillpoint_desktop.library.outlines import GENERAL, Outline, OutlineLine
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.layers import RuleSet

_PENDING = "Not applied yet"
_OF_A_RANGE = ("name", "low", "high")


def of_rules(game: AnyGame, house: HouseRules) -> Outline:
    for_new = OutlineLine(
        GENERAL, "For new characters", "Yes" if house.for_new_characters else "No"
    )
    applied = list(_lines(game, house.rule_set))
    pending = _changes(applied, list(_lines(game, house.pending))) if house.pending else ()
    return [OutlineLine(GENERAL, "Name", house.name), for_new, *applied, *pending]


def _changes(applied: Outline, pending: Outline) -> Iterator[OutlineLine]:
    old, labels = set(applied), {(line.section, line.label) for line in pending}
    gone = [x._replace(text="Removed") for x in applied if (x.section, x.label) not in labels]
    for line in (*pending, *gone):
        if line not in old:
            yield OutlineLine(_PENDING, f"{line.section} › {line.label}", line.text)


def _lines(game: AnyGame, rule_set: RuleSet) -> Iterator[OutlineLine]:
    """The extras are always laid out, so that their switch is one difference and not hundreds."""
    root = lay_out(game, readable(game, rule_set).but(extras=True))
    yield OutlineLine(GENERAL, "Extras", "On" if rule_set.extras else "Off")
    yield OutlineLine(GENERAL, "Stand-ins left, with the extras", str(count_stand_ins(root)))
    words = vocabulary_for(game, rule_set, root)
    for entry in (each for each in root.entries() if not each.is_effect):
        topic, *trail = (step.title for step in entry.trail if not (step.many and step.has_ranges))
        if picked_fields(entry) and (sentences := effects_in_words(effects_of(entry), words)):
            yield OutlineLine(topic, " › ".join([*trail, "Effects"]), ". ".join(sentences))
        if entry.has_ranges:
            yield OutlineLine(topic, " › ".join(trail), _row_in_words(entry))
        else:
            for name, title, said in _values(entry):
                yield OutlineLine(
                    topic, " › ".join(trail if name == "name" else [*trail, title]), said
                )


def _row_in_words(row: Place) -> str:
    band = range_text(row.value("low"), row.value("high"))
    told = [f"{title}: {words}" for name, title, words in _values(row) if name not in _OF_A_RANGE]
    return " · ".join(told if told and band == row.title else [band, *told])


def _values(entry: Place) -> Iterator[tuple[str, str, str]]:
    for name, field in entry.fields.items():
        if name in entry.data and name not in ("unclear", *picked_fields(entry)):
            yield name, field.heading, entry.in_words(field, entry.value(name))
