"""One fortification's name and capacity."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from beachhead.army import Role
from beachhead.battle.edits import fortifications
from beachhead.battle.values import Battle
from beachhead.gui.forms.fortification_dialog_form import Ui_FortificationDialog
from beachhead.gui.widgets.fields import count_of, show_count
from beachhead.gui.widgets.styles import primary
from beachhead.setup.values import Fortification


class FortificationDialog(QDialog):
    def __init__(self, role: Role, fortification: Fortification, label: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._role, self._id = role, fortification.id
        ui = self.ui = Ui_FortificationDialog()
        ui.setupUi(self)
        self.setWindowTitle(label)
        ui.name_edit.setPlaceholderText(label)
        ui.name_edit.setText(fortification.name)
        show_count(ui.capacity_box, fortification.capacity)
        primary(self.ui.buttons.button(QDialogButtonBox.StandardButton.Ok))
        self.ui.buttons.accepted.connect(self.accept)
        ui.buttons.rejected.connect(self.reject)

    def edit(self, battle: Battle) -> Battle:
        battle = fortifications.rename(battle, self._role, self._id, self.ui.name_edit.text())
        return fortifications.set_capacity(battle, self._role, self._id, count_of(self.ui.capacity_box))
