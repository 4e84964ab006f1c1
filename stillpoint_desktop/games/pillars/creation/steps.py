"""The steps of building a character, in the book's order."""

from stillpoint_desktop.games.game import Step
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.creation import (
    background,
    body,
    career,
    equipment,
    facts,
    identity,
    magic,
    scores,
)
from stillpoint_desktop.games.pillars.schema import PillarsRules

PillarsStep = Step[PillarsCharacter, PillarsRules]

SCORES = PillarsStep(
    id="scores",
    title="Attributes",
    intro="High and low scores change your rolls, and your odds of living to see play.",
    run=scores.make_scores,
    facts=facts.scores,
    brief=facts.scores_brief,
    settles=lambda rules: rules.scores,
)
LOOKS = PillarsStep(
    id="looks",
    title="Looks and size",
    intro="Your face is up to the dice. Height and weight can be chosen or rolled.",
    run=body.make_looks,
    needs=("scores",),
    brief=facts.looks_brief,
    settles=facts.SIZE_KEYS,
)
POOLS = PillarsStep(
    id="pools",
    title="Fatigue and Body",
    intro="These two pools keep you on your feet. Each is a roll added to your scores, "
    "and follows those scores as they change.",
    run=body.roll_pools,
    needs=("scores",),
    facts=facts.pools,
    brief=facts.pools_brief,
    settles=facts.POOL_KEYS,
)
BACKGROUND = PillarsStep(
    id="background",
    title="Background",
    intro="Choose your class, home and wealth, or roll for a chance at what cannot be chosen.",
    run=background.make_background,
    needs=("scores",),
    brief=facts.background_brief,
    settles=("coin",),
)
CAREER = PillarsStep(
    id="career",
    title="Prior experience",
    intro="Each year before play brings skills and pay, and each can kill you.",
    run=career.run_career,
    needs=("scores", "background"),
    brief=facts.career_brief,
)
SPELLS = PillarsStep(
    id="spells",
    title="Spells",
    intro="Each of a mage’s years saves a point, to spend here on spells and mastery.",
    run=magic.spend_points,
    needs=("career",),
    brief=facts.spells_brief,
)
EQUIPMENT = PillarsStep(
    id="equipment",
    title="Equipment",
    intro="Spend your coin now, or keep it for the shop on your sheet.",
    run=equipment.go_shopping,
    needs=("career",),
    brief=equipment.brief,
)
STORY = PillarsStep(
    id="story",
    title="Name and story",
    intro="Say who this is. Any questions for the GM stay on your sheet until answered, "
    "and need not hold you up.",
    run=identity.tell_story,
    facts=facts.questions,
    brief=lambda character, _rules: character.name,
)

STEPS = (SCORES, LOOKS, POOLS, BACKGROUND, CAREER, SPELLS, EQUIPMENT, STORY)
