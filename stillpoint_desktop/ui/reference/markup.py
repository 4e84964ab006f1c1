"""A page as rich text in the theme's type and colours, with tables fitted to a width."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from stillpoint_desktop.reference.book import Book
from stillpoint_desktop.reference.pages import (
    CONTENTS,
    Group,
    Listing,
    ListingRow,
    Page,
    Passage,
    Span,
    Value,
    Words,
    with_marks,
)
from stillpoint_desktop.rules.sources import SOURCE_MEANINGS, SOURCE_NAMES, STAND_IN_MARK, Source
from stillpoint_desktop.ui.reference.fitting import CELL_PADDING, Fit, fit_table
from stillpoint_desktop.ui.theme.theme import TYPE, colour, px
from stillpoint_desktop.ui.widgets.painting import text_width

LIT_ANCHOR = "lit"

_LINK_SCHEME = "rule"


def style_sheet() -> str:
    def face(role: str) -> str:
        family, size, weight = TYPE[role]
        return f"font-family: '{family}'; font-size: {px(size)}px; font-weight: {weight.value};"

    muted, line = colour("muted").name(), colour("line").name()
    return f"""
        a {{ color: {colour("hush").name()}; text-decoration: none; }}
        p {{ {face("reading")} margin: 0 0 {px(8)}px 0; }}
        p.more {{ margin: {px(8)}px 0 0 0; }}
        p.aside {{ {face("prose")} color: {muted}; }}
        p.heading {{ {face("heading")} margin: {px(12)}px 0 {px(2)}px 0; }}
        p.caption {{ {face("caption")} color: {muted}; margin: {px(12)}px 0 {px(4)}px 0; }}
        p.key {{ {face("small")} color: {muted}; margin: {px(4)}px 0 0 0; }}
        table {{ border-collapse: collapse; margin-top: {px(6)}px; }}
        td {{ {face("body")} padding: {px(5)}px {CELL_PADDING}px; }}
        td.ruled {{ border-top: 1px solid {line}; }}
        td.step {{ padding: {px(3)}px {CELL_PADDING}px; }}
        td.yours {{ background: {colour("raised").name()}; padding: {px(8)}px {px(10)}px; }}
        td.head {{ {face("caption")} color: {muted}; }}
        td.under {{ {face("prose")} color: {muted}; padding-top: 0; }}
        span.strong {{ {face("strong")} }}
        span.gloss {{ {face("prose")} }}
        span.small {{ {face("small")} color: {muted}; }}
        span.mark {{ {face("caption")} color: {muted}; }}
    """


class Worked(NamedTuple):
    """The page's rule in the numbers of the character called `name`."""

    name: str = ""
    numbers: tuple[Value, ...] = ()


