"""The buttons at the foot of a finding: its fix, its waiver, and the link to its rule."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from beachhead.army import Finding
from beachhead.checks.rule import waiver_of
from beachhead.gui import plain, theme
from beachhead.gui.widgets.styles import styled

_BUTTON_PADDING = 22


class FindingTools(QWidget):
    fix_wanted = Signal(object)
    waiver_wanted = Signal(object)
    rule_wanted = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.finding: Finding | None = None
        self._label = ""
        self.fix_button = styled(QPushButton("Fix"), "chip")
        self.rule_button = styled(QPushButton("Rule"), "link")
        self.waive_button = styled(QPushButton("Waive"), "link")
        self.waive_button.clicked.connect(lambda: self.waiver_wanted.emit(self.finding))
        self.fix_button.clicked.connect(lambda: self.fix_wanted.emit(self.finding))
        self.rule_button.clicked.connect(lambda: self.rule_wanted.emit(self.finding))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        row.addWidget(self.fix_button)
        row.addStretch()
        row.addWidget(self.waive_button)
        row.addWidget(self.rule_button)
        self.hide()

    def offer(self, finding: Finding, fix: str, *, has_rule: bool) -> None:
        self.rule_button.setVisible(has_rule)
        self.finding, self._label = finding, fix
        self.fix_button.setVisible(bool(fix))
        self.fix_button.setToolTip(plain.tooltip(fix))
        self.fix_button.setAccessibleName(fix)
        is_waived = waiver_of(finding) is not None
        self.waive_button.setVisible(finding.is_error or is_waived)
        self.waive_button.setAccessibleName("Unwaive" if is_waived else "Waive")
        self.waive_button.setToolTip(
            "Unwaive: make it an error again" if is_waived else "Waive: allow it as an agreed exception"
        )
        for button in (self.fix_button, self.waive_button, self.rule_button):
            button.setAccessibleDescription(finding.message)
        self._fit_label()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_label()

    def _room(self) -> int:
        links = (self.waive_button, self.rule_button)
        return (
            self.width()
            - sum(each.sizeHint().width() for each in links if not each.isHidden())
            - _BUTTON_PADDING
        )

    def _fit_label(self) -> None:
        """The waiver's word gives way to an icon if the fix needs the room."""
        self.waive_button.setIcon(QIcon())
        self.waive_button.setText(self.waive_button.accessibleName())
        if self._room() < self.fontMetrics().horizontalAdvance(self._label):
            self.waive_button.setIcon(theme.icon("handshake-outline", theme.Tone.ACCENT))
            self.waive_button.setText("")
        room = self._room()
        label = self.fontMetrics().elidedText(self._label, Qt.TextElideMode.ElideMiddle, room)
        self.fix_button.setText(plain.caption(label))
