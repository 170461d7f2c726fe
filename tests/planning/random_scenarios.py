"""Seeded scenarios with awkward places, limits and craft."""

from decimal import Decimal

from beachhead.army import Kind, Role
from beachhead.scenario.parts import (
    Bombardment,
    Counted,
    CraftType,
    Ground,
    Hold,
    Limit,
    Takes,
    Wave,
    Who,
    Zone,
)
from beachhead.scenario.values import Scenario

WHO = (
    *[()] * 5,
    (Who(only=(Kind.TROOPER, Kind.SUPPORT_WEAPON)),),
    (Who(has=(Kind.TROOPER,)),),
    (Who(has=(Kind.CHARACTER, Kind.TANK, Kind.BIKE)),),
)


def random_fleet(rng, *, plain=False):
    """A `plain` one takes every kind, and has no spare hold and any number of each type."""
    types = []
    for name in ("raft", "barge", "rowboat")[: rng.choice((1, 2, 2, 3))]:
        places = rng.choice((5, 5, 6, 8, 10) if plain and not types else (1, 2, 3, 4, 5, 6, 8, 10, 100))
        holds = [Hold(places, takes=Takes(1, rng.choice((1, 1, None) if types else (1,)), 2))]
        if rng.random() < 0.5:
            holds.append(Hold(rng.randint(1, 3), takes=Takes(character=1)))
        if (plain and not types) or rng.random() < 0.7:
            holds.append(
                Hold(rng.choice((2, 3, 4)), takes=Takes(rng.choice((None, 1)), None, None, 1, 2, 2, 2))
            )
        if not plain and rng.random() < 0.2:
            holds.append(Hold(1, takes=Takes(trooper=1), spare=True))
        most = None if plain else rng.choice((None, None, 1, 2, 3))
        types.append(CraftType(name, holds=tuple(holds), most=most, footprint=(rng.choice((2, 3, 8)), 4)))
    return tuple(types)


def _zones(rng, role):
    near = role == Role.ATTACKER
    y0, y1 = (0, 14) if near else (34, 48)
    shapes = (
        {"rect": (0, y0, "100%", y1)},
        {"circle": (12, 10 if near else 38, 9)},
        {"polygon": ((30, y0), (72, y0), (72, y1))},
    )
    return [
        Zone(
            f"{role}{at}",
            side=role,
            who=rng.choice(WHO) if at else (),
            fortified=at > 0 and rng.random() < 0.4,
            apart=rng.choice((None, None, 24)),
            **shape,
        )
        for at, shape in enumerate(rng.sample(shapes, rng.randint(0, 2)))
    ]


def _limit(rng, name, role, places):
    measure = rng.choice(list(Counted))
    amounts = {"points": (100, 250, 400), "models": (3, 6, 12), "units": (1, 2, 3)}[measure]
    low, high = rng.choice(
        (("10%", "35%"), ("25%", "50%"), ("40%", "75%"), (Decimal(1), Decimal(rng.choice(amounts))))
    )
    least, most = rng.choice(((None, high), (None, high), (low, None), (low, high)))
    where = tuple(rng.sample(places, min(len(places), rng.choice((1, 1, 1, 2)))))
    who = rng.choice((*WHO, *WHO[:5]))
    return Limit(name, "", role, where, who, measure, least, most, rng.random() < 0.35, rng.random() < 0.15)


def random_scenario(rng, *, craft=None):
    craft = rng.random() < 0.5 if craft is None else craft
    zones, waves, limits = [Zone("river", rect=(0, 12, "100%", 30), ground=Ground.WATER)], [], []
    for role in Role:
        its_zones = _zones(rng, role)
        its_waves = [
            Wave(
                f"{role}-wave{at}",
                side=role,
                turn=rng.choice((None, at + 1, at + 1)),
                by_craft=craft and role == Role.ATTACKER and (at == 0 or rng.random() < 0.5),
                who=rng.choice(WHO) if at or its_zones else (),
                enters=(rng.choice(("near", "far", "left", "right", *(zone.id for zone in its_zones))),),
            )
            for at in range(rng.randint(1, 3 - len(its_zones)))
        ]
        places = [each.id for each in (*its_zones, *its_waves)]
        limits += [_limit(rng, f"{role}-limit{at}", role, places) for at in range(rng.randint(0, 3))]
        zones, waves = zones + its_zones, waves + its_waves
    return Scenario(
        zones=tuple(zones),
        waves=tuple(waves),
        limits=tuple(limits),
        craft=random_fleet(rng) if craft else (),
        bombardment=rng.choice((None, Bombardment(3), Bombardment(6, (rng.choice(zones).id,)))),
    )
