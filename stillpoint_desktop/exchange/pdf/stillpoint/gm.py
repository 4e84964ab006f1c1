"""The Tickwarden's page: the party, the Stutter, the march, Tempo and the bank of ★."""

from collections.abc import Iterator

from stillpoint_desktop.base.wording import listed, signed, so_many, with_stop
from stillpoint_desktop.exchange.attribution import attributed, reminder
from stillpoint_desktop.exchange.boxes.content import Cell, Row
from stillpoint_desktop.exchange.boxes.stillpoint.reminders import attack_in_brief, or_more
from stillpoint_desktop.exchange.boxes.topics import Paragraph, Topic, span_of
from stillpoint_desktop.exchange.pdf.fonts import CENTRED_LABEL, ENTRY, FAINT, LABEL, WHITE
from stillpoint_desktop.exchange.pdf.geometry import Box
from stillpoint_desktop.exchange.pdf.handouts import gm
from stillpoint_desktop.exchange.pdf.handouts.columns import set_topics
from stillpoint_desktop.exchange.pdf.pen import path, polar
from stillpoint_desktop.exchange.pdf.sheet import SECTION_GAP, Sheet
from stillpoint_desktop.exchange.pdf.stillpoint import art
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.games.stillpoint.combatant import State
from stillpoint_desktop.games.stillpoint.party import StillpointParty, tempo_of
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES, OpenTable
from stillpoint_desktop.games.stillpoint.schema.world import MarchRow
from stillpoint_desktop.rules.effect_choices import Vocabulary
from stillpoint_desktop.rules.effect_wording import described, effects_in_words
from stillpoint_desktop.rules.effects import EffectRow

_ATTACKS = ("attack_melee", "attack_finesse", "attack_ranged", gm.BEST_ATTACK)
_TRACKERS_HEIGHT = 100
_DAYS, _PLUCKS, _STARS_IN_A_ROW, _TEMPOS_SHOWN = 5, 6, 5, 6


def draw_gm_page(sheet: Sheet, rules: StillpointRules, state: State | None) -> None:
    members = gm.members_of(state)
    _draw_party(sheet, rules, members)
    _draw_stutter(sheet, rules, members)
    party = state.party if state else None
    sheet.need(_TRACKERS_HEIGHT)
    march, place, bank = sheet.take(_TRACKERS_HEIGHT, SECTION_GAP).columns(6, 7, 5, gap=16)
    _draw_march(sheet, rules, party.watches_passed if party else None, march)
    _draw_tempo(sheet, rules, party, place)
    _draw_bank(sheet, rules, party.stars if party else 0, bank)
    words = rules.vocabulary()
    spends = [
        reminder(f"{s.cost} ★ {s.name}", described(s, words), s) for s in rules.star_spends.values()
    ]
    checks = [
        _check(each, words) for each in (rules.encounter_check, rules.hush_check) if each.rows
    ]
    topics = [
        Topic("Spending ★", spends),
        Topic("Each watch", checks),
        _rolled(rules.tumult, words),
    ]
    set_topics(sheet, topics, largest=8.5)


def scene_rules(rules: StillpointRules, scene: Scene) -> Iterator[Paragraph]:
    """What its Tempo does, how its foes attack, and what the bars on their Hush mean."""
    words = rules.vocabulary()
    if tempo := rules.tempos.get(scene.tempo):
        pluck = f"{signed(tempo.pluck_adjustment)} to a Pluck." * bool(tempo.pluck_adjustment)
        text = " ".join(filter(None, [described(tempo, words), pluck]))
        yield reminder(f"Tempo: {tempo.name}", text, tempo, leaving="text")
        if tempo.rolls_tumult:
            yield f"Each round, roll {rules.tumult.dice}:", ""
            yield from _rolled_rows(rules.tumult, words)
    if scene.foes:
        miss = f" A {or_more(rules.checks.hush_stirs)} misses, for no ★."
        yield reminder("Foes’ attacks", attack_in_brief(rules) + miss, rules.damage)
    if scene.foes and (stages := rules.hush_stages.values()):
        bars = listed(f"{stage.name} from {stage.hush}" for stage in stages)
        yield reminder(
            "Hush", f"The bars mark {bars}. The last box is {rules.still.name}.", *stages
        )


def _draw_party(sheet: Sheet, rules: StillpointRules, members: list[gm.Member]) -> None:
    columns = [
        (gm.words("Name"), 88),
        (gm.words("Calling"), 66),
        *((gm.figures(title), 44) for title in ("Grit", "Quick")),
        (gm.figures("Hush"), 32),
        *((gm.figures(rules.attributes[key].name[:3]), 25) for key in ATTRIBUTES),
        (gm.figures("Slots"), 44),
        (gm.words("Conditions"), 110),
    ]
    rows: list[Row] = [
        [
            member.name,
            member.summary,
            member.pool("grit"),
            member.pool("quick"),
            member.number("hush"),
            *map(member.number, ATTRIBUTES),
            member.pool("slots_used", "slots_max"),
            member.states,
        ]
        for member in members
    ]
    gm.draw_party(sheet, columns, rows)


