"""The forecast: the incoming fire on one side, and what it does to the landing on the other."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from beachhead.army import Role
from beachhead.battle.edits import forecast as edits
from beachhead.gui.background import Worker
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forecast.chart import Chart
from beachhead.gui.forecast.fire_card import FireCard
from beachhead.gui.forms.forecast_form import Ui_Forecast
from beachhead.gui.step import Step
from beachhead.gui.widgets.empty import EmptyState
from beachhead.gui.widgets.menus import add_command, give_menu
from beachhead.gui.widgets.wheel import ScrollPastFields
from beachhead.odds.fire import Fire
from beachhead.odds.forecast import Forecast, forecast
from beachhead.odds.offered_fire import offered_fire
from beachhead.setup.values import Craft

_A_HEAVY_GUN = Fire("Heavy gun", "2D6+8")
_FIRE_COLUMN_LETTERS = 50


class ForecastPanel(Step):
    def __init__(self, document: BattleDocument, edit_craft: Callable[[QWidget, Craft], None]) -> None:
        super().__init__(document)
        self._open_craft_dialog = edit_craft
        self.ui = ui = Ui_Forecast()
        ui.setupUi(self)
        self.cards: list[FireCard] = []
        self._guessed: set[str] = set()
        self.chart = Chart()
        ui.chart_slot.addWidget(self.chart)
        self.empty = EmptyState("chart-bar-stacked", "", "")
        self._try_button = self.empty.add_button("Try one heavy gun", partial(self._add, _A_HEAVY_GUN))
        ui.pages.addWidget(self.empty)
        ui.pages.setCurrentWidget(self.empty)
        ui.fire_column.setMaximumWidth(_FIRE_COLUMN_LETTERS * self.fontMetrics().averageCharWidth())
        self._worker = Worker(self)
        self.menu = give_menu(ui.add_button, self._list_weapons).menu()
        ui.rules_button.clicked.connect(lambda: self.help_wanted.emit("hits"))
        ui.craft_button.clicked.connect(self._edit_craft)
        self.chart.itemActivated.connect(self._edit_craft)

    def refresh(self) -> None:
        battle, shown = self.document.battle, self.document.shows(Role.ATTACKER)
        self.ui.fire_column.setVisible(shown)
        if not shown:
            self._worker.abandon()
            self._explain("The attacker's plan is hidden", "Show the attacker's side to see the forecast.")
            return
        secret = self._secret_names()
        self._show_fire(battle.incoming_fire, secret)
        lines = tuple(fire for fire in battle.incoming_fire if fire.name not in secret)
        self._worker.run(partial(forecast, battle, lines), self._show_forecast)

    def _secret_names(self) -> set[str]:
        """The names of a hidden defender's weapons, except those that the attacker has entered too."""
        if self.document.shows(Role.DEFENDER):
            return set()
        return offered_fire(self.document.battle.defender.army).names - self._guessed

    def _show_fire(self, lines: tuple[Fire, ...], secret: set[str]) -> None:
        while len(self.cards) < len(lines):
            card = FireCard()
            card.edited.connect(partial(self._change, len(self.cards)))
            card.removed.connect(partial(self._remove, len(self.cards)))
            self.ui.weapon_cards.addWidget(card)
            ScrollPastFields(card)
            scroll = self.ui.weapons_scroll
            scroll.setMinimumWidth(
                card.minimumSizeHint().width() + scroll.verticalScrollBar().sizeHint().width()
            )
            self.cards.append(card)
        for index, card in enumerate(self.cards):
            if index < len(lines):
                card.show_fire(lines[index], self.document.battle.scenario.craft)
            card.setVisible(index < len(lines) and lines[index].name not in secret)

    def _show_forecast(self, figures: Forecast) -> None:
        if not figures.ready:
            title = "One weapon needs its dice" if figures.unread else "How will the crossing go?"
            self._explain(title, figures.headline, offer=not figures.fire)
            return
        self.ui.headline.setText(figures.headline)
        self.ui.notes.setText(" ".join(figures.notes))
        self.chart.show_forecast(figures)
        self.ui.pages.setCurrentWidget(self.ui.figures_page)

    def _explain(self, title: str, text: str, *, offer: bool = False) -> None:
        self.empty.set_text(title, text)
        self._try_button.setVisible(offer)
        self.ui.pages.setCurrentWidget(self.empty)

    def _list_weapons(self, menu: QMenu) -> None:
        menu.addAction("Type the dice", partial(self._add, Fire()))
        if not self.document.shows(Role.DEFENDER):
            return
        offered = offered_fire(self.document.battle.defender.army)
        for lines in filter(None, offered):
            menu.addSeparator()
            for fire in lines:
                dice = fire.penetration if lines is offered.with_dice else "you give the dice"
                add_command(menu, fire.name, partial(self._add, fire), note=dice)

    def _note_guess(self, fire: Fire) -> None:
        if not self.document.shows(Role.DEFENDER):
            self._guessed.add(fire.name)

    def _add(self, fire: Fire) -> None:
        self._note_guess(fire)
        if self.document.apply("Add incoming fire", partial(edits.add_fire, fire=fire)):
            card = self.cards[len(self.document.battle.incoming_fire) - 1]
            card.ui.penetration.setFocus()
            card.ui.penetration.selectAll()
            self.ui.weapons_scroll.ensureWidgetVisible(card)

    def _change(self, index: int, fire: Fire) -> None:
        self._note_guess(fire)
        self.document.apply("Change incoming fire", partial(edits.change_fire, index=index, fire=fire))

    def _remove(self, index: int) -> None:
        self.document.apply("Remove incoming fire", partial(edits.remove_fire, index=index))

    def _edit_craft(self) -> None:
        attacker = self.document.battle.attacker
        craft = attacker.craft_by_id.get(self.chart.craft_id or "")
        if craft:
            self._open_craft_dialog(self, craft)
        else:
            self.document.notice.emit("Select a craft in the chart first.")
