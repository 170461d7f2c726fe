"""The defence sheet: who is where, the three shares, and who may never enter the beach."""

from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.army.wording import listed, number, percent, plural
from beachhead.odds.supporting_fire.plan import from_corner
from beachhead.setup.deployment import Placement, placements
from beachhead.setup.gauges import amounts
from beachhead.setup.landing_only import BEACH_LIMIT, ZONE_TITLES, Share, on_the_beach, shares
from beachhead.setup.plane import Projection
from beachhead.setup.values import Measure, Setup
from beachhead.setup.version_1 import Zone
from beachhead.sheets.layout.blocks import Picture
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import BODY, GUTTER, SMALL, Ink, Kit, Text, muted, strong
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Band, Column, Grid, TableRow

_INK = Ink.DEFENDER
_GAUGE_SPAN = 0.3
_ABOUT: dict[str, str] = {
    Zone.BEACH: " · a squad that breaks here leaves the beach, and never returns",
    Zone.FORWARD: " · on land, outside the objective zone",
    Zone.OBJECTIVE: "",
}


def defence_sheet(kit: Kit, setup: Setup) -> list[Flowable]:
    defender = setup.defender
    army, placed = defender.army, placements(defender)
    if not army.units and not defender.fortifications:
        return []
    on_beach = on_the_beach(setup)
    rows: list[TableRow] = []
    for zone, name in ZONE_TITLES.items():
        if here := [placement for placement in placed if placement.deployment.zone == zone]:
            rows.append(Band((strong(name, _INK), muted(_ABOUT[zone]))))
            rows += [_row(setup, placement, placement in on_beach) for placement in here]
    deployed = {placement.unit.id for placement in placed}
    if absent := [unit for unit in army.units if unit.models and unit.id not in deployed]:
        rows.append(Band(strong("Not deployed", Ink.ERROR)))
        rows += [[strong(army.label[u.id]), "", "", str(len(u.models)), number(u.points)] for u in absent]
    columns = [
        Column("Unit", grows=1),
        Column(f"Position, from the {Projection.of(setup.table).corner} corner", grows=1),
        Column("The beach", grows=1),
        Column("Models", "right"),
        Column("Points", "right"),
    ]
    aside = "The share of the force that starts on the beach, three ways"
    sheet = [Heading(kit, "Defence sheet", aside, ink=_INK, whole=True), _gauges(kit, shares(setup))]
    sheet += [Grid(kit, columns, rows, size=SMALL + 0.5, ink=_INK)] if rows else []
    held = {placement.deployment.fortification for placement in placed}
    if empty := [_fortification(setup, fort.id) for fort in defender.fortifications if fort.id not in held]:
        sheet.append(kit.text((strong("Empty fortifications: "), "; ".join(empty)), SMALL + 0.5, after=3))
    allowed = listed(placement.name for placement in on_beach)
    rule = f"Only {allowed} may be on the beach." if allowed else "No defender starts on the beach."
    others = "All other units" if allowed else "Any of them"
    sheet.append(kit.text((strong(rule), f" {others} may shoot at it, but may never enter it."), SMALL + 0.5))
    return sheet


def _row(setup: Setup, placement: Placement, on_beach: bool) -> list[Text]:
    spot = placement.deployment
    points = amounts(setup.defender.army, placement.models)[Measure.POINTS]
    return [
        strong(placement.name),
        _fortification(setup, spot.fortification)
        if spot.fortification
        else _position(setup, spot.x, spot.y) or muted("Anywhere in the zone"),
        "Starts on it" if on_beach else "May never enter",
        str(len(placement.models)),
        number(points),
    ]


def _fortification(setup: Setup, its_id: str) -> str:
    fort = setup.defender.fortification_by_id[its_id]
    facts = [_position(setup, fort.x, fort.y), "" if fort.capacity is None else f"holds {fort.capacity}"]
    return setup.defender.label[its_id] + (f" ({'; '.join(filter(None, facts))})" if any(facts) else "")


def _position(setup: Setup, x: float | None, y: float | None) -> str:
    return "" if x is None or y is None else from_corner(Projection.of(setup.table), x, y)


def _gauges(kit: Kit, three: Sequence[Share]) -> Flowable:
    def paint(canvas: Canvas, width: float) -> None:
        each = (width - 4 * GUTTER) / 3
        for index, share in enumerate(three):
            left = index * (each + 2 * GUTTER)
            ink = Ink.ERROR if share.counts and share.is_over else _INK if share.counts else Ink.MUTED
            figure = percent(share.fraction)
            kit.write(canvas, left, 33, figure, 15, face=Face.BOLD, ink=ink)
            of_all = f"{number(share.on_beach)} of {plural(share.total, share.measure.removesuffix('s'))}"
            kit.write(canvas, left + each, 33, of_all, BODY, align="right")
            canvas.setLineWidth(0.5)
            canvas.setStrokeColor(kit.colour(Ink.MUTED))
            canvas.setFillColor(kit.colour(ink if share.counts and not kit.ink_saving else Ink.HAIRLINE))
            canvas.rect(
                left, 20, each * min(max(float(share.fraction), 0) / _GAUGE_SPAN, 1), 7, stroke=0, fill=1
            )
            canvas.rect(left, 20, each, 7)
            limit = left + each * float(BEACH_LIMIT) / _GAUGE_SPAN
            canvas.setStrokeColor(kit.colour(Ink.TEXT))
            canvas.setLineWidth(1.2)
            canvas.line(limit, 17, limit, 29.5)
            kit.write(canvas, limit, 8.5, "15%", SMALL, align="centre")
            verdict = (
                "Not in force"
                if not share.counts
                else "✗ Over the limit"
                if share.is_over
                else "✓ Within limit"
            )
            kit.write(
                canvas, left, 8.5, verdict, SMALL, face=Face.STRONG if share.counts else Face.REGULAR, ink=ink
            )

    return Picture(49, paint)
