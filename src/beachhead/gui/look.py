"""The application's palette and style sheet, light or dark."""

from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from beachhead.files.resources import resource
from beachhead.gui.display import STYLE, has_style
from beachhead.gui.settings import read_setting, write_setting
from beachhead.gui.theme import Tone

APPEARANCES = {"system": "Like the desktop", "light": "Light", "dark": "Dark"}

_APPEARANCE = "window/appearance"


class _Scheme(NamedTuple):
    window: str
    base: str
    stripe: str
    button: str
    hover: str
    line: str
    edge: str
    text: str
    faint: str
    selected: str
    strong: str
    strong_hover: str


_LIGHT = _Scheme(
    window="#f1f4f7",
    base="#ffffff",
    stripe="#f7f9fb",
    button="#ffffff",
    hover="#e6edf3",
    line="#d7dde4",
    edge="#b4bec8",
    text="#1b242d",
    faint="#8b949e",
    selected="#d3e7f5",
    strong="#17618c",
    strong_hover="#124e71",
)
_DARK = _Scheme(
    window="#1b2027",
    base="#242a32",
    stripe="#282f38",
    button="#2f3741",
    hover="#3a4450",
    line="#38414c",
    edge="#55616e",
    text="#e6eaee",
    faint="#79838e",
    selected="#27506c",
    strong="#2673a3",
    strong_hover="#1f638e",
)


def chosen() -> str:
    appearance = read_setting(_APPEARANCE, "")
    return appearance if appearance in APPEARANCES else "system"


def choose(appearance: str) -> None:
    write_setting(_APPEARANCE, appearance)
    if isinstance(app := QApplication.instance(), QApplication):
        apply(app, appearance)


def apply(app: QApplication, appearance: str = "system") -> None:
    """`appearance` is "light", "dark", or "system" to follow the desktop."""
    desktop_is_dark = app.styleHints().colorScheme() is Qt.ColorScheme.Dark
    dark = desktop_is_dark if appearance == "system" else appearance == "dark"
    scheme = _DARK if dark else _LIGHT
    if not app.styleSheet():
        if not has_style(app):
            app.setStyle(STYLE)
        app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    # Replacing one sheet with another restyles each widget once for every ancestor, and takes seconds.
    app.setStyleSheet("")
    app.setPalette(_palette(scheme, dark))
    size = app.font().pointSizeF()
    app.setStyleSheet(
        Template(resource("style", "window.qss").read_text(encoding="utf-8")).substitute(
            scheme._asdict() | {tone.name.lower(): tone.value[dark] for tone in Tone},
            heading_size=f"{size * 1.2:.1f}pt",
            title_size=f"{size * 1.7:.1f}pt",
            pictures=resource("style").as_posix(),
        )
    )


def _palette(scheme: _Scheme, dark: bool) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.button), QColor(scheme.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for part, colour in {
        role.Base: scheme.base,
        role.AlternateBase: scheme.stripe,
        role.ToolTipBase: scheme.base,
        role.Mid: scheme.edge,
        role.Midlight: scheme.line,
        role.Highlight: scheme.strong,
        role.HighlightedText: "#ffffff",
        role.Accent: scheme.strong,
        role.Link: Tone.ACCENT.value[dark],
        role.PlaceholderText: Tone.MUTED.value[dark],
        **dict.fromkeys(inks, scheme.text),
    }.items():
        palette.setColor(part, QColor(colour))
    for ink in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, ink, QColor(scheme.faint))
    return palette
