"""Chooses places under several limits at once, and loads the craft, as one integer program."""

from collections.abc import Collection, Iterable, Mapping

from beachhead.planning.contingents import Cargo
from beachhead.planning.direct import Choices, Direct
from beachhead.planning.loader import Loader
from beachhead.planning.problem import Block, Places, Problem, Rule
from beachhead.planning.program import Program, Terms, each, total

Cargoes = dict[str, list[Cargo]]
"""The craft of each wave."""

_UNITS_IN_ONE_TIE_BREAK = 14
_MOST_FOR_LIST_ORDER = 42
_WHOLE = 1000
"""What it weighs to miss a limit by the whole of its measure."""


class Solver:
    """Its steps are called in the order in which they stand here."""

    def __init__(self, problem: Problem, direct: Direct | None = None) -> None:
        """With `direct`, it starts from that choice of places and reconsiders only its ties."""
        self.problem, self.program = problem, Program()
        choices: Choices = direct.filled if direct else {block: block.places for block in problem.blocks}
        self.goes = {
            block: {place: self.program.variable() for place in its} for block, its in choices.items()
        }
        for variables in self.goes.values():
            self.program.require(total(each(variables.values())), 1, 1)
        self.loader: Loader | None = None
        self._misses: Terms = {}
        if direct:
            self.program.values = [
                int(direct.places[b] == place) for b, its in choices.items() for place in its
            ]
            for rule in problem.rules:
                amount = self.program.value(terms := self._amount(rule))
                least = amount if rule.least is not None and amount < rule.least else rule.least
                most = amount if rule.most is not None and amount > rule.most else rule.most
                self.program.require(terms, least, most)
            first = self._points_in(problem.first)
            self.program.require(first, least=self.program.value(first))

    def add_craft(self, *, tight: bool = False) -> Loader:
        waves = {
            wave: {
                each: its[wave]
                for block, its in self.goes.items()
                if wave in its
                for each in block.contingents
            }
            for wave in self.problem.craft_waves
        }
        self.loader = Loader(self.program, self.problem.fleet, self.problem.stock, waves, tight=tight)
        return self.loader

    def can_keep_limits(self) -> bool:
        """If it can, it does from now on."""
        hard = [rule for rule in self.problem.rules if not rule.limit.advice]
        self._misses = self._misses_of(hard) | dict.fromkeys(
            self.loader.shortage if self.loader else (), _WHOLE
        )
        return self.program.can_be_nothing(self._misses)

    def come_nearest(self) -> None:
        """For when the limits cannot be kept."""
        self._break_few(self._misses)

    def follow_preferences(self) -> None:
        """Everything up to the most points in the first place."""
        problem, program = self.problem, self.program
        if self.loader:
            program.minimise(self.loader.splits)
        unusual = (
            v for block, its in self.goes.items() for place, v in its.items() if place not in block.usual
        )
        program.minimise(total(each(unusual)))
        self._break_few(self._misses_of(rule for rule in problem.rules if rule.limit.advice))
        for rule in problem.fills:
            self._fill(rule)
        self._maximise(self._sum(dict.fromkeys(problem.blocks, 1), problem.on_table))
        self._maximise(self._points_in(problem.first))

    def finish(self) -> tuple[Places, Cargoes]:
        """Decides the ties that are left: for the fewest craft, attached characters and equal waves."""
        problem, program = self.problem, self.program
        weights = {block: max(block.points, 0) + 1 for block in problem.blocks}
        if len(problem.pool) > 1:
            self._fill_every_wave()
        program.minimise(self._sum(weights, set(problem.untimed) - set(problem.first)))
        program.finish()
        loader = self.loader or self.add_craft()
        loader.keep_craft_few()
        self._keep_attached()
        if len(problem.pool) > 1:
            self._even_the_waves()
        program.minimise(self._lateness(weights), roughly=True)
        program.finish()
        program.settle(variable for its in self.goes.values() for variable in its.values())
        loader.seat_well()
        places = {b: place for b, its in self.goes.items() for place, v in its.items() if program.values[v]}
        return places, {wave: loader.cargoes(wave) for wave in problem.craft_waves}

    def _sum(self, sizes: Mapping[Block, int], places: Collection[str]) -> Terms:
        return total(
            (v, size) for b, size in sizes.items() for place, v in self.goes[b].items() if place in places
        )

    def _amount(self, rule: Rule) -> Terms:
        return self._sum(rule.sizes, rule.limit.places)

    def _points_in(self, places: Collection[str]) -> Terms:
        return self._sum({block: block.points for block in self.goes}, places)

    def _maximise(self, terms: Terms) -> None:
        self.program.minimise({variable: -coefficient for variable, coefficient in terms.items()})

    def _misses_of(self, rules: Iterable[Rule]) -> dict[int, int]:
        """For each bound, a variable for how far it is missed, with the weight of one step."""
        misses = {}
        for rule in rules:
            whole = sum(map(abs, rule.sizes.values()))
            for bound, sign in ((rule.most, 1), (rule.least, -1)):
                if bound is not None:
                    by = self.program.variable(whole + abs(bound))
                    terms = total(((v, sign * size) for v, size in self._amount(rule).items()), [(by, -1)])
                    self.program.require(terms, most=sign * bound)
                    misses[by] = max(_WHOLE // max(whole, 1), 1)
        return misses

    def _break_few(self, misses: Terms) -> None:
        """Breaks as few bounds as it can, by as little as it can."""
        program, broken = self.program, {}
        for by in misses:
            broken[is_broken := program.variable()] = 1
            program.require({by: 1, is_broken: -program.most_of(by)}, most=0)
        program.minimise(broken)
        program.minimise(misses)

    def _fill(self, rule: Rule) -> None:
        places = rule.limit.places
        self._maximise(self._amount(rule))
        points = {block: rule.points[block] for block in rule.sizes}
        if points != rule.sizes:
            self._maximise(self._sum(points, places))
        free = [
            block
            for block in rule.sizes
            if 0 < sum(p in places for p in self.goes[block]) < len(self.goes[block])
        ]
        if len(free) > _MOST_FOR_LIST_ORDER:
            return
        for start in range(0, len(free), _UNITS_IN_ONE_TIE_BREAK):
            some = free[start : start + _UNITS_IN_ONE_TIE_BREAK]
            self._maximise(self._sum({block: 1 << at for at, block in enumerate(reversed(some))}, places))
            for block in some:
                is_in = self.program.value(terms := self._sum({block: 1}, places))
                self.program.require(terms, is_in, is_in)

    def _fill_every_wave(self) -> None:
        empty = {wave: self.program.variable() for wave in self.problem.pool}
        for wave, is_empty in empty.items():
            units = self._sum(dict.fromkeys(self.goes, 1), [wave])
            self.program.require({**units, is_empty: 1}, least=1)
        # Of the same number of empty waves, the later ones are better.
        self.program.minimise({v: len(empty) ** 2 - at for at, v in enumerate(empty.values())})

    def _keep_attached(self) -> None:
        parted = {}
        for character, squad in self.problem.attachments:
            parted[is_parted := self.program.variable()] = 1
            for place, variable in self.goes[character].items():
                there = [self.goes[squad][place]] if place in self.goes[squad] else []
                self.program.require(total([(variable, 1)], each([is_parted, *there], -1)), most=0)
        self.program.minimise(parted)

    def _even_the_waves(self) -> None:
        program, whole = self.program, sum(abs(block.points) for block in self.goes)
        least, gap = program.variable(whole, -whole), program.variable(2 * whole)
        for wave in self.problem.pool:
            points = self._points_in([wave])
            program.require({**points, least: -1}, least=0)
            program.require({**points, least: -1, gap: -1}, most=0)
        program.minimise({gap: 1})

    def _lateness(self, weights: Mapping[Block, int]) -> Terms:
        """The points in each place, times its rank among the side's places. The pool has one rank."""
        rank = {place.id: at for at, place in enumerate(self.problem.open, 1)}
        rank |= dict.fromkeys(self.problem.pool, min(map(rank.__getitem__, self.problem.pool), default=0))
        rank |= dict.fromkeys(self.problem.first, 0)
        terms: dict[int, int] = {}
        for block, its in self.goes.items():
            best = min(rank.get(place, 0) for place in its)
            terms |= {
                v: weights[block] * late for place, v in its.items() if (late := rank.get(place, 0) - best)
            }
        return terms
