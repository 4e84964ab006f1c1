"""The library's rule sets: finding, making, applying and choosing them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import cast

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.base.names import folded, sort_key
from stillpoint_desktop.games.documents import Character, Document, DocumentT, HouseRules
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import SUFFIXES, read_document
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.layers import RuleSet

KIND = "rules"


def sets_in(workspace: Workspace, game_id: str) -> list[HouseRules]:
    ids = [x.id for x in workspace.listings.values() if (x.kind, x.game) == (KIND, game_id)]
    found = (each for each in workspace.documents(ids) if isinstance(each, HouseRules))
    return sorted(found, key=lambda each: sort_key(each.title))


def sets_in_folder(folder: Path, game_id: str) -> list[HouseRules]:
    """For the command line, which opens no workspace."""
    found = []
    for path in sorted(folder.glob(f"*{SUFFIXES[KIND]}")):
        with suppress(UserError):  # a damaged set counts as a missing one
            document = read_document(path)
            if isinstance(document, HouseRules) and document.game == game_id:
                found.append(labelled(document))
    return found


def users_of(workspace: Workspace, house: HouseRules) -> list[Document]:
    return list(workspace.documents(user_ids(workspace, house.game, house.id)))


def user_ids(workspace: Workspace, game_id: str, set_id: str) -> list[str]:
    return [
        listing.id
        for listing in workspace.listings.values()
        if (listing.rule_set, listing.game) == (set_id, game_id) and listing.kind != KIND
    ]


def under_rules(document: DocumentT, rule_set: RuleSet) -> DocumentT:
    if isinstance(document, Character):
        return cast(DocumentT, game_named(document.game).under_rules(document, rule_set))
    return document.but(rule_set=rule_set)


def is_same(one: RuleSet, other: RuleSet) -> bool:
    """Whether two sets have the same rules, whatever they are called."""
    return (one.extras, one.changes) == (other.extras, other.changes)


def is_sound(house: HouseRules) -> bool:
    return not _first_fault(house)


def _first_fault(house: HouseRules) -> str:
    from stillpoint_desktop.library.house_rules.checking import faults_of

    return next(map(str, faults_of(game_named(house.game), house.rule_set)), "")


def labelled(house: HouseRules) -> HouseRules:
    """The set inside a document takes that document's id and name."""
    return house.but(rule_set=house.rule_set.but(id=house.id, name=house.title))


def new_set(game_id: str, name: str, content: RuleSet, others: Iterable[HouseRules]) -> HouseRules:
    """Under a name that none of the others has."""
    taken = {folded(other.title) for other in others}
    names = (name if count == 1 else f"{name} ({count})" for count in range(1, len(taken) + 2))
    free = next(each for each in names if folded(each) not in taken)
    return labelled(HouseRules(game=game_id, id=new_id(), name=free, rule_set=content))


def import_set(workspace: Workspace, game_id: str, rule_set: RuleSet) -> HouseRules:
    """It never alters a local set. A faulty one arrives as pending work, to be mended."""
    local = sets_in(workspace, game_id)
    for house in local:
        if house.title == rule_set.name and is_same(house.rule_set, rule_set):
            return house
    house = new_set(game_id, rule_set.name, rule_set, local)
    if not is_sound(house):
        house = labelled(house.but(rule_set=RuleSet(), pending=rule_set))
    workspace.apply(f"Import {house.title}", [house])
    return house


def starting_rules(sets: Iterable[HouseRules]) -> RuleSet:
    """What new characters start under. A broken choice is refused, not passed over."""
    for house in sets:
        if house.for_new_characters:
            return sound_rules(house)
    return RuleSet()


def sound_rules(house: HouseRules) -> RuleSet:
    if fault := _first_fault(house):
        raise UserError(f"The rule set “{house.title}” is broken: {fault}")
    return house.rule_set


def with_pending(house: HouseRules, working: RuleSet) -> HouseRules:
    return house.but(pending=None if is_same(working, house.rule_set) else working)


def with_pending_applied(house: HouseRules) -> HouseRules:
    applied = labelled(house.but(rule_set=house.pending or house.rule_set, pending=None))
    sound_rules(applied)
    return applied
