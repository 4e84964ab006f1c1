"""Which of a STILLPOINT character's values goes in which field."""

from stillpoint_desktop.exchange.pdf.content import Cell, Column, Content, Pips, Row, sourced
from stillpoint_desktop.exchange.pdf.stillpoint.reminders import hush_hints, reminders
from stillpoint_desktop.games.stillpoint.attacks import weapon_attacks
from stillpoint_desktop.games.stillpoint.callings import calling_of
from stillpoint_desktop.games.stillpoint.character import StillpointCharacter
from stillpoint_desktop.games.stillpoint.details import condition_facts
from stillpoint_desktop.games.stillpoint.gear import carried
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.schema.magic import Tending, Working
from stillpoint_desktop.games.stillpoint.values import derive_values
from stillpoint_desktop.rules.effects import Effect, HasEffects
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.sources import STAND_IN_MARK

OUT_OF_TICK = "Can be cast Out of Tick."
# The effects that a sheet gives as a figure, and that can be typed there: by id, with their label.
AMOUNTS = {
    "damage": ("Hurt", Effect(when="used", to="foe", does="damage", on="hurt")),
    "heals": ("Heals", Effect(when="used", to="ally", does="gain", on="grit")),
    "sheds_hush": ("Sheds Hush", Effect(when="used", to="ally", does="lose", on="hush")),
}

_BLANK_QUICK_PIPS, _MOST_QUICK_PIPS = 12, 16
_MOST_HUSH_PIPS = 30
_EFFECT = Column("text", "Effect", "description")


def fields_of(character: StillpointCharacter, rules: StillpointRules) -> Content:
    content = Content.of(character, derive_values(character, rules), ATTRIBUTES)
    content.reminders = reminders(rules)
    _put_identity(content, character, rules)
    _put_trackers(content, character, rules)
    _put_gear(content, character, rules)
    _put_features(content, character, rules)
    _put_magic(content, character, rules)
    return content


def _put_identity(content: Content, character: StillpointCharacter, rules: StillpointRules) -> None:
    calling = calling_of(character, rules)
    content.put("calling", "Calling", calling.name if character.calling else "")
    content.put("level", "Level", str(character.level))
    hit_die = sourced(calling.hit_die, calling.source_of("hit_die"))
    content.put("hit_die", "Hit die", hit_die if character.calling else "")
    secret = character.quickening
    content.put("quickening", "Quickening", sourced(secret.name, secret.source) if secret else "")
    content.put("quickening_text", "What it gives", secret.text if secret else "")
    if character.quickening_withheld:
        content.hints["quickening"] = "Kept secret: it is nowhere in this file."


def _put_trackers(content: Content, character: StillpointCharacter, rules: StillpointRules) -> None:
    values = content.values
    most = values["quick_max"].value if character.calling else _BLANK_QUICK_PIPS
    # A pool too large for its pips is kept in figures alone.
    content.pips["quick"] = Pips(most if 0 < most <= _MOST_QUICK_PIPS else 0, values["quick"].value)
    limit = values["hush_max"].value
    content.pips["hush"] = Pips(max(1, min(limit, _MOST_HUSH_PIPS)), values["hush"].value)
    content.hints |= hush_hints(rules, limit)
    states = condition_facts(character, rules, values)
    marks = STAND_IN_MARK * any(state.source == "stand-in" for state in states)
    content.put("conditions", "Conditions", Cell(", ".join(s.label for s in states), marks))
    if not character.calling:
        content.put("tier_max", "Highest Tier", content.cells.get("tier_max", ""))
        content.put("tendings", "Tendings left", content.cells.get("tendings", ""))


def _put_gear(content: Content, character: StillpointCharacter, rules: StillpointRules) -> None:
    weapons = []
    for attack in weapon_attacks(character, rules, content.values):
        value = Cell(attack.target.text, content.number(f"attack_{attack.kind}").marks)
        source = attack.damage_bonus.as_term(source=attack.source).source
        weapons.append((attack.name, attack.kind, value, sourced(attack.damage, source)))
    columns = (
        Column("name", "Weapon"),
        Column("kind", "Kind"),
        Column("attack", "Attack Value", "figure"),
        Column("damage", "Damage", "figure"),
    )
    content.put_table("weapons", "Weapons", columns, weapons)
    columns = (
        Column("equipped", "Use", "tick"),
        Column("name", "Item"),
        Column("quantity", "Qty", "figure"),
        Column("slots", "Slots", "figure"),
    )
    items = (
        (
            item.equipped,
            gear.name,
            str(item.quantity),
            sourced(str(gear.slots * item.quantity), gear.source_of("slots")),
        )
        for item, gear in carried(character, rules)
    )
    content.put_table("gear", "Gear", columns, items)


def _put_features(content: Content, character: StillpointCharacter, rules: StillpointRules) -> None:
    features = (held.resolve(rules.features) for held in character.features)
    rows = ((_named(feature), feature.text) for feature in features)
    content.put_table("features", "Features", (Column("name", "Feature"), _EFFECT), rows)


def _put_magic(content: Content, character: StillpointCharacter, rules: StillpointRules) -> None:
    kinds = {"Workings": "tier_max", "Tendings": "tendings"}
    title = " and ".join(kind for kind, key in kinds.items() if key in content.cells)
    if not title:
        return
    rows: list[Row] = []
    for working in (held.resolve(rules.workings) for held in character.workings):
        rows.append((_named(working), str(working.tier), _effect(working)))
    for tending in (held.resolve(rules.tendings) for held in character.tendings):
        rows.append((_named(tending), str(tending.cost), _effect(tending)))
    columns = (Column("name", "Name"), Column("cost", "Quick", "figure"), _EFFECT)
    content.put_table("magic", title, columns, rows)


def amounts_of(magic: HasEffects) -> dict[str, str]:
    """By label."""
    found = ((label, magic.effects.get(key)) for key, (label, _) in AMOUNTS.items())
    return {label: each.dice or str(each.amount) for label, each in found if each}


def _effect(magic: Working | Tending) -> str:
    amounts = (f"{label}: {amount}." for label, amount in amounts_of(magic).items())
    timing = OUT_OF_TICK * (isinstance(magic, Working) and magic.out_of_tick)
    return " ".join(filter(None, (magic.text, *amounts, timing)))


def _named(entry: Entry) -> Cell:
    return sourced(entry.name, entry.source)
