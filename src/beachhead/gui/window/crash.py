"""What happens when our own code fails: the work is kept, and the player gets a report to pass on."""

import platform
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from beachhead import __version__
from beachhead.gui.forms.crash_form import Ui_Crash


def report_of(error: BaseException) -> str:
    versions = f"Beachhead {__version__}, Python {platform.python_version()}, Qt {qVersion()}, {sys.platform}"
    report = f"{versions}\n\n{''.join(traceback.format_exception(error))}"
    with suppress(RuntimeError):
        # The report may be posted in public, and a home folder holds its owner's name.
        report = report.replace(str(Path.home()), "~")
    return report


class CrashDialog(QDialog):
    def __init__(self, parent: QWidget, report: str, copy: Path | None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_Crash()
        ui.setupUi(self)
        kept = f"A recovery copy of your work is in {copy}. " if copy else ""
        ui.advice.setText(
            f"{kept}Save your work, then carry on. If you report the fault, please include this:"
        )
        ui.report.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        ui.report.setPlainText(report)
        copy_button = ui.buttons.addButton("Copy the report", QDialogButtonBox.ButtonRole.ActionRole)
        copy_button.clicked.connect(lambda: QGuiApplication.clipboard().setText(report))
        ui.buttons.rejected.connect(self.reject)
