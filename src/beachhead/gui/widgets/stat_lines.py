"""A unit's stat lines and rules, as rich text in which everything from the list is escaped."""

from collections.abc import Iterable
from html import escape

from PySide6.QtGui import QGuiApplication

from beachhead.army import Characteristic, Profile, Rule
from beachhead.gui import theme
from beachhead.sheets.sections.profiles import tidied, tidy_prose

_LONGEST_CELL = 120
"""Longer than this is prose, which a table of several columns would squeeze to a word or two a line."""


def stat_lines(profiles: Iterable[Profile], rules: Iterable[Rule], letters: int = 1000) -> str:
    """A table for each sort of profile, then the rules. A table wider than `letters` becomes paragraphs."""
    sorts: dict[tuple[str, ...], list[Profile]] = {}
    for profile in dict.fromkeys(map(_as_printed, profiles)):
        headings = (profile.type or "Profile", *(stat.name for stat in profile.characteristics))
        sorts.setdefault(headings, []).append(profile)
    parts = [_sort(headings, sorts[headings], letters) for headings in sorted(sorts, key=_rank)]
    printed = dict.fromkeys(map(tidied, rules))
    parts += (f"<p><b>{_text(rule.name)}</b><br>{_text(rule.text)}</p>" for rule in printed)
    return "".join(parts)


def _as_printed(profile: Profile) -> Profile:
    """Without New Recruit's marks for bold type, or the line ends of the book that it was pasted from."""
    stats = (Characteristic(one.name, tidy_prose(one.value)) for one in profile.characteristics)
    return Profile(profile.name, profile.type, tuple(stats))


def _sort(headings: tuple[str, ...], profiles: list[Profile], letters: int) -> str:
    rows = [(profile.name, *(stat.value for stat in profile.characteristics)) for profile in profiles]
    # A column that is empty, or only repeats the name, would take the room that the figures need.
    kept = [
        n for n in range(len(headings)) if not n or any(row[n] not in ("", row[0].strip()) for row in rows)
    ]
    columns = [[line[n] for line in (headings, *rows)] for n in kept]
    narrowest = sum(1 + max(map(len, " ".join(column).split()), default=0) for column in columns)
    has_prose = any(len(cell) > _LONGEST_CELL for column in columns for cell in column)
    if narrowest > letters or (has_prose and columns[2:]):
        return "".join(map(_paragraph, profiles))
    tint = QGuiApplication.palette().midlight().color().name()
    head = "".join(f"<th align='left' style='background:{tint}'>{_text(headings[n])}</th>" for n in kept)
    body = "".join(
        f"<tr><td><b>{_text(row[0])}</b></td>{''.join(f'<td>{_text(row[n])}</td>' for n in kept[1:])}</tr>"
        for row in rows
    )
    look = "width='99%' cellspacing='0' cellpadding='3' style='margin-bottom:8px'"
    return f"<table {look}><tr>{head}</tr>{body}</table>"


def _paragraph(profile: Profile) -> str:
    muted = theme.colour(theme.Tone.MUTED).name()
    stats = (
        f"<nobr style='color:{muted}'>{_text(stat.name)}</nobr>&nbsp;{_one_line(stat.value)}"
        for stat in profile.characteristics
        if stat.value.strip(" -")
    )
    return f"<p style='margin:0 0 6px 0'><b>{_text(profile.name)}</b><br>{' · '.join(stats)}</p>"


def _rank(headings: tuple[str, ...]) -> tuple[bool, bool]:
    """Models' stat lines, then weapons, then abilities, which are a name and a text."""
    return len(headings) <= 2, "weapon" in headings[0].casefold()


def _one_line(text: str) -> str:
    return escape(" / ".join(filter(None, map(str.strip, text.splitlines()))))


def _text(text: str) -> str:
    return escape(text.strip()).replace("\n", "<br>")
