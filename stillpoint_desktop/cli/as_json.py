"""Characters, foes and parties as JSON."""

from stillpoint_desktop.base.wording import plain_dashes
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.play.party_rules import party_rules_of
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.games.trackers import trackers_of
from stillpoint_desktop.rules.effect_wording import effects_in_words
from stillpoint_desktop.rules.explained import Explained


def character_as_json(character: Character) -> dict[str, object]:
    state = party_rules_of(character.game).party_of_one(character)
    return combatant_as_json(state.combatant(character.id))


def combatant_as_json(who: AnyCombatant) -> dict[str, object]:
    game, words = game_named(who.sheet.game), who.rules.vocabulary()
    return {
        "game": game.id,
        "name": who.sheet.name,
        **game.outline(who.sheet, who.rules),
        "values": {key: _explained_as_json(explained) for key, explained in who.values.items()},
        "gear": [{"name": x.name, "quantity": x.quantity, "in_use": x.in_use} for x in who.gear()],
        "attacks": [
            {"name": each.name, "target": each.target.value, "damage": plain_dashes(each.damage)}
            for each in who.attacks()
        ],
        "magic": list(who.magic_names()),
        "features": [
            {
                "name": each.name,
                "uses_left": who.uses_left(key),
                "effects": effects_in_words(each, words),
            }
            for key, each in who.usables().items()
        ],
        "conditions": [
            {
                "name": entry.name,
                "rounds": held.rounds,
                "time_left": held.time_left or None,
                "ignored": held.is_ignored,
                "effects": effects_in_words(entry, words),
            }
            for held, entry in who.conditions()
        ],
        "is_foe": who.is_foe,
        "is_out": who.is_out,
    }


def party_as_json(state: AnyState, *, secrets: bool = False) -> dict[str, object]:
    """Hidden foes are there only with `secrets`."""
    party: Party = state.party
    shown = {who.id: who for who in state.combatants if secrets or not who.is_hidden}
    acting = shown.get(party.encounter.acting)
    return {
        "game": party.game,
        "name": party.name,
        "round": party.encounter.round,
        "turn": acting.name if acting else None,
        "order": [who.name for who in state.turn_order() if who.id in shown],
        **{key: getattr(party, each.field) for key, each in trackers_of(type(party)).items()},
        "combatants": [combatant_as_json(who) for who in shown.values()],
    }


def _explained_as_json(explained: Explained) -> dict[str, object]:
    terms = [
        {"label": term.label, "amount": term.amount, "source": term.source}
        for term in explained.terms
    ]
    return {"value": explained.value, "terms": terms}
