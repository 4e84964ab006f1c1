"""STILLPOINT's handouts, with their masthead and card frame."""

from dataclasses import replace

from stillpoint_desktop.exchange.pdf.fonts import DISPLAY, HINT, Style
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.handouts.cards import CardLook
from stillpoint_desktop.exchange.pdf.handouts.design import Handouts
from stillpoint_desktop.exchange.pdf.pen import Pen
from stillpoint_desktop.exchange.pdf.stillpoint import art, cards
from stillpoint_desktop.exchange.pdf.stillpoint.gm import draw_gm_page, scene_rules
from stillpoint_desktop.exchange.pdf.stillpoint.stat_blocks import stat_block
from stillpoint_desktop.exchange.pdf.stillpoint.topics import topics


def _draw_masthead(pen: Pen, title: str, line: str, page: Box) -> Box:
    head, rest = page.cut_top(52, gap=11)
    face, room = head.cut_left(head.height, gap=10)
    pen.stamp(art.dial(26), face.centre)
    pen.stamp(art.stopped_hands(20), face.centre)
    art.draw_movement(pen, room.right, room.y + 23)
    art.draw_minute_track(pen, room.x, room.right, room.bottom - 2)
    mark, below = room.cut_right(192)[1].cut_top(26)
    pen.write("STILLPOINT", art.WORDMARK, mark)
    taken = pen.write(title, Style(DISPLAY, 15), below.cut_top(20)[0])
    note = Box(taken.right + 8, taken.y + 2, room.right - 112 - taken.right, taken.height)
    pen.write_fitted(line, replace(HINT, size=9), note)
    return rest


def _draw_card(pen: Pen, box: Box) -> None:
    art.draw_plate(pen, box, art.FROST)
    x, y = box.centre[0], box.y + 21
    for side in (-1, 1):
        pen.stamp(art.snowflake(6.5), (x + side * 40, y))
        pen.stamp(art.snowflake(4, art.RIME), (x + side * 55, y))
        pen.stamp(art.snowflake(2.5, art.RIME), (x + side * 66, y))
        pen.stamp(art.gear(9, 8, 3), (x + side * 20, y), degrees=22)
    pen.stamp(art.gear(13, 12, 4), (x, y))


HANDOUTS = Handouts(
    masthead=_draw_masthead,
    topics=topics,
    gm_title="Tickwarden’s page",
    gm_page=draw_gm_page,
    magic="Workings and Tendings",
    card_look=CardLook(art.FROST, _draw_card),
    cards=cards.cards,
    deck=cards.deck,
    cards_title="Magic cards",
    blank_card=cards.BLANK,
    states=cards.states,
    panel=lambda pen, box: art.draw_plate(pen, box, art.FROST),
    stat_block=stat_block,
    scene_rules=scene_rules,
    features=cards.features,
    feature_kind=cards.feature_kind,
)
