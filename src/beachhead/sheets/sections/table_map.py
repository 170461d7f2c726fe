"""Draws the table's shapes on paper, with their key."""

from collections.abc import Iterable, Iterator

from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.setup.plane import Bounds
from beachhead.setup.values import Setup
from beachhead.sheets.layout.blocks import Stack, height_of
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALLEST, Ink, Kit
from beachhead.sheets.layout.pages import Filler, subheading
from beachhead.table_map.looks import Look, looks
from beachhead.table_map.shapes import LINE_SPACING, Circle, Line, Polygon, Shape, Style, Text, bounds_of
from beachhead.table_map.table import ALL_LAYERS, Layer, draw_table, frame_of, key_sample, scale_to_fit

_FONT = SMALLEST + 0.05
_PEN = 0.7
"""Lines are finer on paper than on a screen."""
_MOST_RUNS = 24
"""With more craft than this, their runs would cover the sea and are not drawn."""
_KEY_LINE = 12.0
_KEY_SAMPLE = 17.0
_GROUNDS = (Style.WATER, Style.BEACH, Style.LAND, Style.OBJECTIVE)


def _for_ink_saving(shapes: Iterable[Shape]) -> list[Shape]:
    """Drop the fine grid and draw the rest of it first, so that the bands' outlines show without colour."""
    kept = (shape for shape in shapes if shape.style is not Style.GRID)
    return sorted(kept, key=lambda shape: shape.style is not Style.GRID_MAJOR)


def _with_borders(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Draw the bands' outlines again over the grid, because their fills look alike when printed in grey."""
    borders: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Polygon) and shape.style in _GROUNDS:
            borders.append(Line(shape.style, (*shape.points, shape.points[0])))
        elif shape.style is Style.TABLE_EDGE:
            yield from borders
        yield shape


class SpareMap(Filler):
    """One side's own map, or with no side the whole table, on a page that has room to spare for it."""

    least = 300.0

    def __init__(self, kit: Kit, setup: Setup, role: Role | None) -> None:
        super().__init__()
        self._kit, self._setup, self._role = kit, setup, role
        self.spaceBefore = 10

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, aH
        return self.width, self.height

    def draw(self) -> None:
        title = subheading(
            self._kit, f"The {self._role}'s map" if self._role else "The map", Ink.of(self._role)
        )
        shown = Stack([title, TableMap(self._kit, self._setup, self._role, self.height - 20)])
        shown.drawOn(self.canv, 0, self.height - height_of(shown, self.width))


class TableMap(Flowable):
    """The map and its key, as large as the page's width and the height `tallest` allow."""

    def __init__(
        self, kit: Kit, setup: Setup, viewer: Role | None, tallest: float, layers: Layer = ALL_LAYERS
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
        )
        self._key: list[tuple[Style, str, float, int]] = []
        left, line = 0.0, 0
        for style, caption in self._drawing.key:
            width = _KEY_SAMPLE + 3 + kit.fonts.width(caption, Face.REGULAR, _FONT)
            if left + width > kit.width:
                left, line = 0, line + 1
            self._key.append((style, caption, left, line))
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
        shapes = [shape for shape in self._drawing.shapes if bounds_of(shape).overlaps(bounds)]
        self._paint(_for_ink_saving(shapes) if kit.ink_saving else _with_borders(shapes), scale)
        canvas.restoreState()
        for style, caption, left, line in self._key:
            top = self._key_height - 4 - line * _KEY_LINE
            self._paint(
                key_sample(style, Bounds(left, -top, left + _KEY_SAMPLE, _FONT * LINE_SPACING - top)), 1
            )
            kit.write(canvas, left + _KEY_SAMPLE + 3, top - 6.8, caption, _FONT)
        if self._drawing.unplaced:
            note = kit.shortened(
                f"Not placed on the map: {listed(self._drawing.unplaced)}.", self.width, _FONT
            )
            kit.write(canvas, 0, 3, note, _FONT, ink=Ink.MUTED)

    def _paint(self, shapes: Iterable[Shape], scale: float) -> None:
        canvas = self.canv
        for shape in shapes:
            look = looks()[shape.style]
            canvas.saveState()
            stroke, fill = self._set_pen_and_brush(canvas, shape, look)
            if isinstance(shape, Text):
                self._write(canvas, shape, look, scale, stroke, fill)
            elif isinstance(shape, Circle):
                x, y = shape.centre
                canvas.circle(x * scale, -y * scale, shape.radius * scale, stroke, fill)
            else:
                path = canvas.beginPath()
                for index, (x, y) in enumerate(shape.points):
                    (path.lineTo if index else path.moveTo)(x * scale, -y * scale)
                if not isinstance(shape, Line):
                    path.close()
                canvas.drawPath(path, stroke, fill)
            canvas.restoreState()

    def _set_pen_and_brush(self, canvas: Canvas, shape: Shape, look: Look) -> tuple[bool, bool]:
        """Sets the pen and the brush, and says whether each is used."""
        bare = self._kit.ink_saving and shape.style in _GROUNDS
        filled = bool(look.fill) and not bare and not isinstance(shape, Line)
        if filled:
            canvas.setFillColor(self._colour(look.fill), look.opacity)
        if look.line:
            canvas.setStrokeColor(black if bare else self._colour(look.line))
            canvas.setLineWidth(1.2 if bare else look.width * _PEN)
            if isinstance(shape, Line) and shape.style in (Style.WATER, Style.BEACH):
                canvas.setStrokeColor(self._kit.colour(Ink.MUTED))
                canvas.setLineWidth(0.8)
            canvas.setLineJoin(1)
            canvas.setDash([dash * _PEN for dash in look.dashes])
        return bool(look.line), filled

    def _write(self, canvas: Canvas, text: Text, look: Look, scale: float, stroke: bool, fill: bool) -> None:
        box = text.box
        width, height = box.width * scale, box.height * scale
        if fill:
            corner = min(width, height) / 2 if stroke else 1.5
            canvas.roundRect(box.left * scale, -box.bottom * scale, width, height, corner, stroke, fill)
        size, (x, y) = max(SMALLEST, height / LINE_SPACING), box.centre
        face = Face.STRONG if look.bold else Face.REGULAR
        baseline = -y * scale - size * 0.33
        self._kit.write(
            canvas,
            x * scale,
            baseline,
            text.text,
            size,
            face=face,
            ink=self._colour(look.ink),
            align="centre",
        )

    def _colour(self, code: str) -> Color:
        colour = HexColor(code)
        if not self._kit.ink_saving:
            return colour
        grey = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue
        return white if grey > 0.95 else Color(grey, grey, grey)
