"""The embedded fonts, and which of them prints each character."""

import unicodedata
from collections.abc import Iterator, Set
from enum import StrEnum
from functools import cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from beachhead.army.wording import plural
from beachhead.files.resources import resource
from beachhead.sheets.layout.right_to_left import as_seen

_MISSING_MARK = "□"
_MISSING_SHOWN = 12
_FALLBACKS = ("DejaVuSans", "DroidSansFallbackFull", "NanumGothicCoding")
"""For symbols, Hebrew and Arabic; for Chinese and Japanese; and for Korean."""
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)
_LOOK_ALIKES = str.maketrans("⌖💀", "⊕☠")
"""Substitutes for symbols that game data uses and our fonts lack."""


class Face(StrEnum):
    REGULAR = "SourceSans3-Regular"
    STRONG = "SourceSans3-Semibold"
    BOLD = "SourceSans3-Bold"


class Fonts:
    """Splits text by font, and remembers the characters that no font has."""

    def __init__(self) -> None:
        self._missing: set[str] = set()
        self._widths: dict[tuple[str, Face], float] = {}
        for face in Face:
            _characters_of(face.value)

    def runs(self, text: str, face: Face) -> Iterator[tuple[str, str]]:
        """One line of text as (font name, piece), from left to right."""
        if text.isascii() and text.isprintable():
            yield face.value, text
            return
        placed = (self._place(character, face) for character in as_seen("".join(_printable(text))))
        for font, run in groupby(placed, key=lambda pair: pair[0]):
            yield font, "".join(character for _, character in run)

    def width(self, text: str, face: Face, size: float) -> float:
        if (text, face) not in self._widths:
            runs = self.runs(text, face)
            self._widths[text, face] = sum(pdfmetrics.stringWidth(piece, font, 1) for font, piece in runs)
        return self._widths[text, face] * size

    def warnings(self) -> Iterator[str]:
        if self._missing:
            names = [f"U+{ord(each):04X}" + f" {each}" * each.isprintable() for each in sorted(self._missing)]
            shown = ", ".join(names[:_MISSING_SHOWN]) + ", …" * (len(names) > _MISSING_SHOWN)
            yield (
                f"The pack's fonts lack {plural(len(names), 'character')} ({shown}). "
                f"Each prints as {_MISSING_MARK}: retype any names that use them."
            )

    def _place(self, character: str, face: Face) -> tuple[str, str]:
        for font in (face.value, *_FALLBACKS):
            if ord(character) in _characters_of(font):
                return font, character
        self._missing.add(character)
        return face.value, _MISSING_MARK


@cache
def _characters_of(name: str) -> Set[int]:
    """Loads the font on first use: the fallbacks are large, and most packs never need them."""
    font = TTFont(name, str(resource("fonts", f"{name}.ttf")))
    pdfmetrics.registerFont(font)
    # Text above U+FFFF would print, but could not be selected or searched.
    return frozenset(code for code in font.face.charToGlyph if code <= 0xFFFF)


def printable_line(text: str) -> str:
    """The text on one line without control characters, for bookmarks and the PDF's title."""
    return " ".join("".join(_printable(text)).split())


def _printable(text: str) -> Iterator[str]:
    for character in unicodedata.normalize("NFC", text).translate(_LOOK_ALIKES):
        if character == "\N{NO-BREAK SPACE}":
            yield character
        elif character.isspace():
            yield " "
        elif (
            unicodedata.category(character) not in ("Cc", "Cf", "Cs")
            and ord(character) not in _VARIATION_SELECTORS
        ):
            yield character
