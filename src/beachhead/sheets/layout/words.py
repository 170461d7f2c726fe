"""Wrapped text in several faces and colours.

reportlab's Paragraph is not used. It doubles the time to print a pack, has no fallback fonts of its own,
and does not reorder right-to-left words in a paragraph that has more than one font.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from reportlab.lib.colors import Color
from reportlab.platypus import Flowable

from beachhead.sheets.layout.fonts import Face, Fonts

LEADING = 1.22
_SLACK = 0.01
_GAPS = re.compile(r"[^\S\N{NO-BREAK SPACE}]+")


class Run(NamedTuple):
    text: str
    face: Face
    colour: Color


Line = list[Run]


@dataclass(frozen=True)
class Setting:
    fonts: Fonts
    size: float
    alignment: float
    """The share of a line's spare width that goes to its left: 0, a half or 1."""
    indent: float

    def width(self, runs: Sequence[Run]) -> float:
        return sum(self.fonts.width(run.text, run.face, self.size) for run in runs)


def lines_of(runs: Sequence[Run]) -> list[Line]:
    """Split the runs at each newline, turn other white space into single spaces, and trim each line."""
    lines: list[Line] = [[]]
    for text, face, colour in runs:
        for index, part in enumerate(text.split("\n")):
            lines += [[]] if index else []
            part = _GAPS.sub(" ", part)
            if not lines[-1] or lines[-1][-1].text.endswith(" "):
                part = part.removeprefix(" ")
            lines[-1] += [Run(part, face, colour)] if part else []
    return [_trimmed(line) for line in (lines if lines[-1] else lines[:-1])]


class Words(Flowable):
    def __init__(self, lines: Sequence[Line], setting: Setting, bullet: Run | None, after: float) -> None:
        super().__init__()
        self._given, self._setting, self._bullet, self.spaceAfter = lines, setting, bullet, after
        self._leading = setting.size * LEADING
        self._lines: list[tuple[int, Line]] = []
        """Each printed line, with the index of the unwrapped line that it came from."""

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if aW != self.width or not self._lines:
            room = aW - self._setting.indent + _SLACK
            self._lines = [
                (at, part)
                for at, line in enumerate(self._given)
                for part in _wrapped(line, self._setting, room)
            ]
            self.width, self.height = aW, len(self._lines) * self._leading
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        """Split for a page break, leaving at least two lines on each side."""
        self.wrap(aW, aH)
        first = min(int(aH / self._leading), len(self._lines) - 2)
        if first < 2:
            return []
        return [
            Words(_unwrapped(self._lines[:first]), self._setting, self._bullet, 0),
            Words(_unwrapped(self._lines[first:]), self._setting, None, self.spaceAfter),
        ]

    def draw(self) -> None:
        setting, text = self._setting, self.canv.beginText()
        top, colour, font = self.height - setting.size, None, ""
        placed = [(0.0, top, [self._bullet])] if self._bullet else []
        for index, line in enumerate(_trimmed(line) for _, line in self._lines):
            spare = setting.alignment and setting.alignment * (
                self.width - setting.indent - setting.width(line)
            )
            placed.append((setting.indent + spare, top - index * self._leading, line))
        for x, y, line in placed:
            text.setTextOrigin(x, y)
            for run in line:
                if run.colour is not colour:
                    text.setFillColor(colour := run.colour)
                for name, piece in setting.fonts.runs(run.text, run.face):
                    if name != font:
                        text.setFont(font := name, setting.size)
                    text.textOut(piece)
        self.canv.drawText(text)


def _wrapped(line: Line, setting: Setting, room: float) -> Iterator[Line]:
    if setting.width(_trimmed(line)) <= room:
        yield line
        return
    filled: Line = []
    used = 0.0
    for word in _words(line):
        fits_a_line = setting.width(_trimmed(word)) <= room
        for part in [word] if fits_a_line else _letters(word):
            if filled and used + setting.width(_trimmed(part)) > room:
                yield _rejoined(filled)
                filled, used = [], 0.0
            filled += part
            used += setting.width(part)
    yield _rejoined(filled)


def _unwrapped(lines: Sequence[tuple[int, Line]]) -> list[Line]:
    """Join wrapped lines again, so that the parts of a split paragraph can be wrapped at another width."""
    parts = groupby(lines, key=lambda pair: pair[0])
    return [_rejoined([run for _, line in group for run in line]) for _, group in parts]


def _words(line: Line) -> Iterator[Line]:
    """The line's words, each with the space after it. One word may have several runs."""
    word: Line = []
    for run in line:
        for text in re.findall("[^ ]* |[^ ]+", run.text):
            word.append(Run(text, run.face, run.colour))
            if text.endswith(" "):
                yield word
                word = []
    if word:
        yield word


def _letters(word: Line) -> list[Line]:
    return [[Run(letter, run.face, run.colour)] for run in word for letter in run.text]


def _rejoined(runs: Line) -> Line:
    alike = groupby(runs, key=lambda run: (run.face, run.colour))
    return [Run("".join(run.text for run in group), *look) for look, group in alike]


def _trimmed(line: Line) -> Line:
    if line and line[-1].text.endswith(" "):
        return [*line[:-1], Run(line[-1].text[:-1], line[-1].face, line[-1].colour)]
    return line
