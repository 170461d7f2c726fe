"""One document from its opening to its closing, with everything that must end when it does."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from beachhead.files.errors import InputError
from beachhead.files.reading import fingerprint
from beachhead.gui import dialogs
from beachhead.gui.background import Worker
from beachhead.gui.page import Services
from beachhead.gui.window import recent_files
from beachhead.gui.window.autosave import Autosave
from beachhead.gui.window.recovery import Work


class OpenDocument:
    """A new document, its page and its autosave. None of them is ever reused for another document."""

    def __init__(self, work: Work, services: Services) -> None:
        self.kind = work.kind
        self.document = document = work.kind.document(work.value)
        document.path, document.fingerprint, document.view = work.path, work.fingerprint, work.view
        document.view_changed.connect(self._remember_view)
        self.autosave = Autosave(document, work.kind)
        self.page = work.kind.page(document, services)
        document.setParent(self.page)

    @property
    def name(self) -> str:
        return self.kind.name_of(self.document.value, self.document.path, self.document.view)

    def close(self) -> None:
        """Destroy the page and the document. Qt does that a moment later, so their work is stopped now."""
        self.document.blockSignals(True)
        self.page.hide()
        for worker in self.page.findChildren(Worker):
            worker.abandon()
        self.autosave.discard()
        self.page.deleteLater()

    def may_close(self) -> bool:
        """Offer to save any changes, and say whether the player wants to go on."""
        _finish_typing(self.page)
        if not self.document.modified:
            return True
        text = f"“{self.name}” has changes that are not saved."
        answer = dialogs.ask(self.page, "Save your work?", text, "Save", "Don't save")
        return self.save() if answer == "Save" else answer is not None

    def save(self) -> bool:
        _finish_typing(self.page)
        path = self.document.path
        if path is None:
            return self.save_as()
        if fingerprint(path) not in (None, self.document.fingerprint):
            text = f"{path.name} has been changed by another program or window since it was opened here."
            answer = dialogs.ask(self.page, "The file has changed", text, "Save as a copy", "Overwrite it")
            if answer != "Overwrite it":
                return answer is not None and self.save_as(f"{path.stem} copy")
        return self._write(path)

    def save_as(self, name: str = "") -> bool:
        _finish_typing(self.page)
        path = self.document.path
        suggestion = f"{name or (path.stem if path else self.name)}{self.kind.suffix}"
        chosen = dialogs.save_file(self.page, f"Save the {self.kind.name}", suggestion, self.kind.filter)
        return chosen is not None and self._write(chosen)

    def _write(self, path: Path) -> bool:
        document = self.document
        try:
            document.fingerprint = self.kind.write(document.value, path)
        except InputError as error:
            kept = "Your work is still open here, and any older file is as it was."
            text = f"{dialogs.explained(error)}\n\n{kept}"
            return bool(dialogs.ask(self.page, "Not saved", text, "Save somewhere else")) and self.save_as()
        document.path = path
        document.undo_stack.setClean()
        # The stack says nothing if it was clean already, and the window must still show the new name.
        document.history_changed.emit()
        recent_files.remember(path)
        self._remember_view()
        return True

    def _remember_view(self) -> None:
        """Store the view, so that a hidden side is still hidden when the file is opened again."""
        if self.document.path:
            recent_files.remember_view(self.document.path, self.document.view)


def _finish_typing(page: QWidget) -> None:
    """Many fields only make their edit when the player leaves them."""
    if (field := page.window().focusWidget()) and field.hasFocus():
        field.clearFocus()
        field.setFocus()
