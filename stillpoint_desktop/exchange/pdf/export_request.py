"""Everything that can be printed, asked for in one way by the window and the command line."""

from collections.abc import Sequence
from dataclasses import field, replace
from random import Random
from typing import TYPE_CHECKING, Literal

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.progress import Progress, unwatched
from stillpoint_desktop.base.wording import listed
from stillpoint_desktop.exchange.pdf import export as sheets
from stillpoint_desktop.exchange.pdf.export import Export, PdfOptions
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.play.state import AnyState
from stillpoint_desktop.rules.layers import RuleSet

if TYPE_CHECKING:
    from stillpoint_desktop.games.play.staging import StagedScene

Product = Literal[
    "sheets",
    "cards",
    "features",
    "conditions",
    "gm",
    "scenes",
    "prices",
    "reference",
    "blank",
    "pack",
]

USUAL_PACK = 6


@frozen
class Subject:
    """Whom and which rules it is all about. `name` is theirs, for titles and files.

    `scenes` are secret, so it has only those that the GM asked for.
    """

    game_id: str
    rule_set: RuleSet = field(default_factory=RuleSet)
    name: str = ""
    characters: Sequence[Character] = ()
    state: AnyState | None = None
    scenes: Sequence["StagedScene"] = ()

    @classmethod
    def of_character(cls, character: Character) -> "Subject":
        return cls(character.game, character.rule_set, character.title, [character])

    @classmethod
    def of_party(cls, state: AnyState) -> "Subject":
        """Paper players have their own sheets, and foes are the GM's secret."""
        party = state.party
        members = [each.sheet for each in state.members if each.stat_block is None]
        return cls(party.game, party.rule_set, party.title, members, state)

    def with_scenes(self, scene_id: str = "") -> "Subject":
        """That scene of the party's, or all of them."""
        # Imported here, so that a sheet does not wait for it.
        from stillpoint_desktop.games.play.staging import staged

        assert self.state
        wanted = (each for each in self.state.party.scenes if scene_id in ("", each.id))
        return replace(self, scenes=[staged(self.state, each) for each in wanted])


@frozen
class ExportRequest:
    """`count` and `seed` are a pack's: the same ones give the same characters."""

    product: Product
    subject: Subject
    options: PdfOptions
    count: int = USUAL_PACK
    seed: int | None = None


def fulfil(request: ExportRequest, progress: Progress = unwatched) -> Export:
    subject, options = request.subject, request.options
    game_id, rule_set = subject.game_id, subject.rule_set
    if request.product == "sheets":
        return _sheets(subject, options, progress)
    if request.product == "blank":
        return sheets.export_blank(game_id, options, rule_set)
    if request.product == "pack":
        rng = Random(request.seed)
        return sheets.export_pack(game_id, rule_set, request.count, rng, options, progress)
    # Imported here, so that a sheet does not wait for it.
    from stillpoint_desktop.exchange.pdf.handouts import export as handouts

    match request.product:
        case "cards" | "features" | "conditions" as kind:
            return handouts.export_cards(kind, game_id, rule_set, options, subject.characters)
        case "gm":
            return handouts.export_gm_page(game_id, rule_set, options, subject.state)
        case "scenes":
            assert subject.state
            return handouts.export_scenes(subject.state, subject.scenes, options)
        case "prices":
            return handouts.export_prices(game_id, rule_set, options)
        case "reference":
            return handouts.export_reference(game_id, rule_set, options)


def _sheets(subject: Subject, options: PdfOptions, progress: Progress) -> Export:
    state = subject.state
    if state and not subject.characters:
        raise UserError(f"{subject.name} has nobody from the library, so there are no sheets.")
    export = sheets.export_characters(subject.characters, options, progress)
    seats = state.party.seats if state else ()
    missing = [s.title for s in seats if state and not s.is_foe and not state.find(s.id)]
    if not missing:
        return export
    warning = f"{listed(missing)} could not be opened from the library, and got no sheet."
    return replace(export, warnings=(*export.warnings, warning))
