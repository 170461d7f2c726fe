"""The limits that XML and JSON share."""

from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_NESTING, MAX_PARTS

_FIX = "Check that it is the right file, or save it again from the program that made it."


def check_parts(parts: int, source: str) -> None:
    if parts > MAX_PARTS:
        raise InputError(source, f"The file has more than the limit of {MAX_PARTS:,} parts.", _FIX)


def too_deep(source: str, place: str = "") -> InputError:
    return InputError(
        source, f"The file is nested deeper than the limit of {MAX_NESTING}.", _FIX, place=place
    )
