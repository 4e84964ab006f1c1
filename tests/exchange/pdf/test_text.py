from hypothesis import given, settings
from hypothesis import strategies as st

from stillpoint_desktop.exchange.pdf.fonts import ENTRY, figure
from stillpoint_desktop.exchange.pdf.text import fit, width_of, wrap


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text("Wil Ł’я★.\n\r\t", max_size=300), st.integers(20, 300))
def test_wrapping_loses_nothing_and_no_line_is_too_wide(text, width):
    lines = list(wrap(text, ENTRY, width))
    assert "".join("".join(line.text for line in lines).split()) == "".join(text.split())
    assert all(width_of(line.text, ENTRY) <= width + 0.01 for line in lines)
    assert not text or lines[-1].end == len(text)


def test_a_long_number_shrinks_rather_than_breaks():
    assert fit("−123456", figure(24), 40, 60).lines == ("−123456",)


def test_text_that_cannot_fit_stops_at_seven_points_and_says_so():
    fitted = fit("word " * 100, ENTRY, 60, 20)
    assert (fitted.style.size, fitted.is_whole, len(fitted.lines)) == (7, False, 2)
    assert fitted.lines[-1].endswith("…")
