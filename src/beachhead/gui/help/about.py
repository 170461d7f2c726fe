"""The version, and the licences of what we use."""

from PySide6.QtWidgets import QDialog, QWidget

from beachhead import __version__
from beachhead.gui.forms.about_form import Ui_About
from beachhead.gui.help.licences import parts


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_About()
        ui.setupUi(self)
        ui.title.setText(f"Beachhead {__version__}")
        found = parts()
        ui.parts.addItems([part.name for part in found])
        ui.parts.currentRowChanged.connect(lambda row: ui.licence.setPlainText(found[row].licence))
        ui.parts.setCurrentRow(0)
        ui.buttons.rejected.connect(self.reject)
