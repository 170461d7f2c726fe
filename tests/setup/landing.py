"""A battle with one of everything that the map can show."""

from dataclasses import replace

from beachhead.battle.values import Battle
from beachhead.odds.supporting_fire.chances import fortification_chances
from beachhead.scenario.parts import TerrainType
from beachhead.setup.values import (
    Ammo,
    Arrival,
    Attacker,
    Craft,
    Defender,
    Deployment,
    Fortification,
    Shot,
    Table,
    Terrain,
)
from beachhead.setup.version_1 import CraftType, Wave, Zone
from tests.support import army, ids, tactical, unit


def landing(**table):
    marines = tactical("a1", name="Tactical Squad")
    assault = unit("a2", "10 trooper", name="Assault Squad", points=300)
    tank = unit("a3", "tank", name="Predator", points=165)
    scouts = unit("a4", "5 trooper", name="Scouts", points=100, traits="infiltrator")
    attacker = Attacker(
        army(marines, assault, tank, scouts),
        craft=(
            Craft("B1", models=ids(marines)[:5], x=20),
            Craft("B2", models=ids(marines)[5:], x=24),
            Craft("B3", wave=Wave.SECOND, models=ids(assault)[:5], x=24),
            Craft("B4", wave=Wave.SECOND, models=ids(assault)[5:], x=29),
            Craft("T1", CraftType.TRANSPORT, models=ids(tank), x=44),
        ),
        arrivals=(Arrival("a4", Wave.INFILTRATE, 62, 33),),
        shots=(Shot(20, 27), Shot(48, 26), Shot(52, 28), Shot(34, 14, Ammo.SMOKE)),
    )
    defender = Defender(
        army(
            unit("d1", "3 trooper", name="Lascannon Team", points=100),
            unit("d2", "10 trooper", name="Guard Squad", points=100),
            unit("d3", "20 trooper", name="Conscripts", points=500),
            unit("d4", "tank", name="Leman Russ", points=300),
            *(unit(f"d{n}", "character", name="Commissar") for n in (5, 6, 7)),
        ),
        fortifications=(
            Fortification("F1", "West bunker", 10, 20, 27),
            Fortification("F2", x=50, y=27, angle=30),
        ),
        deployment=(
            Deployment("d1", zone=Zone.BEACH, fortification="F1"),
            Deployment("d2", x=30, y=39),
            *(Deployment(f"d{n}") for n in range(3, 8)),
        ),
    )
    terrain = (
        Terrain("t1", TerrainType.BUILDING, "Chapel", 40, 43, 8, 5),
        Terrain("t2", TerrainType.WOOD, "", 9, 34, 10, 7),
    )
    return Battle(table=replace(Table(), **table), terrain=terrain, attacker=attacker, defender=defender)


def expected_fortifications_hit(setup):
    return sum(fortification_chances(setup).values())
