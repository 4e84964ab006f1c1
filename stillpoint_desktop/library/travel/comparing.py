"""Setting a document that arrives beside the library's own copy of it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.library import recovery
from stillpoint_desktop.library.count_changes import may_have_paid_twice, path_of, since_parting
from stillpoint_desktop.library.disk import Unavailable
from stillpoint_desktop.library.files import read_document
from stillpoint_desktop.library.index import Listing
from stillpoint_desktop.library.kinds import with_id
from stillpoint_desktop.library.travel.absent import completed
from stillpoint_desktop.library.travel.guessing import likely_base
from stillpoint_desktop.library.travel.merge import Change, Merge, Side
from stillpoint_desktop.library.travel.moments import (
    Moments,
    in_order,
    is_stray,
    stray_moment,
    typed_moment,
    typed_on,
)
from stillpoint_desktop.library.workspace import Workspace

_VERSIONS_TRIED = 60


@frozen
class Incoming:
    """A PDF sheet also has the character as it was `exported`, before anything was typed.

    `withheld` tells of a secret that it came without. `edits` is what was typed, in a form that
    depends on the file alone.
    """

    document: Document
    exported: Character | None = None
    remarks: Sequence[str] = ()
    unread: Sequence[str] = ()
    withheld: str = ""
    edits: str = ""


# What a file brings. It is given a copy, if there is one, to fill in what a sheet does not show.
Source = Callable[[Character | None], Incoming]


class Standing(Enum):
    NEW = auto()  # the library lacks it
    TRACED = auto()  # what each side changed is known
    UNTRACED = auto()
    OLD = auto()  # mine has taken in all of it


@frozen
class Comparison:
    """`incoming` is as it came, and `received` are the states to remember if it is taken in.

    `second_copy` is its id in the library, if it is there already. For the `undecided` changes
    nothing says which side is newer, so the user must.
    """

    incoming: Incoming
    standing: Standing
    merge: Merge[Any]
    received: Sequence[Character] = ()
    second_copy: str = ""
    undecided: Collection[Change] = ()
    is_from_backup: bool = False


def source_of(document: Document) -> Source:
    return lambda _: Incoming(document)


def compare_file(workspace: Workspace, source: Source) -> Comparison:
    incoming = source(None)
    theirs, mine = incoming.document, _own_copy(workspace, incoming.document)
    if isinstance(mine, Character):
        return _Tracing(workspace, mine, source, incoming).compare()
    if isinstance(mine, Party | BestiaryEntry):
        # The GM's copy, which withholds nothing, wins.
        leaning = Side.THEIRS if mine.withheld else Side.MINE
        merge = Merge(None, mine, completed(theirs, mine), leaning=leaning, is_whole=True)
        return Comparison(incoming, Standing.UNTRACED, merge)
    exported = incoming.exported or theirs
    received = []
    if isinstance(exported, Character) and isinstance(theirs, Character) and exported.moments:
        received = _states(exported, theirs, exported.moments, incoming.edits)
    return Comparison(incoming, Standing.NEW, Merge(exported, exported, theirs), received)


def compare_second_copy(workspace: Workspace, listing: Listing) -> Comparison:
    mine = workspace.document(listing.duplicate_of)
    theirs = with_id(workspace.document(listing.id), mine.id)
    workspace.saver.flush()
    files = workspace.listings[mine.id].file, listing.file
    lists = [workspace.store.count_changes.of(file) for file in files]
    moved = since_parting(*lists)
    if isinstance(mine, Character) and type(theirs) is type(mine):
        theirs = completed(theirs, mine)
        base = likely_base(mine, theirs, _versions(workspace, mine))
        merge: Merge[Any] = Merge(base, mine, theirs, is_guess=True, moved=moved)
        undecided = _changed_by_both(merge)
    else:
        merge, undecided = Merge(None, mine, theirs, is_whole=True), []
        if moved and type(theirs) is type(mine):
            by_parts = Merge(None, mine, theirs, moved=moved)
            if all(path_of(each.place.steps) in moved for each in by_parts.changes):
                merge, undecided = by_parts, _changed_by_both(by_parts)
    if may_have_paid_twice(*lists):
        undecided += (each for each in merge.changes if each.is_same_twice)
    return Comparison(Incoming(theirs), Standing.UNTRACED, merge, (), listing.id, undecided)


class _Tracing:
    """Finds the state that both copies of a character grew from. `incoming` is as it came."""

    def __init__(
        self, workspace: Workspace, mine: Character, source: Source, incoming: Incoming
    ) -> None:
        self._incoming = incoming
        self._workspace, self._mine, self._source = workspace, mine, source
        self._store = Moments(workspace.library, mine.id)
        self._known = {*mine.moments, *self._store.sent}

    def compare(self) -> Comparison:
        mine = self._mine
        arriving, edits = self._read(mine)[0], self._incoming.edits
        moments, is_sheet = arriving.moments, self._incoming.exported is not None
        if not moments:
            return self._without_moments()
        base, is_certain = self._store.common(self._known, moments, None if is_sheet else arriving)
        exported, theirs = self._read(base or mine)
        if edits and typed_moment(moments[-1], edits) in mine.moments:
            return self._comparison(Standing.OLD, theirs, theirs)
        # Until both sides name a stray state, its changes may be on both without either knowing.
        is_certain = is_certain and not any(map(is_stray, self._known ^ set(moments)))
        typed_moments = typed_on(moments[-1], mine.moments)
        typed = self._received(typed_moments)
        if moments[-1] in self._known:
            # A file that was changed by hand may have grown from a later moment than it names.
            is_certain = _are_alike(exported, self._store.state(moments[-1]) or exported)
            had = [exported] * is_certain + typed
            if any(_are_alike(theirs, each) for each in had):
                return self._comparison(Standing.OLD, theirs, theirs)
            base = had[-1] if had else base
            # Earlier edits to this sheet may have reached me only by way of another library.
            is_certain = is_certain and len(typed) == len(typed_moments[-_VERSIONS_TRIED:])
        moments = in_order(*moments, *typed_moments)
        received = _states(exported, theirs, moments, edits, is_known=moments[-1] in self._known)
        if base is None:
            return self._untraced(exported, theirs, received)
        standing = Standing.TRACED if is_certain else Standing.UNTRACED
        return self._comparison(standing, base, theirs, received)

    def _without_moments(self) -> Comparison:
        """A file that no library sent is still remembered, to be known when it is opened again."""
        exported, theirs = self._read(self._mine)
        had = self._received(self._mine.moments)
        if any(_are_alike(theirs, each) for each in (self._mine, *had)):
            return self._comparison(Standing.OLD, theirs, theirs)
        return self._untraced(exported, theirs, [theirs.but(moments=(stray_moment(),))], had[-1:])

    def _untraced(
        self,
        exported: Character,
        theirs: Character,
        received: Sequence[Character],
        had: Sequence[Character] = (),
    ) -> Comparison:
        """An edited PDF is compared with its export, and a file with my likeliest version.

        Neither proves that what it agrees with is old: a wound that they healed looks the same.
        """
        base: Character | None = exported
        if exported == theirs:
            base = likely_base(self._mine, theirs, [*_versions(self._workspace, self._mine), *had])
        comparison = self._comparison(Standing.UNTRACED, base, theirs, received)
        return replace(comparison, undecided=_either_or(comparison.merge))

    def _received(self, moments: Sequence[str]) -> list[Character]:
        return [state for each in moments[-_VERSIONS_TRIED:] if (state := self._store.state(each))]

    def _read(self, known: Character) -> tuple[Character, Character]:
        """As it was exported, and as it is."""
        incoming = self._source(known)
        theirs: Any = incoming.document
        exported, theirs = (completed(x, known) for x in (incoming.exported or theirs, theirs))
        if incoming.exported and theirs.rule_set.id == known.rule_set.id:  # a sheet has only part
            return exported.but(rule_set=known.rule_set), theirs.but(rule_set=known.rule_set)
        return exported, theirs

    def _comparison(
        self,
        standing: Standing,
        base: Character | None,
        theirs: Character,
        received: Sequence[Character] = (),
    ) -> Comparison:
        mine, rules = self._mine, self._mine.rule_set
        if theirs.rule_set.id == rules.id and rules.id in self._workspace.listings:
            theirs = theirs.but(rule_set=rules)  # the library's own set rules its users
        merge = Merge(base, mine, theirs, is_guess=standing is not Standing.TRACED)
        undecided = _changed_by_both(merge) if standing is Standing.UNTRACED else merge.in_doubt
        return Comparison(self._incoming, standing, merge, received, undecided=undecided)


def _either_or(merge: Merge[Any]) -> list[Change]:
    """The clashes in which one side's value must go. A secret of mine stays unless I say so."""
    clashes = (each for each in merge.changes if each.is_clash and not each.place.is_secret)
    return [each for each in clashes if each.default != Side.BOTH]


def _changed_by_both(merge: Merge[Any]) -> list[Change]:
    return [each for each in _either_or(merge) if each.options[Side.THEIRS] != each.base]


def _states(
    exported: Character,
    theirs: Character,
    moments: Sequence[str],
    edits: str,
    *,
    is_known: bool = False,
) -> list[Character]:
    """The file's own moment, and a new one for whatever it has beyond that."""
    if _are_alike(exported, theirs) and not is_known:
        return [exported]
    own = exported.moments[-1]
    typed = typed_moment(own, edits) if edits else stray_moment(own)
    return [exported, theirs.but(moments=in_order(*moments, typed))]


def _own_copy(workspace: Workspace, document: Document) -> Document | None:
    try:
        found = workspace.document(document.id)
    except Unavailable:
        raise
    except UserError:  # there is none, or it is damaged
        return None
    return found if type(found) is type(document) else None


def _versions(workspace: Workspace, mine: Character) -> Iterator[Character]:
    for version in reversed(recovery.versions_of(workspace, mine.id)[:_VERSIONS_TRIED]):
        with suppress(UserError):
            if type(found := read_document(version.path)) is type(mine):
                yield found


def _are_alike(one: Character, other: Character) -> bool:
    return not Merge(one, one, other).changes
