"""Handouts as PDF files. They are flat, being made for pencil and scissors."""

from collections.abc import Sequence
from dataclasses import replace

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.exchange.boxes.content import Content
from stillpoint_desktop.exchange.pdf.closing import write_footers
from stillpoint_desktop.exchange.pdf.design import design_for
from stillpoint_desktop.exchange.pdf.export import Export, PdfOptions, write_sheets
from stillpoint_desktop.exchange.pdf.handouts.cards import set_cards
from stillpoint_desktop.exchange.pdf.handouts.columns import set_topics
from stillpoint_desktop.exchange.pdf.handouts.decks import DeckKind, deck_of
from stillpoint_desktop.exchange.pdf.handouts.design import handouts_of
from stillpoint_desktop.exchange.pdf.handouts.scene import set_scene
from stillpoint_desktop.exchange.pdf.page_size import PAGE_POINTS
from stillpoint_desktop.exchange.pdf.prose import flow_paragraphs, rule_for_notes
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.games.play.staging import StagedScene
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.explained import Values
from stillpoint_desktop.rules.layers import STANDARD, RuleSet


def export_reference(game_id: str, rule_set: RuleSet, options: PdfOptions) -> Export:
    game, handouts = game_named(game_id), handouts_of(game_id)
    sheet = _start(game, "Quick reference", options)
    sheet.free = handouts.masthead(sheet.pen, sheet.title, _name_of(rule_set), sheet.free)
    set_topics(sheet, handouts.topics(game.rules(rule_set)))
    rule_for_notes(sheet)
    return _finish(game, sheet, options)


def export_gm_page(
    game_id: str, rule_set: RuleSet, options: PdfOptions, state: AnyState | None = None
) -> Export:
    """Blank without a party. Foes, the GM's notes and the members' secrets are never on it."""
    game, handouts = game_named(game_id), handouts_of(game_id)
    sheet = _start(game, handouts.gm_title, options)
    names = (state.party.title if state else "", _name_of(rule_set))
    line = " · ".join(filter(None, names))
    sheet.free = handouts.masthead(sheet.pen, sheet.title, line, sheet.free)
    handouts.gm_page(sheet, game.rules(rule_set), state)
    flow_paragraphs(sheet, "In full", sheet.cut_short)
    rule_for_notes(sheet)
    return _finish(game, sheet, options)


def export_scenes(state: AnyState, scenes: Sequence[StagedScene], options: PdfOptions) -> Export:
    """All of it is the GM's secret. Each scene starts a page."""
    if not scenes:
        raise UserError(f"{state.party.title} has no prepared scene.")
    game, handouts, sheets = state.game, handouts_of(state.party.game), []
    for staged in scenes:
        sheet = _start(game, staged.scene.title, options)
        line = f"{state.party.title} · not for the players"
        sheet.free = handouts.masthead(sheet.pen, "Scene", line, sheet.free)
        set_scene(sheet, handouts, state, staged)
        flow_paragraphs(sheet, "In full", sheet.cut_short)
        rule_for_notes(sheet)
        write_footers(sheet)
        sheets.append(sheet)
    title = sheets[0].title if len(sheets) == 1 else f"Scenes for {state.party.title}"
    return write_sheets(sheets, len(sheets), f"{game.title}: {title}", replace(options, flat=True))


def export_prices(game_id: str, rule_set: RuleSet, options: PdfOptions) -> Export:
    game, handouts = game_named(game_id), handouts_of(game_id)
    if handouts.price_list is None:
        raise UserError(f"There is no price list for {game.title}.")
    sheet = _start(game, "Price list", options)
    sheet.free = handouts.masthead(sheet.pen, sheet.title, _name_of(rule_set), sheet.free)
    handouts.price_list(sheet, game.rules(rule_set))
    return _finish(game, sheet, options)


def export_cards(
    kind: DeckKind,
    game_id: str,
    rule_set: RuleSet,
    options: PdfOptions,
    characters: Sequence[Character] = (),
) -> Export:
    game = game_named(game_id)
    if any(character.game != game_id for character in characters):
        raise UserError("Cards are made for one game at a time.")
    deck = deck_of(kind, game_id, rule_set, characters)
    sheet = _start(game, deck.title, options)
    if not deck.cards:
        names = listed(character.title for character in characters) or "these rules"
        sheet.warnings.append(f"There are no {deck.holds} for {names}, so the cards are blank.")
    set_cards(sheet, handouts_of(game_id).card_look, deck.cards, deck.blank)
    return _finish(game, sheet, options)


def _name_of(rule_set: RuleSet) -> str:
    return "" if rule_set.id == STANDARD else f"House rules: {rule_set.name}"


def _start(game: AnyGame, title: str, options: PdfOptions) -> Sheet:
    nobody = game.blank(game.rules()).but(name=title)
    return Sheet(Content(nobody, Values()), design_for(game).look, PAGE_POINTS[options.page_size])


def _finish(game: AnyGame, sheet: Sheet, options: PdfOptions) -> Export:
    write_footers(sheet)
    return write_sheets([sheet], 1, f"{game.title}: {sheet.title}", replace(options, flat=True))
