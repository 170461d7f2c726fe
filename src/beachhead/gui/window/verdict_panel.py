"""Always in view: both totals, legal or not, the findings, and the next thing to do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QMenu, QToolButton, QVBoxLayout

from beachhead.army import Finding, Role
from beachhead.army.wording import number, plural
from beachhead.battle.edits.options import unwaive, waive
from beachhead.battle.verdict import State, Verdict, verdict_of
from beachhead.checks.lists import own_finding, player_behind
from beachhead.checks.rule import rule_of, waiver_of
from beachhead.gui import dialogs, theme
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.documents.plan_choices import in_waves
from beachhead.gui.forms.verdict_panel_form import Ui_VerdictPanel
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.elided import ElidedLabel
from beachhead.gui.widgets.empty import Emblem
from beachhead.gui.widgets.menus import add_tick, hang_menu
from beachhead.gui.widgets.styles import styled
from beachhead.setup.players import points_limit

MARKS = {
    State.NO_ARMY: ("account-group", Tone.MUTED),
    State.UNPLANNED: ("clipboard-text-clock-outline", Tone.ACCENT),
    State.ILLEGAL: (theme.SIGNS[Tone.ERROR], Tone.ERROR),
    State.LEGAL: (theme.SIGNS[Tone.GOOD], Tone.GOOD),
}
_PLANS = {Role.ATTACKER: "the attack", Role.DEFENDER: "the defence"}


def _add_row(column: QVBoxLayout) -> tuple[QLabel, QLabel]:
    row, name, subtotal = QHBoxLayout(), styled(ElidedLabel(), "hint"), QLabel()
    column.addLayout(row)
    row.addWidget(name, 1)
    row.addWidget(subtotal)
    return name, subtotal


class VerdictPanel(QFrame):
    help_wanted = Signal(str)
    fold_wanted = Signal()
    plan_wanted = Signal(object)
    """The one side to plan, or None for both."""

    def __init__(self, document: BattleDocument, installed: InstalledData) -> None:
        super().__init__()
        self._document, self._installed = document, installed
        self.ui = ui = Ui_VerdictPanel()
        ui.setupUi(self)
        ui.rule_line.setForegroundRole(QPalette.ColorRole.Midlight)
        self._emblem = Emblem(*MARKS[State.NO_ARMY], lines=2.2)
        ui.verdict_row.insertWidget(0, self._emblem, alignment=Qt.AlignmentFlag.AlignTop)
        fold = QToolButton(self)
        fold.setIcon(theme.icon("chevron-double-right"))
        fold.setAccessibleName("Fold the findings away")
        fold.setToolTip("Fold the findings away")
        fold.clicked.connect(self.fold_wanted)
        ui.verdict_row.addWidget(fold, alignment=Qt.AlignmentFlag.AlignTop)
        ui.plan_choices.setIcon(theme.icon("cog-outline"))
        menu = QMenu(self)
        menu.aboutToShow.connect(lambda: self._list_choices(menu))
        hang_menu(ui.plan_choices, menu)
        ui.plan_button.clicked.connect(self._plan)
        ui.findings.name_fix = self._name_fix
        ui.findings.fix_wanted.connect(self._fix)
        ui.findings.waiver_wanted.connect(self._waive)
        ui.findings.rule_wanted.connect(lambda finding: self.help_wanted.emit(rule_of(finding).topic))
        self._subtotals = {Role.ATTACKER: ui.attacker_side, Role.DEFENDER: ui.defender_side}
        self.player_rows: dict[Role, list[tuple[QLabel, QLabel]]] = {role: [] for role in Role}
        self._offers_printing = True
        document.changed.connect(self.refresh)
        self.refresh()

    def offer_printing(self, offered: bool) -> None:
        """Show or hide the Print button. It is hidden in the Print step."""
        if offered != self._offers_printing:
            self._offers_printing = offered
            self.refresh()

    def refresh(self) -> None:
        ui = self.ui
        self._show_side(Role.ATTACKER, ui.attacker_name, ui.attacker_points, ui.attacker_limit)
        self._show_side(Role.DEFENDER, ui.defender_name, ui.defender_points, ui.defender_limit)
        verdict = verdict_of(self._document.battle, self._document.viewer)
        self._emblem.show_icon(*MARKS[verdict.state])
        ui.verdict.setText(verdict.headline)
        ui.advice.setText(verdict.advice)
        for widget in (ui.plan_button, ui.plan_choices):
            widget.setVisible(bool(verdict.to_plan))
        styled(ui.plan_button, "primary" if verdict.state is State.UNPLANNED else "")
        ui.plan_button.setText(self._plan_caption(verdict))
        ui.print_button.setVisible(verdict.state is State.LEGAL and self._offers_printing)
        ui.findings.show_entries(verdict.entries)

    def _show_side(self, role: Role, name: QLabel, total: QLabel, limit: QLabel) -> None:
        side, shown = self._document.battle.side(role), self._document.shows(role)
        army, points = side.army, side.points
        usual = "Unnamed army" if army.units else "No army yet"
        lists = plural(len(side.armies), "player") if side.allies else army.name or usual
        name.setText(lists if shown else "Hidden")
        self._show_players(role)
        total.setText(f"{number(points)} pts" if shown else "")
        cards = points - army.points if shown else 0
        total.setToolTip(f"With {plural(cards, 'point')} of vehicle cards on craft" if cards else "")
        most = points_limit(side) if shown else None
        excess = points - most if most else 0
        limit.setText(f"{f'{number(excess)} over' if excess > 0 else 'of'} {number(most)}" if most else "")
        styled(limit, "warning" if excess > 0 else "hint")

    def _show_players(self, role: Role) -> None:
        """A line for each of several players, with their subtotal against their own list's limit."""
        battle, rows = self._document.battle, self.player_rows[role]
        players = battle.players(role) if battle.side(role).allies and self._document.shows(role) else []
        while len(rows) < len(players):
            rows.append(_add_row(self._subtotals[role]))
        for place, row in enumerate(rows):
            for label in row:
                label.setVisible(place < len(players))
        for player, (name, subtotal) in zip(players, rows, strict=False):
            most = player.army.points_limit
            name.setText(player.label)
            subtotal.setText(number(player.points) + (f" of {number(most)}" if most else " pts"))
            styled(subtotal, "warning" if most and player.points > most else "hint")

    def _list_choices(self, menu: QMenu) -> None:
        choices = self._document.plan_choices
        menu.clear()
        menu.addActions([choices.split_squads, choices.infiltrate])
        if choices.most_waves > 1:
            menu.addSeparator()
            for count in range(1, choices.most_waves + 1):
                choose = partial(choices.set_waves, count)
                add_tick(menu, f"Attack {in_waves(count)}", choose, ticked=count == choices.waves)

    def _waive(self, finding: Finding) -> None:
        document, code = self._document, finding.code
        if waiver_of(finding):
            document.apply("Withdraw an agreed exception", partial(unwaive, code=code))
            return
        question = "Every error of this kind becomes a warning, and is printed with your reason.\n\nReason:"
        if reason := dialogs.ask_text(self, "Agreed exception", question, "Agreed by both players"):
            document.apply("Agree an exception", partial(waive, code=code, reason=reason))

    def _plan_caption(self, verdict: Verdict) -> str:
        is_first_plan = verdict.state is State.UNPLANNED
        if len(verdict.to_plan) != 1:
            return "Plan everything" if is_first_plan else "Re-plan everything"
        return f"{'Plan' if is_first_plan else 'Re-plan'} {_PLANS[verdict.to_plan[0]]}"

    def _plan(self) -> None:
        sides = verdict_of(self._document.battle, self._document.viewer).to_plan
        self.plan_wanted.emit(sides[0] if len(sides) == 1 else None)

    def _list_fix(self, finding: Finding) -> tuple[str, Callable[[], object]]:
        from beachhead.gui.builder.building import list_fix
        from beachhead.gui.documents.side_handle import SideHandle

        role = finding.side or Role.ATTACKER
        handle = SideHandle(self._document, role, player_behind(self._document.battle.side(role), finding))
        return list_fix(handle, self._installed, own_finding(finding) or finding)

    def _name_fix(self, finding: Finding) -> str:
        if own_finding(finding):
            return self._list_fix(finding)[0]
        from beachhead.battle.fixes import fix_for

        fix = fix_for(finding)
        return fix.label if fix else ""

    def _fix(self, finding: Finding) -> None:
        if own_finding(finding):
            self._list_fix(finding)[1]()
            return
        from beachhead.battle.fixes import fix_for

        if fix := fix_for(finding):
            self._document.apply(fix.label, fix.edit)
