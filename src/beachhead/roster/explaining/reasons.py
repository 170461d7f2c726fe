"""Why an option is hidden or limited, read from the conditions of its modifiers and put in players' words."""

import math
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from beachhead.army.wording import listed, number
from beachhead.catalogue.nodes import Condition, ConditionGroup, Modifier, Query, Test
from beachhead.catalogue.options import Option
from beachhead.catalogue.vocabulary import LIMIT_PREFIX
from beachhead.roster.engine.arithmetic import changed_number
from beachhead.roster.engine.context import COMPARE, Context, Scope, counted_by
from beachhead.roster.engine.limits import Limit, is_offered
from beachhead.roster.engine.nodes import Node, Number
from beachhead.roster.engine.world import NO_LIMIT, Span
from beachhead.roster.explaining.naming import is_plural, some, some_of, tidy

_MOST_NAMED = 5
_ELSEWHERE = "units of another army"
_OPPOSITE = {
    "lessThan": "atLeast",
    "atLeast": "lessThan",
    "greaterThan": "atMost",
    "atMost": "greaterThan",
    "equalTo": "notEqualTo",
    "notEqualTo": "equalTo",
}
NEEDS, CLASHES, ONLY_FOR, NOT_FOR = "needs", "cannot be taken with", "is only for", "is not for"


@dataclass(frozen=True)
class Change:
    """Take `by` more of an option in a force or a selection; fewer, if it is negative."""

    parent_id: str
    key: str
    by: int
    refills: bool = True
    """Whether a group's default comes back in place of what is removed."""


@dataclass(frozen=True)
class Fix:
    """An edit that would put something right, for `choosing.apply_fix`."""

    label: str
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Reason:
    text: str
    fix: Fix | None = None


class Wish(NamedTuple):
    """One thing that would have to be different: "needs", "a Mekaniak"."""

    verb: str
    what: str
    fix: Fix | None = None
    is_choice: bool = False


def why_hidden(context: Context, node: Node, hider: Node) -> Reason:
    name = context.label(node)
    applied = [step for step in context.steps(hider, "hidden") if step.modifier.type == "set"]
    if applied and applied[-1].source:
        return Reason(f"{name} {CLASHES} {applied[-1].source}.")
    if applied and (wishes := _to_stop(context, hider, applied[-1].modifier)):
        return _reason(name, wishes)
    showing = [one for one in hider.option.modifiers.get("hidden", ()) if one.value != "true"]
    wishes = _any_of([_to_start(context, hider, modifier) for modifier in showing])
    return _reason(name, wishes) if wishes else Reason(f"{name} is not offered by the data.")


def how_to_raise(context: Context, limit: Limit, subject: str) -> Reason | None:
    """What keeps a maximum as low as it is: "`subject` needs a Mekaniak and a Painboy." """
    node, ways = limit.node, []
    for modifier in node.option.modifiers.get(limit.constraint.id, ()):
        if not context.times(modifier, node):
            after = changed_number(limit.value, modifier, 1)
            if after > limit.value or (after == NO_LIMIT and modifier.type == "set"):
                ways.append(_to_start(context, node, modifier))
        elif modifier.type == "increment" and modifier.repeats and (modifier.number or 0) > 0:
            ways.append(_one_more(context, node, modifier))
        elif _lowers(modifier, limit):
            ways.append(_to_stop(context, node, modifier))
    wishes = _any_of(ways)
    return _reason(subject, wishes) if wishes else None


def _lowers(modifier: Modifier, limit: Limit) -> bool:
    start = limit.constraint.value
    if modifier.type == "set" and start == NO_LIMIT:
        return True
    return changed_number(start, modifier, 1) < start


def _reason(subject: str, wishes: list[Wish]) -> Reason:
    wishes = list(dict.fromkeys(wishes))
    by_verb: dict[str, list[str]] = {}
    for wish in wishes:
        is_either = wish.is_choice and len(wishes) > 1
        by_verb.setdefault(wish.verb, []).append(f"either {wish.what}" if is_either else wish.what)
    text = listed(
        f"{verb} {_few(whats, 'and' if verb in (NEEDS, ONLY_FOR) else 'or')}"
        for verb, whats in by_verb.items()
    )
    return Reason(
        f"{subject} {text}" + "." * (text[-1] not in ".!?"), _together([wish.fix for wish in wishes])
    )


def _few(names: list[str], joiner: str) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} others"]
    return listed(names, joiner)


