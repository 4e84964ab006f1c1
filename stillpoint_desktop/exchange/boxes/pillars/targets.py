"""The targets on a Pillars sheet, added up. They follow from other boxes."""

from collections.abc import Callable
from typing import Any, cast

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.memory import remembered
from stillpoint_desktop.base.wording import capitalized, number, with_stop
from stillpoint_desktop.exchange.attribution import attributed
from stillpoint_desktop.exchange.boxes.content import OTHER_ATTACKS, Cell, Column, Content, total
from stillpoint_desktop.exchange.boxes.declaration import Boxes
from stillpoint_desktop.exchange.boxes.pillars.reminders import can_push
from stillpoint_desktop.exchange.boxes.rows import CellInput, RecordColumn
from stillpoint_desktop.exchange.boxes.typed_text import says_the_same
from stillpoint_desktop.games.pillars.character import Item, PillarsCharacter, Skill, Spell
from stillpoint_desktop.games.pillars.gear import has_shield
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.skills import usual_score
from stillpoint_desktop.games.pillars.spell_wording import (
    description_of,
    figures_of,
    increments_in_words,
    reach_in_words,
)
from stillpoint_desktop.games.pillars.spells import casting_score, current_spell, is_push
from stillpoint_desktop.games.pillars.standing import Standing
from stillpoint_desktop.games.pillars.weapons import Weapon
from stillpoint_desktop.games.registry import rules_of, values_of
from stillpoint_desktop.rules.explained import Values

_MOST_CHECKS = 2  # as figures; more are told with the rules in brief
_Show = Callable[[Content, Any], Cell | str]


def _work_out(sheet: Content, _values: Values) -> tuple[Standing, dict[str, Weapon]]:
    standing = Standing(_who(sheet), sheet.rules, with_wounds=not sheet.is_pencil)
    return standing, {weapon.id: weapon for weapon in standing.weapons()}


_worked_out = remembered(_work_out)


def _standing(sheet: Content) -> Standing:
    return _worked_out(sheet, sheet.values)[0]


def _weapons(sheet: Content) -> dict[str, Weapon]:
    return _worked_out(sheet, sheet.values)[1]


def _who(sheet: Content) -> PillarsCharacter:
    return cast("PillarsCharacter", sheet.character)


def put_figures(boxes: Boxes, character: PillarsCharacter, rules: PillarsRules) -> None:
    """Those that belong to no row: bare hands, the turn order, and checks unlike their score."""
    standing, items = _standing(boxes), {item.id for item in character.gear}
    boxes.figures["Turn order"] = total(standing.turn_count())
    checks = {key: standing.check(key) for key in rules.scores}
    unlike = {
        boxes.values[k].label: x for k, x in checks.items() if x.value != boxes.values[k].value
    }
    if len(unlike) > _MOST_CHECKS:
        boxes.hints["checks"] = ", ".join(f"{name} {each.text}" for name, each in unlike.items())
    else:
        boxes.figures |= {f"{name} check": total(each) for name, each in unlike.items()}
    saves = {key: standing.save(key) for key in rules.scores}
    boxes.hints["saves"] = ", ".join(
        f"{boxes.values[k].label} {x.text}" for k, x in saves.items() if x.value != checks[k].value
    )
    boxes.figures["Death save"] = total(standing.death_save())
    columns = [Column(key, key) for key in ("name", "attack", "parry", "damage", "deals")]
    rows = (
        (each.name, total(each.target), total(each.parry), _damage(each), _damage(each))
        for each in _weapons(boxes).values()
        if each.id not in items
    )
    boxes.put_table(OTHER_ATTACKS, "Attacks", columns, rows)


