"""The data's names as a sentence wants them."""

import re

from beachhead.army.wording import number
from beachhead.catalogue.book import Book
from beachhead.roster.engine.nodes import Number

# Authors write **Chapter** or .Teleport to make an entry stand out or sort first.
_MARKUP = re.compile(r"\*\*|\^\^|^[\s.*]+(?=[^\W\d])")
_COMMAND = re.compile(r"(Add|Has|Include|Is|Mount|Replace|Show|Take|The|Upgrade|Use) ")
_HEAD_ENDS = re.compile(r" (?:\(|\[|of |on |with |in )")
_UNCOUNTED = ("armour", "armor", "infantry")


def tidy(name: str) -> str:
    return _MARKUP.sub("", name).strip() or name.strip()


def is_plural(name: str) -> bool:
    """By its head word: Fiends of Slaanesh."""
    head = _HEAD_ENDS.split(name)[0]
    return head.endswith(("s", "z")) and not head.endswith(("ss", "us"))


def some(amount: Number, name: str) -> str:
    """a Painboy, an Apothecary, Terminator Armour, 3× Guardsman."""
    if amount != 1:
        return f"{number(amount)}× {name}"
    is_title = any(mark in name for mark in (", ", ": ", '"', " of the ")) or _COMMAND.match(name)
    is_uncounted = _HEAD_ENDS.split(name)[0].casefold().endswith(_UNCOUNTED)
    if is_title or is_uncounted or is_plural(name) or not name[:1].isalpha():
        return name
    return f"{'an' if name[:1].upper() in 'AEIOU' else 'a'} {name}"


def some_of(book: Book, any_id: str, amount: Number, name: str) -> str:
    """As `some`, for what a condition counts. A keyword that no entry is named after is no thing to buy."""
    if any_id not in book.category_by_id or name.casefold() in book.entry_names:
        return some(amount, name)
    return f"something that counts as {name}" if amount == 1 else f"{number(amount)} that count as {name}"


def natural_order(name: str) -> list[tuple[int, str]]:
    """A sort key that puts Unit 2 before Unit 10."""
    parts = re.findall(r"(\d{0,9})(\D*)", name.strip().casefold())
    return [(int(digits or 10**9), text) for digits, text in parts]
