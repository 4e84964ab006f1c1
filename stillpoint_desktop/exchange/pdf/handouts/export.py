"""Handouts as PDF files. They are flat, being made for pencil and scissors."""

from collections.abc import Sequence
from dataclasses import replace

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.exchange.pdf.closing import write_footers
from stillpoint_desktop.exchange.pdf.content import Content
from stillpoint_desktop.exchange.pdf.design import design_for
from stillpoint_desktop.exchange.pdf.export import Export, PdfOptions, write_sheets
from stillpoint_desktop.exchange.pdf.handouts.cards import set_cards
from stillpoint_desktop.exchange.pdf.handouts.columns import set_topics
from stillpoint_desktop.exchange.pdf.handouts.design import handouts_of
from stillpoint_desktop.exchange.pdf.page_size import PAGE_POINTS, PageSize
from stillpoint_desktop.exchange.pdf.prose import flow_paragraphs, rule_for_notes
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.exporting import outgoing
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.layers import STANDARD, RuleSet


def export_reference(game_id: str, rule_set: RuleSet, page_size: PageSize) -> Export:
    game, handouts = game_named(game_id), handouts_of(game_id)
    sheet = _start(game, "Quick reference", page_size)
    sheet.free = handouts.masthead(sheet.pen, sheet.title, _name_of(rule_set), sheet.free)
    set_topics(sheet, handouts.topics(game.rules(rule_set)))
    rule_for_notes(sheet)
    return _finish(game, sheet, page_size)


def export_gm_page(
    game_id: str, rule_set: RuleSet, page_size: PageSize, state: AnyState | None = None
) -> Export:
    """Blank without a party. Foes, the GM's notes and the members' secrets are never on it."""
    game, handouts = game_named(game_id), handouts_of(game_id)
    sheet = _start(game, handouts.gm_title, page_size)
    names = (state.party.title if state else "", _name_of(rule_set))
    line = " · ".join(filter(None, names))
    sheet.free = handouts.masthead(sheet.pen, sheet.title, line, sheet.free)
    handouts.gm_page(sheet, game.rules(rule_set), state)
    flow_paragraphs(sheet, "In full", sheet.cut_short)
    rule_for_notes(sheet)
    return _finish(game, sheet, page_size)


def export_cards(
    game_id: str, rule_set: RuleSet, page_size: PageSize, characters: Sequence[Character] = ()
) -> Export:
    """What these characters know, or without any, all the magic of the rule set."""
    game, handouts = game_named(game_id), handouts_of(game_id)
    if any(character.game != game_id for character in characters):
        raise UserError("Cards are made for one game at a time.")
    cards = [
        replace(card, owner=character.title)
        for character in map(outgoing, characters)
        for card in handouts.cards(character, game.rules(character.rule_set))
    ]
    sheet = _start(game, "Cards", page_size)
    if characters and not cards:
        names = listed(character.title for character in characters)
        sheet.warnings.append(f"There are no {handouts.magic} for {names}, so the cards are blank.")
    set_cards(
        sheet, handouts.card_look, cards if characters else handouts.deck(game.rules(rule_set))
    )
    return _finish(game, sheet, page_size)


def _name_of(rule_set: RuleSet) -> str:
    return "" if rule_set.id == STANDARD else f"House rules: {rule_set.name}"


def _start(game: AnyGame, title: str, page_size: PageSize) -> Sheet:
    nobody = game.blank(game.rules()).but(name=title)
    return Sheet(Content(nobody, Values()), design_for(game).look, PAGE_POINTS[page_size])


def _finish(game: AnyGame, sheet: Sheet, page_size: PageSize) -> Export:
    write_footers(sheet)
    return write_sheets(
        [sheet], 1, f"{game.title}: {sheet.title}", PdfOptions(page_size, flat=True)
    )
