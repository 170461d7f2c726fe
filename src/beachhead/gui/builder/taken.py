"""What the selected unit has taken, as chips. Each opens a menu of what could take its place."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from beachhead.army.wording import number
from beachhead.gui import plain
from beachhead.gui.builder.building import Building
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.gui.widgets.menus import add_command, passing_menu
from beachhead.gui.widgets.styles import styled
from beachhead.roster import swapping
from beachhead.roster.views.taken import Taken, alternatives, taken_by

_LINES = 3
"""The height is fixed, so that the options below hold still as chips come and go."""
_LONGEST_NAME = 44


class TakenChips(QScrollArea):
    reveal_wanted = Signal(str)
    """The id of a selection whose row is to be shown among the options."""

    def __init__(self, building: Building, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self._building = building
        self._taken: Sequence[Taken] = ()
        self.chips: list[QPushButton] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._holder = QWidget(self)
        self._flow = FlowLayout(self._holder, spacing=4)
        self._nothing = styled(plain.label("Nothing but its standard wargear."), "hint")
        self._flow.addWidget(self._nothing)
        self.setWidget(self._holder)
        self.setFixedHeight(_LINES * (self.fontMetrics().height() + 12) - 4)

    def show_unit(self, unit_id: str) -> None:
        self._taken = taken = taken_by(self._building.roster, unit_id)
        while len(self.chips) < len(taken):
            chip = styled(QPushButton(self._holder, autoDefault=False), "chip")
            chip.setToolTip("Swap it, or give it up")
            chip.clicked.connect(partial(self._open, len(self.chips)))
            self._flow.addWidget(chip)
            self.chips.append(chip)
        self._nothing.setVisible(not taken)
        for place, chip in enumerate(self.chips):
            if place < len(taken):
                chip.setText(plain.caption(" ".join(_caption(taken[place]))))
            if chip.isHidden() == (place < len(taken)):
                chip.setVisible(place < len(taken))

    def _open(self, place: int) -> None:
        taken, building, menu = self._taken[place], self._building, passing_menu(self)
        others, may_go = alternatives(building.roster, taken.selection_id)
        menu.addSection(plain.caption(taken.holder))
        for other in others:
            swap = partial(swapping.swap, selection_id=taken.selection_id, entry_id=other.key)
            change = partial(building.change, f"Swap {taken.name} for {other.name}", swap)
            add_command(
                menu, other.name, change, "swap-horizontal", number(other.points) if other.points else ""
            )
        menu.addSeparator()
        if may_go:
            give_up = partial(swapping.give_up, selection_id=taken.selection_id)
            text = "Give up one" if taken.amount > 1 else "Give it up"
            add_command(menu, text, partial(building.change, f"Give up {taken.name}", give_up), "close")
        add_command(
            menu, "Show it among the options", partial(self.reveal_wanted.emit, taken.selection_id), "magnify"
        )
        chip = self.chips[place]
        menu.popup(chip.mapToGlobal(chip.rect().bottomLeft()))


def _caption(taken: Taken) -> Iterator[str]:
    if taken.amount > 1:
        yield f"{taken.amount}×"
    yield taken.name if len(taken.name) <= _LONGEST_NAME else f"{taken.name[: _LONGEST_NAME - 1]}…"
    if taken.points:
        yield f"· {number(taken.points)}"
