"""A party's latest evening as Markdown, fit to send to the players."""

from collections.abc import Iterator, Sequence

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.markdown.text import inline
from stillpoint_desktop.games.play.evening import Fight, fight_in_words, gains_and_losses, scenes_of
from stillpoint_desktop.games.play.player_view import Member, PlayerView, player_view
from stillpoint_desktop.games.play.requests import Who
from stillpoint_desktop.library.parties import latest_evening, state_for
from stillpoint_desktop.library.workspace import Workspace
from stillpoint_desktop.rules.events import Event, headline_of

_HEADINGS = ("round", "fight_ends")


def recap_of(workspace: Workspace, party_id: str, *, with_log: bool = False) -> str:
    state = state_for(workspace, Who(party_id))
    evening = latest_evening(workspace, state.party)
    view = player_view(state, (record.events for record in evening))
    if not evening:
        raise UserError(f"{view.title} has nothing in the log yet.")
    first, last = evening[0].at, evening[-1].at
    lines = [f"# {inline(view.title)}", ""]
    lines += [f"{first:%A} {first.day} {first:%B %Y}, {first:%H:%M} to {last:%H:%M}", ""]
    scenes = scenes_of(view)
    for nth, scene in enumerate(scenes, 1):
        lines += ["", f"## Scene {nth}" if scenes[1:] else "## What happened", ""]
        lines += [line for part in scene for line in _told(view, part)]
    if gains := gains_and_losses(view):
        lines += ["", "## Gains and losses", ""]
        lines += [f"- **{inline(name)}**: {inline(words)}" for name, words in gains]
    lines += ["", "## Where things stand", "", *map(_member_line, view.members)]
    lines += [f"- **{inline(label)}**: {inline(text)}" for label, text in view.trackers.items()]
    if with_log:
        lines += ["", "## The full log", ""]
        lines += [line for events in view.story for line in _lines_of(events)]
    kept = (line for line, before in zip(lines, ["", *lines], strict=False) if line or before)
    return "\n".join(kept).rstrip() + "\n"


def _told(view: PlayerView, part: Event | Fight) -> list[str]:
    if isinstance(part, Event):
        return [f"- {_words(part)}"]
    course, cost = fight_in_words(view, part)
    below = [inline(cost)] * bool(cost) + [_words(each) for each in part.highlights]
    return [f"- **A fight.** {inline(course)}", *(f"  - {line}" for line in below)]


def _lines_of(events: Sequence[Event]) -> Iterator[str]:
    """One action. A round's heading comes between what ended the last round and what opens it."""
    for at, event in enumerate(events):
        if event.kind in _HEADINGS:
            yield from _lines_of(events[:at])
            yield from ("", f"### {inline(event.text)}", "")
            yield from _lines_of(events[at + 1 :])
            return
    if events:
        headline = headline_of(events)
        yield f"- {_words(headline)}"
        steps = (e for e in events if not _is_told_by(headline, e))
        yield from (f"  - {_words(step)}" for step in steps)


def _is_told_by(headline: Event, event: Event) -> bool:
    """It has the dice of its attack too, and says how that really ended."""
    is_its_attack = event.kind == "attack" and headline.roll is not None
    return event.subject == headline.subject and (is_its_attack or event.text in headline.text)


def _words(event: Event) -> str:
    who = f"**{inline(event.who)}**: " if event.who else ""
    rolled = f" (rolled {inline(event.figure)})" if event.figure and event.verdict else ""
    return f"{who}{inline(event.text)}{rolled}"


def _member_line(member: Member) -> str:
    words = [*(f"{vital.label} {vital.text}" for vital in member.vitals), *member.states]
    return f"- **{inline(member.name)}**: {inline(', '.join(words))}"
