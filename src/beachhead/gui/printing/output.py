"""Takes the pages to a PDF file or to the printer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from beachhead.army.wording import plural
from beachhead.files.errors import InputError
from beachhead.files.writing import refuse_to_overwrite, write_atomically
from beachhead.gui import dialogs
from beachhead.gui.document import Document
from beachhead.gui.printing.choices import Job
from beachhead.gui.widgets.task import Task
from beachhead.sheets.options import Pack

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


class Output:
    def __init__(self, owner: QWidget, document: Document, previewed: Callable[[Job], Pack | None]) -> None:
        """`previewed` gives a job's pages if they have been set already."""
        self._owner, self._document, self._previewed = owner, document, previewed
        self._task = Task(owner)

    def save_pdf(self, job: Job) -> None:
        self._with_pack(job, partial(self._save, job))

    def print_pages(self, job: Job) -> None:
        self._with_pack(job, partial(self._choose_printer, job))

    def _with_pack(self, job: Job, then: Callable[[Pack], object]) -> None:
        if pack := self._previewed(job):
            then(pack)
        else:
            self._task.run("Setting the pages…", job.render, then)

    def _save(self, job: Job, pack: Pack) -> None:
        whose = f" ({job.options.copy})" if job.options.copy.reader and not job.subject.role else ""
        path = dialogs.save_file(self._owner, "Save as PDF", f"{pack.title}{whose}.pdf", "PDF (*.pdf)")
        if not path:
            return
        try:
            refuse_to_overwrite(path, filter(None, [self._document.path]))
            write_atomically(path, pack.pdf)
        except InputError as error:
            dialogs.refuse(self._owner, error)
        else:
            self._document.notice.emit(f"Saved {plural(pack.pages, 'page')} as {path.name}.")

    def _choose_printer(self, job: Job, pack: Pack) -> None:
        try:
            from beachhead.gui.printing.printer import choose_printer, paper_in
        except ImportError as error:
            text = "This computer's printing system could not be loaded. Use Save as PDF, and print that."
            dialogs.tell(self._owner, "Printing is not available", text, str(error))
            return
        options = job.options
        printer = choose_printer(self._owner, pack.title, options.paper, pack.pages, grey=options.ink_saving)
        if not printer:
            return
        paper = paper_in(printer) or options.paper
        if paper is options.paper:
            self._send(printer, pack)
        else:
            self._with_pack(replace(job, options=replace(options, paper=paper)), partial(self._send, printer))

    def _send(self, printer: "QPrinter", pack: Pack) -> None:
        from beachhead.gui.printing.printer import print_pack

        text = "Sending the pages to the printer…"
        progress = QProgressDialog(text, "Cancel", 0, 1, self._owner, minimumDuration=500)
        progress.setWindowModality(Qt.WindowModality.WindowModal)

        def carry_on(done: int, total: int) -> bool:
            progress.setMaximum(total)
            progress.setValue(done)
            return not progress.wasCanceled()

        try:
            print_pack(printer, pack, carry_on)
        except InputError as error:
            dialogs.tell(self._owner, "Nothing was printed", str(error))
        finally:
            progress.reset()
            progress.deleteLater()
