"""Numbers as people type them: 1,498 and 44,5, 120 pts and 5x."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from beachhead.files.limits import MAX_MODELS, MAX_NUMBER_LENGTH, MAX_POINTS
from beachhead.files.numbers import plain, to_decimal

POINTS_WORD = r"(?:points?|pts?|p|punkte|pkt|puntos|ptos)\.?"
_POINTS = re.compile(rf"[\[(]?(.+?) ?{POINTS_WORD}[\])]?|\[(.+)\]|{POINTS_WORD}:? ?(.+)|(.+?)(?:[.,]-)?")
_COUNT = re.compile(r"[x×*] ?(.+)|(.+?) ?(?:[x×*]|models?|men|man|pcs\.?)|(.+)")
_FREE = {"", "-", "--", "free", "none", "n/a", "included", "incl."}
_PLAIN_SIGNS = str.maketrans("−–—’", "---'")
_SPACED_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[ ']\d{3})+(?:[.,]\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_DECIMAL = re.compile(r"[+-]?\d*([.,])\d+")
_OTHER_MARK = {".": ",", ",": "."}


class NumberError(Exception):
    def __init__(self, problem: str, fix: str) -> None:
        super().__init__(problem, fix)
        self.problem, self.mend = problem, fix


@dataclass(frozen=True)
class NumberStyle:
    """How one list writes its numbers, which decides what 1.498 and 1,498 mean in it."""

    decimal_marks: frozenset[str] = frozenset()
    """The decimal marks that the list uses in numbers with only one possible meaning."""
    three_places: frozenset[str] = frozenset()
    """Marks that the list seems to follow with three decimals, as in 0,500."""

    @classmethod
    def of(cls, cells: Iterable[str]) -> "NumberStyle":
        bare = [text for cell in cells if (text := _bare(cell, _POINTS))]
        marks, three_places = set(), set()
        for text in bare:
            if _EITHER.fullmatch(text):
                continue
            if grouped := _GROUPED.fullmatch(text):
                marks.add(_OTHER_MARK[grouped[1]])
            elif decimal := _DECIMAL.fullmatch(text):
                marks.add(decimal[1])
                if len(text) - decimal.end(1) == 3:
                    three_places.add(decimal[1])
        if len(bare) > 2 and all(re.fullmatch(r"\d+,\d{3}", text) for text in bare):
            three_places.add(",")
        return cls(frozenset(marks), frozenset(three_places))

    def points(self, cell: str) -> Decimal:
        text = _bare(cell, _POINTS)
        value = Decimal(0) if text in _FREE else self._value(text)
        if value is None:
            raise NumberError(
                f"is not a number of points up to {MAX_POINTS:,}",
                "Type the points of the whole row, such as 120 or 44.5.",
            )
        return value

    def count(self, cell: str) -> int:
        value = self._value(_bare(cell, _COUNT)) if cell else Decimal(1)
        if value is None or value != int(value) or not 0 < value <= MAX_MODELS:
            raise NumberError(
                f"is not a whole number from 1 to {MAX_MODELS:,}",
                "Type how many models the row has, or remove the row.",
            )
        return int(value)

    def is_doubtful(self, cell: str) -> bool:
        """Is it read as thousands, although its mark is a decimal one elsewhere in the list?"""
        either = _EITHER.fullmatch(_bare(cell, _POINTS))
        return either is not None and either[1] == "," and "," in self.decimal_marks - self.three_places

    def _value(self, text: str) -> Decimal | None:
        if _SPACED_THOUSANDS.fullmatch(text):
            text = re.sub("[ ']", "", text)
        elif (grouped := _GROUPED.fullmatch(text)) and self._marks_thousands(text, grouped[1]):
            text = text.replace(grouped[1], "")
        return to_decimal(text.replace(",", "."))

    def _marks_thousands(self, text: str, mark: str) -> bool:
        if not _EITHER.fullmatch(text):
            return True
        if mark in self.three_places:
            if mark in self.decimal_marks:
                return False
        elif mark == "," or self.decimal_marks == {","}:
            return True
        elif self.decimal_marks == {"."}:
            return False
        whole, fraction = text.replace(mark, ""), plain(Decimal(text.replace(mark, ".")))
        raise NumberError(
            f"could mean {whole} or {fraction}, as its mark may be for thousands or for decimals",
            f"Type {whole} with no mark, or the smaller number with at most two decimals.",
        )


def _bare(cell: str, wrapping: re.Pattern[str]) -> str:
    """The number without the words around it, in plain digits and signs."""
    text = " ".join(cell[: MAX_NUMBER_LENGTH * 2].lower().translate(_PLAIN_SIGNS).split()).lstrip("'")
    if not text.isascii():
        text = "".join(str(unicodedata.decimal(character, character)) for character in text)
    found = wrapping.fullmatch(text)
    return found[found.lastindex or 0] if found else ""


def unambiguous(number: Decimal) -> str:
    """The number as text that cannot be taken for thousands: 1.4980, not 1.498."""
    text = plain(number)
    return text + "0" if _EITHER.fullmatch(text) else text
