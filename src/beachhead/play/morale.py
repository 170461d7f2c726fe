"""Broken and rallied squads: where they must go, and where they may rally."""

from beachhead.army import Kind, Model, Role
from beachhead.army.wording import listed
from beachhead.play.game import Entry, Event
from beachhead.play.gap import gap_of
from beachhead.play.situation import ForbiddenError, Place, Situation, SquadKey
from beachhead.play.words import afloat, has_beach
from beachhead.scenario.parts import Ground, TableEdge
from beachhead.setup.naming import in_place, the_edge
from beachhead.setup.ways_in import WaysIn

_VEHICLES = (Kind.TANK, Kind.DREADNOUGHT)
_MOST_CRAFT_NAMED = 6


def squads(now: Situation, side: Role) -> list[SquadKey]:
    """Every unit or combat squad. A split unit follows its halves if it has other models."""
    found: list[SquadKey] = []
    for unit in now.setup.side(side).army.units:
        whole = SquadKey(side, unit.id)
        found += whole.halves if now.is_split(whole) else ()
        found += [whole] if own_models(now, whole) else ()
    return found


def own_models(now: Situation, squad: SquadKey) -> tuple[Model, ...]:
    """For a split unit, those who are in neither half."""
    if squad.half or not now.is_split(squad):
        return now.members(squad)
    in_halves = {model.id for half in squad.halves for model in now.members(half)}
    return tuple(model for model in now.members(squad) if model.id not in in_halves)


def can_break(now: Situation, squad: SquadKey, *, on_beach: bool) -> bool:
    """Whether it could ever break there. Vehicles never do, and most defenders never enter the beach."""
    if all(model.kind in _VEHICLES for model in own_models(now, squad)):
        return False
    if not on_beach:
        return True
    may_enter = squad.side is Role.ATTACKER or (
        _started_on_beach(now, squad) and squad not in now.fled_the_beach
    )
    return has_beach(now.setup) and may_enter


def mark_broken(now: Situation, squad: SquadKey, *, on_beach: bool) -> list[Entry]:
    if refusal := _why_it_cannot_break(now, squad, on_beach):
        raise refusal
    event = Event.BROKE_ON_BEACH if on_beach else Event.BROKE_INLAND
    where = (" on the beach" if on_beach else " inland") * has_beach(now.setup)
    return [
        each.entry(event, f"{now.name(each)} breaks{where}. {_when_broken(now, each, event)}")
        for each in _acting_as_one(now, squad)
        if not _why_it_cannot_break(now, each, on_beach)
    ]


def mark_rallied(now: Situation, squad: SquadKey) -> list[Entry]:
    if squad not in now.broken:
        raise ForbiddenError(f"{now.name(squad)} is not broken.", "turns")
    if (
        squad.side is Role.ATTACKER
        and now.broken[squad] is Event.BROKE_ON_BEACH
        and now.voyages
        and not _rallying_points(now)
    ):
        message = "A squad broken on the beach can rally only next to a craft, and there is none."
        raise ForbiddenError(message, "beach")
    rallying = (each for each in _acting_as_one(now, squad) if each in now.broken)
    return [each.entry(Event.RALLIED, f"{now.name(each)} rallies.") for each in rallying]


def advice(now: Situation, squad: SquadKey) -> str:
    """A line on where the squad is, on its morale, and on where the rules of the beach let it go."""
    setup = now.setup
    living = now.living(squad.side, own_models(now, squad))
    places = {now.place_of(squad.side, model.id) for model in living}
    if not places:
        return "Destroyed."
    if left := now.exits.get(squad.whole):
        by = f" by {the_edge(setup, TableEdge(left.edge))}" if left.edge in list(TableEdge) else ""
        return f"Left{by} in turn {left.turn}."
    if squad in now.broken:
        return f"Broken. {_when_broken(now, squad, now.broken[squad])}"
    if places == {Place.WAITING}:
        wave = WaysIn(setup, squad.side).place_of(living[0])
        return f"Waiting {in_place(setup.scenario, wave)}." if wave else "Has not come on yet."
    if squad.side is Role.DEFENDER and has_beach(setup):
        if squad in now.fled_the_beach:
            return "Rallied. It never returns to the beach."
        return (
            "Holds the beach." if _started_on_beach(now, squad) else "May shoot at the beach, never enter it."
        )
    return "Aboard: cannot break." if places <= {Place.ABOARD, Place.WAITING} else ""


def _acting_as_one(now: Situation, squad: SquadKey) -> tuple[SquadKey, ...]:
    return squad.halves if squad.half and gap_of(now, squad) is Event.TOGETHER else (squad,)


def _why_it_cannot_break(now: Situation, squad: SquadKey, on_beach: bool) -> ForbiddenError | None:
    name, places = now.name(squad), now.places(squad)
    if squad in now.broken:
        return ForbiddenError(f"{name} is already broken.", "turns")
    if not places - {Place.WAITING, Place.LEFT}:
        return ForbiddenError(f"{name} is not on the table.", "turns")
    if places <= {Place.ABOARD, Place.WAITING}:
        return ForbiddenError(
            f"Squads aboard cannot break, and {name} is still {afloat(now.setup)}.", "under-way"
        )
    if on_beach and squad.side is Role.DEFENDER:
        if not _started_on_beach(now, squad):
            return ForbiddenError(f"{name} did not start on the beach, so it never enters it.", "beach")
        if squad in now.fled_the_beach:
            return ForbiddenError(f"{name} broke on the beach before, so it never returns there.", "beach")
    return None


def _when_broken(now: Situation, squad: SquadKey, event: Event) -> str:
    if event is Event.BROKE_INLAND:
        barred = (
            squad.side is Role.DEFENDER
            and has_beach(now.setup)
            and (squad in now.fled_the_beach or not _started_on_beach(now, squad))
        )
        return f"It falls back and rallies as usual{', but never onto the beach' if barred else ''}."
    if squad.side is Role.DEFENDER:
        return "It must leave the beach, even from cover, and never returns."
    if not now.voyages:
        return "It falls back and rallies as usual."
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
        and now.setup.scenario.zone_by_id[placed.zone].ground is Ground.BEACH
        and (not squad.half or placed.half in (None, squad.half))
        for placed in now.setup.defender.deployment
    )
