from contextlib import closing, suppress
from io import BytesIO
from random import Random

import pypdfium2
import pytest
from pypdf import PdfWriter

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.exchange.importing import from_pdf, read_arrivals
from stillpoint_desktop.games.registry import game_named
from stillpoint_desktop.library.files import document_bytes, parse_document
from tests.exchange.pdf.reading import GAMES, exported, values
from tests.exchange.pdf.samples import marcher
from tests.exchange.readback.editing import (
    blank,
    by_widget,
    merged,
    parsed,
    review_edits,
    saved,
    sheet,
)

SCRAWLS = (
    *(
        "",
        "0",
        "1",
        "3",
        "-5",
        "−1",
        "99",
        "1000000000",
        "9" * 5000,
        "lots",
        "d6",
        "2d6+",
        "²",
        "()",
    ),
    *("Longsword", "Dagger", "Sword hit", "Warden", "melee", "Down", "a\nb", "\0", "50 coin", ","),
)


def flattened():
    with closing(pypdfium2.PdfDocument(sheet("stillpoint"))) as document:
        document.init_forms()
        for page in document:
            pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_NORMALDISPLAY)
        file = BytesIO()
        document.save(file)
    return file.getvalue()


def foreign(password=None):
    writer = PdfWriter()
    writer.add_blank_page(99, 99)
    if password is not None:
        writer.encrypt(password, "owner")
    return saved(writer)


def with_hidden(old, new):
    hidden = values(sheet("stillpoint"))["sheet_data"]
    return by_widget(sheet("stillpoint"), {"sheet_data": hidden.replace(old, new)})


def cut_in_its_edits():
    return by_widget(sheet("stillpoint"), {"coin": "5"})[:-40]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (flattened, "sheet was flattened"),
        (lambda: merged((flattened(), None)), "sheet was flattened"),
        (lambda: exported(marcher(), flat=True), "exported flat"),
        (lambda: foreign("secret"), "encrypted"),
        (lambda: foreign(""), "encrypted"),
        (lambda: sheet("stillpoint")[:90_000], "truncated"),
        (cut_in_its_edits, "truncated"),
        (foreign, "not a character sheet from this app"),
        (lambda: merged((sheet("pillars"), 1)), "first page"),
        (lambda: blank("stillpoint"), "blank sheet"),
        (lambda: with_hidden('"values"', "values"), "hidden in the sheet is damaged"),
        (lambda: with_hidden('"format":', '"format":99'), "newer version"),
        (lambda: b"%PDF-1.7 nonsense %%EOF", "damaged"),
        (lambda: b"Dear Bran", "not a PDF"),
        (lambda: b"", "empty"),
    ],
)
def test_a_pdf_that_cannot_be_read_is_refused_with_its_cause(make, cause, tmp_path):
    path = tmp_path / "sheet.pdf"
    path.write_bytes(make())
    with pytest.raises(UserError, match=rf"^Cannot import sheet\.pdf: .*{cause}"):
        read_arrivals(path)


def test_an_oversized_pdf_is_refused_with_the_limit(tmp_path):
    with (tmp_path / "big.pdf").open("wb") as file:
        file.truncate(limits.PDF_BYTES + 1)
    with pytest.raises(UserError, match="50 MB"):
        read_arrivals(tmp_path / "big.pdf")


def assert_sound(character):
    game = game_named(character.game)
    assert game.details(character, game.rules(character.rule_set)) is not None
    assert parse_document(document_bytes(character)) == character


@pytest.mark.parametrize("seed", range(8))
def test_a_corrupted_file_gives_a_character_or_a_refusal(seed):
    rng = Random(seed)
    data = bytearray(sheet(rng.choice(GAMES)))
    for _ in range(rng.choice([1, 20, 400])):
        at = rng.randrange(len(data))
        data[at : at + 1] = rng.randbytes(rng.choice([1, 1, 1, 0, 9]) if seed % 4 == 0 else 1)
    with suppress(UserError):
        for arrival in from_pdf(bytes(data)):
            assert_sound(arrival.as_new.result())


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("make", [sheet, blank])
def test_whatever_is_typed_gives_a_sound_character(game_id, make):
    filled = parsed(make(game_id))
    keys = [key for key in filled.exported if not any(digit in key for digit in "56789")]
    for rng in map(Random, range(10)):
        edits = {
            key: rng.random() < 0.5
            if isinstance(filled.exported[key], bool)
            else rng.choice(SCRAWLS)
            for key in rng.sample(keys, 40)
        }
        review = review_edits(make(game_id), edits)
        assert_sound(review.result())
