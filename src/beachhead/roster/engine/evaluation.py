"""Evaluating a roster. Each unit's result is kept with the outside counts that it read, and is used again
for as long as the unit and those counts are the same.
"""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any, TypeVar

from beachhead.catalogue.book import points_type
from beachhead.catalogue.diagnosis import diagnostics_of
from beachhead.catalogue.nodes import CostType, Diagnostic
from beachhead.files.limits import MAX_POINTS
from beachhead.roster.engine.checking import (
    Fault,
    Faults,
    Loop,
    OverCostLimit,
    check_force,
    check_unit,
    distinct_faults,
)
from beachhead.roster.engine.context import Context
from beachhead.roster.engine.counting import Reads
from beachhead.roster.engine.joins import check_joins
from beachhead.roster.engine.nodes import ZERO, Node
from beachhead.roster.engine.pricing import MAX_PASSES, price
from beachhead.roster.engine.ties import NO_TIES, Ties
from beachhead.roster.engine.world import PricedUnit, World
from beachhead.roster.values import Force, Roster, Selection

_Result = TypeVar("_Result")
_KEPT_VERSIONS = 4
_KEPT_EVALUATIONS = 4
_SPARE_UNITS = 100


class Unit(PricedUnit):
    """A root selection, priced against one state of the world."""

    __slots__ = ("_results", "cost_steps", "nodes", "reads")

    def __init__(self, selection: Selection, force: Node, world: World) -> None:
        root, context = Node.of(selection, force), Context(world)
        remotes, self.cost_steps = price(context, root)
        super().__init__(root, remotes)
        self.reads = context.reads
        self.nodes = {node.id: node for node in root.walk()}
        self._results: dict[object, list[tuple[Reads, Any]]] = {}

    def own_costs(self) -> Iterator[Decimal]:
        return (cost for node in self.root.walk() for cost in node.costs.values())

    def result(self, stage: Callable[[Context, Node], _Result], world: World) -> _Result:
        """Runs a later stage on this unit, or reuses its result if the counts that it read are unchanged."""
        versions: list[tuple[Reads, _Result]] = self._results.get(stage, [])
        for reads, result in versions:
            if reads.still_valid(world):
                return result
        context = Context(world, self.remotes)
        result = stage(context, self.root)
        self._results[stage] = [(context.reads, result), *versions[: _KEPT_VERSIONS - 1]]
        return result


class _History:
    """The cached pricings of one selection in one force."""

    def __init__(self, selection: Selection, force: Node) -> None:
        self.selection = selection
        self.force = force
        self._versions: list[Unit] = []

    def priced(self, world: World) -> Unit:
        versions = self._versions
        for unit in versions:
            if unit.reads.still_valid(world):
                return unit
        unit = Unit(self.selection, self.force, world)
        # The first version is the one that every evaluation starts from.
        self._versions = [*versions[:1], unit, *versions[1:_KEPT_VERSIONS]]
        return unit


def _force_costs(context: Context, force: Node) -> dict[str, Decimal]:
    """What a force costs for itself and for its categories."""
    parts = [force, *(Node(slot, force) for slot in force.option.priced_slots)]
    if len(parts) == 1 and not (force.costs or force.option.modifiers or context.remotes):
        return {}
    costs = {
        type_id: sum((context.number(part, type_id, part.costs.get(type_id, ZERO)) for part in parts), ZERO)
        for type_id in force.option.book.cost_types
    }
    return {type_id: cost for type_id, cost in costs.items() if cost}


def evaluate(roster: Roster) -> "Evaluation":
    recent: list[Evaluation] = roster.memo.get("evaluations", [])
    for evaluation in recent:
        if evaluation.roster is roster:
            return evaluation
    evaluation = Evaluation(roster)
    roster.memo["evaluations"] = [evaluation, *recent[: _KEPT_EVALUATIONS - 1]]
    return evaluation


