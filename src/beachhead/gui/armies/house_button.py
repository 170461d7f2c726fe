"""House rules on an army's page: the header's button, the drawer's page and the context menus."""

from functools import partial

from PySide6.QtWidgets import QWidget

from beachhead.army.house_rules import HouseRules
from beachhead.gui import plain, theme
from beachhead.gui.armies.drawer import Drawer
from beachhead.gui.armies.header import ArmyHeader
from beachhead.gui.builder.building import Building
from beachhead.gui.house.panel import HouseRulesPanel
from beachhead.gui.house.ruling import Ruling
from beachhead.gui.theme import Tone

_KEY, _TITLE, _ICON = "house rules", "House rules", "home-edit-outline"


class HouseButton:
    def __init__(self, page: QWidget, building: Building, header: ArmyHeader, drawer: Drawer) -> None:
        self.ruling, self._drawer = Ruling(building, page), drawer
        self.button = header.add_action(_ICON, _TITLE)
        self._shown: HouseRules | None = None
        drawer.add_page(_KEY, _TITLE, self.button, partial(HouseRulesPanel, self.ruling))
        self.ruling.added.connect(lambda: drawer.open(_KEY))
        self.ruling.changed.connect(self._show)

    def refresh(self) -> None:
        """Says once that the library has a newer version of the rules that a list comes with."""
        building = self.ruling.building
        self.button.setVisible(bool(building.army.kept_roster))
        if self._drawer.shown == _KEY and not building.army.kept_roster:
            self._drawer.fold()
        if (rules := self.ruling.rules) and rules is not self._shown and self._show():
            building.handle.notice.emit(
                f"Your library has a newer “{rules.name}”. Press House rules to use it."
            )

    def _show(self) -> bool:
        """Marks the button, and says whether there is a newer version."""
        rules = self._shown = self.ruling.rules
        other = self.ruling.other_version()
        is_old = bool(rules and other and other.changed > rules.changed)
        mark = rules.mark if rules else ""
        tone = Tone.WARNING if is_old else Tone.ACCENT if mark else None
        self.button.setIcon(theme.icon("home-alert" if is_old else "home-edit" if mark else _ICON, tone))
        self.button.setToolTip(plain.tooltip((mark or _TITLE) + "\nThere is a newer version." * is_old))
        return is_old
