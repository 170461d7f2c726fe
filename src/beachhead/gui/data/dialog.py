"""The Data dialog: what is installed, and the ways to add, update and remove."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QHeaderView, QInputDialog, QTreeWidgetItem, QWidget
from shiboken6 import isValid

from beachhead.army.wording import listed, plural
from beachhead.catalogue import installed, sources
from beachhead.catalogue.game import open_game
from beachhead.catalogue.indexes import WhichGameError, with_game
from beachhead.catalogue.installed import Added, DataSet
from beachhead.catalogue.sources import Progress
from beachhead.files.errors import InputError, at_most
from beachhead.files.resources import resource
from beachhead.gui import dialogs, plain, theme
from beachhead.gui.background import Worker
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.forms.data_dialog_form import Ui_DataDialog
from beachhead.gui.widgets.card_button import CardButton
from beachhead.gui.widgets.styles import Look, styled
from beachhead.gui.widgets.tab_order import tab_as_laid_out

_FILES = "Game data (*.zip *.bsr *.bsi *.gst *.gstz *.cat *.catz *.json)"
_STEPS = 1000


class _CancelledError(Exception):
    pass


@dataclass(eq=False)
class _Job:
    """The progress and the cancel flag, shared with the background job."""

    text: str
    done: int = 0
    total: int | None = None
    cancelled: bool = False

    def progress(self, done: int, total: int | None) -> None:
        if self.cancelled:
            raise _CancelledError
        self.done, self.total = done, total


class DataDialog(QDialog):
    def __init__(self, parent: QWidget, data: InstalledData) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._data = data
        self._sets: tuple[DataSet, ...] = ()
        self._job: _Job | None = None
        self._clock = QTimer(self, interval=80)
        self._clock.timeout.connect(self._show_progress)
        self.ui = ui = Ui_DataDialog()
        ui.setupUi(self)
        ui.sets.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for known in sources.KNOWN_SOURCES:
            card = CardButton("download", known.title, f"Download {known.repository}", wrap=False)
            card.setAutoDefault(False)
            card.clicked.connect(
                lambda _=False, name=known.repository: self.add(f"https://github.com/{name}")
            )
            ui.known.addWidget(card)
        found = sources.battlescribe_folder()
        ui.battlescribe_button.setVisible(found is not None)
        ui.battlescribe_button.setToolTip(plain.tooltip(str(found)))
        for button, icon, slot in (
            (ui.update_button, "refresh", self._update),
            (ui.remove_button, "trash-can-outline", self._remove),
            (ui.folder_button, "folder-open-outline", self._add_folder),
            (ui.file_button, "zip-box-outline", self._add_file),
            (ui.battlescribe_button, "import", partial(self.add, str(found))),
            (ui.address_button, "download", self._add_address),
            (ui.cancel_button, "close", self._cancel),
        ):
            button.setIcon(theme.icon(icon))
            button.clicked.connect(lambda _=False, slot=slot: slot())
        ui.close_button.clicked.connect(self.reject)
        ui.address.returnPressed.connect(self._add_address)
        ui.address.textChanged.connect(self._enable)
        ui.sets.currentItemChanged.connect(self._enable)
        self._data.changed.connect(self._list)
        self._list()
        self._say("\n".join(map(str, installed.damaged())), "warning")
        tab_as_laid_out(self)

    def add(self, source: str) -> None:
        self._run(f"Adding {source}", partial(installed.add, source))

    def add_dropped(self, paths: Sequence[Path]) -> None:
        self._run(f"Adding {_names(paths)}", partial(_add_all, paths))

    def done(self, result: int) -> None:
        self._cancel()
        super().done(result)

    def _add_folder(self) -> None:
        if path := dialogs.open_folder(self, "Choose the folder that holds the .gst file"):
            self.add(str(path))

    def _add_file(self) -> None:
        if path := dialogs.open_file(self, "Add game data", _FILES):
            self.add(str(path))

    def _add_address(self) -> None:
        if address := self.ui.address.text().strip():
            self.add(address)

    def _selected(self) -> DataSet | None:
        place = self.ui.sets.currentIndex().row()
        return self._sets[place] if 0 <= place < len(self._sets) else None

    def _update(self) -> None:
        if selected := self._selected():
            self._run(f"Updating {selected.name}", partial(installed.update, selected))

    def _remove(self) -> None:
        if not (selected := self._selected()):
            return
        text = f"Remove {selected.name}? Battles still open and print without it, but the builder needs it."
        if dialogs.ask(self, "Remove game data", text, "Remove"):
            try:
                installed.remove(selected)
            except InputError as error:
                self._say(str(error), "error")
                return
            # Qt would pass the focus to the next button, where one more Return starts a download.
            self.ui.close_button.setFocus()
            self._data.reload()
            self._say(f"Removed {selected.name}.", "good")

    def _run(self, text: str, work: Callable[[Progress], Added]) -> None:
        job = self._job = _Job(text)
        # A job cancelled too late still changes the data, perhaps after this dialog has gone.
        shared, worker = self._data, Worker(self._data)

        def ended(outcome: Added | Exception) -> None:
            worker.deleteLater()
            if not isinstance(outcome, Added | InputError | _CancelledError):
                raise outcome
            if isinstance(outcome, Added):
                shared.reload()
            if isValid(self) and self._job in (None, job) and not isinstance(outcome, _CancelledError):
                self._report(outcome)

        worker.run(lambda: work(job.progress), ended, ended)
        self._clock.start()
        self._show_progress()
        self._enable()
        self.ui.cancel_button.setFocus()

    def _report(self, outcome: Added | InputError) -> None:
        if isinstance(outcome, WhichGameError):
            self._choose_game(outcome)
            return
        if isinstance(outcome, InputError):
            self._say(str(outcome), "error")
            return
        names = listed(f"{one.name} ({plural(one.catalogues, 'catalogue')})" for one in outcome.sets)
        lines = (f"Installed: {names}.", *at_most(outcome.warnings))
        self._say("\n".join(lines), "warning" if outcome.warnings else "good")
        added = {one.system_id for one in outcome.sets}
        for place, one in enumerate(self._sets):
            if one.system_id in added:
                self.ui.sets.setCurrentIndex(self.ui.sets.model().index(place, 0))

    def _choose_game(self, question: WhichGameError) -> None:
        names = {title: name for name, title in question.games.items()}
        chooser = QInputDialog(self)
        chooser.setWindowTitle("Choose a game")
        chooser.setLabelText("This gallery lists many games. Which do you want to add?")
        chooser.setOption(QInputDialog.InputDialogOption.UseListViewForComboBoxItems)
        chooser.setComboBoxItems(sorted(names, key=str.casefold))
        chooser.textValueSelected.connect(lambda title: self.add(with_game(question.source, names[title])))
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancelled = True
            self._say("Cancelled. The installed data is as it was.", "hint")

    def _say(self, text: str, look: Look) -> None:
        self._job = None
        self._clock.stop()
        styled(self.ui.status, look).setText(text)
        self._enable()

    def _show_progress(self) -> None:
        if job := self._job:
            self.ui.progress.setRange(0, _STEPS if job.total else 0)
            self.ui.progress.setValue(job.done * _STEPS // job.total if job.total else 0)
            so_far = f" {job.done / 1e6:.1f} MB" if job.done else ""
            styled(self.ui.status, "").setText(f"{job.text}…{so_far}")

    def _list(self) -> None:
        tree, place = self.ui.sets, max(0, self.ui.sets.currentIndex().row())
        self._sets = installed.data_sets()
        tree.clear()
        for one in self._sets:
            item = QTreeWidgetItem(tree, [one.name, str(one.catalogues), one.age(), one.source])
            item.setToolTip(2, f"It was {one.dates}.")
            item.setToolTip(3, plain.tooltip(one.source))
        starter = open_game(resource("starter"))
        QTreeWidgetItem(
            tree, [starter.name, str(len(starter.catalogues)), "", "Comes with Beachhead, to learn on"]
        )
        tree.setCurrentIndex(tree.model().index(min(place, len(self._sets)), 0))

    def _enable(self) -> None:
        ui, is_idle = self.ui, self._job is None
        ui.add_box.setEnabled(is_idle)
        ui.address_button.setEnabled(bool(ui.address.text().strip()))
        for button in (ui.update_button, ui.remove_button):
            button.setEnabled(is_idle and self._selected() is not None)
        ui.progress.setVisible(not is_idle)
        ui.cancel_button.setVisible(not is_idle)


def _add_all(paths: Sequence[Path], progress: Progress) -> Added:
    """Add game systems before their catalogues. Once one file is added, a failure is only a warning."""
    sets: list[DataSet] = []
    warnings: list[str] = []
    for path in sorted(paths, key=lambda path: path.suffix.lower() in (".cat", ".catz")):
        try:
            added = installed.add(str(path), progress)
        except (InputError, _CancelledError) as error:
            if not sets:
                raise
            warnings.append(str(error) or f"{path.name} was not added.")
        else:
            sets += added.sets
            warnings += added.warnings
    return Added(tuple(sets), tuple(warnings))


def _names(paths: Sequence[Path]) -> str:
    return listed(path.name for path in paths) if len(paths) < 4 else plural(len(paths), "file")


def open_data_dialog(parent: QWidget, data: InstalledData) -> DataDialog:
    dialog = DataDialog(parent, data)
    dialog.open()
    return dialog


def offer_to_install(parent: QWidget, data: InstalledData, paths: Sequence[Path]) -> None:
    if dialogs.ask(
        parent,
        "Game data",
        f"This is game data: {_names(paths)}. Install it, to build forces with?",
        "Install",
    ):
        open_data_dialog(parent, data).add_dropped(paths)
