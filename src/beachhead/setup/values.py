"""Everything that is decided before turn 1. Field names are the keys of the battle file.

Distances are inches: `x` runs from the left and `y` from the attacker's edge. A position is the centre of its
thing, except for a craft that enters by an edge. Craft types, waves, zones, cards and missions are the ids of
the battle's scenario.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from annotated_types import Ge, Gt, Le, MaxLen

from beachhead.army import Army, Points, Role
from beachhead.army.editing import checked
from beachhead.army.serials import Serials
from beachhead.army.value import Value
from beachhead.army.values import Headcount, Id, numbered
from beachhead.army.wording import listed
from beachhead.files.limits import MAX_INCHES, MAX_RATING
from beachhead.scenario.geometry import Layout, layout_of
from beachhead.scenario.lengths import BANDS, Frame
from beachhead.scenario.parts import CraftType, TerrainType
from beachhead.scenario.shipped import shipped
from beachhead.scenario.values import Scenario
from beachhead.setup import version_1

Inches = Annotated[float, Ge(-MAX_INCHES), Le(MAX_INCHES)]
Length = Annotated[float, Gt(0), Le(MAX_INCHES)]
Degrees = Annotated[float, Ge(-360), Le(360)]
Rating = Annotated[int, Ge(1), Le(MAX_RATING)]
Half = Literal[1, 2]
"""One of a unit's two combat squads."""
MAX_ALLIES = 7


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


class Ammo(StrEnum):
    NORMAL = "normal"
    SMOKE = "smoke"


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
    """Where the attacker's edge is in a picture."""

    @property
    def width(self) -> float:
        return self.shore

    @property
    def frame(self) -> Frame:
        return Frame(self.width, self.depth, tuple(getattr(self, band) for band in BANDS))


@dataclass(frozen=True)
class Footprint(Value):
    width: Length
    depth: Length


@dataclass(frozen=True)
class Footprints(Value):
    """The first two are for the craft types that are `linked` to them. See `Setup.footprint_of`."""

    boat: Footprint = Footprint(2.5, 4)
    transport: Footprint = Footprint(4, 6)
    fortification: Footprint = Footprint(4, 2)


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
    notes: str = ""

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
    type: Id = version_1.CraftType.BOAT
    wave: Id = version_1.Wave.FIRST
    models: tuple[Id, ...] = ()
    name: str = ""
    x: Inches | None = None
    """Its place along the edge by which it enters. In a zone, `x` and `y` are its position."""
    y: Inches | None = None
    """Its head start."""
    cards: tuple[VehicleCard, ...] = ()
    pinned: bool = False
    armour: Rating | None = None
    """Set only where a vehicle card changes the usual value, as is `speed`."""
    speed: Rating | None = None
    enters: Id | None = None
    """One of its wave's entries. Without it, the first."""

    def __post_init__(self) -> None:
        super().__post_init__()
        version_1.keep_members(self, type=version_1.CraftType, wave=version_1.Wave)


@dataclass(frozen=True)
class Riding(Value):
    vehicle: Id
    models: tuple[Id, ...] = ()


@dataclass(frozen=True)
class Arrival(Value):
    """A unit that uses no craft: it comes on with a wave, or is set up on the table with one."""

    unit: Id
    wave: Id = version_1.Wave.FIRST
    x: Inches | None = None
    y: Inches | None = None
    half: Half | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        version_1.keep_members(self, wave=version_1.Wave)

    @property
    def place(self) -> str:
        return self.wave


@dataclass(frozen=True)
class Shot(Value):
    x: Inches | None = None
    y: Inches | None = None
    ammo: Ammo = Ammo.NORMAL


@dataclass(frozen=True)
class OwnedCraft(Value):
    type: Id
    count: Headcount = 0


@dataclass(frozen=True)
class Owned(Value):
    """The first two are for the craft types that are `linked` to them. See `Setup.owned_of`."""

    boats: Headcount | None = None
    transports: Headcount | None = None
    others: tuple[OwnedCraft, ...] = ()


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
    zone: Id = version_1.Zone.OBJECTIVE
    fortification: Id | None = None
    x: Inches | None = None
    y: Inches | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        version_1.keep_members(self, zone=version_1.Zone)

    @property
    def place(self) -> str:
        return self.zone


Line = Deployment | Arrival
"""What gives a unit, or one of its combat squads, a place without a craft."""


@dataclass(frozen=True)
class Waiver(Value):
    """The players have agreed to allow the errors of this code."""

    code: Id
    reason: str = ""


@dataclass(frozen=True)
class Ally(Value):
    """A further player on a side. Their units are in the side's army."""

    name: str = ""
    army: Army = field(default_factory=Army)
    """Their list without its units."""
    units: tuple[Id, ...] = ()


