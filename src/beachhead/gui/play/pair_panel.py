"""A pair of combat squads: the gap, overwatch and orders, and what follows from them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QMenu, QScrollArea, QWidget

from beachhead.gui import plain, theme
from beachhead.gui.forms.play_pair_form import Ui_Pair
from beachhead.gui.play.buttons import Choices, big_button, enlarged, menu_button
from beachhead.gui.play.craft_list import list_casualties
from beachhead.gui.play.referee import Referee
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.gui.widgets.menus import add_command
from beachhead.gui.widgets.styles import styled
from beachhead.play import gap, orders
from beachhead.play.game import Entry, Event
from beachhead.play.orders import Trigger, Volley
from beachhead.play.situation import HALVES, Place, Situation, SquadKey

_VOLLEY_MENUS = {Volley.HEAVY: "With its heavy weapon", Volley.RAPID: "With rapid fire"}


class HalfRow(QWidget):
    """An order that could apply at another time stays on offer, to be refused with its rule."""

    def __init__(self, referee: Referee, half: Callable[[], SquadKey]) -> None:
        super().__init__()
        self._referee, self._half = referee, half
        self.title = plain.label()
        self.watch_button = big_button("Overwatch", self._toggle_overwatch)
        self.order_buttons = {
            Event.MOVED: big_button("Move", partial(self._order, orders.move)),
            Event.FIRED: menu_button("Shoot", self._list_targets),
            Event.ASSAULTED: big_button("Assault", partial(self._order, orders.assault)),
        }
        self.casualties_button = menu_button("Casualties", self._list_casualties)
        self.watch_button.setCheckable(True)
        self._buttons = (self.watch_button, *self.order_buttons.values(), self.casualties_button)
        line = FlowLayout(self, spacing=4)
        for widget in (self.title, *self._buttons):
            line.addWidget(widget)
        self.title.setMinimumSize(
            self.fontMetrics().horizontalAdvance("Half 2, 5 left  "), self.watch_button.minimumHeight()
        )

    def refresh(self) -> None:
        now, half = self._referee.now, self._half()
        broken = "\nBroken" if half in now.broken else ""
        self.title.setText(f"Half {half.half}, {len(now.survivors(half))} left{broken}")
        watching, given = orders.is_watching(now, half), orders.orders_given(now, half)
        self.watch_button.setChecked(watching)
        self.watch_button.setIcon(theme.icon("eye" if watching else "eye-off-outline"))
        for event, button in self.order_buttons.items():
            button.setIcon(theme.icon("check") if event in given else QIcon())
        for button in (self.watch_button, *self.order_buttons.values()):
            button.setVisible(bool(now.places(half) - {Place.LEFT}) and not now.ended)
        for button in self._buttons:
            button.setAccessibleName(f"Half {half.half}: {button.text().lower()}")

    def _order(self, order: Callable[[Situation, SquadKey], list[Entry]]) -> None:
        self._referee.rule(lambda now: order(now, self._half()))

    def _toggle_overwatch(self) -> None:
        watching = orders.is_watching(self._referee.now, self._half())
        self.watch_button.setChecked(watching)
        self._order(orders.stand_down if watching else orders.set_overwatch)

    def _list_targets(self, menu: QMenu) -> None:
        now, half = self._referee.now, self._half()
        enemies = orders.targets_of(now, half) or {"": "the enemy"}
        volleys = orders.volleys_of(now, half)
        menus = {
            volley: menu.addMenu(caption) for volley, caption in _VOLLEY_MENUS.items() if volley in volleys
        }
        menu.addSeparator()
        for volley, targets in ({Volley.PLAIN: menu} | menus).items():
            for unit_id, name in enemies.items():
                order = partial(orders.shoot, target=unit_id, volley=volley)
                add_command(targets, f"At {name}", partial(self._order, order))

    def _list_casualties(self, menu: QMenu) -> None:
        list_casualties(self._referee, self._half().side, self._referee.now.members(self._half()), menu)


class PairPanel(QScrollArea):
    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self._referee = referee
        self._pairs: dict[SquadKey, str] = {}
        self.facts: dict[str, QLabel] = {}
        page = QWidget()
        self.ui = ui = Ui_Pair()
        ui.setupUi(page)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.gap = Choices(gap.GAPS, "Gap")
        ui.gap_buttons.addWidget(self.gap)
        self.halves = [HalfRow(referee, partial(self._half, index)) for index in range(len(HALVES))]
        for row in self.halves:
            ui.halves.addWidget(row)
        ui.facts_grid.setColumnStretch(1, 1)
        ui.facts_grid.setHorizontalSpacing(12)
        ui.pair.setMinimumHeight(enlarged(ui.shoots_button).minimumHeight())
        ui.pair.activated.connect(self.refresh)
        self.gap.chosen.connect(lambda event: referee.rule(partial(gap.set_gap, pair=self._pair, gap=event)))
        ui.shoots_button.clicked.connect(lambda: self._fire(Trigger.SHOOTS))
        enlarged(ui.charges_button).clicked.connect(lambda: self._fire(Trigger.CHARGES))
        ui.gap_rule.clicked.connect(lambda: referee.rule_wanted.emit("the-gap"))
        ui.watch_rule.clicked.connect(lambda: referee.rule_wanted.emit("overwatch"))

    @property
    def _pair(self) -> SquadKey:
        return list(self._pairs)[self.ui.pair.currentIndex()]

    def refresh(self) -> None:
        """Call this only while some unit is split."""
        now = self._referee.now
        split = gap.pairs(now)
        both_sides = len({pair.side for pair in split}) > 1
        pairs = {pair: now.name(pair) + (f" ({pair.side})" if both_sides else "") for pair in split}
        if list(pairs.items()) != list(self._pairs.items()):
            self._pairs = pairs
            self.ui.pair.clear()
            self.ui.pair.addItems(list(pairs.values()))
        pair = self._pair
        self.gap.show_choice(gap.gap_of(now, pair))
        for row in self.halves:
            row.refresh()
        for button in (self.ui.shoots_button, self.ui.charges_button):
            button.setVisible(pair in now.watches and now.active is pair.side.other)
        for heading, text in (
            {"Overwatch": orders.overwatch_status(now, pair)} | gap.consequences(now, pair)
        ).items():
            self._fact(heading).setText(text)

    def _half(self, index: int) -> SquadKey:
        return self._pair.halves[index]

    def _fire(self, trigger: Trigger) -> None:
        self._referee.rule(partial(orders.fire_overwatch, pair=self._pair, trigger=trigger))

    def _fact(self, heading: str) -> QLabel:
        if heading not in self.facts:
            line = len(self.facts)
            self.facts[heading] = plain.label(wrap=True)
            self.ui.facts_grid.addWidget(
                styled(plain.label(heading), "hint"), line, 0, Qt.AlignmentFlag.AlignTop
            )
            self.ui.facts_grid.addWidget(self.facts[heading], line, 1)
        return self.facts[heading]
