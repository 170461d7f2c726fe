"""The Play step: a referee for the laptop beside the table."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from beachhead.army import Role
from beachhead.battle.edits import play as edits
from beachhead.gui import dialogs, theme
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.play_form import Ui_Play
from beachhead.gui.play.buttons import enlarged
from beachhead.gui.play.craft_list import CraftList
from beachhead.gui.play.log_view import LogView
from beachhead.gui.play.morale_list import MoraleList
from beachhead.gui.play.pair_panel import PairPanel
from beachhead.gui.play.prompt import Prompt
from beachhead.gui.play.referee import Referee
from beachhead.gui.step import Step
from beachhead.gui.table.view import MapView
from beachhead.gui.widgets.empty import EmptyState
from beachhead.play import gap, turns
from beachhead.play.picture import picture
from beachhead.play.plan_changes import change_of_plan
from beachhead.play.situation import ForbiddenError
from beachhead.setup.values import Attacker
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.table import Layer

_ROOMY_LINES = 56
"""Below this width, in heights of a line of text, the step is cramped."""


class PlayStep(Step):
    def __init__(self, document: BattleDocument, parent: QWidget | None = None) -> None:
        super().__init__(document, parent)
        self.ui = ui = Ui_Play()
        ui.setupUi(self)
        self.referee = Referee(document, self)
        self.prompt, self.map = Prompt(self.referee), MapView()
        ui.prompt_slot.addWidget(self.prompt)
        ui.map_slot.addWidget(self.map)
        self.map.layers_needing_room = Layer.NAMES
        self._log = LogView(ui.log)
        self._refused_under = ""
        self._add_tabs()
        self._add_empty_pages()
        for splitter, sizes in ((ui.columns, (6000, 4000)), (ui.right, (4500, 5500))):
            splitter.setSizes(sizes)
        enlarged(ui.undo_button).setIcon(theme.icon("undo"))
        self._connect()

    def _add_tabs(self) -> None:
        self.craft = CraftList(self.referee, self.prompt.begin_hit)
        self.pairs = PairPanel(self.referee)
        self.morale = {role: MoraleList(self.referee, role) for role in Role}
        self._no_pairs = EmptyState("call-split", "No combat squads", "Neither side has split a squad.")
        self._no_pairs.add_button("Go to Combat squads", lambda: self.step_wanted.emit("squads"), main=False)
        self._pairs_tab = QStackedWidget()
        for page in (self.pairs, self._no_pairs):
            self._pairs_tab.addWidget(page)
        self.ui.tabs.addTab(self.craft, "Craft")
        self.ui.tabs.addTab(self._pairs_tab, "Combat squads")
        for role, squads in self.morale.items():
            self.ui.tabs.addTab(squads, f"{role.capitalize()}'s morale")

    def _add_empty_pages(self) -> None:
        self.no_plan = EmptyState(
            "dice-multiple-outline",
            "Nothing to referee yet",
            "Load the attacker's craft, then come back to play.",
        )
        self.no_plan.add_button("Go to Landing", lambda: self.step_wanted.emit("landing"))
        self.secret = EmptyState(
            "eye-off-outline",
            "The referee shows both plans",
            "Only one side is on show. When both players are ready to reveal their plans, show both.",
        )
        self.secret.add_button("Show both sides and play", lambda: self.document.show_only(None))
        for page in (self.no_plan, self.secret):
            self.ui.pages.addWidget(page)

    def _connect(self) -> None:
        ui, apply = self.ui, self.document.apply
        self.referee.refused.connect(self._show_refusal)
        self.referee.rule_wanted.connect(self.help_wanted)
        ui.refusal_rule.clicked.connect(lambda: self.help_wanted.emit(self._refused_under))
        ui.skip_button.clicked.connect(lambda: self.referee.rule(turns.next_turn))
        ui.undo_button.clicked.connect(lambda: apply("Take back the last step", edits.take_back))
        ui.accept_button.clicked.connect(lambda: apply("Play on with the new plan", edits.accept_plan))
        ui.afresh_button.clicked.connect(self._start_afresh)
        ui.tabs.currentChanged.connect(self._refresh_tab)
        self.map.clicked.connect(self.prompt.point_arrow_at)
        self.map.thing_clicked.connect(self._map_clicked)

    def refresh(self) -> None:
        pressed = self.focusWidget()
        had_focus = pressed is not None and pressed.hasFocus()
        self._show_game()
        if had_focus and not (pressed.isVisible() and pressed.isEnabled()):
            # Qt would pass the focus to the next button, where Space might break another squad.
            self.first_stop().setFocus()

    def _show_game(self) -> None:
        ui, battle = self.ui, self.document.battle
        if not all(map(self.document.shows, Role)):
            ui.pages.setCurrentWidget(self.secret)
            return
        if not (battle.game or battle.attacker.craft or battle.attacker.arrivals):
            ui.pages.setCurrentWidget(self.no_plan)
            return
        ui.pages.setCurrentWidget(ui.game_page)
        now = self.referee.now
        ui.turn_title.setText(turns.title(now))
        ui.plan_news.setText(change_of_plan(battle, battle.game))
        ui.plan_bar.setVisible(bool(ui.plan_news.text()))
        for button in (ui.undo_button, ui.afresh_button):
            button.setEnabled(battle.game is not None)
        self.prompt.refresh()
        self._log.show_log(battle.game.log if battle.game else ())
        drawn = picture(now)
        # Without the attacker's plan, the map keeps no room for craft that queue off the table.
        self.map.show_table(
            replace(battle, attacker=Attacker()),
            layers=Layer.DEFENDERS | Layer.NAMES,
            extra=drawn.shapes,
            labels=drawn.labels,
        )
        self._refresh_tab()

    def first_stop(self) -> QWidget:
        """Start on the main button. On the first button, Space would skip the turn."""
        return self.prompt.ui.main_button

    def _refresh_tab(self) -> None:
        self.ui.refusal_bar.hide()
        tab = self.ui.tabs.currentWidget()
        if tab is self._pairs_tab:
            tab = self.pairs if gap.pairs(self.referee.now) else self._no_pairs
            self._pairs_tab.setCurrentWidget(tab)
        if isinstance(tab, CraftList | PairPanel | MoraleList):
            tab.refresh()
        self._make_room()

    def _make_room(self) -> None:
        """With large fonts, a pair of combat squads takes the room of the map and the log."""
        is_cramped = self.width() < _ROOMY_LINES * self.fontMetrics().height()
        self.ui.right.setHidden(is_cramped and self.ui.tabs.currentWidget() is self._pairs_tab)

    def heightForWidth(self, width: int) -> int:
        """Nested pages pass on only their preferred height, so the plan's bar would make the step scroll."""
        return self.minimumSizeHint().height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()
        super().resizeEvent(event)

    def _show_refusal(self, refusal: ForbiddenError) -> None:
        self._refused_under = refusal.topic
        self.ui.refusal.setText(f"Not allowed. {refusal}")
        self.ui.refusal_bar.show()

    def _map_clicked(self, thing: Thing) -> None:
        if thing.sort is Sort.CRAFT:
            self.prompt.begin_hit(thing.id)
            self.craft.reveal(thing.id)

    def _start_afresh(self) -> None:
        text = "The game so far and its log will be cleared. The plan stays as it is."
        if dialogs.ask(self, "Start afresh?", text, "Start afresh"):
            self.document.apply("Start the game afresh", edits.start_afresh)
