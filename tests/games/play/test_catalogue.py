import pytest

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.games.play.catalogue import catalogue_of
from tests.games.playing import party_of
from tests.games.stillpoint.making import wren


@pytest.mark.parametrize(
    ("action", "arguments", "refusal"),
    [
        ("atack", {}, "no action called “atack”. Did you mean “attack”?"),
        ("attack", {"targt": "Ogre"}, "called “targt”. Did you mean “target”?"),
        ("attack", {"target": "Oger"}, "no target called “Oger”. Did you mean “Ogre”?"),
        ("attack", {"weapon": "longsord"}, "Did you mean “Longsword”?"),
        ("check", {"attribute": "wit"}, "Did you mean “WITS”?"),
        ("attack", {"advantage": "maybe"}, "advantage: it takes yes or no, not “maybe”."),
        ("attack", {"salt": "lots"}, "salt: "),
        ("damage", {"amount": 0}, "amount: "),
        ("new-scene", {"who": "Wren"}, "takes no arguments"),
        ("award-grains", {"who": []}, "who: it cannot be empty."),
        ("next-turn", {}, "There is no fight. Start one first."),
        ("cast", {}, "Wren knows no magic."),
    ],
)
def test_a_wrong_request_is_refused_before_any_roll_with_the_nearest_right_one(
    action, arguments, refusal
):
    party = party_of(wren()).add_foes("Ogre")
    with pytest.raises(UserError) as error:
        party["Wren"].do(action, **arguments)
    assert refusal in str(error.value)


def test_a_refusal_never_names_a_hidden_foe():
    party = party_of(wren()).add_foes("Ogre").add_foes("Wraith", hidden=True)
    with pytest.raises(UserError) as error:
        party["Wren"].do("attack", target="Wrath")
    assert "Wraith" not in str(error.value)


def test_a_party_is_told_that_an_action_is_for_one_character():
    with pytest.raises(UserError, match="“attack” is for one character"):
        party_of(wren()).do("attack")


@pytest.mark.parametrize("game", ["stillpoint", "pillars"])
def test_both_games_have_the_ids_and_arguments_that_scripts_rely_on(game):
    found = {(a.id, a.of_party): {each.name for each in a.arguments} for a in catalogue_of(game)}
    anyone = (
        *("check attribute", "attack weapon target", "damage amount", "cast spell target"),
        *("use feature", "condition name rounds", "learn name", "buy item", "equip item", "rest"),
    )
    party = ("add-foes foe count", "start-fight", "next-turn", "end-fight")
    for line in (*anyone, *party):
        action, *arguments = line.split()
        assert found[action, line in party] >= set(arguments)
