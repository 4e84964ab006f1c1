"""Files that have the same id. All of them show, and every computer agrees on which keeps it."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import PurePath

from stillpoint_desktop.library.disk import ASIDE_MARK
from stillpoint_desktop.library.files import ID_IN_NAME
from stillpoint_desktop.library.index import DAMAGED, Listing, id_for_file

_MARK = "Second copy · "


def as_in_file(listing: Listing) -> Listing:
    if not listing.duplicate_of:
        return listing
    summary = listing.summary.removeprefix(_MARK)
    return listing._replace(id=listing.duplicate_of, duplicate_of="", summary=summary)


def as_duplicate(listing: Listing, of: str) -> Listing:
    summary = listing.summary if listing.kind == DAMAGED else _MARK + listing.summary
    return listing._replace(id=id_for_file(listing.file + of), duplicate_of=of, summary=summary)


def told_apart(listings: Iterable[Listing], in_use: Container[str]) -> Iterator[Listing]:
    """The listings, each with an id of its own. A file that is `in_use` keeps the one it has."""

    def rank(listing: Listing) -> tuple[bool, bool, bool, int, str]:
        file = listing.file
        is_named_by_us = PurePath(file).stem.endswith(listing.id[:ID_IN_NAME])
        return file not in in_use, ASIDE_MARK in file, not is_named_by_us, len(file), file

    by_id = defaultdict(list)
    for listing in listings:
        by_id[listing.id].append(listing)
    for key, rivals in by_id.items():
        first, *others = sorted(rivals, key=rank)
        yield first
        yield from (as_duplicate(other, key) for other in others)


def without_orphans(listings: dict[str, Listing]) -> dict[str, Listing]:
    """A second copy whose first is gone has the id again."""
    if all(x.duplicate_of in listings for x in listings.values() if x.duplicate_of):
        return listings
    return {x.id: x for x in told_apart(map(as_in_file, listings.values()), ())}


def second_copies(listings: Mapping[str, Listing], of: str = "") -> list[Listing]:
    """Of one document or of any, where both copies are sound."""
    pairs = ((listings.get(x.duplicate_of), x) for x in listings.values() if x.duplicate_of)
    found = (x for first, x in pairs if first and DAMAGED not in (first.kind, x.kind))
    return sorted((x for x in found if of in ("", x.duplicate_of)), key=lambda x: x.file)
