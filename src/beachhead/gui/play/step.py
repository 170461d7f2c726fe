"""The Play step: a referee for the laptop beside the table."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from beachhead.army import Role
from beachhead.army.wording import number
from beachhead.battle.edits import play as edits
from beachhead.gui import dialogs, plain, theme
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.play_form import Ui_Play
from beachhead.gui.play.aftermath import Aftermath
from beachhead.gui.play.army_list import ArmyList
from beachhead.gui.play.buttons import enlarged, shortened
from beachhead.gui.play.craft_list import CraftList
from beachhead.gui.play.log_view import LogView
from beachhead.gui.play.pair_panel import PairPanel
from beachhead.gui.play.prompt import Prompt
from beachhead.gui.play.referee import Referee
from beachhead.gui.play.refusal import Refusal
from beachhead.gui.play.score_list import ScoreList
from beachhead.gui.step import Step
from beachhead.gui.table.view import MapView
from beachhead.gui.widgets.empty import EmptyState
from beachhead.play import crossing, gap, picture, scoring, turns
from beachhead.play.plan_changes import change_of_plan
from beachhead.play.situation import ForbiddenError, Situation, SquadKey
from beachhead.play.words import side_titles
from beachhead.sheets.options import PackOptions
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.table import Layer

_LONGEST_NAME = 20
_ROOMY_LINES = 56
"""Below this width, in heights of a line of text, the step is cramped."""


class PlayStep(Step):
    def __init__(self, document: BattleDocument, print_options: Callable[[], PackOptions]) -> None:
        super().__init__(document)
        self.ui = ui = Ui_Play()
        ui.setupUi(self)
        self.referee = Referee(document, self)
        self.prompt, self.map = Prompt(self.referee, Aftermath(self.referee, self, print_options)), MapView()
        ui.prompt_slot.addWidget(self.prompt)
        ui.map_slot.addWidget(self.map)
        self.map.layers_needing_room = Layer.NAMES
        self._log = LogView(ui.log)
        self.refusal = Refusal(self)
        self._clicked_on_map = QPoint()
        self._add_tabs()
        self._add_empty_pages()
        for splitter, sizes in ((ui.columns, (5200, 4800)), (ui.right, (7000, 3000))):
            splitter.setSizes(sizes)
        enlarged(ui.smoke_button)
        enlarged(ui.score_button)
        # The row keeps its height as the button comes and goes.
        ui.turn_title.setMinimumHeight(enlarged(ui.end_button).minimumHeight())
        enlarged(ui.undo_button).setIcon(theme.icon("undo"))
        self._connect()

    def _add_tabs(self) -> None:
        self.craft = CraftList(self.referee, self.prompt.begin_hit)
        self.pairs = PairPanel(self.referee)
        self.armies = {role: ArmyList(self.referee, role) for role in Role}
        self.scores = ScoreList(self.referee)
        self.ui.tabs.addTab(self.craft, "Craft")
        for army in self.armies.values():
            self.ui.tabs.addTab(army, "")
        self.ui.tabs.addTab(self.pairs, "Combat squads")
        self.ui.tabs.addTab(self.scores, "Score")

    def _add_empty_pages(self) -> None:
        self.no_plan = EmptyState(
            "dice-multiple-outline",
            "Nothing to referee yet",
            "Add the armies and plan where they start, then come back to play.",
        )
        self.no_plan.add_button("Go to Armies", lambda: self.step_wanted.emit("armies"))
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
        self.refusal.rule_wanted.connect(self.help_wanted)
        ui.end_button.clicked.connect(self._end_game)
        ui.smoke_button.clicked.connect(lambda: self.referee.rule(picture.clear_smoke))
        ui.score_button.clicked.connect(lambda: ui.tabs.setCurrentWidget(self.scores))
        ui.skip_button.clicked.connect(lambda: self.referee.rule(turns.next_turn))
        ui.undo_button.clicked.connect(lambda: apply("Take back the last step", edits.take_back))
        ui.accept_button.clicked.connect(lambda: apply("Play on with the new plan", edits.accept_plan))
        ui.afresh_button.clicked.connect(self._start_afresh)
        ui.tabs.currentChanged.connect(self._refresh_tab)
        self.map.clicked.connect(self._spot_clicked)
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
        self.refusal.hide()
        if not all(map(self.document.shows, Role)):
            ui.pages.setCurrentWidget(self.secret)
            return
        if not (battle.game or battle.attacker.craft or battle.attacker.lines):
            ui.pages.setCurrentWidget(self.no_plan)
            return
        ui.pages.setCurrentWidget(ui.game_page)
        now = self.referee.now
        ui.turn_title.setText(turns.title(now))
        ui.plan_news.setText(change_of_plan(battle, battle.game))
        ui.plan_bar.setVisible(bool(ui.plan_news.text()))
        for button in (ui.undo_button, ui.afresh_button):
            button.setEnabled(battle.game is not None)
        ui.skip_button.setVisible(turns.can_skip(now))
        ui.end_button.setVisible(bool(now.time) and not now.ended)
        ui.smoke_button.setVisible(picture.has_smoke(now))
        self._show_score(now)
        self.prompt.refresh()
        self._log.show_log(battle.game.log if battle.game else ())
        drawn = picture.picture(now)
        layers = Layer.DEFENDERS | Layer.ATTACKERS | Layer.NAMES
        self.map.show_table(picture.table_of(now), layers=layers, extra=drawn.shapes, labels=drawn.labels)
        self._show_tabs(now)

    def _show_score(self, now: Situation) -> None:
        (attacker, defender), totals = side_titles(now.setup).values(), scoring.totals(now).values()
        figures = " – ".join(map(number, totals))
        text = f"{shortened(attacker, _LONGEST_NAME)}   {figures}   {shortened(defender, _LONGEST_NAME)}"
        self.ui.score_button.setText(plain.caption(text))
        self.ui.score_button.setVisible(bool(now.setup.scenario.scores))

    def _show_tabs(self, now: Situation) -> None:
        tabs = self.ui.tabs
        for role, name in side_titles(now.setup).items():
            tabs.setTabText(tabs.indexOf(self.armies[role]), plain.caption(shortened(name, _LONGEST_NAME)))
        for tab, is_wanted in ((self.craft, now.voyages), (self.pairs, gap.pairs(now))):
            if tabs.isTabVisible(index := tabs.indexOf(tab)) != bool(is_wanted):
                tabs.setTabVisible(index, bool(is_wanted))
        self._refresh_tab()

    def first_stop(self) -> QWidget:
        """Start on the main button. On the first button, Space would skip the turn."""
        return self.prompt.first_stop()

    def _refresh_tab(self) -> None:
        self.refusal.hide()
        tab = self.ui.tabs.currentWidget()
        if isinstance(tab, CraftList | ArmyList | ScoreList):
            tab.refresh()
        elif gap.pairs(self.referee.now):
            self.pairs.refresh()
        self._make_room()

    def _make_room(self) -> None:
        """With large fonts, a pair of combat squads takes the room of the map and the log."""
        is_cramped = self.width() < _ROOMY_LINES * self.fontMetrics().height()
        self.ui.right.setHidden(is_cramped and self.ui.tabs.currentWidget() is self.pairs)

    def heightForWidth(self, width: int) -> int:
        """Nested pages pass on only their preferred height, so the plan's bar would make the step scroll."""
        return self.minimumSizeHint().height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refusal.hide()
        self._make_room()
        super().resizeEvent(event)

    def _show_refusal(self, refusal: ForbiddenError) -> None:
        pressed = self.focusWidget() or self.prompt
        if pressed is self.map:
            clicked = QRect(self.map.mapTo(self, self._clicked_on_map), QSize(1, 1))
        else:
            clicked = QRect(pressed.mapTo(self, QPoint()), pressed.size())
        self.refusal.show_beside(refusal, clicked)

    def _spot_clicked(self, x: float, y: float) -> None:
        self._clicked_on_map = self.map.pixel_of(x, y).toPoint()
        self.prompt.point_arrow_at(x, y)

    def _map_clicked(self, thing: Thing) -> None:
        if thing.sort is Sort.CRAFT:
            self.ui.tabs.setCurrentWidget(self.craft)
            self.craft.reveal(thing.id)
            if crossing.can_be_hit(self.referee.now, self.document.battle.attacker.craft_by_id[thing.id]):
                self.prompt.begin_hit(thing.id)
        elif thing.sort is Sort.UNIT and thing.side:
            self.ui.tabs.setCurrentWidget(self.armies[thing.side])
            self.armies[thing.side].reveal(SquadKey(thing.side, thing.id, thing.half))

    def _end_game(self) -> None:
        scenario = self.document.battle.scenario
        text = "The game will be scored as it stands."
        text += " The secret missions will be shown." * bool(scenario.missions)
        is_expected = scenario.turns is None and not scenario.missions
        if is_expected or dialogs.ask(self, "End the game now?", text, "End the game"):
            self.referee.rule(turns.end_game)

    def _start_afresh(self) -> None:
        text = "The game so far and its log will be cleared. The plan stays as it is."
        if dialogs.ask(self, "Start afresh?", text, "Start afresh"):
            self.document.apply("Start the game afresh", edits.start_afresh)
