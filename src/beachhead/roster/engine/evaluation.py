"""Evaluating a roster. Each unit's result is kept with the outside counts that it read, and is used again
for as long as the unit and those counts are the same.
"""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any, TypeVar

from beachhead.catalogue.book import points_type
from beachhead.catalogue.nodes import CostType, Diagnostic
from beachhead.files.limits import MAX_POINTS
from beachhead.roster.engine.checking import Faults, check_force, check_unit
from beachhead.roster.engine.context import Context, Reads
from beachhead.roster.engine.nodes import ZERO, Node
from beachhead.roster.engine.pricing import MOST_PASSES, price
from beachhead.roster.engine.world import Tally, World
from beachhead.roster.explaining.problems import Problem, cost_limit_problem, loop_problem, problems_of
from beachhead.roster.values import Force, Roster, Selection

_Result = TypeVar("_Result")
_KEPT_VERSIONS = 4
_KEPT_EVALUATIONS = 4
_SPARE_UNITS = 100


class Unit(Tally):
    """A root selection, priced against one state of the world."""

    __slots__ = ("_results", "cost_steps", "reads")

    def __init__(self, selection: Selection, force: Node, world: World) -> None:
        root, context = Node.of(selection, force), Context(world)
        casts, self.cost_steps = price(context, root)
        super().__init__(root, casts)
        self.reads = context.reads
        self._results: dict[object, list[tuple[Reads, Any]]] = {}

    def own_costs(self) -> Iterator[Decimal]:
        return (cost for node in self.root.walk() for cost in node.costs.values())

    def result(self, stage: Callable[[Context, Node], _Result], world: World) -> _Result:
        """What a later stage makes of this unit, worked out again only if what it read has changed."""
        versions: list[tuple[Reads, _Result]] = self._results.get(stage, [])
        for reads, result in versions:
            if reads.hold_in(world):
                return result
        context = Context(world, self.casts)
        result = stage(context, self.root)
        self._results[stage] = [(context.reads, result), *versions[: _KEPT_VERSIONS - 1]]
        return result


class _History:
    """The pricings of one selection in one force."""

    def __init__(self, selection: Selection, force: Node) -> None:
        self.selection = selection
        self.force = force
        self._versions: list[Unit] = []

    def priced(self, world: World) -> Unit:
        versions = self._versions
        for unit in versions:
            if unit.reads.hold_in(world):
                return unit
        unit = Unit(self.selection, self.force, world)
        # The first version is the one that every evaluation starts from.
        self._versions = [*versions[:1], unit, *versions[1:_KEPT_VERSIONS]]
        return unit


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
        self.forces: dict[Node, Force] = {}
        self._add_forces(roster.forces, None)
        histories = self._histories()
        self.looping: list[Node] = []
        """Units whose costs feed on each other and never settle."""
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
        by_force: dict[Node, list[Tally]] = {force: [] for force in self.forces}
        for unit in units:
            by_force[unit.root.force].append(unit)
        world = World(by_force, self.roster.cost_limits)
        casts = tuple(cast for force in self.forces for cast in Context(world).cast(force))
        return World(by_force, self.roster.cost_limits, casts) if casts else world

    def _settle(self, histories: list[_History]) -> None:
        """Prices the units against each other's prices until none changes."""
        restless: set[int] = set()
        for round_number in range(MOST_PASSES):
            self.world = self._world_of(self.units)
            stale = [n for n, unit in enumerate(self.units) if not unit.reads.hold_in(self.world)]
            if not stale:
                return
            for n in stale:
                self.units[n] = histories[n].priced(self.world)
            if round_number > 2:
                restless.update(stale)
                if any(abs(cost) > MAX_POINTS for n in stale for cost in self.units[n].own_costs()):
                    break
        self._price_in_turn(histories, sorted(restless))

    def _price_in_turn(self, histories: list[_History], restless: list[int]) -> None:
        """Costs that never settle are taken as BattleScribe takes them: one pass for each unit added."""
        waiting = set(restless)
        for joined, newest in enumerate(restless, 1):
            for n in restless[:joined] if joined > len(restless) - MOST_PASSES // 4 else [newest]:
                present = [unit for m, unit in enumerate(self.units) if m not in waiting]
                self.units[n] = histories[n].priced(self._world_of(present))
                waiting.discard(n)
        self.world = self._world_of(self.units)
        self.looping = [self.units[n].root for n in restless]

    @cached_property
    def nodes(self) -> Mapping[str, Node]:
        """Every force and selection, by id."""
        found = {force.id: force for force in self.forces}
        return found | {node.id: node for unit in self.units for node in unit.root.walk()}

    @cached_property
    def _unit_by_root(self) -> Mapping[Node, Unit]:
        return {unit.root: unit for unit in self.units}

    def unit_of(self, node: Node) -> Unit | None:
        return self._unit_by_root.get(node.root)

    def context(self, node: Node) -> Context:
        """For asking more about a node, or about the options that it holds."""
        unit = self.unit_of(node)
        return Context(self.world, unit.casts if unit else ())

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
        context = self.context(force)
        costs = {one: context.number(force, one, force.costs.get(one, ZERO)) for one in self.cost_types}
        return {type_id: cost for type_id, cost in costs.items() if cost}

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
        """The name that the data gives to a force or a selection as things stand."""
        node = self.nodes[any_id]
        return self.context(node).name(node).strip()

    def _faults(self) -> Iterator[Faults]:
        for force in self.forces:
            chosen = dict.fromkeys(tally.root.option for tally in self.world.units[force])
            yield check_force(Context(self.world), force, chosen)
        for unit in self.units:
            yield unit.result(check_unit, self.world)

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        """Errors, warnings and notes, each in words and with its fix where that is plain."""
        over = [
            cost_limit_problem(self.cost_types[type_id], self.costs[type_id], limit)
            for type_id, limit in self.roster.cost_limits.items()
            if type_id in self.costs and self.costs[type_id] > limit
        ]
        loops = [loop_problem(self.looping)] if self.looping else []
        return (*over, *problems_of(self._faults(), self.context, self.world), *loops)

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.level == "error")

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """The flaws of the data that the roster's forces use."""
        return tuple(dict.fromkeys(one for force in self.forces for one in force.option.book.diagnostics))
