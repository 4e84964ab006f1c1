"""The foes that a party can meet: those of its rules, and those of the bestiary."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.scenes import Scene, SceneFoes
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.asker import option_for
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.questions import Option
from stillpoint_desktop.rules.rule_refs import with_row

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


def with_foe(state: AnyState, scene: Scene, key: str) -> Scene:
    """One more of them in the open. Those that are hidden keep their own row."""
    if (foe := foe_with_id(state, key)) is None:
        raise UserError("The file of that foe cannot be opened.")
    same = [row for row in scene.foes if row.foe == key]
    if same and isinstance(foe, BestiaryEntry) and foe.is_named:
        raise UserError(f"{foe.title} is in this scene already.")
    more = (row.but(count=row.count + 1) for row in same if not row.is_hidden)
    return scene.but(foes=with_row(scene.foes, next(more, SceneFoes(foe=key, name=foe.name))))
