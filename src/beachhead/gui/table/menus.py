"""The map's menus, which do whatever a drag does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from beachhead.army import Role
from beachhead.army.wording import inches
from beachhead.battle.edits import positions
from beachhead.battle.edits.shots import add_shot
from beachhead.battle.edits.terrain import add_terrain, copy_terrain
from beachhead.gui.table.canvas import TURN_STEP
from beachhead.gui.table.choices import options_of
from beachhead.gui.table.selection import Selection
from beachhead.gui.widgets.menus import add_command, add_tick, key_command
from beachhead.scenario.parts import TerrainType, Wave
from beachhead.setup.deployment import may_start_in
from beachhead.setup.geometry import Point
from beachhead.setup.naming import card_name, the_place
from beachhead.setup.values import Ammo
from beachhead.table_map.shapes import Sort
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
        add, document = self._selection.add, self._document
        scenario, attacker = document.battle.scenario, document.battle.attacker
        for role in (role for role in (Role.DEFENDER, Role.ATTACKER) if scenario.zones_of(role)):
            text = "Fortification" if role is Role.DEFENDER else "Attacker's fortification"
            add_command(
                menu,
                text,
                partial(add, "Add a fortification", partial(positions.add_fortification, role=role, at=at)),
            )
        menu.addSeparator()
        for kind in TerrainType:
            add_command(
                menu,
                kind.capitalize(),
                partial(add, f"Add {kind}", partial(add_terrain, terrain_type=kind, at=at)),
            )
        menu.addSeparator()
        may_aim = len(attacker.shots) < scenario.shots
        for ammo in Ammo if scenario.shots and document.shows(Role.ATTACKER) else ():
            aim = partial(add, "Aim a shot", partial(add_shot, ammo=ammo, at=at))
            note = "" if may_aim else f"all {scenario.shots} are planned"
            add_command(menu, f"{ammo.capitalize()} shot", aim, note=note, enabled=may_aim)
        for wave in scenario.waves:
            if wave.on_table and document.shows(wave.side):
                self._add_wave(menu, wave, at)

    def _add_wave(self, menu: QMenu, wave: Wave, at: Point | None) -> None:
        """The units that could be set up on the table with the wave, and are not."""
        battle, units = self._document.battle, QMenu(menu)
        units.setTitle(wave.label.replace("&", "&&"))
        army = battle.side(wave.side).army
        there = {
            thing.id
            for thing, each in self._selection.known().items()
            if each.place == wave.id and each.position
        }
        for unit in army.units:
            if unit.id not in there and may_start_in(battle, wave.side, unit, wave.id):
                edit = partial(positions.set_up_with, role=wave.side, unit_id=unit.id, wave=wave.id, at=at)
                add_command(
                    units,
                    army.label[unit.id],
                    partial(self._selection.add, f"Set up {army.label[unit.id]}", edit),
                )
        menu.addMenu(units).setEnabled(not units.isEmpty())

    def fill_arrange(self, menu: QMenu) -> None:
        document = self._document
        battle, scenario = document.battle, document.battle.scenario
        if scenario.craft_waves and document.shows(Role.ATTACKER):
            space_out = partial(document.apply, "Space out the craft", positions.space_out_craft)
            add_command(menu, "Space out the craft", space_out, enabled=bool(battle.attacker.craft))
            for card in scenario.cards:
                if card.wave and card.head_start:
                    start = f"Start {the_place(scenario, card.wave)}"
                    add_command(
                        menu,
                        f"{start} {inches(card.head_start)} out ({card_name(scenario, card.id)})",
                        partial(document.apply, f"{start} farther out", positions.march_out),
                        enabled=card.id in battle.attacker.cards and bool(battle.attacker.craft),
                    )
        text, edit = "Put everything on the map", partial(positions.put_all_on_map, viewer=document.viewer)
        is_any = any(positions.can_go_on_map(battle, each) for each in self._selection.known().values())
        add_command(menu, text, partial(document.apply, text, edit), enabled=is_any)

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
        if positions.can_go_on_map(battle, placing):
            add_command(menu, "Put on the map", partial(selection.edit, "Place", positions.put_on_map))
        elif placing.position and not placing.inside:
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
            lifted = "Leave the fortification" if placing.inside else "Take off the map"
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
