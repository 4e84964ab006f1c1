"""Giving a character one of everything that a player can write, all with the same text."""

from stillpoint_desktop.games.documents import Condition
from stillpoint_desktop.games.pillars import character as pillars
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.stillpoint import character as stillpoint
from stillpoint_desktop.games.stillpoint.schema.callings import Feature
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.rules.effects import ConditionRule
from stillpoint_desktop.rules.rule_refs import EntryRef


def _stillpoint(character, text):
    words = {"name": text, "text": text}
    return character.but(
        items=tuple(item.edited({}, words) for item in character.items),
        features=(stillpoint.HeldFeature.of(Feature(**words)),),
        workings=(*character.workings, stillpoint.HeldWorking.of(Working(**words))),
        tendings=(*character.tendings, stillpoint.HeldTending.of(Tending(**words))),
        conditions=(Condition.of(ConditionRule(**words)),),
        quickening=stillpoint.Quickening(**words),
    )


def _pillars(character, text):
    fire = EntryRef.called("Fire", "fire")
    return character.but(
        gear=(own_item(name=text, damage="2d6", stops=1, equipped=True, notes=text),),
        skills=(*character.skills, pillars.Skill.called(text)),
        schools=(fire,),
        spells=(pillars.Spell.called(text).but(school=fire), pillars.Spell.called("Push", "push")),
        questions=(pillars.GmQuestion(id="own", text=text),),
        conditions=(Condition.of(ConditionRule(name=text, text=text)).but(rounds=3),),
        backstory=text,
    )


FURNISH = {"stillpoint": _stillpoint, "pillars": _pillars}
