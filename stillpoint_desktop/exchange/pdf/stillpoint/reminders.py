"""The rules in brief, with the numbers of the rule set in force."""

from stillpoint_desktop.base.wording import signed, with_stop
from stillpoint_desktop.exchange.pdf.content import attributed, reminder
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.gear import carried
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.numbers import Adjuster
from stillpoint_desktop.rules.effect_wording import effects_in_words


def up_to(most: int) -> str:
    return "A 1" if most == 1 else f"A roll of {most} or less"


def or_more(least: int) -> str:
    """On a d20."""
    return "20" if least == 20 else f"{least} or more"


def reminders(rules: StillpointRules) -> list[tuple[str, str]]:
    checks, pluck = rules.checks, rules.pluck
    difficulties = [each for each in rules.difficulties.values() if each.adjustment]
    objects = list(rules.pluck_objects.values())
    return [
        reminder(
            "Roll",
            "d20 at or under your number. To hit, that is Attack Value (AV) less Guard. "
            f"{up_to(checks.perfect_beat)} always succeeds, and "
            f"{or_more(checks.hush_stirs)} always fails.",
            checks,
        ),
        reminder("Difficulty", f"{_steps(difficulties)}.", *difficulties),
        reminder(
            "Pluck",
            f"{_steps(objects)}, careful {signed(pluck.careful)}, each earlier one in the scene "
            f"{signed(pluck.greed)}.",
            pluck,
            *objects,
        ),
        reminder(
            "Quick",
            f"Spend {rules.out_of_tick.cost} to act Out of Tick, or {rules.quicken.cost} to "
            f"Quicken a roll. A dropglass restores {rules.dropglasses.restores}.",
            rules.out_of_tick,
            rules.quicken,
            rules.dropglasses,
        ),
    ]


def gear_effects(character: StillpointCharacter, rules: StillpointRules) -> list[tuple[str, str]]:
    """The table of gear has no room for them."""
    return [
        reminder(gear.name, " ".join(map(with_stop, sentences)), *gear.effects.values())
        for _, gear in carried(character, rules)
        if (sentences := effects_in_words(gear, rules.vocabulary()))
    ]


def _steps(adjusters: list[Adjuster]) -> str:
    return ", ".join(f"{each.name} {signed(each.adjustment)}" for each in adjusters)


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
