"""Always in view: both totals, legal or not, the findings, and the next thing to do."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QMenu

from beachhead.army import Finding, Role
from beachhead.army.wording import number
from beachhead.gui import plain, theme
from beachhead.gui.document import Document
from beachhead.gui.forms.verdict_panel_form import Ui_VerdictPanel
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.empty import Emblem
from beachhead.gui.widgets.styles import styled
from beachhead.gui.window.verdict import State, verdict_of
from beachhead.scenario.rule_texts import topic_for

_MARKS = {
    State.NO_ARMY: ("account-group", Tone.MUTED),
    State.UNPLANNED: ("clipboard-text-clock-outline", Tone.ACCENT),
    State.ILLEGAL: ("close-octagon", Tone.ERROR),
    State.LEGAL: ("check-circle", Tone.GOOD),
}


class VerdictPanel(QFrame):
    help_wanted = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.ui = ui = Ui_VerdictPanel()
        ui.setupUi(self)
        ui.rule_line.setForegroundRole(QPalette.ColorRole.Midlight)
        self._emblem = Emblem(*_MARKS[State.NO_ARMY], lines=2.2)
        ui.verdict_row.insertWidget(0, self._emblem, alignment=Qt.AlignmentFlag.AlignTop)
        ui.plan_choices.setIcon(theme.icon("cog-outline"))
        choices = QMenu(self)
        self.split_squads = choices.addAction("Split every squad that may split")
        self.two_waves = choices.addAction("Land in two waves")
        self.infiltrate = choices.addAction("Start infiltrators on land")
        for choice in choices.actions():
            choice.setCheckable(True)
        ui.plan_choices.setMenu(choices)
        ui.findings.adopt(ui.finding_buttons)
        ui.mend_button.setIcon(theme.icon("wrench"))
        ui.mend_button.clicked.connect(self._mend)
        ui.rule_button.clicked.connect(self._read_rule)
        # Looking for a mend may take a trial edit, which must not hold up the repaint after a drop.
        self._offer_soon = QTimer(self, singleShot=True, interval=30)
        self._offer_soon.timeout.connect(self._offer_mend)
        ui.findings.current_changed.connect(self._offer_soon.start)
        ui.findings.resized.connect(self._offer_soon.start)
        document.changed.connect(self.refresh)
        self.refresh()
        self._offer_mend()

    def refresh(self) -> None:
        ui = self.ui
        for role, name, points in (
            (Role.ATTACKER, ui.attacker_name, ui.attacker_points),
            (Role.DEFENDER, ui.defender_name, ui.defender_points),
        ):
            side, shown = self._document.battle.side(role), self._document.shows(role)
            usual = "Unnamed army" if side.army.units else "No army yet"
            name.setText(side.army.name or usual if shown else "Hidden")
            points.setText(f"{number(side.points)} pts" if shown else "")
        verdict = verdict_of(self._document)
        self._emblem.show_icon(*_MARKS[verdict.state])
        ui.verdict.setText(verdict.headline)
        ui.advice.setText(verdict.advice)
        for widget in (ui.plan_button, ui.plan_choices):
            widget.setVisible(verdict.state in (State.UNPLANNED, State.ILLEGAL))
        is_first_plan = verdict.state is State.UNPLANNED
        styled(ui.plan_button, "primary" if is_first_plan else "")
        ui.plan_button.setText("Plan everything" if is_first_plan else "Plan again")
        ui.print_button.setVisible(verdict.state is State.LEGAL)
        ui.findings.show_entries(verdict.entries)
        self._offer_soon.start()

    def _offer_mend(self) -> None:
        ui = self.ui
        finding = ui.findings.current
        ui.rule_button.setVisible(isinstance(finding, Finding) and bool(topic_for(finding.code)))
        label = ""
        if isinstance(finding, Finding):
            from beachhead.battle.mends import mend_for

            mend = mend_for(self._document.battle, finding)
            label = mend.label if mend else ""
        button = ui.mend_button
        button.setVisible(bool(label))
        button.setText(plain.caption(plain.wrapped(label, button.fontMetrics(), ui.findings.text_width - 50)))
        ui.findings.place_buttons()

    def _mend(self) -> None:
        from beachhead.battle.mends import mend_for

        finding = self.ui.findings.current
        if isinstance(finding, Finding) and (mend := mend_for(self._document.battle, finding)):
            self._document.apply(mend.label, mend.edit)

    def _read_rule(self) -> None:
        if isinstance(finding := self.ui.findings.current, Finding):
            self.help_wanted.emit(finding.code)
