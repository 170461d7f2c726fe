"""Hebrew and Arabic. A PDF sets every line from the left, so their letters are joined and reversed here."""

import re
import unicodedata
from functools import cache

_LETTER = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_BETWEEN = rf"[\W\d{_LETTER}]*"
_PHRASE = re.compile(
    rf"[{_LETTER}](?:{_BETWEEN}\([\d\s{_LETTER}]+\))?(?:{_BETWEEN}[{_LETTER}])?(?:\s\d+(?![\d×″]))?"
)
"""A run of right-to-left words, with what lies between them and any bracket or number at the end."""
_NUMBER_OR_CHARACTER = re.compile(r"\d+(?:[.,]\d+)*|.")
_MIRRORED = str.maketrans("()[]<>«»", ")(][><»«")
_LAM_ALEF_OR_CHARACTER = re.compile("\u0644[\u0622\u0623\u0625\u0627]|.")


def as_seen(line: str) -> str:
    """The line's characters in the order, and the shapes, in which they stand from left to right."""
    return _PHRASE.sub(lambda phrase: _reversed(_joined(phrase[0])), line)


def _reversed(phrase: str) -> str:
    return "".join(reversed(_NUMBER_OR_CHARACTER.findall(phrase))).translate(_MIRRORED)


def _joined(phrase: str) -> str:
    """Give each Arabic letter the shape that joins it to its neighbours, ignoring vowel marks."""
    shapes, parts = _shapes(), _LAM_ALEF_OR_CHARACTER.findall(phrase)
    places = [at for at, part in enumerate(parts) if not unicodedata.combining(part[0])]
    letters = [parts[at] for at in places]
    for at, before, letter, after in zip(places, ["", *letters], letters, [*letters[1:], ""], strict=False):
        back = (before, "initial") in shapes and (letter, "final") in shapes
        on = (letter, "initial") in shapes and (after, "final") in shapes
        form = ("medial" if on else "final") if back else ("initial" if on else "isolated")
        parts[at] = shapes.get((letter, form), letter)
    return "".join(parts)


@cache
def _shapes() -> dict[tuple[str, str], str]:
    """The character for each Arabic letter and form, taken from Unicode's decompositions."""
    shapes = {}
    for shape in map(chr, (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD))):
        if parts := unicodedata.decomposition(shape).split():
            shapes["".join(chr(int(code, 16)) for code in parts[1:]), parts[0].strip("<>")] = shape
    return shapes
