"""The tables of a Pillars sheet: what each column says, and what an edit to it means."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast, get_args

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import Frozen, new_id
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.base.wording import listed, number
from stillpoint_desktop.exchange.boxes.content import Cell, Content, Holds
from stillpoint_desktop.exchange.boxes.declaration import Boxes
from stillpoint_desktop.exchange.boxes.left_behind import put_left_behind
from stillpoint_desktop.exchange.boxes.numbers import adjusted_to
from stillpoint_desktop.exchange.boxes.pillars import targets
from stillpoint_desktop.exchange.boxes.rows import (
    EQUIPPED,
    CellInput,
    RecordColumn,
    Rows,
    plain,
    swapped,
)
from stillpoint_desktop.exchange.boxes.typed_text import count, names_in, pounds, whole
from stillpoint_desktop.exchange.boxes.uses import ITEM_USES
from stillpoint_desktop.games.pillars.character import (
    NO_ENTRY,
    GmQuestion,
    Item,
    PillarsCharacter,
    Skill,
    Spell,
    Year,
    named,
)
from stillpoint_desktop.games.pillars.details import answer_text, gains_text
from stillpoint_desktop.games.pillars.gear import edited, item_named, listed_twin
from stillpoint_desktop.games.pillars.gm import answer_question, put_question
from stillpoint_desktop.games.pillars.naming import named_in
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.gear import Mishap
from stillpoint_desktop.games.pillars.scores import AGING_AT, aging_in
from stillpoint_desktop.games.pillars.skills import (
    current_skill,
    edit_skill,
    points_for,
    remove_skill,
    skill_named,
)
from stillpoint_desktop.games.pillars.spells import current_spell, is_push, new_spell, remove_spell
from stillpoint_desktop.games.registry import rules_of
from stillpoint_desktop.rules.entries import find_named

PUSH_COST = Cell("Varies")

_Who = PillarsCharacter
_SEVERAL = re.compile(r"(.+?) ?× ?([1-9])")
_SPELL = re.compile(
    r"(?P<counter>counter to )?(?P<name>.+?)( ?\((?P<school>[^()]*)\))?", re.I | re.S
)
_ANSWER = re.compile(r"((?P<coin>\d[\d,.'’ +]*?)( coins?\b;?|$))?\s*(?P<words>.*)", re.I | re.S)
_REFUSED = "Refused by "


def put_tables(boxes: Boxes, character: _Who, rules: PillarsRules, *, casts: bool) -> None:
    boxes.table(_SKILLS, "Skills", (current_skill(rules, each) for each in character.skills))
    if casts:
        boxes.table(_SPELLS, "Spells", (current_spell(rules, each) for each in character.spells))
    boxes.table(_GEAR, "Gear")
    put_left_behind(boxes, _GEAR, "gear")
    boxes.table(_CAREER, "Career")
    boxes.table(_QUESTIONS, "Questions for the GM")
    if character.step_backs:
        deaths = listed(f"year {step.year} ({step.track})" for step in character.step_backs)
        boxes.hints["career"] = f"From a death in {deaths}."


def unless_zero(amount: int) -> str:
    return number(amount) if amount else ""


def _rows(key: str, name: str, *columns: RecordColumn, **particular: Any) -> Rows:
    """The character holds the records under the same key, and each has its name in `name`."""
    usual: dict[str, Any] = {
        "records": lambda c: getattr(c, key),
        "name": lambda _, record: str(getattr(record, name)),
        "add": lambda c, record: c.with_fields({key: (*getattr(c, key), record)}),
    }
    return Rows(key=key, columns=columns, **(usual | particular))


def _add_skill(character: _Who, skill: Skill) -> _Who:
    if any(held.key == skill.key for held in character.skills):
        raise UserError("the skill is listed already")
    return character.but(skills=(*character.skills, skill))


def _read_skill(character: _Who, skill: Skill, cell: CellInput) -> _Who:
    renamed = skill_named(rules_of(character), cell.text, skill.points)
    return edit_skill(character, skill.key, renamed)


def _level(sheet: Content, skill: Skill) -> Cell:
    return sheet.number(skill.key)


def _read_level(character: _Who, skill: Skill, cell: CellInput) -> Frozen:
    """A new skill with no points typed gets those that its level takes."""
    level = whole(cell.text, least=0)
    if cell.is_new and "points" not in cell.row:
        return skill.but(points=points_for(rules_of(character), level))
    return adjusted_to(character, skill.key, level)


_SKILLS = _rows(
    "skills",
    "title",
    RecordColumn("name", "Skill", show=lambda _, skill: skill.title, read=_read_skill),
    RecordColumn("level", "Level", "derived", show=_level, read=_read_level),
    plain("points", "Points", "figure", count),
    *targets.OF_A_SKILL,
    new=lambda c, name: skill_named(rules_of(c), name),
    add=_add_skill,
    remove=lambda c, skill: remove_skill(c, skill.key),
)


def _spell_called(character: _Who, title: str) -> Spell:
    """The rules' spell, from the school that is named or else from one of the character's."""
    rules, parts = rules_of(character), _SPELL.fullmatch(title)
    assert parts
    school = named_in(rules.schools, parts["school"] or "")
    schools = [school] if school.name else [*character.schools, *map(named, rules.schools.values())]
    found = (
        new_spell(rule, each)
        for each in schools
        if each.entry in rules.schools
        for rule in rules.spells_of(each.entry)
        if folded(rule.name) == folded(parts["name"])
    )
    spell = next(found, None) or Spell.called(parts["name"]).but(school=school)
    return current_spell(rules, spell.but(is_counter=bool(parts["counter"])))


def _read_spell(character: _Who, old: Spell, cell: CellInput) -> _Who:
    """An adjusted cost stays with its row."""
    new = _spell_called(character, cell.text)
    if not new.entry:
        new = new.with_edit("level", old.level).with_edit("must_hit", old.must_hit)
    new = new.but(mastery=old.mastery).with_edit("cast_with", old.cast_with)
    moved = tuple(a.but(key=new.key) if a.key == old.key else a for a in character.adjustments)
    return swapped(character, old, new).but(adjustments=moved)


def _read_spell_level(character: _Who, spell: Spell, cell: CellInput) -> Spell:
    return current_spell(rules_of(character), spell).with_edit("level", whole(cell.text, least=1))


def _cost(sheet: Content, spell: Spell) -> Cell:
    return PUSH_COST if is_push(sheet.rules, spell) else sheet.number(spell.key)


def _read_cost(character: _Who, spell: Spell, cell: CellInput) -> _Who:
    return adjusted_to(character, spell.key, whole(cell.text, least=0))


_SPELLS = _rows(
    "spells",
    "title",
    RecordColumn("name", "Spell", show=lambda _, spell: spell.title, read=_read_spell),
    replace(plain("level", "Level", "figure"), read=_read_spell_level),
    plain("mastery", "Mastery", "figure", partial(whole, least=1, empty=1)),
    RecordColumn("cost", "Fatigue", "derived", show=_cost, read=_read_cost),
    *targets.OF_A_SPELL,
    new=_spell_called,
    remove=lambda c, spell: remove_spell(c, spell.key),
)


def _of_gear(
    key: str,
    title: str,
    holds: Holds = "figure",
    read: Callable[[str], object] = str,
    show: Callable[[Any], str] = str,
) -> RecordColumn:
    """A column for a field of an item's rule."""
    return RecordColumn(
        key,
        title,
        holds,
        show=lambda sheet, item: show(getattr(item.resolve(sheet.rules.gear), key)),
        read=lambda c, item, cell: edited(item, rules_of(c), {key: read(cell.text)}),
    )


