"""One year in a track that has accepted the character: survival, lessons, pay and a birthday."""

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.character import GmQuestion, PillarsCharacter, Year, named
from stillpoint_desktop.games.pillars.creation.asking import hops
from stillpoint_desktop.games.pillars.creation.keys import service_key
from stillpoint_desktop.games.pillars.creation.lessons import Lessons
from stillpoint_desktop.games.pillars.creation.outlook import (
    has_served,
    survival_chance,
    survival_target,
)
from stillpoint_desktop.games.pillars.gm import put_question
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.career import Track
from stillpoint_desktop.games.pillars.skills import skill_levels
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.questions import ChoiceQuestion, Option, RollQuestion


def serve_year(
    character: PillarsCharacter,
    rules: PillarsRules,
    values: Values,
    ask: Asker,
    track: Track,
    refused_by: tuple[str, ...],
) -> PillarsCharacter:
    year = len(character.career) + 1
    record = _face_danger(character, rules, values, ask, track).but(refused_by=refused_by)
    if not record.survived:
        return character.but(alive=False, career=(*character.career, record))
    lessons = Lessons(character, rules, ask, track, year)
    if not has_served(character, track):
        lessons.enter_track()
    lessons.take_yearly_lesson()
    character = lessons.character
    pay = _earn(character, rules, ask, track, year)
    record = record.but(gains=tuple(lessons.gains), pay=pay, gm_pays=track.gm_pays)
    character = character.but(
        career=(*character.career, record), coin=character.coin + pay, age=character.age + 1
    )
    return put_question(character, _pay_question(character, track)) if track.gm_pays else character


def _face_danger(
    character: PillarsCharacter, rules: PillarsRules, values: Values, ask: Asker, track: Track
) -> Year:
    year = len(character.career) + 1
    danger = _danger_of(rules, ask, track, year)
    target = survival_target(rules, values, danger)
    question = RollQuestion(
        key=service_key(year, track.id, "survival"),
        label="Survival",
        hint=f"Roll over {target.text} to live through the year.",
        source=rules.career.source_of("survival_dice"),
        dice=rules.career.survival_dice,
        target=target,
        chance=survival_chance(rules, values, danger),
    )
    margin = ask.roll(question).total - target.value
    survived = margin > 0
    ask.outcome("Survived" if survived else "Died", "good" if survived else "bad")
    return Year(
        age=character.age,
        track=named(track),
        survival=danger.survival_target + margin,
        target=danger.survival_target,
        survived=survived,
    )


def _danger_of(rules: PillarsRules, ask: Asker, track: Track, year: int) -> Track:
    """The track whose survival target counts this year."""
    danger, tries = track, hops(rules.track_die.name)
    while danger.borrows_target:
        key = service_key(year, track.id, f"danger.{next(tries)}")
        danger = rules.tracks[ask.roll_on(key, rules.track_die, "This year’s danger").track]
        ask.outcome("Roll again" if danger.borrows_target else f"As risky as {danger.name}")
    return danger


def _earn(
    character: PillarsCharacter, rules: PillarsRules, ask: Asker, track: Track, year: int
) -> int:
    pay = track.pay + track.pay_per_rank * character.rank
    if track.pay_per_level and character.skills:
        levels = skill_levels(character, rules)
        used = ChoiceQuestion(
            key=service_key(year, track.id, "skill_used"),
            label="Skill used for pay",
            hint=f"Each level adds {track.pay_per_level} coin.",
            source="ruling",
            options=tuple(Option(id=k, label=f"{n.label} {n.text}") for k, n in levels.items()),
            default=max(levels, key=lambda key: levels[key].value),
        )
        pay += track.pay_per_level * levels[ask.choose(used)].value
        ask.outcome(f"{pay} coin")
    if track.pay_dice:
        question = RollQuestion(
            key=service_key(year, track.id, "pay"),
            label="Pay",
            hint=f"Added to {pay} coin.",
            source=track.source_of("pay_dice"),
            dice=track.pay_dice,
        )
        pay += ask.roll(question).total
        ask.outcome(f"{pay} coin")
    return pay


def _pay_question(character: PillarsCharacter, track: Track) -> GmQuestion:
    years = counted(sum(year.track.entry == track.id for year in character.career), "year")
    text = f"How much coin is earned by {years} in the {track.name} track?"
    return GmQuestion(id=f"pay.{track.id}", text=text, settles="coin")
