"""Answers for any scenario by trying everything, sharing no code with the planners."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from beachhead.army import Kind
from beachhead.scenario.who import admits


@cache
def fits(craft_type, kinds, spare=True):
    """Whether some choice of a hold for each model has room."""
    holds = [hold for hold in craft_type.holds if spare or not hold.spare]
    ways = {tuple(hold.places for hold in holds)}
    for kind in kinds:
        ways = {
            (*way[:at], way[at] - places, *way[at + 1 :])
            for way in ways
            for at, hold in enumerate(holds)
            if (places := getattr(hold.takes, kind.value)) and places <= way[at]
        }
    return bool(ways)


def pieces(unit):
    """The kinds in each thing that cannot be divided."""
    teams = [
        [
            gun,
            *sorted((m for m in unit.models if m.crews == gun.id), key=lambda m: m.kind is Kind.CHARACTER)[
                :3
            ],
        ]
        for gun in unit.of_kind(Kind.SUPPORT_WEAPON)
    ]
    tied = {model.id for team in teams for model in team}
    alone = [[model] for model in unit.models if model.id not in tied and model.kind is not Kind.SKIMMER]
    return [tuple(sorted(model.kind for model in piece)) for piece in teams + alone]


def _fleets(types, waiting):
    """Every way to seat the (owner, piece)s, as sorted craft of (type index, passengers)."""
    fleets = {()}
    for one in waiting:
        grown = set()
        for fleet in fleets:
            for at, (kind, aboard) in enumerate((*fleet, *((kind, ()) for kind in range(len(types))))):
                more = tuple(sorted((*aboard, one)))
                if fits(types[kind], tuple(sorted(k for _, piece in more for k in piece))):
                    grown.add(tuple(sorted((*fleet[:at], (kind, more), *fleet[at + 1 :]))))
        fleets = grown
    return fleets


@cache
def stocks_that_serve(types, all_pieces):
    """Each number of craft, by type, in which the pieces can go, however squads are split."""
    fleets = _fleets(types, [(0, piece) for piece in all_pieces])
    return {tuple(sum(kind == at for kind, _ in fleet) for at in range(len(types))) for fleet in fleets}


def best_loading(types, units):
    """(craft, shared craft) with no squad in more craft than it needs alone. No type is limited or spare."""
    alone = {u.id: min(map(sum, stocks_that_serve(types, tuple(pieces(u))))) for u in units}
    scores = []
    for fleet in _fleets(types, [(unit.id, piece) for unit in units for piece in pieces(unit)]):
        owners = [{owner for owner, _ in aboard} for _, aboard in fleet]
        if all(used <= alone[owner] for owner, used in Counter(o for its in owners for o in its).items()):
            scores.append((len(fleet), sum(len(its) > 1 for its in owners)))
    return min(scores)


def _size(measure, units):
    if measure == "points":
        return sum(Fraction(unit.points) for unit in units)
    return sum(len(unit.models) if measure == "models" else 1 for unit in units)


def _bound(text, whole):
    return whole * Fraction(str(text)[:-1]) / 100 if str(text).endswith("%") else Fraction(text)


def _inside(limit, places):
    return [u for u, place in places if place in limit.places and admits(limit.who, u)]


def _is_kept(limit, places):
    whole, amount = _size(limit.measure, [u for u, _ in places]), _size(limit.measure, _inside(limit, places))
    return (limit.at_most is None or amount <= _bound(limit.at_most, whole)) and (
        limit.at_least is None or amount >= _bound(limit.at_least, whole)
    )


def _has_craft_enough(scenario, places):
    totals = {(0,) * len(scenario.craft)}
    for wave in scenario.craft_waves:
        waiting = sorted(piece for unit, place in places if place == wave.id for piece in pieces(unit))
        served = stocks_that_serve(scenario.craft, tuple(waiting))
        totals = {tuple(map(sum, zip(a, b, strict=True))) for a in totals for b in served}
    return any(
        all(t.most is None or n <= t.most for t, n in zip(scenario.craft, used, strict=True))
        for used in totals
    )


def legal_set_ups(scenario, role, units):
    """Each is a list of (unit, place id). Every limit has a measure and places."""
    options = [[(u, p.id) for p in scenario.places_of(role) if admits(p.who, u)] for u in units]
    hard = [limit for limit in scenario.limits_of(role) if not limit.advice]
    for places in product(*options):
        if all(_is_kept(limit, places) for limit in hard) and _has_craft_enough(scenario, places):
            yield places


def merit(scenario, role, places):
    """The preferences in order, up to the points in the first place. More is better."""
    forts = [zone.id for zone in scenario.zones if zone.fortified]
    timed = [wave.id for wave in scenario.waves_of(role) if wave.turn]
    held_back = timed[1:] if role == "attacker" else []
    odd = sum(
        place in held_back or (place in forts and not unit.is_made_of(Kind.TROOPER, Kind.SUPPORT_WEAPON))
        for unit, place in places
    )
    limits = scenario.limits_of(role)
    score = [-odd, -sum(not _is_kept(limit, places) for limit in limits if limit.advice)]
    for limit in limits:
        if limit.fill:
            inside = _inside(limit, places)
            score += [_size(limit.measure, inside), _size("points", inside), [u in inside for u, _ in places]]
    first = scenario.places_of(role)[0].id
    return [*score, _size("points", [unit for unit, place in places if place == first])]
