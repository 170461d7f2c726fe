"""Colours by meaning, for light and dark desktops, and icons."""

from enum import Enum

from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPalette


class Tone(Enum):
    """Each value is the colour on a light desktop and on a dark one; both read as text on the background."""

    ACCENT = ("#17618c", "#6cb8e6")
    GOOD = ("#1d7140", "#66cc8f")
    WARNING = ("#8a5a00", "#f0bb55")
    ERROR = ("#b3261e", "#ff8f85")
    MUTED = ("#5c6670", "#a6afb8")
    ATTACKER = ("#1f5fa8", "#85b8f5")
    DEFENDER = ("#94441a", "#f2a575")


def is_dark() -> bool:
    return QGuiApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128


def colour(tone: Tone) -> QColor:
    return QColor(tone.value[is_dark()])


def wash(tone: Tone, strength: float = 0.14) -> QColor:
    """A faint, see-through tint of a tone, to lie behind ordinary text."""
    tint = colour(tone)
    tint.setAlphaF(strength)
    return tint


def icon(name: str, tone: Tone | None = None) -> QIcon:
    """A Material Design icon, such as "sail-boat"."""
    import qtawesome

    ink = colour(tone) if tone else QGuiApplication.palette().color(QPalette.ColorRole.WindowText)
    made: QIcon = qtawesome.icon(f"mdi6.{name}", color=ink)
    return made
