"""The part of an integer program that puts squads' parts into the craft of one type and one wave.

A craft holds one part, or is shared. Where there are many small craft, a shared one is a path through the
states of a filling craft, which does not grow with the army. Where there are a few large ones, each has
variables of its own.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from operator import add, le

from beachhead.planning.program import Program, Terms, each, total
from beachhead.setup.fleet import Usage

_STEPS_ALWAYS_TAKEN = 400
_STEPS_FOR_EACH_VARIABLE = 3


class Stowage:
    def __init__(
        self,
        program: Program,
        capacity: Usage,
        parts: Mapping[Usage, Terms],
        most: Mapping[Usage, int],
        shared: int,
    ) -> None:
        """`parts` counts the parts of each size, and `most` bounds that. `shared` bounds the shared craft."""
        self._program, self._empty = program, (0,) * len(capacity)
        self._alone = {usage: program.variable(most[usage]) for usage in parts}
        self._steps: dict[Usage, list[tuple[Usage, int]]] = defaultdict(list)
        self._hulls: list[dict[Usage, int]] = []
        self.shared: list[int] = []
        """Variables that add up to the shared craft."""
        budget = max(_STEPS_ALWAYS_TAKEN, _STEPS_FOR_EACH_VARIABLE * shared * len(parts))
        steps = _steps(capacity, most, budget)
        places = self._as_hulls(capacity, most, shared) if steps is None else self._as_paths(steps, most)
        for usage, made in parts.items():
            program.require(total(made.items(), each([self._alone[usage], *places[usage]], -1)), 0, 0)
        self.craft = [*self._alone.values(), *self.shared]
        """Variables that add up to all the craft."""

    def _as_paths(
        self, steps: list[tuple[Usage, Usage]], most: Mapping[Usage, int]
    ) -> dict[Usage, list[int]]:
        places: dict[Usage, list[int]] = defaultdict(list)
        arriving: dict[Usage, list[int]] = defaultdict(list)
        for state, usage in steps:
            variable = self._program.variable(most[usage])
            self._steps[state].append((usage, variable))
            places[usage].append(variable)
            arriving[tuple(map(add, state, usage))].append(variable)
        for state, steps_on in self._steps.items():
            leaving = [variable for _, variable in steps_on]
            if state == self._empty:
                self.shared = leaving
            else:
                self._program.require(total(each(arriving[state]), each(leaving, -1)), least=0)
        return places

    def _as_hulls(self, capacity: Usage, most: Mapping[Usage, int], shared: int) -> dict[Usage, list[int]]:
        program = self._program
        for _ in range(shared):
            used, aboard = program.variable(), {usage: program.variable(most[usage]) for usage in most}
            for at, places in enumerate(capacity):
                filled = ((variable, usage[at]) for usage, variable in aboard.items())
                program.require(total(filled, [(used, -places)]), most=0)
            if self.shared:
                program.require({self.shared[-1]: 1, used: -1}, least=0)
            self.shared.append(used)
            self._hulls.append(aboard)
        return {usage: [aboard[usage] for aboard in self._hulls] for usage in most}

    def loads(self) -> Iterator[list[Usage]]:
        """The parts in each craft of the answer."""
        left = list(self._program.values)
        for aboard in self._hulls:
            if load := [usage for usage, variable in aboard.items() for _ in range(left[variable])]:
                yield load
        for _ in range(sum(left[variable] for _, variable in self._steps.get(self._empty, ()))):
            state, load = self._empty, []
            while step := next((step for step in self._steps.get(state, ()) if left[step[1]]), None):
                left[step[1]] -= 1
                load.append(step[0])
                state = tuple(map(add, state, step[0]))
            yield load
        for usage, variable in self._alone.items():
            yield from ([usage] for _ in range(left[variable]))


def _steps(capacity: Usage, most: Mapping[Usage, int], budget: int) -> list[tuple[Usage, Usage]] | None:
    """Each state of a craft with a part that can be added, larger parts first. None past the budget."""
    empty = (0,) * len(capacity)
    states, steps = {empty: None}, []
    for usage in sorted(most, reverse=True):
        newest = list(states)
        for _ in range(most[usage]):
            grown = {s: after for s in newest if all(map(le, after := tuple(map(add, s, usage)), capacity))}
            steps += [(state, usage) for state in grown]
            if not (newest := [after for after in grown.values() if after not in states]):
                break
            states |= dict.fromkeys(newest)
        if len(steps) > budget:
            return None
    # A first step that nothing can follow is a craft with one part, which is counted apart.
    followed = {state for state, _ in steps}
    return [(state, usage) for state, usage in steps if state != empty or usage in followed]
