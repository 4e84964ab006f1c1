"""The print dialog: choose a sheet or handout, preview it, and print or save it."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.progress import CancelledError, Progress
from stillpoint_desktop.exchange.pdf.export import MOST_IN_A_PACK, Export
from stillpoint_desktop.exchange.pdf.export_request import (
    USUAL_PACK,
    ExportRequest,
    Product,
    Subject,
    fulfil,
)
from stillpoint_desktop.games.documents import Document
from stillpoint_desktop.games.play.party import Party
from stillpoint_desktop.games.registry import GAME_IDS
from stillpoint_desktop.ui.games import look_of
from stillpoint_desktop.ui.jobs import Job
from stillpoint_desktop.ui.printing.choices import Choices
from stillpoint_desktop.ui.printing.export import ask_where, open_file, save
from stillpoint_desktop.ui.printing.offers import offers_for
from stillpoint_desktop.ui.printing.pictures import page_sizes
from stillpoint_desktop.ui.printing.preview import Preview
from stillpoint_desktop.ui.printing.subjects import subject_of
from stillpoint_desktop.ui.printing.system_dialog import print_request
from stillpoint_desktop.ui.session import Session
from stillpoint_desktop.ui.theme.theme import px
from stillpoint_desktop.ui.widgets.buttons import button
from stillpoint_desktop.ui.widgets.choosers import ChoiceField, Segments
from stillpoint_desktop.ui.widgets.dialogs import Dialog
from stillpoint_desktop.ui.widgets.fields import NumberField, labelled
from stillpoint_desktop.ui.widgets.layouts import STRETCH, column, holder, row
from stillpoint_desktop.ui.widgets.lists import LinesList, TwoLines
from stillpoint_desktop.ui.widgets.text import label, restyle

_SHEETS: tuple[Product, ...] = ("sheets", "blank", "pack")
_SEEDS = 2**32


class PrintDialog(Dialog):
    """It opens on `product`, if that is given, and for "scenes" on the one with `scene_id`."""

    def __init__(
        self,
        origin: QWidget,
        session: Session,
        document: Document | None,
        product: Product | None = None,
        scene_id: str = "",
    ) -> None:
        super().__init__(origin, "Print and handouts", 700)
        self._session, self._document = session, document
        self._subject: Subject | None = None
        self._job: Job | None = None
        self._saved = Path()
        self._seed = session.rng.randrange(_SEEDS)
        games = [(game, look_of(game).title) for game in GAME_IDS]
        self.game = Segments("Game", games, document.game if document else "")
        self.offers: LinesList[tuple[Product, TwoLines]] = LinesList(
            "What to print", lambda offer: offer[1]
        )
        self.choices = Choices(self, session.settings, "pencil")
        self.count = NumberField("How many", 1, MOST_IN_A_PACK)
        self.count.show_value(USUAL_PACK)
        self.scene = ChoiceField("Scene", [("", "All of them")])
        if isinstance(document, Party):
            self.scene.set_choices(
                [("", "All of them"), *((s.id, s.title) for s in document.scenes)]
            )
            self.scene.show_choice(scene_id)
        self.preview = Preview(session.background)
        self.status = label(wrap=True)
        self.opener = button("Open", lambda: open_file(self._saved), kind="quiet")
        self.saver = button("Save PDF…", self._save, icon="file-down")
        self.go = button("Print…", self._print, kind="primary", icon="printer")
        self._lay_out()
        self.game.chosen.connect(lambda: self._show_game())
        self.offers.picked.connect(self._show_product)
        self.choices.changed.connect(self._renew)
        self.count.valueChanged.connect(self._renew)
        self.scene.chosen.connect(self._renew)
        self._show_game(product)
        self.offers.setFocus()

    def _lay_out(self) -> None:
        choices = self.choices
        again = button("Roll again", self._roll_again, icon="dices")
        self._pack = labelled("How many", holder(row(self.count, again, grows=self.count)))
        self._scene = labelled("Scene", self.scene)
        self._form = holder(column(labelled("Kind", choices.form), choices.form_note, gap=4))
        title = label(self.windowTitle(), "heading")
        what = holder(column(title, self.game, self.offers, gap=12, grows=self.offers))
        widest = self.screen().availableGeometry().width() * 3 // 10
        what.setFixedWidth(min(px(236), widest))
        ticks = holder(column(choices.one_page, choices.black_and_white, choices.secrets, gap=0))
        options = (labelled("Paper", choices.page_size), self._form, self._pack, ticks)
        buttons = (self.opener, self.go, self.saver, button("Close", self.reject, cancels=True))
        how = holder(column(self._scene, *options, STRETCH, self.status, *buttons, gap=12))
        how.setFixedWidth(min(px(216), widest))
        self.setLayout(row(what, self.preview, how, gap=16, margin=20, grows=self.preview))
        self.go.setDefault(True)
        window = self.parentWidget()
        room = (window or self).size()
        self.resize(min(room.width() - 32, px(1120)), room.height() - 48)

    def done(self, result: int) -> None:
        self._stop()
        super().done(result)

    def _show_game(self, product: Product | None = None) -> None:
        game_id, was = self.game.choice(), self.offers.current_record()
        self._show_accent(look_of(game_id).accent)
        self._subject = None
        self._stop()
        self.offers.source.show_records([])
        with self._reporting():
            subject = subject_of(self._session.workspace, self._document, game_id)
            offers = offers_for(subject)
            self._subject = subject
            self.offers.source.show_records(list(offers.items()))
            wanted = next(x for x in (product, was and was[0], *offers) if x in offers)
            self.offers.select(lambda offer: offer[0] == wanted)
            self._show_product()

    def _show_accent(self, accent: str) -> None:
        self.setProperty("accent", accent)
        widgets: Iterable[QWidget] = self.findChildren(QWidget)
        for widget in widgets:
            restyle(widget, "within", accent)  # a style does not follow an ancestor's change

    def _show_product(self) -> None:
        if request := self._request():
            is_mine = request.product == "sheets" and not request.subject.state
            whose = "my" if is_mine else "each" * (request.product in ("sheets", "pack"))
            self.choices.offer_secrets(request.subject.game_id, whose)
            self.choices.offer_for(is_sheet=request.product in _SHEETS)
            self._form.setVisible(request.product in _SHEETS)
            self._pack.setVisible(request.product == "pack")
            self._scene.setVisible(request.product == "scenes")
            self._renew()

    def _request(self) -> ExportRequest | None:
        offer = self.offers.current_record()
        if self._subject is None or offer is None:
            return None
        subject = self._subject
        if offer[0] == "scenes":
            subject = subject.with_scenes(self.scene.choice())
        return ExportRequest(
            offer[0], subject, self.choices.options(), self.count.value(), self._seed
        )

    def _roll_again(self) -> None:
        self._seed = self._session.rng.randrange(_SEEDS)
        self._renew()

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self.preview.clear()
        self._say("")
        self._allow(is_possible=False)

    def _allow(self, *, is_possible: bool) -> None:
        self.go.setEnabled(is_possible)
        self.saver.setEnabled(is_possible)

    def _renew(self) -> None:
        self._stop()
        if (request := self._request()) is None:
            return
        flat = replace(request, options=replace(request.options, flat=True))

        def make(progress: Progress) -> tuple[Export, int]:
            export = fulfil(flat, progress)
            return export, len(page_sizes(export.data))

        self._allow(is_possible=True)
        self._job = Job(self._session.background, make, self._show_made)
        self.preview.bar.follow(self._job)

    def _show_made(self, made: Future[tuple[Export, int]]) -> None:
        self._allow(is_possible=made.exception() is None)
        with self._reporting():
            export, page_count = made.result()
            self.preview.show_pdf(export.data, page_count)
            if export.warnings:
                self._say(" ".join(export.warnings))

    def _print(self) -> None:
        if request := self._request():
            with self._reporting():
                with self._before_the_preview():
                    report = print_request(self, self._session, request, self.preview.page_count)
                self._say(report)

    def _save(self) -> None:
        if (request := self._request()) and (path := ask_where(self, request)):
            with self._reporting():
                with self._before_the_preview():
                    report = save(self, self._session, request, path)
                self._say(report)
                self._saved = path
                self.opener.show()

    def _say(self, text: str, tone: str = "") -> None:
        self.status.setText(text)
        restyle(self.status, "tone", tone)
        self.opener.hide()

    @contextmanager
    def _before_the_preview(self) -> Iterator[None]:
        """Jobs take turns, so a long preview gives way and starts again afterwards."""
        unfinished = self._job if self._job and not self._job.future.done() else None
        if unfinished:
            unfinished.cancel()
        try:
            yield
        finally:
            if unfinished:
                self._renew()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Here, since the window's own notices are behind this dialog."""
        try:
            yield
        except UserError as error:
            self._say(str(error), "bad")
        except CancelledError:
            self._say("Cancelled. Nothing was printed or saved.")
