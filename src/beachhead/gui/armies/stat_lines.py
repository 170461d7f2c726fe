"""A unit's stat lines and rules, as rich text in which everything from the list is escaped."""

from collections.abc import Iterable
from html import escape

from PySide6.QtGui import QGuiApplication

from beachhead.army import Profile, Rule


def stat_lines(profiles: Iterable[Profile], rules: Iterable[Rule]) -> str:
    """One table for each sort of profile, then the rules. Empty when the list has neither."""
    tables: dict[tuple[str, ...], list[str]] = {}
    for profile in dict.fromkeys(profiles):
        headings = (profile.type or "Profile", *(stat.name for stat in profile.characteristics))
        cells = "".join(f"<td>{_text(stat.value)}</td>" for stat in profile.characteristics)
        tables.setdefault(headings, []).append(f"<tr><td><b>{_text(profile.name)}</b></td>{cells}</tr>")
    tint = QGuiApplication.palette().midlight().color().name()
    parts = [
        "<table width='99%' cellspacing='0' cellpadding='3' style='margin-bottom:8px'><tr>"
        + "".join(f"<th align='left' style='background:{tint}'>{_text(name)}</th>" for name in headings)
        + f"</tr>{''.join(rows)}</table>"
        for headings, rows in sorted(tables.items(), key=lambda table: _rank(table[0]))
    ]
    parts += (f"<p><b>{_text(rule.name)}</b><br>{_text(rule.text)}</p>" for rule in dict.fromkeys(rules))
    return "".join(parts)


def _rank(headings: tuple[str, ...]) -> tuple[bool, bool]:
    """Models' stat lines, then weapons, then abilities, which are a name and a text."""
    return len(headings) <= 2, "weapon" in headings[0].casefold()


def _text(text: str) -> str:
    return escape(text.strip()).replace("\n", "<br>")
