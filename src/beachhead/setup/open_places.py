"""The zones and waves that are open to a unit, and which of them suits it best."""

from collections.abc import Collection, Sequence

from beachhead.army import Kind, Role, Unit
from beachhead.scenario.parts import Wave, Zone
from beachhead.scenario.values import Place
from beachhead.scenario.who import admits
from beachhead.setup.deployment import is_by_craft, may_start_in
from beachhead.setup.gauges import Gauge
from beachhead.setup.seating import craft_type_for
from beachhead.setup.values import Setup


def open_places(setup: Setup, role: Role, unit: Unit) -> list[Place]:
    """The side's zones and waves that admit the unit. A wave of craft must also be able to carry it."""
    return [
        place
        for place in setup.scenario.places_of(role)
        if may_start_in(setup, role, unit, place.id)
        and not (is_by_craft(setup, role, place.id) and not _can_be_carried(setup, unit))
    ]


def _can_be_carried(setup: Setup, unit: Unit) -> bool:
    one_of_each = {model.kind: model for model in unit.models if model.kind is not Kind.SKIMMER}
    return all(craft_type_for(setup.scenario, model) for model in one_of_each.values())


def best_place(
    setup: Setup, role: Role, unit: Unit, gauges: Sequence[Gauge], outside: Collection[str] = ()
) -> Place | None:
    """The first open place that has room under the limits, if any has. One that is short comes before."""
    cards = setup.side(role).cards

    def drawbacks(place: Place) -> tuple[bool, ...]:
        counting = [
            gauge
            for gauge in gauges
            if place.id in gauge.limit.places and admits(gauge.limit.who, unit, cards)
            if unit.id not in gauge.inside
        ]
        full = [gauge.limit for gauge in counting if not gauge.has_room_for(unit)]
        return (
            any(not limit.advice for limit in full),
            not any(gauge.is_under for gauge in counting),
            isinstance(place, Wave) and place.on_table,
            isinstance(place, Zone) and place.fortified,
            bool(full),
        )

    places = (place for place in open_places(setup, role, unit) if place.id not in outside)
    return min(places, key=drawbacks, default=None)
