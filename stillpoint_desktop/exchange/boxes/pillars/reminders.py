"""The rules in brief for one character, with the numbers of the rule set in force."""

from collections.abc import Iterator

from stillpoint_desktop.base.wording import listed, number, signed, with_stop
from stillpoint_desktop.exchange.attribution import attributed, reminder
from stillpoint_desktop.exchange.boxes.content import Content
from stillpoint_desktop.exchange.boxes.topics import Paragraph, Topic, scale, span_of, told
from stillpoint_desktop.games.pillars.character import PillarsCharacter
from stillpoint_desktop.games.pillars.gear import carried
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.spells import is_push
from stillpoint_desktop.rules.effect_wording import effects_in_words, times_in_words


def under(rules: PillarsRules) -> str:
    return "at or under" if rules.checks.ties_succeed else "under"


def reminders(sheet: Content, character: PillarsCharacter, rules: PillarsRules) -> list[Paragraph]:
    """Those that a crowded page can best do without are last."""
    checks, pack = rules.checks, [gear for _, gear in carried(character, rules)]
    first = rules.scores[rules.turn_order.score].name if sheet.is_blank else "number"
    magic = list(_casting(character, rules)) if "spells" in sheet.tables else []
    check = f"{checks.dice} {under(rules)} a score, or a skill’s target."
    if unlike := sheet.hints.get("checks"):
        check += f" Your scores count as {unlike}."
    save = "As a check with no skill, but at or under."
    if unlike := sheet.hints.get("saves"):
        save += f" Yours are {unlike}."
    counted_in = [("Targets", "Your skills and gear are in them already.")] * (not sheet.is_blank)
    return [
        reminder("Check", check + " That is score + level." * sheet.is_blank, checks),
        ("Save", attributed(save, "ruling")),
        *magic[:1],
        *fighting_in_brief(rules, is_blank=sheet.is_blank),
        *_wounds(sheet, rules),
        reminder("Turn order", f"The highest {first} acts first.", rules.turn_order),
        *magic[1:],
        *dict.fromkeys(told(gear) for gear in pack if gear.ammunition and gear.text),
        *counted_in,
        ("Rest", "The book gives no rate, so the GM says what you regain."),
        *(
            reminder(gear.name, " ".join(map(with_stop, sentences)), *gear.effects.values())
            for gear in pack
            if (sentences := effects_in_words(gear, rules.vocabulary()))
        ),
    ]


def fighting_in_brief(rules: PillarsRules, *, is_blank: bool = False) -> Iterator[Paragraph]:
    attacks = rules.attacks
    own = f"{rules.scores[attacks.score].name} + level + gear" if is_blank else "its number"
    yield reminder(
        "Attack",
        f"{attacks.dice} at or under {own}. Up to {attacks.best_up_to} is critical for "
        f"×{attacks.best_multiplier} damage, up to {attacks.critical_up_to} for "
        f"×{attacks.critical_multiplier}, and up to {attacks.hits_up_to} always hits. "
        f"{attacks.misses_from} or more misses"
        + f", {attacks.drops_from} drops the weapon" * bool(attacks.drops_from)
        + f", {attacks.breaks_from} breaks it" * bool(attacks.breaks_from)
        + ".",
        attacks,
        leaving="parries_per_turn",
    )
    times = times_in_words(attacks.parries_per_turn)
    parry = f"Roll likewise, {times} a turn, to cancel a hit that is not critical."
    yield "Parry", attributed(parry, attacks.source_of("parries_per_turn"))
    hit = "Less Armour, it takes Fatigue. A critical takes Body too."
    yield "A hit", attributed(hit, attacks.source)


def _wounds(sheet: Content, rules: PillarsRules) -> Iterator[Paragraph]:
    wounds, is_counted = rules.wounds, not (sheet.is_pencil or sheet.is_blank)
    steps = "The worse pool’s penalty goes on your targets and turn order, but not a death save."
    if is_counted and (penalty := sheet.values["wound_penalty"]).value:
        steps += f" This sheet’s have {penalty.text} in them already."
    if sheet.is_blank or not all(pips.zones for pips in sheet.pips.values()):
        steps += (
            f" It is {signed(wounds.hurt_penalty)} at {wounds.hurt_percent}% or less and "
            f"{signed(wounds.grave_penalty)} at {number(wounds.grave_at)} or less. Unconscious at "
            f"{number(wounds.unconscious_at)}, dying at −{wounds.dying_multiple} × maximum, dead "
            f"at −{wounds.dead_multiple} ×."
        )
    yield reminder("Wounds", steps, wounds)
    save = rules.scores[wounds.save_score].name if sheet.is_blank else "your death save"
    yield reminder("Dying", f"Each turn, {wounds.save_dice} at or under {save}, or die.", wounds)


def _casting(character: PillarsCharacter, rules: PillarsRules) -> Iterator[Paragraph]:
    """The roll itself comes first."""
    casting = rules.casting
    cast = f"{casting.dice} {under(rules)} its target, and pay its Fatigue even if it fails."
    if casting.free_misses:
        near = "failing total is" if casting.free_misses == 1 else f"{casting.free_misses} are"
        cast += f" The lowest {near} free."
    cast += " If it must hit, then roll as for an attack, with no parry."
    if casting.special_rolls:
        cast += f" The GM judges {listed(map(number, casting.special_rolls))}."
    yield reminder("Cast", cast, casting)
    if any(rule_of(rules, spell).concentration for spell in character.spells):
        yield told(rules.concentration)
    best = max((spell.mastery for spell in character.spells), default=1)
    if rows := [row for row in rules.mastery.in_order if 1 < row.low <= best and row.text]:
        yield reminder(
            "Mastery", " ".join(f"({row.low})\N{NO-BREAK SPACE}{row.text}" for row in rows), *rows
        )


def can_push(character: PillarsCharacter, rules: PillarsRules) -> bool:
    return not rules.push.spell or any(is_push(rules, each) for each in character.spells)


def push_panels(character: PillarsCharacter, rules: PillarsRules) -> dict[str, Topic]:
    push, demon = rules.push, rules.demon_die
    risks = [(span_of(row), str(row.fails_on)) for row in push.in_order]
    effect = f"{push.fatigue_per_effect} more Fatigue, or {push.body_per_effect} Body"
    tiers = [
        (_run_of(rules, row.low), "Death" if row.is_fatal else row.damage or "0")
        for row in demon.in_order
    ]
    toll = "No extra effect. Lose this Fatigue, plus the points."
    return {
        "push": Topic(
            push.name,
            [
                scale(f"Extra points spent\n{push.dice} fails up to", risks),
                reminder(
                    "After casting" if can_push(character, rules) else "Once learned",
                    f"+1 effect for each {effect}.",
                    push,
                    *push.in_order,
                ),
            ],
        ),
        "demon_die": Topic(
            demon.name,
            [
                scale(f"{demon.dice}, again on {demon.again_on}\nDamage", tiers),
                reminder("Failed push", toll, demon, *demon.in_order),
            ],
        ),
    }


def _run_of(rules: PillarsRules, times: int) -> str:
    again = str(rules.demon_die.again_on)
    return ", ".join([again] * times) or f"No {again}"
