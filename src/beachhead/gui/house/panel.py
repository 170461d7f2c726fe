"""The drawer's page of house rules: which set the list uses, its rules, and passing it round."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QMenu, QPushButton, QToolButton, QVBoxLayout, QWidget

from beachhead.army.house_rules import HouseRules
from beachhead.files.errors import InputError
from beachhead.files.formats import HOUSE_RULES_SUFFIX
from beachhead.gui import dialogs, plain, theme
from beachhead.gui.house.commands import add_unit
from beachhead.gui.house.receiving import receive
from beachhead.gui.house.rule_list import RuleList
from beachhead.gui.house.ruling import Ruling
from beachhead.gui.widgets.menus import add_command, hang_menu
from beachhead.gui.widgets.styles import styled
from beachhead.house.edits import copied, renamed
from beachhead.house.file import save_rules
from beachhead.library import house_rules as shelf
from beachhead.library.folder import library_folder

_FILES = f"House rules (*{HOUSE_RULES_SUFFIX})"


class HouseRulesPanel(QWidget):
    def __init__(self, ruling: Ruling, parent: QWidget) -> None:
        super().__init__(parent)
        self._ruling, self._is_linked = ruling, False
        self._sets: list[HouseRules | None] = []
        self._other: HouseRules | None = None
        self.set = QComboBox(self, minimumContentsLength=10)
        self.set.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.set.setAccessibleName("The list's house rules")
        self.set.activated.connect(lambda place: ruling.use(self._sets[place]))
        self.more, self.menu = QToolButton(self), QMenu(self)
        self.more.setIcon(theme.icon("dots-vertical"))
        self.more.setAccessibleName("More about these house rules")
        self.more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        hang_menu(self.more, self.menu)
        add_command(self.menu, "Rename…", self._rename)
        add_command(self.menu, "Make a copy, and use that…", self._copy)
        add_command(self.menu, "Delete from the library", self._delete)
        self.remark = styled(plain.label(wrap=True), "warning")
        self.take = self._button("", lambda: ruling.use(self._other))
        self.list = RuleList(self, ruling)
        self._add = self._button("Add a unit of your own…", partial(add_unit, ruling))
        self._open = self._button("Open a file…", self._open_file)
        self._save = self._button("Save as a file…", self._save_file)
        top, files, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.set, 1)
        top.addWidget(self.more)
        files.addWidget(self._open)
        files.addWidget(self._save)
        column.setContentsMargins(0, 0, 4, 0)
        column.addLayout(top)
        for widget in (self.remark, self.take, self.list, self._add):
            column.addWidget(widget, int(widget is self.list))
        column.addLayout(files)
        ruling.changed.connect(self._refresh)
        ruling.building.handle.changed.connect(self._army_changed)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _button(self, text: str, slot: Callable[[], object]) -> QPushButton:
        button = QPushButton(text, self)
        button.clicked.connect(lambda: slot())
        return button

    def _army_changed(self) -> None:
        """The library is not read again for each click in the list."""
        if self._ruling.building.is_linked != self._is_linked:
            self._refresh()
        elif self.isVisible():
            self.list.refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        ruling, own = self._ruling, self._ruling.rules
        self._is_linked = ruling.building.is_linked
        kept, problems = ruling.in_library()
        self._sets = [None, *filter(None, [own]), *(one for one in kept if not own or one.id != own.id)]
        self.set.clear()
        self.set.addItems([one.name if one else "No house rules" for one in self._sets])
        self.set.setCurrentIndex(int(own is not None))
        other = self._other = ruling.other_version() if self._is_linked else None
        said = [
            f"{Path(one.source).name} in the library cannot be read. {one.problem}" for one in problems[:2]
        ]
        if own and other:
            which = "newer" if other.changed > own.changed else "library's"
            self.take.setText(f"Use the {which} version")
            said.insert(
                0, f"Your library has {'a newer' if which == 'newer' else 'another'} version of these rules."
            )
        self.remark.setText("\n".join(said))
        self.remark.setVisible(bool(said))
        self.take.setVisible(other is not None)
        for control in (self.set, self._add):
            control.setEnabled(self._is_linked)
        self.more.setEnabled(self._is_linked and own is not None)
        self._save.setEnabled(own is not None)
        self.list.refresh()

    def _name(self, title: str, suggestion: str) -> str:
        return dialogs.ask_text(self, title, "The name that is printed on each list:", suggestion)

    def _rename(self) -> None:
        if (own := self._ruling.rules) and (name := self._name("Rename the house rules", own.name)):
            self._ruling.edit("Rename the house rules", lambda old: renamed(old, name))

    def _copy(self) -> None:
        if (own := self._ruling.rules) and (name := self._name("Copy the house rules", f"{own.name} (copy)")):
            self._ruling.edit("Copy the house rules", lambda old: copied(old, name))

    def _delete(self) -> None:
        if not (own := self._ruling.rules):
            return
        text = (
            f"Move “{own.name}” to the library's Deleted folder? Each list that uses it keeps its own copy."
        )
        if dialogs.ask(self, "Delete the house rules", text, "Delete"):
            self._try(
                lambda: shelf.set_aside(library_folder(), own.id), f"“{own.name}” is out of the library."
            )
            self._ruling.changed.emit()

    def _open_file(self) -> None:
        if path := dialogs.open_file(self, "Open house rules", _FILES):
            receive(self, path, self._ruling, is_chosen=True)

    def _save_file(self) -> None:
        own = self._ruling.rules
        if own and (
            path := dialogs.save_file(self, "Save the house rules", own.name + HOUSE_RULES_SUFFIX, _FILES)
        ):
            self._try(lambda: save_rules(own, path), f"Saved {path.name}.")

    def _try(self, work: Callable[[], object], done: str) -> None:
        try:
            work()
        except InputError as error:
            dialogs.refuse(self, error)
        else:
            self._ruling.building.handle.notice.emit(done)
