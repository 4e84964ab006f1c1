"""Every number that follows from a Pillars character, with its terms."""

from collections.abc import Iterable, Iterator
from functools import partial

from stillpoint_desktop.base.memory import remembered
from stillpoint_desktop.games.carriers import Carrier, condition_carriers, number_terms
from stillpoint_desktop.games.documents import timeless
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Pool
from stillpoint_desktop.games.pillars.gear import in_use
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.body import PoolRule
from stillpoint_desktop.games.pillars.schema.gear import Gear
from stillpoint_desktop.games.pillars.schema.stat_block import StatBlock
from stillpoint_desktop.games.pillars.skills import skill_levels
from stillpoint_desktop.games.pillars.spells import casting_costs
from stillpoint_desktop.games.pillars.wounds import Health, wound_penalty
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.explained import Explained, Term, Values
from stillpoint_desktop.rules.sources import Source

_ORIGINS: dict[str, tuple[str, Source]] = {
    "rolled": ("Rolled", "book"),
    "points": ("Points placed", "book"),
    "manual_entry": ("As written", "house"),
}


def differ_only_in_wounds(one: PillarsCharacter, other: PillarsCharacter) -> bool:
    """Or in the time that their conditions have left."""
    return one.id == other.id and _unhurt(one) == _unhurt(other)


def _unhurt(sheet: PillarsCharacter) -> dict[str, object]:
    pools = {key: {**vars(getattr(sheet, key)), "damage": 0} for key in ("fatigue", "body")}
    return timeless(sheet) | pools


def all_values(character: PillarsCharacter, rules: PillarsRules) -> Values:
    """With the level of each skill and the cost of each spell."""
    values = derive_values(character, rules)
    values.update(skill_levels(character, rules))
    values.update(casting_costs(character, rules))
    return values


def derive_values(character: PillarsCharacter, rules: PillarsRules) -> Values:
    values = _lasting_values(character, rules)
    for rule, pool in ((rules.fatigue, character.fatigue), (rules.body, character.body)):
        now = Explained(rule.name, (values[f"{rule.id}_max"].as_term("Maximum"),))
        values.put(rule.id, now.plus(Term("Damage", -pool.damage, "book")) if pool.damage else now)
    values.put("wound_penalty", wound_penalty(rules, health_of(character, values)))
    return values


@partial(remembered, is_alike=differ_only_in_wounds)
def _lasting_values(character: PillarsCharacter, rules: PillarsRules) -> Values:
    """Those that no wound changes."""
    values, block = score_values(character, rules), character.stat_block
    _put_maximum(values, rules.fatigue, character.fatigue, block)
    _put_maximum(values, rules.body, character.body, block)
    hands = Term("Hands", character.height_hands, rules.height.source, "height")
    values.put("height_hands", Explained("Height in hands", (hands,)))
    values.put("weight_lb", Explained("Weight in pounds", _weight_terms(character, rules)))
    for key, supply in trackers_of(PillarsCharacter, "supply").items():
        in_hand = Term("In hand", getattr(character, supply.field), "book", supply.rule)
        values.put(key, Explained(supply.label, (in_hand,)))
    worn = [(gear, _path_of(gear, rules)) for _, gear in in_use(character, rules)]
    stops = tuple(Term(g.name, g.stops, g.source_of("stops"), path) for g, path in worn if g.stops)
    if block and block.stops:
        stops = (Term("Stat block", block.stops, block.source_of("stops"), "attacks"), *stops)
    values.put("armour", Explained("Armour", stops))
    drag = tuple(
        Term(gear.name, -gear.dex_penalty, gear.source_of("dex_penalty"), path)
        for gear, path in worn
        if gear.dex_penalty
    )
    values.put("dex_penalty", Explained("DEX penalty from gear", drag, is_modifier=True))
    return values


def carriers_of(character: PillarsCharacter, rules: PillarsRules) -> list[Carrier]:
    """A stat block's features, equipped items and conditions, as far as they have effects."""
    features = character.stat_block.features if character.stat_block else {}
    found = [Carrier(key, each) for key, each in features.items() if each.effects]
    found += (
        gear_carrier(item, gear, rules) for item, gear in in_use(character, rules) if gear.effects
    )
    return found + condition_carriers(character, rules.conditions)


def gear_carrier(item: Item, gear: Gear, rules: PillarsRules) -> Carrier:
    return Carrier(item.id, gear, _path_of(gear, rules), is_weapon=gear.is_weapon)


def _path_of(gear: Gear, rules: PillarsRules) -> str:
    return f"gear.{gear.id}" if gear.id in rules.gear else ""


def health_of(character: PillarsCharacter, values: Values) -> Health:
    return Health(
        fatigue=values["fatigue"].value,
        fatigue_max=values["fatigue_max"].value,
        body=values["body"].value,
        body_max=values["body_max"].value,
        alive=character.alive,
    )


