"""The data's names and conditions as phrases, with articles and plurals."""

import re
from functools import lru_cache

from beachhead.army.wording import listed, number, plural
from beachhead.catalogue.book import Book
from beachhead.catalogue.nodes import ConditionGroup, Query, Test
from beachhead.catalogue.options import Option, root_menu
from beachhead.catalogue.vocabulary import (
    ARITHMETIC_GROUPS,
    ASSOCIATIONS,
    COMPARING_GROUPS,
    LIMIT_PREFIX,
    LOGICAL_GROUPS,
)
from beachhead.roster.engine.arithmetic import COMPARE, tidy
from beachhead.roster.engine.counting import counted_by
from beachhead.roster.engine.evaluation import Evaluation
from beachhead.roster.engine.nodes import Node, Number

_COMMAND = re.compile(r"(Add|Has|Include|Is|Mount|Replace|Show|Take|The|Upgrade|Use) ")
_HEAD_ENDS = re.compile(r" (?:\(|\[|of |on |with |in )")
_UNCOUNTED = ("armour", "armor", "infantry")
_MAX_NAMED = 5
_EXAMPLES = 3
# Authors put advice in a list's name: "Heavy Weapons (max 2)", "0-2 Special Weapons", "Pistols:".
_ADVICE = re.compile(r"\s*\([^()]*\d[^()]*\)\s*$|^\d+ ?[-–] ?\d+ +|:$")
_SORTING_NUMBER = re.compile(r"^\d{1,2}[.)] +(?=\D)")
_SWITCH = re.compile(r"(Show|Enable|Include|Use) ")
_JOINERS = {"add": "plus", "subtract": "minus", "multiply": "times", "divide": "divided by"}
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


def plain_name(name: str) -> str:
    """A name for the middle of a sentence, without a number that only sorts it, as in "1. Incursion"."""
    return _SORTING_NUMBER.sub("", tidy(name))


def list_name(name: str) -> str:
    """The name of a group or a category, without the advice that its author added."""
    return _ADVICE.sub("", name).strip() or name


def members_of(book: Book, category_id: str) -> list[Option]:
    """The units of a category, without those that the data hides to begin with."""
    return [one for one in root_menu(book).entries if category_id in one.categories and not one.hidden]


def ways_to_get(book: Book, any_id: str, amount: Number, name: str) -> list[str]:
    """Like `some`, but a category is put as the units that a player could add to get it."""
    if amount == 1 and _SWITCH.match(name):
        return [f"the option “{name}”"]
    if any_id not in book.category_by_id or name.casefold() in book.entry_names:
        return [some(amount, name)]
    units = list(dict.fromkeys(plain_name(one.name) for one in members_of(book, any_id)))
    name = list_name(name)
    if not units:
        return [
            f"something that counts as {name}" if amount == 1 else f"{number(amount)} that count as {name}"
        ]
    if len(units) == 1 or (amount == 1 and len(units) <= _EXAMPLES):
        return [some(amount, unit) for unit in units]
    wanted = some(1, name) if amount == 1 and not is_plural(name) else choices_of(amount, name)
    return [f"{wanted} (such as {units[0]})"]


def choices_of(amount: Number, category: str) -> str:
    """ "1 HQ choice", "2 Troops choices"."""
    stem = re.sub(r" choices?$", "", category, flags=re.IGNORECASE)
    return plural(amount, f"{stem} choice")


def unit_name(evaluation: Evaluation, node: Node) -> str:
    """A selection's name anywhere in the list, numbered if others have the same."""

    def name(one: Node) -> str:
        return (one.selection and one.selection.custom_name) or tidy(evaluation.name_of(one.id))

    own = name(node)
    alike = [
        one for one in evaluation.nodes.values() if one.option.entry is node.option.entry and name(one) == own
    ]
    return f"{own} {alike.index(node) + 1}" if len(alike) > 1 else own


@lru_cache(maxsize=4096)
def natural_order(name: str) -> tuple[tuple[int, str], ...]:
    """A sort key that puts Unit 2 before Unit 10."""
    parts = re.findall(r"(\d{0,9})(\D*)", name.strip().casefold())
    return tuple((int(digits or 10**9), text) for digits, text in parts)


def short_list(names: list[str], joiner: str) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _MAX_NAMED:
        names = [*names[: _MAX_NAMED - 1], f"{len(names) - _MAX_NAMED + 1} others"]
    return listed(names, joiner)


def name_counted(node: Node, query: Query) -> str:
    if query.child_id in ("any", "model", "unit", "upgrade"):
        return "selection" if query.child_id == "any" else query.child_id
    return plain_name(node.option.book.name_of(counted_by(query, node)))


def _describe_group(node: Node, group: ConditionGroup) -> str:
    if group.type not in LOGICAL_GROUPS:
        return _formula(node, group)
    parts = [describe(node, part) for part in group.tests]
    if group.type == "not":
        return f"no {parts[0]}" if len(parts) == 1 else f"not all of {short_list(parts, 'and')}"
    return short_list(parts, "and" if group.type == "and" else "or")


def _formula(node: Node, test: Test) -> str:
    """ "the number of Rats at most the number of Cats plus the number of Dogs"."""
    if not isinstance(test, ConditionGroup):
        cost_type = node.option.book.cost_types.get(test.field.removeprefix(LIMIT_PREFIX))
        what = cost_type.name.strip() if cost_type else "number"
        return f"the {what} of {name_counted(node, test) or 'others'}"
    if test.type in LOGICAL_GROUPS:
        return _describe_group(node, test)
    joiner = (
        _JOINERS.get(test.type, test.type)
        if test.type in ARITHMETIC_GROUPS
        else _IN_WORDS[COMPARING_GROUPS[test.type]]
    )
    return f" {joiner} ".join(_formula(node, part) for part in test.tests)


def describe(node: Node, test: Test, comparison: str = "") -> str:
    """A test as a phrase: "a points limit of at least 1,000", "a Techmarine"."""
    if isinstance(test, ConditionGroup):
        return _describe_group(node, test)
    if test.field == ASSOCIATIONS and test.type in COMPARE:
        whom = some(1, name_counted(node, test) or test.child_id) if test.child_id != "any" else "a unit"
        return (
            f"no join to {whom}" if COMPARE[comparison or test.type](0, test.value) else f"a join to {whom}"
        )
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
