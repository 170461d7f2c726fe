"""An open battle: the steps along the top, the one in view, and the verdict beside it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QScrollArea

from beachhead.army import Finding, Role
from beachhead.battle.edits.options import plan_everything
from beachhead.battle.verdict import ToDo
from beachhead.checks.rule import BOARDS, step_of
from beachhead.gui import theme
from beachhead.gui.documents.battle import VIEWERS, BattleDocument
from beachhead.gui.forms.workspace_form import Ui_Workspace
from beachhead.gui.page import Page, Services
from beachhead.gui.settings import read_setting, write_setting
from beachhead.gui.step import Step
from beachhead.gui.widgets.action_link import ActionLink
from beachhead.gui.widgets.obstacles import tell_obstacles
from beachhead.gui.widgets.slow_edit import SlowEdit
from beachhead.gui.widgets.tab_order import focus_into
from beachhead.gui.widgets.task import Task
from beachhead.gui.widgets.wheel import ScrollPastFields
from beachhead.gui.window import steps
from beachhead.gui.window.battle_rules import BattleRules
from beachhead.gui.window.battle_sources import BattleSources
from beachhead.gui.window.folding_panel import FoldedPanel
from beachhead.gui.window.tabs import TABS, Tab
from beachhead.gui.window.verdict_panel import VerdictPanel

if TYPE_CHECKING:
    from beachhead.gui.armies.page import ArmyPage
    from beachhead.gui.armies.step import ArmiesStep
    from beachhead.gui.options.step import OptionsStep

_SPLITTER = "window/splitter"


class Workspace(Page):
    prints = True
    takes_lists = True
    tabs_changed = Signal()

    def __init__(self, document: BattleDocument, services: Services) -> None:
        super().__init__()
        self.document, self._installed = document, services.installed_data
        self._steps: dict[str, tuple[QScrollArea, Step]] = {}
        self.ui = ui = Ui_Workspace()
        ui.setupUi(self)
        ui.steps.setExpanding(False)
        for tab in TABS:
            ui.steps.addTab(tab.title)
        self.tabs: dict[str, Tab] = {}
        """The steps that the scenario has a use for."""
        ui.steps.currentChanged.connect(lambda index: self.go_to(TABS[index].key))
        ActionLink(ui.undo_button, services.undo)
        ActionLink(ui.redo_button, services.redo)
        for role, title in VIEWERS.items():
            ui.viewer_box.addItem(theme.icon("eye-off-outline" if role else "eye-outline"), title)
        ui.viewer_box.activated.connect(lambda index: document.show_only(list(VIEWERS)[index]))
        document.view_changed.connect(self._show_viewer)
        self._show_viewer()

        self.sources = BattleSources(self, document, services.library)
        cast("QBoxLayout", self.layout()).insertWidget(1, self.sources)
        self.rules = BattleRules(self, document, services, (ui.top_bar, ui.splitter))
        cast("QBoxLayout", ui.top_bar.layout()).insertWidget(1, self.rules.button)
        self.writing = Task(self)
        self._planning = SlowEdit(self, document)
        self.panel = VerdictPanel(document, self._installed)
        self.panel.plan_wanted.connect(self.plan)
        self.panel.help_wanted.connect(self.help_wanted)
        self.panel.ui.findings.chosen.connect(self._follow)
        self.panel.ui.print_button.clicked.connect(lambda: self.go_to("print"))
        ui.splitter.addWidget(self.panel)
        ui.splitter.setStretchFactor(0, 1)
        ui.splitter.setSizes([1010, 270])
        ui.splitter.restoreState(read_setting(_SPLITTER, QByteArray()))
        self._folded = FoldedPanel(document, self.panel)
        ui.splitter.addWidget(self._folded)
        self._folded.restore()
        ui.splitter.splitterMoved.connect(lambda: write_setting(_SPLITTER, ui.splitter.saveState()))
        document.changed.connect(self._follow_scenario)
        self._follow_scenario()

    @property
    def step_key(self) -> str:
        return TABS[self.ui.steps.currentIndex()].key

    @property
    def topic(self) -> str:
        return self.tabs[self.step_key].topic

    def go_to(self, key: str) -> Step:
        self.rules.close()
        """For a step that the scenario lacks, go to Options, where the scenario can be changed."""
        if key in BOARDS.values() and key not in self.tabs:
            key = "options"
        if key not in self._steps:
            self._steps[key] = self._build(key)
        holder, step = self._steps[key]
        if self.ui.step_pages.currentWidget() is not holder:
            self.ui.step_pages.setCurrentWidget(holder)
            # Qt has just handed the old page's focus to the first control of the new.
            first = step.first_stop()
            if first and first.isVisible() and not self.ui.steps.hasFocus():
                first.setFocus()
        self.ui.steps.setCurrentIndex([tab.key for tab in TABS].index(key))
        self.panel.offer_printing(key != "print")
        self._folded.give_way(key == "play")
        return step

    def enter(self, key: str) -> None:
        """Go to a step, and move the keyboard focus into it."""
        step = self.go_to(key)
        focus_into(step, step.first_stop())

    def begin(self) -> None:
        battle, viewer = self.document.battle, self.document.viewer
        if battle.game and not viewer:
            self.go_to("play")
        elif (battle.attacker.craft or battle.attacker.lines) and battle.defender.army.units:
            self.go_to("defence" if viewer is Role.DEFENDER else "landing")
        else:
            self.go_to("armies")

    def show_print(self) -> None:
        self.enter("print")

    def take_lists(self, paths: Sequence[Path]) -> None:
        self.armies().take_lists(paths)

    def armies(self) -> "ArmiesStep":
        return cast("ArmiesStep", self.go_to("armies"))

    def plan(self, only: Role | None = None) -> None:
        """Plan one side or both, but never a side that is hidden."""
        only, wanted = self.document.viewer or only, self.document.plan_choices
        choices = (wanted.split_squads.isChecked(), wanted.waves, wanted.infiltrate.isChecked())

        def done(changed: bool) -> None:
            if not changed:
                self.document.notice.emit("The planner found nothing to change.")
            elif self.step_key == "armies":
                self.go_to("defence" if only is Role.DEFENDER else "landing")
            tell_obstacles(self, self._planning, self.document, [only] if only else Role)

        name = f"Plan the {only}" if only else "Plan everything"
        self._planning.apply(name, lambda battle: plan_everything(battle, only, *choices), done)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tabs()
        super().resizeEvent(event)

    def _follow_scenario(self) -> None:
        tabs = steps.tabs_of(self.document.battle)
        if tabs == self.tabs:
            return
        self.tabs = tabs
        if self.step_key not in tabs:
            self.go_to(self.step_key)
        for index, tab in enumerate(TABS):
            self.ui.steps.setTabVisible(index, tab.key in tabs)
        for index, tab in enumerate(TABS):
            self.ui.steps.setTabText(index, tabs.get(tab.key, tab).title)
        self._fit_tabs()
        self.tabs_changed.emit()

    def _fit_tabs(self) -> None:
        """With large fonts or a narrow window, the icons give way to the steps' names."""
        for index, tab in enumerate(TABS):
            self.ui.steps.setTabIcon(index, theme.icon(self.tabs.get(tab.key, tab).icon))
        self.rules.button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        # Until it is first shown, a tab bar does not tell its layout that it has grown.
        self.ui.steps.updateGeometry()
        if self.ui.top_bar.sizeHint().width() > self.width():
            for index in range(len(TABS)):
                self.ui.steps.setTabIcon(index, QIcon())
        if self.ui.top_bar.sizeHint().width() > self.width():
            self.rules.button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _build(self, key: str) -> tuple[QScrollArea, Step]:
        step = steps.build(key, self.document, self._installed)
        step.step_wanted.connect(self.go_to)
        step.help_wanted.connect(self.help_wanted)
        if key == "armies":
            armies = cast("ArmiesStep", step)
            armies.share_wanted.connect(self._share)
            armies.library_list_wanted.connect(self.sources.choose_list)
            armies.saving_wanted.connect(self.sources.keep)
        if key == "options":
            box = cast("OptionsStep", step).scenario_box
            box.switch_button.clicked.connect(self.rules.switch_scenario)
            box.rules_button.clicked.connect(self.rules.open)
        # On a screen too small for it, a step scrolls instead of pushing the window past the edge.
        holder = QScrollArea(widgetResizable=True)
        holder.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        holder.setWidget(step)
        ScrollPastFields(step)
        self.ui.step_pages.addWidget(holder)
        return holder, step

    def _share(self, page: "ArmyPage") -> None:
        from beachhead.gui.sharing.dialog import show_share

        show_share(page, self.document)

    def _follow(self, entry: ToDo | Finding) -> None:
        if isinstance(entry, Finding):
            self.go_to(step_of(entry)).reveal(entry)
        elif entry.step == "armies":
            self.armies().show_side(entry.side)
        elif entry.step == "options":
            cast("OptionsStep", self.go_to("options")).show_mission(entry.side)
        else:
            self.go_to(entry.step)

    def _show_viewer(self) -> None:
        self.ui.viewer_box.setCurrentIndex(list(VIEWERS).index(self.document.viewer))
