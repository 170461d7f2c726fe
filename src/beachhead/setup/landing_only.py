"""The landing's facts as constants, for the modules that do not follow the battle's scenario yet.

Add nothing here. Delete a name along with its last use, and this module with the last name.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import ceil

from beachhead.army import Army, Kind, Model, Role, Unit, UnitTrait
from beachhead.army.wording import model_name, plural, words
from beachhead.setup.deployment import Placement, is_in_stray_fortification, placements
from beachhead.setup.gauges import MEASURES, amounts, measures_in_force, size_in
from beachhead.setup.geometry import HAIR, Point, within
from beachhead.setup.values import Attacker, Craft, Defender, Fortification, Measure, Options, Setup, Table
from beachhead.setup.version_1 import CraftType, StrategyCard, Wave, Zone

CRAFT_WAVES: tuple[str, ...] = (Wave.FIRST, Wave.SECOND, Wave.RESERVE)
SHOTS = 4
FORCED_MARCH_INCHES = 6
SPEED: dict[str, int] = {CraftType.BOAT: 10, CraftType.TRANSPORT: 8}
ARMOUR: dict[str, int] = {CraftType.BOAT: 12, CraftType.TRANSPORT: 20}
FIRST_TURN: dict[str, int] = {Wave.FIRST: 1, Wave.SECOND: 2}


class Ground(StrEnum):
    WATER = "water"
    BEACH = "beach"
    LAND = "land"
    OBJECTIVE = "objective"


GROUND_OF: dict[str, Ground] = {
    Zone.BEACH: Ground.BEACH,
    Zone.FORWARD: Ground.LAND,
    Zone.OBJECTIVE: Ground.OBJECTIVE,
}


def band(table: Table, ground: Ground) -> tuple[float, float]:
    """From where to where a band runs, inland from the sea edge."""
    beach_top, objective_front = table.water + table.beach, table.depth - table.objective
    return {
        Ground.WATER: (0.0, table.water),
        Ground.BEACH: (table.water, beach_top),
        Ground.LAND: (beach_top, objective_front),
        Ground.OBJECTIVE: (objective_front, table.depth),
    }[ground]


def ground_at(table: Table, x: float, y: float) -> Ground | None:
    """The ground at a point, or None off the table. Both edges of the beach count as beach."""
    if not within(x, 0, table.shore):
        return None
    order = (Ground.BEACH, Ground.WATER, Ground.OBJECTIVE, Ground.LAND)
    return next((ground for ground in order if within(y, *band(table, ground))), None)


def is_on_beach(table: Table, fort: Fortification) -> bool:
    """Whether its centre is on the beach. One that is not yet on the map counts as on the beach."""
    return within(fort.x, 0, table.shore) and within(fort.y, *band(table, Ground.BEACH))


def may_aim_at(table: Table, x: float | None, y: float | None) -> bool:
    return within(x, 0, table.shore) and within(y, 0, table.water + table.beach)


def speed_of(craft: Craft) -> int:
    return craft.speed or SPEED[craft.type]


def armour_of(craft: Craft) -> int:
    return craft.armour or ARMOUR[craft.type]


def furthest_start(attacker: Attacker, craft: Craft) -> int:
    """How far out from the sea edge a craft may begin."""
    marching = craft.wave == Wave.FIRST and StrategyCard.FORCED_MARCH in attacker.cards
    return FORCED_MARCH_INCHES if marching else 0


def start_of(craft: Craft) -> Point | None:
    return None if craft.x is None else (craft.x, craft.y or 0.0)


def distance_to_beach(table: Table, craft: Craft) -> float:
    return max(0.0, table.water - (craft.y or 0.0))


def moves_to_land(table: Table, craft: Craft) -> int:
    """How many moves an undamaged craft needs; coming on is a move even where there is no water."""
    return max(1, ceil(distance_to_beach(table, craft) / speed_of(craft) - HAIR))


def run_of(table: Table, craft: Craft) -> tuple[float, ...]:
    """How far from the sea edge an undamaged craft is after each move. The last one reaches the beach."""
    start = craft.y or 0.0
    moves = range(1, moves_to_land(table, craft) + 1)
    return tuple(min(start + move * speed_of(craft), max(table.water, start)) for move in moves)


def landing_turn(table: Table, craft: Craft) -> int | None:
    """The turn in which it reaches the beach. None for a reserve, whose player chooses the turn."""
    first = FIRST_TURN.get(craft.wave)
    return None if first is None else first + moves_to_land(table, craft) - 1


WAVE_TITLES: dict[str, str] = {
    Wave.FIRST: "First wave",
    Wave.SECOND: "Second wave",
    Wave.RESERVE: "Reserve",
    Wave.INFILTRATE: "Infiltrators",
}
WAVE_PHRASES: dict[str, str] = {wave: f"the {title.lower()}" for wave, title in WAVE_TITLES.items()}
ZONE_TITLES: dict[str, str] = {Zone.BEACH: "Beach", Zone.FORWARD: "Forward", Zone.OBJECTIVE: "Objective zone"}
ZONE_PHRASES: dict[str, str] = {
    Zone.BEACH: "on the beach",
    Zone.FORWARD: "forward",
    Zone.OBJECTIVE: "in the objective zone",
}

GROUND_NAMES = {
    Ground.WATER: "Sea",
    Ground.BEACH: "Beach",
    Ground.LAND: "Land",
    Ground.OBJECTIVE: "Objective zone",
    None: "Off the table",
}


def card_name(card: str) -> str:
    return card.replace("_", " ").title()


def craft_counts(fleet: Iterable[Craft]) -> list[str]:
    """["3 boats", "1 transport"]."""
    counts = Counter(craft.type for craft in fleet)
    return [plural(counts[craft_type], craft_type) for craft_type in CraftType if counts[craft_type]]


BOAT_PLACES = 5
DECK_PLACES = 2
"""A bike takes one of a transport's two deck places, and anything larger takes both."""

