"""Who takes which place aboard a craft or a vehicle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from beachhead.army import Kind, Model
from beachhead.army.wording import model_name, plural, words
from beachhead.setup.values import Options
from beachhead.setup.version_1 import CraftType

BOAT_PLACES = 5
DECK_PLACES = 2
"""A bike takes one of a transport's two deck places, and anything larger takes both."""
CREW_WITH_THEIR_WEAPON = 3

BOAT_KINDS = (Kind.TROOPER, Kind.CHARACTER, Kind.SUPPORT_WEAPON)
DECK_KINDS = (Kind.BIKE, Kind.DREADNOUGHT, Kind.TANK, Kind.MONSTER)
RIDER_KINDS = (Kind.TROOPER, Kind.CHARACTER)
VEHICLE_KINDS = (Kind.SKIMMER, Kind.TANK)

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


def why_not_riding(vehicle: Model, riders: Sequence[Model], options: Options) -> str | None:
    """Why these models, all together, may not cross in the vehicle; None if they may."""
    name = model_name(vehicle)
    if vehicle.kind not in VEHICLE_KINDS:
        return f"{name} is a {words(vehicle.kind)}, and takes no passengers."
    if misfit := next((model for model in riders if model.kind not in RIDER_KINDS), None):
        return (
            f"{model_name(misfit)} is a {words(misfit.kind)}: only troopers and characters ride in vehicles."
        )
    if vehicle.kind is Kind.TANK and not options.passengers_in_tanks:
        return "Nobody rides in a tank aboard a transport, unless the option for passengers in tanks is on."
    if len(riders) > (vehicle.capacity or 0):
        return f"{name} has room for {plural(vehicle.capacity or 0, 'passenger')}, not {len(riders)}."
    return None


def crews_among(models: Sequence[Model]) -> dict[str, list[Model]]:
    """The crew of each support weapon's id, troopers first."""
    crews: dict[str, list[Model]] = {model.id: [] for model in models if model.kind is Kind.SUPPORT_WEAPON}
    for kind in RIDER_KINDS if crews else ():
        for model in models:
            if model.kind is kind and model.crews in crews:
                crews[model.crews].append(model)
    return crews
