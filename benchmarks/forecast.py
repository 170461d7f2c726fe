"""Times the forecast for 20 craft, from cold caches, under six weapons."""

import sys
import time
from dataclasses import replace
from decimal import Decimal
from statistics import median

from beachhead.army import Army, Kind, Model, Unit
from beachhead.odds.fire import Fire
from beachhead.odds.forecast import forecast
from beachhead.setup.values import Attacker, Craft, Setup
from beachhead.setup.version_1 import CraftType, Wave
from benchmarks.measuring import forget_results

TARGET_SECONDS = 0.2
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


def seconds_for(setup: Setup) -> float:
    forget_results()
    start = time.perf_counter()
    figures = forecast(setup, FIRE)
    assert len(figures.craft) == 20
    return time.perf_counter() - start


def main() -> int:
    usual = [
        Craft(
            f"C{n}",
            CraftType.BOAT if n % 4 else CraftType.TRANSPORT,
            Wave.FIRST if n < 10 else Wave.SECOND,
            tuple(f"m{n}.{place}" for place in range(5)),
        )
        for n in range(20)
    ]
    varied = [replace(each, armour=10 + n, speed=6 + n % 7) for n, each in enumerate(usual)]
    slowest = 0.0
    for name, fleet in (("standard craft", usual), ("each with its own armour and speed", varied)):
        seconds = median(seconds_for(landing(fleet)) for _ in range(5))
        slowest = max(slowest, seconds)
        print(f"Forecast for 20 craft, {name}: {seconds:.3f} s (target {TARGET_SECONDS} s)")
    return int(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
