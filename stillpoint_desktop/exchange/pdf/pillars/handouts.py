"""Pillars' handouts, with their masthead and card frame."""

from dataclasses import replace

from stillpoint_desktop.exchange.pdf.fonts import DISPLAY, HINT, Style
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.handouts.cards import CardLook
from stillpoint_desktop.exchange.pdf.handouts.design import Handouts
from stillpoint_desktop.exchange.pdf.pen import Pen
from stillpoint_desktop.exchange.pdf.pillars import art, cards
from stillpoint_desktop.exchange.pdf.pillars.gm import draw_gm_page, scene_rules, turn_count
from stillpoint_desktop.exchange.pdf.pillars.prices import draw_price_list
from stillpoint_desktop.exchange.pdf.pillars.stat_blocks import stat_block
from stillpoint_desktop.exchange.pdf.pillars.topics import topics


def _draw_masthead(pen: Pen, title: str, line: str, page: Box) -> Box:
    roof, rest = page.cut_top(46, gap=3)
    art.draw_pediment(pen, roof)
    strip, rest = rest.cut_top(26, gap=9)
    frieze = strip.inset(6, 0)
    art.draw_frieze(pen, frieze)
    words = frieze.inset(42, 1)
    taken = pen.write(title, Style(DISPLAY, 15, align="left" if line else "centre"), words)
    note = words.cut_left(taken.width + 12)[1]
    pen.write_fitted(line, replace(HINT, size=9, align="right"), note)
    return rest


def _draw_card(pen: Pen, box: Box) -> None:
    art.draw_tablet(pen, box)
    band = box.inset(9).cut_top(16)[0]
    pen.rule(band.x, band.right, band.y, art.SIENNA, 0.7)
    art.draw_meander(pen, band.x + 0.3, band.right, band.y + 4)
    pen.rule(band.x, band.right, band.bottom, art.SIENNA, 0.7)


HANDOUTS = Handouts(
    masthead=_draw_masthead,
    topics=topics,
    gm_title="GM’s page",
    gm_page=draw_gm_page,
    magic="spells",
    card_look=CardLook(art.SIENNA, _draw_card),
    cards=cards.cards,
    deck=cards.deck,
    cards_title="Spell cards",
    blank_card=cards.BLANK,
    states=cards.states,
    panel=art.draw_tablet,
    stat_block=stat_block,
    scene_rules=scene_rules,
    turn_count=turn_count,
    price_list=draw_price_list,
)
