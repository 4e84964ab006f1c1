"""Every colour, font and style of the window. Widgets name a `role`, `tone` or `accent`."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template
from typing import Literal

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from stillpoint_desktop.base.assets import asset
from stillpoint_desktop.base.frozen import frozen

Scheme = Literal["light", "dark"]


@frozen
class Colours:
    ground: str
    card: str
    raised: str
    line: str
    edge: str
    text: str
    muted: str
    quick: str
    hush: str
    wounds: str
    success: str
    pillars: str
    on_accent: str


SCHEMES: dict[Scheme, Colours] = {
    "dark": Colours(
        ground="#12161D",
        card="#1C222C",
        raised="#28303D",
        line="#2C3442",
        edge="#4A5567",
        text="#ECE7DC",
        muted="#A3ACB9",
        quick="#E6B450",
        hush="#8CC4E8",
        wounds="#F08A7A",
        success="#8FCB9B",
        pillars="#E0A07A",
        on_accent="#12161D",
    ),
    "light": Colours(
        ground="#F4F0E6",
        card="#FFFDF8",
        raised="#EDE7D8",
        line="#DFD8C6",
        edge="#B5AC97",
        text="#20242B",
        muted="#5A6270",
        quick="#855C00",
        hush="#1F628F",
        wounds="#A8321F",
        success="#2B6B3A",
        pillars="#8C4420",
        on_accent="#FFFDF8",
    ),
}
ACCENTS = ("quick", "pillars")
RING = 48  # across a medallion that is typed into
TONES = {"plain": "text", "good": "success", "bad": "wounds"}

_REGULAR, _STRONG, _BOLD = QFont.Weight.Normal, QFont.Weight.DemiBold, QFont.Weight.Bold
TYPE: dict[str, tuple[str, int, QFont.Weight]] = {
    "body": ("Inter", 14, _REGULAR),
    "strong": ("Inter", 14, _STRONG),
    "small": ("Inter", 12, _REGULAR),
    "tiny": ("Inter", 11, _REGULAR),
    "caption": ("Inter", 11, _STRONG),
    "figure": ("Inter", 18, _STRONG),
    "number": ("Inter", 26, _STRONG),
    "reading": ("Literata", 15, _REGULAR),
    "prose": ("Literata", 13, _REGULAR),
    "name": ("Alegreya", 17, _BOLD),
    "heading": ("Alegreya", 20, _BOLD),
    "title": ("Alegreya", 30, _BOLD),
    "display": ("Alegreya", 44, _BOLD),
}


@dataclass
class _Look:
    scheme: Scheme = "light"
    scale: float = 1.0
    marks_every_stand_in: bool = False


look = _Look()


def px(size: float) -> int:
    """A length that grows with the text."""
    return round(size * look.scale)


def colour(name: str, opacity: float = 1.0) -> QColor:
    """A colour of the scheme, or of a tone. It is shared, so change only a copy."""
    return _colour(look.scheme, name, opacity)


@cache
def _colour(scheme: Scheme, name: str, opacity: float) -> QColor:
    found = QColor(getattr(SCHEMES[scheme], TONES.get(name, name)))
    found.setAlphaF(opacity)
    return found


def accent_name(widget: QWidget | None) -> str:
    while widget is not None:
        if name := widget.property("accent"):
            return str(name)
        widget = widget.parentWidget()
    return ACCENTS[0]


def font(role: str) -> QFont:
    return QFont(_font(role, look.scale))


def metrics(role: str) -> QFontMetrics:
    return _metrics(role, look.scale)


@cache
def _metrics(role: str, scale: float) -> QFontMetrics:
    return QFontMetrics(_font(role, scale))


@cache
def _font(role: str, scale: float) -> QFont:
    family, size, weight = TYPE[role]
    made = QFont([family, "Inter"])
    made.setPixelSize(round(size * scale))
    made.setWeight(weight)
    return made


def apply_theme(
    app: QApplication, scheme: Scheme, scale: float = 1.0, *, marks_every_stand_in: bool = False
) -> None:
    if _prepare.cache_info().currsize and look == _Look(scheme, scale, marks_every_stand_in):
        return
    look.scheme, look.scale, look.marks_every_stand_in = scheme, scale, marks_every_stand_in
    _prepare(app)
    dressed = [each for each in app.topLevelWidgets() if each.styleSheet()]
    dressed = [each for each in dressed if each.parentWidget() is None]
    for window in dressed:
        window.setStyleSheet("")  # replacing one with another restyles each widget many times over
    app.setFont(font("body"))
    app.setPalette(_palette())
    for widget in app.allWidgets():  # Qt tells only windows, whose styled parts keep their old font
        app.sendEvent(widget, QEvent(QEvent.Type.ApplicationFontChange))
    for window in dressed:
        dress(window)


def dress(window: QWidget) -> None:
    """Give the theme to a window that has no parent, and so to all that it will hold.

    With a style sheet on the application, Qt would restyle a part each time it joins a larger one.
    """
    if not window.styleSheet():
        window.setStyleSheet(_style_sheet())


@cache
def _prepare(app: QApplication) -> None:
    app.setStyle("Fusion")
    for path in asset("fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(path))


def _palette() -> QPalette:
    palette, role = QPalette(colour("card"), colour("ground")), QPalette.ColorRole
    roles = {
        "card": (role.Base, role.ToolTipBase),
        "ground": (role.AlternateBase,),
        "text": (role.Text, role.WindowText, role.ButtonText, role.ToolTipText),
        "muted": (role.PlaceholderText,),
        "hush": (role.Highlight, role.Link, role.LinkVisited),
        "on_accent": (role.HighlightedText,),
    }
    for name, its_roles in roles.items():
        for each in its_roles:
            palette.setColor(each, colour(name))
    return palette


def _style_sheet() -> str:
    colours = asdict(SCHEMES[look.scheme])
    names = {**colours, "icons": asset("icons").as_posix(), "scheme": look.scheme}
    names |= {"box": f"{px(16)}px", "inner": f"{px(22)}px", "small": f"{px(12)}px"}
    names["round"] = f"{px(16) // 2 + 1}px"
    names["ring"] = f"{px(RING) + 4}px"
    names["body"] = f"{px(TYPE['body'][1])}px"
    for name, ink in (("message", "hush"), ("problem", "wounds")):
        names[name] = colour(ink, 0.2).name(QColor.NameFormat.HexArgb)
    rules = [
        f'*[role="{role}"] {{ font-family: "{family}", "Inter"; font-size: {px(size)}px;'
        f" font-weight: {weight.value}; }}"
        for role, (family, size, weight) in TYPE.items()
    ]
    rules.append(Template(_BASE).substitute(names))
    rules += [
        f'QLabel[tone="{tone}"] {{ color: {colours[TONES.get(tone, tone)]}; }}'
        for tone in (*TONES, "muted", "hush", "wounds", *ACCENTS)
    ]
    for accent in ACCENTS:
        scope = "" if accent == ACCENTS[0] else f'*[accent="{accent}"] '
        hover = colour(accent).lighter(112).name()
        names["faint"] = colour(accent, 0.45).name(QColor.NameFormat.HexArgb)
        rules.append(
            Template(_ACCENTED).substitute(
                names, name=accent, scope=scope, accent=colours[accent], hover=hover
            )
        )
    return "\n".join(rules)


_BASE = """
QTabBar { font-size: $body; }
QToolTip { color: $text; background: $card; border: 1px solid $edge; padding: 6px; }
QLabel[role="caption"] { color: $muted; letter-spacing: 0.8px; }
QLabel[role="small"], QLabel[role="prose"] { color: $muted; }
*[surface="card"] { background: $card; border: 1px solid $line; border-radius: 10px; }
*[surface="popup"] { background: $card; border: 1px solid $edge; }
*[surface="pending"] { background: $raised; border: 1px solid $edge; border-radius: 10px; }
*[surface="alert"] { background: $card; border: 1px solid $wounds; border-radius: 10px; }
*[surface="message"] { background: $message; border-radius: 7px; }
*[surface="problem"] { background: $problem; border-radius: 7px; }
*[surface="option"] { border: 1px solid $line; border-radius: 7px; }
*[surface="option"]:hover { border-color: $edge; }
*[surface="rule"] { background: $line; }
*[surface="paper"] { background: $card; }
*[surface="ruled"] { border: none; border-bottom: 1px solid $line; }
QSplitter::handle { background: $line; }
QScrollArea { border: none; background: transparent; }
QScrollArea > QWidget > QWidget[surface="clear"] { background: transparent; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: $edge; border-radius: 3px; margin: 3px; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::handle:vertical { min-height: 32px; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QMenuBar { background: transparent; }
QMenuBar::item { padding: 5px 10px; background: transparent; }
QMenuBar::item:selected, QMenu::item:selected { background: $raised; color: $text; }
QMenu { background: $card; border: 1px solid $edge; padding: 4px; menu-scrollable: 1; }
QMenu::item { padding: 7px 24px 7px 12px; border-radius: 4px; }
QMenu::item:disabled { color: $edge; }
QMenu::separator { height: 1px; background: $line; margin: 4px 8px; }
QPushButton { background: $card; color: $text; border: 1px solid $edge; border-radius: 7px;
    padding: 4px 12px; min-height: $inner; outline: none; }
QPushButton:hover { background: $raised; }
QPushButton:pressed { background: $line; }
QPushButton[kind="quiet"], QPushButton[kind="icon"] { background: transparent;
    border-color: transparent; }
QPushButton[kind="quiet"] { padding: 4px 8px; }
QPushButton[kind="chip"] { background: $raised; border-color: $line; border-radius: 15px; }
QPushButton[kind="icon"] { padding: 4px; min-width: $inner; max-width: $inner; }
QPushButton[kind="quiet"]:hover, QPushButton[kind="icon"]:hover { background: $raised; }
QPushButton:disabled { color: $edge; border-color: $line; }
QPushButton[kind="quiet"]:disabled, QPushButton[kind="icon"]:disabled {
    border-color: transparent; }
QPushButton::menu-indicator { image: none; width: 0; }
QLineEdit, QComboBox { background: $card; color: $text; border: 1px solid $edge;
    border-radius: 7px; padding: 4px 8px; min-height: $inner; placeholder-text-color: $muted; }
QPlainTextEdit, QTextEdit { background: $card; color: $text; border: 1px solid $edge;
    border-radius: 7px; padding: 6px; placeholder-text-color: $muted; }
QLabel[role="hint"] { background: $raised; color: $text; border: 1px solid $wounds;
    border-radius: 7px; padding: 6px 8px; font-size: $small; }
QLineEdit[kind="bare"] { background: transparent; border-color: transparent; padding: 0 2px; }
QLineEdit[role="title"] { min-height: 1em; }
QLineEdit[shape="ring"] { min-height: $ring; }
QLineEdit[kind="bare"]:hover { border-color: $edge; }
QAbstractItemView QLineEdit, QAbstractItemView QComboBox {
    border-radius: 0; padding: 0 4px; min-height: 0; }
QComboBox { combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 26px; }
QComboBox::down-arrow { image: url("$icons/control-down.svg"); width: 16px; height: 16px; }
QComboBox QAbstractItemView { background: $card; border: 1px solid $edge; border-radius: 0; }
QCheckBox, QRadioButton { spacing: 8px; min-height: 30px; outline: none; padding: 0 2px;
    border: 1px solid transparent; border-radius: 7px; }
QCheckBox::indicator, QAbstractItemView::indicator, QRadioButton::indicator { width: $box;
    height: $box; border: 1px solid $edge; border-radius: 4px; background: $card; }
QRadioButton::indicator { border-radius: $round; }
QCheckBox:disabled, QRadioButton:disabled { color: $edge; }
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled { border-color: $line;
    background: $raised; }
QAbstractItemView { background: $card; border: 1px solid $line; border-radius: 8px; outline: none;
    selection-background-color: $raised; selection-color: $text; }
QAbstractItemView[surface="clear"] { background: transparent; border: none; }
QTableView::item { border-bottom: 1px solid $line; padding: 0 6px; }
QListView::item, QTreeView::item { padding: 6px; }
QAbstractItemView::item:selected { background: $raised; color: $text; }
QHeaderView { background: transparent; border: none; border-radius: 0; }
QHeaderView::section { background: transparent; color: $muted; border: none; padding: 6px 8px;
    border-bottom: 1px solid $edge; font-size: $small; font-weight: 600; }
QTabWidget::pane { border: none; border-top: 1px solid $line; top: -1px; }
QTabBar { qproperty-drawBase: 0; outline: none; }
QTabBar::tab { color: $muted; padding: 8px 14px; border-bottom: 2px solid transparent;
    font-weight: 600; }
QTabBar[kind="tight"]::tab { padding: 8px 9px; }
QTabBar::tab:hover, QTabBar::tab:selected { color: $text; }
QTabBar::tab:selected:focus { background: $raised; }
QProgressBar { background: $raised; border: none; border-radius: 4px; text-align: center; }
"""

_ACCENTED = """
${scope}QLabel[tone="accent"] { color: $accent; }
*[surface="question"][accent="$name"] { background: $card; border: 1px solid $accent;
    border-radius: 12px; }
${scope}*[surface="ornament"] { background: $faint; }
${scope}*[surface="waiting"] { background: $raised; border-bottom: 2px solid $accent; }
${scope}*[surface="chosen"] { background: $ground; border: 1px solid $accent; border-radius: 7px; }
${scope}QPushButton:checked { color: $accent; border-color: $accent; background: $raised; }
${scope}QPushButton[kind="icon"]:checked { border-color: transparent; background: transparent; }
${scope}QPushButton[kind="primary"] { background: $accent; border-color: $accent;
    color: $on_accent; font-weight: 600; }
${scope}QPushButton[kind="primary"]:hover { background: $hover; }
${scope}QPushButton[kind="primary"]:disabled { background: $raised; border-color: $line;
    color: $muted; }
${scope}QPushButton[kind]:focus, ${scope}QPushButton:focus, ${scope}QCheckBox:focus,
${scope}QRadioButton:focus, ${scope}QPushButton[kind]:checked:focus { border-color: $text; }
${scope}QLineEdit:focus, ${scope}QLineEdit[kind]:focus,
${scope}QComboBox:focus, ${scope}QPlainTextEdit:focus, ${scope}QTextEdit:focus,
${scope}QAbstractItemView:focus { border-color: $accent; }
${scope}QLineEdit[tone="bad"], ${scope}QLineEdit[tone="bad"][role]:focus,
${scope}QLineEdit[tone="bad"]:focus, ${scope}QLineEdit[tone="bad"][kind]:hover { color: $wounds;
    border-color: $wounds; }
${scope}QTableView::item:focus { border-bottom: 2px solid $accent; }
${scope}QCheckBox::indicator:checked, ${scope}QAbstractItemView::indicator:checked,
${scope}QRadioButton::indicator:checked { background: $accent; border-color: $accent;
    image: url("$icons/control-tick-$scheme.svg"); }
${scope}QCheckBox::indicator:checked:disabled, ${scope}QRadioButton::indicator:checked:disabled {
    background: $edge; border-color: $edge; }
${scope}QTabBar::tab:selected { border-bottom-color: $accent; }
${scope}QProgressBar::chunk { background: $accent; border-radius: 4px; }
"""
