"""Seeded armies with every awkward shape of unit."""

from dataclasses import replace
from decimal import Decimal

from beachhead.army import Kind
from tests.support import army, tactical, unit

ON_FOOT = ("squad", "squad", "small", "led", "led", "hero", "heroes", "guns", "lone", "tactical")
EVERYTHING = (*ON_FOOT, "bikes", "vehicle", "skimmers", "mixed", "scouts")


def random_unit(rng, unit_id, shapes=EVERYTHING):
    shape, n = rng.choice(shapes), rng.randint
    points = Decimal(n(20, 600)) / 2
    if shape == "tactical":
        return tactical(unit_id, points)
    guns = [spec for _ in range(n(1, 3)) for spec in ("support_weapon", f"{n(0, 4)} trooper crew")]
    models = {
        "squad": [f"{n(4, 14)} trooper"],
        "small": [f"{n(2, 4)} trooper"],
        "led": [f"{rng.choice((1, 1, 1, 2))} character", f"{rng.choice((1, 2, 2, 3, 3, 4, 6, 7))} trooper"],
        "hero": ["character"],
        "heroes": [f"{n(2, 7)} character"],
        "guns": [
            *guns,
            *rng.choice(([], [], ["character crew"], ["character"])),
            f"{rng.choice((0, 0, 1, 3))} trooper",
        ],
        "lone": ["trooper"],
        "bikes": [f"{n(1, 5)} bike"],
        "vehicle": [rng.choice(("tank", "dreadnought", "monster", "2 tank"))],
        "skimmers": [f"{n(1, 3)} skimmer"],
        "mixed": [f"{n(1, 7)} trooper", rng.choice(("tank", "bike", "skimmer", "3 bike"))],
        "scouts": [f"{n(3, 8)} trooper"],
    }[shape]
    return unit(unit_id, *models, points=points, traits="infiltrator" if shape == "scouts" else "")


def random_army(rng, units, shapes=EVERYTHING):
    return army(*(random_unit(rng, f"u{number}", shapes) for number in range(1, units + 1)))


def with_attachments(rng, an_army):
    squads = [each.id for each in an_army.units if each.of_kind(Kind.TROOPER)]
    units = [
        replace(each, attached_to=rng.choice(squads)) if squads and each.is_made_of(Kind.CHARACTER) else each
        for each in an_army.units
    ]
    return replace(an_army, units=tuple(units))
