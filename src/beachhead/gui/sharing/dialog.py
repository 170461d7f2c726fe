"""Export, print and share in one place, with a preview. None of it needs game data."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QListWidgetItem, QWidget

from beachhead.army import Army
from beachhead.army.wording import plural
from beachhead.exporting.exports import exported
from beachhead.exporting.forms import Detail, Form
from beachhead.files.formats import write_export
from beachhead.files.writing import refuse_to_overwrite
from beachhead.gui import dialogs, theme
from beachhead.gui.armies.page import ArmyPage
from beachhead.gui.background import Worker
from beachhead.gui.documents.document import Document
from beachhead.gui.forms.share_form import Ui_Share
from beachhead.gui.printing.choices import remember, remembered, usual_paper
from beachhead.gui.printing.output import Output
from beachhead.gui.sharing.choices import (
    SAVED_ARMY,
    WAYS,
    ListJob,
    Way,
    job_for,
    remember_choice,
    remembered_choice,
)
from beachhead.gui.widgets.task import Task
from beachhead.importing.saved_army import save_army
from beachhead.importing.shares import shares_of
from beachhead.importing.typed.export import tsv_text
from beachhead.sheets.options import Pack, Paper
from beachhead.sheets.sections.army_facts import house_mark, title_of

_PHONE_WIDTH = 420
_PAGE_STYLE = """
h1 { font-size: large } th { font-size: small } td { text-align: center }
p, h3, h4 { margin-top: 4px; margin-bottom: 2px } h2 { margin-top: 14px; margin-bottom: 2px }
"""
_BROWSER_ONLY = re.compile(r"<style>.*?</style>|</?details>", re.DOTALL)


class _Preview(NamedTuple):
    text: str
    warnings: tuple[str, ...]


def show_share(page: ArmyPage, document: Document[Any], *, to_print: bool = False) -> None:
    building = page.building
    if not building.army.units:
        document.notice.emit("There is nothing to print or share yet. Add a unit first.")
        return
    army = replace(building.army, shares=shares_of(building.roster)) if building.is_linked else building.army
    ShareDialog(page, army, document, to_print=to_print).open()


class ShareDialog(QDialog):
    def __init__(self, parent: QWidget, army: Army, document: Document[Any], *, to_print: bool) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_Share()
        ui.setupUi(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._army, self._document = army, document
        self._worker, self._task = Worker(self), Task(self)
        self._shown: ListJob | None = None
        self._output = Output(self, document, lambda job: ui.pages.pack if job == self._shown else None)
        self._options = remembered(usual_paper())
        for way in WAYS:
            item = QListWidgetItem(theme.icon(way.icon), way.caption, ui.ways)
            item.setSizeHint(QSize(0, self.fontMetrics().height() + 12))
        for paper, caption in ((Paper.A4, "A4"), (Paper.LETTER, "Letter")):
            ui.paper.addItem(caption, paper.value)
        way, detail = remembered_choice(to_print=to_print)
        ui.ways.setCurrentRow(WAYS.index(way))
        ui.short_form.setChecked(detail.short)
        ui.notes.setChecked(detail.notes)
        ui.paper.setCurrentIndex(ui.paper.findData(self._options.paper.value))
        ui.ink_saving.setChecked(self._options.ink_saving)
        ui.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        ui.phone.setMaximumWidth(_PHONE_WIDTH)
        ui.phone.document().setDefaultStyleSheet(_PAGE_STYLE)
        ui.choices.setFixedWidth(36 * self.fontMetrics().averageCharWidth())
        self.resize(self.size().boundedTo(self.screen().availableSize() * 0.92))
        self._connect()
        self._refresh()

    @property
    def way(self) -> Way:
        return WAYS[self.ui.ways.currentRow()]

    @property
    def detail(self) -> Detail:
        return Detail(self.ui.short_form.isChecked() and self.way.may_be_short, self.ui.notes.isChecked())

    @property
    def is_current(self) -> bool:
        """Whether the preview has caught up with the choices."""
        return not self._worker.busy

    def _job(self) -> ListJob:
        return job_for(self._army, self.way, self.detail, self._options)

    def _connect(self) -> None:
        ui = self.ui
        for chosen in (
            ui.ways.currentRowChanged,
            ui.short_form.toggled,
            ui.notes.toggled,
            ui.paper.activated,
            ui.ink_saving.toggled,
        ):
            chosen.connect(self._choose)
        for button, icon, action in (
            (ui.copy_button, "content-copy", self._copy),
            (ui.save_button, "content-save-outline", self._save),
            (ui.print_button, "printer", lambda: self._output.print_pages(self._job())),
        ):
            button.setIcon(theme.icon(icon))
            button.clicked.connect(action)
        ui.close_button.clicked.connect(self.reject)
        QShortcut(QKeySequence.StandardKey.Print, self, ui.print_button.click)
        QShortcut(QKeySequence.StandardKey.Save, self, ui.save_button.click)
        self._document.notice.connect(self._tell)
        self._document.exported.connect(self._tell)

    def _tell(self, text: str) -> None:
        self.ui.status.setText(text)

    def _choose(self) -> None:
        ui = self.ui
        self._options = replace(
            self._options, paper=Paper(ui.paper.currentData()), ink_saving=ui.ink_saving.isChecked()
        )
        remember(self._options)
        remember_choice(self.way, Detail(ui.short_form.isChecked(), ui.notes.isChecked()))
        self._refresh()

    def _refresh(self) -> None:
        ui, way = self.ui, self.way
        ui.about.setText(way.about)
        ui.status.clear()
        for widget, is_offered in (
            (ui.short_form, way.may_be_short),
            (ui.notes, way is not SAVED_ARMY),
            (ui.paper, way.prints),
            (ui.ink_saving, way.prints),
            (ui.print_button, way.prints),
            (ui.copy_button, way.copies),
        ):
            widget.setEnabled(is_offered)
        (ui.print_button if way.prints else ui.copy_button if way.copies else ui.save_button).setDefault(True)
        ui.save_button.setText("&Save as PDF…" if way.prints else "&Save…")
        if way.prints:
            job = self._job()
            if not self._shown or self._shown.cards != job.cards:
                self._shown = None
                ui.pages.show_pack(None)
            ui.previews.setCurrentWidget(ui.pages)
            self._worker.run(job.render, partial(self._show_pages, job))
        else:
            self._worker.run(
                partial(_preview, self._army, way, self.detail),
                self._show_text,
                partial(dialogs.refuse, self),
            )

    def _show_pages(self, job: ListJob, pack: Pack) -> None:
        self._shown = job
        self.ui.pages.show_pack(pack)
        self._tell(" ".join((f"{plural(pack.pages, 'page')}.", *pack.warnings)))

    def _show_text(self, preview: _Preview) -> None:
        ui = self.ui
        if self.way.form is Form.HTML:
            ui.phone.setHtml(_for_qt(preview.text))
            ui.previews.setCurrentWidget(ui.phone_holder)
        else:
            ui.text.setPlainText(preview.text)
            ui.previews.setCurrentWidget(ui.text)
        size = [f"{plural(len(preview.text), 'character')}."] * self.way.copies
        self._tell(" ".join((*size, *preview.warnings)))

    def _copy(self) -> None:
        if self.way.form is Form.CSV:
            text = tsv_text(self._army, notes=self.detail.notes, remark=house_mark(self._army))
        else:
            text = _preview(self._army, self.way, self.detail).text
        QGuiApplication.clipboard().setText(text)
        self._document.notice.emit("The list is on the clipboard.")

    def _save(self) -> None:
        way = self.way
        if way.prints:
            self._output.save_pdf(self._job())
            return
        kinds = f"{way.caption.partition(' (')[0]} (*{way.key})"
        if path := dialogs.save_file(self, "Export the list", title_of(self._army) + way.key, kinds):
            write = partial(_write, self._army, way.form, self.detail, path, self._document.path)
            saved = self._document.exported
            self._task.run(f"Writing {path.name}…", write, lambda _: saved.emit(f"Saved {path.name}.", path))


def _write(army: Army, form: Form | None, detail: Detail, path: Path, source: Path | None) -> None:
    refuse_to_overwrite(path, filter(None, [source]))
    if form:
        write_export(path, exported(army, form, detail).content)
    else:
        save_army(army, path)


def _preview(army: Army, way: Way, detail: Detail) -> _Preview:
    """A file that only a program can read is shown as the plain text of its list."""
    if way.form is None:
        return _Preview(exported(army, Form.TEXT, Detail(notes=True)).content.decode(), ())
    made = exported(army, way.form, detail)
    shown = exported(army, Form.TEXT, detail) if way.form in (Form.ROS, Form.ROSZ) else made
    return _Preview(shown.content.decode("utf-8-sig"), made.warnings)


def _for_qt(page: str) -> str:
    """Qt's rich text cannot fold a unit or use the page's style sheet, so every unit is shown unfolded."""
    page = _BROWSER_ONLY.sub("", page).replace("<table", '<table width="98%"')
    page = page.replace("</a> <a", "</a> · <a").replace('<span class="cost">', "<span>· ")
    return page.replace("<summary>", "<hr><p>").replace("</summary>", "</p>")
