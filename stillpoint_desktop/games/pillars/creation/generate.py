"""Rolling a whole character, again and again until it is what was wished for."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.drafting import players_choice
from stillpoint_desktop.games.game import NAME_KEY, Wishes, WishKind
from stillpoint_desktop.games.pillars.character import PillarsCharacter, named
from stillpoint_desktop.games.pillars.creation.background import make_background
from stillpoint_desktop.games.pillars.creation.body import make_looks, roll_pools
from stillpoint_desktop.games.pillars.creation.career import USUAL_YEARS, Plan, run_career
from stillpoint_desktop.games.pillars.creation.keys import STOP
from stillpoint_desktop.games.pillars.creation.outlook import admission, survival_chance
from stillpoint_desktop.games.pillars.creation.scores import make_scores, with_starting_scores
from stillpoint_desktop.games.pillars.creation.story import tell_story
from stillpoint_desktop.games.pillars.schema.career import Track
from stillpoint_desktop.games.pillars.schema.root import PillarsRules
from stillpoint_desktop.games.pillars.values import score_values
from stillpoint_desktop.rules.asker import Asker, everything
from stillpoint_desktop.rules.entries import require_named

TRIES = 10_000

WISH_KINDS = (
    WishKind("track", str, f"the track to serve in, for {USUAL_YEARS} years unless told"),
    WishKind("years", int, "years of prior experience, in open tracks at random unless told"),
    WishKind("allow_death", bool, "keep a character who dies during prior experience"),
)


@dataclass(frozen=True)
class CareerWish:
    """`plan` picks the tracks, where `track` does not and chance alone should not."""

    track: Track | None = None
    years: int = 0
    allow_death: bool = False
    plan: Plan | None = None

    def choose(self, character: PillarsCharacter, open_tracks: Sequence[str], rng: Random) -> str:
        if len(character.career) >= self.years or not open_tracks:
            return STOP
        if self.track:
            return self.track.id if self.track.id in open_tracks else STOP
        return self.plan(character, open_tracks, rng) if self.plan else rng.choice(open_tracks)


def read_career_wish(rules: PillarsRules, wishes: Wishes) -> CareerWish:
    given = wishes.particular
    track = require_named(rules.tracks, str(given["track"]), "track") if "track" in given else None
    years = int(given.get("years", USUAL_YEARS if track else 0))
    if not 0 <= years <= limits.CAREER_YEARS:
        raise UserError(f"A career is from 0 to {limits.CAREER_YEARS} years, not {years}.")
    return CareerWish(track, years, bool(given.get("allow_death")))


def generate(
    blank: PillarsCharacter, rules: PillarsRules, wishes: Wishes, wish: CareerWish, rng: Random
) -> PillarsCharacter:
    if wishes.scores:
        blank = with_starting_scores(blank, rules, _read_scores(rules, wishes.scores))
        if wish.years:
            _refuse_the_impossible(blank, rules, wish)
    answers = {NAME_KEY: players_choice(wishes.name)}
    deaths = 0
    for _ in range(TRIES):
        ask = Asker(answers, everything, rng)
        character = blank if wishes.scores else make_scores(blank, rules, ask)
        character = run_career(make_background(character, rules, ask), rules, ask, wish.choose)
        if len(character.career) == wish.years if character.alive else wish.allow_death:
            # Nothing in these can spoil a wish, so a failed try never pays for them.
            for finish in (make_looks, roll_pools, tell_story):
                character = finish(character, rules, ask)
            return character
        deaths += not character.alive
    where = f"the {wish.track.name} track" if wish.track else "any track"
    raise UserError(
        f"In {TRIES:,} tries, nobody served {counted(wish.years, 'year')} in {where}: "
        f"{deaths:,} died and {TRIES - deaths:,} were not accepted."
    )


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
    if track := wish.track:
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