def score_values(character: PillarsCharacter, rules: PillarsRules) -> Values:
    """Only the scores and their modifiers."""
    values = Values(character.adjustments, number_terms(carriers_of(character, rules)))
    scoring = rules.scoring
    for key, score in rules.scores.items():
        total = Explained(score.name, tuple(score_terms(character, rules, key)))
        total = values.put(key, total.at_least(scoring.floor, scoring.source_of("floor")))
        terms = tuple(_modifier_terms(rules, score.name, total.value))
        values.put(f"{key}_mod", Explained(f"{score.name} modifier", terms, is_modifier=True))
    return values


def modifier_for(rules: PillarsRules, score: int) -> int:
    return sum(term.amount for term in _modifier_terms(rules, "", score))


def sum_modifiers(values: Values, scores: Iterable[str], label: str) -> Explained:
    return Explained(label, tuple(values[f"{key}_mod"].as_term() for key in scores), True)


def score_terms(character: PillarsCharacter, rules: PillarsRules, key: str) -> Iterator[Term]:
    scoring, block = rules.scoring, character.stat_block
    if block and key in block.scores:
        yield Term("Stat block", block.scores[key], block.source_of("scores"), f"scores.{key}")
    elif key in character.scores:
        label, source = _ORIGINS[character.score_origin]
        yield Term(label, character.scores[key], source, f"scores.{key}")
    else:
        label = "Ordinary" if block else "Not yet given"
        yield Term(label, scoring.ordinary, scoring.source_of("ordinary"), "scoring")
    if key == scoring.bonus_to and character.con_bonus:
        label = f"Starting {rules.scores[scoring.bonus_from].name} modifier"
        yield Term(label, character.con_bonus, scoring.source_of("bonus_to"), "scoring")
    for grant in character.score_grants:
        if grant.score == key:
            yield Term(grant.reason, grant.amount, grant.source, grant.entry)
    if block:
        return
    yield from aging_terms(rules, key, character.age)
    if character.entered_at_age is not None and (
        counted := sum(t.amount for t in aging_terms(rules, key, character.entered_at_age))
    ):
        yield Term("Aging already in the written score", -counted, "house", "aging")


def aging_terms(rules: PillarsRules, key: str, age: int) -> Iterator[Term]:
    aging = rules.aging
    reached = [row for row in aging.in_order if row.low <= age]
    for row in reached if aging.adds_up else reached[-1:]:
        for loss in row.losses.values():
            if loss.score == key:
                source = aging.source_of("adds_up") if aging.adds_up else loss.source_of("change")
                yield Term(f"Aging from {row.low}", loss.change, source, "aging")


def _modifier_terms(rules: PillarsRules, name: str, score: int) -> Iterator[Term]:
    table = rules.modifiers
    row = table.row_for(score)
    beyond = table.source_of("per_point_above")
    source = row.source_of("modifier")
    if score < row.low and source == "book":
        source = "author"  # the book's table stops short of such scores
    yield Term(f"{name} {min(score, row.high)}", row.modifier, source, "modifiers")
    if score > row.high:
        extra = (score - row.high) * table.per_point_above
        yield Term(f"Points above {row.high}", extra, beyond, "modifiers")


def pool_formula(values: Values, rule: PoolRule) -> Explained:
    """The part of a pool's maximum that follows the scores."""

    def term(key: str, field: str, label: str = "") -> Term:
        inner = values[key].as_term(label, rule.source_of(field))
        return Term(inner.label, inner.amount, inner.source, rule.id)

    terms = [term(key, "scores") for key in rule.scores]
    if rule.best_of:
        best = max(rule.best_of, key=lambda key: values[key].value)
        rivals = " or ".join(values[key].label for key in rule.best_of)
        terms.append(term(best, "best_of", f"{values[best].label} (best of {rivals})"))
    terms += [term(f"{key}_mod", "modifiers") for key in rule.modifiers]
    return Explained(f"{rule.name} maximum", tuple(terms))


def _put_maximum(values: Values, rule: PoolRule, pool: Pool, block: StatBlock | None) -> None:
    most = pool_formula(values, rule)
    if block:
        listed = Term("Stat block", getattr(block, rule.id), block.source_of(rule.id), rule.id)
        most = Explained(most.label, (listed,))
    if pool.die:
        most = most.plus(Term(f"Rolled {rule.dice}", pool.die, rule.source_of("dice"), rule.id))
    if pool.offset:
        most = most.plus(Term("To match the written sheet", pool.offset, "house", rule.id))
    most = values.put(f"{rule.id}_max", most.at_least(rule.least, rule.source_of("least")))
    values[rule.id] = most  # it keeps the pool's place in the order


def _weight_terms(character: PillarsCharacter, rules: PillarsRules) -> tuple[Term, ...]:
    if character.entered_weight_lb or not character.base_stone:
        return (Term("As written", character.entered_weight_lb, "house", "weight"),)
    weight, strength = rules.weight, rules.scores[rules.scoring.bonus_from].name
    return (
        Term(
            f"Base of {character.base_stone} stone",
            character.base_stone * weight.pounds_per_stone,
            weight.source_of("pounds_per_stone"),
            "weight",
        ),
        Term(
            f"Starting {strength} {character.starting_str}",
            character.starting_str * weight.pounds_per_strength,
            weight.source_of("pounds_per_strength"),
            "weight",
        ),
    )
