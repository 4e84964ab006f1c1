import pytest
from PIL import ImageChops, ImageStat
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinter

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.progress import CancelledError
from stillpoint_desktop.ui.printing.printer import print_pdf
from tests.exchange.pdf.reading import exported, pdfium_page
from tests.exchange.pdf.samples import marcher
from tests.ui.printing.printers import page_sizes


@pytest.fixture
def target(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "printed.pdf"


@pytest.fixture
def printer(qapp, target):
    made = QPrinter(QPrinter.PrinterMode.HighResolution)
    made.setOutputFileName(str(target))
    return made


def unlikeness(one, other):
    one, other = (
        picture.crop((0, 0, 1184, 1576)).convert("L").reduce(4) for picture in (one, other)
    )
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


@pytest.mark.parametrize(
    ("paper", "size", "page"), [("a4", (595, 842), 1), ("letter", (612, 792), 2)]
)
def test_the_page_asked_for_prints_at_true_size_with_its_values(printer, target, paper, size, page):
    wren = marcher().but(notes="For a second page")
    data = exported(wren, paper=paper, flat=True)
    printer.setFromTo(page, page)
    print_pdf(data, printer)
    assert page_sizes(target) == [size]
    printed = pdfium_page(target.read_bytes())
    fillable = pdfium_page(exported(wren, paper=paper), page - 1)
    assert unlikeness(printed, fillable) < 3 < unlikeness(printed, pdfium_page(data, 2 - page))


def test_a_page_shrinks_to_smaller_paper_that_was_chosen(printer, target):
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    printer.setFromTo(1, 1)
    print_pdf(exported(marcher(), flat=True), printer, keep_page_size=True)
    assert page_sizes(target) == [(420, 595)]
    picture = pdfium_page(target.read_bytes())
    left, top, right, bottom = ImageChops.invert(picture).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) > 30


def test_a_range_beyond_the_end_is_refused(printer, target):
    printer.setFromTo(7, 9)
    with pytest.raises(UserError, match="no page 7"):
        print_pdf(exported(marcher(), flat=True), printer)
    assert not target.exists()


@pytest.mark.parametrize("step", [0, 2])
def test_a_cancelled_job_leaves_the_old_file_as_it_was(printer, target, step):
    def progress(done, total):
        if done == step:
            raise CancelledError

    target.write_text("old")
    printer.setFromTo(1, 1)
    with pytest.raises(CancelledError):
        print_pdf(exported(marcher(), flat=True), printer, progress)
    assert [path.read_text() for path in target.parent.iterdir()] == ["old"]