class Evaluation:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.memo: dict[str, Any] = {}
        """What later stages have worked out from this evaluation."""
        self.forces: dict[Node, Force] = {}
        self._add_forces(roster.forces, None)
        self._has_associations = any(force.option.book.association_by_id for force in self.forces)
        histories = self._histories()
        self.looping: list[Node] = []
        """Units whose costs depend on each other and never settle."""
        self.world = World({force: [] for force in self.forces}, roster.cost_limits)
        self.units = [history.priced(self.world) for history in histories]
        self._settle(histories)

    def _add_forces(self, forces: tuple[Force, ...], parent: Node | None) -> None:
        for force in forces:
            key = (force.id, force.option, parent)
            node = self.roster.memo.get(key) or self.roster.memo.setdefault(
                key, Node(force.option, parent, force.id, 1)
            )
            self.forces[node] = force
            self._add_forces(force.forces, node)

    def _histories(self) -> list[_History]:
        known: dict[tuple[int, Node], _History] = self.roster.memo.get("histories", {})
        current = {
            (key := (id(selection), node)): known.get(key) or _History(selection, node)
            for node, force in self.forces.items()
            for selection in force.selections
        }
        spare = [item for item in known.items() if item[0] not in current][:_SPARE_UNITS]
        self.roster.memo["histories"] = current | dict(spare)
        return list(current.values())

    def _world_of(self, units: list[Unit]) -> World:
        by_force: dict[Node, list[PricedUnit]] = {force: [] for force in self.forces}
        for unit in units:
            by_force[unit.root.force].append(unit)
        limits = self.roster.cost_limits
        ties = Ties(unit.root for unit in units) if self._has_associations else NO_TIES
        tallies = self.roster.memo.setdefault("tallies", {})
        world = World(by_force, limits, ties=ties, tallies=tallies)
        slots = [Node(slot, force) for force in self.forces for slot in force.option.sending_slots]
        remotes = tuple(one for node in (*self.forces, *slots) for one in Context(world).remotes_from(node))
        if remotes:
            world = World(by_force, limits, remotes, ties=ties, tallies=tallies)
        costs = {force: _force_costs(Context(world), force) for force in self.forces}
        return World(by_force, limits, remotes, costs, ties, tallies) if any(costs.values()) else world

    def _settle(self, histories: list[_History]) -> None:
        """Prices the units against each other's prices until none changes."""
        unsettled: set[int] = set()
        for round_number in range(MAX_PASSES):
            self.world = self._world_of(self.units)
            stale = [n for n, unit in enumerate(self.units) if not unit.reads.still_valid(self.world)]
            if not stale:
                return
            for n in stale:
                self.units[n] = histories[n].priced(self.world)
            if round_number > 2:
                unsettled.update(stale)
                if any(abs(cost) > MAX_POINTS for n in stale for cost in self.units[n].own_costs()):
                    break
        self._price_in_turn(histories, sorted(unsettled))

    def _price_in_turn(self, histories: list[_History], unsettled: list[int]) -> None:
        """Prices units whose costs never settle as BattleScribe does, with one pass for each unit added."""
        waiting = set(unsettled)
        for joined, newest in enumerate(unsettled, 1):
            for n in unsettled[:joined] if joined > len(unsettled) - MAX_PASSES // 4 else [newest]:
                present = [unit for m, unit in enumerate(self.units) if m not in waiting]
                self.units[n] = histories[n].priced(self._world_of(present))
                waiting.discard(n)
        self.world = self._world_of(self.units)
        self.looping = [self.units[n].root for n in unsettled]

    @cached_property
    def nodes(self) -> Mapping[str, Node]:
        """Every force and selection, by id."""
        found = {force.id: force for force in self.forces}
        for unit in self.units:
            found.update(unit.nodes)
        return found

    @cached_property
    def _unit_by_root(self) -> Mapping[Node, Unit]:
        return {unit.root: unit for unit in self.units}

    def unit_of(self, node: Node) -> Unit | None:
        return self._unit_by_root.get(node.root)

    def context(self, node: Node) -> Context:
        """A context in which to evaluate a node and its options."""
        unit = self.unit_of(node)
        return Context(self.world, unit.remotes if unit else ())

    def children(self, node: Node) -> list[Node]:
        return [unit.root for unit in self.world.units[node]] if node.is_force else node.children

    @cached_property
    def cost_types(self) -> Mapping[str, CostType]:
        types = {one.id: one for one in self.roster.data.system_file.cost_types}
        for force in self.forces:
            types |= force.option.book.cost_types
        return types

    @cached_property
    def points_type(self) -> str:
        return points_type(self.cost_types.values())

    def own_costs(self, force: Node) -> Mapping[str, Decimal]:
        """What a force costs without its selections."""
        return self.world.force_costs[force] if self.world.force_costs else {}

    @cached_property
    def costs(self) -> Mapping[str, Decimal]:
        """The roster's totals, by cost type."""
        own = [self.own_costs(force) for force in self.forces]
        return {
            type_id: sum((costs.get(type_id, ZERO) for costs in own), ZERO)
            + sum([unit.measure((type_id, "any", False)) for unit in self.units])
            for type_id in self.cost_types
        }

    @property
    def points(self) -> Decimal:
        return self.costs.get(self.points_type, ZERO)

    @property
    def points_limit(self) -> Decimal | None:
        return self.roster.cost_limits.get(self.points_type)

    def points_of(self, selection_id: str) -> Decimal:
        """What a selection costs with all that it holds."""
        node = self.nodes[selection_id]
        return node.total_number * node.cost_of_one(self.points_type)

    def name_of(self, any_id: str) -> str:
        """The name of a force or a selection, after its modifiers."""
        node = self.nodes[any_id]
        return self.context(node).name(node).strip()

    def _checks(self) -> Iterator[Faults]:
        for force in self.forces:
            chosen = dict.fromkeys(priced.root.option for priced in self.world.units[force])
            yield check_force(Context(self.world), force, chosen)
        for unit in self.units:
            yield unit.result(check_unit, self.world)

    @cached_property
    def faults(self) -> tuple[Fault, ...]:
        """Everything that is wrong with the roster. `explaining.problems` puts these into words."""
        over = [
            OverCostLimit(self.cost_types[type_id], self.costs[type_id], limit)
            for type_id, limit in self.roster.cost_limits.items()
            if type_id in self.costs and self.costs[type_id] > limit
        ]
        loops = [Loop(self.looping)] if self.looping else []
        joining = (
            [node for node in self.nodes.values() if node.option.associations]
            if self._has_associations
            else []
        )
        joins = [fault for node in joining for fault in check_joins(self.context(node), node)]
        return (*over, *distinct_faults(self._checks(), self.world), *joins, *loops)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """The flaws of the data that the roster's forces use."""
        return tuple(dict.fromkeys(one for force in self.forces for one in diagnostics_of(force.option.book)))
