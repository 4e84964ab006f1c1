"""Doing what was decided about the documents that arrived, as one undo step."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import field
from enum import StrEnum

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.games.documents import Character, Document
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.registry import values_of
from stillpoint_desktop.library import recovery
from stillpoint_desktop.library.files import document_bytes, parse_document
from stillpoint_desktop.library.housekeeping import copy_of
from stillpoint_desktop.library.kinds import check_derivable, with_id
from stillpoint_desktop.library.travel.comparing import Comparison, Standing
from stillpoint_desktop.library.travel.merge import Picks
from stillpoint_desktop.library.travel.moments import Moments, in_order
from stillpoint_desktop.library.travel.wording import shifts_in_words
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.events import Event

_UPDATED = "Updated from another copy"


class Way(StrEnum):
    TAKE = "take"  # update mine, or add one that the library lacks
    COPY = "copy"
    SKIP = "skip"


@frozen
class Decision:
    comparison: Comparison
    way: Way = Way.TAKE
    picks: Picks = field(default_factory=dict)


class OutdatedError(UserError):
    """The library's copy is no longer the one that was compared."""


def take(workspace: Workspace, label: str, decisions: Sequence[Decision]) -> list[Document]:
    """Returns the documents. What one was before its update stays as a version."""
    decisions = [each for each in decisions if each.way != Way.SKIP]
    for each in decisions:
        _check_current(workspace, each.comparison)
    results = [_outcome(workspace, each) for each in decisions]
    moved = {d.comparison.merge.mine.id: r.id for d, r in zip(decisions, results, strict=True)}
    for decision, result in zip(decisions, results, strict=True):
        if result.id == decision.comparison.merge.mine.id:
            _remember(workspace, decision.comparison, result)
    results = [x if x.id in workspace.listings else _reseated(x, moved) for x in results]
    seconds = [key for each in decisions if (key := each.comparison.second_copy)]
    workspace.apply(label, results, _logged(workspace, results), trashed=seconds)
    return results


def _logged(workspace: Workspace, results: Sequence[Document]) -> list[Event]:
    """Without these, the log's numbers would jump for no reason that it gives."""
    return [
        Event(
            kind="outcome",
            text=_UPDATED,
            detail=shifts_in_words(values_of(old), values_of(new)),
            subject=new.id,
            who=new.title,
            private=True,
        )
        for new in results
        if isinstance(new, Character) and new.id in workspace.listings
        if isinstance(old := workspace.document(new.id), Character)
        if old.but(moments=new.moments) != new
    ]


def _check_current(workspace: Workspace, comparison: Comparison) -> None:
    mine = comparison.merge.mine
    if comparison.standing is not Standing.NEW and workspace.document(mine.id) != mine:
        raise OutdatedError(f"{mine.title} has changed meanwhile, so look again.")


def _outcome(workspace: Workspace, decision: Decision) -> Document:
    comparison = decision.comparison
    theirs = comparison.incoming.document
    if decision.way == Way.COPY:
        copy = copy_of(theirs, "copy")
        return copy.but(moments=()) if isinstance(copy, Character) else copy
    result: Document = comparison.merge.result(decision.picks)
    if isinstance(result, Character) and isinstance(theirs, Character):
        latest = comparison.received[-1] if comparison.received else theirs
        if not set(latest.moments) <= set(result.moments) and comparison.standing != Standing.OLD:
            result = result.but(moments=in_order(*result.moments, *latest.moments))
    check_derivable(result)
    is_taken = comparison.standing is Standing.NEW and result.id in workspace.listings
    return with_id(result, new_id()) if is_taken else result


def _remember(workspace: Workspace, comparison: Comparison, result: Document) -> None:
    key = comparison.merge.mine.id
    if comparison.standing is not Standing.NEW and comparison.merge.changes:
        recovery.keep_version(workspace, key)
        counts, second = workspace.store.count_changes, comparison.second_copy
        theirs = counts.of(workspace.listings[second].file) if second in workspace.listings else ()
        counts.note_merge(workspace.listings[key].file, workspace.document(key), result, theirs)
    # Without them the next comparison only has more to ask.
    with suppress(UserError), workspace.store.writing():
        for state in comparison.received:
            Moments(workspace.library, key).keep(state, "received")
        shown = comparison.incoming.document
        if comparison.incoming.edits and comparison.received[1:] and isinstance(shown, Character):
            # What a library with no copy makes of the same sheet.
            shown = shown.but(moments=comparison.received[-1].moments)
            Moments(workspace.library, key).keep(shown, "shown")


def _reseated(document: Document, moved: dict[str, str]) -> Document:
    """A party that is added has the copies that were made of its members."""
    if not isinstance(document, Party):
        return document
    data = document_bytes(document)
    for key in (*document.character_ids, *document.scene_foe_ids):
        data = data.replace(key.encode(), moved.get(key, key).encode())
    return parse_document(data)
