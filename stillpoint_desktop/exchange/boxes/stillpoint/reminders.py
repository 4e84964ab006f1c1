"""The rules in brief for one character, with the numbers of the rule set in force."""

from collections.abc import Iterator

from stillpoint_desktop.base.wording import counted, listed, number, signed, with_stop
from stillpoint_desktop.exchange.attribution import attributed, reminder, sources_of
from stillpoint_desktop.exchange.boxes.content import Content
from stillpoint_desktop.exchange.boxes.topics import Paragraph, Topic, scale, span_of
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.gear import carried
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.vocabulary import GROUPS
from stillpoint_desktop.games.stillpoint.schema.world import PluckResult, Rest
from stillpoint_desktop.games.stillpoint.terms import carriers_of
from stillpoint_desktop.rules.effect_choices import ANY_ROLL, UNTIL
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.effects import HasEffects


def up_to(most: int) -> str:
    return "A 1" if most == 1 else f"A roll of {most} or less"


def or_more(least: int) -> str:
    """On a d20."""
    return "20" if least == 20 else f"{least} or more"


def reminders(
    sheet: Content, character: StillpointCharacter, rules: StillpointRules
) -> list[Paragraph]:
    """Those that a crowded page can best do without are last."""
    slowed, hit_die = rules.slowed, calling_of(character, rules).hit_die
    load = (
        f"Over your slots: no {rules.quicken.name}, and "
        f"{signed(slowed.hush_per_watch)} Hush a watch."
    )
    glass, salt = rules.dropglasses, rules.salt
    bundles = f"One per {glass.per_slot} dropglasses or part, and per full {salt.per_slot} salt."
    has_tendings = "tendings" in sheet.cells
    return [
        *_rolling(sheet, rules),
        *_fighting(character, rules),
        *_quick(rules),
        *(_workings(rules) if "tier_max" in sheet.cells else ()),
        *[reminder("Tendings", "Each takes an action, its Quick and a use.", rules.tending)]
        * has_tendings,
        *(
            resting(rest, hit_die if character.calling else "", has_tendings=has_tendings)
            for rest in rules.rests.values()
        ),
        reminder(slowed.name, load, slowed),
        reminder(rules.still.name, rules.still.text, rules.still),
        reminder("Slots", bundles, glass, salt),
        *(
            reminder(each.name, _in_brief(each, rules), *each.effects.values())
            for each in (*rules.hush_stages.values(), *(g for _, g in carried(character, rules)))
            if each.effects
        ),
    ]


def glossary(sheet: Content, rules: StillpointRules) -> list[Paragraph]:
    """A sheet that can be read back has no house rule but those that its character uses."""
    known = [x for x in rules.conditions.values() if sheet.is_pencil or x.source != "house"]
    told = []
    for each in known:
        lasts = f", {UNTIL[each.until]}" * (each.until != "ended")
        text = with_stop(_in_brief(each, rules).removesuffix(".") + lasts)
        told.append(reminder(each.name, text, each))
    helping = reminder(rules.helping.name, _in_brief(rules.helping, rules), rules.helping)
    return [] if sheet.is_blank else [*told, helping]


def _rolling(sheet: Content, rules: StillpointRules) -> Iterator[Paragraph]:
    checks, usual = rules.checks, "Check" if sheet.figures else "score"
    yield reminder(
        "Roll",
        f"d20 at or under your {usual}, or your Save. {up_to(checks.perfect_beat)} always "
        f"succeeds; {or_more(checks.hush_stirs)} always fails, for {rules.stars.banked} ★. "
        "Advantage: the lower of two dice. Disadvantage: the higher.",
        checks,
    )
    if steps := [each for each in rules.difficulties.values() if each.adjustment]:
        told = ", ".join(f"{each.name} {signed(each.adjustment)}" for each in steps)
        yield reminder("Difficulty", f"{told}.", *steps)
    if sheet.figures or sheet.values.effects.keys() & GROUPS[ANY_ROLL]:
        yield "Targets", "Whatever always adds to a roll is in them already."


def _fighting(character: StillpointCharacter, rules: StillpointRules) -> Iterator[Paragraph]:
    stutter, damage, salt = rules.stutter, rules.damage, rules.salt
    count = f"Roll {stutter.dice} a round. High goes first, ties by FINESSE."
    if any(any(each.passive("act_first")) for each in carriers_of(character, rules)):
        count = "You go first in every round."
    elif character.is_regulator:
        count = f"You count {stutter.regulator_count} each round, and high goes first."
    yield reminder(
        stutter.name,
        f"{count} On your turn, move and take one action.",
        stutter,
        leaving="foe_finesse",
    )
    yield reminder("Attack", attack_in_brief(rules), damage)
    harm = (
        f"Hurt takes Grit: at 0 you are {rules.down.name} until healed. Each Chill is "
        f"{damage.hush_per_chill} Hush."
    )
    harm = attributed(harm, *sources_of(damage, rules.down))
    salting = attributed(
        f"A dose of salt cancels {salt.cancels} Hush as you gain it.", *sources_of(salt)
    )
    yield "Harm", f"{harm} {salting}"


