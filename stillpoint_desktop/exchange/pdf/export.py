"""Characters, blank sheets and packs as PDF files."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.progress import Progress, unwatched
from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.exchange.boxes.content import Content
from stillpoint_desktop.exchange.boxes.declaration import boxes_of
from stillpoint_desktop.exchange.boxes.pencil import pencil_boxes
from stillpoint_desktop.exchange.pdf.black_and_white import in_black_and_white
from stillpoint_desktop.exchange.pdf.design import design_for
from stillpoint_desktop.exchange.pdf.hidden import hidden_fields
from stillpoint_desktop.exchange.pdf.marks import Mark, TextField
from stillpoint_desktop.exchange.pdf.page_size import PAGE_POINTS, PageSize
from stillpoint_desktop.exchange.pdf.paging import set_pages
from stillpoint_desktop.exchange.pdf.pen import Pen
from stillpoint_desktop.exchange.pdf.sheet import Page, Sheet
from stillpoint_desktop.exchange.pdf.writer import Writer
from stillpoint_desktop.games.documents import Character
from stillpoint_desktop.games.game import AnyGame
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.exporting import outgoing_character
from stillpoint_desktop.rules.layers import RuleSet

MOST_IN_A_PACK = 200

_TRIES_FOR_A_NAME = 5
_BLANK_ID = "0" * 32
_MOST_NAMED = 10


@frozen
class PdfOptions:
    """The last three are for paper, so each makes a flat file."""

    page_size: PageSize
    flat: bool = False
    secrets: bool = False
    pencil: bool = False
    one_page: bool = False
    black_and_white: bool = False

    @property
    def is_flat(self) -> bool:
        return self.flat or self.pencil or self.one_page or self.black_and_white


@frozen
class Export:
    data: bytes
    warnings: tuple[str, ...] = ()


def export_characters(
    characters: Sequence[Character], options: PdfOptions, progress: Progress = unwatched
) -> Export:
    if not characters:
        raise UserError("There is no character to export.")
    count = len(characters)
    # A fillable file's title and bookmarks would outlast a name that was cleared or taken out.
    name = characters[0].title if options.is_flat else "Character sheet"
    title = name if count == 1 else counted(count, "character")
    sheets = (_lay_out(character, options) for character in characters)
    return write_sheets(sheets, count, title, options, progress)


def export_pack(
    game_id: str,
    rule_set: RuleSet,
    count: int,
    rng: Random,
    options: PdfOptions,
    progress: Progress = unwatched,
) -> Export:
    """Newly rolled characters, which are in the file and nowhere else."""
    if not 1 <= count <= MOST_IN_A_PACK:
        raise UserError(f"A pack holds 1 to {MOST_IN_A_PACK} characters, not {count:,}.")
    game = game_named(game_id)
    sheets = (_lay_out(each, options) for each in _roll(game, rule_set, count, rng))
    title = f"{game.title}: {counted(count, 'ready-made character')}"
    return write_sheets(sheets, count, title, options, progress)


def _roll(game: AnyGame, rule_set: RuleSet, count: int, rng: Random) -> Iterator[Character]:
    """Under different names, as far as the rule set has enough."""
    names: set[str] = set()
    for _ in range(count):
        for _ in range(_TRIES_FOR_A_NAME):
            character = game.surprise(rule_set, rng)
            if character.name not in names:
                break
        names.add(character.name)
        yield character


def export_blank(game_id: str, options: PdfOptions, rule_set: RuleSet | None = None) -> Export:
    game = game_named(game_id)
    nobody = game.blank(game.rules(rule_set)).but(id=_BLANK_ID, rule_set=rule_set or RuleSet())
    sheet = _lay_out(nobody, options, is_blank=True)
    return write_sheets([sheet], 1, f"{game.title} character sheet", options)


def _lay_out(character: Character, options: PdfOptions, is_blank: bool = False) -> Sheet:
    game = game_named(character.game)
    character = outgoing_character(character, secrets=options.secrets or is_blank)
    design = design_for(game)
    content: Content
    if is_blank:
        content = boxes_of(character, is_blank=True, is_pencil=options.pencil).emptied()
    else:
        content = pencil_boxes(character) if options.pencil else boxes_of(character)
    size = PAGE_POINTS[options.page_size]
    sheet = Sheet(content, design.look, size, is_flat=options.is_flat, is_one_page=options.one_page)
    set_pages(sheet, design)
    return sheet


def write_sheets(
    sheets: Iterable[Sheet],
    count: int,
    title: str,
    options: PdfOptions,
    progress: Progress = unwatched,
) -> Export:
    """Each sheet is written as it comes, so a long job holds only one at a time."""
    writer = Writer(PAGE_POINTS[options.page_size], title)
    undrawn: set[str] = set()
    warnings: list[str] = []
    progress(0, count)
    for number, sheet in enumerate(sheets, 1):
        if count > 1:
            writer.bookmark_next_page(
                sheet.content.character.title if options.is_flat else f"Character {number}"
            )
        hidden = [] if options.is_flat else hidden_fields(sheet)
        for index, page in enumerate(sheet.pages):
            undrawn |= page.pen.undrawn
            if options.is_flat:
                marks = _flattened(page)
                writer.add_page(
                    map(in_black_and_white, marks) if options.black_and_white else marks, ()
                )
            else:
                if count > 1:
                    writer.start_group(f"c{number}")
                for key, text in hidden[index].items():
                    writer.add_hidden_field(key, text)
                writer.add_page(page.pen.marks, page.fields)
        warnings += sheet.warnings
        progress(number, count)
    return Export(writer.finish(), (*warnings, *_name_undrawn(sorted(undrawn))))


def _flattened(page: Page) -> list[Mark]:
    pen = Pen()
    for field in page.fields:
        if isinstance(field, TextField):
            pen.marks += field.marks
        elif field.value:
            pen.stamp(field.tick, field.box.centre, field.box.width / 2)
    return page.pen.marks + pen.marks


def _name_undrawn(undrawn: Sequence[str]) -> tuple[str, ...]:
    if not undrawn:
        return ()
    named = [f"{each} (U+{ord(each):04X})" for each in undrawn[:_MOST_NAMED]]
    if len(undrawn) > _MOST_NAMED:
        named.append(f"{len(undrawn) - _MOST_NAMED:,} more")
    return (f"No font on this computer can draw {listed(named)} on the sheet.",)
