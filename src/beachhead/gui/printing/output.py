"""Takes the pages to a PDF file or to the printer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from beachhead.army.wording import plural
from beachhead.files.errors import InputError
from beachhead.files.formats import write_export
from beachhead.files.writing import refuse_to_overwrite
from beachhead.gui import dialogs
from beachhead.gui.documents.document import Document
from beachhead.gui.printing.choices import Job
from beachhead.gui.widgets.task import Count, Task
from beachhead.sheets.options import Pack

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


class Output:
    def __init__(
        self, owner: QWidget, document: Document[Any], previewed: Callable[[Job], Pack | None]
    ) -> None:
        """`previewed` gives a job's pages if they have been set already."""
        self._owner, self._document, self._previewed = owner, document, previewed
        self._task, self._sending = Task(owner), Task(owner)
        stopped = "Printing was stopped. Pages that were already sent may still come out."
        self._sending.cancelled.connect(lambda: document.notice.emit(stopped))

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
        path = dialogs.save_file(self._owner, "Save as PDF", f"{_name(job, pack)}.pdf", "PDF (*.pdf)")
        if not path:
            return
        try:
            refuse_to_overwrite(path, filter(None, [self._document.path]))
            write_export(path, pack.pdf)
        except InputError as error:
            dialogs.refuse(self._owner, error)
        else:
            self._saved(pack.pages, path)

    def _choose_printer(self, job: Job, pack: Pack) -> None:
        try:
            from beachhead.gui.printing.printer import choose_printer, paper_in
        except ImportError as error:
            text = "This computer's printing system could not be loaded. Use Save as PDF, and print that."
            dialogs.tell(self._owner, "Printing is not available", text, str(error))
            return
        options, name = job.options, _name(job, pack)
        printer = choose_printer(self._owner, name, options.paper, pack.pages, grey=options.ink_saving)
        if not printer:
            return
        paper = paper_in(printer) or options.paper
        if paper is options.paper:
            self._send(printer, pack)
        else:
            self._with_pack(replace(job, options=replace(options, paper=paper)), partial(self._send, printer))

    def _send(self, printer: "QPrinter", pack: Pack) -> None:
        from beachhead.gui.printing.printer import print_pack

        def sent(pages: int) -> None:
            if name := printer.outputFileName():
                self._saved(pages, Path(name))
            else:
                self._document.notice.emit(f"Sent {plural(pages, 'page')} to {printer.printerName()}.")

        def failed(error: Exception) -> None:
            if not isinstance(error, InputError):
                raise error
            dialogs.tell(self._owner, "Nothing was printed", dialogs.explained(error))

        count = Count()
        work = partial(print_pack, printer, pack, count.carry_on)
        self._sending.run("Sending the pages to the printer…", work, sent, failed, count)

    def _saved(self, pages: int, path: Path) -> None:
        self._document.exported.emit(f"Saved {plural(pages, 'page')} as {path.name}.", path)


def _name(job: Job, pack: Pack) -> str:
    """A name that tells the two secret copies apart, in a folder or in a printer's queue."""
    whose = f" ({job.options.copy})" if job.options.copy.reader and not job.subject.role else ""
    return pack.title + whose
