"""The map with its tools above it, its menu, and a line that says what can be done."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtWidgets import QMenu, QToolButton, QVBoxLayout, QWidget

from beachhead.army.wording import inches
from beachhead.gui import keys, theme
from beachhead.gui.scenario_editor.canvas import MapCanvas
from beachhead.gui.scenario_editor.drawing import hint_for
from beachhead.gui.scenario_editor.editing import Draws, Editing, Tool
from beachhead.gui.scenario_editor.panels.table import FLIPS, READY_MADE, TERRAIN_ICONS, TOOL_ICONS
from beachhead.gui.widgets.elided import ElidedLabel
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.gui.widgets.menus import add_command, hang_menu, passing_menu
from beachhead.gui.widgets.styles import styled
from beachhead.scenario.lengths import Point
from beachhead.scenario.parts import TerrainType

_IDLE = "Click anything on the map to change it, or pick a tool to add something."
_SELECTED = (
    f"Drag it or its handles; {keys.CONTROL} for fine steps. Arrow keys move it, and Space picks a handle."
)
_TRIAL = "This is the planner's set-up for the two armies."


class MapPane(QWidget):
    def __init__(self, editing: Editing, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._editing = editing
        self.canvas = canvas = MapCanvas(editing)
        canvas.pointed.connect(self._say)
        canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        canvas.customContextMenuRequested.connect(self._show_menu)
        self._hint = styled(ElidedLabel(), "hint")
        tools = QWidget()
        self._row = FlowLayout(tools, 2)
        self._tools: dict[Draws | None, QToolButton] = {
            None: self._button("Select", "cursor-default-outline")
        }
        for draws in Draws:
            self._tools[draws] = self._button(draws.capitalize(), TOOL_ICONS[draws])
            self._tools[draws].setToolTip("Place a marker" if draws is Draws.MARKER else "Draw a zone")
        for each, button in self._tools.items():
            button.setCheckable(True)
            button.clicked.connect(partial(self._use, Tool(each) if each else None))
        terrain, ready_made = self._menu("Terrain", "pine-tree"), self._menu("Ready-made", "puzzle-outline")
        for kind in TerrainType:
            add_command(terrain, kind.capitalize(), partial(self._use, Tool(kind)), TERRAIN_ICONS[kind])
        for name, icon, edit in READY_MADE:
            add_command(ready_made, name, partial(editing.apply, name, edit), icon)
        tape = self._button("Distances", "tape-measure")
        tape.setToolTip("Show the distances needed to lay it out with a tape")
        tape.setCheckable(True)
        tape.setChecked(True)
        tape.toggled.connect(self._show_tapes)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(tools)
        column.addWidget(canvas, 1)
        column.addWidget(self._hint)

    def _button(self, text: str, icon: str) -> QToolButton:
        button = QToolButton()
        button.setText(text)
        button.setIcon(theme.icon(icon))
        button.setIconSize(QSize(1, 1) * round(self.fontMetrics().height() * 1.25))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._row.addWidget(button)
        return button

    def _menu(self, text: str, icon: str) -> QMenu:
        button = self._button(f"{text} ▾", icon)
        button.setAccessibleName(text)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        hang_menu(button, menu := QMenu(button))
        return menu

    def _use(self, tool: Tool | None, *_: object) -> None:
        self._editing.use(tool)

    def _show_tapes(self, shown: bool) -> None:
        self.canvas.with_tapes = shown
        self.canvas.redraw()

    def refresh(self) -> None:
        tool = self._editing.tool
        for draws, button in self._tools.items():
            button.setChecked(draws == (tool and tool.draws))
        self.canvas.refresh()
        if tool:
            self.canvas.setFocus()
        self._say(None)

    def _say(self, at: Point | None) -> None:
        editing, pointer = self._editing, self.canvas.pointer
        if editing.tool:
            place = f"{inches(pointer[0])} across, {inches(pointer[1])} up. " if pointer else ""
            self._hint.setText(place + hint_for(editing.tool))
        else:
            self._hint.setText(_TRIAL if self.canvas.trial else _SELECTED if editing.selected else _IDLE)

    def _show_menu(self, pixel: QPoint) -> None:
        editing, found = self._editing, self.canvas.paths_at(QPointF(pixel))
        if found and editing.selected not in found and self.canvas.underMouse():
            editing.reveal_wanted.emit(found[0])
        menu = passing_menu(self.canvas)
        if path := editing.selected:
            for name, flip in FLIPS:
                add_command(menu, f"Copy: {name.lower()}", partial(editing.copy, path, flip))
            add_command(
                menu,
                f"Remove {editing.name_of(path)}",
                partial(editing.remove, path),
                "trash-can-outline",
                keys.REMOVE_NAME,
            )
            menu.addSeparator()
        add_command(menu, "Show the whole table", self.canvas.fit, "fit-to-screen-outline", "0")
        menu.popup(self.canvas.mapToGlobal(pixel))
