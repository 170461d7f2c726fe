"""The Map tab: the selected zone, cut-out, marker or piece of terrain, or else the table itself."""

from collections.abc import Iterator
from functools import partial

from beachhead.files.limits import MAX_INCHES
from beachhead.gui.scenario_editor.editing import Draws, Tool
from beachhead.gui.scenario_editor.panels.who import who_choice, who_lines
from beachhead.gui.scenario_editor.sentences.binding import At, tone_of
from beachhead.gui.scenario_editor.sentences.parts import Button, Card, Line, Menu, Note, Number
from beachhead.gui.theme import Tone
from beachhead.scenario.editing import placing, scoring, shaping, starts
from beachhead.scenario.editing.paths import Edit, Path
from beachhead.scenario.editing.placing import Flip
from beachhead.scenario.geometry import bands_named, outline_of
from beachhead.scenario.lengths import BANDS
from beachhead.scenario.parts import Feature, Ground, Marker, Shape, TerrainType, Zone

TERRAIN_ICONS = {
    TerrainType.BUILDING: "home-outline",
    TerrainType.RUIN: "pillar",
    TerrainType.WOOD: "pine-tree",
    TerrainType.HILL: "image-filter-hdr",
    TerrainType.ROCKS: "diamond-stone",
    TerrainType.OBSTACLE: "fence",
    TerrainType.RIVER: "waves",
    TerrainType.ROAD: "road-variant",
    TerrainType.BRIDGE: "bridge",
    TerrainType.FORD: "shoe-print",
}
TOOL_ICONS = {
    Draws.RECTANGLE: "vector-rectangle",
    Draws.CIRCLE: "vector-circle-variant",
    Draws.POLYGON: "vector-polygon",
    Draws.MARKER: "flag-variant-outline",
}
READY_MADE: tuple[tuple[str, str, Edit], ...] = (
    ("Facing zones", "view-agenda-outline", starts.facing_zones),
    ("Opposite quarters", "view-grid-outline", starts.opposite_quarters),
    ("Opposite corners", "vector-triangle", starts.opposite_corners),
    ("Defender surrounded", "circle-double", starts.surrounded),
    ("Defender's zone only", "dock-top", starts.defenders_zone),
    ("River across the table", "waves", starts.river),
    ("One objective", "flag-variant-outline", starts.central_objective),
    ("Five objectives", "dice-5-outline", starts.five_objectives),
)
FLIPS = (
    ("Mirror it near to far", Flip.NEAR_TO_FAR),
    ("Mirror it left to right", Flip.LEFT_TO_RIGHT),
    ("Give it a half-turn", Flip.HALF_TURN),
)


def look_of(part: Shape | Marker | Feature) -> tuple[str, Tone]:
    if isinstance(part, Feature):
        return TERRAIN_ICONS[part.type], Tone.MUTED
    if isinstance(part, Marker):
        return TOOL_ICONS[Draws.MARKER], Tone.WARNING
    if not isinstance(part, Zone):
        return "content-cut", Tone.MUTED
    draws = Draws.RECTANGLE if part.rect else Draws.CIRCLE if part.circle else Draws.POLYGON
    return "waves" if part.ground is Ground.WATER else TOOL_ICONS[draws], tone_of(part.side)


def cards(top: At) -> Iterator[Card]:
    at = top(*top.editing.selected)
    if not at.path:
        yield from _table(top)
    else:
        lines = {Zone: _zone, Marker: _marker, Feature: _terrain, Shape: _cut_out}[type(at.value)](at)
        yield Card(at.path, lines, *look_of(at.value))


def _table(top: At) -> Iterator[Card]:
    table, named = top("table"), bands_named(top.scenario)
    size: Line = [
        table("width").inches("Table width"),
        "wide and",
        table("depth").inches("Table depth"),
        "deep",
    ]
    bands: list[Line] = [
        [f"The {band} is", table(band).inches(f"Depth of the {band}"), "deep"]
        for band in BANDS
        if band in named
    ]
    yield Card(table.path, [[Note("The table", "strong")], size, *bands], "table-furniture")
    buttons = [Button(name, partial(top.editing.apply, name, edit), icon) for name, icon, edit in READY_MADE]
    about = Note(
        "Add one with a click, and drag it into shape. Or draw your own with the tools over the map."
    )
    yield Card(("zones",), [[Note("Ready-made pieces", "strong")], [about], buttons], "puzzle-outline")


def _copier(at: At, name: str) -> Menu:
    return Menu(name, partial(at.editing.copy, at.path), FLIPS, "flip-vertical")


