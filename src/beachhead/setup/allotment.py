"""A side's plan without its positions, to tell that an edit only moved something on the map."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter

from beachhead.army import Role
from beachhead.setup.deployment import stands_in
from beachhead.setup.values import Setup

_ON_THE_MAP = frozenset({"craft", "deployment", "arrivals", "fortifications"})


def allotment_of(setup: Setup, role: Role) -> object:
    """Equal for two set-ups if that side has the same things in the same places, under the same rules."""
    side = setup.side(role)
    plan = [
        [*map(_without_position, value)] if name in _ON_THE_MAP else value
        for name, value in ((field.name, getattr(side, field.name)) for field in fields(side))
    ]
    zones = [
        stands_in(setup, fort, zone) for fort in side.fortifications for zone in setup.scenario.zone_by_id
    ]
    return plan, zones, setup.options, setup.table, setup.footprints, setup.scenario


def _without_position(thing: object) -> object:
    record: type = type(thing)
    return _other_fields(record)(thing)


@cache
def _other_fields(record: type) -> Callable[[object], object]:
    return attrgetter(*(field.name for field in fields(record) if field.name not in ("x", "y")))
