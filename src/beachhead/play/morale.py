"""Broken and rallied squads: where they must go, and where they may rally."""

from beachhead.army import Kind, Role
from beachhead.army.wording import listed
from beachhead.play.game import Entry, Event
from beachhead.play.gap import gap_of
from beachhead.play.situation import ForbiddenError, Place, Situation, SquadKey
from beachhead.setup.version_1 import Zone

_VEHICLES = (Kind.TANK, Kind.DREADNOUGHT)
_MOST_CRAFT_NAMED = 6


def squads(now: Situation, side: Role) -> list[SquadKey]:
    """The squads that can break. Each combat squad counts separately, and vehicles are left out."""
    found: list[SquadKey] = []
    for unit in now.setup.side(side).army.units:
        whole = SquadKey(side, unit.id)
        if unit.models and not unit.is_made_of(*_VEHICLES):
            found += whole.halves if now.is_split(whole) else [whole]
    return found


def mark_broken(now: Situation, squad: SquadKey, *, on_beach: bool) -> list[Entry]:
    if refusal := _why_it_cannot_break(now, squad, on_beach):
        raise refusal
    event, where = (Event.BROKE_ON_BEACH, "on the beach") if on_beach else (Event.BROKE_INLAND, "inland")
    return [
        each.entry(event, f"{now.name(each)} breaks {where}. {_when_broken(now, each, event)}")
        for each in _acting_as_one(now, squad)
        if not _why_it_cannot_break(now, each, on_beach)
    ]


def mark_rallied(now: Situation, squad: SquadKey) -> list[Entry]:
    if squad not in now.broken:
        raise ForbiddenError(f"{now.name(squad)} is not broken.", "beach")
    if (
        squad.side is Role.ATTACKER
        and now.broken[squad] is Event.BROKE_ON_BEACH
        and not _rallying_points(now)
    ):
        message = "A squad broken on the beach can rally only next to a craft, and there is none."
        raise ForbiddenError(message, "beach")
    rallying = (each for each in _acting_as_one(now, squad) if each in now.broken)
    return [each.entry(Event.RALLIED, f"{now.name(each)} rallies.") for each in rallying]


def advice(now: Situation, squad: SquadKey) -> str:
    """A line on the squad's morale, and on where the rules of the beach let it go."""
    places = now.places(squad)
    if not places:
        return "Wiped out."
    if squad in now.broken:
        return f"Broken. {_when_broken(now, squad, now.broken[squad])}"
    if squad.side is Role.DEFENDER:
        if squad in now.fled_the_beach:
            return "Rallied. It never returns to the beach."
        return (
            "Holds the beach." if _started_on_beach(now, squad) else "May shoot at the beach, never enter it."
        )
    if places == {Place.WAITING}:
        return "Has not come on yet."
    return "Aboard: cannot break." if places <= {Place.ABOARD, Place.WAITING} else "Steady."


def _acting_as_one(now: Situation, squad: SquadKey) -> tuple[SquadKey, ...]:
    return squad.halves if squad.half and gap_of(now, squad) is Event.TOGETHER else (squad,)


def _why_it_cannot_break(now: Situation, squad: SquadKey, on_beach: bool) -> ForbiddenError | None:
    name, places = now.name(squad), now.places(squad)
    if squad in now.broken:
        return ForbiddenError(f"{name} is already broken.", "beach")
    if not places - {Place.WAITING}:
        return ForbiddenError(f"{name} is not on the table.", "turns")
    if places <= {Place.ABOARD, Place.WAITING}:
        return ForbiddenError(f"Squads aboard cannot break, and {name} is still at sea.", "under-way")
    if on_beach and squad.side is Role.DEFENDER:
        if not _started_on_beach(now, squad):
            return ForbiddenError(f"{name} did not start on the beach, so it never enters it.", "beach")
        if squad in now.fled_the_beach:
            return ForbiddenError(f"{name} broke on the beach before, so it never returns there.", "beach")
    return None


def _when_broken(now: Situation, squad: SquadKey, event: Event) -> str:
    if event is Event.BROKE_INLAND:
        barred = squad.side is Role.DEFENDER and (
            squad in now.fled_the_beach or not _started_on_beach(now, squad)
        )
        return f"It falls back and rallies as usual{', but never onto the beach' if barred else ''}."
    if squad.side is Role.DEFENDER:
        return "It must leave the beach, even from cover, and never returns."
    craft = _rallying_points(now)
    if not craft:
        return "It can rally only next to a craft, and there is none."
    beside = listed(craft, "or") if len(craft) <= _MOST_CRAFT_NAMED else f"one of the {len(craft)} craft"
    return f"It can rally only next to {beside}, but needs no cover."


def _rallying_points(now: Situation) -> list[str]:
    """The craft on the beach or, failing those, any still at sea."""
    landed = [craft for craft, voyage in now.voyages.items() if voyage.landed]
    at_sea = [craft for craft, voyage in now.voyages.items() if voyage.at_sea]
    return [now.setup.craft_label[craft] for craft in landed or at_sea]


def _started_on_beach(now: Situation, squad: SquadKey) -> bool:
    return any(
        placed.unit == squad.unit
        and placed.zone == Zone.BEACH
        and (not squad.half or placed.half in (None, squad.half))
        for placed in now.setup.defender.deployment
    )
