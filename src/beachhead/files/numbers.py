"""Numbers as programs write them in files: finite, bounded and exact."""

import re
from decimal import Decimal

from beachhead.files.errors import InputError, quoted
from beachhead.files.limits import MAX_NUMBER_LENGTH, MAX_POINTS

_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?", re.ASCII)
_FINEST = Decimal("1e-9")


def to_decimal(value: object, limit: int = MAX_POINTS) -> Decimal | None:
    """Text or a JSON number as a Decimal of at most nine places. None unless it is within ±`limit`."""
    text = str(value).strip()
    if len(text) > MAX_NUMBER_LENGTH or not _NUMBER.fullmatch(text):
        return None
    number = Decimal(text)
    if abs(number) > limit:
        return None
    # Rounding removes floating-point noise such as 0.30000000000000004.
    return number if len(text) < 10 and text.isdigit() else Decimal(plain(number.quantize(_FINEST)))


def read_decimal(value: object, source: str, place: str, limit: int = MAX_POINTS) -> Decimal:
    if (number := to_decimal(value, limit)) is None:
        raise InputError(
            source,
            f"{quoted(value)} is not a number between -{limit:,} and {limit:,}.",
            "Put an ordinary number there.",
            place=place,
        )
    return number


def read_count(value: object, source: str, place: str, limit: int, least: int = 0) -> int:
    number = to_decimal(value, limit)
    if number is None or number < least or number != int(number):
        raise InputError(
            source,
            f"{quoted(value)} is not a whole number from {least} to {limit:,}.",
            "Put such a number there.",
            place=place,
        )
    return int(number)


def plain(number: Decimal | float) -> str:
    """The number in full, with no exponent, no grouping and no needless zeros: 1498, 44.5."""
    text = f"{Decimal(str(number)):f}"
    return "0" if not number else text.rstrip("0").rstrip(".") if "." in text else text
