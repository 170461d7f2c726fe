"""The bounds of a limit: a share of the army such as "25%" or "1/3", or a plain amount."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from beachhead.files.numbers import plain, to_decimal

Amount = Decimal | str

_FRACTION = re.compile(r"\s*(\d{1,4})\s*/\s*([1-9]\d{0,3})\s*")


class Bound(NamedTuple):
    value: Fraction
    is_share: bool
    text: str
    """As a sentence has it: "25%", "1/3" or "500"."""

    def of(self, total: Fraction) -> Fraction:
        """The exact amount, for an army that comes to `total`."""
        return self.value * max(total, Fraction(0)) if self.is_share else self.value


@lru_cache(maxsize=1024)
def bound_of(amount: Amount | None) -> Bound | None:
    """None for no bound, and for an amount that cannot be read."""
    text = str(amount).strip()
    if parts := _FRACTION.fullmatch(text):
        bound = Bound(Fraction(int(parts[1]), int(parts[2])), True, f"{parts[1]}/{parts[2]}")
    elif (number := to_decimal(text.removesuffix("%"))) is None:
        return None
    elif text.endswith("%"):
        bound = Bound(Fraction(number) / 100, True, f"{plain(number)}%")
    else:
        bound = Bound(Fraction(number), False, f"{Decimal(plain(number)):,f}")
    return bound if bound.value >= 0 and not (bound.is_share and bound.value > 1) else None
