"""Everything that is decided before turn 1. Field names are the keys of the battle file.

Distances are inches: `x` runs along the shore and `y` inland from the sea edge. A position is the centre
of its thing, except that a craft's `y` is how far out from the sea edge it starts.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from annotated_types import Ge, Gt, Le

from beachhead.army import Army, Points, Role
from beachhead.army.value import Value
from beachhead.army.values import Headcount, Id, numbered
from beachhead.files.limits import MAX_INCHES, MAX_RATING

Inches = Annotated[float, Ge(-MAX_INCHES), Le(MAX_INCHES)]
Length = Annotated[float, Gt(0), Le(MAX_INCHES)]
Degrees = Annotated[float, Ge(-360), Le(360)]
Rating = Annotated[int, Ge(1), Le(MAX_RATING)]
Half = Literal[1, 2]
"""One of a unit's two combat squads."""


class Measure(StrEnum):
    POINTS = "points"
    MODELS = "models"
    UNITS = "units"
    STRICT = "strict"


class Edge(StrEnum):
    SOUTH = "south"
    WEST = "west"
    NORTH = "north"
    EAST = "east"


class CraftType(StrEnum):
    BOAT = "boat"
    TRANSPORT = "transport"


class Wave(StrEnum):
    FIRST = "first"
    SECOND = "second"
    RESERVE = "reserve"
    INFILTRATE = "infiltrate"
    """For arrivals only, never for a craft."""


CRAFT_WAVES = (Wave.FIRST, Wave.SECOND, Wave.RESERVE)


class Zone(StrEnum):
    OBJECTIVE = "objective"
    BEACH = "beach"
    FORWARD = "forward"


class Ammo(StrEnum):
    NORMAL = "normal"
    SMOKE = "smoke"


class StrategyCard(StrEnum):
    AMBUSH = "ambush"
    FLANK_MARCH = "flank_march"
    FORCED_MARCH = "forced_march"


class TerrainType(StrEnum):
    BUILDING = "building"
    RUIN = "ruin"
    WOOD = "wood"
    HILL = "hill"
    ROCKS = "rocks"
    OBSTACLE = "obstacle"


@dataclass(frozen=True)
class Options(Value):
    defence_measure: Measure = Measure.POINTS
    one_character_per_boat: bool = False
    passengers_in_tanks: bool = False
    squadron_coherency: Annotated[float, Ge(0), Le(MAX_INCHES)] = 5


@dataclass(frozen=True)
class Table(Value):
    shore: Inches = 72
    depth: Inches = 48
    water: Inches = 20
    beach: Inches = 10
    objective: Inches = 12
    sea_edge: Edge = Edge.SOUTH


@dataclass(frozen=True)
class Footprint(Value):
    width: Length
    """Along the shore."""
    depth: Length


@dataclass(frozen=True)
class Footprints(Value):
    boat: Footprint = Footprint(2.5, 4)
    transport: Footprint = Footprint(4, 6)
    fortification: Footprint = Footprint(4, 2)

    def of(self, craft_type: CraftType) -> Footprint:
        return self.boat if craft_type == CraftType.BOAT else self.transport


@dataclass(frozen=True)
class Terrain(Value):
    id: Id
    type: TerrainType = TerrainType.BUILDING
    name: str = ""
    x: Inches = 0
    y: Inches = 0
    width: Length = 6
    depth: Length = 4
    angle: Degrees = 0

    @property
    def label(self) -> str:
        return self.name.strip() or self.type.capitalize()


@dataclass(frozen=True)
class CombatSquads(Value):
    unit: Id
    halves: tuple[tuple[Id, ...], ...] = ()


@dataclass(frozen=True)
class VehicleCard(Value):
    name: str = ""
    points: Points = Decimal(0)


@dataclass(frozen=True)
class Craft(Value):
    id: Id
    type: CraftType = CraftType.BOAT
    wave: Wave = Wave.FIRST
    models: tuple[Id, ...] = ()
    name: str = ""
    x: Inches | None = None
    y: Inches | None = None
    cards: tuple[VehicleCard, ...] = ()
    pinned: bool = False
    armour: Rating | None = None
    """Set only where a vehicle card changes the usual value, as is `speed`."""
    speed: Rating | None = None


