"""The log of a game, newest first."""

from itertools import takewhile

from PySide6.QtWidgets import QListWidget, QListWidgetItem

from beachhead.gui import theme
from beachhead.scenario.referee.game import Entry, Event

_ICONS = {
    Event.SHOT: "crosshairs",
    Event.LEAKED: "water-alert",
    Event.SANK: "waves",
    Event.LOST: "skull-outline",
    Event.OVERWATCH: "eye",
    Event.BROKE_ON_BEACH: "run-fast",
    Event.BROKE_INLAND: "run-fast",
}
_NOTHING_YET = "Every roll and result will be listed here. Start with the first supporting shot."


class LogView:
    """Adds and removes only what has changed, so that a long game stays quick."""

    def __init__(self, view: QListWidget) -> None:
        self._view = view
        self._shown: tuple[Entry, ...] = ()
        view.addItem(_NOTHING_YET)

    def show_log(self, log: tuple[Entry, ...]) -> None:
        if log == self._shown:
            return
        same = (old == new for old, new in zip(self._shown, log, strict=False))
        kept = len(list(takewhile(bool, same)))
        while self._view.count() > kept:
            self._view.takeItem(0)
        for entry in log[kept:]:
            self._view.insertItem(0, self._item(entry))
        if not log:
            self._view.addItem(_NOTHING_YET)
        self._shown = log
        self._view.scrollToTop()

    def _item(self, entry: Entry) -> QListWidgetItem:
        item = QListWidgetItem(entry.text)
        if entry.event is Event.TURN:
            bold = self._view.font()
            bold.setBold(True)
            item.setFont(bold)
            item.setBackground(theme.wash(theme.Tone.MUTED))
        elif entry.event in _ICONS:
            item.setIcon(theme.icon(_ICONS[entry.event]))
        return item
