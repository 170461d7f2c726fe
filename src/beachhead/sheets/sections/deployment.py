"""A side's orders, how its limits stand, and who starts where."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.army import Role
from beachhead.army.wording import listed, number, percent, plural
from beachhead.checks.rule_facts import mission_text
from beachhead.odds.supporting_fire.plan import from_corner
from beachhead.scenario.parts import Ground, Wave
from beachhead.scenario.sentences import capital, in_place, limit_bounds, wave_timing
from beachhead.scenario.values import Place
from beachhead.scenario.who import described
from beachhead.setup.gauges import Gauge, Reading, amounts, gauges
from beachhead.setup.naming import card_name
from beachhead.setup.plane import Projection
from beachhead.setup.starts import Start, starts
from beachhead.setup.values import Measure, Setup
from beachhead.sheets.layout.blocks import Card, Picture, Stack
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import BODY, GUTTER, SMALL, TICK_BOX, Ink, Kit, Text, muted, strong
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Band, Column, Grid, TableRow


def orders(kit: Kit, setup: Setup, role: Role) -> list[Flowable]:
    """The side's briefing, its secret mission and its strategy cards."""
    scenario, side = setup.scenario, setup.side(role)
    lines: list[Text] = [text] if (text := scenario.side(role).briefing.strip()) else []
    if mission := scenario.mission_by_id.get(side.mission or ""):
        lines.append((strong(f"Secret mission: {mission.label}. "), mission_text(scenario, mission)))
    if side.cards:
        lines.append((strong("Strategy cards: "), listed(card_name(scenario, card) for card in side.cards)))
    body = [kit.text(line, BODY + 1, after=3) for line in lines]
    return [Card(kit, "Orders", muted("For this side's eyes"), body, ink=Ink.of(role))] if body else []


def deployment_sheet(kit: Kit, setup: Setup, role: Role) -> list[Flowable]:
    side, ink, placed = setup.side(role), Ink.of(role), starts(setup, role)
    army = side.army
    if not army.units and not side.fortifications:
        return []
    rows: list[TableRow] = []
    for place in setup.scenario.place_by_id.values():
        if here := [start for start in placed if start.place == place.id]:
            rows.append(Band((strong(place.label, ink), muted(about_place(place)))))
            rows += [_row(setup, role, place, start) for start in here]
    deployed = {start.unit.id for start in placed}
    if absent := [unit for unit in army.units if unit.models and unit.id not in deployed]:
        rows.append(Band(strong("Not deployed", Ink.ERROR)))
        rows += [[strong(army.label[u.id]), "", str(len(u.models)), number(u.points)] for u in absent]
    columns = [
        Column("Unit", grows=1),
        Column(f"Position, from the {Projection.of(setup.table).corner} corner", grows=1),
        Column("Models", "right"),
        Column("Points", "right"),
    ]
    sheet = [Heading(kit, "Deployment", ink=ink, whole=True), *limit_gauges(kit, setup, role)]
    sheet += [Grid(kit, columns, rows, size=SMALL + 0.5, ink=ink)] if rows else []
    held = {start.fortification for start in placed}
    if empty := [side.label[fort.id] for fort in side.fortifications if fort not in held]:
        sheet.append(kit.text((strong("Empty fortifications: "), listed(empty)), SMALL + 0.5, after=3))
    if role is Role.DEFENDER and setup.layout.has(Ground.BEACH) and army.units:
        sheet.append(kit.text(_who_may_be_on_the_beach(setup, placed), SMALL + 0.5))
    return sheet


def _who_may_be_on_the_beach(setup: Setup, placed: Sequence[Start]) -> Text:
    beaches = {zone.id for zone in setup.scenario.zones if zone.ground is Ground.BEACH}
    if allowed := listed(start.name for start in placed if start.place in beaches):
        return strong(f"Only {allowed} may be on the beach."), " All other units may never enter it."
    return strong("No defender starts on the beach,"), " so none may ever enter it."


def about_place(place: Place) -> str:
    """What follows its name in a table: for a wave, when it comes on."""
    return f" · {wave_timing(place)}" if isinstance(place, Wave) else ""


