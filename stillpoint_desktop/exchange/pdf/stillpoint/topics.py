"""STILLPOINT's quick reference, with the numbers of the rule set in force."""

from stillpoint_desktop.base.wording import counted, listed, number, signed
from stillpoint_desktop.exchange.attribution import reminder
from stillpoint_desktop.exchange.boxes.stillpoint.reminders import (
    margin_of,
    or_more,
    resting,
    up_to,
)
from stillpoint_desktop.exchange.boxes.topics import Topic, scale, told
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.rules.effect_wording import described


def topics(rules: StillpointRules) -> list[Topic]:
    conditions = Topic(
        "Conditions", [told(each, rules.vocabulary()) for each in rules.conditions.values()]
    )
    makers = (_rolling, _fighting, _quick_and_hush, _plucking, _magic, _marching)
    return [*(make(rules) for make in makers), conditions]


def _rolling(rules: StillpointRules) -> Topic:
    checks, steps = rules.checks, rules.difficulties.values()
    roll = (
        "Roll a d20 at or under your score, changed by the difficulty. "
        f"{up_to(checks.perfect_beat)} is a Perfect Beat and always succeeds. "
        f"On {or_more(checks.hush_stirs)} the Hush Stirs: you fail, "
        f"and the Tickwarden banks {rules.stars.banked} ★."
    )
    save = f"Add your Save Bonus, and {signed(rules.saves.strong_bonus)} for a strong save."
    return Topic(
        "Rolling",
        [
            reminder("Checks", roll, checks, rules.stars),
            scale("Difficulty", [(s.name, signed(s.adjustment)) for s in steps], *steps),
            told(rules.advantage),
            reminder(rules.saves.name, save, rules.saves),
            told(rules.helping, rules.vocabulary()),
        ],
    )


def _fighting(rules: StillpointRules) -> Topic:
    stutter, attack, damage = rules.stutter, rules.attack, rules.damage
    order = (
        f"Roll {stutter.dice} each round; high acts first, after anyone with Blur. Ties go to "
        f"FINESSE, then to the Quick. A Regulator counts {stutter.regulator_count}."
    )
    start = "your score" if attack.formula == "score" else f"{number(attack.base)} + modifier"
    hit = (
        f"Roll at or under your Attack Value less the target’s Guard. It is {start} + Prowess: "
        "VIGOR in melee, FINESSE for finesse and ranged weapons."
    )
    beat = "adds a die" if damage.perfect_beat == "extra die" else "deals the maximum"
    harm = (
        f"The weapon’s die, plus VIGOR in melee, and at least {damage.minimum}. A Perfect Beat "
        f"{beat}. Hurt takes Grit; a point of Chill gives {damage.hush_per_chill} Hush."
    )
    return Topic(
        "Fighting",
        [
            reminder(stutter.name, order, stutter),
            reminder("Attack", hit, attack),
            reminder(damage.name, harm, damage),
            told(rules.down),
        ],
    )


def _quick_and_hush(rules: StillpointRules) -> Topic:
    glass, salt, still = rules.dropglasses, rules.salt, rules.still
    spends = (rules.out_of_tick, rules.quicken)
    stages = sorted(rules.hush_stages.values(), key=lambda stage: stage.hush)
    return Topic(
        "Quick and Hush",
        [
            *(reminder(f"{each.name}, {each.cost} Quick", each.text, each) for each in spends),
            reminder(glass.name, f"Each restores {glass.restores} Quick; any more is lost.", glass),
            reminder(salt.name, f"A dose cancels {salt.cancels} Hush as it is gained.", salt),
            *(
                reminder(
                    f"Hush {each.hush}, {each.name}", described(each, rules.vocabulary()), each
                )
                for each in stages
            ),
            reminder(f"Hush {rules.hush.maximum}, {still.name}", still.text, still, rules.hush),
        ],
    )


def _plucking(rules: StillpointRules) -> Topic:
    pluck, results = rules.pluck, rules.pluck_results
    objects, tempos = rules.pluck_objects.values(), rules.tempos.values()
    check = (
        f"A FINESSE check. A careful minute gives {signed(pluck.careful)} but risks Hush. "
        f"Each earlier Pluck in the scene, by anyone, gives {signed(pluck.greed)}."
    )
    margins = [(row.name, margin_of(rules, row)) for row in reversed(results.in_order)]
    return Topic(
        pluck.name,
        [
            reminder("Roll", check, pluck),
            scale("The object", [(o.name, signed(o.adjustment)) for o in objects], *objects),
            scale(
                "The Tempo",
                [(t.name, signed(t.pluck_adjustment)) for t in tempos],
                *tempos,
                leaving="text",
            ),
            scale("Your number less the roll", margins, results, *results.in_order),
            reminder(
                "Extremes",
                "A Perfect Beat is always clean, and the Hush Stirring always a Thaw.",
                results,
            ),
        ],
    )


def _magic(rules: StillpointRules) -> Topic:
    casting, tending = rules.casting, rules.tending
    working = (
        f"An action, and the Tier in Quick; {casting.out_of_tick_cost} more for one that can be "
        f"cast {rules.out_of_tick.name}. Then roll {casting.backlash_die}: "
        f"{up_to(casting.backlash_on).lower()} brings Backlash."
    )
    uses = f"An action and its Quick; {tending.uses_per_level} per level between rests."
    return Topic(
        "Magic", [reminder("Workings", working, casting), reminder("Tendings", uses, tending)]
    )


def _marching(rules: StillpointRules) -> Topic:
    march, slowed, actions = rules.march, rules.slowed, rules.watch_actions.values()
    watch = (
        f"{march.watches_per_day} to a day, of {counted(march.hours_per_watch, 'hour')} each. "
        f"Move or explore, and take {counted(march.watch_actions, 'watch action')}"
    )
    watch += f": {listed((each.name for each in actions), 'or')}." if actions else "."
    load = (
        f"Over {rules.slots.base} + VIGOR slots, you cannot {rules.quicken.name}, and gain "
        f"{slowed.hush_per_watch} Hush each watch."
    )
    return Topic(
        march.name,
        [
            reminder("Watches", watch, march, *actions, leaving="usual_tempo"),
            reminder(slowed.name, load, slowed, rules.slots),
            *map(resting, rules.rests.values()),
        ],
    )
