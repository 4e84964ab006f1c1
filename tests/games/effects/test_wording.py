import pytest

from stillpoint_desktop.rules.effect_wording import effects_in_words
from tests.games.effects.making import own
from tests.games.stillpoint.making import RULES

SIGHT = {"does": "disadvantage", "only_if": "it is dark"}
ON_A_FOE = {"when": "used", "to": "foe", "lasts": "scene"}
ON_AN_ALLY = {"when": "used", "to": "ally"}


@pytest.mark.parametrize(
    ("effects", "sentence"),
    [
        (
            [SIGHT | {"on": "attacks"}, SIGHT | {"on": "saves"}],
            "Disadvantage on attacks and saves, if it is dark",
        ),
        (
            [SIGHT | {"on": "attacks"}, {"does": "disadvantage", "on": "saves"}],
            "Disadvantage on attacks, if it is dark; disadvantage on saves",
        ),
        (
            [ON_A_FOE | {"does": "skip_turn"}, ON_A_FOE | {"on": "guard", "amount": -2}],
            "One foe takes no turn and has −2 to Guard, for the scene",
        ),
        (
            [ON_AN_ALLY | {"does": "advantage", "on": "rolls", "lasts": "roll"}],
            "One ally has advantage on the next roll",
        ),
        (
            [ON_AN_ALLY | {"does": "disadvantage", "on": "attacked", "lasts": "fight"}],
            "Incoming attacks on one ally have disadvantage, for the fight",
        ),
        ([ON_AN_ALLY | {"does": "remind", "text": "May move"}], "One ally may move"),
        ([ON_AN_ALLY | {"does": "remind", "text": "Bells ring"}], "One ally: Bells ring"),
        (
            [{"when": "ally_harm", "may": True, "does": "take_over", "on": "hush"}],
            "When an ally is harmed: I may take the Hush in their place",
        ),
    ],
)
def test_a_sentence_says_each_thing_once(effects, sentence):
    assert effects_in_words(own("Knack", *effects).fallback, RULES.vocabulary()) == [sentence]


def test_a_limit_does_not_seem_to_cover_what_always_holds():
    knack = own("Knack", {"on": "guard"}, uses=1, per="day").fallback
    sentences = ["+1 to Guard", "Can also be used once a day"]
    assert effects_in_words(knack, RULES.vocabulary()) == sentences
