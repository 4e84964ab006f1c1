"""The Skills tab: checks, skill points, and correcting the list."""

from functools import partial

from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.games.pillars.character import Skill
from stillpoint_desktop.games.pillars.skills import (
    current_skill,
    edit_skill,
    level_for,
    points_for,
    remove_skill,
    skill_named,
    skills_by_key,
    usual_score,
)
from stillpoint_desktop.games.play.requests import Request
from stillpoint_desktop.ui.games import Tab
from stillpoint_desktop.ui.pillars.parts import (
    RowEditor,
    RowName,
    Sheet,
    SheetCard,
    SheetCards,
    SheetPanel,
)
from stillpoint_desktop.ui.sheet.model import SheetRoll
from stillpoint_desktop.ui.sheet.score_card import ScoreMedallion
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField
from stillpoint_desktop.ui.widgets.layouts import STRETCH, Grid, column, holder, row
from stillpoint_desktop.ui.widgets.links import rule_link
from stillpoint_desktop.ui.widgets.records import Column
from stillpoint_desktop.ui.widgets.text import ElidedLabel, heading, label
from stillpoint_desktop.ui.widgets.trackers import AmountField

_MOST_POINTS = 9_999
_USUAL = "(usual)"


class PointsBar(SheetPanel):
    """The skill points that wait to be spent, on skills and spells alike."""

    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._points = AmountField("Skill points", "figure")
        self._points.changed.connect(partial(model.track, "points"))
        gain = button(
            "Gain a skill point", partial(model.track, "points", 1), kind="icon", icon="plus"
        )
        self.setLayout(row(label("Points to spend", "small"), self._points, gain, gap=2))

    def refresh(self) -> None:
        self._points.show_value(self.model.character.unspent_points)


class SkillCard(SheetCard):
    def __init__(self, panel: "SkillsPanel", skill: RowName) -> None:
        super().__init__()
        model = self._model = panel.model
        self._panel, self._key, title = panel, skill.key, skill.title
        self._level, self._progress = ScoreMedallion(40), ElidedLabel(role="small")
        self._check = SheetRoll(model, "Roll", partial(panel.check_of, skill), f"{title} check")
        train = button(
            f"Spend a point on {title}",
            lambda: model.perform("learn", name=title),
            kind="icon",
            icon="plus",
        )
        link = rule_link(title, f"skills.{skill.entry}" if skill.entry else "", "name")
        words = column(link, self._progress, gap=0)
        self.setLayout(row(self._level, words, train, self._check, gap=8, margin=4, grows=words))

    def refresh(self) -> None:
        model = self._model
        points = skills_by_key(model.character, model.rules)[self._key].points
        coming = level_for(model.rules, points) + 1
        short = points_for(model.rules, coming) - points
        score = model.rules.scores[self._panel.score_for(self._key)].name
        progress = f"{counted(points, 'point')}, {short} more for level {coming}"
        self._progress.setText(f"{score} · {progress}")
        model.show_value(self._level, self._key)
        self._check.setFixedWidth(px(120))
        self._check.refresh()


class SkillsPanel(SheetPanel):
    def __init__(self, model: Sheet) -> None:
        super().__init__(model)
        self._score = ChoiceField("Attribute for skill checks")
        self._score.chosen.connect(lambda: self.refresh())
        self._score.keep_per_document()
        self._cards: SheetCards[RowName] = SheetCards(480, partial(SkillCard, self), gap=0)
        self._editor = RowEditor(self, "skill", self._columns(), remove_skill)
        learn = button("Learn a skill…", lambda: model.ask("learn"))
        rolling = row(label("Attribute", "small"), self._score, STRETCH)
        bar = Grid(240, [holder(rolling), holder(row(STRETCH, PointsBar(model)))])
        top = heading("Skills", self._editor.switch, learn)
        self.setLayout(column(top, bar, self._cards, self._editor, gap=6))

    def refresh(self) -> None:
        rules, is_editing = self.model.rules, self._editor.switch.isChecked()
        scores = ((key, score.name) for key, score in rules.scores.items())
        self._score.set_choices([(_USUAL, "Usual"), *scores])
        skills = [current_skill(rules, skill) for skill in self.model.character.skills]
        self._editor.setVisible(is_editing)
        self._cards.setHidden(is_editing)
        self._editor.table.show_records(skills)
        by_name = sorted(skills, key=lambda skill: sort_key(skill.title))
        self._cards.show_keys(map(RowName.of, by_name))

    def score_for(self, key: str) -> str:
        model, chosen = self.model, self._score.choice()
        return usual_score(model.character, model.rules, key) if chosen == _USUAL else chosen

    def check_of(self, skill: RowName) -> Request:
        return self.model.request("check", attribute=self.score_for(skill.key), skill=skill.key)

    def _columns(self) -> list[Column[Skill]]:
        return [
            Column("Skill", lambda skill: skill.title, self._rename),
            Column("Points", lambda s: s.points, self._set_points, "stepper", 120, 0, _MOST_POINTS),
        ]

    def _rename(self, index: int, title: str) -> None:
        rules, skill = self.model.rules, self._editor.table.source.records[index]
        self.model.edit(
            "Rename a skill",
            lambda c: edit_skill(c, skill.key, skill_named(rules, title, skill.points)),
        )

    def _set_points(self, index: int, points: int) -> None:
        skill = self._editor.table.source.records[index].but(points=points)
        self.model.edit("Change a skill", lambda c: edit_skill(c, skill.key, skill))


TAB: Tab = (SkillsPanel,)