def _zone(at: At) -> list[Line]:
    zone: Zone = at.value
    grounds = [("dry land", Ground.LAND), *((each.value, each) for each in Ground if each is not Ground.LAND)]
    side = at("side").side("nobody", lambda s, new: placing.change_zone(s, at.path, side=new))
    ground = at("ground").choice(
        "Ground", grounds, lambda s, new: placing.change_zone(s, at.path, ground=new)
    )
    lines: list[Line] = [
        [at.name(), *at.movers("Raise", "Lower", upwards=1), at.remover()],
        ["It is", ground, "where", side, "deploys"],
    ]
    if zone.side:
        lines += [
            [
                "It takes",
                who_choice(at("who")),
            ],
            *who_lines(at("who")),
            [
                "Units stand at least",
                at("apart").length("Distance from the enemy", none="0"),
                "″ from the enemy",
            ],
            [at("fortified").tick("Whoever starts here is in a fortification")],
        ]
    shapes = [(f"A {each}", Tool(each, at.path)) for each in Draws if each is not Draws.MARKER]
    cutter = Menu("Cut out", at.editing.use, shapes, "content-cut")
    return [*lines, [_copier(at, "Copy for the other side" if zone.side else "Copy"), cutter], *_shape(at)]


def _cut_out(at: At) -> list[Line]:
    return [[Note(at.editing.name_of(at.path), "strong"), at.remover()], [_copier(at, "Copy")], *_shape(at)]


def _spot(x: At, y: At, name: str) -> Line:
    return [x.length(f"{name} across"), "from the left,", y.length(f"{name} up"), "up the table"]


def _shape(at: At) -> list[Line]:
    shape: Shape = at.value
    if shape.rect:
        sides = [
            _side(at("rect", index), name) for index, name in enumerate(("Left", "Near", "Right", "Far"))
        ]
        return [
            [_size(at, 0), "wide and", _size(at, 1), "deep"],
            ["From", *sides[0], "to", *sides[2], "across"],
            ["From", *sides[1], "to", *sides[3], "up the table"],
        ]
    if shape.circle:
        middle = _spot(at("circle", 0), at("circle", 1), "Middle")
        return [["Its radius is", at("circle", 2).length("Radius"), "″"], ["Its middle is", *middle]]
    return [
        [
            f"Corner {index + 1}",
            *_spot(corner(0), corner(1), f"Corner {index + 1}"),
            _corner_remover(at, index),
        ]
        for index, corner in enumerate(at("polygon").items() if shape.polygon else ())
    ]


def _side(at: At, name: str) -> Line:
    return [at.length(f"{name} side", lambda scenario, new: shaping.with_side_at(scenario, at.path, new))]


def _size(at: At, axis: int) -> Number:
    rect = outline_of(at.value, at.scenario.frame).rect or (0, 0, 0, 0)
    name = ("Width", "Depth")[axis]

    def typed(size: float) -> None:
        at.set(name, size, lambda scenario, new: shaping.resized(scenario, at.path, axis, new), merge=True)

    return Number(name, typed, round(rect[axis + 2] - rect[axis], 2), 0.1, MAX_INCHES, 2, "″")


def remove_corner(path: Path, index: int) -> Edit:
    return lambda scenario: shaping.without_corner(scenario, path, index)


def _corner_remover(at: At, index: int) -> Button:
    removing = partial(at.editing.apply, "Remove a corner", remove_corner(at.path, index))
    return Button(f"Remove corner {index + 1}", removing, "close", icon_only=True)


def _marker(at: At) -> list[Line]:
    is_scored = any(at.value.id in score.where for score in at.scenario.scores)
    scorer = at.link("Score for holding it", lambda scenario: scoring.for_holding(scenario, at.value.id))
    return [
        [at.name(), at.remover()],
        ["It is", *_spot(at("at", 0), at("at", 1), "Place")],
        ["It is held from within", at("radius").length("Radius"), "″"],
        [_copier(at, "Copy"), None if is_scored else scorer],
    ]


def _terrain(at: At) -> list[Line]:
    kind = at("type").choice("Kind of terrain", [(each.capitalize(), each) for each in TerrainType])
    scenery = Note("This is scenery. For water that craft cross, draw a zone and make it water.")
    return [
        [at.name(), at.remover()],
        [
            kind,
            at("width").length("Width"),
            "by",
            at("depth").length("Depth"),
            "turned",
            at("angle").number("Angle", float, suffix="°"),
        ],
        ["Its middle is", *_spot(at("x"), at("y"), "Middle")],
        [
            at("notes").prose(
                "Notes", "Its rules, such as: Very difficult ground. Vehicles cross only at the bridge."
            )
        ],
        [_copier(at, "Copy")],
        [scenery if at.value.type is TerrainType.RIVER and at.scenario.craft else None],
    ]
