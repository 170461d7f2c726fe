"""Takes the pages to a PDF file or to the printer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from beachhead.army.wording import listed, plural
from beachhead.files.errors import InputError
from beachhead.files.formats import write_export
from beachhead.files.writing import refuse_to_overwrite
from beachhead.gui import dialogs
from beachhead.gui.documents.document import Document
from beachhead.gui.printing.choices import Job
from beachhead.gui.printing.raster import Raster
from beachhead.gui.widgets.task import Count, Task
from beachhead.sheets.options import Pack

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


class Output(QObject):
    notice = Signal(str)
    exported = Signal(str, object)
    """A notice about a file or a folder just written, and its path."""

    def __init__(
        self, owner: QWidget, document: Document[Any] | None, previewed: Callable[[Job], Pack | None]
    ) -> None:
        """`previewed` gives a job's pages if they have been set already. A document gets the notices."""
        super().__init__(owner)
        self._owner, self._document, self._previewed = owner, document, previewed
        if document:
            self.notice.connect(document.notice)
            self.exported.connect(document.exported)
        self._task, self._drawing, self._sending = Task(owner), Task(owner), Task(owner, may_cancel=False)
        self._drawing.cancelled.connect(lambda: self.notice.emit("Printing was cancelled. Nothing was sent."))

    def save_set(self, job: Job) -> None:
        """Into a folder that is named after the battle, inside the one that the player picks."""
        from beachhead.sheets.whole_set import folder_name, render_set, save_set

        if not (within := dialogs.open_folder(self._owner, "Where to save the set")):
            return
        folder = within / folder_name(job.battle)
        question = f"{folder.name} is there already. Replace the set in it?"
        if folder.exists() and not dialogs.ask(self._owner, "Replace the set?", question, "Replace"):
            return

        def save(packs: dict[str, Pack]) -> None:
            try:
                save_set(packs, folder)
            except InputError as error:
                dialogs.refuse(self._owner, error)
            else:
                self.exported.emit(f"Saved {listed(packs)} in {folder.name}.", folder)

        self._task.run("Setting the pages…", partial(render_set, job.battle, job.options), save)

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
            refuse_to_overwrite(path, filter(None, [self._document.path] if self._document else []))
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
        from beachhead.gui.printing.printer import draw_pages, send_pages

        def sent(pages: int) -> None:
            if name := printer.outputFileName():
                self._saved(pages, Path(name))
            else:
                self.notice.emit(f"Sent {plural(pages, 'page')} to {printer.printerName()}.")

        def failed(error: Exception) -> None:
            if not isinstance(error, InputError):
                raise error
            dialogs.tell(self._owner, "Nothing was printed", dialogs.explained(error))

        def send(pages: list[Raster]) -> None:
            work = partial(send_pages, printer, pack, pages)
            self._sending.run("Sending the pages to the printer…", work, sent, failed)

        count = Count()
        self._drawing.run(
            "Drawing the pages…", partial(draw_pages, printer, pack, count.carry_on), send, count=count
        )

    def _saved(self, pages: int, path: Path) -> None:
        self.exported.emit(f"Saved {plural(pages, 'page')} as {path.name}.", path)


def _name(job: Job, pack: Pack) -> str:
    """A name that tells the two secret copies apart, in a folder or in a printer's queue."""
    whose = f" ({job.options.copy})" if job.options.copy.reader and not job.subject.role else ""
    return pack.title + whose
