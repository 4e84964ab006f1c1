"""Choosing a Calling and a level, and what follows from them."""

from random import Random

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.stillpoint.callings import (
    at_level,
    calling_of,
    features_of,
    rolled_levels,
)
from stillpoint_desktop.games.stillpoint.character import (
    HeldCalling,
    HeldFeature,
    StillpointCharacter,
)
from stillpoint_desktop.games.stillpoint.creation.magic import learn_magic
from stillpoint_desktop.games.stillpoint.details import calling_facts
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.callings import Calling, Feature
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    Fact,
    NumberQuestion,
    RollQuestion,
    TextQuestion,
)

CALLING_KEY = "calling"
LEVEL_KEY = "level"


def choose_calling(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    def best_suited(rng: Random) -> str:
        primes = {c.id: character.scores.get(c.prime) for c in rules.callings.values()}
        best = max((score for score in primes.values() if score is not None), default=None)
        return rng.choice([key for key, score in primes.items() if score in (best, None)])

    question = ChoiceQuestion(
        key=CALLING_KEY,
        label="Calling",
        hint="Any Calling is open to any scores: its Prime Attribute is only advice.",
        options=tuple(
            option_for(calling, _compare(character, rules, calling))
            for calling in rules.callings.values()
        ),
        suggest=best_suited,
    )
    return character.but(calling=HeldCalling.of(rules.callings[ask.choose(question)]))


def _compare(
    character: StillpointCharacter, rules: StillpointRules, calling: Calling
) -> list[Fact]:
    """The same lines for every Calling, with this character's numbers once there are scores."""
    hit_die, prime, strong = calling_facts(calling, rules)
    facts = [hit_die, prime, strong]
    if character.has_scores:
        values = derive_values(character.but(calling=HeldCalling.of(calling)), rules)
        if calling.prime:
            score = character.scores[calling.prime]
            is_best = score == max(character.scores.values())
            text = f"{prime.text} {score}" + (", your best" if is_best else "")
            prime = Fact(prime.label, text, prime.source, tone="good" if is_best else "plain")
        saves = [values[f"{key}_save"] for key in calling.strong_saves]
        facts = [prime, hit_die, Fact("Starting Grit", number=values["grit_max"])]
        words = ", ".join(f"{save.label.removesuffix(' save')} {save.text}" for save in saves)
        facts.append(Fact(strong.label, words or strong.text, strong.source))
    facts.append(Fact("Magic", calling.magic.capitalize(), calling.source_of("magic")))
    if features := features_of(rules, calling, 1):
        source = next((each for each in features if each.source != "book"), features[0]).source
        facts.append(Fact("Begins with", listed(each.name for each in features), source))
    return facts


def choose_level(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, hint: str
) -> StillpointCharacter:
    question = NumberQuestion(
        key=LEVEL_KEY,
        label="Level",
        hint=hint,
        low=1,
        high=rules.top_level,
        default=1,
    )
    return at_level(character, rules, ask.number(question))


def type_features(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    calling = calling_of(character, rules)
    question = TextQuestion(
        key=f"features.{calling.id}",
        label=f"{calling.name} features from your own book",
        hint="One to a line, as “Name: what it does”. You can also add them later.",
        long=True,
        default="",
    )
    lines = (line.partition(":") for line in ask.text(question).splitlines() if line.strip())
    own = (HeldFeature.of(Feature(name=name.strip(), text=text.strip())) for name, _, text in lines)
    return character.but(features=(*character.features, *own))


def train(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    hint = "New characters start at 1, unless your Tickwarden says otherwise."
    character = choose_level(character, rules, ask, hint)
    has_features = features_of(rules, calling_of(character, rules), rules.top_level)
    if not (character.rule_set.extras and has_features):
        character = type_features(character, rules, ask)
    with ask.allow_unanswered():
        return learn_magic(character, rules, ask)
    return character


def roll_grit(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    calling = calling_of(character, rules)
    vigor = derive_values(character, rules)["vigor_mod"].value
    hit_dice = {}
    for level in rolled_levels(rules, character.level):
        question = RollQuestion(
            key=f"grit.{level}",
            label=f"Hit die for level {level}",
            source=calling.source_of("hit_die"),
            dice=calling.hit_die,
        )
        with ask.allow_unanswered():
            hit_dice[level] = ask.roll(question).total
            ask.outcome(f"+{max(rules.grit.gain_minimum, hit_dice[level] + vigor)} Grit")
    return character.but(hit_dice=hit_dice)
