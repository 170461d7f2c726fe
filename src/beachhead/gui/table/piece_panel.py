"""The selected thing's name, position, size and turn, to be typed."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from beachhead.army.wording import counted, listed, plural
from beachhead.battle.edits import fortifications, positions
from beachhead.battle.edits.terrain import reshape, set_notes
from beachhead.battle.values import Battle
from beachhead.gui.forms.table_piece_form import Ui_TablePiece
from beachhead.gui.table.choices import Option, options_of
from beachhead.gui.table.selection import Selection
from beachhead.gui.widgets.fields import WindowUndo, count_of, show_count, show_number
from beachhead.setup.course import course_of, head_start_of
from beachhead.setup.naming import has_sea, the_edge
from beachhead.setup.values import Craft
from beachhead.table_map.shapes import Sort
from beachhead.table_map.things import box_of, fortification_of, terrain_of

_NOTHING_SELECTED = "Drag from this list onto the map, or click a piece to move, turn or name it."
_NOTHING_YET = "The table is bare. Press Add for fortifications and terrain."
_MOST_UNITS_NAMED = 3


class PiecePanel(QWidget):
    def __init__(self, selection: Selection, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._selection = selection
        self._options: list[Option] = []
        ui = self.ui = Ui_TablePiece()
        ui.setupUi(self)
        ui.name_box.textEdited.connect(self._rename)
        ui.choice_box.activated.connect(lambda index: selection.apply("Change", self._options[index].edit))
        ui.x_box.valueChanged.connect(self._move)
        ui.y_box.valueChanged.connect(self._move)
        ui.width_box.valueChanged.connect(self._resize)
        ui.depth_box.valueChanged.connect(self._resize)
        ui.angle_box.valueChanged.connect(lambda angle: selection.edit("Turn", positions.turn, angle))
        ui.capacity_box.valueChanged.connect(self._set_capacity)
        ui.place_button.clicked.connect(lambda: selection.edit("Place", positions.put_on_map))
        ui.notes_box.textEdited.connect(self._set_notes)
        WindowUndo(self, ui.name_box)
        WindowUndo(self, ui.notes_box)

    def refresh(self) -> None:
        ui, battle, placing = self.ui, self._selection.battle, self._selection.placing
        thing = placing.thing if placing else None
        sort, its_id = (thing.sort, thing.id) if thing else (None, "")
        box = box_of(battle, thing) if thing else None
        fort = fortification_of(battle, thing) if thing else None
        craft = battle.attacker.craft_by_id[its_id] if sort is Sort.CRAFT else None
        terrain = terrain_of(battle, thing) if thing else None
        position = placing.position if placing and not placing.inside else None
        heading, self._options = options_of(battle, thing) if thing else ("", [])
        named = (terrain or fort or craft) if thing and self._selection.may_name(thing) else None
        for shown, widgets in (
            (named, (ui.name_label, ui.name_box)),
            (heading, (ui.choice_label, ui.choice_box)),
            (position, (ui.x_label, ui.x_box, ui.y_label, ui.y_box)),
            (
                terrain,
                (ui.notes_label, ui.notes_box, ui.width_label, ui.width_box, ui.depth_label, ui.depth_box),
            ),
            (box, (ui.angle_label, ui.angle_box)),
            (fort and named, (ui.capacity_label, ui.capacity_box)),
            (placing and positions.can_go_on_map(battle, placing), (ui.place_button,)),
            (placing and not named, (ui.title,)),
            (craft or not placing, (ui.advice,)),
        ):
            for widget in widgets:
                widget.setVisible(bool(shown))
        advice = _NOTHING_SELECTED if self._selection.known() else _NOTHING_YET
        ui.advice.setText(self._about(craft) if craft else advice)
        if placing is None:
            return
        ui.title.setText(placing.name)
        if named:
            ui.name_box.setPlaceholderText(placing.name)
            if ui.name_box.text().strip() != named.name:
                ui.name_box.setText(named.name)
        self._show_options(heading)
        if position:
            show_number(ui.x_box, position[0])
            show_number(ui.y_box, position[1])
            self._name_axes(battle, craft)
        if terrain and ui.notes_box.text().strip() != terrain.notes:
            ui.notes_box.setText(terrain.notes)
            ui.notes_box.setCursorPosition(0)
        if box:
            show_number(ui.width_box, box.width)
            show_number(ui.depth_box, box.depth)
            show_number(ui.angle_box, box.angle % 360)
        if fort:
            show_count(ui.capacity_box, fort.capacity)

    def _name_axes(self, battle: Battle, craft: Craft | None) -> None:
        """A craft that enters by an edge moves out from it only if it has a head start."""
        ui, by_sea = self.ui, has_sea(battle)
        ui.x_label.setText("Along" if by_sea else "Across")
        ui.y_label.setText("Inland" if by_sea else "Deep")
        ui.y_box.setAccessibleName(f"Inches from {the_edge(battle)}")
        is_held = craft and not (head_start_of(battle, craft.wave) or craft.y)
        across, deep = course_of(battle, craft).heading if craft and is_held else (0, 0)
        ui.x_box.setEnabled(not across)
        ui.y_box.setEnabled(not deep)

    def _show_options(self, heading: str) -> None:
        box = self.ui.choice_box
        self.ui.choice_label.setText(heading)
        box.setAccessibleName(heading)
        box.setPlaceholderText("Choose")
        box.clear()
        box.addItems([option.text for option in self._options])
        box.setCurrentIndex(next((n for n, option in enumerate(self._options) if option.selected), -1))

    def _about(self, craft: Craft) -> str:
        battle = self._selection.document.battle
        army, course = battle.attacker.army, course_of(battle, craft)
        turn = course.landing_turn
        units = counted(army.label[army.unit_of[model].id] for model in craft.models)
        aboard = listed(units) if len(units) <= _MOST_UNITS_NAMED else plural(len(units), "unit")
        lands = f"on turn {turn}" if turn else f"after {plural(course.moves, 'move')}"
        return f"{aboard or 'Nobody'} aboard. Lands {lands}."

    def _rename(self, name: str) -> None:
        if thing := self._selection.thing:
            self._selection.apply("Rename", lambda battle: positions.rename(battle, thing, name), merge=True)

    def _set_notes(self, notes: str) -> None:
        if thing := self._selection.thing:
            self._selection.apply(
                "Note the rules of", lambda battle: set_notes(battle, thing, notes), merge=True
            )

    def _move(self) -> None:
        self._selection.edit("Move", positions.move, self.ui.x_box.value(), self.ui.y_box.value())
        self.refresh()  # The table's edge may have stopped it short of what was typed.

    def _resize(self) -> None:
        thing = self._selection.thing
        if box := thing and box_of(self._selection.document.battle, thing):
            size = replace(box, width=self.ui.width_box.value(), depth=self.ui.depth_box.value())
            self._selection.edit("Resize", reshape, size)

    def _set_capacity(self) -> None:
        if (thing := self._selection.thing) and (role := thing.side):
            capacity = count_of(self.ui.capacity_box)
            self._selection.apply(
                "Change", lambda battle: fortifications.set_capacity(battle, role, thing.id, capacity)
            )
