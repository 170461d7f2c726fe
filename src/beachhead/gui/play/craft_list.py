"""Each craft's crossing: speed, leaks, distance to go, who may fire and who wades."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QInputDialog, QMenu

from beachhead.army import Model, Role
from beachhead.files.limits import MAX_INCHES
from beachhead.gui.play.buttons import big_button, menu_button
from beachhead.gui.play.referee import Referee
from beachhead.gui.play.rows import Row, RowList
from beachhead.gui.widgets.menus import add_command, add_tick
from beachhead.odds.sinking import passengers
from beachhead.play import casualties, crossing, troops, wading
from beachhead.play.game import Entry
from beachhead.play.words import landfall
from beachhead.setup.course import course_of
from beachhead.setup.values import Craft


def list_casualties(referee: Referee, side: Role, models: Sequence[Model], menu: QMenu) -> None:
    """A tick for each model, on for a casualty."""
    for model, name in zip(models, casualties.distinct_names(models), strict=True):
        lost = (side, model.id) in referee.now.lost
        ruling = partial(casualties.mark_casualty, side=side, model=model, lost=not lost)
        add_tick(menu, name, partial(referee.rule, ruling), ticked=lost)


class CraftRow(Row):
    def __init__(self, referee: Referee, on_hit: Callable[[str], object], craft_id: str) -> None:
        self._referee, self._id = referee, craft_id
        self.hit_button = big_button("Takes a hit", lambda: on_hit(craft_id))
        self.ashore_button = big_button("Waders ashore", self._all_ashore)
        self.more_button = menu_button("More", self._fill_menu)
        super().__init__(self.hit_button, self.ashore_button, self.more_button)

    @property
    def _craft(self) -> Craft:
        return self._referee.now.setup.attacker.craft_by_id[self._id]

    def refresh(self) -> None:
        now, craft = self._referee.now, self._craft
        name, voyage = now.setup.craft_label[craft.id], now.voyages[craft.id]
        self.title.setText(f"{name} · {troops.craft_status(now, craft)}")
        self.subtitle.setText(troops.squads_aboard(now, craft))
        self.subtitle.setVisible(bool(self.subtitle.text()))
        self.detail.setText("\n".join(troops.passenger_lines(now, craft)) or "Nobody aboard")
        self.hit_button.setVisible(crossing.can_be_hit(now, craft))
        self.ashore_button.setVisible(bool(wading.waders(now, craft)))
        self.more_button.setVisible(voyage.to_go is not None)
        for button in (self.hit_button, self.ashore_button, self.more_button):
            button.setAccessibleName(f"{name}: {button.text().lower()}")

    def _all_ashore(self) -> None:
        self._referee.rule(partial(wading.all_ashore, craft=self._craft))

    def _fill_menu(self, menu: QMenu) -> None:
        referee, now, craft = self._referee, self._referee.now, self._craft
        voyage = now.voyages[craft.id]
        if not voyage.sunk and course_of(now.setup, craft).distance:
            placed = partial(crossing.place, craft=craft)
            ask = partial(self._ask_distance, "its bow", voyage.to_go or 0, placed)
            menu.addAction("Correct the distance to go…", ask)
        if aboard := passengers(now.setup.attacker, craft):
            list_casualties(referee, Role.ATTACKER, aboard, menu.addMenu("Casualties"))
        for party in wading.parties(now, craft):
            ask = partial(self._ask_distance, "the waders", party.to_go, partial(wading.place, party=party))
            add_command(menu, f"Correct the distance of {party.names}…", ask)

    def _ask_distance(self, start: str, to_go: float, place: Callable[..., list[Entry]]) -> None:
        dialog, craft = QInputDialog(self), self._craft
        dialog.setWindowTitle(self._referee.now.setup.craft_label[craft.id])
        dialog.setLabelText(f"Inches from {start} to {landfall(self._referee.now.setup)}:")
        dialog.setDoubleRange(0, MAX_INCHES)
        dialog.setDoubleDecimals(1)
        dialog.setDoubleValue(to_go)
        dialog.doubleValueSelected.connect(lambda inches: self._referee.rule(partial(place, to_go=inches)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()


class CraftList(RowList[str, CraftRow]):
    def __init__(self, referee: Referee, on_hit: Callable[[str], object]) -> None:
        super().__init__(partial(CraftRow, referee, on_hit), "There are no craft.")
        self._referee = referee

    def refresh(self) -> None:
        # Those that have landed or are still to come go last, out of the way of the craft that can be hit.
        now = self._referee.now

        def rank(craft: Craft) -> tuple[bool, int]:
            voyage = now.voyages[craft.id]
            return voyage.landed, list(now.setup.scenario.wave_by_id).index(
                craft.wave
            ) if voyage.to_go is None else -1

        self.show_rows(craft.id for craft in sorted(now.setup.attacker.craft, key=rank))
