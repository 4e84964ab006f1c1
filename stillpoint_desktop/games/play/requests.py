"""What is sent to have an action run, and what comes back. Both are plain data."""

from collections.abc import Mapping
from dataclasses import field

from pydantic import JsonValue

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.rules.events import Event, headline_of
from stillpoint_desktop.rules.questions import Answer


@frozen
class Who:
    """A party, a character in the library, or with `party` anyone who sits at that table."""

    id: str
    party: str = ""


@frozen
class Request:
    """`arguments` take names as well as ids, and numbers as typed. `answers` go by question key.

    With `asks_first`, the arguments that were not given are shown as a form before any roll.
    `aimed_at` is the id of the target that they have set up for attacks.
    """

    who: Who
    action: str
    arguments: Mapping[str, JsonValue] = field(default_factory=dict)
    answers: Mapping[str, Answer] = field(default_factory=dict)
    asks_first: bool = False
    aimed_at: str = ""


@frozen
class Offer:
    """A request, with its words for a menu or a button.

    `undoes_harm_to` is whose harm it takes back, which only one offer can do.
    One that a foe may take `is_secret`.
    """

    label: str
    request: Request
    group: str = ""
    undoes_harm_to: str = ""
    is_secret: bool = False

    def rules_out(self, other: "Offer") -> bool:
        is_rival = bool(self.undoes_harm_to) and self.undoes_harm_to == other.undoes_harm_to
        return is_rival or self.request == other.request


FollowUps = tuple[tuple[str, Offer], ...]


@frozen
class Outcome:
    """What an action changes, in any number of documents.

    `title` names it for undo. Each of `follow_ups` is a sentence and something to offer with it.
    `unlogged` is the headline of an action that has no event.
    """

    changes: tuple[Document, ...] = ()
    events: tuple[Event, ...] = ()
    title: str = ""
    follow_ups: FollowUps = ()
    unlogged: str = ""

    @property
    def headline(self) -> str:
        return headline_of(self.events).text if self.events else self.unlogged or "Nothing changes"