def _together(fixes: list[Fix | None]) -> Fix | None:
    plain = [fix for fix in fixes if fix]
    if len(plain) < len(fixes) or not plain:
        return None
    by_verb: dict[str, list[str]] = {}
    for fix in plain:
        verb, _, what = fix.label.partition(" ")
        by_verb.setdefault(verb.lower(), []).append(what)
    label = ", and ".join(f"{verb} {listed(whats)}" for verb, whats in by_verb.items())
    return Fix(label[0].upper() + label[1:], tuple(change for fix in plain for change in fix.changes))


def _any_of(ways: list[list[Wish]]) -> list[Wish]:
    """Of several ways, one that a button can take comes first. Simple ones are joined by "or"."""
    ways = sorted(filter(None, ways), key=_effort)
    if not ways:
        return []
    first = ways[0][0]
    single = [way[0] for way in ways if len(way) == 1]
    clash = next((wish for wish in single if wish.verb == CLASHES), None)
    need = next((wish for wish in single if wish.verb == NEEDS), None)
    if clash and need:
        return [Wish(NEEDS, f"{need.what} to be taken with {clash.what}", first.fix)]
    if len(ways[0]) > 1 or first.verb not in (NEEDS, ONLY_FOR):
        return ways[0]
    alike = [wish.what for wish in single if wish.verb == first.verb]
    alike = [what for what in alike if what != _ELSEWHERE] or alike
    return [first._replace(what=_few(alike, "or"), is_choice=first.is_choice or len(set(alike)) > 1)]


def _effort(way: list[Wish]) -> tuple[bool, int, int]:
    return any(wish.fix is None for wish in way), len(way), len(way[0].what)


def _to_start(context: Context, node: Node, modifier: Modifier) -> list[Wish]:
    wishes = _wishes(context, node, ConditionGroup("and", modifier.tests), True)
    return wishes or (_one_more(context, node, modifier) if modifier.repeats else [])


def _to_stop(context: Context, node: Node, modifier: Modifier) -> list[Wish]:
    if not modifier.repeats:
        return _wishes(context, node, ConditionGroup("and", modifier.tests), False) if modifier.tests else []
    wishes = []
    for repeat in modifier.repeats[-1]:
        scope = context.scope(repeat.scope, node)
        if (found := context.count(repeat, scope, counted_by(repeat, node))) > 0 and (
            name := name_counted(node, repeat)
        ):
            wishes.append(Wish(CLASHES, name) if found == 1 else Wish(NEEDS, _fewer_of(node, repeat, name)))
    return wishes


def _fewer_of(node: Node, query: Query, name: str) -> str:
    book = node.option.book
    entry = book.entry_by_id.get(query.child_id)
    target = entry and book.follow(entry)[0]
    is_list = query.child_id in book.category_by_id or (target and target.tag == "selectionEntryGroup")
    return (
        f"fewer choices from {name}"
        if is_list
        else f"fewer {name}"
        if is_plural(name)
        else f"one {name} fewer"
    )


def _one_more(context: Context, node: Node, modifier: Modifier) -> list[Wish]:
    ways = []
    for repeat in modifier.repeats[-1]:
        scope = context.scope(repeat.scope, node)
        found = context.count(repeat, scope, counted_by(repeat, node))
        if repeat.field.startswith(LIMIT_PREFIX):
            ways.append([Wish(NEEDS, "a higher points limit")])
        elif repeat.field == "selections" and repeat.value > 0 and (name := name_counted(node, repeat)):
            more = math.ceil(repeat.value - found % repeat.value)
            what = f"another {name}" if more == 1 and not is_plural(name) else f"{more} more {name}"
            what = what if found else some_of(node.option.book, repeat.child_id, more, name)
            ways.append([Wish(NEEDS, what, _adding(context, node, scope, counted_by(repeat, node), more))])
    return _any_of(ways)


def _wishes(context: Context, node: Node, test: Test, wanted: bool) -> list[Wish]:
    """What would have to change for a test to come out as wanted."""
    if context.passes(test, node) == wanted:
        return []
    if isinstance(test, Condition):
        return _wish(context, node, test, wanted)
    wanted ^= test.type == "not"
    parts = [_wishes(context, node, part, wanted) for part in test.tests]
    needs_all = (test.type == "and") == wanted
    return [wish for part in parts for wish in part] if needs_all else _any_of(parts)


