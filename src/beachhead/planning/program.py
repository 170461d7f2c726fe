"""A small integer program whose goals are met one after another.

HiGHS works in floating point, so every answer is checked here in whole numbers before it is believed.
It is slow to load, and is imported only when a program is first solved.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import inf

Terms = Mapping[int, int]
"""The coefficient of each variable."""

_Settings = dict[str, str | float]

_LIMITED: _Settings = {"mip_max_nodes": 300}
"""A goal is left at the best answer found in this many steps, so that every machine gives the same plan."""
_SETTINGS: _Settings = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    "mip_abs_gap": 0.5,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_allow_restart": False,
    "mip_pscost_minreliable": 0,
}
_ROUGH: _Settings = {"mip_rel_gap": 0.02}
_CAREFUL: _Settings = {"presolve": "off", "mip_feasibility_tolerance": 1e-10}


def total(*sums: Iterable[tuple[int, int]]) -> dict[int, int]:
    """Adds up pairs of a variable and its coefficient."""
    terms: Counter[int] = Counter()
    for pairs in sums:
        for variable, coefficient in pairs:
            terms[variable] += coefficient
    return {variable: coefficient for variable, coefficient in terms.items() if coefficient}


def each(variables: Iterable[int], coefficient: int = 1) -> list[tuple[int, int]]:
    return [(variable, coefficient) for variable in variables]


class Program:
    """It must always have an answer, so a rule that may be broken needs a variable that measures how far."""

    def __init__(self) -> None:
        self._bounds: list[tuple[int, int]] = []
        self._rows: list[tuple[Terms, float, float]] = []
        self.values: list[int] = []

    def variable(self, most: int = 1, least: int = 0) -> int:
        self._bounds.append((least, most))
        return len(self._bounds) - 1

    def most_of(self, variable: int) -> int:
        return self._bounds[variable][1]

    def require(self, terms: Terms, least: int | None = None, most: int | None = None) -> None:
        self._rows.append((terms, -inf if least is None else least, inf if most is None else most))

    def settle(self, variables: Iterable[int]) -> None:
        """Keeps these at their present values from now on."""
        for variable in variables:
            self._bounds[variable] = (self.values[variable], self.values[variable])

    def value(self, terms: Terms) -> int:
        return sum(self.values[variable] * coefficient for variable, coefficient in terms.items())

    def can_be_nothing(self, variables: Collection[int]) -> bool:
        """Whether these can all be 0, however long it takes to tell. If they can, they are from now on."""
        if not variables:
            return True
        bounds = [(0, 0) if variable in variables else its for variable, its in enumerate(self._bounds)]
        if not self._holds(values := self._run({}, bounds, {})) and values:
            values = self._run({}, bounds, _CAREFUL)
        if self._holds(values):
            self.values, self._bounds = values, bounds
        return self._bounds is bounds

    def minimise(self, terms: Terms, *, roughly: bool = False) -> int:
        """Makes the sum as small as the earlier goals allow, and keeps it so from now on."""
        if not terms:
            return 0
        is_proven = self._find(terms)
        floor = sum(min(c * bound for bound in self._bounds[variable]) for variable, c in terms.items())
        if not is_proven and self.value(terms) > floor:
            usual = _LIMITED | _ROUGH if roughly else _LIMITED
            for settings in (usual, usual | _CAREFUL):
                if self._holds(values := self._run(terms, self._bounds, settings, self.values)):
                    self.values = values
                    break
        self.require(terms, most=self.value(terms))
        return self.value(terms)

    def finish(self) -> None:
        """Finds an answer, if no goal has asked for one since the program last grew."""
        self._find({})

    def _find(self, terms: Terms) -> bool:
        """Sees that there is an answer. True if that took a search that also made the sum its least."""
        if self._holds(self.values):
            return False
        # The last answer can be extended to the new variables, which is far quicker than starting again.
        kept = [(value, value) for value in self.values] + self._bounds[len(self.values) :]
        for goal, bounds, settings in ((terms, kept, _LIMITED), ({}, self._bounds, _CAREFUL)):
            if self._holds(values := self._run(goal, bounds, settings)):
                self.values = values
                return bool(goal) and bounds == self._bounds
        raise ArithmeticError("The solver gave no answer that holds in exact arithmetic.")

    def _holds(self, values: list[int]) -> bool:
        return len(values) == len(self._bounds) and all(
            least <= sum(values[variable] * c for variable, c in terms.items()) <= most
            for terms, least, most in self._rows
        )

    def _run(
        self, terms: Terms, bounds: Sequence[tuple[int, int]], settings: _Settings, known: Sequence[int] = ()
    ) -> list[int]:
        import highspy

        model = highspy.HighsLp()
        model.num_col_, model.num_row_ = len(bounds), len(self._rows)
        model.col_cost_ = [terms.get(variable, 0) for variable in range(len(bounds))]
        model.col_lower_ = [least for least, _ in bounds]
        model.col_upper_ = [most for _, most in bounds]
        model.integrality_ = [highspy.HighsVarType.kInteger] * len(bounds)
        model.row_lower_ = [least for _, least, _ in self._rows]
        model.row_upper_ = [most for _, _, most in self._rows]
        starts = [0]
        for row, _, _ in self._rows:
            starts.append(starts[-1] + len(row))
        matrix = model.a_matrix_
        matrix.format_, matrix.start_ = highspy.MatrixFormat.kRowwise, starts
        matrix.index_ = [variable for row, _, _ in self._rows for variable in row]
        matrix.value_ = [coefficient for row, _, _ in self._rows for coefficient in row.values()]
        solver = highspy.Highs()  # type: ignore[no-untyped-call]
        for name, setting in {**_SETTINGS, **settings}.items():
            solver.setOptionValue(name, setting)
        solver.passModel(model)
        if known:
            start = highspy.HighsSolution()
            start.col_value = [float(value) for value in known]
            solver.setSolution(start)
        solver.run()
        solution = solver.getSolution()
        return [round(value) for value in solution.col_value] if solution.value_valid else []
