"""Records a roster's category limits in its army, so that they can be printed without the game data."""

from collections.abc import Iterator

from beachhead.army.shares import Share, Shares
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.ordering import with_categories
from beachhead.roster.values import Roster
from beachhead.roster.views.spending import spending


def shares_of(roster: Roster) -> Shares:
    evaluation = evaluate(roster)
    return Shares(evaluation.costs[evaluation.points_type], tuple(_shares(roster)))


def _shares(roster: Roster) -> Iterator[Share]:
    evaluation = evaluate(roster)
    points = evaluation.cost_types.get(evaluation.points_type)
    for node, force in evaluation.forces.items():
        name = force.custom_name or evaluation.name_of(node.id) if len(evaluation.forces) > 1 else ""
        bars = spending(roster, node.id)
        in_use = (unit.primary for unit in evaluation.children(node))
        order = with_categories(node, in_use, (bar.category_id for bar in bars))
        for bar in sorted(bars, key=lambda bar: order.index(bar.category_id)):
            measure = "" if points and bar.unit == points.name.strip() else bar.unit or "choices"
            if not bar.is_idle:
                yield Share(bar.name.strip(), bar.spent, bar.least, bar.most, measure, name)