def _wish(context: Context, node: Node, test: Condition, wanted: bool) -> list[Wish]:
    name = name_counted(node, test)
    if test.type in ("instanceOf", "notInstanceOf"):
        return [Wish(ONLY_FOR if (test.type == "instanceOf") == wanted else NOT_FOR, name or _ELSEWHERE)]
    if test.type not in COMPARE:
        return []
    comparison = test.type if wanted else _OPPOSITE[test.type]
    scope = context.scope(test.scope, node)
    found, value = context.found(test, scope, node), context.threshold(test, scope, test.value)
    if test.field not in ("selections", "forces"):
        return [Wish(NEEDS, describe(node, test, comparison))]
    if not name:
        return []
    target = _nearest(comparison, found, value)
    if target > found:
        what = some_of(node.option.book, test.child_id, target, name)
        what = f"{some(target, name)} force" if test.field == "forces" else what
        return [Wish(NEEDS, what, _adding(context, node, scope, counted_by(test, node), int(target - found)))]
    fix = _removing(test, scope, name) if target == 0 else None
    return [Wish(CLASHES, name, fix) if target <= 0 else Wish(NEEDS, f"at most {target}× {name}")]


def _nearest(comparison: str, found: Number, value: Decimal) -> int:
    """The nearest count that would pass."""
    match comparison:
        case "atLeast" | "equalTo":
            return math.ceil(value)
        case "greaterThan":
            return math.floor(value) + 1
        case "lessThan":
            return math.ceil(value) - 1
        case "atMost":
            return math.floor(value)
    return int(found) - 1 if found else 1


def name_counted(node: Node, query: Query) -> str:
    if query.child_id in ("any", "model", "unit", "upgrade"):
        return "selection" if query.child_id == "any" else query.child_id
    return tidy(node.option.book.name_of(counted_by(query, node)))


def describe(node: Node, test: Test, comparison: str = "") -> str:
    """A test as a phrase: "a points limit of at least 1,000", "a Techmarine"."""
    if isinstance(test, ConditionGroup):
        parts = _few([describe(node, part) for part in test.tests], "and" if test.type == "and" else "or")
        return f"no {parts}" if test.type == "not" else parts
    comparison = comparison or test.type
    name = name_counted(node, test) or "an entry of another catalogue"
    if comparison not in COMPARE:
        return f"not {name}" if comparison == "notInstanceOf" else name
    words = {"lessThan": "under", "greaterThan": "over", "equalTo": "exactly", "notEqualTo": "other than"}
    amount = (
        f"{words.get(comparison, 'at ' + comparison[2:].lower())} {number(test.value)}{'%' * test.percent}"
    )
    if test.field.startswith(LIMIT_PREFIX):
        return f"a points limit of {amount}"
    if cost_type := node.option.book.cost_types.get(test.field):
        return f"{amount} {cost_type.name.strip()} spent" + ("" if test.child_id == "any" else f" on {name}")
    if test.value == {"atLeast": 1, "equalTo": 1, "greaterThan": 0, "notEqualTo": 0}.get(comparison):
        return some(1, name)
    is_none = test.value == {"lessThan": 1, "equalTo": 0, "atMost": 0}.get(comparison)
    return f"no {name}" if is_none else f"{amount} {name}"


def _adding(context: Context, node: Node, scope: Scope, child_id: str, amount: int) -> Fix | None:
    """Plain only where one entry on offer is what is wanted."""
    if scope is None:
        return None
    holder = (scope.force or node.force) if isinstance(scope, Span) else scope
    holder = holder.holder if holder.option.is_group else holder
    offered = [
        option
        for option in holder.menu.entries
        if child_id in option.ids and is_offered(context, context.imagine(option, holder))
    ]
    if not holder.id or len({option.entry for option in offered}) != 1:
        return None
    return adding(holder, offered[0], amount)


def adding(holder: Node, option: Option, amount: int) -> Fix:
    return Fix(f"Add {some(amount, tidy(option.name))}", (Change(holder.id, option.key, amount),))


def _removing(test: Condition, scope: Scope, name: str) -> Fix | None:
    """Only within the unit: other units are the player's to give up."""
    if not isinstance(scope, Node):
        return None
    nodes = list(scope.walk())[1:] if test.child_selections else scope.children
    changes = tuple(
        Change(
            node.holder.id,
            node.option.key,
            -node.number,
            refills=not any(group.is_named_by(test.child_id) for group in node.option.groups),
        )
        for node in nodes
        if test.child_id in node.ids
    )
    return Fix(f"Remove {name}", changes) if changes else None
