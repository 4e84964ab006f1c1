"""What each track holds for the coming year: the way in, the danger and the rewards."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import listed, signed
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.odds import chance_over
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.career import CraftRow, Track
from stillpoint_desktop.games.pillars.values import score_values, sum_modifiers
from stillpoint_desktop.rules.explained import Explained, Term, Values

SPANS = (1, 5, 10)
_A_CRAFT = "a craft"

Standing = Literal["poor", "working class", "above"]


@frozen
class Admission:
    """`closed` says why there is no way in. `target` is the least roll, if one is needed."""

    closed: str = ""
    target: Explained | None = None
    chance: Fraction = Fraction(1)


@frozen
class Outlook:
    """`yearly_survival` is at the present modifiers. `entry` is what joining gives.

    One that `is_mage` is its track with the craft that teaches magic.
    """

    track: Track
    admission: Admission
    yearly_survival: Fraction
    pay: str
    entry: tuple[str, ...]
    is_mage: bool = False

    @property
    def name(self) -> str:
        return "Mage" if self.is_mage else self.track.name

    def survival(self, years: int) -> Fraction:
        return self.yearly_survival**years


def magic_craft(rules: PillarsRules) -> tuple[Track, CraftRow] | None:
    """The first track in which a craft that teaches magic can be chosen, and that craft."""
    for track in rules.tracks.values():
        for craft in rules.crafts[track.craft_table].in_order if track.craft_table else ():
            if craft.teaches_magic and not craft.rolled_only:
                return track, craft
    return None


def outlooks(
    character: PillarsCharacter, rules: PillarsRules, refused: tuple[str, ...] = ()
) -> list[Outlook]:
    values = score_values(character, rules)
    found, magic = [], magic_craft(rules)
    for track in rules.tracks.values():
        yearly = survival_chance(rules, values, track)
        way_in = REFUSED if track.id in refused else admission(character, rules, values, track)
        entry = () if has_served(character, track) else _entry_gifts(character, rules, track)
        found.append(Outlook(track, way_in, yearly, _pay(track), entry))
        if magic and magic[0] is track:
            found += _with_mage(character, found.pop())
    return found


def _with_mage(character: PillarsCharacter, plain: Outlook) -> list[Outlook]:
    """A craft is chosen once, so afterwards the track is a mage's or it is not."""
    mage = replace(plain, is_mage=True)
    if character.schools:
        return [mage]
    if character.craft:
        return [plain, replace(mage, admission=_closed(f"Your craft is {character.craft}"))]
    gifts = (*(gift for gift in plain.entry if gift != _A_CRAFT), "a school and a spell")
    return [plain, replace(mage, entry=gifts)]


def _closed(why: str) -> Admission:
    return Admission(closed=why, chance=Fraction(0))


REFUSED = _closed("Refused you this year")


def has_served(character: PillarsCharacter, track: Track) -> bool:
    return any(year.track.entry == track.id for year in character.career)


def standing(character: PillarsCharacter, rules: PillarsRules) -> Standing:
    wealth = rules.wealth.rows.get(character.wealth.entry)
    social = rules.classes.rows.get(character.social_class.entry)
    if wealth and wealth.is_poor:
        return "poor"
    is_working = wealth and social and wealth.can_be_working and social.can_be_working
    return "working class" if is_working else "above"


def admission(
    character: PillarsCharacter, rules: PillarsRules, values: Values, track: Track
) -> Admission:
    if character.career and character.career[-1].track.entry == track.id:
        return Admission()
    wealth = rules.wealth.rows.get(character.wealth.entry)
    if track.needs_rank and not (character.rank or (wealth and wealth.buys_rank)):
        riches = [f"{row.name} wealth" for row in rules.wealth.in_order if row.buys_rank]
        return _closed(f"Needs {listed(['a promotion', *riches], 'or')}")
    needed = track.needs_bonus_in
    if needed and not any(values[f"{key}_mod"].value > 0 for key in needed):
        return _closed(f"Needs a bonus in {listed((values[key].label for key in needed), 'or')}")
    if not track.acceptance_dice or character.social_class.entry in track.free_for:
        return Admission()
    target = _acceptance_target(standing(character, rules), values, track)
    least = target.value
    odds = chance_over(track.acceptance_dice, least - 1)
    if not odds:
        return _closed(f"Needs {least} on {track.acceptance_dice}, which cannot be rolled")
    return Admission(target=target, chance=odds)


def _acceptance_target(status: Standing, values: Values, track: Track) -> Explained:
    path = f"tracks.{track.id}"
    terms = [Term(track.name, track.acceptance_target, track.source_of("acceptance_target"), path)]
    field = {"poor": "poor_penalty", "working class": "working_penalty"}.get(status)
    if field and (penalty := getattr(track, field)):
        terms.append(Term(status.capitalize(), penalty, track.source_of(field), path))
    modifiers = sum_modifiers(values, track.acceptance_scores, "Modifiers")
    return Explained("Roll at least", (*terms, *_against(modifiers)))


def _against(modifiers: Explained) -> list[Term]:
    """A bonus to the roll, as terms that lower its target."""
    return [
        Term(f"Your {term.label} of {signed(term.amount)}", -term.amount, term.source, "modifiers")
        for term in modifiers.terms
        if term.amount
    ]


def survival_target(rules: PillarsRules, values: Values, track: Track) -> Explained:
    """What the dice alone must beat, in a track with a target of its own."""
    source = track.source_of("survival_target")
    base = Term(track.name, track.survival_target, source, f"tracks.{track.id}")
    modifiers = sum_modifiers(values, rules.career.survival_scores, "Modifiers")
    return Explained("Roll over", (base, *_against(modifiers)))


def survival_chance(rules: PillarsRules, values: Values, track: Track) -> Fraction:
    if not track.borrows_target:
        target = survival_target(rules, values, track).value
        return chance_over(rules.career.survival_dice, target)
    dice = rules.track_die.dice
    rolled = survived = Fraction(0)
    for row in rules.track_die.in_order:
        if not (lender := rules.tracks[row.track]).borrows_target:
            share = chance_over(dice, row.low - 1) - chance_over(dice, row.high)
            rolled += share
            survived += share * survival_chance(rules, values, lender)
    return survived / rolled if rolled else Fraction(0)


def _pay(track: Track) -> str:
    parts = (
        track.pay,
        track.pay_per_rank and f"{track.pay_per_rank} × rank",
        track.pay_per_level and f"{track.pay_per_level} × skill level",
        track.pay_dice,
    )
    known = " + ".join(str(part) for part in parts if part)
    if track.gm_pays:
        return f"{known} coin, and more from the GM" if known else "Pay set by the GM"
    return f"{known} coin" if known else "No pay"


def entry_skills(character: PillarsCharacter, rules: PillarsRules, track: Track) -> tuple[str, ...]:
    is_humble = standing(character, rules) != "above"
    return track.entry_skills + (track.humble_skills if is_humble else ())


def _entry_gifts(character: PillarsCharacter, rules: PillarsRules, track: Track) -> tuple[str, ...]:
    skills = entry_skills(character, rules, track)
    gifts = []
    for key in dict.fromkeys(skills):
        rule, points = rules.skills[key], skills.count(key)
        name = f"{rule.name} hit and parry" if rule.is_weapon else rule.name
        gifts.append(f"{name} ×{points}" if points > 1 else name)
    if track.entry_weapon:
        gifts.append("any weapon")
    if track.entry_random:
        gifts.append("a Random result")
    if track.craft_table and not character.craft:
        gifts.append(_A_CRAFT)
    return tuple(gifts)