BOAT_KINDS = (Kind.TROOPER, Kind.CHARACTER, Kind.SUPPORT_WEAPON)
DECK_KINDS = (Kind.BIKE, Kind.DREADNOUGHT, Kind.TANK, Kind.MONSTER)

_TAKES: dict[str, tuple[Kind, ...]] = {
    CraftType.BOAT: BOAT_KINDS,
    CraftType.TRANSPORT: (*DECK_KINDS, Kind.TROOPER),
}


def takes(craft_type: str, model: Model) -> bool:
    return model.kind in _TAKES[craft_type]


def craft_type_for(model: Model) -> str | None:
    """None for a skimmer, which needs no craft."""
    return next((craft_type for craft_type in CraftType if takes(craft_type, model)), None)


def places_taken(model: Model) -> int:
    """How many of a boat's five places, or of a transport's two deck places, the model takes."""
    return 1 if model.kind in (Kind.TROOPER, Kind.CHARACTER, Kind.BIKE) else 2


@dataclass(frozen=True)
class Seating:
    """A craft's passengers, each in exactly one of the four fields."""

    capacity: int
    places: tuple[Model, ...]
    """In a boat's places or on a transport's deck."""
    berth: Model | None
    """In a boat's character berth or a transport's foot place."""
    overflow: tuple[Model, ...]
    """Of the right kind, but with no room."""
    wrong: tuple[Model, ...]
    """Of a kind that this craft never takes."""

    @property
    def used(self) -> int:
        return sum(map(places_taken, self.places))

    @property
    def wanted(self) -> int:
        return self.used + sum(map(places_taken, self.overflow))


def seat_all(craft_type: str, models: Iterable[Model], options: Options) -> Seating:
    """Seats the models in the order given."""
    is_boat = craft_type == CraftType.BOAT
    capacity = room = BOAT_PLACES if is_boat else DECK_PLACES
    berth_kind = Kind.CHARACTER if is_boat else Kind.TROOPER
    only_in_berth = options.one_character_per_boat or not is_boat
    berth, places, overflow, wrong = None, [], [], []
    for model in models:
        if not takes(craft_type, model):
            wrong.append(model)
        elif model.kind is berth_kind and berth is None:
            berth = model
        elif places_taken(model) > room or (model.kind is berth_kind and only_in_berth):
            overflow.append(model)
        else:
            places.append(model)
            room -= places_taken(model)
    return Seating(capacity, tuple(places), berth, tuple(overflow), tuple(wrong))


