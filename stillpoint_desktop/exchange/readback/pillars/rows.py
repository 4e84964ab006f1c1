"""What the rows of a Pillars sheet's tables mean to its character."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.model import new_id
from stillpoint_desktop.base.names import folded
from stillpoint_desktop.exchange.readback.differences import adjusted_to, rules_of
from stillpoint_desktop.exchange.readback.rows import Rows, WriteCell, Written, replaced
from stillpoint_desktop.exchange.readback.typed_text import count, names_in, pounds, whole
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
from stillpoint_desktop.games.pillars.gm import answer_question, put_question
from stillpoint_desktop.games.pillars.naming import named_in
from stillpoint_desktop.games.pillars.skills import (
    edit_skill,
    points_for,
    remove_skill,
    skill_named,
)
from stillpoint_desktop.games.pillars.spells import current_spell, new_spell, remove_spell

_Who = PillarsCharacter
_SPELL = re.compile(
    r"(?P<counter>counter to )?(?P<name>.+?)( ?\((?P<school>[^()]*)\))?", re.I | re.S
)
_ANSWER = re.compile(r"((?P<coin>\d[\d,.'’ +]*?)( coins?\b;?|$))?\s*(?P<words>.*)", re.I | re.S)
_REFUSED = "refused by "


def _rows(
    key: str,
    name: Callable[[Any], str],
    identity: Callable[[Any], object],
    new: Callable[[_Who, str], Any],
    columns: Mapping[str, WriteCell],
    **particular: Any,
) -> Rows:
    """A table whose records the character holds under the same key."""
    usual: dict[str, Any] = {
        "add": lambda c, record: c.with_fields({key: (*getattr(c, key), record)}),
        "remove": lambda c, index: c.with_fields({key: replaced(getattr(c, key), index)}),
    }
    return Rows(
        key=key,
        records=lambda c: getattr(c, key),
        name=lambda _, record: name(record),
        identity=identity,
        new=new,
        columns=columns,
        **(usual | particular),
    )


def _changed(key: str, character: _Who, index: int, **changes: object) -> _Who:
    records = getattr(character, key)
    return character.with_fields(
        {key: replaced(records, index, records[index].with_fields(changes))}
    )


def _plain(key: str, **readers: Callable[[str], object]) -> dict[str, WriteCell]:
    """Columns that each hold the record's field of the same name."""

    def write(field: str, character: _Who, index: int, written: Written) -> _Who:
        return _changed(key, character, index, **{field: readers[field](written.text)})

    return {field: partial(write, field) for field in readers}


def _add_skill(character: _Who, skill: Skill) -> _Who:
    if any(held.key == skill.key for held in character.skills):
        raise UserError("the skill is listed already")
    return character.but(skills=(*character.skills, skill))


def _rename_skill(character: _Who, index: int, written: Written) -> _Who:
    skill = skill_named(rules_of(character), written.text, character.skills[index].points)
    return edit_skill(character, character.skills[index].key, skill)


def _write_level(character: _Who, index: int, written: Written) -> _Who:
    """A new skill with no points written gets those that its level takes."""
    level = whole(written.text, least=0)
    if written.is_new and "points" not in written.row:
        return _changed("skills", character, index, points=points_for(rules_of(character), level))
    return adjusted_to(character, character.skills[index].key, level)


def _spell_called(character: _Who, title: str) -> Spell:
    """The rules' spell, from the school that is written or else from one of the character's."""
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


def _rename_spell(character: _Who, index: int, written: Written) -> _Who:
    old, new = character.spells[index], _spell_called(character, written.text)
    if not new.entry:
        new = new.with_edit("level", old.level).with_edit("must_hit", old.must_hit)
    spell = new.but(mastery=old.mastery).with_edit("cast_with", old.cast_with)
    return _replace_spell(character, index, spell)


def _write_spell_level(character: _Who, index: int, written: Written) -> _Who:
    spell, level = character.spells[index], whole(written.text, least=1)
    edited = current_spell(rules_of(character), spell).with_edit("level", level)
    return _replace_spell(character, index, edited)


