"""A battle's dealings with the library: taking armies, saving them there, and offering newer versions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QWidget

from beachhead.army import Army, Role
from beachhead.army.source import LibrarySource
from beachhead.battle.edits.armies import edit_list
from beachhead.battle.edits.scenario import change_scenario
from beachhead.battle.losses import lost_with_scenario, what_was_lost
from beachhead.files.errors import InputError
from beachhead.files.reading import fingerprint
from beachhead.gui import dialogs
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.library.library import Library
from beachhead.gui.library.other_windows import LOOK_EVERY_MILLISECONDS, one_window_at_a_time
from beachhead.gui.widgets.elided import ElidedLabel
from beachhead.gui.widgets.styles import primary
from beachhead.gui.widgets.task import Task
from beachhead.library import sources
from beachhead.library.folder import Section
from beachhead.library.index import Entry
from beachhead.scenario.values import Scenario

_Read = TypeVar("_Read")


class _Offer(NamedTuple):
    role: Role | None
    """None for the scenario."""
    player: int
    entry: Entry


class BattleSources(QFrame):
    """A bar that shows only while there is a newer version to offer."""

    def __init__(self, page: QWidget, document: BattleDocument, library: Library) -> None:
        super().__init__(page)
        self.setObjectName("offer")
        self.hide()
        self._page, self._document, self._library = page, document, library
        self._task = Task(page)
        self._offer: _Offer | None = None
        self._declined: set[tuple[Role | None, int, str]] = set()
        self._sources: dict[tuple[Role | None, int], LibrarySource] = {}
        self.text = ElidedLabel()
        self.take_button = primary(QPushButton("Use the newer version"))
        self.compare_button = QPushButton("What changed?")
        self.decline_button = QPushButton("Not now")
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 5, 10, 5)
        row.addWidget(self.text, 1)
        for button, slot in (
            (self.take_button, self._take_offer),
            (self.compare_button, self._compare),
            (self.decline_button, self._decline),
        ):
            button.clicked.connect(slot)
            row.addWidget(button)
        self.watch = QTimer(self, interval=LOOK_EVERY_MILLISECONDS)
        self.watch.timeout.connect(library.refresh)
        document.changed.connect(self._follow_battle)
        library.changed.connect(self._show_offer)
        self._follow_battle()

    def shown_roles(self) -> list[Role]:
        return [role for role in Role if self._document.shows(role)]

    def choose_list(self, role: Role, player: int = 0) -> None:
        from beachhead.gui.library.picker import ArmyPicker

        title = f"Choose {self._whose(role, player)} army"
        ArmyPicker(self._page, self._library, title, partial(self._put, title, role, player)).open()

    def keep(self, role: Role, player: int = 0) -> None:
        """Save a player's army in the library, as a new list or over the one that it came from."""
        library, army = self._library, self._document.battle.side(role).armies[player]
        if not army.units:
            self._document.notice.emit(f"The {role} has no army to save yet.")
            return
        library.refresh()
        over = sources.entry_of(army.source, Section.ARMIES, library.entries(Section.ARMIES))
        if over and army.source:
            as_asked = fingerprint(library.path_of(over))
            since = "" if as_asked == army.source.fingerprint else ", which has been changed since"
            text = f"This army came from “{over.name}” in your library{since}."
            answer = dialogs.ask(self._page, "Save the army", text, "Save as a new list", "Replace that list")
            if not answer:
                return
            if answer != "Replace that list" or fingerprint(library.path_of(over)) != as_asked:
                over = None
        try:
            with one_window_at_a_time():
                source = sources.save_copy(library.root, army, over)
        except InputError as error:
            dialogs.tell(self._page, "Not saved", dialogs.explained(error))
            return
        library.refresh()
        linked = partial(edit_list, role=role, player=player, edit=lambda army: replace(army, source=source))
        self._document.apply(f"Link {self._whose(role, player)} army to the library", linked)
        self._document.notice.emit(f"Saved in your library as {source.file}.")

    def _whose(self, role: Role, player: int) -> str:
        players = self._document.battle.players(role)
        return f"{players[player].label}'s" if players[1:] else f"the {role}'s"

    def _put(self, text: str, role: Role, player: int, army: Army) -> None:
        document, before = self._document, self._document.battle
        changed = document.apply(text, lambda battle: sources.take_list(battle, role, army, player))
        if changed and (lost := what_was_lost(before, document.battle, role)):
            document.notice.emit("\n".join(lost))

    def _follow_battle(self) -> None:
        battle = self._document.battle
        shown: dict[tuple[Role | None, int], LibrarySource | None] = {(None, 0): battle.scenario.source}
        for role in self.shown_roles():
            shown |= {(role, player): army.source for player, army in enumerate(battle.side(role).armies)}
        known = {part: source for part, source in shown.items() if source}
        if known == self._sources:
            return
        self._sources = known
        if known:
            self.watch.start()
            self._library.refresh()
        else:
            self.watch.stop()
        self._show_offer()

    def _show_offer(self) -> None:
        self._offer = None
        for (role, player), source in self._sources.items():
            section = Section.ARMIES if role else Section.SCENARIOS
            entry = sources.newer_version(source, section, self._library.entries(section))
            is_ready = entry and (role or not entry.summary.reason)
            if entry and is_ready and (role, player, entry.summary.fingerprint) not in self._declined:
                self._offer = _Offer(role, player, entry)
                what = f"{self._whose(role, player)} list" if role else "the scenario"
                self.text.setText(
                    f"Your library has a newer version of {what}, “{entry.name}”. Your plan is kept."
                )
                self.compare_button.setVisible(role is not None)
                break
        self.setVisible(self._offer is not None)

    def _decline(self) -> None:
        if self._offer:
            self._declined.add((self._offer.role, self._offer.player, self._offer.entry.summary.fingerprint))
            self._show_offer()

    def _take_offer(self) -> None:
        if self._offer and (role := self._offer.role):
            player = self._offer.player
            text = f"Use {self._whose(role, player)} newer list"
            self._read(sources.copy_of_list, partial(self._put, text, role, player))
        else:
            self._read(sources.copy_of_scenario, self._put_scenario)

    def _put_scenario(self, scenario: Scenario) -> None:
        document, before = self._document, self._document.battle
        document.apply("Use the newer scenario", lambda battle: change_scenario(battle, scenario))
        if lost := lost_with_scenario(before, document.battle, document.viewer):
            document.notice.emit("\n".join(lost))

    def _compare(self) -> None:
        from beachhead.gui.library.comparing import ComparisonDialog

        if self._offer and (role := self._offer.role):
            own = self._document.battle.side(role).armies[self._offer.player]
            self._read(
                sources.copy_of_list, lambda new: ComparisonDialog(self._page, self._library, own, new).open()
            )

    def _read(self, read: Callable[[Path, Path], _Read], use: Callable[[_Read], object]) -> None:
        if self._offer:
            path = self._library.path_of(self._offer.entry)
            self._task.run(f"Reading {path.name}…", partial(read, self._library.root, path), use)
