"""The list of things to print, in words that fit whoever they are for."""

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.exchange.pdf.export_request import Product, Subject
from stillpoint_desktop.exchange.pdf.handouts.design import handouts_of
from stillpoint_desktop.games.registry import rules_of
from stillpoint_desktop.ui.widgets.lists import TwoLines


def offers_for(subject: Subject) -> dict[Product, TwoLines]:
    handouts, rules = handouts_of(subject.game_id), subject.rule_set.name
    party = subject.name if subject.state else "Blank, for any party"
    return {
        **_sheets(subject),
        "blank": TwoLines("Blank sheet", "To fill in by hand or on screen", "file"),
        "reference": TwoLines("Quick reference", rules, "book-open"),
        "gm": TwoLines(handouts.gm_title, party, "clipboard-list"),
        "cards": TwoLines("Cards to cut out", _cards(subject), "scissors"),
        "pack": TwoLines("Ready-made characters", "Newly rolled, in one PDF", "files"),
    }


def _sheets(subject: Subject) -> dict[Product, TwoLines]:
    if subject.state:
        count = counted(len(subject.characters), "sheet")
        return {"sheets": TwoLines("The party’s sheets", f"{count} · {subject.name}", "users")}
    if subject.characters:
        return {"sheets": TwoLines("Character sheet", subject.name, "user-round")}
    return {}


def _cards(subject: Subject) -> str:
    handouts = handouts_of(subject.game_id)
    if not subject.characters:
        return f"All the {handouts.magic}"
    count = sum(len(handouts.cards(c, rules_of(c))) for c in subject.characters)
    return f"{counted(count, 'card')} · {subject.name}" if count else f"Blank, for {handouts.magic}"
