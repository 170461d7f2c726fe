"""Starting a battle from a scenario and up to two armies."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from beachhead.army import Army, Role
from beachhead.army.wording import plural
from beachhead.battle.values import Battle
from beachhead.gui import theme
from beachhead.gui.library.entry_list import EntryList
from beachhead.gui.library.library import Library
from beachhead.gui.library.picker import ArmyPicker
from beachhead.gui.settings import read_setting, write_setting
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.card_button import CardButton
from beachhead.gui.widgets.styles import heading, hint, primary
from beachhead.gui.widgets.task import Task
from beachhead.library.folder import Section
from beachhead.library.sources import battle_from
from beachhead.scenario.shipped import DEFAULT, shipped_files

_LAST_SCENARIO = "library/last_scenario"
_MARKS = {Role.ATTACKER: ("sword", Tone.ATTACKER), Role.DEFENDER: ("shield-half-full", Tone.DEFENDER)}


class NewBattleDialog(QDialog):
    def __init__(
        self, parent: QWidget, library: Library, start: Callable[[Battle], object], *armies: Army
    ) -> None:
        """`armies` are the attacker's and the defender's, as far as they are known."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("New battle")
        self.resize(900, 630)
        self._library, self._start = library, start
        self._armies = dict(zip(Role, armies, strict=False))
        self._task = Task(self)
        self.scenarios = EntryList(library, Section.SCENARIOS)
        self.scenarios.opened.connect(self._begin)
        self.cards: dict[Role, CardButton] = {}
        sides = QHBoxLayout()
        for role, (icon, tone) in _MARKS.items():
            card = self.cards[role] = CardButton(icon, "", "", wrap=False, tone=tone)
            card.setAutoDefault(False)
            card.clicked.connect(lambda _=False, role=role: self._choose(role))
            sides.addWidget(card, 1)
        self.swap_button = QPushButton(theme.icon("swap-horizontal"), "Swap", autoDefault=False)
        self.swap_button.clicked.connect(self._swap)
        sides.insertWidget(1, self.swap_button)
        self.start_button, cancel = (
            primary(QPushButton("Start the battle", default=True)),
            QPushButton("Cancel"),
        )
        self.start_button.clicked.connect(self._begin)
        cancel.clicked.connect(self.reject)
        buttons = QHBoxLayout()
        buttons.addWidget(hint("The battle takes copies. Armies can also be built or imported in it."), 1)
        buttons.addWidget(cancel)
        buttons.addWidget(self.start_button)
        column = QVBoxLayout(self)
        column.addLayout(sides)
        column.addWidget(heading("Scenario"))
        column.addWidget(self.scenarios, 1)
        column.addLayout(buttons)
        library.refresh()
        library.changed.connect(self._list)
        self._list()
        self.scenarios.select([read_setting(_LAST_SCENARIO, shipped_files()[DEFAULT].as_posix())])
        self.scenarios.setFocus()
        self._show_armies()

    def _list(self) -> None:
        entries = self._library.entries(Section.SCENARIOS)
        self.scenarios.show_entries([each for each in entries if each.is_usable and not each.summary.reason])

    def _show_armies(self) -> None:
        for role, card in self.cards.items():
            if army := self._armies.get(role):
                about = " · ".join(filter(None, (plural(army.points, "point"), army.faction)))
                card.set_text(f"{role.capitalize()}: {army.name or 'Unnamed army'}", about)
            else:
                card.set_text(role.capitalize(), "Choose an army now, or later")
        self.swap_button.setEnabled(bool(self._armies))

    def _choose(self, role: Role) -> None:
        ArmyPicker(self, self._library, f"Choose the {role}'s army", partial(self._put, role)).open()

    def _put(self, role: Role, army: Army) -> None:
        self._armies[role] = army
        self._show_armies()

    def _swap(self) -> None:
        self._armies = {role.other: army for role, army in self._armies.items()}
        self._show_armies()

    def _begin(self) -> None:
        if not (selected := self.scenarios.selected):
            return
        root, path, armies = self._library.root, self._library.path_of(selected[0]), dict(self._armies)

        def made(battle: Battle) -> None:
            write_setting(_LAST_SCENARIO, selected[0].file)
            self.accept()
            self._start(battle)

        self._task.run(f"Reading {path.name}…", lambda: battle_from(root, path, armies), made)
