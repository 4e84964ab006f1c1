"""Everything that can go on paper, asked for in one way by the window and the command line."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.exchange.pdf import export as sheets
from stillpoint_desktop.exchange.pdf.export import Export, PdfOptions
from stillpoint_desktop.exchange.pdf.paper import Paper
from stillpoint_desktop.exchange.pdf.progress import Progress, unwatched
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.table.sitting import AnySitting
from stillpoint_desktop.rules.layers import RuleSet

Product = Literal["sheets", "cards", "gm", "reference", "blank", "pack"]

USUAL_PACK = 6


@dataclass(frozen=True)
class Subject:
    """Whom and which rules it is all about. `name` is theirs, for titles and files."""

    game_id: str
    rule_set: RuleSet = field(default_factory=RuleSet)
    name: str = ""
    characters: Sequence[Character] = ()
    sitting: AnySitting | None = None

    @classmethod
    def of_character(cls, character: Character) -> "Subject":
        return cls(character.game, character.rule_set, character.title, [character])

    @classmethod
    def of_party(cls, sitting: AnySitting) -> "Subject":
        """Paper players have their own sheets."""
        party = sitting.party
        members = [actor.character for actor in sitting.members if actor.seat.sheet is None]
        return cls(party.game, party.rule_set, party.title, members, sitting)


@dataclass(frozen=True)
class Order:
    """`count` and `seed` are a pack's: the same ones give the same characters."""

    product: Product
    subject: Subject
    options: PdfOptions
    count: int = USUAL_PACK
    seed: int | None = None


def fulfil(order: Order, progress: Progress = unwatched) -> Export:
    subject, options = order.subject, order.options
    game_id, rule_set = subject.game_id, subject.rule_set
    match order.product:
        case "sheets":
            return _sheets(subject, options, progress)
        case "blank":
            return sheets.export_blank(game_id, options, rule_set)
        case "pack":
            rng = Random(order.seed)
            return sheets.export_pack(game_id, rule_set, order.count, rng, options, progress)
        case _:
            return _handout(order.product, subject, options.paper)


def _handout(
    product: Literal["cards", "gm", "reference"], subject: Subject, paper: Paper
) -> Export:
    # Imported here, so that a sheet does not wait for it.
    from stillpoint_desktop.exchange.pdf.handouts import export as handouts

    game_id, rule_set = subject.game_id, subject.rule_set
    match product:
        case "cards":
            return handouts.export_cards(game_id, rule_set, paper, subject.characters)
        case "gm":
            return handouts.export_gm_page(game_id, rule_set, paper, subject.sitting)
        case "reference":
            return handouts.export_reference(game_id, rule_set, paper)


def _sheets(subject: Subject, options: PdfOptions, progress: Progress) -> Export:
    sitting = subject.sitting
    if sitting and not subject.characters:
        raise UserError(f"{subject.name} has nobody from the library, so there are no sheets.")
    export = sheets.export_characters(subject.characters, options, progress)
    missing = [s.title for s in sitting.party.seats if not sitting.seated(s)] if sitting else []
    if not missing:
        return export
    warning = f"{listed(missing)} could not be opened from the library, and got no sheet."
    return replace(export, warnings=(*export.warnings, warning))
