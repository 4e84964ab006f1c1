"""The GM's page: the party, the order of turns, open questions, and wounds."""

from collections.abc import Iterable

from stillpoint_desktop.exchange.boxes.content import Row
from stillpoint_desktop.exchange.boxes.pillars.reminders import fighting_in_brief
from stillpoint_desktop.exchange.boxes.topics import Paragraph
from stillpoint_desktop.exchange.pdf.handouts import gm
from stillpoint_desktop.exchange.pdf.handouts.columns import set_topics
from stillpoint_desktop.exchange.pdf.pillars.topics import fighting, wounding
from stillpoint_desktop.exchange.pdf.sheet import Sheet
from stillpoint_desktop.games.pillars.combatant import PillarsCombatant, State
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.standing import Standing
from stillpoint_desktop.games.play.scenes import Scene
from stillpoint_desktop.rules.explained import Explained

_FEWEST_QUESTIONS = 3


def draw_gm_page(sheet: Sheet, rules: PillarsRules, state: State | None) -> None:
    members = gm.members_of(state, lambda who: {gm.ORDER: turn_count(who)})
    _draw_party(sheet, rules, members)
    _draw_order(sheet, rules, members)
    _draw_questions(sheet, state)
    set_topics(sheet, [fighting(rules), wounding(rules)], largest=8.5)


def turn_count(who: PillarsCombatant) -> Explained:
    return Standing(who.sheet, who.rules, with_wounds=True).turn_count()


def scene_rules(rules: PillarsRules, scene: Scene) -> Iterable[Paragraph]:
    return fighting_in_brief(rules) if scene.foes else ()


def _draw_party(sheet: Sheet, rules: PillarsRules, members: list[gm.Member]) -> None:
    columns = [
        (gm.words("Name"), 96),
        (gm.words("Who"), 84),
        *((gm.figures(pool.name), 46) for pool in (rules.fatigue, rules.body)),
        *((gm.figures(score.name), 27) for score in rules.scores.values()),
        (gm.words("State"), 96),
    ]
    rows: list[Row] = [
        [
            member.name,
            member.summary,
            member.pool("fatigue"),
            member.pool("body"),
            *map(member.number, rules.scores),
            member.states,
        ]
        for member in members
    ]
    gm.draw_party(sheet, columns, rows)


def _draw_order(sheet: Sheet, rules: PillarsRules, members: list[gm.Member]) -> None:
    columns = [
        (gm.words("Who"), 110),
        (gm.figures("Order"), 36),
        (gm.figures("Armour"), 44),
        (gm.words(f"{rules.fatigue.name} and {rules.body.name}"), 96),
    ]
    in_order = sorted(members, key=lambda m: -m.value(gm.ORDER))
    rows: list[Row] = [[m.name, m.number(gm.ORDER), m.number("armour"), ""] for m in in_order]
    note = "Highest first. Gear and present wounds are counted. Tick off each turn."
    gm.draw_turn_order(sheet, rules.turn_order.name, note, columns, rows)


def _draw_questions(sheet: Sheet, state: State | None) -> None:
    rows: list[Row] = [
        [each.name, question.text, ""]
        for each in (state.members if state else ())
        for question in each.sheet.questions
        if not question.is_answered
    ]
    columns = [(gm.words("Who"), 96), (gm.words("Question"), 290), (gm.words("Answer"), 150)]
    gm.draw_table(sheet, "Open questions", columns, rows, _FEWEST_QUESTIONS)
