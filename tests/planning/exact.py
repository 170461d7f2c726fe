"""Independent exact answers, by integer programming and brute force, sharing no code with the planners."""

from collections import Counter, defaultdict, namedtuple
from fractions import Fraction
from functools import cache
from itertools import combinations

import highspy

from beachhead.army import Kind

BIG = (Kind.DREADNOUGHT, Kind.TANK, Kind.MONSTER)
Loading = namedtuple("Loading", "transports boats foot_places shared_boats squares")


def _pieces(unit, split):
    """(places, characters) of each thing that cannot be divided, with how many there are."""
    pieces = {}
    tied = set()
    for gun in unit.of_kind(Kind.SUPPORT_WEAPON):
        crew = sorted((m for m in unit.models if m.crews == gun.id), key=lambda m: m.kind is Kind.CHARACTER)[
            :3
        ]
        tied.update(m.id for m in crew)
        heroes = sum(m.kind is Kind.CHARACTER for m in crew)
        piece = (2 + len(crew) - heroes, heroes)
        pieces[piece] = pieces.get(piece, 0) + 1
    troopers = sum(m.id not in tied for m in unit.of_kind(Kind.TROOPER))
    if split:
        pieces[5, 0] = pieces.get((5, 0), 0) + 2
    elif troopers:
        pieces[1, 0] = troopers
    if heroes := sum(m.id not in tied for m in unit.of_kind(Kind.CHARACTER)):
        pieces[0, 1] = heroes
    return pieces


def _fits(parts, boat):
    most, one_character = boat
    places, heroes = (sum(part[axis] for part in parts) for axis in (0, 1))
    return places + max(heroes - 1, 0) <= most and not (one_character and heroes > 1)


@cache
def _layouts(pieces, boat):
    """Every way to put the pieces in as few boats as they can go in, as sorted (places, characters)."""
    boats, ways = 0, set()
    while not ways:
        boats += 1
        ways = {((0, 0),) * boats}
        for piece in pieces:
            ways = {
                tuple(sorted((*way[:at], (way[at][0] + piece[0], way[at][1] + piece[1]), *way[at + 1 :])))
                for way in ways
                for at in range(boats)
                if _fits((way[at], piece), boat)
            }
    return sorted(ways)


def _boatfuls(parts, boat, made, aboard=()):
    for at, part in enumerate(parts):
        if aboard.count(part) < len(made[part]) and _fits((*aboard, part), boat):
            yield (*aboard, part)
            yield from _boatfuls(parts[at:], boat, made, (*aboard, part))


def best_loading(units, split_ids=(), one_character=False, places=5):
    """For one wave: transports, boats, foot places, shared boats, and the sum of the squares of all parts."""
    models = [model for unit in units for model in unit.models]
    transports = sum(m.kind in BIG for m in models) + (sum(m.kind is Kind.BIKE for m in models) + 1) // 2
    h = highspy.Highs()
    h.silent()
    h.setOptionValue("threads", 1)
    h.setOptionValue("mip_rel_gap", 0.0)
    made, on_foot, squares = defaultdict(list), [], []
    for unit in units:
        pieces = tuple(sorted(Counter(_pieces(unit, unit.id in split_ids)).elements(), reverse=True))
        if not pieces:
            continue
        choices = []
        for layout in _layouts(pieces, (places, one_character)):
            choices.append(h.addBinary())
            squares.append(sum(places**2 + heroes**2 for places, heroes in layout) * choices[-1])
            for part in layout:
                made[part].append(choices[-1])
        if [m.kind for m in unit.models] == [Kind.TROOPER]:
            on_foot.append(h.addBinary())
            choices.append(on_foot[-1])
        h.addConstr(h.qsum(choices) == 1)
    if not made:
        return Loading(transports, 0, 0, 0, 0)
    boats = {parts: h.addIntegral(lb=0) for parts in _boatfuls(sorted(made), (places, one_character), made)}
    for part, makers in made.items():
        h.addConstr(
            h.qsum(makers) == h.qsum(parts.count(part) * n for parts, n in boats.items() if part in parts)
        )
    if on_foot:
        h.addConstr(h.qsum(on_foot) <= transports)
    results = []
    for terms in (
        list(boats.values()),
        on_foot,
        [n for parts, n in boats.items() if len(parts) > 1],
        squares,
    ):
        if terms:
            h.minimize(h.qsum(terms))
            assert h.getModelStatus() == highspy.HighsModelStatus.kOptimal
        results.append(round(h.getObjectiveValue()) if terms else 0)
        if terms:
            h.addConstr(h.qsum(terms) <= results[-1])
    return Loading(transports, *results)


def loading_of(attacker):
    """The same five figures, read off a plan."""
    army = attacker.army
    boats = [craft for craft in attacker.craft if craft.type == "boat"]
    transports = [craft for craft in attacker.craft if craft.type == "transport"]
    places, heroes = Counter(), Counter()
    for boat in boats:
        for model in map(army.model_by_id.get, boat.models):
            part = (boat.id, army.unit_of[model.id].id)
            heroes[part] += model.kind is Kind.CHARACTER
            places[part] += {Kind.TROOPER: 1, Kind.SUPPORT_WEAPON: 2}.get(model.kind, 0)
    return Loading(
        len(transports),
        len(boats),
        sum(army.model_by_id[each].kind is Kind.TROOPER for craft in transports for each in craft.models),
        sum(len({army.unit_of[each].id for each in boat.models}) > 1 for boat in boats),
        sum(amount**2 for amount in (*places.values(), *heroes.values())),
    )


def best_beach(army, measure):
    """The ids of the beach units, by trying every subset."""
    infantry = [u for u in army.units if u.is_made_of(Kind.TROOPER, Kind.SUPPORT_WEAPON)]
    size = {
        "points": lambda units: sum(Fraction(u.points) for u in units),
        "models": lambda units: sum(len(u.models) for u in units),
        "units": lambda units: sum(bool(u.models) for u in units),
    }
    rules = list(size) if measure == "strict" else [measure]
    best = None
    for amount in range(len(infantry) + 1):
        for picked in combinations(range(len(infantry)), amount):
            units = [infantry[at] for at in picked]
            if all(100 * size[rule](units) <= 15 * size[rule](army.units) for rule in rules):
                key = (-size[rules[0]](units), -size["points"](units), picked)
                best = min(best or key, key)
    return [infantry[at].id for at in best[2]]
