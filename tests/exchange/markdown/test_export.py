from random import Random

import pytest
from markdown_it import MarkdownIt

from stillpoint_desktop.exchange.markdown.export import as_markdown
from stillpoint_desktop.exchange.markdown.text import block, inline
from stillpoint_desktop.games.pillars.gear import own_item
from stillpoint_desktop.games.stillpoint.character import Quickening
from stillpoint_desktop.rules.explained import Adjustment
from tests.exchange.pdf.samples import marcher, soldier

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
SCRAPS = (
    *"\\`*_[]()<>&|~#!+-=:.1 \n\ta",
    *("<b>", "&amp;", "![x](y)", "```", "---", "1. ", "2) ", "    ", "\n\n", "[a]: b", "~~", "\r"),
)


def parsed(markdown):
    """The kinds of element, and the text."""
    tokens = [each for token in PARSER.parse(markdown) for each in token.children or [token]]
    kinds = {token.type.removesuffix("_open").removesuffix("_close") for token in tokens}
    return kinds, "".join(token.content if token.type == "text" else " " for token in tokens)


def test_any_text_stays_text_wherever_it_is_put():
    for rng in map(Random, range(400)):
        text = "".join(rng.choices(SCRAPS, k=rng.randrange(1, 12)))
        if not text.strip():
            continue
        for markdown, allowed in (
            (block(text), {"paragraph", "hardbreak"}),
            (f"- {block(text, '  ')}", {"bullet_list", "list_item", "paragraph", "hardbreak"}),
            (f"# {inline(text)}", {"heading"}),
            (f"**{inline(text)}**", {"paragraph", "strong"}),
            (f"| {inline(text)} |\n|---|", {"table", "thead", "tr", "th"}),
        ):
            kinds, shown = parsed(markdown)
            assert kinds <= {"text", *allowed}, markdown
            assert shown.split() == text.split(), markdown


def test_lines_and_paragraphs_are_kept():
    assert PARSER.render(block("a\nb\n\n\nc")) == "<p>a<br />\nb</p>\n<p>c</p>\n"


@pytest.mark.parametrize("text", ["<img src=x> *a* | [b](c) `d` &amp; #", "1. _e_ \\"])
def test_a_characters_own_words_add_no_markup(text):
    def worded(words):
        adjustment = Adjustment(key="str", amount=1, reason=words)
        return soldier().but(
            name=words,
            notes=words,
            backstory=words,
            gear=[own_item(name=words)],
            adjustments=[adjustment],
        )

    kinds, shown = parsed(as_markdown(worded(text)))
    plain_kinds, plain = parsed(as_markdown(worded("PLAIN")))
    assert kinds == plain_kinds
    assert shown == plain.replace("PLAIN", text)


def test_the_quickening_is_left_out_unless_asked_for():
    other = marcher().but(quickening=Quickening(name="A bell underwater"))
    assert as_markdown(other) == as_markdown(marcher())
    assert "A bell underwater" in as_markdown(other, secrets=True)


def test_stand_ins_are_marked_and_the_mark_is_explained():
    markdown = as_markdown(marcher())
    assert "| VIGOR modifier | +1 ◇ |" in markdown
    assert "| VIGOR | 14 |" in markdown
    assert "◇ Rests on a stand-in" in markdown
    assert "◇" not in as_markdown(soldier())
