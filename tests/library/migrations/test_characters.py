import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.drafting import run_draft
from stillpoint_desktop.games.pillars.creation.timeline import stop
from stillpoint_desktop.games.pillars.spells import casting_costs, casting_score, current_spell
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.travel.merge import Merge
from stillpoint_desktop.library.travel.wording import in_words
from tests.games.pillars.making import year, youth
from tests.library.migrations.format_1 import reopened, sample

PILLARS = game_named("pillars")
RULES = PILLARS.rules()


def pillars(**fields):
    return reopened(sample("pillars-character.spchar") | fields)


def carrying(*gear):
    return pillars(gear=[{"name": name, "quantity": quantity} for name, quantity in gear])


def test_a_typed_in_character_keeps_her_numbers_and_her_own_words():
    her = pillars(
        score_origin="written",
        written_at_age=20,
        written_weight_lb=150,
        fatigue={"written": 4, "damage": 3},
        location={"name": "Under the hill"},
        skills=[{"entry": "sword", "name": "Sword", "use": "hit", "points": 3}],
    )
    assert (her.score_origin, her.entered_at_age) == ("manual_entry", 20)
    assert (her.fatigue.offset, her.fatigue.damage) == (4, 3)
    assert PILLARS.values(her, RULES)["weight_lb"].value == 150
    assert (her.location.entry, her.location.name) == ("", "Under the hill")
    assert [(s.key, s.title, s.points) for s in her.skills] == [("skill_sword_hit", "Sword hit", 3)]


def test_spells_keep_their_cost_and_what_the_player_chose():
    ball = {"entry": "ball", "name": "Ball", "school": {"entry": "fire", "name": "Fire"}}
    her = pillars(
        spells=[
            {**ball, "level": 2, "must_hit": False, "cast_with": "wis"},
            {**ball, "level": 3, "is_counter": True},
            {**ball, "entry": "bolt", "name": "Bolt", "level": 3, "must_hit": True},
            {"name": "Hex", "level": 4, "must_hit": True},
        ]
    )
    costs, spells = casting_costs(her, RULES), [current_spell(RULES, s) for s in her.spells]
    assert [(s.title, costs[s.key].value, casting_score(RULES, s), s.must_hit) for s in spells] == [
        ("Ball (Fire)", 2, "wis", False),
        ("Counter to Ball (Fire)", 3, "int", False),
        ("Bolt (Fire)", 3, "int", True),
        ("Hex", 4, "int", True),
    ]
    assert [list(s.edits) for s in spells[1:3]] == [[], []]


def test_a_manual_entry_draft_keeps_its_answers():
    scores = {f"paper.score.{key}": {"value": 13} for key in RULES.scores}
    draft = reopened(sample("pillars-draft.spchar") | {"mode": "paper", "answers": scores})
    assert draft.mode == "manual_entry"
    assert run_draft(PILLARS, draft).character.scores == dict.fromkeys(RULES.scores, 13)


def test_every_library_gives_the_same_ids_whatever_else_has_changed():
    raw = sample("stillpoint-character.spchar")
    assert reopened(raw) == reopened(raw)
    before, after = carrying(("Rope", 1), ("Torch", 5)), carrying(("Torch", 4), ("Bell", 1))
    assert before.gear[1].id == after.gear[0].id
    assert len({row.id for row in carrying(*[("Rope", 1)] * 3).gear}) == 3


def test_old_versions_merge_item_by_item():
    base = carrying(("Flask", 1), ("Flask", 2), ("Rope", 1), ("Torch", 5))
    mine = carrying(("Bell", 1), ("Flask", 2), ("Rope", 1), ("Torch", 4))
    theirs = carrying(("Flask", 1), ("Flask", 3), ("Torch", 3))
    merged = Merge(base, mine, theirs)
    assert [(row.name, row.quantity) for row in merged.result().gear] == [
        ("Bell", 1),
        ("Flask", 3),
        ("Torch", 2),
    ]
    assert [line.label for line in in_words(merged) if line.change.is_clash] == ["Torch, quantity"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"location": {"name": "Here", "size": 3}}, "location.size: unknown key"),
        ({"skills": [7]}, "skills.0"),
        ({"gear": "Rope"}, "gear"),
    ],
)
def test_a_fault_in_an_old_file_is_named(fields, cause):
    with pytest.raises(UserError, match=cause):
        pillars(**fields)


def test_a_mages_draft_keeps_the_points_that_it_had_not_spent():
    draft = stop(year(youth(), "crafts", 10, "magic", 70, 1, "missile", "(save)"))
    progress = run_draft(PILLARS, reopened(draft.model_dump(mode="json") | {"format": 1}))
    assert (progress.character.unspent_points, progress.steps["spells"].is_done) == (1, True)


def test_rules_that_removed_an_attribute_still_open():
    raw = sample("pillars-draft.spchar")
    raw["rule_set"] = {"changes": {"scores": {"chr": {"removed": True}}}}
    skills = PILLARS.rules(reopened(raw).rule_set).skills
    assert (skills["persuade"].score, skills["literacy"].score) == ("", "int")
