"""A scenario's handout, with its preview."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QWidget

from beachhead.battle.values import new_battle
from beachhead.gui import theme
from beachhead.gui.background import Worker
from beachhead.gui.forms.handout_form import Ui_Handout
from beachhead.gui.printing.choices import INKS, PAPERS, Job, Subject, fill, remember, remembered, usual_paper
from beachhead.gui.printing.output import Output
from beachhead.gui.printing.preview import PagePreview
from beachhead.scenario.values import Scenario
from beachhead.sheets.options import Copy, Pack, Paper

_COPIES = {
    Copy.BOTH.value: "Both players",
    Copy.ATTACKER.value: "The attacker",
    Copy.DEFENDER.value: "The defender",
}
_SIZE = (900, 860)


def show_handout(parent: QWidget, scenario: Scenario) -> "HandoutDialog":
    """The scenario must have no faults."""
    dialog = HandoutDialog(parent, scenario)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


class HandoutDialog(QDialog):
    def __init__(self, parent: QWidget, scenario: Scenario) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_Handout()
        ui.setupUi(self)
        self.setWindowTitle(f"Handout: {scenario.label}")
        self.preview = PagePreview(self)
        self.preview.setAccessibleName("Preview of the pages")
        ui.pages.addWidget(self.preview)
        self._battle = new_battle(scenario)
        self._shown: Job | None = None
        self._saved_to: Path | None = None
        self._worker = Worker(self)
        output = Output(self, None, lambda job: self.preview.pack if job == self._shown else None)
        output.notice.connect(self._tell)
        output.exported.connect(self._tell)
        chosen = remembered(usual_paper())
        fill(ui.copy, _COPIES, Copy.BOTH.value)
        fill(ui.paper, PAPERS, chosen.paper.value)
        fill(ui.ink, INKS, chosen.ink_saving)
        for box in (ui.copy, ui.paper, ui.ink):
            box.activated.connect(self._choose)
        ui.print_button.setIcon(theme.icon("printer"))
        ui.save_button.clicked.connect(lambda: output.save_pdf(self.job))
        ui.print_button.clicked.connect(lambda: output.print_pages(self.job))
        ui.open_button.clicked.connect(self._open_saved)
        ui.close_button.clicked.connect(self.reject)
        self.preview.page_changed.connect(self._show_page)
        room = self.screen().availableSize()
        self.resize(min(_SIZE[0], room.width() - 40), min(_SIZE[1], room.height() - 70))
        self._render()

    @property
    def job(self) -> Job:
        ui = self.ui
        options = replace(
            remembered(usual_paper()),
            copy=Copy(ui.copy.currentData()),
            paper=Paper(ui.paper.currentData()),
            ink_saving=ui.ink.currentData(),
        )
        return Job(self._battle, options, Subject.HANDOUT)

    @property
    def is_current(self) -> bool:
        return self.job == self._shown

    def _choose(self) -> None:
        remember(replace(self.job.options, copy=remembered(usual_paper()).copy))
        self._render()

    def _render(self) -> None:
        job = self.job
        self._tell(job.about)
        self._worker.run(job.render, lambda pack: self._show(job, pack))

    def _show(self, job: Job, pack: Pack) -> None:
        self._shown = job
        self.preview.show_pack(pack)
        if pack.warnings:
            self._tell("\n".join(pack.warnings))

    def _show_page(self, page: int) -> None:
        self.ui.page_label.setText(f"Page {page} of {pack.pages}" if (pack := self.preview.pack) else "")

    def _tell(self, text: str, saved_to: Path | None = None) -> None:
        self._saved_to = saved_to
        self.ui.about.setText(text)
        self.ui.open_button.setVisible(saved_to is not None)

    def _open_saved(self) -> None:
        if self._saved_to and not QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved_to)):
            self._tell(f"This computer has no program to open it with. The file is {self._saved_to}.")