@dataclass(frozen=True)
class Side(Value):
    army: Army = field(default_factory=Army)
    cards: tuple[Id, ...] = ()
    combat_squads: tuple[CombatSquads, ...] = ()
    fortifications: tuple[Fortification, ...] = ()
    deployment: tuple[Deployment, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    mission: Id | None = None
    allies: Annotated[tuple[Ally, ...], MaxLen(MAX_ALLIES)] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        version_1.keep_members(self, cards=version_1.StrategyCard)

    @property
    def lines(self) -> tuple[Line, ...]:
        return (*self.deployment, *self.arrivals)

    @property
    def waves(self) -> set[str]:
        """The waves that have anything in them."""
        return {arrival.wave for arrival in self.arrivals}

    @property
    def points(self) -> Decimal:
        return self.army.points

    @cached_property
    def armies(self) -> tuple[Army, ...]:
        """Each player's own list. All count their ids on from the side's highest, so none is given twice."""
        if not self.allies:
            return (self.army,)
        last, own = Serials(self.army).last, []
        for player, header in enumerate((self.army, *(ally.army for ally in self.allies))):
            units = tuple(unit for unit in self.army.units if self.player_of(unit.id) == player)
            own.append(checked(header.changed(units=units, last_serial=last)))
        return tuple(own)

    @property
    def lists_name(self) -> str:
        """The names of its players' lists, as one."""
        return listed(name for army in self.armies if (name := army.name.strip()))

    def player_of(self, unit_id: str) -> int:
        """The place in `armies` of the list that has the unit."""
        return self._ally_of.get(unit_id, 0)

    @cached_property
    def _ally_of(self) -> Mapping[str, int]:
        return {unit_id: player for player, ally in enumerate(self.allies, 1) for unit_id in ally.units}

    @cached_property
    def split_of(self) -> Mapping[str, CombatSquads]:
        """The declared split of each unit id that has one, legal or not."""
        return {split.unit: split for split in self.combat_squads}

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
class Attacker(Side):
    owned: Owned = Owned()
    craft: tuple[Craft, ...] = ()
    riding: tuple[Riding, ...] = ()
    shots: tuple[Shot, ...] = ()
    share_craft: bool = field(default=False, kw_only=True)
    """Whether allies' units may be in one craft."""

    @property
    def points(self) -> Decimal:
        """Craft are free, but their cards count."""
        return self.army.points + sum(card.points for craft in self.craft for card in craft.cards)

    @property
    def waves(self) -> set[str]:
        return {craft.wave for craft in self.craft} | super().waves

    @cached_property
    def craft_by_id(self) -> Mapping[str, Craft]:
        return {craft.id: craft for craft in self.craft}


@dataclass(frozen=True)
class Defender(Side):
    pass


@dataclass(frozen=True)
class Setup(Value):
    options: Options = Options()
    table: Table = Table()
    footprints: Footprints = Footprints()
    terrain: tuple[Terrain, ...] = ()
    attacker: Attacker = field(default_factory=Attacker)
    defender: Defender = field(default_factory=Defender)
    scenario: Scenario = field(default_factory=shipped, kw_only=True)
    waived: tuple[Waiver, ...] = field(default=(), kw_only=True)

    def side(self, role: Role) -> Side:
        return self.attacker if role == Role.ATTACKER else self.defender

    @cached_property
    def layout(self) -> Layout:
        """The scenario on this battle's table."""
        return layout_of(self.scenario, self.table.frame)

    @cached_property
    def craft_label(self) -> Mapping[str, str]:
        """What to call each craft id: its name, or "Raft 3" for R3."""
        types = self.scenario.craft_by_id
        names = (
            craft.name.strip() or _named_after_id(types[craft.type].noun, craft.id)
            for craft in self.attacker.craft
        )
        return dict(zip(self.attacker.craft_by_id, numbered(names), strict=False))

    def labels(self, role: Role) -> Mapping[str, str]:
        """What to call each of a side's craft and fortifications."""
        return {**self.side(role).label, **(self.craft_label if role == Role.ATTACKER else {})}

    def type_of(self, craft: Craft) -> CraftType:
        return self.scenario.craft_by_id[craft.type]

    def footprint_of(self, craft_type: str) -> Footprint:
        its = self.scenario.craft_by_id[craft_type]
        return getattr(self.footprints, its.linked) if its.linked else Footprint(*its.footprint)

    def owned_of(self, craft_type: str) -> int | None:
        """How many the attacker's player owns, or None if they have not said."""
        owned, linked = self.attacker.owned, self.scenario.craft_by_id[craft_type].linked
        counted = next((each.count for each in owned.others if each.type == craft_type), None)
        return getattr(owned, f"{linked}s") if linked else counted


def _named_after_id(what: str, its_id: str) -> str:
    is_serial = its_id[0].lower() == what[0].lower() and its_id[1:].isdigit()
    return f"{what[0].upper()}{what[1:]} {its_id[1:] if is_serial else its_id}"
