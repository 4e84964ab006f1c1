"""Spending Quick, and drinking it back."""

from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.play import kinds
from stillpoint_desktop.games.stillpoint.play.results import Played, followed_by, noted
from stillpoint_desktop.games.stillpoint.play.trackers import change_tracker, room_in
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import MOST
from stillpoint_desktop.games.stillpoint.values import derive_values, is_down, is_still
from stillpoint_desktop.rules.asker import Asker
from stillpoint_desktop.rules.questions import NumberQuestion, TextQuestion


def require_able(character: StillpointCharacter, rules: StillpointRules, ask: Asker) -> None:
    """Those who are Down or Still take no actions, though they can still check and save."""
    values = derive_values(character, rules)
    if is_down(values) or is_still(values):
        state = rules.still if is_still(values) else rules.down
        ask.insist(f"{character.id}.able", f"{character.title} is {state.name}, and cannot act.")


def pay_quick(
    character: StillpointCharacter, rules: StillpointRules, ask: Asker, cost: int, use: str
) -> Played:
    held = derive_values(character, rules)["quick"].value
    if cost > held:
        reason = f"{use} costs {cost} Quick, and {character.title} has {held}."
        ask.insist(f"{character.id}.quick.{cost}", reason)
    return change_tracker(character, rules, "quick", -cost, use if cost else "")


def spend_quick(character: StillpointCharacter, rules: StillpointRules, ask: Asker) -> Played:
    cost = ask.number(NumberQuestion(key="cost", label="Quick spent", low=1, high=MOST, default=1))
    use = ask.text(TextQuestion(key="use", label="What for", default=""))
    ask.confirm("spend", "Spend it")
    return pay_quick(character, rules, ask, cost, use or "A burst of live time")


def act_out_of_tick(character: StillpointCharacter, rules: StillpointRules, ask: Asker) -> Played:
    require_able(character, rules, ask)
    rule = rules.out_of_tick
    return followed_by(
        noted(character, kinds.OUT_OF_TICK, f"Acts {rule.name}", "An extra action, right now"),
        lambda c: pay_quick(c, rules, ask, rule.cost, rule.name),
    )


def drink_dropglass(character: StillpointCharacter, rules: StillpointRules, ask: Asker) -> Played:
    values, rule = derive_values(character, rules), rules.dropglasses
    if values["dropglasses"].value < 1:
        ask.insist("none", f"{character.title} has no dropglass.")
    question = NumberQuestion(
        key="restores",
        label="Quick in the glass",
        source=rule.source_of("restores"),
        high=MOST,
        default=rule.restores,
        takes_dice=True,
    )
    poured = ask.number(question)
    wasted = max(0, poured - room_in(values, "quick"))
    gain = f"+{poured - wasted} Quick" + (f", {wasted} wasted" if wasted else "")
    ask.outcome(gain, "bad" if wasted else "good")
    ask.confirm("drink", "Drink")
    return followed_by(
        noted(character, kinds.TRACKER, f"Drinks a dropglass: {gain}"),
        lambda c: change_tracker(c, rules, "quick", poured),
        lambda c: change_tracker(c, rules, "dropglasses", -1),
    )
