import re
from functools import cache
from itertools import combinations

import pytest

from stillpoint_desktop.games.pillars.gear import own_item
from tests.exchange.pdf.reading import (
    GAMES,
    exported,
    is_hidden,
    printed_text,
    reader,
    values,
    widgets,
)
from tests.exchange.pdf.samples import (
    ITEM_NAMES,
    LONG_NAME,
    LONG_NOTES,
    ordinary,
    overflowing,
    soldier,
)

MARGIN = 10 / 25.4 * 72


@cache
def crowded(game_id, paper="letter", flat=False):
    return exported(overflowing(game_id), paper=paper, flat=flat)


def unspaced(text):
    return "".join(text.split())


@pytest.mark.parametrize("game_id", GAMES)
def test_long_lists_and_notes_are_whole_in_the_fields(game_id):
    fields = values(crowded(game_id))
    notes = "".join(value for key, value in fields.items() if re.fullmatch(r"notes(_\d+)?", key))
    assert len(LONG_NOTES) >= 10_000
    assert notes.replace("\r\n", "\n") == LONG_NOTES
    assert fields["name"] == LONG_NAME
    assert [fields[f"gear_{row}_name"] for row in range(1, 61)] == ITEM_NAMES


def test_a_career_of_45_years_has_45_rows():
    fields = values(crowded("pillars"))
    assert [fields[f"career_{year}_age"] for year in range(1, 46)] == [*map(str, range(16, 61))]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_word_is_drawn(game_id):
    text = unspaced(printed_text(crowded(game_id, flat=True)))
    assert unspaced(LONG_NAME) in text
    assert [word for word in (*ITEM_NAMES, *LONG_NOTES.split()) if word not in text] == []


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(("paper", "size"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_fields_are_unique_keep_the_margins_and_never_overlap(game_id, paper, size):
    names = []
    for page in reader(crowded(game_id, paper)).pages:
        width, height = page.mediabox.width, page.mediabox.height
        assert [round(width), round(height)] == size
        shown = {w["/T"]: list(w["/Rect"]) for w in widgets(page) if not is_hidden(w["/T"])}
        names += [w["/T"] for w in widgets(page)]
        for left, bottom, right, top in shown.values():
            assert MARGIN <= left < right <= width - MARGIN
            assert MARGIN <= bottom < top <= height - MARGIN
        for (key, a), (other, b) in combinations(shown.items(), 2):
            shared = min(min(a[n + 2], b[n + 2]) - max(a[n], b[n]) for n in (0, 1))
            assert shared < 0.1, (key, other)
    assert len(names) == len(set(names))


@pytest.mark.parametrize("game_id", GAMES)
def test_nothing_is_set_below_seven_points(game_id):
    pages = reader(crowded(game_id, flat=True)).pages
    content = b"".join(page.get_contents().get_data() for page in pages)
    assert min(map(float, re.findall(rb"([\d.]+) Tf", content))) >= 7


@pytest.mark.parametrize("game_id", GAMES)
def test_text_too_long_for_its_box_is_printed_in_full_later(game_id):
    name = " ".join(f"Title{number}" for number in range(400))
    character = ordinary(game_id).but(name=name)
    assert values(exported(character))["name"] == name
    assert unspaced(name) in unspaced(printed_text(exported(character)))


def test_a_row_taller_than_a_page_is_printed_in_full_later():
    words = [f"Rune{number:04}" for number in range(1500)]
    character = soldier().but(gear=[own_item(name="Tome", notes=" ".join(words))] * 3)
    text = printed_text(exported(character, flat=True))
    assert min(map(text.count, words)) >= 3


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("score", [-1_000_000_000, 1_000_000_000])
def test_absurd_scores_still_make_a_sheet(game_id, score):
    character = ordinary(game_id)
    fields = values(exported(character.but(scores=dict.fromkeys(character.scores, score))))
    assert fields["name"] == character.name
