"""The foes that a party can meet: those of its rules, and those of the bestiary."""

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.asker import option_for
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.questions import Option

Foe = Entry | BestiaryEntry


def foe_options(state: AnyState) -> list[Option]:
    """The bestiary's come first. None of its files is read."""
    game = state.party.game
    own = sorted(state.characters.bestiary(game).items(), key=lambda pair: sort_key(pair[1]))
    listed = party_rules_of(game).foes(state.rules).values()
    return [*(Option(id=key, label=name) for key, name in own), *map(option_for, listed)]


def foe_with_id(state: AnyState, key: str) -> Foe | None:
    entry = state.characters.entry(key)
    if entry and entry.game == state.party.game:
        return entry
    return party_rules_of(state.party.game).foes(state.rules).get(key)
