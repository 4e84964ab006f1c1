from random import Random

import pytest

from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.pillars import character as pillars
from stillpoint_desktop.games.stillpoint.character import Item, Quickening
from stillpoint_desktop.games.stillpoint.schema.gear import Gear
from stillpoint_desktop.library.differences import differences
from stillpoint_desktop.library.kinds import check_derivable
from stillpoint_desktop.library.travel.merge import Merge, Side
from stillpoint_desktop.library.travel.prose import merged_text
from stillpoint_desktop.library.travel.rows import paired
from stillpoint_desktop.library.travel.wording import in_words, kept_in_words
from stillpoint_desktop.rules.effects import ConditionRule
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.explained import Adjustment
from stillpoint_desktop.rules.rule_refs import EntryRef
from tests.exchange.pdf.casters import horologist
from tests.exchange.pdf.samples import marcher, rolled, soldier


def item(name, quantity=1, **more):
    return Item(fallback=Gear(name=name), quantity=quantity, **more)


BASE = marcher().but(coin=10, hurt=4, items=[item("Rope"), item("Torch", 5)], notes="One\nTwo")


def merge(mine, theirs, base=BASE, **options):
    return Merge(base, base.but(**mine), base.but(**theirs), **options)


def pack(character):
    return [(each.name, each.quantity) for each in character.items]


def test_a_level_on_one_side_and_hurt_on_the_other_are_both_kept():
    dice = {**BASE.hit_dice, 2: 6}
    both = merge({"hurt": 7}, {"level": 2, "hit_dice": dice})
    assert both.result() == BASE.but(hurt=7, level=2, hit_dice=dice)
    (level,) = in_words(both)
    assert (level.label, *level.texts.values(), kept_in_words(both)) == (
        "Level",
        "1",
        "2",
        ["Hurt"],
    )
    assert "Grit maximum 9 → 16" in " ".join(level.effects[Side.THEIRS].split())
    assert both.result({level.change: Side.MINE}) == BASE.but(hurt=7)
    assert kept_in_words(merge({"level": 2, "hit_dice": dice}, {})) == ["Level"]


@pytest.mark.parametrize(
    ("field", "mine", "theirs", "default", "both", "short"),
    [
        ("coin", 7, 5, 2, 2, 0),
        ("coin", 30, 5, 25, 25, 0),
        ("coin", 7, 7, 4, 4, 0),
        ("hurt", 6, 6, 8, 8, 0),
        ("coin", 3, 2, 2, None, 5),
        ("coin", 0, 0, 0, None, 10),
        ("hurt", 0, 7, 3, 3, 0),
        ("hurt", 0, 2, 0, 0, 0),
    ],
)
def test_a_count_that_both_moved_is_a_choice(field, mine, theirs, default, both, short):
    merged = merge({field: mine}, {field: theirs})
    (change,) = merged.changes
    assert (change.is_clash, change.options.get(Side.BOTH), change.short) == (True, both, short)
    assert merged.result() == BASE.but(**{field: default})


def test_rows_merge_field_by_field_wherever_they_stand():
    mine = [item("Torch", 3), item("Rope", equipped=True), item("Bell")]
    theirs = [item("Rope", edits={"name": "Rope", "slots": 2}), item("Torch", 4), item("Drum")]
    result = merge({"items": mine}, {"items": theirs}).result()
    assert pack(result) == [("Torch", 2), ("Rope", 1), ("Bell", 1), ("Drum", 1)]
    assert (result.items[1].equipped, result.items[1].edits["slots"]) == (True, 2)


def test_a_row_that_one_dropped_and_the_other_changed_stays_unless_chosen():
    merged = merge({"items": [item("Rope")]}, {"items": [item("Torch", 9)]})
    rope, torch = in_words(merged)
    assert (rope.change.is_clash, torch.change.is_clash) == (False, True)
    assert (torch.label, *torch.texts.values()) == ("Torch", "Removed", "quantity 9")
    assert pack(merged.result()) == [("Torch", 9)]
    assert pack(merged.result({torch.change: Side.MINE})) == []