def _follows(key: str, title: str, show: _Show) -> RecordColumn:
    """A figure that cannot be set. Typing what it has become is no fault."""

    def read(character: PillarsCharacter, record: Any, cell: CellInput) -> PillarsCharacter:
        shown = show(Content(character, values_of(character), rules_of(character)), record)
        text = shown.text if isinstance(shown, Cell) else shown
        if cell.text and not says_the_same(text, cell.text):
            raise UserError(f"it follows from other boxes, which make it {text or 'empty'}")
        return character

    return RecordColumn(key, title, "derived", stands_out=True, show=show, read=read)


def _printed(key: str, title: str, show: _Show) -> RecordColumn:
    return RecordColumn(key, title, "description", is_printed=True, show=show, read=lambda c, *_: c)


def _of_weapon(show: Callable[[Weapon], Cell | str]) -> _Show:
    def of_item(sheet: Content, item: Item) -> Cell | str:
        return show(weapon) if (weapon := _weapons(sheet).get(item.id)) else ""

    return of_item


def _damage(weapon: Weapon) -> str:
    return weapon.damage or (number(0) if weapon.is_harmless else "GM")


def _grip(sheet: Content, item: Item) -> str:
    """What else decides whether, and how, it can be used."""
    gear, strength = item.resolve(sheet.rules.gear), sheet.values[sheet.rules.attacks.weapon_score]
    words = (
        "too heavy to use" * (strength.value < gear.least_str),
        "both hands" * gear.two_handed,
        "no shield" * (gear.two_handed and has_shield(_who(sheet), sheet.rules)),
        f"{gear.two_handed_damage} with no shield" * bool(gear.two_handed_damage),
    )
    return capitalized(", ".join(filter(None, words)))


def _skill_score(sheet: Content, skill: Skill) -> str:
    return usual_score(_who(sheet), sheet.rules, skill.key)


def _skill_target(sheet: Content, skill: Skill) -> Cell:
    return total(_standing(sheet).check(_skill_score(sheet, skill), skill.key))


def _spell_target(sheet: Content, spell: Spell) -> Cell:
    return Cell() if is_push(sheet.rules, spell) else total(_standing(sheet).casting(spell))


def _spell_score(sheet: Content, spell: Spell) -> str:
    rules: PillarsRules = sheet.rules
    return "" if is_push(rules, spell) else rules.scores[casting_score(rules, spell)].name


def _spell_attack(sheet: Content, spell: Spell) -> Cell:
    must_hit = current_spell(sheet.rules, spell).must_hit
    return total(_standing(sheet).spell_attack()) if must_hit else Cell()


def _spell_effect(sheet: Content, spell: Spell) -> str:
    """What a Push buys is told only to someone who can push."""
    rules: PillarsRules = sheet.rules
    if is_push(rules, spell):
        return ""  # it has a panel of its own
    if spell.is_counter:
        return "Stops that spell as it is cast."
    rule = rule_of(rules, spell)
    reach = ", ".join(reach_in_words(rule))
    parts = (
        reach and with_stop(capitalized(reach)),
        description_of(rules, spell),
        figures_of(rules, spell),
        increments_in_words(rule) * can_push(_who(sheet), rules),
    )
    text = " ".join(filter(None, parts))
    sources = {rule.source_of("text"), *(each.source for each in rule.effects.values())}
    return text and attributed(text, *sources - {"stand-in"})  # those are marked one by one


ATTACK = _follows("attack", "Attack", _of_weapon(lambda weapon: total(weapon.target)))
PARRY = _follows("parry", "Parry", _of_weapon(lambda weapon: total(weapon.parry)))
DEALS = _follows("deals", "Deals", _of_weapon(_damage))
GRIP = _printed("grip", "In hand", _grip)
OF_A_SKILL = (
    _printed("score", "With", lambda sheet, s: sheet.rules.scores[_skill_score(sheet, s)].name),
    _follows("target", "Target", _skill_target),
)
OF_A_SPELL = (
    _printed("score", "With", _spell_score),
    _follows("target", "Target", _spell_target),
    _follows("hit", "To hit", _spell_attack),
    _printed("effect", "Effect", _spell_effect),
)
