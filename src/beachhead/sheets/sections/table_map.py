"""Draws the table's shapes on paper, with their key."""

from collections.abc import Iterable

from reportlab.platypus import Flowable

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.scenario.tape import Tape
from beachhead.setup.plane import Bounds
from beachhead.setup.values import Setup
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALLEST, Ink, Kit
from beachhead.sheets.layout.shapes import paint_shapes
from beachhead.table_map.key import Entry, key_sample
from beachhead.table_map.shapes import LINE_SPACING
from beachhead.table_map.table import (
    ALL_LAYERS,
    Layer,
    draw_table,
    frame_of,
    scale_to_fit,
)

_FONT = SMALLEST + 0.05
_MOST_RUNS = 24
"""With more craft than this, their runs would cover the water and are not drawn."""
_KEY_LINE = 12.0
_KEY_SAMPLE = 17.0


class TableMap(Flowable):
    """The map and its key, as large as the page's width and the height `tallest` allow."""

    def __init__(
        self,
        kit: Kit,
        setup: Setup,
        viewer: Role | None,
        tallest: float,
        layers: Layer = ALL_LAYERS,
        tapes: Iterable[Tape] = (),
    ) -> None:
        super().__init__()
        self._kit = kit
        self._scale = scale_to_fit(frame_of(setup, viewer), kit.width, tallest - 3 * _KEY_LINE - 4, _FONT)
        if len(setup.attacker.craft) > _MOST_RUNS:
            layers &= ~Layer.RUNS
        self._drawing = draw_table(
            setup,
            viewer,
            text_size=_FONT / self._scale,
            measure=lambda text: kit.fonts.width(text, Face.STRONG, 1),
            layers=layers,
            tapes=tapes,
        )
        self._key: list[tuple[Entry, float, int]] = []
        left, line = 0.0, 0
        for entry in self._drawing.key:
            width = _KEY_SAMPLE + 3 + kit.fonts.width(entry.caption, Face.REGULAR, _FONT)
            if left + width > kit.width:
                left, line = 0, line + 1
            self._key.append((entry, left, line))
            left += width + 9
        self._key_height = (line + bool(self._key) + bool(self._drawing.unplaced)) * _KEY_LINE + 4
        self.width, self.height = kit.width, self._drawing.bounds.height * self._scale + self._key_height
        self.spaceAfter = 6

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        return self.width, self.height

    def draw(self) -> None:
        canvas, kit, bounds, scale = self.canv, self._kit, self._drawing.bounds, self._scale
        left = (self.width - bounds.width * scale) / 2
        canvas.saveState()
        window = canvas.beginPath()
        window.rect(left, self._key_height, bounds.width * scale, bounds.height * scale)
        canvas.clipPath(window, stroke=0)
        canvas.translate(left - bounds.left * scale, self.height + bounds.top * scale)
        paint_shapes(kit, canvas, self._drawing.shapes, scale)
        canvas.restoreState()
        for entry, left, line in self._key:
            top = self._key_height - 4 - line * _KEY_LINE
            room = Bounds(left, -top, left + _KEY_SAMPLE, _FONT * LINE_SPACING - top)
            paint_shapes(kit, canvas, key_sample(entry, room), 1)
            kit.write(canvas, left + _KEY_SAMPLE + 3, top - 6.8, entry.caption, _FONT)
        if self._drawing.unplaced:
            note = kit.shortened(
                f"Not placed on the map: {listed(self._drawing.unplaced)}.", self.width, _FONT
            )
            kit.write(canvas, 0, 3, note, _FONT, ink=Ink.MUTED)
