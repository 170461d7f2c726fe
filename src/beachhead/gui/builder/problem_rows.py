"""What is wrong with a list, as rows with their fixes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from operator import is_

from beachhead.gui.builder.building import Building
from beachhead.gui.builder.rows import Form, Row, link
from beachhead.gui.builder.unit_rows import remark
from beachhead.gui.theme import Tone
from beachhead.roster.explaining.problems import Problem


def problem_rows(
    building: Building, unit_id: str, problems: Sequence[Problem], reveal: Callable[[str], object]
) -> list[Row]:
    """The rows under a unit, or else under the whole list. A fix of several problems follows the last."""
    fixes, rows = [one.fix for one in problems], []
    for n, problem in enumerate(problems):
        key, fix = f"{unit_id}!{n}", None if problem.fix in fixes[n + 1 :] else problem.fix
        links = [link(f"{key} fix", fix.label, partial(building.fix, fix))] if fix else []
        press = partial(reveal, problem.subject_id) if problem.unit_id else None
        rows.append(
            replace(
                remark(key, problem.level, problem.brief), press=press, children=links.copy, about=problem
            )
        )
    return rows


class ProblemRows:
    """Keeps the rows under each unit for as long as its problems are the same objects."""

    def __init__(self, building: Building, reveal: Callable[[str], object]) -> None:
        self._building, self._reveal = building, reveal
        self._made: dict[str, tuple[list[Problem], list[Row]]] = {}

    def by_unit(self, problems: Iterable[Problem]) -> dict[str, list[Row]]:
        """Those of the whole list have an empty id."""
        grouped: dict[str, list[Problem]] = {}
        for problem in problems:
            grouped.setdefault(problem.unit_id, []).append(problem)
        last, self._made = self._made, {}
        for unit_id, own in grouped.items():
            earlier, rows = last.get(unit_id, ([], []))
            if len(earlier) != len(own) or not all(map(is_, earlier, own)):
                rows = problem_rows(self._building, unit_id, own, self._reveal)
            self._made[unit_id] = own, rows
        return {unit_id: rows for unit_id, (_, rows) in self._made.items()}


def hand_change_rows(building: Building) -> Iterator[Row]:
    for n, change in enumerate(building.hand_changes()):
        key, links = f"hand {n}", []
        if change.counts:
            links.append(
                link(
                    f"{key} keep",
                    "Put that number into the list",
                    partial(building.settle, change, keep=True),
                )
            )
        if change.is_number:
            links.append(
                link(f"{key} fix", "Go back to the list's", partial(building.settle, change, keep=False))
            )
        if change.overriding:
            links.append(
                link(
                    f"{key} fix",
                    "Go back to the list's",
                    partial(building.follow_the_list, change.overriding),
                )
            )
        yield Row(key, change.message, Form.REMARK, tone=Tone.WARNING, icon="pencil", children=links.copy)
