from dataclasses import dataclass, field

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt

from beachhead.gui import dialogs, look


@pytest.fixture(scope="session", autouse=True)
def styled_application(qapp):
    look.apply(qapp, "light")


@dataclass
class Answers:
    """What the player will say to the next dialogs (None cancels), and what they have been shown."""

    files: list = field(default_factory=list)
    choices: list = field(default_factory=list)
    told: list = field(default_factory=list)
    asked: list = field(default_factory=list)
    texts: list = field(default_factory=list)
    folders: list = field(default_factory=list)
    suggested: list = field(default_factory=list)

    def tell(self, parent, title, text, details=""):
        self.told.append(text)

    def ask(self, parent, title, text, *choices, cancel="Cancel"):
        self.asked.append(text)
        assert self.choices, f"Nobody expected the question: {text}"
        assert self.choices[0] in (*choices, None)
        return self.choices.pop(0)

    def ask_text(self, parent, title, label, suggestion=""):
        self.suggested.append(suggestion)
        assert self.texts, f"Nobody expected to be asked for text: {title}"
        return self.texts.pop(0)

    def open_file(self, parent, title, kinds=""):
        assert self.files, f"Nobody expected the file dialog: {title}"
        return self.files.pop(0)

    def save_file(self, parent, title, suggestion, kinds, folder=None):
        self.folders.append(folder)
        self.suggested.append(suggestion)
        return self.open_file(parent, title)


@pytest.fixture(autouse=True)
def answers(monkeypatch):
    answers = Answers()
    for name in ("tell", "ask", "ask_text", "open_file", "save_file"):
        monkeypatch.setattr(dialogs, name, getattr(answers, name))
    monkeypatch.setattr(dialogs, "open_folder", answers.open_file)
    return answers


@pytest.fixture
def open_window(qtbot):
    """Shows the real window on a battle and a step, or without a battle on the start page."""
    from beachhead.gui.window.main_window import MainWindow

    def open_window(battle=None, step="armies"):
        window = MainWindow()
        qtbot.addWidget(
            window, before_close_func=lambda window: window.document and window.document.undo_stack.setClean()
        )
        if battle is not None:
            window.start_on(battle, step)
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_window
    # pytest-qt has closed the windows by now. Their timers must not run on into the next test.
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
