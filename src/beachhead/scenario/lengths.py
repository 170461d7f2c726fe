"""Lengths as a scenario writes them: inches, or a sum such as "50% + 6" that fits any table."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from beachhead.files.limits import MAX_INCHES
from beachhead.files.numbers import plain

Length = float | str
Point = tuple[float, float]

BANDS = ("water", "beach", "objective")
"""The depths of a battle's table that a sum may name."""

_TERM = re.compile(r'\s*([+-]?)\s*(?:(\d{1,6}(?:\.\d{0,9})?|\.\d{1,9})\s*(%|"|″|in\b)?|([a-z]+))\s*')
_LONGEST = 100


class Sum(NamedTuple):
    inches: float = 0
    percent: float = 0
    bands: tuple[tuple[str, int], ...] = ()
    """Each band that is named, with 1 if it is added and -1 if it is taken away."""

    def on(self, whole: float, depths: Mapping[str, float]) -> float:
        """In inches, where 100% is `whole`."""
        return self.inches + whole * self.percent / 100 + sum(depths[band] * n for band, n in self.bands)

    def written(self) -> Length:
        """As a file holds it: a plain number if it is one."""
        if not self.percent and not self.bands:
            return self.inches
        terms = [(self.percent, f"{plain(abs(self.percent))}%"), *((n, band) for band, n in self.bands)]
        terms.append((self.inches, plain(abs(round(self.inches, 4)))))
        text = " ".join(f"{'+' if size > 0 else '-'} {term}" for size, term in terms if size)
        return text.removeprefix("+ ")


@lru_cache(maxsize=4096)
def sum_of(length: Length) -> Sum | None:
    """None if it is no length, or is beyond any table."""
    if not isinstance(length, str):
        return Sum(float(length)) if abs(length) <= MAX_INCHES else None
    text = length.lower().replace("−", "-").replace("–", "-")
    if not text or len(text) > _LONGEST:
        return None
    inches, percent, bands, at = 0.0, 0.0, [], 0
    while at < len(text):
        term = _TERM.match(text, at)
        if not term or (at and not term[1]) or (term[4] and term[4] not in BANDS):
            return None
        sign, at = -1 if term[1] == "-" else 1, term.end()
        if term[4]:
            bands.append((term[4], sign))
        elif term[3] == "%":
            percent += sign * float(term[2])
        else:
            inches += sign * float(term[2])
    return Sum(inches, percent, tuple(bands)) if max(abs(inches), abs(percent)) <= MAX_INCHES else None


class Frame(NamedTuple):
    """The table on which lengths are measured. A length that cannot be read counts as 0."""

    width: float
    depth: float
    bands: tuple[float, ...]
    """The depth of each of BANDS."""

    def across(self, length: Length) -> float:
        return self._inches(length, self.width)

    def deep(self, length: Length) -> float:
        return self._inches(length, self.depth)

    def reach(self, length: Length) -> float:
        """A radius or a distance, which has no direction: a percentage is of the shorter side."""
        return self._inches(length, min(self.width, self.depth))

    def point(self, at: tuple[Length, Length]) -> Point:
        return self.across(at[0]), self.deep(at[1])

    def _inches(self, length: Length, whole: float) -> float:
        return (sum_of(length) or Sum()).on(whole, dict(zip(BANDS, self.bands, strict=True)))
