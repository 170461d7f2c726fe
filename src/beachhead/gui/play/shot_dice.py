"""Takes a supporting shot's real dice: scatter, artillery and radius, in any order."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QSpinBox, QWidget

from beachhead.gui import plain
from beachhead.gui.play.buttons import Choices
from beachhead.gui.widgets.fields import show_number
from beachhead.gui.widgets.styles import styled
from beachhead.odds.supporting_fire.shots import ShotRoll, artillery_die
from beachhead.play.shots import COMPASS
from beachhead.scenario.parts import Bombardment

_HIT, _MISFIRE = -1, 0
# The selector after each asks for the plain arrow, not an emoji.
_ARROWS = [f"{arrow}\ufe0e" for arrow in "↑↗→↘↓↙←↖"]


def _caption(text: str) -> QLabel:
    return styled(plain.label(text), "hint")


class ShotDice(QWidget):
    rolled = Signal(ShotRoll)

    def __init__(self, dice: Bombardment) -> None:
        super().__init__()
        self.dice = dice
        self._far_edge = 0
        self.scatter = Choices({_HIT: "HIT"} | dict(enumerate(COMPASS)), "Scatter die")
        for point, arrow in enumerate(_ARROWS):
            button = self.scatter.buttons[point]
            button.setToolTip(f"The arrow points {button.text()}")
            button.setText(arrow)
        self.scatter.buttons[_HIT].setHidden(not dice.hit_faces)
        self.bearing = QSpinBox(maximum=359, suffix="°")
        self.bearing.setWrapping(True)
        self.bearing.setKeyboardTracking(False)
        self.bearing.setAccessibleName("The arrow's exact bearing, clockwise from north")
        self.bearing.setToolTip(
            "The arrow's exact bearing, clockwise from north. A click on the map sets it too."
        )
        faces = {face or _MISFIRE: str(face or "MISFIRE") for face in artillery_die(dice)}
        self.artillery = Choices(faces, "Artillery die")
        self.radius = Choices({radius: f"{radius}″" for radius in dice.radii}, "Radius")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        lines = {
            "Scatter": (self.scatter, self.bearing),
            "Artillery": (self.artillery, _caption(" Radius"), self.radius),
        }
        for index, (name, widgets) in enumerate(lines.items()):
            line = QHBoxLayout()
            for widget in widgets:
                line.addWidget(widget, len(widget.buttons) if isinstance(widget, Choices) else 0)
            grid.addWidget(_caption(name), index, 0)
            grid.addLayout(line, index, 1)
        self.scatter.chosen.connect(self._choose_scatter)
        self.bearing.valueChanged.connect(self.point_arrow)
        for die in (self.artillery, self.radius):
            die.chosen.connect(die.show_choice)
            die.chosen.connect(self._emit_if_complete)

    def clear(self, far_edge_bearing: int) -> None:
        self._far_edge = far_edge_bearing
        show_number(self.bearing, 0)
        for die in (self.scatter, self.artillery, self.radius):
            die.show_choice(None)
        if len(self.radius.buttons) == 1:
            self.radius.show_choice(*self.radius.buttons)

    def point_arrow(self, bearing: int) -> None:
        """Degrees clockwise from north."""
        show_number(self.bearing, bearing % 360)
        self.scatter.show_choice(round(bearing / 45) % len(COMPASS))
        self._emit_if_complete()

    def _choose_scatter(self, face: int) -> None:
        if face == _HIT:
            self.scatter.show_choice(_HIT)
            self._emit_if_complete()
        else:
            self.point_arrow(45 * face)

    def _emit_if_complete(self) -> None:
        scatter, artillery, radius = self.scatter.choice, self.artillery.choice, self.radius.choice
        if artillery == _MISFIRE:
            self.rolled.emit(ShotRoll(scatter == _HIT, None))
        elif scatter is not None and artillery and radius:
            direction = (self.bearing.value() - self._far_edge) % 360
            self.rolled.emit(ShotRoll(scatter == _HIT, artillery, direction, radius))
