"""Characters and blank sheets as PDF files."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.exchange.pdf.closing import close_sheet
from stillpoint_desktop.exchange.pdf.design import design_for
from stillpoint_desktop.exchange.pdf.marks import DATA_KEY, Mark, TextField
from stillpoint_desktop.exchange.pdf.paper import PAGE_POINTS, Paper
from stillpoint_desktop.exchange.pdf.pen import Pen
from stillpoint_desktop.exchange.pdf.sheet import Page, Sheet
from stillpoint_desktop.exchange.pdf.writer import Writer
from stillpoint_desktop.games.documents import FORMAT, Character
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.rules.layers import RuleSet

_BLANK_ID = "0" * 32
_MOST_NAMED = 10


@dataclass(frozen=True)
class PdfOptions:
    paper: Paper
    flat: bool = False
    secrets: bool = False


@dataclass(frozen=True)
class Export:
    data: bytes
    warnings: tuple[str, ...] = ()


def export_characters(characters: Sequence[Character], options: PdfOptions) -> Export:
    if not characters:
        raise UserError("There is no character to export.")
    sheets = [_lay_out(character, options) for character in characters]
    title = characters[0].title if len(sheets) == 1 else counted(len(sheets), "character")
    return _write(sheets, title, options)


def export_blank(game_id: str, options: PdfOptions, rule_set: RuleSet | None = None) -> Export:
    game = game_named(game_id)
    nobody = game.blank(game.rules(rule_set)).but(id=_BLANK_ID, rule_set=rule_set or RuleSet())
    sheet = _lay_out(nobody, options, is_blank=True)
    return _write([sheet], f"{game.title} character sheet", options)


def _lay_out(character: Character, options: PdfOptions, is_blank: bool = False) -> Sheet:
    game = game_named(character.game)
    if not options.secrets and not is_blank:
        character = game.redact(character)
    design = design_for(game)
    content = design.content(character, game.rules(character.rule_set))
    sheet = Sheet(
        content.emptied() if is_blank else content, design.look, PAGE_POINTS[options.paper]
    )
    design.lay_out(sheet)
    close_sheet(sheet)
    return sheet


def _write(sheets: Sequence[Sheet], title: str, options: PdfOptions) -> Export:
    writer = Writer(PAGE_POINTS[options.paper], title)
    for number, sheet in enumerate(sheets, 1):
        if len(sheets) > 1:
            writer.bookmark_next_page(sheet.content.character.title)
        if options.flat:
            for page in sheet.pages:
                writer.add_page(_flattened(page), ())
            continue
        if len(sheets) > 1:
            writer.start_group(f"c{number}")
        writer.add_hidden_field(DATA_KEY, _sheet_data(sheet))
        for page in sheet.pages:
            writer.add_page(page.pen.marks, page.fields)
    return Export(writer.finish(), _warnings(sheets))


def _flattened(page: Page) -> list[Mark]:
    pen = Pen()
    for field in page.fields:
        if isinstance(field, TextField):
            pen.marks += field.marks
        elif field.value:
            pen.stamp(field.tick, field.box.centre, field.box.width / 2)
    return page.pen.marks + pen.marks


def _sheet_data(sheet: Sheet) -> str:
    """All that is needed to tell later what was edited, and to bring the character back."""
    character = sheet.content.character
    data = {
        "game": character.game,
        "format": FORMAT,
        "blank": sheet.content.is_blank,
        "values": {field.key: field.value for page in sheet.pages for field in page.fields},
        "character": character.model_dump(mode="json"),
    }
    return json.dumps(data, separators=(",", ":"))


def _warnings(sheets: Sequence[Sheet]) -> tuple[str, ...]:
    warnings = [warning for sheet in sheets for warning in sheet.warnings]
    undrawn = sorted(
        {each for sheet in sheets for page in sheet.pages for each in page.pen.undrawn}
    )
    if undrawn:
        named = [f"{each} (U+{ord(each):04X})" for each in undrawn[:_MOST_NAMED]]
        if len(undrawn) > _MOST_NAMED:
            named.append(f"{len(undrawn) - _MOST_NAMED:,} more")
        warnings.append(f"No font on this computer can draw {listed(named)} on the sheet.")
    return tuple(warnings)
