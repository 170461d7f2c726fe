"""How a cost was reached, from the modifiers recorded while it was worked out."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from beachhead.army.wording import listed, number
from beachhead.catalogue.nodes import COST_NOTE
from beachhead.roster import edits
from beachhead.roster.engine.arithmetic import Step, changed_number
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.nodes import ZERO, Node
from beachhead.roster.explaining.naming import describe, name_counted
from beachhead.roster.values import Roster

_SIGNS = {"increment": "+", "decrement": "−", "multiply": "×", "divide": "÷", "set": "set to "}


@dataclass(frozen=True)
class CostLine:
    label: str
    points: Decimal


def cost_lines(roster: Roster, selection_id: str) -> tuple[CostLine, ...]:
    """The lines that add up to a selection's points. Anything free and unmodified is left out."""
    evaluation, top = evaluate(roster), edits.node_of(roster, selection_id)
    unit, type_id = evaluation.unit_of(top), evaluation.points_type
    lines: list[CostLine] = []
    for node in top.walk() if unit else ():
        steps = unit.cost_steps.get((node, type_id), []) if unit else []
        lines += _lines(node, evaluation.name_of(node.id), node.option.costs.get(type_id, ZERO), steps)
    return tuple(lines)


def _lines(node: Node, name: str, cost: Decimal, steps: list[Step]) -> Iterator[CostLine]:
    amount, note = node.total_number, node.option.detail(COST_NOTE)
    if cost or note:
        label = name if amount == 1 else f"{number(amount)}× {name} at {number(cost)}"
        yield CostLine(f"{label}, by {note}" if note else label, amount * cost)
    for step in steps:
        before, cost = cost, changed_number(cost, step.modifier, step.times)
        if cost != before:
            yield CostLine(f"{name}: {_in_words(node, step)}", amount * (cost - before))


def _in_words(node: Node, step: Step) -> str:
    modifier = step.modifier
    text = _SIGNS.get(modifier.type, modifier.type + " ") + number(modifier.number or ZERO)
    if modifier.repeats:
        each = (
            f"{'' if one.value == 1 else number(one.value) + ' '}{name_counted(node, one)}"
            for one in modifier.repeats[-1]
        )
        text += f" for each {listed(each)} (×{number(Decimal(step.times))})"
    if modifier.tests:
        return f"{text} with {listed(describe(node, test) for test in modifier.tests)}"
    return f"{text} from {step.source}" if step.source else text
