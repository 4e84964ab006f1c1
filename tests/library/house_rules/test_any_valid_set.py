"""Whatever the editor accepts, characters can be made under it, shown and printed."""

from contextlib import suppress
from random import Random

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_characters
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import roll_the_rest, run_draft
from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.checking import faults_of
from stillpoint_desktop.library.house_rules.impact import number_changes
from stillpoint_desktop.library.house_rules.places import lay_out
from stillpoint_desktop.rules.layers import RuleSet
from tests.library.house_rules.sample_sets import PILLARS, STILLPOINT

DICE = ["", "d2", "0", "7", "d4-9", "2d6*10", "d6!", "4d6dl1", "d100"]


def odd_value(rng, entry, field):
    ends = [max(field.low, -1000), min(field.high, 1000), 0, 1, 2, 7]
    values = {
        "switch": [True, False],
        "number": ends,
        "decimal": ends,
        "dice": DICE,
        "choice": ["", *(key for key, _ in entry.choices(field))],
    }.get(field.kind, ["", "Same", "<b>李 & {0} %s " * 20])
    return rng.choices(values, k=rng.choice([0, 1, 3])) if field.is_list else rng.choice(values)


def odd_edit(rng, game, rule_set):
    topic = rng.choice(list(lay_out(game, rule_set).children.values()))
    entry = rng.choice(list(topic.entries()) or [None])
    if entry is None:
        return editing.add(rule_set, topic, "New")
    if entry.parent.many and (chance := rng.random()) < 0.4:
        if chance < 0.1:
            for each in list(entry.parent.children.values())[rng.randrange(2) :]:
                rule_set = editing.remove(rule_set, each)
            return rule_set
        return (
            editing.remove(rule_set, entry)
            if chance < 0.25
            else editing.add(rule_set, entry.parent, "New")
        )
    field = rng.choice(list(entry.fields.values()))
    return editing.change(rule_set, entry, {field.name: odd_value(rng, entry, field)})


def odd_set(rng, game, edits):
    rule_set = RuleSet(id="odd", extras=rng.random() < 0.7)
    for _ in range(edits):
        if not faults_of(game, edited := odd_edit(rng, game, rule_set)):
            rule_set = edited
    return rule_set


@pytest.mark.parametrize("game", [STILLPOINT, PILLARS], ids=lambda game: game.id)
@pytest.mark.parametrize("seed", range(3))
def test_old_and_new_characters_work_under_any_valid_set(game, seed):
    rng = Random(seed)
    rule_set, old = odd_set(rng, game, 50), game.surprise(RuleSet(), rng)
    assert len(rule_set.changes) > 5
    number_changes(old, rule_set)
    number_changes(roll_the_rest(game, Draft(game=game.id), rng).draft, rule_set)
    for mode in ("build", "manual_entry"):
        run_draft(game, Draft(game=game.id, mode=mode, rule_set=rule_set))
    characters = [old.but(rule_set=rule_set)]
    characters.append(roll_the_rest(game, Draft(game=game.id, rule_set=rule_set), rng).character)
    with suppress(UserError):  # a table may make every career fatal
        characters.append(game.surprise(rule_set, rng))
    assert export_characters(characters, PdfOptions("a4")).data.startswith(b"%PDF")
