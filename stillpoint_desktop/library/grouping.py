"""The library's list in groups: each party with its members, and then the rest by kind."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from stillpoint_desktop.base.names import folded, search_words, sort_key
from stillpoint_desktop.library.filing import UNFILED, Filed
from stillpoint_desktop.library.index import DAMAGED, Listing

ARCHIVE, TAGGED = "archive", "tag:"
_HEADINGS = {
    "character": "Characters",
    "draft": "Drafts",
    "bestiary": "Bestiary",
    "rules": "House rules",
    DAMAGED: "Cannot be opened",
    ARCHIVE: "Archive",
}


class Heading(NamedTuple):
    title: str
    size: int


class Groups:
    """A group goes by its party's id, by a kind, or is the `ARCHIVE`."""

    def __init__(self, listings: Iterable[Listing], filed: Mapping[str, Filed]) -> None:
        self._filed = filed
        ordered = sorted(listings, key=lambda each: (_sort_key(each.title), each.file))
        self._parties = {
            each.id: each
            for each in ordered
            if each.kind == "party" and not filed.get(each.id, UNFILED).is_archived
        }
        # A second copy of a party does not take the members from the first.
        firsts_last = sorted(self._parties.values(), key=lambda party: not party.duplicate_of)
        self._party_of = {key: party.id for party in firsts_last for key in party.members.split()}
        self._groups = {key: [party] for key, party in self._parties.items()}
        self._groups |= {key: [] for key in _HEADINGS}
        for each in ordered:
            if each.id not in self._parties:
                self._groups[self._group_of(each)].append(each)

    def choices(self) -> list[tuple[str, str]]:
        """What the list can be narrowed to, with its name."""
        names = {key: party.title for key, party in self._parties.items()} | _HEADINGS
        listings = (each for group in self._groups.values() for each in group)
        tags = {tag for each in listings for tag in self._tags(each)} if self._filed else set()
        return [
            ("", "Everything"),
            *((key, names[key]) for key, group in self._groups.items() if group),
            *((TAGGED + tag, f"Tag: {tag}") for tag in sorted(tags, key=sort_key)),
        ]

    def rows(self, choice: str = "", search: str = "") -> list[Listing | Heading]:
        """The archive shows only if it is chosen or searched. A lone group has no heading."""
        words, found = search_words(search), {}
        for key, group in self._groups.items():
            if choice.startswith(TAGGED):
                group = [each for each in group if choice.removeprefix(TAGGED) in self._tags(each)]
            elif (choice and choice != key) or (key == ARCHIVE and not (choice or words)):
                continue
            for word in words:
                group = [each for each in group if word in self._text_of(each)]
            if group:
                found[key] = group
        rows: list[Listing | Heading] = []
        for key, group in found.items():
            if party := self._parties.get(key):
                rows += [Heading(party.title, len(group))] * (group[0] is not party)
            elif len(found) > 1 or key == ARCHIVE:
                rows.append(Heading(_HEADINGS[key], len(group)))
            rows += group
        return rows

    def is_under_a_party(self, listing: Listing) -> bool:
        return self._group_of(listing) in self._parties

    def _group_of(self, listing: Listing) -> str:
        if self._filed.get(listing.id, UNFILED).is_archived:
            return ARCHIVE
        return self._party_of.get(listing.id, listing.kind)

    def _tags(self, listing: Listing) -> tuple[str, ...]:
        return self._filed.get(listing.id, UNFILED).tags

    def _text_of(self, listing: Listing) -> str:
        return _folded(listing.title, listing.summary, listing.game, *self._tags(listing))


_sort_key = lru_cache(maxsize=50_000)(sort_key)


@lru_cache(maxsize=50_000)
def _folded(*texts: str) -> str:
    return folded(" ".join(texts))
