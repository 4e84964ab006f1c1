"""The kinds of document. A new kind needs only its row in `KINDS`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.wording import so_many
from stillpoint_desktop.games.documents import Character, Document, Draft, HouseRules
from stillpoint_desktop.games.drafting import renamed, run_draft
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.games.play.bestiary import BESTIARY, BestiaryEntry
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library import outlines

if TYPE_CHECKING:
    from stillpoint_desktop.games.play.party_rules import PartyRules

SUFFIX = ".spchar"


@frozen(kw_only=True)
class Kind:
    """`summary` goes under the name in lists, and `outline` is what history compares.

    `derive` works out what the document's page will need; if it fails, the file is damaged.
    `relabel` gives the document another id and name.
    """

    suffix: str
    model: Callable[[AnyGame], type[Document]]
    summary: Callable[[AnyGame, Any], str]
    outline: Callable[[AnyGame, Any], outlines.Outline]
    derive: Callable[[AnyGame, Any], object] = lambda game, document: game.rules(document.rule_set)
    relabel: Callable[[Any, str, str], Document] = lambda old, key, name: old.but(id=key, name=name)


def _derive_character(game: AnyGame, character: Character) -> object:
    rules = game.rules(character.rule_set)
    return game.values(character, rules), game.details(character, rules)


def _relabel_draft(draft: Draft, key: str, name: str) -> Document:
    return (draft if name == draft.name else renamed(draft, name)).but(id=key)


def _relabel_rules(rules: HouseRules, key: str, name: str) -> Document:
    return rules.but(id=key, name=name, rule_set=rules.rule_set.but(id=key, name=name))


def _outline_rules(game: AnyGame, rules: HouseRules) -> outlines.Outline:
    from stillpoint_desktop.library.house_rules.outline import of_rules

    return of_rules(game, rules)


def _party_rules(game: AnyGame) -> "PartyRules[Any, Any, Any]":
    """The rules of play are imported on first use, to keep the start fast."""
    from stillpoint_desktop.games.play.party_rules import party_rules_of

    return party_rules_of(game.id)


def _summarise_party(_: AnyGame, party: Party) -> str:
    size = sum(not seat.is_foe for seat in party.seats)
    return f"Party of {size}" if size else "Empty party"


def _outline_party(game: AnyGame, party: Party) -> outlines.Outline:
    from stillpoint_desktop.games.play.loot import loot_rows
    from stillpoint_desktop.games.play.roster import cards_of

    party_rules = _party_rules(game)
    state = party_rules.state(party)
    general = {"Name": party.name, "Rules": party.rule_set.name, "Notes": party.notes}
    general |= {"Round": str(party.encounter.round or ""), **party_rules.tracker_words(state)}
    lines = [outlines.OutlineLine(outlines.GENERAL, *pair) for pair in general.items() if pair[1]]
    for card in cards_of(state):
        words = "From the library" if card.trouble else card.in_words
        lines.append(outlines.OutlineLine("Foes" if card.is_foe else "Members", card.name, words))
    for scene in party.scenes:
        parts = [so_many(row.name, row.count) + " (hidden)" * row.is_hidden for row in scene.foes]
        parts += [row.in_words for row in loot_rows(state, scene.loot)]
        parts += [scene.tempo, f"Award {scene.award}" * bool(scene.award), scene.notes]
        words = " · ".join(filter(None, [*parts, "Played" * scene.is_played]))
        lines.append(outlines.OutlineLine("Scenes", scene.title, words or "Empty"))
    for row in loot_rows(state, party.stash):
        lines.append(outlines.OutlineLine("Stash", row.name, str(row.count)))
    return lines


def _outline_entry(game: AnyGame, entry: BestiaryEntry) -> outlines.Outline:
    general = {"Named": "Yes" * entry.is_named, "GM’s notes": entry.stat_block.text}
    lines = [outlines.OutlineLine(outlines.GENERAL, *pair) for pair in general.items() if pair[1]]
    return [*lines, *outlines.of_character(game, entry.played)]


KINDS = {
    "character": Kind(
        suffix=SUFFIX,
        model=lambda game: game.character_type,
        summary=lambda game, character: game.summary(character, game.rules(character.rule_set)),
        outline=outlines.of_character,
        derive=_derive_character,
    ),
    "draft": Kind(
        suffix=SUFFIX,
        model=lambda _: Draft,
        summary=lambda game, _: f"{game.title} draft",
        outline=outlines.of_draft,
        derive=run_draft,
        relabel=_relabel_draft,
    ),
    "rules": Kind(
        suffix=".sprules",
        model=lambda _: HouseRules,
        summary=lambda game, _: f"{game.title} house rules",
        outline=_outline_rules,
        derive=lambda _game, _rules: None,  # its editor must open it, to show and mend its faults
        relabel=_relabel_rules,
    ),
    BESTIARY: Kind(
        suffix=SUFFIX,
        model=lambda game: _party_rules(game).bestiary_type,
        summary=lambda _, entry: "Bestiary, named" if entry.is_named else "Bestiary",
        outline=_outline_entry,
        derive=lambda game, entry: _derive_character(game, entry.played),
    ),
    "party": Kind(
        suffix=".spparty",
        model=lambda game: _party_rules(game).party_type,
        summary=_summarise_party,
        outline=_outline_party,
        derive=_outline_party,
    ),
}


def summary_of(document: Document) -> str:
    return KINDS[document.kind].summary(game_named(document.game), document)


def outline_of(document: Document) -> outlines.Outline:
    return KINDS[document.kind].outline(game_named(document.game), document)


def with_id(document: Document, key: str) -> Document:
    if key == document.id:
        return document
    return KINDS[document.kind].relabel(document, key, document.name)


def with_name(document: Document, name: str) -> Document:
    return KINDS[document.kind].relabel(document, document.id, name)


def check_derivable(document: Document) -> None:
    try:
        KINDS[document.kind].derive(game_named(document.game), document)
        summary_of(document)
    except UserError:
        raise
    except Exception as error:  # whatever a file holds, it must not stop the app
        raise UserError(f"its numbers cannot be worked out ({error!r}).") from error
