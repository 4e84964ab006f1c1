"""Keeping each document's snapshot of its rule set in step with the library's set."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from stillpoint_desktop.base.progress import watched
from stillpoint_desktop.games.documents import Document, DocumentT, HouseRules
from stillpoint_desktop.library.house_rules import sets
from stillpoint_desktop.library.house_rules.sets import is_same, under_rules
from stillpoint_desktop.library.undo import Snapshots
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.events import Event
from stillpoint_desktop.rules.layers import STANDARD

Tell = Callable[[str], object]


def overruling(document: Document, local: Iterable[HouseRules]) -> HouseRules | None:
    """The library's version of a document's set, if it differs from the snapshot and is sound."""
    for house in local:
        if house.id == document.rule_set.id and house.rule_set != document.rule_set:
            return house if sets.is_sound(house) else None
    return None


def in_step(document: DocumentT, local: Iterable[HouseRules], tell: Tell) -> DocumentT:
    if house := overruling(document, local):
        _tell_changes([document], house, tell)
        return under_rules(document, house.rule_set)
    return document


def _tell_changes(users: Iterable[Document], house: HouseRules, tell: Tell) -> None:
    from stillpoint_desktop.library.house_rules.impact import describe_changes, number_changes

    if found := [each for user in users for each in number_changes(user, house.rule_set)]:
        tell(describe_changes(found, house.rule_set))


def _agrees(document: Document, house: HouseRules) -> bool:
    """A part of a set belongs to the whole if that changes no number."""
    from stillpoint_desktop.library.house_rules.impact import number_changes

    rule_set = document.rule_set
    if rule_set.is_partial and not house.rule_set.is_partial:
        return sets.is_sound(house) and not number_changes(document, house.rule_set)
    return is_same(house.rule_set, rule_set)


def sync_rule_sets(workspace: Workspace, tell: Tell) -> None:
    """`tell` hears of every number that changes."""
    sync = _RuleSetSync(workspace, tell)
    workspace.on_load.append(sync.amend)
    workspace.consequences.append(sync.follow)
    workspace.listeners.append(sync.catch_up)


class _RuleSetSync:
    def __init__(self, workspace: Workspace, tell: Tell) -> None:
        self._workspace, self._tell = workspace, tell
        self._seen: set[str] = set()

    def amend(self, document: Document) -> Document:
        if isinstance(document, HouseRules):
            return sets.labelled(document)
        self._seen.add(document.id)
        return in_step(document, self._sets_for(document), self._tell)

    def follow(self, wanted: Snapshots, events: Sequence[Event]) -> Iterator[Document]:
        houses = [sets.labelled(d) for d in wanted.values() if isinstance(d, HouseRules)]
        for house in houses:
            yield from self._one_for_new_characters(house)
            yield from self._users_under(house, wanted)
        changed, made = {house.id for house in houses}, list[HouseRules]()
        for document in wanted.values():
            if document and not isinstance(document, HouseRules):
                self._seen.add(document.id)
                if document.rule_set.id not in changed:
                    yield self._settled(document, made)
        yield from made

    def catch_up(self, ids: frozenset[str]) -> None:
        """A set that changed outside the app reaches the documents that are already open."""
        workspace = self._workspace
        listings = (workspace.listings.get(key) for key in ids)
        for game_id in {x.game for x in listings if x and x.kind == sets.KIND}:
            for house in sets.sets_in(workspace, game_id):
                keys = self._seen.intersection(sets.user_ids(workspace, game_id, house.id))
                users = workspace.documents(sorted(keys)) if house.id in ids else ()
                if behind := [user for user in users if overruling(user, [house])]:
                    workspace.apply(f"Follow the changes to {house.title}", behind)

    def _sets_for(self, document: Document) -> list[HouseRules]:
        listing = self._workspace.listings.get(document.rule_set.id)
        if document.rule_set.id == STANDARD or not listing or listing.kind != sets.KIND:
            return []
        found = self._workspace.documents([listing.id])
        return [h for h in found if isinstance(h, HouseRules) and h.game == document.game]

    def _settled(self, document: Document, made: list[HouseRules]) -> Document:
        """A newcomer keeps its numbers: where its rules differ, they become a set of their own."""
        workspace, local = self._workspace, self._sets_for(document)
        is_known = document.id in workspace.listings or workspace.was_trashed(document.id)
        if is_known or all(_agrees(document, house) for house in local):
            return in_step(document, local, self._tell)
        others = sets.sets_in(workspace, document.game)
        others += [house for house in made if house.game == document.game]
        house = next((h for h in others if is_same(h.rule_set, document.rule_set)), None)
        if house is None:
            house = sets.new_set(document.game, document.rule_set.name, document.rule_set, others)
            made.append(house)
        self._tell(
            f"{document.title} came with another version of “{local[0].title}”, "
            f"and keeps the same numbers under “{house.title}”."
        )
        return document.but(rule_set=house.rule_set)

    def _users_under(self, house: HouseRules, wanted: Snapshots) -> list[Document]:
        workspace = self._workspace
        old = next(workspace.documents([house.id]), None)
        if (old and old.rule_set == house.rule_set) or not sets.is_sound(house):
            return []
        users = [
            user
            for user in {**{u.id: u for u in sets.users_of(workspace, house)}, **wanted}.values()
            if user and not isinstance(user, HouseRules)
            if (user.rule_set.id, user.game) == (house.id, house.game)
        ]
        _tell_changes(watched(users, workspace.progress), house, self._tell)
        return [under_rules(user, house.rule_set) for user in watched(users, workspace.progress)]

    def _one_for_new_characters(self, house: HouseRules) -> list[HouseRules]:
        """Choosing a set unchooses the others, but a copy of the chosen one is not chosen."""
        others = sets.sets_in(self._workspace, house.game) if house.for_new_characters else []
        rivals = [each for each in others if each.for_new_characters and each.id != house.id]
        if rivals and house.id not in self._workspace.listings:
            return [house.but(for_new_characters=False)]
        return [house, *(rival.but(for_new_characters=False) for rival in rivals)]
