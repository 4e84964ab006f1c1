"""Drafts answered with real dice, for the Pillars tests."""

from stillpoint_desktop.dice.rolling import read_real_dice
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import players_choice, run_draft, with_answers
from stillpoint_desktop.games.pillars.creation.timeline import enlist, roll_on, timeline
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.rules.layers import RuleSet
from stillpoint_desktop.rules.questions import Answer

RULES = GAME.rules()
SCORES = ("str", "dex", "int", "wis", "con", "chr")


def table(dice, sides, **result):
    row = {"name": "Only", "low": 1, "high": sides, **result}
    return {"name": "Lessons", "dice": dice, "rows": {"only": row}}


PIRACY = {
    "skills": {"plunder": {"name": "Plunder"}},
    "tracks": {
        "pirate": {
            "name": "Pirate",
            "survival_target": 10,
            "entry_skills": ["cutlass"],
            "pay": 500,
            "table": table("d4", 4, skills=["plunder"]),
        }
    },
}


def dice(notation, typed):
    return Answer(roll=read_real_dice(notation, str(typed)), by_player=True)


def choose(draft, key, value):
    return with_answers(draft, {key: players_choice(value)})


def youth(scores=(10,) * 6, social="commoner", wealth="moderate", changes=None):
    """An illiterate 16-year-old from the country, about to choose a first track."""
    answers = {f"scores.roll.{k}": dice("3d6", n) for k, n in zip(SCORES, scores, strict=True)}
    answers |= {
        "class": players_choice(social),
        f"class.{social}": dice("d100", 1),
        "location": players_choice("rural"),
        "literacy": dice("3d6", 18),
        "wealth": dice("d100", 100) if wealth == "rich" else players_choice(wealth),
        "wealth.merchant.coin": dice("d100", 50),
    }
    return Draft(game="pillars", answers=answers, rule_set=RuleSet(changes=changes or {}))


def play(draft, *given):
    """Answer the career's questions in turn: a number is dice, and text is a choice."""
    for each in given:
        question = timeline(draft).pending
        answer = dice(question.dice, each) if isinstance(each, int) else players_choice(each)
        assert question.fits(answer), f"{each} does not answer {question.key}"
        draft = with_answers(draft, {question.key: answer})
    return draft


def year(draft, track, *given):
    return play(enlist(draft, track), *given)


def serve(draft, track, years=1, rng=None, **choices):
    """Sign up, and roll with the app's dice."""
    return roll_on(enlist(draft, track, years), rng, **choices)


def character_of(draft):
    return run_draft(GAME, draft).character


def numbers(character):
    values = GAME.values(character, GAME.rules(character.rule_set))
    return {key: each.value for key, each in values.items()}


def points(draft):
    return {skill.title: skill.points for skill in character_of(draft).skills}


def outlook(draft, track):
    return next(each for each in timeline(draft).outlooks if each.track.id == track)
