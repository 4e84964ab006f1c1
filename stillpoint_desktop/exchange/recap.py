"""A party's latest evening as Markdown, fit to send to the players."""

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.markdown.text import inline
from stillpoint_desktop.games.table.encounter import FIGHT_ENDS, ROUND
from stillpoint_desktop.games.table.public import Member, Told
from stillpoint_desktop.library.parties import latest_evening, sitting_of, view_for_players
from stillpoint_desktop.library.workspace import Workspace


def recap_of(workspace: Workspace, party_id: str) -> str:
    view = view_for_players(workspace, party_id)
    evening = latest_evening(workspace, sitting_of(workspace, party_id).party)
    if not evening:
        raise UserError(f"{view.title} has nothing in the log yet.")
    first, last = evening[0][0].at, evening[-1][0].at
    lines = [f"# {inline(view.title)}", ""]
    lines += [f"{first:%A} {first.day} {first:%B %Y}, {first:%H:%M} to {last:%H:%M}", ""]
    lines += ["## What happened", ""]
    for _, events in evening:
        for event in events:
            lines += _lines_of(event)
    lines += ["", "## Where things stand", "", *map(_member_line, view.members)]
    lines += [f"- **{inline(label)}**: {inline(text)}" for label, text in view.trackers.items()]
    kept = (line for line, before in zip(lines, ["", *lines], strict=False) if line or before)
    return "\n".join(kept).rstrip() + "\n"


def _lines_of(event: Told) -> list[str]:
    if event.kind in (ROUND, FIGHT_ENDS):
        return ["", f"### {inline(event.text)}", ""]
    who = f"**{inline(event.who)}**: " if event.who else ""
    rolled = f" (rolled {inline(event.figure)})" if event.figure and event.verdict else ""
    return [f"- {who}{inline(event.text)}{rolled}"]


def _member_line(member: Member) -> str:
    words = [*(f"{vital.label} {vital.text}" for vital in member.vitals), *member.states]
    return f"- **{inline(member.name)}**: {inline(', '.join(words))}"
