"""The data's names and conditions as phrases, with articles and plurals."""

import re

from beachhead.army.wording import listed, number
from beachhead.catalogue.book import Book
from beachhead.catalogue.nodes import ConditionGroup, Query, Test
from beachhead.catalogue.vocabulary import LIMIT_PREFIX
from beachhead.roster.engine.arithmetic import COMPARE, tidy
from beachhead.roster.engine.context import counted_by
from beachhead.roster.engine.nodes import Node, Number

_COMMAND = re.compile(r"(Add|Has|Include|Is|Mount|Replace|Show|Take|The|Upgrade|Use) ")
_HEAD_ENDS = re.compile(r" (?:\(|\[|of |on |with |in )")
_UNCOUNTED = ("armour", "armor", "infantry")
_MAX_NAMED = 5
_IN_WORDS = {
    "lessThan": "under",
    "atLeast": "at least",
    "greaterThan": "over",
    "atMost": "at most",
    "equalTo": "exactly",
    "notEqualTo": "other than",
}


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


def short_list(names: list[str], joiner: str) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _MAX_NAMED:
        names = [*names[: _MAX_NAMED - 1], f"{len(names) - _MAX_NAMED + 1} others"]
    return listed(names, joiner)


def name_counted(node: Node, query: Query) -> str:
    if query.child_id in ("any", "model", "unit", "upgrade"):
        return "selection" if query.child_id == "any" else query.child_id
    return tidy(node.option.book.name_of(counted_by(query, node)))


def describe(node: Node, test: Test, comparison: str = "") -> str:
    """A test as a phrase: "a points limit of at least 1,000", "a Techmarine"."""
    if isinstance(test, ConditionGroup):
        parts = short_list(
            [describe(node, part) for part in test.tests], "and" if test.type == "and" else "or"
        )
        return f"no {parts}" if test.type == "not" else parts
    comparison = comparison or test.type
    name = name_counted(node, test) or "an entry of another catalogue"
    if comparison not in COMPARE:
        return f"not {name}" if comparison == "notInstanceOf" else name
    amount = f"{_IN_WORDS[comparison]} {number(test.value)}{'%' * test.percent}"
    if test.field.startswith(LIMIT_PREFIX):
        return f"a points limit of {amount}"
    if cost_type := node.option.book.cost_types.get(test.field):
        return f"{amount} {cost_type.name.strip()} spent" + ("" if test.child_id == "any" else f" on {name}")
    if test.value == {"atLeast": 1, "equalTo": 1, "greaterThan": 0, "notEqualTo": 0}.get(comparison):
        return some(1, name)
    is_none = test.value == {"lessThan": 1, "equalTo": 0, "atMost": 0}.get(comparison)
    return f"no {name}" if is_none else f"{amount} {name}"
