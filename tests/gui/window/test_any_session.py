"""The real window under random opens, closes, edits, undos and step changes, against a plain model of it."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from shiboken6 import isValid

from beachhead.army import Army, Role
from beachhead.gui import dialogs
from beachhead.gui.window import kinds
from beachhead.gui.window.recovery import recovery_copies
from beachhead.gui.window.tabs import TABS
from beachhead.scenario.values import Scenario
from tests.gui.battles import planned, unplanned
from tests.gui.driving import settle

MOVES = 60


class Player:
    """Works the window, and keeps its own account of what the document and each file should hold."""

    def __init__(self, window, qtbot, folder, seed):
        self.window, self.qtbot, self.folder, self.random = window, qtbot, folder, random.Random(seed)
        self.files, self.viewers, self.closed = {}, {}, []
        for kind, value in (
            (kinds.battles(), planned()),
            (kinds.battles(), unplanned("Another")),
            (kinds.lists(), planned().defender.army),
            (kinds.scenarios(), Scenario(title="Ferry Lane")),
        ):
            path = self.new_path(kind)
            kind.write(value, path)
            self.files[path] = kind, value
        self.start(None, None)

    def new_path(self, kind):
        return self.folder / f"{len(self.files)}{kind.suffix}"

    def start(self, kind, value, path=None):
        self.kind, self.path, self.history, self.at, self.saved_at = kind, path, [value], 0, 0
        self.viewer, self.answer, self.target = self.viewers.get(path), None, None

    def note_saved(self):
        self.path = self.target = self.path or self.new_path(self.kind)
        self.files[self.path], self.saved_at = (self.kind, self.history[self.at]), self.at
        self.viewers[self.path] = self.viewer

    def leave(self, command, then):
        """Run a command that closes the document, with a random answer about unsaved work."""
        document, modified = self.window.document, self.at != self.saved_at
        self.answer = self.random.choice(["Save", "Don't save", None]) if modified else "Not asked"
        if self.answer == "Save":
            self.note_saved()
        command()
        settle(self.qtbot, self.window)
        if self.answer:
            self.closed += [document] if document else []
            self.start(*then())

    def open(self):
        path = self.path if self.path and self.random.random() < 0.4 else self.random.choice(list(self.files))
        self.leave(lambda: self.window.opener.open(path), lambda: (*self.files[path], path))

    def new(self):
        # A new list saves itself on a timer, which the library's own tests cover.
        kind = self.random.choice([kinds.battles(), kinds.scenarios()])
        self.leave(lambda: self.window.opener.new(kind), lambda: (kind, kind.blank()))

    def close(self):
        self.leave(self.window.ui.close_action.trigger, lambda: (None, None))

    def plan_and_close(self):
        if self.window.workspace and self.at == self.saved_at:
            self.window.ui.plan_action.trigger()
            self.new()

    def save(self):
        if self.kind:
            self.note_saved()
        self.window.ui.save_action.trigger()

    def edit(self):
        if self.kind:
            old = self.history[self.at]
            new = replace(old, **{"name" if isinstance(old, Army) else "title": str(self.random.random())})
            self.window.document.apply("Rename", lambda _: new)
            if self.saved_at is not None and self.saved_at > self.at:
                self.saved_at = None
            self.history[self.at + 1 :] = [new]
            self.at += 1
            if self.random.random() < 0.3:
                self.window.current.autosave.save_now()

    def undo(self):
        self.window.menus.undo.trigger()
        self.at = max(self.at - 1, 0)

    def redo(self):
        self.window.menus.redo.trigger()
        self.at = min(self.at + 1, len(self.history) - 1)

    def change_step(self):
        if page := self.window.workspace:
            page.ui.steps.setCurrentIndex(self.random.randrange(len(TABS)))

    def change_viewer(self):
        if page := self.window.workspace:
            self.viewer = self.random.choice([None, *Role])
            page.document.show_only(self.viewer)
            if self.path:
                self.viewers[self.path] = self.viewer

    def check(self):
        window, document = self.window, self.window.document
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert (document and (document.value, document.path)) == (
            self.kind and (self.history[self.at], self.path)
        )
        assert getattr(document, "viewer", None) is self.viewer
        assert window.isWindowModified() is (self.at != self.saved_at)
        assert len(recovery_copies()) <= window.isWindowModified()
        assert window.ui.pages.count() == 1 + bool(document)
        assert not any(map(isValid, self.closed))


@pytest.mark.parametrize("seed", range(4))
def test_the_window_shows_and_saves_what_the_player_did(open_window, qtbot, tmp_path, monkeypatch, seed):
    player = Player(open_window(), qtbot, tmp_path, seed)

    def ask(parent, title, text, *choices):
        assert player.answer in (*choices, None), text
        return player.answer

    monkeypatch.setattr(dialogs, "ask", ask)
    monkeypatch.setattr(dialogs, "save_file", lambda *_: player.target)
    weights = {
        "open": 4,
        "new": 1,
        "close": 1,
        "plan_and_close": 1,
        "save": 1,
        "edit": 5,
        "undo": 2,
        "redo": 1,
    }
    weights |= {"change_step": 5, "change_viewer": 1}
    for move in player.random.choices(list(weights), list(weights.values()), k=MOVES):
        print(move)
        getattr(player, move)()
        player.check()
    assert {path: (kind, kind.read(path)[0]) for path, (kind, _) in player.files.items()} == player.files