@dataclass(frozen=True)
class Riding(Value):
    vehicle: Id
    models: tuple[Id, ...] = ()


@dataclass(frozen=True)
class Arrival(Value):
    """A unit that uses no craft: skimmers with a wave, or infiltrators."""

    unit: Id
    wave: Wave = Wave.FIRST
    x: Inches | None = None
    y: Inches | None = None


@dataclass(frozen=True)
class Shot(Value):
    x: Inches | None = None
    y: Inches | None = None
    ammo: Ammo = Ammo.NORMAL


@dataclass(frozen=True)
class Owned(Value):
    boats: Headcount | None = None
    transports: Headcount | None = None


@dataclass(frozen=True)
class Fortification(Value):
    id: Id
    name: str = ""
    capacity: Headcount | None = None
    x: Inches | None = None
    y: Inches | None = None
    angle: Degrees = 0


@dataclass(frozen=True)
class Deployment(Value):
    unit: Id
    half: Half | None = None
    zone: Zone = Zone.OBJECTIVE
    fortification: Id | None = None
    x: Inches | None = None
    y: Inches | None = None


@dataclass(frozen=True)
class Side(Value):
    army: Army = field(default_factory=Army)
    cards: tuple[StrategyCard, ...] = ()
    combat_squads: tuple[CombatSquads, ...] = ()

    @property
    def points(self) -> Decimal:
        return self.army.points

    @cached_property
    def split_of(self) -> Mapping[str, CombatSquads]:
        """The declared split of each unit id that has one, legal or not."""
        return {split.unit: split for split in self.combat_squads}


@dataclass(frozen=True)
class Attacker(Side):
    owned: Owned = Owned()
    craft: tuple[Craft, ...] = ()
    riding: tuple[Riding, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    shots: tuple[Shot, ...] = ()

    @property
    def points(self) -> Decimal:
        """Craft are free, but their cards count."""
        return self.army.points + sum(card.points for craft in self.craft for card in craft.cards)

    @property
    def waves(self) -> set[Wave]:
        """The waves that have a craft or an arrival."""
        return {craft.wave for craft in self.craft} | {arrival.wave for arrival in self.arrivals}

    @cached_property
    def craft_by_id(self) -> Mapping[str, Craft]:
        return {craft.id: craft for craft in self.craft}

    @cached_property
    def label(self) -> Mapping[str, str]:
        """What to call each craft id: its name, or "Boat 3" for B3."""
        names = (craft.name.strip() or _named_after_id(craft.type, craft.id) for craft in self.craft)
        return dict(zip(self.craft_by_id, numbered(names), strict=False))


@dataclass(frozen=True)
class Defender(Side):
    fortifications: tuple[Fortification, ...] = ()
    deployment: tuple[Deployment, ...] = ()

    @cached_property
    def fortification_by_id(self) -> Mapping[str, Fortification]:
        return {fort.id: fort for fort in self.fortifications}

    @cached_property
    def label(self) -> Mapping[str, str]:
        """What to call each fortification id."""
        names = (
            fort.name.strip() or _named_after_id("fortification", fort.id) for fort in self.fortifications
        )
        return dict(zip(self.fortification_by_id, numbered(names), strict=False))


@dataclass(frozen=True)
class Setup(Value):
    options: Options = Options()
    table: Table = Table()
    footprints: Footprints = Footprints()
    terrain: tuple[Terrain, ...] = ()
    attacker: Attacker = field(default_factory=Attacker)
    defender: Defender = field(default_factory=Defender)

    def side(self, role: Role) -> Side:
        return self.attacker if role == Role.ATTACKER else self.defender


def _named_after_id(what: str, its_id: str) -> str:
    is_serial = its_id[0].lower() == what[0] and its_id[1:].isdigit()
    return f"{what.capitalize()} {its_id[1:] if is_serial else its_id}"
