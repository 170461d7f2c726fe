"""The measures, colours and type of one pack. All text passes through here, and none of it is ever markup."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal
from xml.sax.saxutils import escape

from reportlab.lib import pagesizes
from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from beachhead.army import Role
from beachhead.sheets.layout.fonts import Face, Fonts
from beachhead.sheets.options import PackOptions, Paper

SMALLEST = 7.0
SMALL = 8.0
BODY = 9.0
LEADING = 1.22
GUTTER = 4 * mm
TICK_BOX = "☐"

Align = Literal["left", "centre", "right"]


class Ink(Enum):
    """Each value is the colour, and what stands for it when saving ink."""

    TEXT = ("#1b232b", "#000000")
    MUTED = ("#56616b", "#4a4a4a")
    HAIRLINE = ("#c3cbd2", "#b4b4b4")
    NEUTRAL = ("#16394f", "#000000")
    ATTACKER = ("#1f5fa8", "#000000")
    DEFENDER = ("#94441a", "#000000")
    GOOD = ("#1d7140", "#000000")
    WARNING = ("#8a5a00", "#000000")
    ERROR = ("#b3261e", "#000000")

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
        self._styles: dict[tuple[object, ...], ParagraphStyle] = {}

    def colour(self, ink: Ink) -> Color:
        return HexColor(ink.value[self.ink_saving])

    def tint(self, ink: Ink, strength: float = 0.09) -> Color:
        """A pale ground for text; bare paper when saving ink."""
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
    ) -> Paragraph:
        indent = size * (0 if not bullet else 0.9 if bullet == "•" else 1.4)
        key = (size, face, ink, align, indent, after)
        if key not in self._styles:
            self._styles[key] = ParagraphStyle(
                "text",
                fontName=face.value,
                fontSize=size,
                leading=size * LEADING,
                textColor=self.colour(ink),
                alignment={"left": TA_LEFT, "centre": TA_CENTER, "right": TA_RIGHT}[align],  # type: ignore[arg-type]
                leftIndent=indent,
                bulletFontName=Face.STRONG.value,
                bulletFontSize=size,
                spaceAfter=after,
                allowWidows=0,
            )
        markup = "".join(self._markup(span, face) for span in spans_of(text))
        return Paragraph(markup, self._styles[key], bulletText=bullet or None)

    def text_width(self, text: Text, size: float, face: Face = Face.REGULAR) -> float:
        """Of its longest line, unwrapped."""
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
        text = " ".join(text.split())
        if self.fonts.width(text, face, size) <= width:
            return text
        text = text[: int(width)]
        while text and self.fonts.width(f"{text}…", face, size) > width:
            text = text[:-1]
        return f"{text.rstrip()}…"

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
        """One line, straight onto a drawing."""
        x -= self.fonts.width(text, face, size) * {"left": 0, "centre": 0.5, "right": 1}[align]
        line = canvas.beginText(x, y)
        line.setFillColor(self.colour(ink) if isinstance(ink, Ink) else ink)
        for font, piece in self.fonts.runs(text, face):
            line.setFont(font, size)
            line.textOut(piece)
        canvas.drawText(line)

    def _markup(self, span: Span, usual: Face) -> str:
        colour = f' color="{span.ink.value[self.ink_saving]}"' if span.ink else ""
        lines = []
        for line in span.text.split("\n"):
            pieces = [
                escape(piece)
                if font == usual and not colour
                else f'<font name="{font}"{colour}>{escape(piece)}</font>'
                for font, piece in self.fonts.runs(line, span.face or usual)
                if piece
            ]
            lines.append("".join(pieces))
        return "<br/>".join(lines)
