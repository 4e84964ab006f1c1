"""What may leave the app. Every file, page and text that is made for others starts here."""

from collections.abc import Collection, Iterable
from typing import cast, get_args

from stillpoint_desktop.games.documents import (
    Character,
    Document,
    DocumentT,
    Draft,
    HouseRules,
    Secret,
)
from stillpoint_desktop.games.drafting import without_answers
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.party import Encounter, Party, Seat
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.layers import FOES, RuleSet

SECRETS: tuple[Secret, ...] = get_args(Secret)

# The sections of a rule set that can name the GM's own foes and scenes.
_OF_FOES = frozenset({FOES, "encounter_check", "hush_check"})


def outgoing(document: DocumentT, included: Collection[Secret] = ()) -> DocumentT:
    """The document without the secrets that are not `included`, and saying which those are."""
    kinds = _kinds_for(document)
    leaving: Document = document
    for secret in kinds:
        if secret not in included:
            leaving = _without(leaving, secret)
    if isinstance(leaving, Character | Draft | BestiaryEntry):
        leaving = leaving.but(rule_set=without_foes(leaving.rule_set))
    if not isinstance(leaving, Character):  # which `redact` has marked
        # What this copy was never given stays withheld, or its lack would pass for a deletion.
        lacking = {each for each in document.withheld if not _has(document, each)}
        leaving = leaving.but(withheld=tuple(s for s in kinds if s not in included or s in lacking))
    return cast("DocumentT", leaving)


def outgoing_character(character: Character, *, secrets: bool) -> Character:
    return outgoing(character, SECRETS if secrets else ())


def brought_by(party: Party, included: Collection[Secret]) -> list[str]:
    """The ids of those who go in a party's file. Some of a scene's may be the rules' foes."""
    seated = party.character_ids if "foes" in included else party.member_ids
    return list(dict.fromkeys([*seated, *(party.scene_foe_ids if "scenes" in included else ())]))


def secrets_in(documents: Iterable[Document]) -> list[Secret]:
    """What there is to tick in."""
    found = {s for document in documents for s in _kinds_for(document) if _has(document, s)}
    return [secret for secret in SECRETS if secret in found]


def without_foes(rule_set: RuleSet) -> RuleSet:
    if _OF_FOES.isdisjoint(rule_set.changes):
        return rule_set
    changes = {name: section for name, section in rule_set.changes.items() if name not in _OF_FOES}
    return rule_set.but(changes=changes, is_partial=True)


def with_foes_of(known: RuleSet, arriving: RuleSet) -> RuleSet:
    """Undoes `without_foes`, for the owner of the same set."""
    if not arriving.is_partial or arriving.id != known.id:
        return arriving
    foes = {name: section for name, section in known.changes.items() if name in _OF_FOES}
    return arriving.but(changes=foes | arriving.changes, is_partial=known.is_partial)


def with_notes_of(known: Party, arriving: Party) -> Party:
    """Gives a party back the notes that it left without."""
    notes = {seat.id: block.text for seat in known.seats if (block := _paper_block(seat))}
    seats = tuple(_with_notes(seat, notes.get(seat.id, "")) for seat in arriving.seats)
    return arriving.but(notes=known.notes, seats=seats)


def _paper_block(seat: Seat) -> Entry | None:
    """A paper player's stat block, whose notes are the GM's. A foe's notes go with the foe."""
    return None if seat.is_foe else getattr(seat.sheet, "stat_block", None)


def _with_notes(seat: Seat, notes: str) -> Seat:
    if seat.sheet and (block := _paper_block(seat)):
        return seat.but(sheet=seat.sheet.with_fields({"stat_block": block.but(text=notes)}))
    return seat


def _kinds_for(document: Document) -> tuple[Secret, ...]:
    if isinstance(document, Party):
        return ("notes", "foes", "scenes")
    if isinstance(document, BestiaryEntry):
        return ("notes",)
    if isinstance(document, HouseRules):
        return ("foes",)
    return game_named(document.game).secrets


def _has(document: Document, secret: Secret) -> bool:
    if isinstance(document, Character):
        return game_named(document.game).has_secret(document)
    if isinstance(document, Party) and secret == "foes":
        in_rules = not _OF_FOES.isdisjoint(document.rule_set.changes)
        return in_rules or any(s.is_foe for s in document.seats)
    return _without(document, secret) != document


def _without(document: Document, secret: Secret) -> Document:
    if isinstance(document, Character):
        return cast("Character", game_named(document.game).redact(document))
    if isinstance(document, Draft):
        return without_answers(document, lambda key: key.partition(".")[0] == secret)
    if isinstance(document, BestiaryEntry):
        return document.with_notes("")
    if isinstance(document, HouseRules):
        pending = document.pending and without_foes(document.pending)
        return document.but(rule_set=without_foes(document.rule_set), pending=pending)
    return _party_without(cast("Party", document), secret)


def _party_without(party: Party, secret: Secret) -> Party:
    """The fight goes with the foes, since its order would tell how many they are."""
    if secret == "scenes":
        return party.but(scenes=(), running_scene="")
    if secret == "notes":
        return party.but(notes="", seats=tuple(_with_notes(seat, "") for seat in party.seats))
    members = [seat for seat in party.seats if not seat.is_foe]
    return party.but(
        seats=tuple(members), encounter=Encounter(), rule_set=without_foes(party.rule_set)
    )