class Markup:
    """`lit` is the path of a row to pick out, which gets `LIT_ANCHOR`."""

    def __init__(self, book: Book, page: Page, width: int, lit: str = "") -> None:
        self._book, self._page, self._width, self._lit = book, page, width, lit
        self._marked: dict[Source, None] = {}

    def html(self, worked: Worked | None = None) -> str:
        page = self._page
        parts = [f"<p>{self._passage(page.answer)}</p>"] if page.answer else []
        parts += [self._worked(worked or Worked()), self._steps()]
        parts += [f'<p class="more">{self._gloss((each,))}</p>' for each in page.paragraphs]
        parts += map(self._listing, page.listings)
        if page.values:
            parts += [_caption("Details"), self._values()]
        if page.unclear:
            parts.append(_caption("What was unclear"))
            parts += [f'<p class="aside">{_text(doubt)}</p>' for doubt in page.unclear]
        parts += map(self._group, page.groups)
        if self._marked:
            parts.append(_caption("Marks"))
            parts += [
                f'<p class="key">{_mark(s)} {SOURCE_NAMES[s]}. {SOURCE_MEANINGS[s]}</p>'
                for s in self._marked
            ]
        return "".join(parts)

    def _words(self, words: Words, usual: Source | None) -> str:
        return "".join(self._span(span, usual) for span in words)

    def _span(self, span: Span, usual: Source | None) -> str:
        html = _text(span.text)
        if span.link and span.link in self._book.pages and span.link != self._page.path:
            html = f'<a href="{_LINK_SCHEME}:{span.link.encode().hex()}">{html}</a>'
        if span.text and span.source and span.source != usual:
            self._marked[span.source] = None
            html += f"&#8288;{_mark(span.source)}"
        return html

    def _passage(self, passage: Passage) -> str:
        return self._words(with_marks(passage, self._page.source), None)

    def _gloss(self, passage: Passage) -> str:
        """In a span, as a link would otherwise take the type of a plain paragraph or cell."""
        return f'<span class="gloss">{self._passage(passage)}</span>'

    def _worked(self, worked: Worked) -> str:
        if not worked.numbers:
            return ""
        lines = [f'<span class="mark">For {_text(worked.name)}</span>']
        for each in worked.numbers:
            lines.append(f'<span class="strong">{_text(each.label)}</span>')
            if each.words:
                lines.append(f'<span class="small">{self._words(each.words, "book")}</span>')
        return _table([f'<tr><td class="yours">{"<br>".join(lines)}</td></tr>'])

    def _steps(self) -> str:
        return _table(
            f'<tr><td class="step" width="{px(20)}"><span class="strong">{at}</span></td>'
            f'<td class="step">{self._gloss(step)}</td></tr>'
            for at, step in enumerate(self._page.steps, 1)
        )

    def _values(self) -> str:
        widths = [text_width(value.text, "body") + px(20) for value in self._page.values]
        room = max((width for width in widths if width < self._width * 0.45), default=0)
        pairs = zip(self._page.values, widths, strict=True)
        return _table(self._value(value, room if width <= room else 0) for value, width in pairs)

    def _value(self, value: Value, room: int) -> str:
        """With no room beside its label, it goes beneath."""
        name = f'<span class="small">{_text(value.label)}</span>'
        words = self._words(value.words, self._page.source)
        if not room:
            return f'<tr><td class="ruled" colspan="2">{name}<br>{words}</td></tr>'
        return (
            f'<tr><td class="ruled" valign="middle">{name}</td>'
            f'<td class="ruled" align="right" width="{room}">{words}</td></tr>'
        )

    def _group(self, group: Group) -> str:
        if group.text:
            meaning = f'<span class="gloss">{_text(group.text)}</span>'
            return f"<p>{self._span(group.title, None)}<br>{meaning}</p>"
        title = _heading if self._page.path == CONTENTS else _caption
        rows = (f'<tr><td class="ruled">{self._span(x, None)}</td></tr>' for x in group.links)
        return title(group.title.text) + _table(rows)

    def _listing(self, listing: Listing) -> str:
        html = "" if listing.path == self._page.path else _heading(listing.title)
        if listing.note:
            html += f'<p class="aside">{_text(listing.note)}</p>'
        if not listing.lines:
            return f'{html}<p class="aside">This rule set has no entries here.</p>'
        if listing.source:
            html += _caption(f"Table: {_source_name(listing.source)}")
        fit = fit_table(listing, self._width)
        rows = (self._line(line, fit, listing.source) for line in listing.lines)
        return html + _table([_head(listing, fit), *rows])

    def _line(self, line: ListingRow, fit: Fit, usual: Source | None) -> str:
        name, row = self._span(line.name, usual), "<tr>"
        if line.path == self._lit:
            name = f'<a name="{LIT_ANCHOR}"></a><span class="strong">{name}</span>'
            row = f'<tr bgcolor="{colour("raised").name()}">'
        cells = [f'<td class="ruled">{name}</td>']
        cells += [
            f'<td class="ruled" align="center">{self._words(line.values[at].words, usual)}</td>'
            for at in fit.columns
        ]
        others = " · ".join(
            self._words(value.phrase, usual)
            for at, value in enumerate(line.values)
            if at not in fit.columns and not value.is_blank
        )
        below = [self._span(line.text, usual), others and f'<span class="small">{others}</span>']
        if fit.band:
            band = self._span(line.band, usual)
            cells.insert(0, f'<td class="ruled" width="{fit.band}">{band}</td>')
        html = f"{row}{''.join(cells)}</tr>"
        if under := "<br>".join(filter(None, below)):
            html += f'{row}<td class="under" colspan="{len(cells)}">{under}</td></tr>'
        return html


def linked_path(address: str) -> str:
    """Paths travel as hex, since a house entry's id may be anything."""
    return bytes.fromhex(address.removeprefix(f"{_LINK_SCHEME}:")).decode()


def _head(listing: Listing, fit: Fit) -> str:
    if not fit.columns:
        return ""
    heads = "".join(
        f'<td class="head" align="center" valign="bottom" width="{width}">'
        f"{_text(listing.lines[0].values[at].label)}</td>"
        for at, width in fit.columns.items()
    )
    return f"<tr>{'<td></td>' * (2 if fit.band else 1)}{heads}</tr>"


def _table(rows: Iterable[str]) -> str:
    html = "".join(rows)
    return f'<table width="100%">{html}</table>' if html else ""


def _heading(text: str) -> str:
    return f'<p class="heading">{_text(text)}</p>'


def _text(text: str) -> str:
    return escape(text).replace("\n", "<br>")


def _caption(text: str) -> str:
    return f'<p class="caption">{_text(text.upper())}</p>'


def _source_name(source: Source) -> str:
    return (
        f"{STAND_IN_MARK} {SOURCE_NAMES[source]}" if source == "stand-in" else SOURCE_NAMES[source]
    )


def _mark(source: Source) -> str:
    if source == "stand-in":
        return f'<span class="mark">{STAND_IN_MARK}</span>'
    return f"<sup>{SOURCE_NAMES[source][0]}</sup>"
