"""The Magic tab: casting, pushing, countering and learning."""

from functools import partial

from stillpoint_desktop.base.wording import counted, listed
from stillpoint_desktop.games.pillars.character import Spell
from stillpoint_desktop.games.pillars.shaping import rule_of
from stillpoint_desktop.games.pillars.spell_wording import (
    description_of,
    figures_of,
    increments_in_words,
    reach_in_words,
)
from stillpoint_desktop.games.pillars.spells import (
    casting_score,
    cost_to_reach,
    current_spell,
    is_counter,
    is_push,
    put_spell,
    remove_spell,
)
from stillpoint_desktop.rules.rule_refs import Edit
from stillpoint_desktop.rules.sources import Source
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.pillars.parts import (
    RowEditor,
    RowName,
    Sheet,
    SheetCard,
    SheetCards,
    SheetPanel,
)
from stillpoint_desktop.ui.pillars.skills import PointsBar
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, row
from stillpoint_desktop.ui.widgets.links import rule_link
from stillpoint_desktop.ui.widgets.numbers import NumberButton
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.sources import SourceTag, quiet, usual_source
from stillpoint_desktop.ui.widgets.text import heading, label, show_text, tip

_MOST_LEVEL = 99


def _usual(model: Sheet) -> Source:
    rules = (rule_of(model.rules, spell) for spell in model.character.spells)
    return usual_source(rule.source_of("text") for rule in rules if rule.text)


class SpellCard(SheetCard):
    def __init__(self, model: Sheet, spell: RowName) -> None:
        super().__init__()
        self._model, self._key, title = model, spell.key, spell.title
        verb = "Counter" if is_counter(model.rules, self._spell()) else "Cast"
        self._cast = model.roll_button(verb, f"Cast {title}", "cast", spell=spell.key)
        self._cast.leads = True
        self._push = button("Push…", partial(model.ask, "push", spell=spell.key))
        self._push.setAccessibleName(f"Push {title}")
        master = partial(model.perform, "master", spell=spell.key)
        self._master = button("Mastery", master, kind="quiet", icon="plus")
        self._master.setAccessibleName(f"Raise mastery of {title}")
        self._cost, self._about = NumberButton(title="Fatigue"), label(role="small", wrap=True)
        link = rule_link(title, f"spells.{spell.entry}" if spell.entry else "", "name")
        top = row(link, self._cost, self._push, self._cast, gap=4, grows=link)
        self._text, self._figures = label(role="prose", wrap=True), label(role="small", wrap=True)
        self._source = SourceTag()
        words = column(self._text, self._figures, self._about, gap=1)
        below = row(words, self._source, self._master, gap=6, grows=words)
        box = column(top, below, gap=0)
        box.setContentsMargins(0, 6, 0, 8)
        self.setLayout(box)

    def _spell(self) -> Spell:
        held = next(each for each in self._model.character.spells if each.key == self._key)
        return current_spell(self._model.rules, held)

    def refresh(self) -> None:
        model, rules, spell = self._model, self._model.rules, self._spell()
        is_cast = not is_push(rules, spell)
        facts = [f"Level {spell.level}", f"mastery {spell.mastery}"]
        if is_cast:
            facts += [rules.scores[casting_score(rules, spell)].name, "must hit" * spell.must_hit]
        rule = rule_of(rules, spell)
        facts += reach_in_words(rule)
        show_text(self._text, quiet(description_of(rules, spell)))
        show_text(self._figures, figures_of(rules, spell))
        self._source.show_source(rule.source_of("text") if rule.text else None, _usual(model))
        self._push.setToolTip(tip(increments_in_words(rule)))
        gain = rules.mastery.row_for(spell.mastery).gains if spell.mastery > 1 else ""
        self._about.setText("\n".join(filter(None, [" · ".join(filter(None, facts)), gain])))
        coming = spell.but(mastery=spell.mastery + 1)
        price = counted(cost_to_reach(rules, coming), "point")
        brings = rules.mastery.row_for(coming.mastery).gains
        self._master.setToolTip(tip(f"Mastery {coming.mastery}, for {price}. {brings}"))
        self._master.setVisible(spell.mastery < rules.mastery.span()[1])
        self._push.setVisible(is_cast)
        self._push.setEnabled(not is_counter(rules, spell))
        self._cost.setVisible(is_cast)
        self._cast.setVisible(is_cast)
        self._cast.setFixedWidth(px(128))
        model.show_value(self._cost, self._key)
        self._cast.refresh()


class MagicPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._cards: SheetCards[RowName] = SheetCards(640, partial(SpellCard, model), gap=0)
        self._schools = label(role="prose", wrap=True)
        self._editor = RowEditor(self, "spell", self._columns(), remove_spell)
        self._learn = button("Learn a spell…", lambda: model.ask("learn-spell"))
        join = button("Join a school…", lambda: model.ask("join-school"), kind="quiet")
        self._bar = PointsBar(model)
        self._source = SourceTag()
        top = heading("Spells", self._editor.switch, self._learn, mark=self._source)
        schools = row(self._schools, self._bar, grows=self._schools)
        self.setLayout(column(top, schools, self._cards, self._editor, row(STRETCH, join), gap=2))

    def refresh(self) -> None:
        character, rules = self.model.character, self.model.rules
        spells = [current_spell(rules, spell) for spell in character.spells]
        is_editing = self._editor.switch.isChecked() and bool(spells)
        self._source.show_source(_usual(self.model))
        self._editor.switch.setVisible(bool(spells))
        self._editor.setVisible(is_editing)
        self._cards.setHidden(is_editing)
        self._learn.setVisible(bool(character.schools))
        self._bar.setVisible(bool(character.schools or spells))
        self._editor.table.show_records(spells)
        self._cards.show_keys(RowName.of(s) for s in sorted(spells, key=lambda s: s.level))
        schools = listed(school.name for school in character.schools)
        self._schools.setText(
            f"Schooled in {schools}."
            if schools
            else "No school of magic. One comes with the Magic craft, or with your GM’s leave."
        )

    def _columns(self) -> list[Column[Spell]]:
        model = self.model

        def setter(field: str) -> partial[None]:
            return partial(self._set, field)

        return [
            Column("Spell", lambda spell: spell.title),
            Column("Level", lambda s: s.level, setter("level"), "number", 64, 1, _MOST_LEVEL),
            Column(
                "Mastery", lambda s: s.mastery, setter("mastery"), "stepper", 104, 1, _MOST_LEVEL
            ),
            Column(
                "Cast with",
                lambda spell: casting_score(model.rules, spell),
                setter("cast_with"),
                "choice",
                88,
                choices=lambda: [(key, score.name) for key, score in model.rules.scores.items()],
            ),
            Column("Must hit", lambda spell: spell.must_hit, setter("must_hit"), "check", 76),
        ]

    def _set(self, field: str, index: int, value: Edit) -> None:
        model, spell = self.model, self._editor.table.source.records[index]
        if field == "level" and spell.entry in model.rules.spells:
            model.session.complain("The rules set that spell’s level. Change it in house rules.")
        else:
            model.edit("Edit a spell", lambda c: put_spell(c, _edited(spell, field, value)))


def _edited(spell: Spell, field: str, value: Edit) -> Spell:
    return (
        spell.with_fields({field: value}) if field == "mastery" else spell.with_edit(field, value)
    )


TAB: Tab = (MagicPanel,)
