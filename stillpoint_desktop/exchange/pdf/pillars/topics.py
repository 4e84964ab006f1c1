"""Pillars' quick reference, with the numbers of the rule set in force."""

from stillpoint_desktop.base.wording import counted, listed, number, signed
from stillpoint_desktop.exchange.attribution import attributed, reminder
from stillpoint_desktop.exchange.boxes.pillars.reminders import under
from stillpoint_desktop.exchange.boxes.topics import Scale, Topic, scale, span_of, told
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.skills import points_for

_LEVELS_SHOWN = 8


def topics(rules: PillarsRules) -> list[Topic]:
    return [make(rules) for make in (_rolling, fighting, wounding, _magic, _pushing, _learning)]


def _wound_scale(rules: PillarsRules) -> Scale:
    wounds = rules.wounds
    steps = [
        (f"{wounds.hurt_percent}% or less", f"{signed(wounds.hurt_penalty)} to rolls"),
        (f"{number(wounds.grave_at)} or less", f"{signed(wounds.grave_penalty)} to rolls"),
        (f"{number(wounds.unconscious_at)} or less", "Unconscious"),
        (f"−{wounds.dying_multiple} × maximum", "Dying"),
        (f"−{wounds.dead_multiple} × maximum", "Dead"),
    ]
    return scale("By the worse of Fatigue and Body", steps, wounds)


def _rolling(rules: PillarsRules) -> Topic:
    checks, table = rules.checks, rules.modifiers
    check = f"Roll {checks.dice} {under(rules)} the score, plus the level of a skill that applies."
    steps = [(span_of(row), signed(row.modifier)) for row in table.in_order]
    return Topic(
        "Rolling",
        [
            reminder(checks.name, check, checks),
            scale("Score and modifier", steps, table, *table.in_order, leaving="per_point_above"),
        ],
    )


def fighting(rules: PillarsRules) -> Topic:
    attacks, order = rules.attacks, rules.turn_order
    attack = (
        f"Roll {attacks.dice} at or under {rules.scores[attacks.score].name} plus your hit skill."
    )
    parry = (
        f"Roll likewise with your parry skill, to cancel a hit that is not critical. You have "
        f"{counted(attacks.parries_per_turn, 'parry', 'parries')} a turn."
    )
    damage = "Less what armour stops, it comes off Fatigue. A critical hit takes Body as well."
    extremes = [
        *(
            (f"{total} or less", f"Critical, damage × {attacks.multiplier(total)}")
            for total in sorted(
                {min(attacks.best_up_to, attacks.critical_up_to), attacks.critical_up_to}
            )
        ),
        (f"{attacks.hits_up_to} or less", "Always hits"),
        (f"{attacks.misses_from} or more", "Always misses"),
        *(
            (f"{total} or more", f"Weapon {attacks.mishap(total)}")
            for total in sorted({attacks.drops_from, attacks.breaks_from})
            if attacks.mishap(total)
        ),
    ]
    first = (
        f"The highest {rules.scores[order.score].name}, less gear and wounds, acts first. "
        "Ties go in list order."
    )
    save = f"Roll {rules.checks.dice} at or under the score, less gear and wounds."
    return Topic(
        "Fighting",
        [
            reminder(order.name, first, order),
            reminder("Attack", attack, attacks),
            scale("The roll", extremes, attacks),
            reminder("Parry", parry, attacks),
            reminder("Damage", damage, attacks),
            ("Save", attributed(save, "ruling")),
        ],
    )


def wounding(rules: PillarsRules) -> Topic:
    wounds = rules.wounds
    save = (
        f"Each turn, roll {wounds.save_dice} at or under {rules.scores[wounds.save_score].name} "
        "to stay alive."
    )
    rest = reminder("Rest", "The GM says what it restores.", wounds)
    return Topic(wounds.name, [_wound_scale(rules), reminder("Dying", save, wounds), rest])


def _magic(rules: PillarsRules) -> Topic:
    casting = rules.casting
    cast = (
        f"Roll {casting.dice} {under(rules)} the spell’s score. Pay {casting.fatigue_per_level} "
        f"Fatigue a level, less for mastery, and at least {casting.least_cost}."
    )
    if casting.free_misses:
        near = "miss is" if casting.free_misses == 1 else f"{casting.free_misses} misses are"
        cast += f" The nearest {near} free; other failures pay in full."
    if casting.special_rolls:
        cast += f" The GM judges {listed(map(number, casting.special_rolls))}."
    mastery = [told(row.but(text=row.gains)) for row in rules.mastery.in_order]
    return Topic("Magic", [reminder(casting.name, cast, casting), *mastery])


def _pushing(rules: PillarsRules) -> Topic:
    push, demon = rules.push, rules.demon_die
    effect = (
        f"Each {push.fatigue_per_effect} extra Fatigue, or {push.body_per_effect} Body, adds +1 "
        "to a spell’s effect. If it fails, the points are lost and you roll the demon die."
    )
    risks = [(span_of(row), str(row.fails_on)) for row in push.in_order]
    tiers = [(row.name, "Death" if row.is_fatal else row.damage or "0") for row in demon.in_order]
    again = (
        f"Roll {demon.dice}, and again on each {demon.again_on}. The last tier reached, plus the "
        "points pushed, comes off Fatigue."
    )
    return Topic(
        push.name,
        [
            reminder("Effect", effect, push),
            scale(f"Points pushed, and the {push.dice} that fails", risks, push, *push.in_order),
            reminder(demon.name, again, demon),
            scale("Tiers", tiers, *demon.in_order),
        ],
    )


def _learning(rules: PillarsRules) -> Topic:
    learning, levels = rules.learning, range(1, _LEVELS_SHOWN + 1)
    costs = [(str(level), str(points_for(rules, level))) for level in levels]
    spells = (
        f"{counted(learning.points_per_level, 'point')} for each level, once you know one of the "
        f"level below in its school. Mastery costs {learning.points_per_mastery} for each level "
        f"reached. A counter is {counted(learning.counter_levels_above, 'level')} above its spell."
    )
    return Topic(
        "Learning",
        [
            scale("Skill level, and its points in all", costs, rules.skill_levels),
            reminder("Spells", spells, learning),
        ],
    )