def position_of(setup: Setup, role: Role, start: Start) -> str:
    """Its fortification, or where it stands. It is "" for a unit that is not on the map."""
    if fort := start.fortification:
        holds = "" if fort.capacity is None else f" (holds {fort.capacity})"
        return setup.side(role).label[fort.id] + holds
    return from_corner(Projection.of(setup.table), *start.position) if start.position else ""


def _row(setup: Setup, role: Role, place: Place, start: Start) -> list[Text]:
    is_off_table = isinstance(place, Wave) and not place.on_table
    where = f"{TICK_BOX} Arrived" if is_off_table else position_of(setup, role, start)
    points = amounts(setup.side(role).army, start.models)[Measure.POINTS]
    return [strong(start.name), where or muted("As its player likes"), str(len(start.models)), number(points)]


def limit_gauges(kit: Kit, setup: Setup, role: Role) -> Iterator[Flowable]:
    for gauge in gauges(setup, role):
        limit = gauge.limit
        where = listed(in_place(setup.scenario, place) for place in limit.places)
        what = " ".join(filter(None, (described(limit.who) * bool(limit.who), where))) or "the whole army"
        caption = (strong(capital(what), Ink.of(role)), muted(f" · {limit_bounds(limit)}"))
        yield Stack([kit.text(caption, BODY, after=1), _bars(kit, gauge)], after=3)


def _bars(kit: Kit, gauge: Gauge) -> Flowable:
    """A bar for each measure in which the limit can be read. A share is shown in all three."""
    shown = [reading for reading in gauge.readings if reading.at_least or reading.at_most]

    def paint(canvas: Canvas, width: float) -> None:
        each = (width - 4 * GUTTER) / 3
        for index, reading in enumerate(shown):
            _bar(kit, canvas, gauge, reading, index * (each + 2 * GUTTER), each)

    return Picture(33 if shown else 0, paint)


def _bar(kit: Kit, canvas: Canvas, gauge: Gauge, reading: Reading, left: float, width: float) -> None:
    bounds = [bound for bound in (reading.at_least, reading.at_most) if bound]
    is_broken = reading.counts and (reading.is_over or reading.is_under)
    usual = Ink.of(gauge.role) if reading.counts else Ink.MUTED
    ink = (Ink.WARNING if gauge.limit.advice else Ink.ERROR) if is_broken else usual
    noun = reading.measure.removesuffix("s")
    if any(bound.is_share for bound in bounds):
        figure, of_all = (
            percent(reading.fraction),
            f"{number(reading.amount)} of {plural(reading.total, noun)}",
        )
    else:
        figure, of_all = number(reading.amount), noun + "s" * (reading.amount != 1)
    kit.write(canvas, left, 21, figure, 12, face=Face.BOLD, ink=ink)
    kit.write(canvas, left + width, 21, of_all, SMALL + 0.5, align="right")
    marks = [bound.of(reading.total) for bound in bounds]
    span = max(min(2 * max(marks), reading.total), *marks, reading.amount) or Fraction(1)
    canvas.setLineWidth(0.5)
    canvas.setStrokeColor(kit.colour(Ink.MUTED))
    canvas.setFillColor(kit.colour(ink if reading.counts and not kit.ink_saving else Ink.HAIRLINE))
    canvas.rect(left, 12, width * max(float(reading.amount / span), 0), 5, stroke=0, fill=1)
    canvas.rect(left, 12, width, 5)
    canvas.setStrokeColor(kit.colour(Ink.TEXT))
    canvas.setLineWidth(1.2)
    canvas.lines([(x, 10, x, 19) for x in (left + width * float(mark / span) for mark in marks)])
    verdict = "✓ Within the limit" if reading.counts else "Not in force"
    if is_broken:
        verdict = f"✗ {'Over' if reading.is_over else 'Under'} the limit"
    kit.write(canvas, left, 2, verdict, SMALL, face=Face.STRONG if reading.counts else Face.REGULAR, ink=ink)
