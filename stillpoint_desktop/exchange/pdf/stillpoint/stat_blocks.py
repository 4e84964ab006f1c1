"""What a STILLPOINT foe's printed stat block says."""

from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.exchange.pdf.handouts.stat_blocks import PrintedBlock, Track
from stillpoint_desktop.games.stillpoint.attacks import StillpointAttack
from stillpoint_desktop.games.stillpoint.combatant import StillpointCombatant
from stillpoint_desktop.games.stillpoint.schema.fields import ATTRIBUTES
from stillpoint_desktop.games.stillpoint.schema.magic import Working
from stillpoint_desktop.rules.effect_wording import described


def stat_block(who: StillpointCombatant) -> PrintedBlock:
    values, block = who.values, who.stat_block
    assert block
    figures = [(who.label_of(key), values[f"{key}_max"].text) for key in ("grit", "quick")]
    figures.append((who.label_of("guard"), values["guard"].text))
    for key in ATTRIBUTES:
        score, save = values[key], values[f"{key}_save"]
        is_plain = save.value == score.value
        figures.append((score.label, score.text + f" · save {save.text}" * (not is_plain)))
    lines = [(attack.name, _attack(attack)) for attack in who.attacks()]
    traits = [
        str(type(block).model_fields[key].title)
        for key in ("is_quick", "is_slowed")
        if getattr(block, key)
    ]
    lines += [("Traits", f"{listed(traits)}.")] * bool(traits)
    if block.is_regulator:
        stutter = who.rules.stutter
        lines.append((stutter.name, f"It never rolls, and counts {stutter.regulator_count}."))
    for magic in who.magic().values():
        kind, cost = (
            ("Working", magic.tier) if isinstance(magic, Working) else ("Tending", magic.cost)
        )
        lines.append((magic.name, f"{kind}, {cost} Quick. {described(magic, who.vocabulary)}"))
    return PrintedBlock(figures, lines, _tracks(who))


def _attack(attack: StillpointAttack) -> str:
    harm = attack.damage_kind.capitalize()
    return f"Attack Value {attack.target.text}, {attack.kind}: {attack.damage} {harm}."


def _tracks(who: StillpointCombatant) -> list[Track]:
    tracks = []
    for key, tracker in who.trackers().items():
        if most := who.values.get(f"{key}_max"):
            now = who.amount_of(key)
            if tracker.stores_loss:
                tracks.append(Track(tracker.label, most.value, most.value - now))
            else:
                stages = [stage.hush for stage in who.rules.hush_stages.values()]
                tracks.append(Track(tracker.label, most.value, now, stages, rises=True))
    return tracks
