"""The book's eight steps."""

from stillpoint_desktop.games.game import Step
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.creation import calling, facts, identity, kit, scores
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES

StillpointStep = Step[StillpointCharacter, StillpointRules]

SCORES = StillpointStep(
    id="scores",
    title="Attributes",
    intro="Four scores describe you. In play you roll a d20 at or under them, so higher is better.",
    run=scores.roll_scores,
    brief=facts.scores_brief,
    settles=ATTRIBUTES,
)
CALLING = StillpointStep(
    id="calling",
    title="Calling",
    intro="Your trade in the frozen world. It sets how tough you are, your kit and your tricks.",
    run=calling.choose_calling,
    brief=facts.calling_brief,
)
TRAINING = StillpointStep(
    id="training",
    title="Prowess and features",
    intro="Prowess helps you hit, saves keep you from harm, and features are your Calling’s own.",
    run=calling.train,
    needs=("scores", "calling"),
    facts=facts.training,
    brief=facts.training_brief,
    settles=("prowess", *facts.SAVES),
)
GRIT = StillpointStep(
    id="grit",
    title="Grit",
    intro="How much Hurt you can take. Level 1 gives a full hit die, with no roll.",
    run=calling.roll_grit,
    needs=("scores", "calling"),
    facts=facts.grit,
    brief=facts.grit_brief,
    settles=("grit_max",),
)
QUICK = StillpointStep(
    id="quick",
    title="Quick and Hush",
    intro="Quick is live time to spend, and you start full. Hush is the cold that would still you.",
    run=lambda character, _rules, _ask: character,
    needs=("scores", "calling"),
    facts=facts.quick,
    brief=facts.quick_brief,
    settles=facts.QUICK_AND_HUSH,
)
GEAR = StillpointStep(
    id="gear",
    title="Gear",
    intro="Take your kit and supplies, then shop if you like. Carry too much and you are Slowed.",
    run=kit.outfit,
    needs=("scores", "calling"),
    facts=facts.load,
    brief=facts.load_brief,
    settles=facts.LOAD,
)
QUICKENING = StillpointStep(
    id="quickening",
    title="Quickening",
    intro="Your secret. Share it with the Tickwarden, who has the last word on its benefit.",
    run=identity.roll_quickening,
    brief=facts.quickening_brief,
)
NAME = StillpointStep(
    id="name",
    title="Name",
    intro="A given name, then a march-name from somewhere you were or something you did.",
    run=identity.choose_name,
    brief=facts.name_brief,
)

STEPS = (SCORES, CALLING, TRAINING, GRIT, QUICK, GEAR, QUICKENING, NAME)
