"""An open battle: the steps along the top, the one in view, and the verdict beside it."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QIcon, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from beachhead.army import Finding, Role
from beachhead.battle.edits.options import plan_everything
from beachhead.battle.verdict import ToDo
from beachhead.gui import theme
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.workspace_form import Ui_Workspace
from beachhead.gui.settings import settings
from beachhead.gui.step import Step
from beachhead.gui.widgets.plan_choices import PlanChoices
from beachhead.gui.widgets.slow_edit import SlowEdit
from beachhead.gui.widgets.wheel import ScrollPastFields
from beachhead.gui.window import steps
from beachhead.gui.window.steps import VIEWERS
from beachhead.gui.window.tabs import TABS
from beachhead.gui.window.verdict_panel import VerdictPanel

if TYPE_CHECKING:
    from beachhead.gui.armies.step import ArmiesStep
    from beachhead.gui.printing.step import PrintStep

_SPLITTER = "window/splitter"


class Workspace(QWidget):
    help_wanted = Signal(str)

    def __init__(self, document: BattleDocument, undo: QAction, redo: QAction) -> None:
        super().__init__()
        self._document = document
        self._steps: dict[str, tuple[QScrollArea, Step]] = {}
        self.ui = ui = Ui_Workspace()
        ui.setupUi(self)
        ui.steps.setExpanding(False)
        for tab in TABS:
            ui.steps.addTab(tab.title)
        ui.steps.currentChanged.connect(lambda index: self.go_to(TABS[index].key))
        ui.undo_button.setDefaultAction(undo)
        ui.redo_button.setDefaultAction(redo)
        for role, title in VIEWERS.items():
            ui.viewer_box.addItem(theme.icon("eye-off-outline" if role else "eye-outline"), title)
        ui.viewer_box.activated.connect(lambda index: document.show_only(list(VIEWERS)[index]))
        document.changed.connect(self._show_viewer)

        self._planning = SlowEdit(self, document)
        self.panel = VerdictPanel(document)
        self.panel.plan_wanted.connect(self.plan)
        self.panel.help_wanted.connect(self.help_wanted)
        self.panel.ui.findings.chosen.connect(self._follow)
        self.panel.ui.print_button.clicked.connect(lambda: self.go_to("print"))
        ui.splitter.addWidget(self.panel)
        ui.splitter.setStretchFactor(0, 1)
        ui.splitter.setSizes([1010, 270])
        if state := settings().value(_SPLITTER):
            ui.splitter.restoreState(state)
        ui.splitter.splitterMoved.connect(lambda: settings().setValue(_SPLITTER, ui.splitter.saveState()))

    @property
    def step_key(self) -> str:
        return TABS[self.ui.steps.currentIndex()].key

    @property
    def topic(self) -> str:
        """The rule that bears most on the step in view."""
        return TABS[self.ui.steps.currentIndex()].topic

    def go_to(self, key: str) -> Step:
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
        return step

    def armies(self) -> "ArmiesStep":
        return cast("ArmiesStep", self.go_to("armies"))

    def plan(self, only: Role | None = None) -> None:
        """One side or both, but never one that is hidden."""
        only, wanted = self._document.viewer or only, PlanChoices.of(self._document)
        choices = (wanted.split_squads.isChecked(), wanted.waves, wanted.infiltrate.isChecked())

        def done(changed: bool) -> None:
            if not changed:
                self._document.notice.emit("The planner found nothing to change.")
            elif self.step_key == "armies":
                self.go_to("defence" if only is Role.DEFENDER else "landing")

        name = f"Plan the {only}" if only else "Plan everything"
        self._planning.apply(name, lambda battle: plan_everything(battle, only, *choices), done)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With large fonts or a narrow window, the icons give way to the steps' names."""
        for index, tab in enumerate(TABS):
            self.ui.steps.setTabIcon(index, theme.icon(tab.icon))
        # Until it is first shown, a tab bar does not tell its layout that it has grown.
        self.ui.steps.updateGeometry()
        if self.ui.top_bar.sizeHint().width() > self.width():
            for index in range(len(TABS)):
                self.ui.steps.setTabIcon(index, QIcon())
        super().resizeEvent(event)

    def _build(self, key: str) -> tuple[QScrollArea, Step]:
        step = steps.build(key, self._document)
        step.step_wanted.connect(self.go_to)
        step.help_wanted.connect(self.help_wanted)
        if key == "armies":
            cast("ArmiesStep", step).print_wanted.connect(self._print_army)
        # On a screen too small for it, a step scrolls instead of pushing the window past the edge.
        holder = QScrollArea(widgetResizable=True)
        holder.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        holder.setWidget(step)
        ScrollPastFields(step)
        self.ui.step_pages.addWidget(holder)
        return holder, step

    def _print_army(self, role: Role) -> None:
        cast("PrintStep", self.go_to("print")).show_army(role)

    def _follow(self, entry: ToDo | Finding) -> None:
        if isinstance(entry, Finding):
            self.go_to(steps.step_of(entry)).reveal(entry)
        elif entry.step == "armies":
            self.armies().show_side(entry.side)
        else:
            self.go_to(entry.step)

    def _show_viewer(self) -> None:
        self.ui.viewer_box.setCurrentIndex(list(VIEWERS).index(self._document.viewer))
