"""The map's menus, which do whatever a drag does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from beachhead.army import Role
from beachhead.battle.edits import positions
from beachhead.battle.edits.shots import add_shot
from beachhead.battle.edits.terrain import add_terrain, copy_terrain
from beachhead.gui.table.canvas import TURN_STEP
from beachhead.gui.table.choices import options_of
from beachhead.gui.table.selection import Selection
from beachhead.gui.widgets.menus import add_command, add_tick, key_command
from beachhead.scenario.parts import TerrainType
from beachhead.setup.geometry import Point
from beachhead.setup.landing_only import FORCED_MARCH_INCHES, SHOTS, may_infiltrate
from beachhead.setup.values import Ammo
from beachhead.setup.version_1 import StrategyCard
from beachhead.table_map.shapes import Sort, Thing
from beachhead.table_map.things import box_of

_REMOVED = (Sort.TERRAIN, Sort.FORTIFICATION, Sort.SHOT)
_NAMED = (Sort.TERRAIN, Sort.FORTIFICATION, Sort.CRAFT)


class Menus(QObject):
    field_wanted = Signal(str)
    """The player wants to type the selected thing's "name" or "position"."""

    def __init__(self, selection: Selection, *listeners: QWidget) -> None:
        """The shortcuts work while one of the listeners has the focus."""
        super().__init__(selection)
        self._selection, self._document = selection, selection.document

        def action(text: str, keys: list[str], act: Callable[[], object]) -> QAction:
            return key_command(self, text, keys, act, *listeners)

        self._position = action("Give its exact position", ["Return", "Enter"], self._type_position)
        self._rename = action("Rename", ["F2"], partial(self.field_wanted.emit, "name"))
        self._right = action("Turn right", ["R"], partial(self._turn, TURN_STEP))
        self._left = action("Turn left", ["Shift+R"], partial(self._turn, -TURN_STEP))
        self._copy = action("Duplicate", ["Ctrl+D"], self._duplicate)
        self._remove = action("Remove", ["Del", "Backspace"], self._remove_selected)
        action("Next piece", ["N"], partial(self._select_next, 1))
        action("Previous piece", ["Shift+N"], partial(self._select_next, -1))

    def fill_add(self, menu: QMenu, at: Point | None = None) -> None:
        """Without `at`, each new thing finds a free spot."""
        add, attacker = self._selection.add, self._document.battle.attacker
        add_command(
            menu,
            "Fortification",
            partial(add, "Add a fortification", partial(positions.add_fortification, at=at)),
        )
        menu.addSeparator()
        for kind in TerrainType:
            add_command(
                menu,
                kind.capitalize(),
                partial(add, f"Add {kind}", partial(add_terrain, terrain_type=kind, at=at)),
            )
        if not self._document.shows(Role.ATTACKER):
            return
        menu.addSeparator()
        may_aim = len(attacker.shots) < SHOTS
        for ammo in Ammo:
            aim = partial(add, "Aim a shot", partial(add_shot, ammo=ammo, at=at))
            add_command(
                menu,
                f"{ammo.capitalize()} shot",
                aim,
                note="" if may_aim else f"all {SHOTS} are planned",
                enabled=may_aim,
            )
        known, scouts = self._selection.known(), QMenu("Infiltrators", menu)
        for unit in filter(may_infiltrate, attacker.army.units):
            placing = known.get(Thing(Sort.INFILTRATORS, unit.id))
            if not (placing and placing.position):
                name, edit = (
                    attacker.army.label[unit.id],
                    partial(positions.add_infiltrators, unit_id=unit.id, at=at),
                )
                add_command(scouts, name, partial(add, f"Infiltrate {name}", edit))
        menu.addMenu(scouts).setEnabled(not scouts.isEmpty())

    def fill_arrange(self, menu: QMenu) -> None:
        document = self._document
        attacker = document.battle.attacker
        if document.shows(Role.ATTACKER):
            space_out = partial(document.apply, "Space out the craft", positions.space_out_craft)
            add_command(menu, "Space out the craft", space_out, enabled=bool(attacker.craft))
            add_command(
                menu,
                f"Start the first wave {FORCED_MARCH_INCHES}″ out (Forced March)",
                partial(document.apply, "Start the first wave farther out", positions.march_out),
                enabled=StrategyCard.FORCED_MARCH in attacker.cards and bool(attacker.craft),
            )
        add_command(
            menu,
            "Put everything on the map",
            partial(
                document.apply,
                "Put everything on the map",
                partial(positions.put_all_on_map, viewer=document.viewer),
            ),
            enabled=any(not each.position for each in self._selection.known().values()),
        )

    def fill_selected(self, menu: QMenu, at: Point | None = None) -> None:
        selection, placing = self._selection, self._selection.placing
        if placing is None:
            return
        thing, battle = placing.thing, self._document.battle
        if at:
            add_command(
                menu, f"Move {placing.name} here", partial(selection.edit, "Move", positions.move, *at)
            )
            return
        if not placing.position:
            add_command(menu, "Put on the map", partial(selection.edit, "Place", positions.put_on_map))
        elif not placing.inside:
            menu.addAction(self._position)
        heading, options = options_of(battle, thing)
        if options:
            choices = menu.addMenu(heading)
            for option in options:
                add_tick(
                    choices,
                    option.text,
                    partial(selection.apply, "Change", option.edit),
                    ticked=option.selected,
                )
        if thing.sort in _NAMED and selection.may_name(thing):
            menu.addAction(self._rename)
        if box_of(battle, thing):
            menu.addActions([self._right, self._left])
        if thing.sort is Sort.TERRAIN:
            menu.addAction(self._copy)
        if thing.sort in _REMOVED or placing.position:
            lifted = "Send to the objective zone" if placing.inside else "Take off the map"
            self._remove.setText("Remove" if thing.sort in _REMOVED else lifted)
            menu.addAction(self._remove)

    def _type_position(self) -> None:
        self._selection.edit("Place", positions.put_on_map)
        self.field_wanted.emit("position")

    def _turn(self, by: float) -> None:
        thing = self._selection.thing
        if thing and (box := box_of(self._document.battle, thing)):
            self._selection.apply(
                "Turn", lambda battle: positions.turn(battle, thing, box.angle + by), merge=True
            )

    def _duplicate(self) -> None:
        placing = self._selection.placing
        if placing and placing.thing.sort is Sort.TERRAIN:
            self._selection.add(f"Duplicate {placing.name}", partial(copy_terrain, thing=placing.thing))

    def _remove_selected(self) -> None:
        thing = self._selection.thing
        self._selection.edit("Remove", positions.remove)
        if thing and thing.sort in _REMOVED:
            self._selection.select(None)

    def _select_next(self, step: int) -> None:
        things, now = (
            [thing for thing, each in self._selection.known().items() if each.position],
            self._selection.thing,
        )
        if things:
            self._selection.select(
                things[(things.index(now) + step) % len(things)] if now in things else things[0]
            )
