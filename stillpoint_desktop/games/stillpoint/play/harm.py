"""Hurt, Chill and healing, and the salt that holds off the Hush."""

from math import ceil

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.play.results import Played, followed_by
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import NumberQuestion


def take_hurt(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, amount: int | None = None
) -> Played:
    amount = _asked(ask, "Hurt taken", amount)
    return change_tracker(character, rules, "grit", -amount, f"{amount} Hurt")


def take_chill(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, amount: int | None = None
) -> Played:
    amount = _asked(ask, "Chill taken", amount)
    return gain_hush(character, rules, ask, amount * rules.damage.hush_per_chill, f"{amount} Chill")


def heal(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, amount: int | None = None
) -> Played:
    amount = _asked(ask, "Grit healed", amount)
    return change_tracker(character, rules, "grit", amount, f"Healed {amount}")


def gain_hush(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, amount: int, cause: str
) -> Played:
    """Whoever carries salt is offered it first."""
    carried, each = derive_values(character, rules)["salt"].value, rules.salt.cancels
    doses = 0
    if carried > 0 and amount > 0 and each:
        question = NumberQuestion(
            key=f"{character.id}.salt",
            label="Doses of salt",
            hint=f"{carried} carried. Each cancels {each} Hush.",
            source=rules.salt.source_of("cancels"),
            high=min(carried, ceil(amount / each)),
            default=0,
        )
        doses = ask.number(question)
        amount = max(0, amount - doses * each)
        button = f"Gain {amount} Hush" if amount else "Ward it off"
        ask.confirm(f"{character.id}.hush", button, f"{character.title}: {cause}")
    if doses:
        cause += f", with {counted(doses, 'dose')} of salt"
    return followed_by(
        change_tracker(character, rules, "hush", amount, cause),
        lambda c: change_tracker(c, rules, "salt", -doses),
    )


def use_salt(character: StillpointCharacter, rules: StillpointRules, ask: Asker) -> Played:
    """One dose, against Hush that has just been marked."""
    values, rule = derive_values(character, rules), rules.salt
    if values["salt"].value < 1:
        ask.insist("none", f"{character.title} has no salt.")
    if values["hush"].value < 1:
        ask.insist("warm", f"{character.title} has no Hush for salt to cancel.")
    question = NumberQuestion(
        key="cancels",
        label="Hush cancelled",
        hint="Only Hush just gained.",
        source=rule.source_of("cancels"),
        high=MOST,
        default=rule.cancels,
    )
    cancelled = ask.number(question)
    ask.confirm("use", "Use a dose")
    return followed_by(
        change_tracker(character, rules, "hush", -cancelled, "A dose of salt"),
        lambda c: change_tracker(c, rules, "salt", -1),
    )


def _asked(ask: Asker, label: str, amount: int | None) -> int:
    if amount is not None:
        return amount
    return ask.number(NumberQuestion(key="amount", label=label, low=1, high=MOST, takes_dice=True))
