"""The creation step for prior experience: the years so far, and the choice of the next."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QWidget

from stillpoint_desktop.base import limits
from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.base.wording import counted, percent
from stillpoint_desktop.games.documents import Draft
from stillpoint_desktop.games.drafting import StepProgress, with_answers
from stillpoint_desktop.games.pillars.creation import timeline as career
from stillpoint_desktop.games.pillars.creation.keys import is_part, service_key
from stillpoint_desktop.games.pillars.scores import aging_between
from stillpoint_desktop.games.pillars.skills import skill_levels
from stillpoint_desktop.rules.asker import Asked
from stillpoint_desktop.rules.questions import Answer, Fact, RollQuestion, TextQuestion
from stillpoint_desktop.ui.creation.form_page import StepPage
from stillpoint_desktop.ui.creation.model import DraftModel
from stillpoint_desktop.ui.pillars.death import DeathCard
from stillpoint_desktop.ui.pillars.look import LOOK
from stillpoint_desktop.ui.pillars.timeline import TimelineView, YearLine
from stillpoint_desktop.ui.pillars.tracks import TrackList
from stillpoint_desktop.ui.questions.editor import FormStyle
from stillpoint_desktop.ui.questions.form import QuestionForm
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import check_box
from stillpoint_desktop.ui.widgets.fields import NumberField
from stillpoint_desktop.ui.widgets.findings import Findings
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row, scrolling
from stillpoint_desktop.ui.widgets.ornaments import Tailpiece
from stillpoint_desktop.ui.widgets.panes import Panes
from stillpoint_desktop.ui.widgets.per_document import keep_per_document
from stillpoint_desktop.ui.widgets.text import label, literal, show_text, tip


class CareerStep(StepPage):
    """`_held` is a whole year that stays in the form: to look it over, or while typing in it."""

    is_wide = True

    def __init__(self, model: DraftModel) -> None:
        super().__init__(model)
        self._runner = model.session.runner
        self._held = 0
        self._is_reviewing = False
        self._draft_id = self._open_key = ""
        self._timeline = TimelineView(fills=True)
        self._timeline.opened.connect(self._review)
        self._title = label(role="heading", wrap=True)
        self._status = label(role="small", wrap=True)
        self.form = QuestionForm(FormStyle(model.session.rng))
        self.form.answered.connect(self._answer)
        self._tracks = TrackList()
        self._tracks.changed.connect(self._show_choice)
        self._death = DeathCard(model)
        self._skills = label(role="small", wrap=True)
        self._aging = label(role="small", tone="bad", wrap=True)
        self._make_controls()
        buttons = (self._take_back, self._go_on, self._resume, self._stop)
        top = row(self._title, *buttons, gap=4, grows=self._title)
        self._head = holder(column(top, self._status, gap=0))
        parts = (self._head, self._controls, self._aging, self._tracks, self.form, self._death)
        self._levels = Findings()
        tail = Tailpiece(LOOK.large_icon)
        coming = scrolling(column(*parts, self._levels, tail, gap=4, grows=tail))
        lived = column(label("The years so far", "heading"), self._timeline, self._skills, gap=4)
        panes = {"The years so far": (holder(lived), 320), "The next year": (coming, 520)}
        self._panes = Panes(panes, "The next year")
        self.setLayout(column(self._panes))
        model.session.runner_changed.connect(self._follow_dice)

    def _make_controls(self) -> None:
        edit = self.model.edit
        self._years = NumberField("Years to serve", 1, limits.CAREER_YEARS, is_scratch=True)
        self._years.valueChanged.connect(self._show_choice)
        self._serve = button("Serve", self._enlist, kind="primary")
        self._real = check_box("My own dice", self.model.session.use_real_dice)
        self._picks = check_box("Pick my skills")
        self._picks.setToolTip(
            tip("Choose each year’s skill in place of a roll, or of a mage’s point.")
        )
        keep_per_document(self, self._years.value, self._preset_years)
        keep_per_document(self, self._picks.isChecked, self._picks.setChecked)
        self._take_back = button(
            "Take a year back",
            lambda: self._release("Take a year back", career.take_back_year),
            kind="quiet",
            icon="undo-2",
        )
        self._stop = button("Begin play", lambda: edit("Begin play", career.stop))
        self._resume = button("Serve more years", lambda: edit("Serve more", career.resume))
        self._go_on = button("Carry on", self._carry_on)
        self._odds = label(role="small", wrap=True)
        signing = row(self._serve, self._years, self._odds, grows=self._odds)
        self._controls = holder(column(signing, row(self._real, self._picks, STRETCH), gap=0))

    def first_field(self) -> QWidget | None:
        return None

    def show_step(self, progress: StepProgress) -> None:
        self.refresh()

    def refresh(self) -> None:
        line = self._line = career.timeline_of(self.model.progress)
        character = line.character
        if self._draft_id != character.id:
            self._tracks.chosen, self._open_key = None, ""
            self.form.show_asked(())
        if self._draft_id != character.id or self._held > len(character.career):
            self._draft_id, self._held, self._is_reviewing = character.id, 0, False
        stage = "held" if self._held else line.stage
        self._timeline.show_career(character, self.model.rules)
        self._timeline.select(lambda each: each.count == self._held)
        self._head.setHidden(stage in ("dying", "dead"))
        self._take_back.setVisible(stage == "serving" or bool(character.career and not self._held))
        self._go_on.setVisible(stage == "held" or self._waits_for_dice())
        self._stop.setVisible(stage == "choosing")
        self._resume.setVisible(stage == "stopped" and bool(line.outlooks))
        self._controls.setVisible(stage == "choosing")
        self._tracks.setVisible(stage == "choosing")
        self._death.setVisible(stage in ("dying", "dead"))
        self._aging.hide()
        if stage == "choosing":
            current = character.career[-1].track.entry if character.career else ""
            self._years.high = limits.CAREER_YEARS - len(character.career)
            self._years.show_value(min(self._years.value(), self._years.high))
            self._tracks.show_outlooks(line.outlooks, current)
        elif not self._death.isHidden():
            self._death.show_death(line)
        self._show_words(stage)
        self._show_form(stage)
        self._follow_dice()

    def _show_words(self, stage: str) -> None:
        line, character = self._line, self._line.character
        if stage == "held":
            year = character.career[self._held - 1]
            title, status = f"Age {year.age}, {year.track.name}", "Later years keep their rolls."
        elif stage == "stopped":
            title = f"Play begins at {character.age}"
            status = "Click a year to see its rolls and change its choices." * bool(
                character.career
            )
        else:
            key = line.pending.key if stage == "serving" and line.pending else ""
            tracks = self.model.rules.tracks.values()
            serving = (
                t.name for t in tracks if key.startswith(service_key(line.coming_year, t.id, ""))
            )
            title = ", ".join([f"Age {character.age}", *serving])
            done = (a for a in self._asked_in(line.coming_year) if a.answer and a.outcome)
            status = " · ".join(map(_outcome_words, done))
        if character.unspent_points and stage in ("choosing", "stopped"):
            saved = f"{counted(character.unspent_points, 'point')} to spend under Spells"
            saved += ", after Begin play." if stage == "choosing" else "."
            status = f"{status} {saved}".strip()
        self._title.setText(title)
        show_text(self._status, status)
        levels = skill_levels(character, self.model.rules).values()
        earned = sorted(levels, key=lambda level: sort_key(level.label)) * (stage == "stopped")
        self._levels.show_facts([Fact(level.label, number=level) for level in earned])
        skills = ", ".join(
            sorted((f"{level.label} {level.text}" for level in levels), key=sort_key)
        )
        show_text(self._skills, f"Your skills so far: {skills}." if skills and not earned else "")

    def _show_form(self, stage: str) -> None:
        line = self._line
        asked = self._asked_in(self._held or (line.coming_year if stage == "serving" else 0))
        self.form.show_asked([each for each in asked if self._is_reviewing or _is_live(each)])
        self.form.setVisible(bool(asked))
        # A death is only ever undone by stepping back, which the career records.
        self.form.setEnabled(line.character.alive or self._held < len(line.character.career))
        editor = self.form.first_open()
        if editor and editor.question.key != self._open_key and not self._is_typing():
            editor.setFocus()
        elif self._open_key and stage == "dying":
            self._death.setFocus()
        elif self._open_key and stage == "choosing" and self._tracks.chosen:
            self._serve.setFocus()
        elif self._open_key and stage == "choosing":
            self._tracks.take_focus()
        self._open_key = editor.question.key if editor else ""

    def _waits_for_dice(self) -> bool:
        pending = self._line.pending
        if pending and is_part(pending.key, "lesson"):
            return not self._picks.isChecked()
        return isinstance(pending, RollQuestion)

    def _is_typing(self) -> bool:
        focus, editors = QApplication.focusWidget(), self.form.editors.values()
        texts = (each for each in editors if isinstance(each.question, TextQuestion))
        return focus is not None and any(each.isAncestorOf(focus) for each in texts)

    def _asked_in(self, year: int) -> list[Asked]:
        asked = self._line.asked.get(year, []) if year else []
        parts = ("track", "epitaph")
        return [a for a in asked if not any(is_part(a.question.key, part) for part in parts)]

    def _follow_dice(self) -> None:
        is_real = self._runner.real_dice
        self._real.setChecked(is_real)
        self._go_on.setText("Roll for me" if is_real and not self._held else "Carry on")

    def _show_choice(self) -> None:
        chosen, years = self._tracks.chosen, self._years.value()
        self._serve.setEnabled(chosen is not None)
        verb = "Try for" if chosen and chosen.admission.target else "Serve in"
        action = "Study magic" if chosen and chosen.is_mage else chosen and f"{verb} {chosen.name}"
        self._serve.setText(literal(action or "Choose a track"))
        lives = f", {percent(chosen.survival(years))} to live" if chosen else ""
        self._odds.setText(f"{'year' if years == 1 else 'years'}{lives}")
        age = self.model.progress.character.age
        aging = ". ".join(aging_between(self.model.rules, age, age + years))
        show_text(self._aging, f"{aging}." if aging and not self._tracks.isHidden() else "")

    def _preset_years(self, years: int) -> None:
        self._years.show_value(years)
        self._show_choice()

    def _enlist(self) -> None:
        if chosen := self._tracks.chosen:
            track, years, as_mage = chosen.track, self._years.value(), chosen.is_mage
            self.model.edit(
                f"Serve {counted(years, 'year')} in {track.name}",
                lambda draft: self._roll_on(career.enlist(draft, track.id, years, as_mage=as_mage)),
            )

    def _carry_on(self) -> None:
        self._release("Carry on", self._roll_on if self._held else self._roll_for_player)

    def _roll_on(self, draft: Draft) -> Draft:
        return self._roll_for_player(draft, rolls=not self._runner.real_dice)

    def _roll_for_player(self, draft: Draft, *, rolls: bool = True) -> Draft:
        rng, picks = self.model.session.rng, self._picks.isChecked()
        return career.roll_on(draft, rng, picks=picks, rolls=rolls)

    def _answer(self, key: str, answer: Answer | None) -> None:
        pending = self._line.pending
        if self._held or answer is None or pending is None or pending.key != key:
            self.model.answer(key, answer)
        elif isinstance(pending, TextQuestion):
            self._held = self._line.coming_year
            self.model.answer(key, answer)
        else:
            self.model.edit(
                f"Set {pending.label}", lambda d: self._roll_on(with_answers(d, {key: answer}))
            )

    def _review(self, line: YearLine | None) -> None:
        self._held, self._is_reviewing = (line.count, True) if line else (0, False)
        self._panes.turn_to(self.form)
        self.refresh()

    def _release(self, title: str, change: Callable[[Draft], Draft]) -> None:
        self._held, self._is_reviewing = 0, False
        self.model.edit(title, change)
        self.refresh()


def _is_live(asked: Asked) -> bool:
    """Whether a question of the year under way is still the player's to answer or to change."""
    question = asked.question
    return not asked.answer or question.default is not None or isinstance(question, TextQuestion)


def _outcome_words(asked: Asked) -> str:
    rolled = asked.answer.roll if asked.answer else None
    return f"{asked.question.label}: {asked.outcome}{f' ({rolled.total})' if rolled else ''}"