def _read_item_name(character: _Who, item: Item, cell: CellInput) -> Item:
    """One listed name in place of another is that other thing. Any else is only a new name."""
    rules = rules_of(character)
    listed = find_named(rules.gear, cell.text) if item.entry else None
    item = edited(item, rules, {"name": listed.name if listed else cell.text})
    if item.entry and (other := listed_twin(rules, item)):
        return Item.of(other).but(
            quantity=item.quantity, equipped=item.equipped, notes=item.notes, left_at=item.left_at
        )
    return item


def _mishap(sheet: Content, item: Item) -> str:
    """A dropped weapon is picked up again within the evening."""
    return "" if sheet.is_pencil and item.mishap == "dropped" else item.mishap


def _read_mishap(_character: _Who, item: Item, cell: CellInput) -> Item:
    if folded(cell.text) not in get_args(Mishap):
        raise UserError("it can only be dropped, broken or empty")
    return item.with_fields({"mishap": folded(cell.text)})


_GEAR = _rows(
    "gear",
    "name",
    EQUIPPED,
    replace(_of_gear("name", "Item", "words"), read=_read_item_name),
    targets.ATTACK,
    targets.PARRY,
    replace(_of_gear("damage", "Damage", "figure"), stands_out=True),
    targets.DEALS,
    _of_gear("least_str", "Min STR", "figure", count, unless_zero),
    _of_gear("stops", "Stops", "figure", count, unless_zero),
    _of_gear(
        "dex_penalty", "DEX", "figure", lambda t: abs(whole(t, empty=0)), lambda n: unless_zero(-n)
    ),
    targets.GRIP,
    RecordColumn("mishap", "State", show=_mishap, read=_read_mishap),
    ITEM_USES,
    plain("quantity", "Qty", "figure", partial(whole, least=0, empty=1)),
    _of_gear("weight", "lb", "figure", pounds, lambda weight: f"{weight:.15g}" if weight else ""),
    plain("notes", "Notes", "description"),
    records=lambda c: [item for item in c.gear if not item.left_at],
    new=lambda c, name: item_named(rules_of(c), name),
)