def test_what_both_added_is_there_once_and_two_adjustments_are_two():
    prone = [Condition(fallback=ConditionRule(name="Prone"))]
    blessed, cursed = (Adjustment(key="guard", amount=n, reason=str(n)) for n in (1, -2))
    result = merge(
        {"conditions": prone, "adjustments": [blessed]},
        {"conditions": prone, "adjustments": [cursed]},
    ).result()
    assert result == BASE.but(conditions=prone, adjustments=[blessed, cursed])


def test_rows_go_by_id_before_their_names():
    left = [Entry(id="a", name="Rope"), Entry(id="b", name="Bell"), Entry(id="c", name="Drum")]
    right = [Entry(id="x", name="drum"), Entry(id="b", name="Rope"), Entry(id="a", name="Cord")]
    assert paired(left, right) == {0: 2, 1: 1, 2: 0}


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("One\nTwo!", "One\nTwo\nThree", "One\nTwo!\n\nThree"),
        ("Zero\nOne\nTwo", "One\nTwo\nThree", "Zero\nOne\nTwo\nThree"),
        ("1\nTwo", "One\n2", "1\n2"),
        ("1\nTwo", "1\n2", None),
        ("1\nTwo", "Uno\nTwo", None),
    ],
)
def test_texts_merge_line_by_line(mine, theirs, merged):
    assert merged_text("One\nTwo", mine, theirs) == merged
    kept = merge({"notes": mine}, {"notes": theirs}).result().notes
    assert {*mine.split(), *theirs.split()} - {"One", "Two"} <= set(kept.split())


def test_my_secret_is_never_replaced_unasked():
    merged = merge({}, {"quickening": Quickening(name="Another")})
    assert merged.result() == BASE
    assert merged.result({merged.changes[0]: Side.THEIRS}).quickening.name == "Another"


def test_with_no_base_every_difference_is_a_choice_and_no_row_or_text_is_dropped():
    mine = BASE.but(items=[item("Rope")], notes="Mine", coin=1)
    theirs = BASE.but(items=[item("Bell")], notes="", coin=2)
    merged = Merge(None, mine, theirs, leaning=Side.THEIRS)
    assert [change.is_clash for change in merged.changes] == [True] * 4
    assert merged.result() == mine.but(items=[*mine.items, *theirs.items], coin=2)


def test_an_item_gained_on_both_sides_is_one_stack_that_either_can_drop():
    mine, theirs = ({"items": [*BASE.items, item("Bell")], "coin": 7} for _ in range(2))
    merged = merge(mine, theirs)
    assert (pack(merged.result())[2:], merged.result().coin) == ([("Bell", 2)], 4)
    assert merged.in_doubt == []
    assert pack(merge(mine, mine).result())[2:] == [("Bell", 1)], "it has one id"
    (dropped,) = merge(mine, {"items": BASE.items}, base=BASE.but(**theirs)).changes
    assert (dropped.default, dropped.is_clash) == (Side.THEIRS, False)


def test_a_condition_is_told_by_its_name_and_rounds():
    dazed = Condition.called("Dazed").but(rounds=3, given_by="a seat", rule="workings.daze")
    base, later = (BASE.but(conditions=[dazed.but(rounds=rounds)]) for rounds in (3, 1))
    (added,) = in_words(Merge(BASE, BASE, base))
    (shorter,) = in_words(Merge(base, base, later))
    assert (added.label, added.texts[Side.THEIRS]) == ("Dazed", "Added · 3 rounds")
    assert (shorter.label, *shorter.texts.values()) == ("Dazed, rounds", "3", "1")
    assert [each[1:4] for each in differences(base, later)] == [
        ("Dazed", "3 rounds left.", "1 round left.")
    ]


def test_spent_uses_are_told_by_the_features_name():
    ada = horologist()
    notes = next(each for each in ada.features if each.name == "Marginal Notes")
    (spent,) = in_words(merge({}, {"uses_spent": {notes.id: 1}}, base=ada))
    assert (spent.label, spent.texts[Side.THEIRS]) == ("Marginal Notes, uses spent", "1")


