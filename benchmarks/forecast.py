"""Times the forecast for 20 craft, from cold caches, under six weapons."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial
from pathlib import Path

from beachhead.army import Army, Kind, Model, Unit
from beachhead.odds.fire import Fire
from beachhead.odds.forecast import forecast
from beachhead.setup.values import Attacker, Craft, Setup
from benchmarks.measuring import Measure, Row, compared, forget_results, timed

FIRE = [
    Fire(penetration=dice, hits=(1, 2, 2))
    for dice in ("3D6+9", "D6+D4+5", "2D6+8", "D6+2D12+8", "D6+D10+8", "D20+D6+10")
]


def landing(fleet: list[Craft]) -> Setup:
    units = tuple(
        Unit(
            f"u{each.id}",
            points=Decimal(150),
            models=tuple(Model(model, Kind.TROOPER) for model in each.models),
        )
        for each in fleet
    )
    return Setup(attacker=Attacker(Army(units=units), craft=tuple(fleet)))


def from_cold(setup: Setup) -> None:
    forget_results()
    assert len(forecast(setup, FIRE).craft) == 20


def rows(base: Measure, data: Path) -> Iterator[Row]:
    usual = [
        Craft(
            f"C{n}",
            "boat" if n % 4 else "transport",
            "first" if n < 10 else "second",
            tuple(f"m{n}.{place}" for place in range(5)),
        )
        for n in range(20)
    ]
    varied = [replace(each, armour=10 + n, speed=6 + n % 7) for n, each in enumerate(usual)]
    for name, fleet in (("the forecast for 20 craft", usual), ("the same, each with its own armour", varied)):
        yield compared(name, partial(timed, partial(from_cold, landing(fleet)), 1), base, 7)
