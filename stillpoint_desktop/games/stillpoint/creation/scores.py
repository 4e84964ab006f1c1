"""Rolling the four Attributes."""

from itertools import combinations

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    FlagQuestion,
    Option,
    RollQuestion,
    Tone,
)
from stillpoint_desktop.rules.sources import marked

_NO_SWAP = "none"


def score_key(attribute: str) -> str:
    return f"scores.{attribute}"


def roll_scores(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker
) -> StillpointCharacter:
    method = rules.scores
    bolder = FlagQuestion(
        key="scores.bolder",
        label=f"Roll bolder dice ({method.bolder_dice})",
        hint="Higher scores on the whole. Ask your Tickwarden first.",
        source=method.source_of("bolder_dice"),
        default=method.use_bolder_dice,
    )
    swap = FlagQuestion(
        key="scores.may_swap",
        label="Allow swapping two scores",
        hint="Once all four are rolled, two may trade places. Ask your Tickwarden first.",
        source=method.source,
        default=method.allow_swap,
    )
    field = "bolder_dice" if ask.flag(bolder) else "dice"
    may_swap = ask.flag(swap)
    scores = {}
    for key in ATTRIBUTES:
        attribute = rules.attributes[key]
        question = RollQuestion(
            key=score_key(key),
            label=attribute.name,
            hint=attribute.text,
            source=method.source_of(field),
            dice=getattr(method, field),
        )
        with ask.allow_unanswered():
            scores[key] = ask.roll(question).total
            tell_modifier(scores[key], rules, ask)
    if may_swap and len(scores) == len(ATTRIBUTES):
        scores = _swap_two(scores, rules, ask)
    return character.but(scores=scores)


def tell_modifier(score: int, rules: StillpointRules, ask: Asker) -> None:
    row = rules.modifiers.row_for(score)
    modifier = row.modifier
    tone: Tone = "good" if modifier > 0 else "bad" if modifier < 0 else "plain"
    ask.outcome(marked(f"Modifier {signed(modifier)}", row.source_of("modifier")), tone)


def _swap_two(scores: dict[str, int], rules: StillpointRules, ask: Asker) -> dict[str, int]:
    options = [Option(id=_NO_SWAP, label="Keep them as rolled")]
    results = {_NO_SWAP: scores}
    for one, other in combinations(ATTRIBUTES, 2):
        first, second = rules.attributes[one].name, rules.attributes[other].name
        text = f"{first} becomes {scores[other]} and {second} {scores[one]}."
        options.append(Option(id=f"{one}-{other}", label=f"{first} and {second}", text=text))
        results[options[-1].id] = scores | {one: scores[other], other: scores[one]}
    question = ChoiceQuestion(
        key="scores.swap", label="Swap two scores", options=tuple(options), default=_NO_SWAP
    )
    return results[ask.choose(question)]