def test_a_row_that_was_copied_by_hand_gets_an_id_of_its_own():
    rope = BASE.items[0]
    tripled = BASE.but(items=[rope] * 3)
    assert tripled == BASE.but(items=[rope] * 3)
    assert (tripled.items[0], len({each.id for each in tripled.items})) == (rope, 3)


def test_a_pillars_year_or_place_is_never_half_of_each():
    base = soldier().but(fatigue=pillars.Pool(damage=1))
    year = pillars.Year(age=base.age, track=EntryRef.called("Navy"), pay=3)
    other = year.but(track=EntryRef.called("Army"), gains=["Sword"], pay=0)
    mine = {"career": [*base.career, year], "fatigue": pillars.Pool(damage=3)}
    theirs = {"career": [*base.career, other], "fatigue": pillars.Pool(damage=5, die=2)}
    result = merge(mine, theirs, base).result()
    assert (result.career, result.fatigue) == ((*base.career, year), pillars.Pool(damage=7, die=2))


@pytest.mark.parametrize(("game", "wish"), [("stillpoint", "level"), ("pillars", "years")])
def test_any_three_characters_merge_into_a_sound_one_and_either_side_can_be_had(game, wish):
    def unordered(character):
        lists = [key for key, value in character if isinstance(value, tuple)]
        ids = {"id": True} | {key: {"__all__": {"id"}} for key in lists}
        fields = character.model_dump(mode="json", exclude=ids)
        return {k: sorted(map(repr, v)) if isinstance(v, list) else v for k, v in fields.items()}

    rng = Random(5)
    cast = [rolled(game, "A", seed=seed, **{wish: 1 + seed}) for seed in range(8)]
    for _ in range(15):
        base, mine, theirs = rng.sample(cast, 3)
        merged = Merge(base, mine, theirs)
        check_derivable(merged.result({c: rng.choice(list(c.options)) for c in merged.changes}))
        assert all(line.label for line in in_words(merged))
        guessed = Merge(rng.choice((base, None)), mine, theirs, is_guess=True)
        assert guessed.result(dict.fromkeys(guessed.changes, Side.MINE)) == mine
        taken = guessed.result(dict.fromkeys(guessed.changes, Side.THEIRS))
        assert unordered(taken) == unordered(theirs)


def test_a_stack_that_both_sides_use_up_between_them_goes():
    mine, theirs = ({"items": [item("Rope"), item("Torch", left)]} for left in (2, 3))
    assert pack(merge(mine, theirs).result()) == [("Rope", 1)]


def test_uses_that_both_spent_add_up():
    both = merge({"uses_spent": {"a": 1, "b": 1}}, {"uses_spent": {"a": 1, "b": 2}})
    assert both.result().uses_spent == {"a": 2, "b": 3}


def test_the_price_of_a_level_that_both_took_is_left_to_the_user():
    level = {"level": 2, "hit_dice": {**BASE.hit_dice, 2: 6}, "grains": 20}
    (doubt,) = merge(level, level, BASE.but(grains=30)).in_doubt
    assert list(doubt.options.values()) == [20, 20, 10]


def test_a_count_that_both_moved_says_by_how_much():
    (coin,) = in_words(merge({"coin": 7}, {"coin": 15}))
    assert (coin.remark, coin.texts[Side.BOTH]) == ("Was 10, then −3 here and +5 there", "12")


def test_a_changed_year_is_told_by_what_differs():
    first, *later = soldier().career
    base, paid = (soldier().but(career=[first.but(pay=pay), *later]) for pay in (150, 200))
    (year,) = in_words(Merge(base, base, paid))
    assert list(year.texts.values()) == ["pay 150", "pay 200"]
    (year,) = in_words(Merge(base, base, base.but(career=[base.career[0].but(gains=()), *later])))
    assert year.texts[Side.THEIRS] == "gains none"
