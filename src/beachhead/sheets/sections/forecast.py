"""The optional forecast: each craft's chances under the incoming fire that the player chose."""

from collections.abc import Sequence
from fractions import Fraction

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.army.wording import number, percent
from beachhead.odds.forecast import Figures, Forecast
from beachhead.sheets.layout.blocks import Picture
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import BODY, SMALL, SMALLEST, Ink, Kit, strong
from beachhead.sheets.layout.pages import Heading, subheading
from beachhead.sheets.layout.tables import Column, Grid, TableRow

_INK = Ink.ATTACKER
_BAR = 18.0
_LABELS = 95.0
_ROUNDS_TO_ZERO = Fraction(1, 2000)


def forecast_page(kit: Kit, forecast: Forecast) -> list[Flowable]:
    rows: list[TableRow] = []
    for wave in forecast.waves:
        rows += [_row(craft) for craft in wave.craft]
        rows.append([strong(cell) for cell in _row(wave)])
    if len(forecast.waves) > 1:
        rows.append([strong(cell) for cell in _row(forecast.total)])
    names = ("Afloat", "Models aboard", "Expected lost", "Points aboard", "Expected lost")
    columns = [Column("Craft", grows=2), *(Column(name, "right", grows=1) for name in names)]
    return [
        Heading(kit, "Forecast", "Exact odds for the crossing", ink=_INK, major=True),
        kit.text(forecast.headline, 10.5, after=4),
        subheading(kit, "Incoming fire", _INK),
        *(kit.text(line, BODY, bullet="•", after=1.5) for line in forecast.fire_lines),
        subheading(kit, "When each craft lands, and the share of each wave", _INK),
        *(_bar(kit, each, forecast.turns) for wave in forecast.waves for each in (*wave.craft, wave)),
        subheading(kit, "What is at stake", _INK),
        Grid(kit, columns, rows, size=BODY, ink=_INK, padding=3),
        *(kit.text(note, SMALL, ink=Ink.MUTED, after=1.5) for note in forecast.notes),
    ]


def _row(figures: Figures) -> list[str]:
    return [
        figures.label,
        _chance(figures.afloat),
        str(figures.models),
        f"{float(figures.models_lost):.1f}",
        number(round(figures.points)),
        f"{float(figures.points_lost):,.1f}",
    ]


def _chance(odds: Fraction) -> str:
    """A percentage that is 0.0% or 100.0% only when the outcome is impossible or certain."""
    if 0 < odds < _ROUNDS_TO_ZERO:
        return "under 0.1%"
    return "over 99.9%" if 0 < 1 - odds <= _ROUNDS_TO_ZERO else percent(odds)


def _bar(kit: Kit, craft: Figures, turns: Sequence[int]) -> Flowable:
    """Its outcomes from left to right. Those too narrow for a caption are named after the bar."""
    parts = [(f"Turn {turn}", craft.lands[turn], _INK) for turn in turns if craft.lands.get(turn)]
    parts += [
        (name, odds, Ink.ERROR) for name, odds in (("Adrift", craft.adrift), ("Sunk", craft.sunk)) if odds
    ]

    def paint(canvas: Canvas, width: float) -> None:
        kit.write(
            canvas, 0, 6, kit.shortened(craft.label, _LABELS - 6, SMALL, Face.STRONG), SMALL, face=Face.STRONG
        )
        left, span, unnamed = _LABELS, (width - _LABELS) * 0.7, []
        canvas.setLineWidth(0.5)
        for index, (name, odds, ink) in enumerate(parts):
            length, caption = span * float(odds), f"{name}: {_chance(odds)}"
            canvas.setStrokeColor(kit.colour(ink))
            canvas.setFillColor(kit.tint(ink, 0.12 if index else 0.3))
            canvas.rect(left, 1, length, _BAR - 3, fill=1)
            if kit.fonts.width(caption, Face.REGULAR, SMALLEST) + 4 < length:
                kit.write(canvas, left + length / 2, 6, caption, align="centre")
            else:
                unnamed.append(caption)
            left += length
        kit.write(
            canvas,
            left + 4,
            6,
            kit.shortened(", ".join(unnamed), width - left - 4, SMALLEST),
            ink=Ink.MUTED,
        )

    return Picture(_BAR, paint)
