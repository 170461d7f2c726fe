"""What modifiers do to numbers, texts, names and categories, and how conditions compare."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from beachhead.catalogue.nodes import Modifier
from beachhead.catalogue.vocabulary import NUMBER_MODIFIERS
from beachhead.files.numbers import plain
from beachhead.roster.engine.nodes import Number

COMPARE: Mapping[str, Callable[[Number, Number], bool]] = {
    "lessThan": operator.lt,
    "greaterThan": operator.gt,
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "atLeast": operator.ge,
    "atMost": operator.le,
}
# Authors write **Chapter** or .Teleport to make an entry stand out or sort first.
_MARKUP = re.compile(r"\*\*|\^\^|^[\s.*]+(?=[^\W\d])")
_LARGEST = Decimal(10**12)
_FINEST = Decimal("1e-9")
_HIGHEST_POWER = 64
_LONGEST_TEXT = 100_000
_NUMBER_IN_TEXT = re.compile(r"(?:(?<![\w\"'”])-)?\d{1,12}(?:\.\d{1,9})?", re.ASCII)
_OPERATIONS: Mapping[str, Callable[[Decimal, Decimal], Decimal]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": lambda value, by: value / by if by else by,
    "modulo": lambda value, by: value % by if by else by,
    "power": lambda value, by: _raised(value, by),
    "min": min,
    "max": max,
}


class Step(NamedTuple):
    """One modifier that applied, and how often. `source` names its owner if that is another selection."""

    modifier: Modifier
    times: Number
    source: str = ""


def changed_number(value: Decimal, modifier: Modifier, times: Number) -> Decimal:
    by = modifier.number
    if by is None:
        return value
    power = min(int(times), _HIGHEST_POWER)
    match modifier.type:
        case "set":
            return by
        case "increment":
            value += by * times
        case "decrement":
            value -= by * times
        case "multiply" | "exponent":
            value *= by**power if power else 1
        case "divide" if by:
            value /= by**power
        case "modulo" if by:
            value %= by
        case "power":
            for _ in range(power):
                value = _raised(value, by)
        case "cumulative-add" | "cumulative-multiply" | "cumulative-power" if power:
            value = _accumulated(modifier.type, value, by, times)
        case "triangular":
            value += by * times * (times + 1) / 2
        case "floor":
            return max(value, by)
        case "ceil":
            return min(value, by)
    return _bounded(value)


def _accumulated(kind: str, value: Decimal, by: Decimal, times: Number) -> Decimal:
    """The guide gives no formulas for these. They fit published readings of New Recruit's results."""
    if kind == "cumulative-add":
        return value + by * (times + 1) / 2
    count = min(int(times), _HIGHEST_POWER)
    series = sum((by**n for n in range(1, count)), Decimal(1))
    return value * series * by if kind == "cumulative-multiply" else value * series / count


def _bounded(value: Decimal) -> Decimal:
    value = max(-_LARGEST, min(value, _LARGEST))
    return value if value == (rounded := value.quantize(_FINEST)) else rounded


def _raised(value: Decimal, by: Decimal) -> Decimal:
    if value > 0 or (value and by == int(by)):
        return _bounded(value ** by.min(_HIGHEST_POWER).max(-_HIGHEST_POWER))
    return value


def combined(kind: str, numbers: Sequence[Number]) -> Decimal:
    """What an arithmetic condition group makes of its numbers, from left to right. Dividing by 0 gives 0."""
    result, *others = map(Decimal, numbers or [0])
    for other in others:
        result = _bounded(_OPERATIONS[kind](result, other))
    return result


def changed_text(text: str, modifier: Modifier, times: Number) -> str:
    match modifier.type:
        case "set":
            return modifier.value
        case "append" | "prepend" if modifier.unless_present and modifier.unless_present in text:
            return text
        case "append":
            text = text + modifier.join + modifier.value if text else modifier.value
        case "prepend":
            text = modifier.value + modifier.join + text if text else modifier.value
        case "replace" if not modifier.arg:
            text = text or modifier.value
        case "replace":
            found = list(re.finditer(re.escape(modifier.arg), text))
            for match in _chosen(found, modifier.position):
                text = (text[: match.start()] + modifier.value + text[match.end() :])[:_LONGEST_TEXT]
        case kind if kind in NUMBER_MODIFIERS:
            # 3+ becomes 4+, and D6+1 becomes D6+2 where the position is -1.
            for match in _chosen(list(_NUMBER_IN_TEXT.finditer(text)), modifier.position):
                number = changed_number(Decimal(match[0]), modifier, times)
                text = text[: match.start()] + plain(number) + text[match.end() :]
    return text[:_LONGEST_TEXT]


def _chosen(found: list[re.Match[str]], position: int) -> list[re.Match[str]]:
    """The matches to change, last first. Position 1 is the first match, -1 the last, and 0 all."""
    if position == 0:
        return found[:100][::-1]
    return [found[position - (position > 0)]] if abs(position) <= len(found) else []


def changed_categories(
    categories: tuple[str, ...], primary: str, modifier: Modifier
) -> tuple[tuple[str, ...], str]:
    category = modifier.value
    if modifier.type in ("add", "set-primary") and category not in categories:
        categories = (*categories, category)
    elif modifier.type == "remove":
        categories = tuple(one for one in categories if one != category)
    if modifier.type == "set-primary":
        primary = category
    elif modifier.type in ("remove", "unset-primary") and primary == category:
        primary = ""
    return categories, primary


def in_order(steps: list[Step]) -> list[Step]:
    """Steps from several owners, in the order in which they apply."""
    return sorted(steps, key=lambda step: step.modifier.tier) if len(steps) > 1 else steps


def text_after(steps: Iterable[Step], text: str) -> str:
    for modifier, times, _ in steps:
        text = changed_text(text, modifier, times)
    return text


def hidden_after(steps: Iterable[Step], hidden: bool) -> bool:
    for step in steps:
        if step.modifier.type == "set":
            hidden = step.modifier.value == "true"
    return hidden


def annotated(name: str, annotation: str) -> str:
    return f"{name} ({annotation})" if annotation else name


@lru_cache(maxsize=4096)
def tidy(name: str) -> str:
    """A name without the marks that its author added for stress or sorting."""
    return _MARKUP.sub("", name).strip() or name.strip()
