"""The Print step: the choices on the left, and the pages that they make on the right."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QWidget

from beachhead.gui import theme
from beachhead.gui.background import Worker
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.print_step_form import Ui_PrintStep
from beachhead.gui.printing.choices import (
    INKS,
    PAPERS,
    SECTIONS,
    Job,
    Subject,
    fill,
    remember,
    remembered,
    usual_paper,
)
from beachhead.gui.printing.cover_fields import CoverFields
from beachhead.gui.printing.output import Output
from beachhead.gui.step import Step
from beachhead.gui.widgets.empty import EmptyState
from beachhead.sheets.options import ARMY_SECTIONS, Copy, Pack, Paper, Section, sections_for

_PAUSE_MILLISECONDS = 120
"""The wait before a preview is made, so that several quick clicks make only one."""
_COPIES = {
    Copy.BOTH: "Both players",
    Copy.ATTACKER: "The attacker (secret)",
    Copy.DEFENDER: "The defender (secret)",
}


class PrintStep(Step):
    def __init__(self, document: BattleDocument, parent: QWidget | None = None) -> None:
        super().__init__(document, parent)
        self.ui = ui = Ui_PrintStep()
        ui.setupUi(self)
        self._chosen = remembered(usual_paper())
        self._subject = Subject.PACK
        self._shown: Job | None = None
        self._wanted: Job | None = None
        self._worker = Worker(self)
        self._output = Output(self, document, lambda job: ui.preview.pack if job == self._shown else None)
        self.cover = CoverFields(document, self)
        ui.tabs.addTab(self.cover, "Front page")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._render)
        self.empty = EmptyState("printer-outline", "", "", self)
        self._armies_button = self.empty.add_button("Go to Armies", lambda: self.step_wanted.emit("armies"))
        ui.stack.addWidget(self.empty)
        self.ticks = {section: self._add_tick(section) for section in SECTIONS}
        ui.sections_layout.addStretch()
        self._connect()

    @property
    def job(self) -> Job:
        """What would be printed now. While only one side is shown, only that side's copy can be."""
        viewer = self.document.viewer
        subject = self._subject if self.document.shows(self._subject.role) else Subject.PACK
        copy = Copy(viewer.value) if viewer else self._chosen.copy
        sections = self._chosen.sections & sections_for(self.document.battle)
        options = replace(self._chosen, copy=copy, sections=sections, cut_outs=subject is Subject.CUT_OUTS)
        return Job(self.document.battle, options, subject)

    @property
    def is_current(self) -> bool:
        """Whether the preview has caught up with the battle and the choices."""
        return self.job == self._shown

    def refresh(self) -> None:
        ui, job = self.ui, self.job
        self._show_choices(job)
        self.cover.refresh()
        why_not = job.why_nothing()
        for button in (ui.save_button, ui.print_button):
            button.setEnabled(not why_not)
        ui.stack.setCurrentWidget(self.empty if why_not else ui.pages)
        last, self._wanted = self._wanted, job
        if why_not or (last and (job.subject, job.options.copy) != (last.subject, last.options.copy)):
            # The old pages may be another player's secret, so they are cleared at once.
            self._show(None, None)
        self._worker.abandon()
        self._pause.stop()
        if why_not:
            self.empty.set_text("Nothing to print yet", why_not)
            self._armies_button.setVisible(not job.has_units)
        elif self.is_current:
            ui.preview.show_front_page(None)
        elif job.has_front_page and ui.preview.shows_first_page:
            self._worker.run(job.render_front_page, self._show_front_page)
        elif self._shown is None:
            self._render()
        else:
            self._pause.start()

    def save_pdf(self) -> None:
        self._output.save_pdf(self.job)

    def print_pages(self) -> None:
        self._output.print_pages(self.job)

    def _add_tick(self, section: Section) -> QCheckBox:
        caption, about = SECTIONS[section]
        tick = QCheckBox(caption, self)
        tick.setToolTip(about)
        tick.clicked.connect(lambda: self._choose(sections=self._chosen.sections ^ {section}))
        self.ui.sections_layout.addWidget(tick)
        return tick

    def _connect(self) -> None:
        ui = self.ui
        ui.subject.activated.connect(self._choose_subject)
        ui.copy.activated.connect(lambda: self._choose(copy=Copy(ui.copy.currentData())))
        ui.paper.activated.connect(lambda: self._choose(paper=Paper(ui.paper.currentData())))
        ui.ink.activated.connect(lambda: self._choose(ink_saving=ui.ink.currentData()))
        ui.contents.activated.connect(lambda: ui.preview.go_to(ui.contents.currentData()))
        ui.preview.page_changed.connect(self._show_page)
        for button, icon, action in (
            (ui.save_button, "", self.save_pdf),
            (ui.set_button, "folder-download-outline", lambda: self._output.save_set(self.job)),
            (ui.print_button, "printer", self.print_pages),
            (ui.zoom_out, "magnify-minus-outline", lambda: ui.preview.zoom(-1)),
            (ui.zoom_in, "magnify-plus-outline", lambda: ui.preview.zoom(1)),
            (ui.fit_width, "arrow-expand-horizontal", lambda: ui.preview.fit(whole_page=False)),
            (ui.fit_page, "fit-to-page-outline", lambda: ui.preview.fit(whole_page=True)),
        ):
            button.clicked.connect(action)
            if icon:
                button.setIcon(theme.icon(icon))

    def _choose_subject(self) -> None:
        self._subject = Subject(self.ui.subject.currentData())
        self.refresh()

    def _choose(self, **changes: Any) -> None:
        self._chosen = replace(self._chosen, **changes)
        remember(self._chosen)
        self.refresh()

    def _show_choices(self, job: Job) -> None:
        ui, options, alone = self.ui, job.options, job.subject.role
        subjects = {each.value: each.caption for each in Subject if self.document.shows(each.role)}
        fill(ui.subject, subjects, job.subject.value)
        fill(ui.copy, {copy.value: caption for copy, caption in _COPIES.items()}, options.copy.value)
        fill(ui.paper, PAPERS, options.paper.value)
        fill(ui.ink, INKS, options.ink_saving)
        ui.copy.setEnabled(not alone and self.document.viewer is None)
        ui.about.setText(job.about)
        ui.tabs.setVisible(not options.cut_outs)
        ui.tabs.setTabVisible(0, job.subject is not Subject.HANDOUT)
        ui.tabs.setTabVisible(1, not alone)
        # The set holds both players' secrets.
        ui.set_button.setEnabled(job.has_units and self.document.viewer is None)
        usable = sections_for(job.battle)
        for section, tick in self.ticks.items():
            is_offered = section in ARMY_SECTIONS if alone else options.copy.may_hold(section)
            tick.setChecked(is_offered and section in options.sections)
            tick.setEnabled(is_offered)
            tick.setVisible(section in usable)
        scroll_bar = ui.choices.verticalScrollBar().sizeHint().width()
        widest = max(ui.tabs.minimumSizeHint().width(), ui.choices_form.sizeHint().width())
        ui.choices.setFixedWidth(max(widest + scroll_bar, ui.buttons.sizeHint().width()))

    def _show_front_page(self, page: Pack) -> None:
        """The rest waits, so that this page is drawn first."""
        self.ui.preview.show_front_page(page)
        self._pause.start()

    def _render(self) -> None:
        job = self.job
        self._worker.run(job.render, lambda pack: self._show(job, pack))

    def _show(self, job: Job | None, pack: Pack | None) -> None:
        ui, self._shown = self.ui, job
        ui.contents.clear()
        for name, page in pack.bookmarks if pack else ():
            ui.contents.addItem(name, page)
        ui.warnings.setText("\n".join(pack.warnings) if pack else "")
        ui.warnings.setVisible(bool(ui.warnings.text()))
        ui.preview.show_pack(pack)

    def _show_page(self, page: int) -> None:
        ui, pack = self.ui, self.ui.preview.pack
        ui.page_label.setText(f"Page {page} of {pack.pages}" if pack else "")
        if pack and ui.contents.currentData() != page:
            starts = [start for _, start in pack.bookmarks]
            begun = sum(start <= page for start in starts) - 1
            ui.contents.setCurrentIndex(starts.index(page) if page in starts else begun)
