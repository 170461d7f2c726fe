"""The key to a map, which explains only what is on it."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from beachhead.army import Kind, Role
from beachhead.army.wording import inches, listed, number
from beachhead.scenario.sentences import capital, side_name
from beachhead.setup.geometry import COMBAT_SQUAD_INCHES
from beachhead.setup.naming import card_name
from beachhead.setup.plane import Bounds, Box
from beachhead.setup.values import Setup
from beachhead.table_map.fleet import wave_styles
from beachhead.table_map.hulls import Hull, hull_of
from beachhead.table_map.pieces import FORT_STYLES, FORTIFICATION_OUTLINE
from beachhead.table_map.shapes import LINE_SPACING, Circle, Line, Polygon, Shape, Style, Text
from beachhead.table_map.symbols import KIND_NAMES, symbol
from beachhead.table_map.things import Placing
from beachhead.table_map.zones import ARROW, ENTRY_STYLES, ZONE_STYLES, marker_shapes

_UNIT_STYLES = {Role.ATTACKER: Style.ATTACKERS, Role.DEFENDER: Style.DEFENDERS}
_LONGEST_CAPTION = 48


class Entry(NamedTuple):
    style: Style
    caption: str
    kind: Kind | None = None
    hull: Hull | None = None


def key_of(setup: Setup, styles: Collection[Style], drawn: Iterable[Placing]) -> tuple[Entry, ...]:
    """`styles` are those of the map's shapes, and `drawn` the things that it shows."""
    entries = (*_sides(setup, drawn), *_craft(setup), *_others(setup))
    return tuple(
        entry._replace(caption=f"{entry.caption[: _LONGEST_CAPTION - 1]}…")
        if len(entry.caption) > _LONGEST_CAPTION
        else entry
        for entry in entries
        if entry.style in styles
    )


def _sides(setup: Setup, drawn: Iterable[Placing]) -> Iterator[Entry]:
    sides_of: dict[Kind, Role] = {
        each.kind: each.thing.side for each in drawn if each.kind and each.thing.side
    }
    for role in Role:
        name = capital(side_name(setup.scenario, role))
        yield Entry(ZONE_STYLES[role], f"{name}: deployment")
        yield Entry(ENTRY_STYLES[role], f"{name}: way on")
    yield Entry(Style.MARKER, "Marker")
    if len(set(sides_of.values())) > 1 or len({each.thing.side for each in drawn if each.kind}) > 1:
        yield from (Entry(_UNIT_STYLES[role], capital(side_name(setup.scenario, role))) for role in Role)
    yield from (
        Entry(_UNIT_STYLES[sides_of[kind]], name, kind)
        for kind, name in KIND_NAMES.items()
        if kind in sides_of
    )
    yield Entry(Style.IN_THE_ZONE, "Anywhere in that zone")
    for role, (empty, held) in FORT_STYLES.items():
        name = "Fortification" if role is Role.DEFENDER else "Attacker's fortification"
        yield from (Entry(held, f"{name}, held"), Entry(empty, name))


def _craft(setup: Setup) -> Iterator[Entry]:
    scenario, fleet = setup.scenario, setup.attacker.craft
    if not fleet:
        return
    styles, used = wave_styles(scenario), {craft.wave for craft in fleet}
    hull = hull_of(scenario, setup.type_of(fleet[0]))
    for style in dict.fromkeys(styles.values()):
        if names := [wave.label for wave in scenario.waves if wave.id in used and styles[wave.id] is style]:
            note = " (comes on at +0)" if style is Style.WAITING_HULL else ""
            yield Entry(style, listed(names) + note, hull=hull)
    yield Entry(Style.TURN, "At the end of that turn")
    yield Entry(Style.LANDING_TURN, "Lands on that turn")
    yield Entry(Style.COHERENT, "One squad, in coherency")
    yield Entry(Style.INCOHERENT, "Out of coherency")


def _others(setup: Setup) -> Iterator[Entry]:
    scenario = setup.scenario
    yield Entry(Style.PAIRED, "Combat squads")
    yield Entry(Style.PARTED, f"Combat squads over {inches(COMBAT_SQUAD_INCHES)} apart")
    held = (card for card in scenario.cards if card.head_start and card.id in setup.attacker.cards)
    yield Entry(Style.HEAD_START, f"Limit of {listed(card_name(scenario, card.id) for card in held)}")
    if scenario.bombardment:
        least, most = min(scenario.bombardment.radii), max(scenario.bombardment.radii)
        radius = inches(most) if least == most else f"{number(least)} to {inches(most)}"
        yield Entry(Style.BLAST, f"Shot, radius {radius}")
        yield Entry(Style.SMOKE, f"Smoke, radius {radius}")
        yield Entry(Style.SCATTER, "Farthest scatter")


def key_sample(entry: Entry, box: Bounds) -> list[Shape]:
    """An entry as the key shows it, within a box about one line of text high."""
    (x, y), side, style = box.centre, min(box.width, box.height), entry.style
    if entry.hull:
        return [Polygon(style, Box(x, y, side * 0.7, side, 180).outline(*entry.hull.outline))]
    for role, unit_style in _UNIT_STYLES.items():
        if style is unit_style:
            return symbol((x, y), side * 0.56, role, entry.kind)
    if style in (Style.TURN, Style.LANDING_TURN):
        return [Text(style, "2", Bounds.around((x, y)).grown(min(side * LINE_SPACING, box.height) / 2))]
    if style is Style.IN_THE_ZONE:
        return [Text(style, "", box)]
    if style is Style.MARKER:
        return marker_shapes((x, y), side / 2)
    if style in ZONE_STYLES.values():
        return [Polygon(style, box.corners)]
    if style in ENTRY_STYLES.values():
        return [
            Polygon(
                style,
                tuple((x + across * side * 0.85, y + (0.57 - out) * side * 0.85) for across, out in ARROW),
            )
        ]
    if any(style in pair for pair in FORT_STYLES.values()):
        return [Polygon(style, Box(x, y, box.width * 0.9, side * 0.6, 180).outline(*FORTIFICATION_OUTLINE))]
    if style in (Style.BLAST, Style.SMOKE):
        return [Circle(style, (x, y), side / 2)]
    return [Line(style, ((box.left, y), (box.right, y)))]
