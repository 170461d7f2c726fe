"""Articles, plurals and sort order for the names in the data."""

import re

from beachhead.army.wording import number
from beachhead.catalogue.book import Book
from beachhead.roster.engine.nodes import Number

_COMMAND = re.compile(r"(Add|Has|Include|Is|Mount|Replace|Show|Take|The|Upgrade|Use) ")
_HEAD_ENDS = re.compile(r" (?:\(|\[|of |on |with |in )")
_UNCOUNTED = ("armour", "armor", "infantry")


def is_plural(name: str) -> bool:
    """Judges by the head word, so "Fiends of Slaanesh" is plural."""
    head = _HEAD_ENDS.split(name)[0]
    return head.endswith(("s", "z")) and not head.endswith(("ss", "us"))


def some(amount: Number, name: str) -> str:
    """A name with its article or number: "a Painboy", "Terminator Armour", "3× Guardsman"."""
    if amount != 1:
        return f"{number(amount)}× {name}"
    is_title = any(mark in name for mark in (", ", ": ", '"', " of the ")) or _COMMAND.match(name)
    is_uncounted = _HEAD_ENDS.split(name)[0].casefold().endswith(_UNCOUNTED)
    if is_title or is_uncounted or is_plural(name) or not name[:1].isalpha():
        return name
    return f"{'an' if name[:1].upper() in 'AEIOU' else 'a'} {name}"


def some_of(book: Book, any_id: str, amount: Number, name: str) -> str:
    """Like `some`, but a category that no entry is named after is "something that counts as" it."""
    if any_id not in book.category_by_id or name.casefold() in book.entry_names:
        return some(amount, name)
    return f"something that counts as {name}" if amount == 1 else f"{number(amount)} that count as {name}"


def natural_order(name: str) -> list[tuple[int, str]]:
    """A sort key that puts Unit 2 before Unit 10."""
    parts = re.findall(r"(\d{0,9})(\D*)", name.strip().casefold())
    return [(int(digits or 10**9), text) for digits, text in parts]
