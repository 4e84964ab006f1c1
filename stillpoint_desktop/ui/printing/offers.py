"""The list of things to print, in words that fit whoever they are for."""

from typing import get_args

from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.exchange.pdf.export_request import Product, Subject
from stillpoint_desktop.exchange.pdf.handouts.decks import DeckKind, deck_of
from stillpoint_desktop.exchange.pdf.handouts.design import handouts_of
from stillpoint_desktop.ui.widgets.lists import TwoLines


def offers_for(subject: Subject) -> dict[Product, TwoLines]:
    handouts, rules = handouts_of(subject.game_id), subject.rule_set.name
    party = subject.name if subject.state else "Blank, for any party"
    return {
        **_sheets(subject),
        "blank": TwoLines("Blank sheet", "To fill in by hand or on screen", "file"),
        "reference": TwoLines("Quick reference", rules, "book-open"),
        "gm": TwoLines(handouts.gm_title, party, "clipboard-list"),
        **_scenes(subject),
        **_decks(subject),
        **({"prices": TwoLines("Price list", rules, "list")} if handouts.price_list else {}),
        "pack": TwoLines("Ready-made characters", "Newly rolled, in one PDF", "files"),
    }


def _sheets(subject: Subject) -> dict[Product, TwoLines]:
    if subject.state:
        count = counted(len(subject.characters), "sheet")
        return {"sheets": TwoLines("The party’s sheets", f"{count} · {subject.name}", "users")}
    if subject.characters:
        return {"sheets": TwoLines("Character sheet", subject.name, "user-round")}
    return {}


def _scenes(subject: Subject) -> dict[Product, TwoLines]:
    """Their names stay off the list, which players may be looking at."""
    count = len(subject.state.party.scenes) if subject.state else 0
    line = f"{counted(count, 'scene')} · for the GM alone"
    return {"scenes": TwoLines("Prepared scenes", line, "swords")} if count else {}


def _decks(subject: Subject) -> dict[Product, TwoLines]:
    offers: dict[Product, TwoLines] = {}
    for kind in get_args(DeckKind):
        deck = deck_of(kind, subject.game_id, subject.rule_set, subject.characters)
        whose = subject.name if subject.characters else subject.rule_set.name
        line = f"{counted(len(deck.cards), 'card')} · {whose}" if deck.cards else "Blank"
        offers[kind] = TwoLines(deck.title, line, "scissors")
    return offers
