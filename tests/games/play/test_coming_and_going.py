"""Those who are at the table for a while: the summoned, named foes and foes in hiding."""

import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.library.bestiary import keep_foe
from stillpoint_desktop.rules.layers import RuleSet
from tests.games.effects.making import marks, uses_left
from tests.games.pillars import playing
from tests.games.playing import alone, party_of
from tests.games.stillpoint.making import wren


def with_elemental(**fields):
    party = party_of(playing.caster(playing.spell("elemental")), playing.hero(name="Osk"), **fields)
    party["Marta"].do("cast", 9, spell="Elemental")
    assert len(party.document.seats) == 3
    return party


def test_the_summoned_get_no_share_to_vanish_with():
    party = with_elemental().do("add-to-stash", item="coin", count=7).do("share-out")
    assert [party[at].values("coin") for at in range(3)] == [[3], [3], [0]]
    with pytest.raises(UserError, match="other member"):
        party["Osk"].do("hand-over", item="coin", to=party[2].id)
    with pytest.raises(UserError, match="was summoned"):
        party[2].do("unstash", item="coin")


def test_the_summoned_earn_no_award():
    party = with_elemental(scenes=[{"name": "Ford", "award": 2, "is_played": True}])
    party.do("give-award", scene="Ford").do("award", amount=1)
    assert [party[at].values("points") for at in range(3)] == [[3], [3], [0]]


def test_a_spell_that_outlasts_its_stat_block_is_still_cast():
    gone = {
        "spells": {"elemental": {"removed": True}},
        "summoned": {"elemental": {"removed": True}},
    }
    marta = alone(playing.caster(playing.spell("elemental"), rule_set=RuleSet(changes=gone)))
    assert marta.do("cast", 9, spell="Elemental").verdict == "Cast"


@pytest.fixture
def with_ogre(workspace):
    """A named Ogre in the open in the first scene, and hidden in the second. It has roared."""
    roar = {"main": {"name": "Roar", "uses": 1, "per": "scene"}}
    party = party_of(wren(), workspace=workspace).add_foes("Ogre", grit=9, own_features=roar)
    keep_foe(workspace, party.state, party["Ogre"].id)
    party.do("remove", who="Ogre").do("add-foes", foe="Ogre", count=1)
    key = party["Ogre"].id
    scenes = [
        {"name": "Ford", "foes": [{"foe": key}]},
        {"name": "Mill", "foes": [{"foe": key, "is_hidden": True}]},
        {"name": "Inn"},
    ]
    party.do("remove", who="Ogre")
    party.store.put("Prepare", [party.document.but(scenes=scenes)])
    party.do("start-scene", scene="Ford")
    party["Ogre"].do("use", feature="Roar").do("track", tracker="grit", change=-4)
    party["Ogre"].do("condition", name="Muddy", until="scene")
    return party


@pytest.mark.parametrize("way", ["end-fight", "start-scene", "remove"])
def test_a_named_foe_leaves_with_its_wounds_and_nothing_else_of_the_scene(with_ogre, way):
    if way == "end-fight":
        with_ogre.do("start-fight", 1, 2)
    with_ogre.do(way, **{"start-scene": {"scene": "Inn"}, "remove": {"who": "Ogre"}}.get(way, {}))
    ogre = with_ogre.do("add-foes", foe="Ogre", count=1)["Ogre"]
    assert (ogre.values("grit"), marks(ogre), uses_left(ogre)) == ([5], [], [1])


def test_a_named_foe_who_stays_is_hidden_if_the_next_scene_says_so(with_ogre):
    ogre = with_ogre.do("start-scene", scene="Mill")["Ogre"]
    assert (ogre.card.is_hidden, ogre.values("grit")) == (True, [5])
    with_ogre.do("start-fight", 1, 2).do("end-fight")
    assert [seat.name for seat in with_ogre.document.seats] == ["Wren"]


def seen(party):
    return [event.players_text or event.text for event in party.events if not event.private]


def test_what_a_foe_regains_is_not_in_the_headline_of_the_partys_rest():
    heals = {"main": {"when": "watch", "does": "gain", "on": "grit", "amount": 2}}
    features = {"main": {"name": "Knits", "effects": heals}}
    party = party_of(wren()).add_foes("Troll", hidden=True, grit=9, own_features=features)
    party["Troll"].do("track", tracker="grit", change=-4)
    party.do("rest", rest="camp", grit=0)
    assert party["Troll"].values("grit") == [7]
    assert "Troll" not in repr(seen(party))


def test_players_see_nothing_of_what_befalls_only_the_hidden():
    party = party_of(wren()).add_foes("Troll", hidden=True, grit=9)
    assert not seen(party.do("effect", 3, who="Troll", does="damage", on="hurt", amount="d6"))
    assert not seen(party.do("group-save", 1, who="Troll", save="will"))


@pytest.mark.parametrize("face", [1, 20])
def test_a_hidden_foes_save_changes_nothing_that_players_read(face):
    party = party_of(wren()).add_foes("Troll", hidden=True)
    party.do("group-save", 19, face, who="Wren,Troll", save="will")
    assert seen(party)[-1] == "WILL save: Wren fails"
