"""The rules in brief, with the numbers of the rule set in force."""

from stillpoint_desktop.base.wording import number, signed
from stillpoint_desktop.exchange.pdf.content import reminder
from stillpoint_desktop.games.pillars.schema import PillarsRules


def under(rules: PillarsRules) -> str:
    return "at or under" if rules.checks.ties_succeed else "under"


def reminders(rules: PillarsRules, casts: bool) -> list[tuple[str, str]]:
    checks, attacks, wounds = rules.checks, rules.attacks, rules.wounds
    always = [
        reminder("Check", f"{checks.dice} {under(rules)} score + skill level.", checks),
        reminder(
            "Attack or parry",
            f"{attacks.dice} at or under {rules.scores[attacks.score].name} + skill level. "
            f"Up to {attacks.critical_up_to} is critical (× {attacks.critical_multiplier}, "
            f"or × {attacks.best_multiplier} up to {attacks.best_up_to}), and takes Body too; "
            f"{attacks.misses_from} or more misses"
            + f", {attacks.drops_from} drops the weapon" * bool(attacks.drops_from)
            + f", {attacks.breaks_from} breaks it" * bool(attacks.breaks_from)
            + ".",
            attacks,
        ),
        reminder(
            "Wounds",
            f"By the worse pool: {signed(wounds.hurt_penalty)} to rolls at "
            f"{wounds.hurt_percent}% or less, {signed(wounds.grave_penalty)} at "
            f"{number(wounds.grave_at)} or less, unconscious at {number(wounds.unconscious_at)}. "
            f"Death saves ({wounds.save_dice} at or under {rules.scores[wounds.save_score].name}) "
            f"from −{wounds.dying_multiple}×max; dead at −{wounds.dead_multiple}×max.",
            wounds,
        ),
    ]
    casting = reminder(
        "Cast",
        f"{rules.casting.dice} {under(rules)} the spell’s score, for "
        f"{rules.casting.fatigue_per_level} Fatigue a level, less for mastery.",
        rules.casting,
    )
    return [*always, casting] if casts else always
