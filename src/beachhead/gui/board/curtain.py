"""What takes the place of a side's plan while it is secret, or while the side has no army."""

from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from beachhead.army import Role
from beachhead.gui.step import Step
from beachhead.gui.widgets.empty import EmptyState


class Curtain(QStackedWidget):
    def __init__(self, step: Step, role: Role, content: QWidget, icon: str, then: str) -> None:
        """`then` ends the advice: "Bring in an army, and ..."."""
        super().__init__()
        self._step, self._role, self._content = step, role, content
        self._no_army = EmptyState(
            icon, f"The {role} has no army yet", f"Bring in or type a list, and {then}."
        )
        self._no_army.add_button("Go to Armies", lambda: step.step_wanted.emit("armies"))
        self._secret = EmptyState(
            "eye-off-outline",
            f"The {role}'s plan is hidden",
            f"The window shows only what the {role.other} may see. "
            f"When it is the {role}'s turn at the screen, use the switch at the top right.",
        )
        for page in (content, self._no_army, self._secret):
            self.addWidget(page)

    def fill(self, page: QWidget) -> None:
        layout = QVBoxLayout(page)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self)

    def draw(self) -> bool:
        """Show the plan, or the reason why it is not shown. Return whether the plan is shown."""
        document = self._step.document
        if not document.shows(self._role):
            self.setCurrentWidget(self._secret)
        elif not document.battle.side(self._role).army.units:
            self.setCurrentWidget(self._no_army)
        else:
            self.setCurrentWidget(self._content)
        return self.currentWidget() is self._content
