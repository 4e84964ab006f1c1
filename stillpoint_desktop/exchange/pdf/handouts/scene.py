"""The GM's page for a prepared scene: its notes, what it gives, and its foes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from stillpoint_desktop.base.wording import listed, number, shortened, so_many
from stillpoint_desktop.exchange.attribution import source_words, sources_of
from stillpoint_desktop.exchange.boxes.content import Row
from stillpoint_desktop.exchange.boxes.topics import Paragraph
from stillpoint_desktop.exchange.pdf.fonts import PROSE
from stillpoint_desktop.exchange.pdf.handouts import gm
from stillpoint_desktop.exchange.pdf.handouts.design import Handouts
from stillpoint_desktop.exchange.pdf.handouts.stat_blocks import (
    Individual,
    PrintedBlock,
    Track,
    set_stat_block,
)
from stillpoint_desktop.exchange.pdf.handouts.strips import Strip, paragraph_strips, text_strips
from stillpoint_desktop.exchange.pdf.sheet import HEADING_HEIGHT, SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.tables import ROW_HEIGHT
from stillpoint_desktop.games.play.combatant import AnyCombatant
from stillpoint_desktop.games.play.loot import award_name, carried_on, loot_rows
from stillpoint_desktop.games.play.staging import StagedFoes, StagedScene
from stillpoint_desktop.games.play.stash import Stash
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.explained import Explained

_LONGEST_TITLE, _LONGEST_LABEL = 60, 18


def set_scene(sheet: Sheet, handouts: Handouts, state: AnyState, staged: StagedScene) -> None:
    scene, width = staged.scene, sheet.free.width
    title = shortened(scene.title, _LONGEST_TITLE)
    notes = f"{scene.title}\n" * (title != scene.title) + scene.notes.strip()
    strips = list(text_strips(sheet, notes, PROSE, width))
    for paragraph in _facts(handouts, state, staged):
        strips += [Strip(2.5), *paragraph_strips(sheet, paragraph, width, PROSE.size)]
    sheet.heading(title, sheet.take(HEADING_HEIGHT, gap=3))
    for strip in strips:
        sheet.need(strip.height)
        strip.draw(sheet.take(strip.height))
    sheet.take(SECTION_GAP)
    for foes in staged.foes:
        _set_foes(sheet, handouts, state, foes)
    _set_turns(sheet, state, staged)
    if staged.missing:
        names = listed(staged.missing)
        sheet.warnings.append(f"{scene.title} has no stat block for {names}, which is missing.")


def _set_turns(sheet: Sheet, state: AnyState, staged: StagedScene) -> None:
    """Both sides with their defence, and a column for each round, if the page has room."""
    if not staged.foes:
        return
    key, first = staged.foes[0].each[0].key_numbers[0], staged.foes[0].each[0]
    rows: list[Row] = [[each.name, each.number(key), ""] for each in gm.members_of(state)]
    rows += ([x.name, x.values[key].text, ""] for foes in staged.foes for x in foes.each)
    columns = [
        (gm.words("Who"), 110),
        (gm.figures(first.label_of(key)), 44),
        (gm.words("Conditions"), 128),
    ]
    if sheet.free.height > 2 * HEADING_HEIGHT + (len(rows) + 1) * ROW_HEIGHT:
        gm.draw_rounds(sheet, "Round by round", columns, rows, len(rows))


def _facts(handouts: Handouts, state: AnyState, staged: StagedScene) -> Iterator[Paragraph]:
    scene = staged.scene
    yield from handouts.scene_rules(state.rules, scene)
    if staged.foes and handouts.turn_count:
        yield "Turn order", _in_order(handouts.turn_count, state, staged)
    if not scene.loot.is_empty:
        yield "Loot", _in_words(state, scene.loot)
    if scene.award:
        yield "Award", f"{award_name(state)}: {number(scene.award)} for each."
    if staged.missing:
        yield "Missing", f"{listed(staged.missing)}: in neither the rules nor the bestiary."


def _in_order(count: Callable[[Any], Explained], state: AnyState, staged: StagedScene) -> str:
    """Ties go in the order of seats, where the foes come last."""
    members = gm.members_of(state, lambda who: {gm.ORDER: count(who)})
    counts = [(each.name, each.value(gm.ORDER)) for each in members if each.values]
    counts += ((so_many(x.name, len(x.each)), count(x.each[0]).value) for x in staged.foes)
    in_order = sorted(counts, key=lambda each: -each[1])
    return ", ".join(f"{name} ({number(place)})" for name, place in in_order) + "."


def _in_words(state: AnyState, goods: Stash) -> str:
    return f"{listed(row.in_words for row in loot_rows(state, goods))}."


def _set_foes(sheet: Sheet, handouts: Handouts, state: AnyState, foes: StagedFoes) -> None:
    first = foes.each[0]
    block, entry = handouts.stat_block(first), first.stat_block
    assert entry
    heading = (so_many(foes.name, len(foes.each)), source_words(sources_of(entry)), entry.text)
    tracks = [*block.tracks, *_uses(first)]
    individuals = [Individual(who.name, "Hidden" * who.is_hidden, tracks) for who in foes.each]
    set_stat_block(sheet, handouts.panel, heading, _with_the_rest(block, state, first), individuals)


def _with_the_rest(block: PrintedBlock, state: AnyState, who: AnyCombatant) -> PrintedBlock:
    """What a stat block has in every game."""
    items = (each for each in who.item_rules().values() if each.does_something)
    lines = [(x.name, described(x, who.vocabulary)) for x in (*who.features().values(), *items)]
    for held, rule in who.conditions():
        lines.append((rule.name, held.with_time_left(described(rule, who.vocabulary))))
    if not (carried := carried_on(state.party.game, who.sheet)).is_empty:
        lines.append(("Carries", _in_words(state, carried)))
    return replace(block, lines=[*block.lines, *lines])


def _uses(who: AnyCombatant) -> Iterator[Track]:
    for key, rule in who.usables().items():
        if (left := who.uses_left(key)) is not None:
            yield Track(shortened(rule.name, _LONGEST_LABEL), rule.uses, rule.uses - left)
