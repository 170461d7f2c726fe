"""The installed game data that a window has loaded, and the rosters that are linked to it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

# The window makes this service at launch, before it needs the code that reads game data.
if TYPE_CHECKING:
    from beachhead.army import Army
    from beachhead.army.house_rules import HouseRules
    from beachhead.catalogue.game import GameData
    from beachhead.catalogue.installed import DataSet
    from beachhead.roster.values import Roster

_ROSTERS_KEPT = 1100
"""More than the number of edits that can be undone."""
_CHECK_MILLISECONDS = 2000


@dataclass(frozen=True)
class Live:
    """A roster that is linked to its game data."""

    roster: Roster
    as_listed: Army
    """The army that the roster gives, before any change by hand."""


class InstalledData(QObject):
    """One for each window. It also notices changes made by a command or by another window."""

    changed = Signal()
    """Data was added, updated or removed, so every roster must be linked again."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._loaded: tuple[tuple[DataSet, ...], tuple[GameData, ...]] | None = None
        self._linked_to: tuple[DataSet, ...] | None = None
        self._live: dict[tuple[str, HouseRules | None], Live] = {}
        timer = QTimer(self, interval=_CHECK_MILLISECONDS)
        timer.timeout.connect(self.reload_if_changed)
        timer.start()

    def games(self) -> tuple[GameData, ...]:
        """The games installed now. Slow after a change, and safe to call from a background job."""
        from beachhead.catalogue import installed

        sets, loaded = installed.data_sets(), self._loaded
        if self._linked_to is None:
            self._linked_to = sets
        if loaded is None or loaded[0] != sets:
            loaded = self._loaded = sets, installed.games()
        return loaded[1]

    def live(self, army: Army) -> Live | None:
        return self._live.get((army.roster, army.house_rules))

    def keep(self, live: Live) -> None:
        key = live.as_listed.roster, live.as_listed.house_rules
        self._live.pop(key, None)
        self._live[key] = live
        if len(self._live) > _ROSTERS_KEPT:
            del self._live[next(iter(self._live))]

    def reload(self) -> None:
        self._loaded = self._linked_to = None
        self._live.clear()
        self.changed.emit()

    def reload_if_changed(self) -> bool:
        """Reload if the data on disk is not what was loaded, and say whether it did."""
        if self._linked_to is None:
            return False
        from beachhead.catalogue import installed

        has_changed = installed.data_sets() != self._linked_to
        if has_changed:
            self.reload()
        return has_changed
