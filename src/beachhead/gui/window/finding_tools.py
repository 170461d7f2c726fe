"""The buttons at the foot of a finding: its mend, and the link to its rule."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from beachhead.army import Finding
from beachhead.gui import plain
from beachhead.gui.widgets.styles import styled

_BUTTON_PADDING = 22


class FindingTools(QWidget):
    mend_wanted = Signal(object)
    rule_wanted = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.finding: Finding | None = None
        self._label = ""
        self.mend_button = styled(QPushButton("Mend"), "chip")
        self.rule_button = styled(QPushButton("Rule"), "link")
        self.mend_button.clicked.connect(lambda: self.mend_wanted.emit(self.finding))
        self.rule_button.clicked.connect(lambda: self.rule_wanted.emit(self.finding))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        row.addWidget(self.mend_button)
        row.addStretch()
        row.addWidget(self.rule_button)
        self.hide()

    def offer(self, finding: Finding, mend: str, *, has_rule: bool) -> None:
        self.rule_button.setVisible(has_rule)
        self.finding, self._label = finding, mend
        self.mend_button.setVisible(bool(mend))
        self.mend_button.setToolTip(plain.tooltip(mend))
        self.mend_button.setAccessibleName(mend)
        for button in (self.mend_button, self.rule_button):
            button.setAccessibleDescription(finding.message)
        self._fit_label()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_label()

    def _fit_label(self) -> None:
        taken = 0 if self.rule_button.isHidden() else self.rule_button.sizeHint().width()
        room = self.width() - taken - _BUTTON_PADDING
        label = self.fontMetrics().elidedText(self._label, Qt.TextElideMode.ElideMiddle, room)
        self.mend_button.setText(plain.caption(label))
