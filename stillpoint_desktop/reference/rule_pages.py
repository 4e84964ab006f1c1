"""A page for each rule, section and member of a section, whatever the schema holds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from stillpoint_desktop.reference.fields import idle_fields
from stillpoint_desktop.reference.guide import Guide
from stillpoint_desktop.reference.listings import list_entries, list_table, list_words
from stillpoint_desktop.reference.pages import Listing, Page, Paragraph, Span, Value
from stillpoint_desktop.reference.passages import effect_sentences
from stillpoint_desktop.reference.values import Entries, own_fields, referred_to, value_of
from stillpoint_desktop.rules.effect_wording import described
from stillpoint_desktop.rules.entries import Brief, Entry, Table
from stillpoint_desktop.rules.layers import Rules
from stillpoint_desktop.rules.schema import branches, walk

_MOST_MENTIONS = 8


class RulePages:
    def __init__(self, rules: Rules, guide: Guide) -> None:
        self.entries = Entries(rules)
        self._rules, self._guide = rules, guide
        self._referrers: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for path, entry in self.entries.items():
            for field, target in referred_to(entry):
                self._referrers[target].append((path, field))

    def titles(self) -> Iterator[tuple[str, str]]:
        """Of every page, with its path."""
        for name, branch in branches(type(self._rules)).items():
            if branch.many:
                yield name, self._section_title(name)
                yield from ((path, each.name) for path, each in self._members(name).items())
            else:
                yield name, self.entries[name].name

    def page(self, path: str) -> Page:
        section, is_member, _ = path.partition(".")
        title = self._section_title(section)
        if is_member:
            return replace(self.entry_page(path), place=Span(title, section))
        if branches(type(self._rules))[section].many:
            return self._section_page(section)
        return replace(self.entry_page(path), other_names=(title,))

    def mentions(self, path: str) -> list[str]:
        """The pages that refer to an entry; a whole section stands for many of its members."""
        sections: dict[str, dict[str, None]] = defaultdict(dict)
        for referrer, field in self._referrers.get(path, ()):
            section, *rest = referrer.split(".")
            if field != self._guide.notes(section).listed_under:
                is_member = branches(type(self._rules))[section].many
                sections[section][f"{section}.{rest[0]}" if is_member else section] = None
        return [
            page
            for section, pages in sections.items()
            for page in (pages if len(pages) <= _MOST_MENTIONS else [section])
        ]

    def _section_title(self, name: str) -> str:
        return type(self._rules).model_fields[name].title or name

    def _members(self, name: str) -> dict[str, Entry]:
        return {f"{name}.{key}": each for key, each in getattr(self._rules, name).items()}

    def _section_page(self, name: str) -> Page:
        about = type(self._rules).model_fields[name]
        title, members = self._section_title(name), self._members(name)
        return Page(
            path=name,
            title=title,
            sources=tuple(dict.fromkeys(entry.source for entry in members.values())),
            paragraphs=(Paragraph((Span(about.description),)),) if about.description else (),
            listings=(list_entries(name, title, members, self.entries, self._guide.notes(name)),),
        )

    def entry_page(self, path: str) -> Page:
        entry = self.entries[path]
        inner = dict(walk(entry, f"{path}."))
        lists = tuple(list_words(path, entry))
        text = Paragraph((Span(entry.text),), entry.source_of("text"))
        sentences = effect_sentences(entry, self.entries)
        effects = (Paragraph((Span(each.text),), each.source) for each in sentences)
        doubts = [entry.unclear] + [f"{e.name}: {e.unclear}" for e in inner.values() if e.unclear]
        return Page(
            path=path,
            title=entry.name,
            sources=(entry.source,),
            paragraphs=(*[text] * bool(entry.text), *effects),
            values=tuple(self._values(path, {listing.path for listing in lists})),
            listings=(*self._tables(path, inner), *lists, *self._listed_under(path)),
            unclear=tuple(filter(None, doubts)),
        )

    def _values(self, path: str, listed: set[str]) -> Iterator[Value]:
        entry, section = self.entries[path], path.partition(".")[0]
        idle, worded = idle_fields(type(entry), vars(entry)), self._guide.notes(path).parts
        for field in own_fields(entry):
            if f"{path}.{field}" in listed or field in idle or field in worded:
                continue
            value, held = value_of(entry, field, self.entries), getattr(entry, field)
            parts = held.values() if field in branches(type(entry)) else None
            if parts is not None and not any(isinstance(each, Brief) for each in parts):
                yield from self._inner_values(value.label, held)
            elif not value.is_blank or path == section or field in entry.model_fields_set:
                yield value

    def _inner_values(self, label: str, held: Mapping[str, Entry]) -> Iterator[Value]:
        for each in held.values():
            if text := described(each, self.entries.words):
                yield Value(each.name or label, (Span(text, source=each.source_of("text")),))
            for field in own_fields(each):
                value = value_of(each, field, self.entries)
                if not value.is_blank and value.text != each.name:
                    yield replace(value, label=f"{each.name or label}: {value.label.lower()}")

    def _tables(self, path: str, inner: Mapping[str, Entry]) -> Iterator[Listing]:
        if isinstance(entry := self.entries[path], Table):
            yield list_table(path, entry, self.entries)
        for key, each in inner.items():
            if isinstance(each, Table):
                yield replace(list_table(key, each, self.entries), note=each.text)

    def _listed_under(self, path: str) -> Iterator[Listing]:
        sections: dict[str, dict[str, Entry]] = defaultdict(dict)
        for referrer, field in self._referrers.get(path, ()):
            section = referrer.partition(".")[0]
            if field == self._guide.notes(section).listed_under:
                sections[section][referrer] = self.entries[referrer]
        for section, members in sections.items():
            by_level = sorted(members.items(), key=lambda pair: getattr(pair[1], "level", 0))
            title = self._section_title(section)
            notes = self._guide.notes(section)
            columns = {
                key: text for key, text in notes.columns.items() if key != notes.listed_under
            }
            yield list_entries(
                section, title, dict(by_level), self.entries, notes.but(columns=columns)
            )