def why_wrong_craft(craft_type: str, model: Model) -> str:
    right = craft_type_for(model)
    fix = f"it needs a {right}" if right else "it comes on with a wave and needs no craft"
    return f"{model_name(model)} is a {words(model.kind)}, which a {craft_type} does not take: {fix}."


def why_not_aboard(craft_type: str, models: Sequence[Model], options: Options) -> str | None:
    """Why these models, all together, are no legal load; None if they are."""
    seating = seat_all(craft_type, models, options)
    if seating.wrong:
        return why_wrong_craft(craft_type, seating.wrong[0])
    if not seating.overflow:
        return None
    if craft_type == CraftType.TRANSPORT:
        if seating.overflow[0].kind is Kind.TROOPER:
            return "A transport has a foot place for one trooper only."
        return "A transport takes one dreadnought, tank or monster, or two bikes."
    if options.one_character_per_boat and any(model.kind is Kind.CHARACTER for model in seating.overflow):
        return "This battle allows one character to a boat."
    return f"That would take {seating.wanted} of {BOAT_PLACES} places."


def may_start_forward(defender: Defender, unit: Unit) -> bool:
    return UnitTrait.INFILTRATOR in unit.traits or bool(defender.cards)


def on_the_beach(setup: Setup) -> list[Placement]:
    return [
        placement
        for placement in placements(setup.defender)
        if placement.deployment.zone == Zone.BEACH
        and not is_in_stray_fortification(setup, Role.DEFENDER, placement.deployment)
    ]


def may_infiltrate(unit: Unit) -> bool:
    return UnitTrait.INFILTRATOR in unit.traits


def may_be_reserve(unit: Unit) -> bool:
    return UnitTrait.IMPERIAL_GUARD in unit.traits


BEACH_LIMIT = Fraction(15, 100)


@dataclass(frozen=True)
class Share:
    measure: Measure
    on_beach: Fraction
    total: Fraction
    counts: bool
    """Whether the battle's options apply the limit to this measure."""

    @property
    def fraction(self) -> Fraction:
        return self.on_beach / self.total if self.total > 0 else Fraction(0)

    @property
    def allowed(self) -> Fraction:
        """The most that may be on the beach. Models and units are rounded down."""
        limit = max(self.total, Fraction(0)) * BEACH_LIMIT
        return limit if self.measure is Measure.POINTS else Fraction(int(limit))

    @property
    def room(self) -> Fraction:
        return self.allowed - self.on_beach

    @property
    def is_over(self) -> bool:
        return self.fraction > BEACH_LIMIT


def shares_of(army: Army, chosen: Measure, models: Iterable[Model]) -> tuple[Share, ...]:
    """The share in each measure if these models were on the beach."""
    totals = {
        Measure.POINTS: Fraction(army.points),
        Measure.MODELS: Fraction(len(army.model_by_id)),
        Measure.UNITS: Fraction(sum(bool(unit.models) for unit in army.units)),
    }
    beach, in_force = amounts(army, models), measures_in_force(army, chosen)
    return tuple(Share(each, beach[each], totals[each], each in in_force) for each in MEASURES)


def shares(setup: Setup) -> tuple[Share, ...]:
    """The beach's share in points, models and units, in that order."""
    models = (model for placement in on_the_beach(setup) for model in placement.models)
    return shares_of(setup.defender.army, setup.options.defence_measure, models)


def would_still_fit(setup: Setup) -> list[Unit]:
    """The units of which any one could join the beach without passing the limit."""
    army = setup.defender.army
    there = {placement.unit.id for placement in on_the_beach(setup)}
    room = [(share.measure, share.room) for share in shares(setup) if share.counts]
    return [
        unit
        for unit in army.units
        if unit.models
        and unit.id not in there
        and all(size_in(measure, unit) <= left for measure, left in room)
    ]