def attack_in_brief(rules: StillpointRules) -> str:
    damage = rules.damage
    beat = "adds a damage die" if damage.perfect_beat == "extra die" else "deals the maximum"
    return (
        f"At or under Attack Value (AV) less their Guard. {up_to(rules.checks.perfect_beat)} "
        f"{beat}. A hit deals at least {damage.minimum}."
    )


def _quick(rules: StillpointRules) -> Iterator[Paragraph]:
    tick, quicken, glass = rules.out_of_tick, rules.quicken, rules.dropglasses
    yield reminder(tick.name, f"{tick.cost} Quick: act at once, and keep your turn.", tick)
    yield reminder(
        quicken.name,
        f"{quicken.cost} Quick: advantage on a roll. A dropglass restores {glass.restores}.",
        quicken,
        glass,
    )


def _workings(rules: StillpointRules) -> Iterator[Paragraph]:
    casting, table = rules.casting, rules.backlash
    yield reminder(
        "Workings",
        f"An action and its Quick, {signed(casting.out_of_tick_cost)} {rules.out_of_tick.name}. "
        f"Then roll {casting.backlash_die}: {up_to(casting.backlash_on).lower()} is Backlash.",
        casting,
    )
    if rows := [
        f"({span_of(row)})\N{NO-BREAK SPACE}{_in_brief(row, rules)}" for row in table.in_order
    ]:
        yield reminder(f"Backlash, {table.dice}", " ".join(rows), *table.in_order)


def _in_brief(entry: HasEffects, rules: StillpointRules) -> str:
    """Its effects, or its text if it has none."""
    sentences = effects_in_words(entry, rules.vocabulary()) if entry.effects else []
    return " ".join(map(with_stop, sentences or [entry.text or entry.name]))


def resting(rest: Rest, hit_die: str = "", *, has_tendings: bool = True) -> Paragraph:
    dice = counted(rest.hit_dice, "hit die", "hit dice") + " of"
    dice = " + ".join([hit_die] * rest.hit_dice) if hit_die else dice
    gains = [f"{dice} Grit"] * bool(rest.hit_dice)
    gains += ["all Quick"] if rest.refills_quick else [f"{rest.quick} Quick"] * bool(rest.quick)
    gains += ["your Tendings"] * (rest.resets_tendings and has_tendings)
    sheds = f" Shed {rest.sheds_hush} Hush." * bool(rest.sheds_hush)
    takes = f", {counted(rest.watches, 'watch', 'watches')}" * bool(rest.watches)
    return reminder(rest.name + takes, f"Regain {listed(gains) or 'nothing'}.{sheds}", rest)


def pluck_panel(sheet: Content, rules: StillpointRules) -> Topic:
    """A blank sheet has the adjustment for each object, and any other the target."""
    pluck, results = rules.pluck, rules.pluck_results
    objects, own = rules.pluck_objects.values(), sheet.values["pluck"].value
    zones = [each for each in rules.tempos.values() if each.pluck_adjustment]
    targets = [
        (each.name, signed(each.adjustment) if sheet.is_blank else number(own + each.adjustment))
        for each in objects
    ]
    changes = [
        *((f"In {each.name}", signed(each.pluck_adjustment)) for each in zones),
        ("Careful, risking Hush", signed(pluck.careful)),
        ("Each earlier Pluck", signed(pluck.greed)),
    ]
    margins = [(row.name, margin_of(rules, row)) for row in reversed(results.in_order)]
    if margins[1:]:
        sure, lost = rules.checks.perfect_beat, rules.checks.hush_stirs
        margins[0] = (f"{margins[0][0]}, or {up_to(sure).lower()}", margins[0][1])
        margins[-1] = (f"{margins[-1][0]}, or a {or_more(lost)}", margins[-1][1])
    parts = [
        scale("FINESSE" if sheet.is_blank else "Target", targets, *objects),
        scale("Change", changes, pluck, *zones, leaving="text"),
        scale("Target\nless roll", margins, results, *results.in_order),
    ]
    return Topic(pluck.name, [each for each in parts if each.steps])


def margin_of(rules: StillpointRules, row: PluckResult) -> str:
    lowest, highest = rules.pluck_results.span()
    if row.high == highest:
        return "any" if row.low == lowest else f"{number(row.low)} or more"
    if row.low == lowest:
        return f"{number(row.high)} or less"
    return number(row.low) + f" to {number(row.high)}" * (row.high > row.low)


def hush_hints(rules: StillpointRules, limit: int) -> dict[str, str]:
    """The names of the stages, by the pip at which each begins."""
    stages = {stage.hush: stage for stage in rules.hush_stages.values()}
    named = {**stages, limit: rules.still}
    return {
        f"hush_pip_{hush}": attributed(entry.name, "stand-in")
        if entry.source == "stand-in"
        else entry.name
        for hush, entry in named.items()
    }
