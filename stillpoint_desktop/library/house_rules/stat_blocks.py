"""One stat block in the making, which keeps count of where each of its fields comes from."""

from stillpoint_desktop.library.house_rules import editing
from stillpoint_desktop.library.house_rules.effects import differences
from stillpoint_desktop.library.house_rules.places import Place
from stillpoint_desktop.rules.effects import HasEffects
from stillpoint_desktop.rules.entries import Entry
from stillpoint_desktop.rules.layers import Raw


class StatBlockDraft:
    """`rules` are the party's, laid out, for the fields that refer to them."""

    def __init__(self, rules: Place, block: Entry) -> None:
        self._rules, self._schema = rules, type(block)
        self._original: Raw = block.model_dump(mode="json")
        self.data = self._original

    @property
    def place(self) -> Place:
        return Place(self._schema, self.data, self._original, parent=self._rules)

    def change(self, entry: Place, name: str, value: object) -> None:
        """A changed field is a house rule. One that is set back has its old source again."""
        was = Place(entry.schema, entry.original or {}, None)
        source = was.source_of(name) if was.value(name) == value else "house"
        self.data = editing.put(self.data, (*entry.address, name), value)
        self.data = editing.put(self.data, (*entry.address, "sources", name), source)

    def change_effects(self, entry: Place, wanted: HasEffects) -> None:
        for place, values in differences(entry, wanted):
            if values is None:
                self.remove(place)
            for name, value in (values or {}).items():
                self.change(place, name, value)

    def add(self, section: Place) -> str:
        key = editing.free_id(section, "own")
        entry = {"id": key, "name": section.fields["name"].default}
        self.data = editing.put(self.data, (*section.address, key), entry)
        return key

    def remove(self, entry: Place) -> None:
        self.data = editing.put(self.data, entry.address, None)

    def unnamed(self) -> list[Place]:
        """The attacks, features and the like that still lack a name."""
        inner = (entry for entry in self.place.entries() if entry.address)
        needy = (e for e in inner if e.fields["name"].is_required or e.fields["name"].default)
        return [entry for entry in needy if not entry.value("name")]
