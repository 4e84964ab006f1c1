"""A draft's career as a timeline, and the changes that a player can make to it."""

from random import Random
from typing import Literal

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import (
    Progress,
    players_choice,
    run_draft,
    with_answers,
    without_answers,
)
from stillpoint_desktop.games.game import NAME_KEY
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.creation.career import becoming_a_mage, usual_epitaph
from stillpoint_desktop.games.pillars.creation.keys import (
    STOP,
    is_part,
    service_key,
    step_back_key,
    track_key,
    year_of,
)
from stillpoint_desktop.games.pillars.creation.outlook import Outlook, outlooks
from stillpoint_desktop.games.pillars.creation.steps import CAREER
from stillpoint_desktop.games.pillars.game import GAME
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.questions import Answer, Question, RollQuestion

# waiting: for earlier steps. choosing: the coming year's track. serving: a year is under way.
# dying: the player has yet to say what becomes of a death. dead: the epitaph is kept.
Stage = Literal["waiting", "choosing", "serving", "stopped", "dying", "dead"]


@frozen
class Timeline:
    """`character.career` has the whole years; `asked` has every year's questions, by year.

    `outlooks` are for `coming_year`, and are empty when no year can be served.
    """

    stage: Stage
    character: PillarsCharacter
    asked: dict[int, list[Asked]]
    outlooks: list[Outlook]
    waits_for: tuple[str, ...]

    @property
    def coming_year(self) -> int:
        return len(self.character.career) + 1

    @property
    def pending(self) -> Question | None:
        """The question that holds the career up."""
        return next((a.question for y in self.asked.values() for a in y if not a.answer), None)


def timeline(draft: Draft) -> Timeline:
    return timeline_of(run_draft(GAME, draft))


def timeline_of(progress: Progress[PillarsCharacter]) -> Timeline:
    character, step = progress.character, progress.steps[CAREER.id]
    asked: dict[int, list[Asked]] = {}
    for each in step.asked:
        asked.setdefault(year_of(each.question.key) or 0, []).append(each)
    year, rules = len(character.career) + 1, GAME.rules(character.rule_set)
    stage: Stage
    if step.waits_for:
        stage = "waiting"
    elif not character.alive:
        stage = "dead" if step.is_done else "dying"
    elif step.is_done:
        stage = "stopped"
    else:
        stage = "choosing" if step.asked[-1].question.key == track_key(year) else "serving"
    failed = {each.question.key for each in asked.get(year, ()) if each.tone == "bad"}
    refused = tuple(key for key in rules.tracks if service_key(year, key, "acceptance") in failed)
    ahead = outlooks(character, rules, refused) if year in asked else []
    return Timeline(stage, character, asked, ahead, step.waits_for)


def enlist(draft: Draft, track: str, years: int = 1, *, as_mage: bool = False) -> Draft:
    """Sign up for the coming years, leaving every roll open for real dice."""
    line = _with_a_year_to_come(draft)
    outlook = next((each for each in line.outlooks if each.track.id == track), None)
    if outlook is None:
        raise UserError(f"There is no track called “{track}”.")
    if outlook.admission.closed:
        raise UserError(f"{outlook.track.name} is closed. {outlook.admission.closed}.")
    left = limits.CAREER_YEARS - len(line.character.career)
    if not 1 <= years <= left:
        raise UserError(f"Serve from 1 to {left} years: a career is {limits.CAREER_YEARS} at most.")
    first = line.coming_year
    chosen = {track_key(year): players_choice(track) for year in range(first, first + years)}
    if as_mage and not line.character.craft:
        chosen |= becoming_a_mage(GAME.rules(draft.rule_set), first)
    return with_answers(_up_to(draft, first), chosen)


def roll_on(
    draft: Draft,
    rng: Random | None = None,
    *,
    picks: bool = False,
    decides: bool = False,
    rolls: bool = True,
) -> Draft:
    """Roll the years signed up for, as far as a refusal, a death or a choice for the player.

    With `picks`, each yearly table waits for the player. With `decides`, the app makes the
    other choices too, such as a craft or a Talent. Without `rolls`, it leaves all dice to the
    player, and only gives a mage's years to magic.
    """

    def fills(question: Question) -> bool:
        key = question.key
        if is_part(key, "lesson"):
            return not picks and (rolls or question.suggest is not None)
        is_players = key == track_key(year_of(key) or 0) or is_part(key, "epitaph")
        return rolls if isinstance(question, RollQuestion) else decides and not is_players

    return run_draft(GAME, draft, fills, rng, only_step=CAREER.id).draft


def stop(draft: Draft) -> Draft:
    year = _with_a_year_to_come(draft).coming_year
    return with_answers(_up_to(draft, year), {track_key(year): players_choice(STOP)})


def resume(draft: Draft) -> Draft:
    """Open the choice of the coming year's track again."""
    year = _with_a_year_to_come(draft).coming_year
    return without_answers(_up_to(draft, year), lambda key: key == track_key(year))


def take_back_year(draft: Draft) -> Draft:
    """Undo the year under way, or else the last one. Its acceptance rolls stand.

    Taking back a fatal year is the step back from a death, and is noted in the career.
    """
    line = timeline(draft)
    career = line.character.career
    year = line.coming_year if line.stage == "serving" else len(career)
    if not year:
        raise UserError("There is no year to take back.")
    draft = without_answers(
        _up_to(draft, year), lambda key: year_of(key) == year and not is_part(key, "acceptance")
    )
    if line.character.alive:
        return draft
    earlier = [step.track for step in line.character.step_backs if step.year == year]
    noted = Answer(value=(*earlier, career[-1].track.name))
    return with_answers(draft, {step_back_key(year): noted})


def keep_epitaph(draft: Draft, words: str = "") -> Draft:
    character = timeline(draft).character
    if character.alive:
        raise UserError(f"{character.title} is alive, and needs no epitaph.")
    key = service_key(len(character.career), character.career[-1].track.entry, "epitaph")
    epitaph = {"value": words.strip() or usual_epitaph(character), "by_player": True}
    return with_answers(draft, {key: Answer.checked(epitaph)})


def start_again(draft: Draft) -> Draft:
    """A new life from the first step. Only what the player wrote stays: the name and backstory."""
    return without_answers(draft, lambda key: key not in (NAME_KEY, "backstory"))


def _with_a_year_to_come(draft: Draft) -> Timeline:
    line = timeline(draft)
    if line.waits_for:
        raise UserError(f"Finish {listed(line.waits_for)} first.")
    if not line.character.alive:
        raise UserError("This character has died. Keep the epitaph, step back or start again.")
    if not line.outlooks:
        raise UserError(f"A career is {limits.CAREER_YEARS} years at most.")
    return line


def _up_to(draft: Draft, year: int) -> Draft:
    return without_answers(draft, lambda key: (year_of(key) or 0) > year)
