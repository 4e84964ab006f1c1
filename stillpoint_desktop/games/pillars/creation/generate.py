"""Rolling a whole character, again and again until it is what was wished for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.games.game import NAME_KEY, Wishes
from stillpoint_desktop.games.pillars.character import PillarsCharacter, named
from stillpoint_desktop.games.pillars.creation.background import make_background
from stillpoint_desktop.games.pillars.creation.body import make_looks, roll_pools
from stillpoint_desktop.games.pillars.creation.career import (
    USUAL_YEARS,
    Plan,
    becoming_a_mage,
    run_career,
)
from stillpoint_desktop.games.pillars.creation.equipment import buy_a_kit
from stillpoint_desktop.games.pillars.creation.identity import tell_story
from stillpoint_desktop.games.pillars.creation.keys import STOP
from stillpoint_desktop.games.pillars.creation.magic import spend_points
from stillpoint_desktop.games.pillars.creation.outlook import (
    admission,
    magic_craft,
    survival_chance,
)
from stillpoint_desktop.games.pillars.creation.scores import make_scores, with_starting_scores
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.career import Track
from stillpoint_desktop.games.pillars.values import score_values
from stillpoint_desktop.rules.asker import Asker, everything
from stillpoint_desktop.rules.entries import require_named

TRIES = 10_000
_SURPRISE_TRIES = 40
_CAREERS_PER_YOUTH = 10
_APPRENTICE_TRIES = 20

# How a surprise varies. A mage serves long enough to learn several spells.
_SURPRISE_YEARS = (1, 2, 3, 4, 4, 5, 6, 7, 8, 10, 12, 16)
_LEAST_MAGE_YEARS = 3
_MAGE_CHANCE = 1 / 4
_MOVING_CHANCE = 1 / 8


@frozen
class CareerWish:
    """`plan` picks the tracks, where `track` does not and chance alone should not.

    A mage spends the first year in `mage_track`, and stays there unless `track` is another.
    """

    track: Track | None = None
    years: int = 0
    allow_death: bool = False
    plan: Plan | None = None
    mage_track: Track | None = None

    @property
    def first_track(self) -> Track | None:
        return self.mage_track or self.track

    def choose(self, character: PillarsCharacter, open_tracks: Sequence[str], rng: Random) -> str:
        if len(character.career) >= self.years or not open_tracks:
            return STOP
        track = self.track or self.mage_track if character.career else self.first_track
        if track:
            return track.id if track.id in open_tracks else STOP
        return self.plan(character, open_tracks, rng) if self.plan else rng.choice(open_tracks)

    def is_met_by(self, character: PillarsCharacter) -> bool:
        return len(character.career) == self.years if character.alive else self.allow_death


def _read_career_wish(rules: PillarsRules, wishes: Wishes) -> CareerWish:
    given = wishes.particular
    track = require_named(rules.tracks, str(given["track"]), "track") if "track" in given else None
    mage_track = _mage_track(rules) if given.get("mage") else None
    years = int(given.get("years", USUAL_YEARS if track or mage_track else 0))
    if not 0 <= years <= limits.CAREER_YEARS:
        raise UserError(f"A career is from 0 to {limits.CAREER_YEARS} years, not {years}.")
    if given.get("mage") and not mage_track:
        raise UserError("These rules have no craft to choose that teaches magic.")
    if mage_track and not years:
        raise UserError("It takes at least 1 year to become a mage.")
    return CareerWish(track, years, bool(given.get("allow_death")), mage_track=mage_track)


def _mage_track(rules: PillarsRules) -> Track | None:
    magic = magic_craft(rules)
    return magic[0] if magic else None


def generate(
    blank: PillarsCharacter, rules: PillarsRules, wishes: Wishes, rng: Random
) -> PillarsCharacter:
    wish = _read_career_wish(rules, wishes)
    if wishes.scores:
        blank = with_starting_scores(blank, rules, _read_scores(rules, wishes.scores))
        if wish.years:
            _refuse_the_impossible(blank, rules, wish)
    deaths = 0
    for character in islice(_lives(blank, rules, wish, rng), TRIES):
        if wish.is_met_by(character):
            return _finish(character, rules, wishes.name, rng)
        deaths += not character.alive
    track = wish.track or wish.mage_track
    where = f"the {track.name} track" if track else "any track"
    raise UserError(
        f"In {TRIES:,} tries, nobody served {counted(wish.years, 'year')} in {where}: "
        f"{deaths:,} died and {TRIES - deaths:,} were not accepted."
    )


def surprise(blank: PillarsCharacter, rules: PillarsRules, rng: Random) -> PillarsCharacter:
    """Someone alive, at once: where house rules are too deadly, with fewer years served."""
    mage_track = _mage_track(rules) if rng.random() < _MAGE_CHANCE else None
    most = max(rng.choice(_SURPRISE_YEARS), _LEAST_MAGE_YEARS if mage_track else 0)
    wishes = (
        CareerWish(years=years, plan=_mostly_stay, mage_track=mage_track)
        for years in range(most, -1, -1)
    )
    survivors = (
        character
        for wish in wishes
        for character in islice(_lives(blank, rules, wish, rng), _SURPRISE_TRIES)
        if wish.is_met_by(character)
    )
    return _finish(next(survivors), rules, "", rng)


def _mostly_stay(character: PillarsCharacter, open_tracks: Sequence[str], rng: Random) -> str:
    stays = character.career and rng.random() >= _MOVING_CHANCE
    return character.career[-1].track.entry if stays else rng.choice(open_tracks)


def _apprentice(blank: PillarsCharacter, rules: PillarsRules, rng: Random) -> PillarsCharacter:
    """Scores for a mage: if the dice allow, better than ordinary in what most spells need."""
    ((score, _),) = Counter(spell.cast_with for spell in rules.spells.values()).most_common(1)
    for _ in range(_APPRENTICE_TRIES):
        youth = make_scores(blank, rules, Asker(fills=everything, rng=rng))
        if youth.scores[score] > rules.scoring.ordinary + 1:
            break
    return youth


def _lives(
    blank: PillarsCharacter, rules: PillarsRules, wish: CareerWish, rng: Random
) -> Iterator[PillarsCharacter]:
    """Endless tries, each with only the steps that decide whether the wish is met."""
    chosen = becoming_a_mage(rules, 1) if wish.mage_track else {}
    while True:
        ask, youth = Asker(fills=everything, rng=rng), blank
        if not blank.scores:
            youth = _apprentice(blank, rules, rng) if chosen else make_scores(blank, rules, ask)
        youth = make_background(youth, rules, ask)
        # With the scores given, a new background seldom helps, and costs more than a short career.
        for _ in range(_CAREERS_PER_YOUTH if blank.scores else 1):
            yield run_career(youth, rules, Asker(chosen, everything, rng), wish.choose)


def _finish(
    character: PillarsCharacter, rules: PillarsRules, name: str, rng: Random
) -> PillarsCharacter:
    ask = Asker({NAME_KEY: players_choice(name)}, everything, rng)
    for step in (make_looks, roll_pools, spend_points, buy_a_kit, tell_story):
        character = step(character, rules, ask)
    return character


def _read_scores(rules: PillarsRules, scores: Sequence[int]) -> dict[str, int]:
    if len(scores) != len(rules.scores):
        order = ", ".join(score.name for score in rules.scores.values())
        raise UserError(f"Pillars takes {len(rules.scores)} scores ({order}), not {len(scores)}.")
    least, most = rules.scoring.least, rules.scoring.most
    for score, value in zip(rules.scores.values(), scores, strict=True):
        if not least <= value <= most:
            raise UserError(f"{score.name} must be from {least} to {most}, not {value}.")
    return dict(zip(rules.scores, scores, strict=True))


def _refuse_the_impossible(scored: PillarsCharacter, rules: PillarsRules, wish: CareerWish) -> None:
    """Say at once when these scores rule out the first year, whatever the background."""
    values = score_values(scored, rules)
    if track := wish.first_track:
        ways = [
            admission(scored.but(social_class=named(c), wealth=named(w)), rules, values, track)
            for c in rules.classes.rows.values()
            for w in rules.wealth.rows.values()
        ]
        if all(way.closed for way in ways):
            raise UserError(f"{track.name} never accepts these scores. {ways[-1].closed}.")
    tracks = [track] if track else rules.tracks.values()
    if not wish.allow_death and not any(survival_chance(rules, values, t) for t in tracks):
        where = f"the {track.name} track" if track else "any track"
        raise UserError(f"Nobody with these scores can survive a year in {where}.")
