"""What each category of a force has taken, against its limits."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from beachhead.army.wording import number
from beachhead.catalogue.nodes import CostType
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import Evaluation, evaluate
from beachhead.roster.engine.limits import LimitCheck, check_limits
from beachhead.roster.engine.nodes import ZERO, Node
from beachhead.roster.values import Roster


@dataclass(frozen=True)
class Bar:
    category_id: str
    name: str
    unit: str
    """The name of a cost type, such as "pts", or nothing where choices are counted."""
    spent: Decimal
    least: Decimal | None
    most: Decimal | None
    text: str
    """Such as "Squads 1,069, at least 375"."""
    limits: str = ""
    """What to write beside the category's name and subtotal, such as "at least 375"."""

    @property
    def is_short(self) -> bool:
        return self.least is not None and self.spent < self.least

    @property
    def is_idle(self) -> bool:
        """Nothing is taken, and nothing has to be."""
        return not self.spent and not self.least

    @property
    def is_over(self) -> bool:
        return self.most is not None and self.spent > self.most


def spending(roster: Roster, force_id: str) -> tuple[Bar, ...]:
    """A bar for each thing that a category limits, or for its points if it has units and no limit."""
    evaluation, force = evaluate(roster), edits.node_of(roster, force_id)
    known: dict[Node, tuple[Bar, ...]] = evaluation.memo.setdefault("spending", {})
    if force not in known:
        slots = (slot for slot in force.option.slots if slot.entry.id in force.option.categories)
        known[force] = tuple(bar for slot in slots for bar in _bars(evaluation, Node(slot, force)))
    return known[force]


def other_cost_types(roster: Roster) -> list[CostType]:
    """The cost types besides points, such as power. A hidden one is left out unless it has a limit."""
    evaluation = evaluate(roster)
    others = (one for one in evaluation.cost_types.values() if one.id != evaluation.points_type)
    return [one for one in others if not one.hidden or one.id in roster.cost_limits]


def other_spending(roster: Roster) -> Iterator[Bar]:
    """A bar for each other cost that the whole list has or limits."""
    for cost_type in other_cost_types(roster):
        spent, most = evaluate(roster).costs[cost_type.id], roster.cost_limits.get(cost_type.id)
        if spent or most is not None:
            name = cost_type.name.strip()
            yield Bar("", name, "", spent, None, most, f"{name} {number(spent)}{_bounds(None, most)}")


def _bars(evaluation: Evaluation, slot: Node) -> Iterator[Bar]:
    context, category_id = evaluation.context(slot.force), slot.option.entry.id
    name = context.label(slot)
    units = [unit for unit in evaluation.world.units[slot.force] if unit.root.primary == category_id]
    by_type: dict[str, list[LimitCheck]] = {}
    for found in check_limits(context, slot):
        if found.limit.is_max or found.limit.value > 0:
            by_type.setdefault(found.limit.cost_type, []).append(found)
    if context.hides_itself(slot) and not any(one.actual for each in by_type.values() for one in each):
        by_type = {}
    if not by_type and any(unit.root.cost_of_one(evaluation.points_type) for unit in units):
        by_type[evaluation.points_type] = []
    for type_id, limits in by_type.items():
        own = ZERO + sum(unit.measure((type_id, "any", False)) for unit in units)
        spent = Decimal(min(limits, key=lambda one: one.room).actual) if limits else own
        least = max((spent - one.room for one in limits if not one.limit.is_max), default=None)
        most = min((spent + one.room for one in limits if one.limit.is_max), default=None)
        unit = evaluation.cost_types[type_id].name.strip() if type_id in evaluation.cost_types else ""
        if not type_id:
            text = f"{name} ×{number(spent)}"
        else:
            # A veteran sergeant is bought in a squad, but may count as a character too.
            text = f"{name} {number(own if 0 < own < spent else spent)}"
            text += "" if type_id == evaluation.points_type else f" {unit}"
            text += f" ({number(spent)} with those in other units)" if 0 < own < spent else ""
        limits_text = _bounds(least, most).removeprefix(", ")
        if type_id != evaluation.points_type:
            limits_text = f"{number(spent)} {unit or 'taken'}, {limits_text}"
        elif own != spent:
            limits_text = f"{number(spent)} with those in other units, {limits_text}"
        yield Bar(category_id, name, unit, spent, least, most, text + _bounds(least, most), limits_text)


def _bounds(least: Decimal | None, most: Decimal | None) -> str:
    if least is not None and most is not None:
        return f", exactly {number(most)}" if least == most else f", from {number(least)} to {number(most)}"
    if least is not None:
        return f", at least {number(least)}"
    return "" if most is None else f", at most {number(most)}"