def _replace_spell(character: _Who, index: int, spell: Spell) -> _Who:
    """An adjusted cost stays with its row."""
    old_key = character.spells[index].key
    moved = [a.but(key=spell.key) if a.key == old_key else a for a in character.adjustments]
    return character.but(spells=replaced(character.spells, index, spell), adjustments=tuple(moved))


def _write_spell_cost(character: _Who, index: int, written: Written) -> _Who:
    return adjusted_to(character, character.spells[index].key, whole(written.text, least=0))


def _write_events(character: _Who, index: int, written: Written) -> _Who:
    refused: list[str] = []
    gains: list[str] = []
    events = [event.strip() for event in written.text.split(";")]
    for event in events:
        if event.casefold().startswith(_REFUSED):
            refused += names_in(event[len(_REFUSED) :].replace(" and ", ","))
        elif folded(event) != "died":
            gains += names_in(event)
    survived = "died" not in map(folded, events)
    return _changed("career", character, index, refused_by=refused, gains=gains, survived=survived)


def _write_pay(character: _Who, index: int, written: Written) -> _Who:
    text = folded(written.text)
    pay = whole(text.removesuffix("gm").rstrip("+ "), empty=0)
    return _changed("career", character, index, pay=pay, gm_pays=text.endswith("gm"))


def _roll(text: str) -> int | None:
    return whole(text) if text else None


def _write_answer(character: _Who, index: int, written: Written) -> _Who:
    question = character.questions[index]
    if not written.text:
        reopened = question.but(is_answered=False, answer="", coin=0)
        return put_question(character, reopened).but(coin=character.coin - question.coin)
    if question.settles != "coin" and not question.coin:
        return answer_question(character, question.id, written.text)
    parts = _ANSWER.fullmatch(written.text)
    if not parts or not parts["coin"]:
        raise UserError("it does not start with an amount, such as “50 coin”")
    return answer_question(character, question.id, parts["words"], count(parts["coin"]))


TABLES = (
    _rows(
        "skills",
        lambda skill: skill.title,
        lambda skill: skill.key,
        lambda c, name: skill_named(rules_of(c), name),
        {"name": _rename_skill, **_plain("skills", points=count), "level": _write_level},
        add=_add_skill,
        remove=lambda c, index: remove_skill(c, c.skills[index].key),
    ),
    _rows(
        "spells",
        lambda spell: spell.title,
        lambda spell: spell.title,
        _spell_called,
        {
            "name": _rename_spell,
            "level": _write_spell_level,
            **_plain("spells", mastery=partial(whole, least=1, empty=1)),
        },
        derived={"cost": _write_spell_cost},
        remove=lambda c, index: remove_spell(c, c.spells[index].key),
    ),
    _rows(
        "gear",
        lambda item: item.name,
        lambda item: item.name,
        lambda _, name: Item.checked({"name": name}),
        {
            **_plain(
                "gear",
                name=str,
                quantity=partial(whole, least=0, empty=1),
                damage=str,
                least_str=count,
                stops=count,
                dex_penalty=lambda text: abs(whole(text, empty=0)),
                weight=pounds,
                notes=str,
            ),
            "equipped": lambda c, index, w: _changed("gear", c, index, equipped=w.is_ticked),
        },
    ),
    _rows(
        "career",
        lambda year: str(year.age),
        lambda year: year.age,
        lambda _, age: Year(age=count(age), track=NO_ENTRY),
        {
            **_plain("career", age=count, survival=_roll, target=_roll),
            "track": lambda c, index, w: _changed(
                "career", c, index, track=named_in(rules_of(c).tracks, w.text)
            ),
            "gains": _write_events,
            "pay": _write_pay,
        },
    ),
    _rows(
        "questions",
        lambda question: question.text,
        lambda question: question.id,
        lambda _, text: GmQuestion.checked({"id": new_id(), "text": text}),
        {**_plain("questions", text=str), "answer": _write_answer},
    ),
)
