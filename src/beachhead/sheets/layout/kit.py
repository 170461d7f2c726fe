"""The sizes, colours and text of one pack. All text is drawn through here, and is never read as markup."""

import re
from bisect import bisect
from dataclasses import dataclass
from enum import Enum
from typing import Literal

from reportlab.lib import pagesizes
from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from beachhead.army import Role
from beachhead.army.wording import one_line
from beachhead.sheets.layout.fonts import Face, Fonts
from beachhead.sheets.layout.words import Run, Setting, Words, lines_of
from beachhead.sheets.options import PackOptions, Paper

SMALLEST = 7.0
SMALL = 8.0
BODY = 9.0
GUTTER = 4 * mm
TICK_BOX = "☐"

Align = Literal["left", "centre", "right"]
_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}
_COUNT = re.compile(r"(?<=\d×) ")


class Ink(Enum):
    """Each value is a pair: the usual colour, and the one for saving ink."""

    TEXT = ("#1b232b", "#000000")
    MUTED = ("#56616b", "#4a4a4a")
    HAIRLINE = ("#c3cbd2", "#b4b4b4")
    NEUTRAL = ("#16394f", "#000000")
    ATTACKER = ("#1f5fa8", "#000000")
    DEFENDER = ("#94441a", "#000000")
    GOOD = ("#1d7140", "#000000")
    WARNING = ("#8a5a00", "#000000")
    ERROR = ("#b3261e", "#000000")
    GOLD = ("#f0c35a", "#000000")
    REVERSED = ("#ffffff", "#000000")
    """For text on a field of colour, which saving ink leaves bare."""

    @classmethod
    def of(cls, role: Role | None) -> "Ink":
        return cls[role.name] if role else cls.NEUTRAL


@dataclass(frozen=True)
class Span:
    text: str
    face: Face | None = None
    ink: Ink | None = None


Text = str | Span | tuple[str | Span, ...]


def strong(text: str, ink: Ink | None = None) -> Span:
    return Span(text, Face.STRONG, ink)


def muted(text: str) -> Span:
    return Span(text, Face.REGULAR, Ink.MUTED)


def unbroken(text: str) -> str:
    """Keeps a short phrase, such as "Boat 2", on one line."""
    return text.replace(" ", "\N{NO-BREAK SPACE}") if len(text) <= 16 else text


def spans_of(text: Text) -> list[Span]:
    parts = text if isinstance(text, tuple) else (text,)
    return [Span(part) if isinstance(part, str) else part for part in parts]


class Kit:
    def __init__(self, options: PackOptions) -> None:
        self.ink_saving = options.ink_saving
        self.fonts = Fonts()
        self.page_width, self.page_height = pagesizes.A4 if options.paper is Paper.A4 else pagesizes.LETTER
        self.left = 13 * mm
        self.bottom = 16 * mm
        self.width = self.page_width - 2 * self.left
        self.height = self.page_height - self.bottom - 12 * mm
        self._colours = {ink: HexColor(ink.value[self.ink_saving]) for ink in Ink}

    def colour(self, ink: Ink) -> Color:
        return self._colours[ink]

    def tint(self, ink: Ink, strength: float = 0.09) -> Color:
        """A pale background colour, or white when saving ink."""
        if self.ink_saving:
            return white
        red, green, blue = (1 - strength * (1 - part) for part in self.colour(ink).rgb())
        return Color(red, green, blue)

    def text(
        self,
        text: Text,
        size: float = BODY,
        *,
        face: Face = Face.REGULAR,
        ink: Ink = Ink.TEXT,
        align: Align = "left",
        bullet: str = "",
        after: float = 0,
    ) -> Words:
        """A paragraph. A count such as "4×" stays on the same line as the word after it."""
        indent = size * (0 if not bullet else 0.9 if bullet == "•" else 1.4)
        runs = [
            Run(_COUNT.sub("\N{NO-BREAK SPACE}", span.text), span.face or face, self.colour(span.ink or ink))
            for span in spans_of(text)
        ]
        mark = Run(bullet, Face.STRONG, self.colour(ink)) if bullet else None
        return Words(lines_of(runs), Setting(self.fonts, size, _ALIGNMENTS[align], indent), mark, after)

    def text_width(self, text: Text, size: float, face: Face = Face.REGULAR) -> float:
        """The width of the text's longest line, without wrapping."""
        widths = [0.0]
        for span in spans_of(text):
            first, *others = (
                self.fonts.width(line, span.face or face, size) for line in span.text.split("\n")
            )
            widths[-1] += first
            widths += others
        return max(widths)

    def shortened(self, text: str, width: float, size: float, face: Face = Face.REGULAR) -> str:
        """One line of at most this width, for places that cannot wrap."""
        text = one_line(text)
        # No letter is narrower than a point, so the rest of a very long text need not be measured.
        if len(text) <= width and self.fonts.width(text, face, size) <= width:
            return text
        lengths = range(1, min(len(text), int(width)) + 1)
        kept = bisect(lengths, width, key=lambda length: self.fonts.width(f"{text[:length]}…", face, size))
        return f"{text[:kept].rstrip()}…"

    def write(
        self,
        canvas: Canvas,
        x: float,
        y: float,
        text: str,
        size: float = SMALLEST,
        *,
        face: Face = Face.REGULAR,
        ink: Ink | Color = Ink.TEXT,
        align: Align = "left",
    ) -> None:
        """Draw one line of text on the canvas, without wrapping."""
        x -= self.fonts.width(text, face, size) * _ALIGNMENTS[align]
        line = canvas.beginText(x, y)
        line.setFillColor(self.colour(ink) if isinstance(ink, Ink) else ink)
        for font, piece in self.fonts.runs(text, face):
            line.setFont(font, size)
            line.textOut(piece)
        canvas.drawText(line)
