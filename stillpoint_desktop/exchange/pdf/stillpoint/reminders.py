"""The rules in brief, with the numbers of the rule set in force."""

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.exchange.pdf.content import attributed, reminder
from stillpoint_desktop.games.stillpoint.schema import StillpointRules


def reminders(rules: StillpointRules) -> list[tuple[str, str]]:
    checks, pluck = rules.checks, rules.pluck
    difficulties = [each for each in rules.difficulties.values() if each.adjustment]
    return [
        reminder(
            "Roll",
            f"d20 at or under your number; to attack, less the target’s Guard. "
            f"{checks.perfect_beat} always succeeds and {checks.hush_stirs} always fails.",
            checks,
        ),
        reminder(
            "Difficulty",
            ", ".join(f"{each.name} {signed(each.adjustment)}" for each in difficulties),
            *difficulties,
        ),
        reminder(
            "Pluck",
            f"{signed(pluck.careful)} with care, {signed(pluck.greed)} for each earlier one in "
            "the scene.",
            pluck,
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


def hush_hints(rules: StillpointRules) -> dict[str, str]:
    """The names of the stages, by the pip at which each begins."""
    stages = {stage.hush: stage for stage in rules.hush_stages.values()}
    named = {**stages, rules.hush.maximum: rules.still}
    return {
        f"hush_pip_{hush}": attributed(entry.name, "stand-in")
        if entry.source == "stand-in"
        else entry.name
        for hush, entry in named.items()
    }
