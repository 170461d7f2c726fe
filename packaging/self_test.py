"""Walk the window of an installed Beachhead through every page, from inside its own process.

It leaves a picture of each page and `report.json` in the folder that it is given. It is part of the bundle
(`beachhead --self-test FOLDER`) and runs as a script beside an installed wheel, so it needs no test library.
"""

import json
import pkgutil
import sys
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication, QDialog

import beachhead
from beachhead import launch
from beachhead.files.resources import resource
from beachhead.gui.app import application
from beachhead.gui.background import Worker
from beachhead.gui.help.licences import parts
from beachhead.gui.printing.preview import PagePreview
from beachhead.gui.window import kinds
from beachhead.gui.window.examples import examples
from beachhead.gui.window.main_window import MainWindow
from beachhead.gui.window.recovery import Work
from beachhead.gui.window.tabs import TABS
from beachhead.scenario.shipped import shipped

PATIENCE_SECONDS = 90
faults: list[str] = []


def wait_until(is_done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        loop = QEventLoop()
        QTimer.singleShot(50, loop.quit)
        loop.exec()
        if is_done():
            return
        if faults or time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")


def walk(window: MainWindow, folder: Path) -> dict[str, object]:
    def is_idle() -> bool:
        return not any(worker.busy for worker in window.findChildren(Worker))

    wait_until(lambda: window.document, "the battle to open")
    for number, tab in enumerate(TABS, start=1):
        step = window.go_to(tab.key)
        wait_until(is_idle, f"the {tab.title} step")
        if tab.key == "print":
            preview = step.findChild(PagePreview)
            wait_until(lambda preview=preview: preview.is_sharp, "the pages of the preview")
        window.grab().save(str(folder / f"{number}-{tab.key}.png"))
    window.start(Work(kinds.lists(), window.document.value.attacker.army))
    wait_until(is_idle, "the list")
    window.grab().save(str(folder / "list.png"))
    window.start(Work(kinds.scenarios(), shipped("airborne-drop")))
    wait_until(is_idle, "the scenario")
    window.grab().save(str(folder / "scenario.png"))
    window.close_document()
    wait_until(is_idle, "the start page")
    window.grab().save(str(folder / "start.png"))
    for name, show in (("rules", window.show_rules), ("about", window.show_about)):
        show()
        wait_until(is_idle, name)
        (dialog,) = (dialog for dialog in window.findChildren(QDialog) if dialog.isVisible())
        dialog.grab().save(str(folder / f"{name}.png"))
        dialog.close()
    # The walk does not reach every dialog, so whatever they import must be proved to be there too.
    for module in pkgutil.walk_packages(beachhead.__path__, "beachhead."):
        import_module(module.name)
    return {
        "platform": QApplication.platformName(),
        "steps": [tab.key for tab in TABS],
        "resources": str(resource()),
        "icon_sizes": [size.width() for size in window.windowIcon().availableSizes()],
        "image_formats": [bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()],
        "licences": {part.name: len(part.licence) for part in parts()},
    }


def main(folder: str = "self-test") -> int:
    Path(folder).mkdir(parents=True, exist_ok=True)
    report: dict[str, object] = {"faults": faults}
    app = application()

    def run() -> None:
        # A fault in a slot would otherwise be shown in a dialog, and the walk would carry on unaware.
        sys.excepthook = lambda kind, error, trace: faults.append("".join(traceback.format_exception(error)))
        try:
            (window,) = (widget for widget in app.topLevelWidgets() if isinstance(widget, MainWindow))
            report.update(walk(window, Path(folder)))
        except Exception:
            faults.append(traceback.format_exc())
        Path(folder, "report.json").write_text(json.dumps(report, indent=2), encoding="utf-8")
        app.exit(1 if faults else 0)

    QTimer.singleShot(0, run)
    return launch.main([str(examples()[-1].path)])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
