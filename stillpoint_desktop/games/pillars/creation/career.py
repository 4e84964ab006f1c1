"""The step for prior experience: a track for each year, until the player stops or dies."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from stillpoint_desktop.base import limits
from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.games.pillars.character import PillarsCharacter, StepBack
from stillpoint_desktop.games.pillars.creation.keys import (
    STOP,
    craft_key,
    service_key,
    step_back_key,
    track_key,
)
from stillpoint_desktop.games.pillars.creation.outlook import (
    REFUSED,
    Admission,
    admission,
    magic_craft,
)
from stillpoint_desktop.games.pillars.creation.replay import Replay
from stillpoint_desktop.games.pillars.creation.year import serve_year
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.career import Track
from stillpoint_desktop.games.pillars.values import score_values
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.questions import (
    Answer,
    ChoiceQuestion,
    Option,
    RollQuestion,
    TextQuestion,
)

USUAL_YEARS = 4

# How the app picks the coming year's track, or `STOP`, given the ids of the open tracks.
Plan = Callable[[PillarsCharacter, Sequence[str], Random], str]


def serve_a_few_years(character: PillarsCharacter, open_tracks: Sequence[str], rng: Random) -> str:
    if len(character.career) >= USUAL_YEARS or not open_tracks:
        return STOP
    return character.career[-1].track.entry if character.career else rng.choice(open_tracks)


def _stop(_character: PillarsCharacter, _open_tracks: Sequence[str], _rng: Random) -> str:
    return STOP


def run_career(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, plan: Plan = serve_a_few_years
) -> PillarsCharacter:
    """The years that are whole count, even while the next one waits for an answer."""
    character = character.but(step_backs=tuple(_step_backs(ask.answers)))
    replay = Replay(rules, ask)
    with ask.allow_unanswered():
        while character.alive and len(character.career) < limits.CAREER_YEARS:
            if recalled := replay.recall(character):
                character = recalled
                continue
            last = ask.answers.get(track_key(len(character.career)))
            # The app never risks a life on years beyond those that the player chose.
            way = _stop if last and last.by_player else plan
            values = score_values(character, rules)
            track, refused = _enlist(character, rules, values, ask, way)
            if track is None:
                break
            before = character
            character = serve_year(before, rules, values, ask, track, refused)
            replay.remember(before, character)
        if not character.alive:
            character = character.but(epitaph=ask.text(_epitaph_question(character)))
    return character


def becoming_a_mage(rules: PillarsRules, year: int) -> dict[str, Answer]:
    """The answer that takes up the magic craft, for someone who enters its track that year."""
    if not (magic := magic_craft(rules)):
        return {}
    track, craft = magic
    return {craft_key(year, track.id, track.craft_table): players_choice(craft.id)}


def usual_epitaph(character: PillarsCharacter) -> str:
    return f"Died at {character.age}, in the {character.career[-1].track.name} track."


def _epitaph_question(character: PillarsCharacter) -> TextQuestion:
    return TextQuestion(
        key=service_key(len(character.career), character.career[-1].track.entry, "epitaph"),
        label="Epitaph",
        hint="Keep this character as a memorial, with a few last words.",
        completions=(usual_epitaph(character),),
    )


def _step_backs(answers: Mapping[str, Answer]) -> list[StepBack]:
    return [
        StepBack(year=year, track=track)
        for year in range(1, limits.CAREER_YEARS + 1)
        if (answer := answers.get(step_back_key(year))) and isinstance(answer.value, tuple)
        for track in answer.value
    ]


def _enlist(
    character: PillarsCharacter, rules: PillarsRules, values: Values, ask: Asker, plan: Plan
) -> tuple[Track | None, tuple[str, ...]]:
    """The track that takes the character this year, if any, and the names of those that refused."""
    year = len(character.career) + 1
    ways = {key: admission(character, rules, values, track) for key, track in rules.tracks.items()}
    start = len(ask.asked)
    while True:
        # A refusal stands for the year whatever is chosen afterwards, so it is asked first.
        refused = [rules.tracks[key] for key in _refusals(year, rules, ways, ask.answers)]
        for track in refused:
            _apply(ask, year, track, ways[track.id])
        left = ways | {track.id: REFUSED for track in refused}
        choice = ask.choose(_track_question(character, rules, left, plan))
        if choice == STOP:
            return None, ()
        if _apply(ask, year, rules.tracks[choice], ways[choice]):
            return rules.tracks[choice], tuple(track.name for track in refused)
        del ask.asked[start:]


def _refusals(
    year: int, rules: PillarsRules, ways: Mapping[str, Admission], answers: Mapping[str, Answer]
) -> list[str]:
    return [
        key
        for key, way in ways.items()
        if way.target
        and (answer := answers.get(service_key(year, key, "acceptance")))
        and answer.roll
        and answer.roll.notation == rules.tracks[key].acceptance_dice
        and answer.roll.total < way.target.value
    ]


def _track_question(
    character: PillarsCharacter, rules: PillarsRules, ways: Mapping[str, Admission], plan: Plan
) -> ChoiceQuestion:
    tracks = [option_for(rules.tracks[key], closed=way.closed) for key, way in ways.items()]
    stop = Option(id=STOP, label="Begin play", text=f"Start adventuring at {character.age}.")
    return ChoiceQuestion(
        key=track_key(len(character.career) + 1),
        label=f"Age {character.age}",
        options=(*tracks, stop),
        suggest=partial(plan, character, [option.id for option in tracks if not option.closed]),
    )


def _apply(ask: Asker, year: int, track: Track, way: Admission) -> bool:
    if way.target is None:
        return True
    question = RollQuestion(
        key=service_key(year, track.id, "acceptance"),
        label=f"{track.name} acceptance",
        hint=f"Roll {way.target.text} or more to be taken on.",
        source=track.source_of("acceptance_dice"),
        dice=track.acceptance_dice,
        target=way.target,
        chance=way.chance,
    )
    accepted = ask.roll(question).total >= way.target.value
    ask.outcome("Accepted" if accepted else "Refused", "good" if accepted else "bad")
    return accepted