def _draw_stutter(sheet: Sheet, rules: StillpointRules, members: list[gm.Member]) -> None:
    columns = [
        (gm.words("Who"), 110),
        (gm.figures("Guard"), 44),
        (gm.figures("Top AV"), 44),
        (gm.words("Grit and Hush"), 84),
    ]
    rows: list[Row] = [[m.name, m.number("guard"), _top_attack(m), ""] for m in members]
    note = f"Write each round’s {rules.stutter.dice}. High acts first."
    gm.draw_turn_order(sheet, rules.stutter.name, note, columns, rows)


def _top_attack(member: gm.Member) -> Cell:
    known = [key for key in _ATTACKS if member.number(key).text]
    return member.number(max(known, key=member.value, default=""))


def _draw_march(sheet: Sheet, rules: StillpointRules, passed: int | None, box: Box) -> None:
    """From the party's present day on."""
    watches = rules.march.watches_per_day
    days_gone, today = divmod(passed or 0, watches)
    for day, row in enumerate(sheet.heading("Watches", box).rows(*[1] * _DAYS)):
        label, track = row.cut_left(44)
        sheet.pen.write("DAY" if passed is None else f"DAY {days_gone + day + 1}", LABEL, label)
        sheet.pen.rule(row.x, row.right, row.bottom, FAINT)
        for watch, step in enumerate(track.columns(*[1] * watches)):
            _draw_pip(sheet, step, is_filled=not day and watch < today)


def _draw_tempo(
    sheet: Sheet, rules: StillpointRules, party: StillpointParty | None, box: Box
) -> None:
    tempos, greed = sheet.heading("Tempo and greed", box).cut_top(46, gap=4)
    now = tempo_of(party, rules) if party else None
    shown = sorted(rules.tempos.values(), key=lambda tempo: tempo is not now)[:_TEMPOS_SHOWN]
    rows = tempos.rows(*[1] * max(2, -(-len(shown) // 2)))
    places = [cell for row in rows for cell in row.columns(1, 1, gap=4)]
    for tempo, place in zip((t for t in rules.tempos.values() if t in shown), places, strict=False):
        pip, name = place.cut_left(12, gap=4)
        _draw_pip(sheet, pip, is_filled=tempo is now)
        change = f" {signed(tempo.pluck_adjustment)}" * bool(tempo.pluck_adjustment)
        sheet.caption(attributed(tempo.name + change, tempo.source), name, ENTRY)
    label, track = greed.cut_left(44)
    sheet.pen.rule(greed.x, greed.right, greed.y, FAINT)
    sheet.caption("PLUCKS SO FAR", label, LABEL)
    plucks = party.plucks_this_scene if party else 0
    first = max(1, plucks - _PLUCKS + 2)
    for number, step in enumerate(track.columns(*[1] * _PLUCKS), first):
        under, pip = step.cut_bottom(13)
        _draw_pip(sheet, pip, is_filled=number <= plucks)
        sheet.pen.write(signed(number * rules.pluck.greed), CENTRED_LABEL, under)


def _draw_bank(sheet: Sheet, rules: StillpointRules, stars: int, box: Box) -> None:
    rows = sheet.heading(f"{rules.stars.name}{f': {stars}' * bool(stars)}", box).rows(1, 1, 1)
    places = [cell for row in rows for cell in row.columns(*[1] * _STARS_IN_A_ROW)]
    for index, place in enumerate(places):
        points = (polar(5 if tip % 2 else 11.5, tip * 36, place.centre) for tip in range(10))
        fill = art.BRASS if index < stars else WHITE
        sheet.pen.draw(path(points, closed=True), art.BRASS, 0.7, fill)


def _draw_pip(sheet: Sheet, box: Box, *, is_filled: bool) -> None:
    radius = min(5.5, box.width / 2 - 0.3)
    sheet.pen.stamp(sheet.look.pip, box.centre, radius)
    if is_filled:
        sheet.pen.stamp(sheet.look.tick, box.centre, radius)


def _check(table: OpenTable[MarchRow], words: Vocabulary) -> Paragraph:
    """Each row by what it brings, or else by its name."""
    told = []
    for row in table.in_order:
        brings = [so_many(row.foe, row.count or 1), row.scene, *effects_in_words(row, words)]
        result = ". ".join(filter(None, brings)) or row.name
        told.append(f"({span_of(row)})\N{NO-BREAK SPACE}{with_stop(result)}")
    return reminder(f"{table.name}, {table.dice}", " ".join(told), *table.in_order)


def _rolled(table: OpenTable[EffectRow], words: Vocabulary) -> Topic:
    return Topic(f"{table.name}, {table.dice}", _rolled_rows(table, words))


def _rolled_rows(table: OpenTable[EffectRow], words: Vocabulary) -> list[Paragraph]:
    return [
        reminder(f"{span_of(row)} {row.name}", described(row, words), row) for row in table.in_order
    ]
