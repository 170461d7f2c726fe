"""The drawer's page of a list's own findings, each with its fix."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from beachhead.army import Finding
from beachhead.gui.armies.header import SIGNS
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.problem_rows import hand_change_rows
from beachhead.gui.builder.row_list import RowList
from beachhead.gui.builder.rows import Row, link
from beachhead.gui.builder.unit_rows import remark


class ListFindings(RowList):
    def __init__(self, building: Building, reveal: Callable[[Finding], object], parent: QWidget) -> None:
        super().__init__(parent)
        self._building, self._reveal = building, reveal
        self.setAccessibleName("The list's findings")
        building.handle.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self.show_rows(list(self._findings()))

    def _findings(self) -> Iterator[Row]:
        building, verdict = self._building, self._building.verdict()
        icon, tone = SIGNS[verdict.standing]
        yield Row("verdict", verdict.advice, icon=icon, tone=tone)
        for n, finding in enumerate(building.army.list_findings):
            problem = building.problem_behind(finding)
            fix = problem.fix if problem else None
            links = [link(f"{n} fix", fix.label, partial(building.fix, fix))] if fix else []
            row = remark(str(n), finding.severity, finding.message)
            yield replace(row, press=partial(self._reveal, finding), children=links.copy, about=problem)
        if building.is_linked:
            yield from hand_change_rows(building)
