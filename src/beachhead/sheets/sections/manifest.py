"""The manifest of a side that has craft: how each unit arrives, wave by wave."""

from collections.abc import Mapping, Sequence

from reportlab.platypus import Flowable

from beachhead.army import Army, Kind, Model, Role
from beachhead.army.wording import counted, inches, number, plural
from beachhead.odds.sinking import passengers
from beachhead.odds.supporting_fire.plan import from_corner
from beachhead.scenario.parts import TableEdge
from beachhead.setup.course import course_of
from beachhead.setup.deployment import is_by_craft
from beachhead.setup.plane import Projection
from beachhead.setup.seating import seat_all
from beachhead.setup.starts import starts_by
from beachhead.setup.values import Attacker, Craft, Setup
from beachhead.setup.ways_in import WaysIn
from beachhead.sheets.layout.kit import SMALL, Ink, Kit, Span, Text, muted, strong, unbroken
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Band, Column, Grid, TableRow
from beachhead.sheets.sections.deployment import about_place, limit_gauges, position_of
from beachhead.sheets.sections.phrases import by_squad, name_with_job, squad_names

_INK = Ink.ATTACKER


def manifest(kit: Kit, setup: Setup, *, by_name: bool) -> list[Flowable]:
    """Without `by_name`, the passengers are only counted, because the craft's cards name them."""
    attacker = setup.attacker
    ways, squad_of = WaysIn(setup), squad_names(attacker)
    afloat = {model.id for craft in attacker.craft for model in passengers(attacker, craft)}
    others: dict[str | None, list[Model]] = {}
    for model in attacker.army.model_by_id.values():
        if model.id not in afloat:
            others.setdefault(ways.place_of(model), []).append(model)
    rows: list[TableRow] = []
    for its_id, place in (*setup.scenario.place_by_id.items(), (None, None)):
        fleet = [craft for craft in attacker.craft if craft.wave == its_id]
        walkers = others.get(its_id, [])
        everyone = [*walkers, *(model for craft in fleet for model in passengers(attacker, craft))]
        if not fleet and not walkers:
            continue
        name, when = (place.label, about_place(place)) if place else ("Left behind", " · they have no way in")
        totals = f"{plural(len(everyone), 'model')}, {plural(round(_worth(attacker, everyone)), 'point')}"
        rows.append(Band((strong(name, _INK if place else Ink.ERROR), muted(f"{when} · {totals}"))))
        rows += [_craft_row(ways, craft, squad_of, by_name) for craft in fleet]
        rows += _rows_without_craft(ways, walkers, its_id, squad_of) if walkers else ()
    if not rows:
        return []
    columns = [
        Column("Craft", at_least=58),
        Column("Aboard", grows=1),
        Column("Places", "centre"),
        Column("Starts", "centre", at_least=46),
        Column("Lands", "centre", at_least=40),
        Column("Points", "right"),
    ]
    aside = f"Starts are measured from the {Projection.of(setup.table).corner} corner"
    return [
        Heading(kit, "Manifest", aside, ink=_INK, whole=True),
        *limit_gauges(kit, setup, Role.ATTACKER),
        Grid(kit, columns, rows, size=SMALL + 0.5, ink=_INK),
    ]


def _craft_row(ways: WaysIn, craft: Craft, squad_of: Mapping[str, str], by_name: bool) -> list[Text]:
    setup, attacker = ways.setup, ways.attacker
    aboard, course = passengers(attacker, craft), course_of(setup, craft)
    seating = seat_all(setup.type_of(craft), ways.aboard(craft), setup.options)
    aside = f" + {len(seating.aside)}" if seating.aside else ""
    return [
        strong(setup.craft_label[craft.id]),
        _who(attacker.army, aboard, squad_of, by_name) or muted("Nobody"),
        unbroken(f"{seating.wanted} of {seating.main.hold.places}{aside}"),
        _start(setup, craft),
        unbroken(f"Turn {turn}") if (turn := course.landing_turn) else plural(course.moves, "move"),
        number(round(_worth(attacker, aboard) + float(sum(card.points for card in craft.cards)))),
    ]


def _rows_without_craft(
    ways: WaysIn, models: Sequence[Model], place: str | None, squad_of: Mapping[str, str]
) -> list[TableRow]:
    setup, attacker = ways.setup, ways.attacker
    groups: dict[str, list[Model]] = {}
    for model in models:
        way = ways.sound_way(model)
        leader = way if isinstance(way, Model) else model
        groups.setdefault(attacker.army.unit_of[leader.id].id, []).append(model)
    here = {start.unit.id: start for start in starts_by(ways) if start.place == place}
    may_fly = place is not None and is_by_craft(setup, Role.ATTACKER, place)
    rows: list[TableRow] = []
    for unit_id, group in groups.items():
        start = here.get(unit_id)
        where = position_of(setup, Role.ATTACKER, start) if start else ""
        if not where and start and start.line and start.line.x is not None:
            where = inches(start.line.x)
        how = muted("Skimming" if may_fly and any(model.kind is Kind.SKIMMER for model in group) else "None")
        who = _who(attacker.army, group, squad_of, by_name=True)
        rows.append([how, who, "", where, "", number(round(_worth(attacker, group)))])
    return rows


def _who(
    army: Army, models: Sequence[Model], squad_of: Mapping[str, str], by_name: bool
) -> tuple[str | Span, ...]:
    spans: list[str | Span] = []
    for name, members in by_squad(models, squad_of).items():
        unit = army.unit_of[members[0].id]
        if by_name:
            who = ", ".join(counted(name_with_job(model, unit) for model in members))
            spans += ["\n" if spans else "", strong(name), "" if who == unit.name.strip() else f": {who}"]
        else:
            spans += ["; " if spans else "", name, muted(f" ({len(members)})" * (len(unit.models) > 1))]
    return tuple(spans)


def _worth(attacker: Attacker, models: Sequence[Model]) -> float:
    return float(sum(attacker.army.unit_of[model.id].worth[model.id] for model in models))


def _start(setup: Setup, craft: Craft) -> str:
    """Such as "30″ east", "30″ east, 6″ out" or "left edge, 12″ north"."""
    course, picture = course_of(setup, craft), Projection.of(setup.table)
    if craft.x is None:
        return ""
    if not course.edge:
        return from_corner(picture, *course.start) if course.start else ""
    edge = "" if course.edge is TableEdge.NEAR else f"{course.edge} edge, "
    heading = picture.headings[course.edge in (TableEdge.LEFT, TableEdge.RIGHT)]
    return f"{edge}{unbroken(f'{inches(craft.x)} {heading}')}" + (
        f", {inches(craft.y)} out" if craft.y else ""
    )
