"""What a file leaves out is not a change: it is filled in from a copy that has it."""

from typing import cast

from stillpoint_desktop.games.documents import Character, DocumentT
from stillpoint_desktop.games.play.bestiary import BestiaryEntry
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.library.exporting import with_foes_of, with_notes_of
from stillpoint_desktop.library.travel.merge import secret_fields


def completed(arriving: DocumentT, known: DocumentT) -> DocumentT:
    filled = arriving.but(rule_set=with_foes_of(known.rule_set, arriving.rule_set))
    if isinstance(arriving, Character):
        for name, flag in secret_fields(arriving).items():
            if getattr(arriving, flag):
                filled = filled.with_fields({each: getattr(known, each) for each in (name, flag)})
    if isinstance(filled, Party) and isinstance(known, Party):
        party: Party = filled
        if "notes" in arriving.withheld:
            party = with_notes_of(known, party)
        if "foes" in arriving.withheld:
            foes = [seat for seat in known.seats if seat.is_foe]
            party = party.but(seats=(*party.seats, *foes), encounter=known.encounter)
        if "scenes" in arriving.withheld:
            party = party.but(scenes=known.scenes, running_scene=known.running_scene)
        filled = cast("DocumentT", party)
    if isinstance(filled, BestiaryEntry) and isinstance(known, BestiaryEntry) and filled.withheld:
        filled = cast("DocumentT", filled.with_notes(known.stat_block.text))
    return filled.but(withheld=[each for each in arriving.withheld if each in known.withheld])
