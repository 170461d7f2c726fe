"""A limit's least and most, as the words "at most", "at least", "from … to" and "exactly"."""

from decimal import Decimal
from enum import StrEnum

from beachhead.files.numbers import to_decimal
from beachhead.scenario.amounts import Amount, bound_of
from beachhead.scenario.editing.paths import Path, change, get, put
from beachhead.scenario.parts import Limit
from beachhead.scenario.values import Scenario


class Bounded(StrEnum):
    AT_MOST = "at most"
    AT_LEAST = "at least"
    FROM = "from"
    EXACTLY = "exactly"


def bounded(limit: Limit) -> Bounded:
    if limit.at_least is None:
        return Bounded.AT_MOST
    if limit.at_most is None:
        return Bounded.AT_LEAST
    return Bounded.EXACTLY if limit.at_least == limit.at_most else Bounded.FROM


def rebound(scenario: Scenario, path: Path, how: Bounded) -> Scenario:
    """The amount that was there is kept."""
    limit: Limit = get(scenario, path)
    if how is bounded(limit):
        return scenario
    amounts = [each for each in (limit.at_least, limit.at_most) if each is not None] or [Decimal(1)]
    least, most = amounts[0], amounts[-1]
    bound = bound_of(most)
    nothing: Amount = "0%" if bound and bound.is_share else Decimal(0)
    pairs: dict[Bounded, tuple[Amount | None, Amount | None]] = {
        Bounded.AT_MOST: (None, most),
        Bounded.AT_LEAST: (least, None),
        Bounded.FROM: (nothing, most),
        Bounded.EXACTLY: (most, most),
    }
    return change(scenario, path, at_least=pairs[how][0], at_most=pairs[how][1])


def with_amount(scenario: Scenario, path: Path, text: str) -> Scenario:
    """`path` leads to a limit's `at_least` or `at_most`. An exact limit stays exact."""
    number = to_decimal(text)
    amount = text if number is None else number
    if bounded(get(scenario, path[:-1])) is Bounded.EXACTLY:
        return change(scenario, path[:-1], at_least=amount, at_most=amount)
    return put(scenario, path, amount)