def _read_track(character: _Who, year: Year, cell: CellInput) -> Year:
    return year.but(track=named_in(rules_of(character).tracks, cell.text))


def _roll_column(key: str, title: str) -> RecordColumn:
    return plain(
        key,
        title,
        "figure",
        lambda text: whole(text) if text else None,
        lambda roll: "" if roll is None else number(roll),
    )


def _events(sheet: Content, year: Year) -> str:
    character = cast("_Who", sheet.character)
    aging = aging_in(character, rules_of(character), year)
    refused = _REFUSED + listed(year.refused_by) if year.refused_by else ""
    return "; ".join(
        filter(None, (refused, gains_text(year), "" if year.survived else "Died", aging))
    )


def _read_events(_character: _Who, year: Year, cell: CellInput) -> Year:
    refused: list[str] = []
    gains: list[str] = []
    events = [event.strip() for event in cell.text.split(";")]
    for event in events:
        if event.casefold().startswith(_REFUSED.casefold()):
            refused += names_in(event[len(_REFUSED) :].replace(" and ", ","))
        elif folded(event) != "died" and not folded(event).startswith(folded(AGING_AT)):
            for name in names_in(event):
                several = _SEVERAL.fullmatch(name)
                gains += [several[1]] * int(several[2]) if several else [name]
    survived = "died" not in map(folded, events)
    return year.but(refused_by=tuple(refused), gains=tuple(gains), survived=survived)


def _pay(_sheet: Content, year: Year) -> str:
    return " + ".join(filter(None, (unless_zero(year.pay), "GM" * year.gm_pays)))


def _read_pay(_character: _Who, year: Year, cell: CellInput) -> Year:
    text = folded(cell.text)
    pay = whole(text.removesuffix("gm").rstrip("+ "), empty=0)
    return year.but(pay=pay, gm_pays=text.endswith("gm"))


_CAREER = _rows(
    "career",
    "age",
    plain("age", "Age", "figure", count),
    RecordColumn("track", "Track", show=lambda _, year: year.track.name, read=_read_track),
    _roll_column("survival", "Roll"),
    _roll_column("target", "To beat"),
    RecordColumn("gains", "What the year brought", show=_events, read=_read_events),
    RecordColumn("pay", "Pay", "figure", show=_pay, read=_read_pay),
    new=lambda _, age: Year(age=count(age), track=NO_ENTRY),
)


def _answer(_sheet: Content, question: GmQuestion) -> str:
    return answer_text(question) if question.is_answered else ""


def _read_answer(character: _Who, question: GmQuestion, cell: CellInput) -> _Who:
    if not cell.text:
        reopened = question.but(is_answered=False, answer="", coin=0)
        return put_question(character, reopened).but(coin=character.coin - question.coin)
    if question.settles != "coin" and not question.coin:
        return answer_question(character, question.id, cell.text)
    parts = _ANSWER.fullmatch(cell.text)
    if not parts or not parts["coin"]:
        raise UserError("it does not start with an amount, such as “50 coin”")
    return answer_question(character, question.id, parts["words"], count(parts["coin"]))


_QUESTIONS = _rows(
    "questions",
    "text",
    plain("text", "Question"),
    RecordColumn("answer", "Answer", show=_answer, read=_read_answer),
    new=lambda _, text: GmQuestion.checked({"id": new_id(), "text": text}),
)
