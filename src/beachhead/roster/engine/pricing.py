"""The first stage of evaluating a unit: its categories and costs, which are what other units can count."""

from beachhead.roster.engine.arithmetic import changed_number
from beachhead.roster.engine.context import Context, Step
from beachhead.roster.engine.nodes import ZERO, Node
from beachhead.roster.engine.world import Cast

MOST_PASSES = 40
"""A cost that feeds on itself is worked out again until it stands still, but no more often than this."""
_CATEGORY_PASSES = 4

CostSteps = dict[tuple[Node, str], list[Step]]


def price(context: Context, root: Node) -> tuple[tuple[Cast, ...], CostSteps]:
    """Sets the nodes' categories and costs. Returns what they cast, and the modifiers behind each cost."""
    nodes = list(root.walk())
    casters = [node for node in nodes if node.option.reaching]
    casts: tuple[Cast, ...] = ()
    for _ in range(_CATEGORY_PASSES):
        if casters:
            casts = tuple(cast for node in casters for cast in context.cast(node))
            context.take_casts(casts)
        has_changed = False
        for node in nodes:
            option = node.option
            if (option.modifiers or option.groups or context.casts) and context.categorise(node):
                has_changed = True
                context.forget_counts()
        if not has_changed:
            break
    steps: CostSteps = {}
    modified = [node for node in reversed(nodes) if node.option.modifiers or context.casts]
    for _ in range(MOST_PASSES):
        changes = [price_one(context, node, steps) for node in modified]
        if not (context.has_read_costs and any(changes)):
            break
    return casts, steps


def price_one(context: Context, node: Node, record: CostSteps) -> bool:
    """Sets one node's own costs, and tells whether that changed them."""
    costs = node.option.costs
    for type_id in node.option.book.cost_types:
        if steps := context.steps(node, type_id):
            cost = costs.get(type_id, ZERO)
            for modifier, times, _ in steps:
                cost = changed_number(cost, modifier, times)
            costs = costs | {type_id: cost}
            record[node, type_id] = steps
        else:
            record.pop((node, type_id), None)
    has_changed = costs != node.costs
    node.costs = costs
    return has_changed
