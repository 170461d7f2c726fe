"""One document from its opening to its closing, with everything that must end when it does."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from beachhead.files.errors import InputError
from beachhead.files.reading import fingerprint
from beachhead.gui import dialogs, recent_files
from beachhead.gui.background import Worker
from beachhead.gui.library.other_windows import one_window_at_a_time
from beachhead.gui.page import Services
from beachhead.gui.window.autosave import Autosave
from beachhead.gui.window.recovery import Work
from beachhead.gui.window.self_saving import SelfSaving
from beachhead.library.folder import Section, file_in, free_path, make_folder, new_id


class OpenDocument:
    """A new document, its page and its autosave. None of them is ever reused for another document."""

    def __init__(self, work: Work, services: Services) -> None:
        self.kind = work.kind
        self.document = document = work.kind.document(work.value)
        document.path, document.fingerprint, document.view = work.path, work.fingerprint, work.view
        document.view_changed.connect(self._remember_view)
        self.autosave = Autosave(document, work.kind)
        self._library = services.library
        is_list = work.kind.section is Section.ARMIES
        self.self_saving = SelfSaving(document, services.library) if is_list else None
        self._id: str = getattr(work.value, "id", "")
        self.page = work.kind.page(document, services)
        document.setParent(self.page)

    @property
    def name(self) -> str:
        return self.kind.name_of(self.document.value, self.document.path, self.document.view)

    @property
    def id(self) -> str:
        """The id of its file in the library. It is kept out of the edits, so that no undo can lose it."""
        return self.self_saving.id if self.self_saving else self._id

    @property
    def is_in_library(self) -> bool:
        return bool(file_in(self._library.root, self.document.path))

    def close(self) -> None:
        """Destroy the page and the document. Qt does that a moment later, so their work is stopped now."""
        self.document.blockSignals(True)
        self.page.hide()
        for worker in self.page.findChildren(Worker):
            worker.abandon()
        self.autosave.discard()
        if self.self_saving:
            self.self_saving.stop()
        self.page.deleteLater()

    def settle(self) -> None:
        """Finish any typing, and save now if the document saves itself."""
        _finish_typing(self.page)
        if self.document.modified and self.self_saving and self.self_saving.applies:
            # A list that could not be saved stays modified, and is asked about when it closes.
            with suppress(InputError):
                self.self_saving.save()

    def may_close(self) -> bool:
        """Offer to save any changes, and say whether the player wants to go on."""
        self.settle()
        if not self.document.modified:
            return True
        text = f"“{self.name}” has changes that are not saved."
        answer = dialogs.ask(self.page, "Save your work?", text, "Save", "Don't save")
        return self.save() if answer == "Save" else answer is not None

    def save(self) -> bool:
        _finish_typing(self.page)
        path = self.document.path
        try:
            if self.self_saving and self.self_saving.applies:
                self.self_saving.save()
                return True
            with one_window_at_a_time():
                if path and fingerprint(path) in (None, self.document.fingerprint):
                    self._write(path)
                    return True
        except InputError as error:
            return self._save_elsewhere(error)
        if path is None:
            return self.save_as()
        text = f"{path.name} has been changed by another program or window since it was opened here."
        answer = dialogs.ask(self.page, "The file has changed", text, "Save as a copy", "Overwrite it")
        if answer != "Overwrite it":
            return answer is not None and self.save_as(f"{path.stem} copy")
        return self._save_to(lambda: path)

    def save_as(self, name: str = "") -> bool:
        """The dialog starts beside the document's file, or else in the library."""
        _finish_typing(self.page)
        path, kind = self.document.path, self.kind
        suggestion = f"{name or (path.stem if path else self.name)}{kind.suffix}"
        folder = path.parent if path else None
        with suppress(InputError):
            folder = folder or self._folder_in_library()
        chosen = dialogs.save_file(self.page, f"Save the {kind.name}", suggestion, kind.filter, folder)
        return chosen is not None and self._save_to(lambda: chosen)

    def save_in_library(self) -> bool:
        """Save it there under its own name. Any file that it came from stays as it is."""
        _finish_typing(self.page)
        if saved := self._save_to(lambda: free_path(self._folder_in_library(), self.name, self.kind.suffix)):
            self.document.notice.emit(f"“{self.name}” is now in your library.")
        return saved

    def _folder_in_library(self) -> Path:
        return make_folder(self._library.root, self._library.root / self.kind.section.folder)

    def _save_to(self, place: Callable[[], Path]) -> bool:
        try:
            with one_window_at_a_time():
                self._write(place())
        except InputError as error:
            return self._save_elsewhere(error)
        return True

    def _save_elsewhere(self, error: InputError) -> bool:
        kept = "Your work is still open here, and any older file is as it was."
        text = f"{dialogs.explained(error)}\n\n{kept}"
        return bool(dialogs.ask(self.page, "Not saved", text, "Save somewhere else")) and self.save_as()

    def _write(self, path: Path) -> None:
        document, value = self.document, self.document.value
        # A file saved under another name is another list or scenario. Only those in the library need an id.
        its_id = self.id if path == document.path else ""
        if self.kind.section is not Section.BATTLES:
            its_id = its_id or (new_id() if file_in(self._library.root, path) else "")
            value = replace(value, id=its_id, source=None)
        document.fingerprint = self.kind.write(value, path)
        document.path, self._id = path, its_id
        if self.self_saving:
            self.self_saving.id = its_id
        document.undo_stack.setClean()
        # The stack says nothing if it was clean already, and the window must still show the new name.
        document.history_changed.emit()
        recent_files.remember(path)
        self._remember_view()

    def _remember_view(self) -> None:
        """Store the view, so that a hidden side is still hidden when the file is opened again."""
        if self.document.path:
            recent_files.remember_view(self.document.path, self.document.view)


def _finish_typing(page: QWidget) -> None:
    """Many fields only make their edit when the player leaves them."""
    if (field := page.window().focusWidget()) and field.hasFocus():
        field.clearFocus()
        field.setFocus()
