"""For each finding code, battles just inside its boundary and just past it."""

from dataclasses import replace

from beachhead.battle.values import Battle
from beachhead.setup.values import (
    Ally,
    Arrival,
    Attacker,
    CombatSquads,
    Craft,
    Defender,
    Deployment,
    Fortification,
    Measure,
    Options,
    Owned,
    Riding,
    Shot,
    Table,
)
from beachhead.setup.version_1 import CraftType, StrategyCard, Wave, Zone
from tests.checks import scenario_cases
from tests.support import army, ids, tactical, unit

FOUR_SHOTS = (Shot(10, 25),) * 4
SECOND, RESERVE, INFILTRATE = Wave.SECOND, Wave.RESERVE, Wave.INFILTRATE


def boat(number, *models, wave=Wave.FIRST, **fields):
    return Craft(f"B{number}", CraftType.BOAT, wave, sum(models, ()), **fields)


def transport(number, *models, **fields):
    return Craft(f"T{number}", CraftType.TRANSPORT, models=sum(models, ()), **fields)


def attack(units, *craft, options=None, table=None, shots=FOUR_SHOTS, **fields):
    attacker = Attacker(army(*units), craft=craft, shots=shots, **fields)
    return Battle(options or Options(), table or Table(), attacker=attacker)


def defend(units, *lines, forts=None, measure=Measure.POINTS, **fields):
    """Units that no line names are put in the objective zone."""
    rest = tuple(Deployment(each.id) for each in units if each.id not in {line.unit for line in lines})
    forts = (Fortification("F1"), Fortification("F2")) if forts is None else forts
    defender = Defender(army(*units), fortifications=forts, deployment=lines + rest, **fields)
    return Battle(Options(measure), attacker=Attacker(shots=FOUR_SHOTS), defender=defender)


def beach(unit_id, fort="F1", half=None):
    return Deployment(unit_id, half, Zone.BEACH, fort)


def with_capacity(a_unit, capacity):
    return replace(a_unit, models=tuple(replace(model, capacity=capacity) for model in a_unit.models))


def undeployed(battle, keep=0):
    return replace(battle, defender=replace(battle.defender, deployment=battle.defender.deployment[:keep]))


tac = tactical("tac")
ALPHA, BETA = ids(tac, 1, 2, 3, 4, 10), ids(tac, 5, 6, 7, 8, 9)
SPLIT = (CombatSquads("tac", (ALPHA, BETA)),)
five, six, four = unit("five", "5 trooper"), unit("six", "6 trooper"), unit("four", "4 trooper")
twelve, one, other = unit("twelve", "12 trooper"), unit("one", "trooper"), unit("other", "trooper")
hero, hero2, heroes = unit("hero", "character"), unit("hero2", "character"), unit("heroes", "6 character")
gun = unit("gun", "support_weapon", "2 trooper crew")
big_gun = unit("gun", "support_weapon", "4 trooper crew")
bike, bikes, tank = unit("bike", "bike"), unit("bikes", "2 bike"), unit("tank", "tank")
rhino, speeder = with_capacity(tank, 5), unit("speeder", "skimmer")
falcon, escorted = with_capacity(speeder, 5), unit("escorted", "3 trooper", "skimmer")
scouts = unit("scouts", "5 trooper", traits="infiltrator", points=10)
guard = unit("guard", "6 trooper", traits="imperial_guard")
reserves = unit("reserves", "20 trooper", points=5000)
FLIES = (Arrival("speeder"),)
ONE_EACH, IN_TANKS = Options(one_character_per_boat=True), Options(passengers_in_tanks=True)
MARCH = (StrategyCard.FORCED_MARCH,)


def split(a_unit, *halves):
    return defend([a_unit], combat_squads=(CombatSquads(a_unit.id, halves),))


def halves_in(wave):
    return attack([tac], boat(1, ALPHA), boat(2, BETA, wave=wave), combat_squads=SPLIT)


def six_in(first=None, second=None, **fields):
    craft = boat(1, ids(six, 1, 2, 3), **first or {}), boat(2, ids(six, 4, 5, 6), **second or {})
    return attack([six], *craft, **fields)


def twelve_at(*xs):
    return attack([twelve], *(boat(n, ids(twelve)[4 * n : 4 * n + 4], x=x) for n, x in enumerate(xs)))


def riding(vehicle, passengers, *craft, **fields):
    return attack([vehicle, passengers], *craft, riding=(Riding(*ids(vehicle), ids(passengers)),), **fields)


def share(beach_unit, *others, measure=Measure.POINTS):
    return defend([beach_unit, *others], beach(beach_unit.id), measure=measure)


def men(number, points=0, unit_id="front"):
    return unit(unit_id, f"{number} trooper", points=points)


def forward(points, rest, **fields):
    return defend([men(1, points), men(1, rest, "rest")], Deployment("front", zone=Zone.FORWARD), **fields)


def halves_at(first, second, angle=0):
    """Each is a position in the open, or the `x` of a fortification."""
    forts = [
        Fortification(f"F{n}", x=at, y=42, angle=angle)
        for n, at in enumerate((first, second), 1)
        if isinstance(at, float)
    ]
    lines = (
        Deployment("tac", n, fortification=f"F{n}")
        if isinstance(at, float)
        else Deployment("tac", n, x=at[0], y=at[1])
        for n, at in enumerate((first, second), 1)
    )
    return halves_deployed(*lines, forts=tuple(forts))


def halves_afloat(x, **fields):
    return attack([tac], boat(1, ALPHA, x=10), boat(2, BETA, x=x), combat_squads=SPLIT, **fields)


def singles(number):
    return [men(1, 10, f"s{n}") for n in range(number)]


def in_fort(**fort):
    return defend([five, reserves], beach("five"), forts=(Fortification("F1", **fort),))


def halves_deployed(first, second, **fields):
    return defend([tac, reserves], first, second, combat_squads=SPLIT, **fields)


def infiltrating(x, y):
    return attack([scouts], arrivals=(Arrival("scouts", INFILTRATE, x, y),))


def flown_inland(passengers, traits="infiltrator"):
    flyer = with_capacity(unit("flyer", "skimmer", traits=traits), 5)
    return riding(flyer, passengers, arrivals=(Arrival("flyer", INFILTRATE),))


def aimed(x, y):
    return attack([], shots=(*FOUR_SHOTS[:3], Shot(x, y)))


nine = unit("tac", "9 trooper", "character", traits="tactical", points=1)
eleven = unit("tac", "11 trooper", traits="tactical", points=1)
led = unit("tac", "10 trooper", "character", "tank", traits="tactical", points=1)
TEN = ids(tac)

# code: (battles with no finding at all, battles with this finding and no other)
CASES = {
    "table-impossible": (
        [attack([], table=Table(depth=42)), attack([], table=Table(water=20.1, beach=10.2, depth=42.3))],
        [attack([], table=t) for t in (Table(depth=41.9), Table(shore=0), Table(beach=-1))],
    ),
    "combat-squad-not-tactical": (
        [split(tac, ALPHA, BETA)],
        [split(replace(tac, traits=()), ALPHA, BETA), split(replace(tac, traits=()), TEN)],
    ),
    "combat-squad-strength": (
        [split(led, TEN[:5], TEN[5:])],
        [split(nine, TEN[:5], TEN[5:]), split(eleven, TEN[:5], TEN[5:])],
    ),
    "combat-squad-halves": (
        [split(tac, BETA, ALPHA)],
        [
            split(tac, TEN[:4], TEN[4:]),
            split(tac, ALPHA, (*BETA[:4], ALPHA[0])),
            split(tac, ALPHA, BETA[:4]),
            split(tac),
            split(led, TEN[:5], (*TEN[6:], "tac.11")),
        ],
    ),
    "combat-squad-weapons": ([split(tac, TEN[4:9], (*TEN[:4], TEN[9]))], [split(tac, TEN[:5], TEN[5:])]),
    "combat-squads-apart": (
        [
            halves_in(Wave.FIRST),
            halves_deployed(beach("tac", "F1", 1), beach("tac", "F2", 2)),
            halves_afloat(18.5),
            halves_afloat(None),
            halves_at((10, 38), (16, 46)),
            halves_at(10.0, 20.0),
            halves_at(10.0, (20, 42)),
            halves_at(10.0, 18.0, angle=90),
        ],
        [
            halves_in(SECOND),
            halves_deployed(beach("tac", half=1), Deployment("tac", 2)),
            halves_afloat(18.51),
            halves_at((10, 38), (16.01, 46)),
            halves_at(10.0, 20.01),
            halves_at(10.0, (20.01, 42)),
            halves_at(10.0, 18.01, angle=90),
        ],
    ),
    "half-without-split": (
        [halves_deployed(Deployment("tac", 1), Deployment("tac", 2))],
        [
            defend([tac, reserves], Deployment("tac", 2)),
            defend([tac, reserves], Deployment("tac", 1), beach("tac", half=2)),
        ],
    ),
    "model-not-embarked": (
        [
            attack([speeder], arrivals=FLIES),
            attack([escorted], boat(1, ids(escorted, 1, 2, 3))),
            attack([unit("fee")]),
        ],
        [
            attack([five], boat(1, ids(five, 1, 2, 3, 4))),
            attack([five]),
            attack([speeder]),
            attack([five], arrivals=(Arrival("five"),)),
            attack([gun], boat(1, ids(gun, 1, 2))),
        ],
    ),
    "model-embarked-twice": (
        [attack([escorted], boat(1, ids(escorted, 1, 2, 3)), arrivals=(Arrival("escorted"),))],
        [
            attack([five, four], boat(1, ids(five)), boat(2, ids(four), ids(five, 1))),
            attack([five], boat(1, ids(five), ids(five, 1))),
            attack([scouts], boat(1, ids(scouts)), arrivals=(Arrival("scouts", INFILTRATE),)),
            riding(falcon, one, boat(1, ids(one)), arrivals=FLIES),
        ],
    ),
    "craft-empty": ([attack([one], boat(1, ids(one)))], [attack([], boat(1)), attack([], transport(1))]),
    "craft-shared": (
        [
            attack([one, hero], boat(1, ids(one)), boat(2, ids(hero)), allies=(Ally(units=(hero.id,)),)),
            attack([one, hero], boat(1, ids(one), ids(hero)), allies=(Ally(units=(one.id, hero.id)),)),
            attack(
                [one, hero], boat(1, ids(one), ids(hero)), allies=(Ally(units=(hero.id,)),), share_craft=True
            ),
        ],
        [attack([one, hero], boat(1, ids(one), ids(hero)), allies=(Ally(units=(hero.id,)),))],
    ),
    "boat-over-capacity": (
        [
            attack([five, hero], boat(1, ids(five), ids(hero))),
            attack([heroes], boat(1, ids(heroes))),
            attack([gun, one], boat(1, ids(gun), ids(one))),
        ],
        [
            attack([six], boat(1, ids(six))),
            attack([five, hero, hero2], boat(1, ids(five), ids(hero), ids(hero2))),
            attack([gun, one, other], boat(1, ids(gun), ids(one), ids(other))),
            attack([tac], boat(1, ALPHA, BETA[:1]), boat(2, BETA[1:]), combat_squads=SPLIT),
        ],
    ),
    "boat-characters": (
        [attack([five, hero], boat(1, ids(five), ids(hero)), options=ONE_EACH)],
        [
            attack([hero, hero2], boat(1, ids(hero), ids(hero2)), options=ONE_EACH),
            attack([five, hero, hero2], boat(1, ids(five), ids(hero), ids(hero2)), options=ONE_EACH),
        ],
    ),
    "wrong-craft": (
        [attack([one], transport(1, ids(one)))],
        [
            attack([five, bikes], boat(1, ids(five), ids(bikes))),
            attack([tank], boat(1, ids(tank))),
            attack([tank, hero], transport(1, ids(tank), ids(hero))),
            attack([gun], transport(1, ids(gun, 1)), boat(1, ids(gun, 2, 3))),
            attack([speeder], transport(1, ids(speeder))),
            riding(falcon, bike, arrivals=FLIES),
        ],
    ),
    "crew-separated": (
        [attack([big_gun], boat(1, ids(big_gun, 1, 3, 4, 5)), boat(2, ids(big_gun, 2)))],
        [
            attack([big_gun], boat(1, ids(big_gun, 1, 2, 3)), boat(2, ids(big_gun, 4, 5))),
            attack([gun], boat(1, ids(gun, 1, 2)), boat(2, ids(gun, 3))),
        ],
    ),
    "transport-over-capacity": (
        [
            attack([tank, one], transport(1, ids(tank), ids(one))),
            attack([bikes, one], transport(1, ids(bikes), ids(one))),
        ],
        [
            attack([tank, bike], transport(1, ids(tank), ids(bike))),
            attack([bikes, bike], transport(1, ids(bikes), ids(bike))),
            attack([one, other], transport(1, ids(one), ids(other))),
        ],
    ),
    "squad-across-waves": (
        [six_in({"wave": SECOND}, {"wave": SECOND})],
        [
            six_in({"x": 1}, {"wave": SECOND, "x": 50}),
            attack(
                [tac], boat(1, ALPHA), boat(2, BETA[:4]), boat(3, BETA[4:], wave=SECOND), combat_squads=SPLIT
            ),
        ],
    ),
    "craft-out-of-coherency": (
        [
            twelve_at(10, 20, 15),
            twelve_at(0.1, 5.1, 10.1),
            twelve_at(10, 20, None),
            six_in({"x": 0}, {"x": 3, "y": 4}, cards=MARCH),
            six_in({"x": 0}, {"x": 8}, options=Options(squadron_coherency=8)),
            attack([tac], boat(1, ALPHA, x=0), boat(2, BETA, x=6), combat_squads=SPLIT),
        ],
        [twelve_at(10, 15, 20.01), six_in({"x": 0}, {"x": 3.1, "y": 4}, cards=MARCH)],
    ),
    "squad-split-needlessly": (
        [six_in(), attack([six], boat(1, ids(six)[:5]), transport(1, ids(six, 6)))],
        [
            attack([five], boat(1, ids(five, 1, 2)), boat(2, ids(five, 3, 4, 5))),
            attack([bikes], transport(1, ids(bikes, 1)), transport(2, ids(bikes, 2))),
            attack([heroes], boat(1, ids(heroes)[:5]), boat(2, ids(heroes, 6))),
            attack([tac], boat(1, ALPHA), boat(2, BETA[:4]), boat(3, BETA[4:]), combat_squads=SPLIT),
        ],
    ),
    "vehicle-over-capacity": (
        [riding(falcon, five, arrivals=FLIES)],
        [
            riding(falcon, six, arrivals=FLIES),
            riding(speeder, hero, arrivals=FLIES),
            riding(rhino, six, transport(1, ids(rhino)), options=IN_TANKS),
        ],
    ),
    "passengers-in-tank": (
        [riding(rhino, five, transport(1, ids(rhino)), options=IN_TANKS)],
        [riding(rhino, five, transport(1, ids(rhino))), riding(tank, one, transport(1, ids(tank)))],
    ),
    "not-infiltrators": (
        [infiltrating(None, None), flown_inland(scouts)],
        [attack([five], arrivals=(Arrival("five", INFILTRATE),)), flown_inland(five)],
    ),
    "infiltrators-not-on-land": (
        [infiltrating(0, 30.1), infiltrating(72, 48)],
        [infiltrating(5, 30), infiltrating(5, 3), infiltrating(73, 40)],
    ),
    "reserve-not-allowed": (
        [attack([guard], boat(1, ids(guard)[:3], wave=RESERVE), boat(2, ids(guard)[3:], wave=RESERVE))],
        [
            six_in({"wave": RESERVE}, {"wave": RESERVE}),
            six_in({}, {"wave": RESERVE}),
            attack([five, hero], boat(1, ids(five), ids(hero), wave=RESERVE)),
            attack([speeder], arrivals=(Arrival("speeder", RESERVE),)),
        ],
    ),
    "card-must-be-redrawn": (
        [attack([], cards=MARCH), defend([reserves], cards=tuple(StrategyCard))],
        [attack([], cards=(StrategyCard.AMBUSH,)), attack([], cards=(StrategyCard.FLANK_MARCH, *MARCH))],
    ),
    "not-enough-craft": (
        [six_in(owned=Owned(2, 0)), six_in(owned=Owned(transports=0))],
        [six_in(owned=Owned(1, 5)), attack([tank], transport(1, ids(tank)), owned=Owned(transports=0))],
    ),
    "craft-too-far-out": (
        [attack([one], boat(1, ids(one), x=3, y=6), cards=MARCH)],
        [
            attack([one], boat(1, ids(one), x=3, y=6.1), cards=MARCH),
            attack([one], boat(1, ids(one), x=3, y=1)),
            attack([one], boat(1, ids(one), x=3, y=1, wave=SECOND), cards=MARCH),
        ],
    ),
    "craft-off-table": ([attack([one], boat(1, ids(one), x=72))], [attack([one], boat(1, ids(one), x=72.5))]),
    "too-many-shots": ([attack([])], [attack([], shots=FOUR_SHOTS + FOUR_SHOTS[:1])]),
    "shots-unplanned": ([attack([])], [attack([], shots=FOUR_SHOTS[:3]), attack([], shots=())]),
    "shot-off-limits": (
        [aimed(0, 0), aimed(72, 30), aimed(None, None)],
        [aimed(10, 30.01), aimed(-0.01, 5), aimed(72.01, 5), aimed(5, -1)],
    ),
    "beach-over-limit": (
        [
            share(men(9, 150), men(1, 850, "rest")),
            share(men(9, "0.45"), men(1, "2.55", "rest")),
            share(men(3, 900), men(17, 1, "rest"), measure=Measure.MODELS),
            defend(singles(20), beach("s0"), beach("s1"), beach("s2"), measure=Measure.STRICT),
            share(men(9, 900), *singles(6), measure=Measure.UNITS),
            defend(
                [tac, *singles(6)],
                beach("tac", "F1", 1),
                beach("tac", "F2", 2),
                measure=Measure.UNITS,
                combat_squads=SPLIT,
            ),
        ],
        [
            share(men(1, "150.01"), men(9, 850, "rest")),
            share(men(3, 1), men(16, 900, "rest"), measure=Measure.MODELS),
            share(men(1, 1), *singles(5), unit("fee"), measure=Measure.UNITS),
            share(men(9, 1), *singles(20), measure=Measure.STRICT),
            share(men(9, 900), *singles(2), measure=Measure.STRICT),
            defend([men(1, 151), men(1, 849, "rest")], beach("front"), cards=MARCH),
        ],
    ),
    "no-points": (
        [share(men(3), men(17, 0, "rest"), measure=Measure.MODELS)],
        [share(men(3), men(17, 0, "rest"))],
    ),
    "beach-unfortified": (
        [in_fort(x=0, y=20), in_fort(x=72, y=30), in_fort()],
        [defend([five, reserves], beach("five", None)), in_fort(x=5, y=30.1), in_fort(x=5, y=19.9)],
    ),
    "fortification-over-capacity": (
        [
            in_fort(capacity=5),
            halves_deployed(
                beach("tac", "F1", 1),
                beach("tac", "F2", 2),
                forts=(Fortification("F1", capacity=5), Fortification("F2", capacity=5)),
            ),
        ],
        [
            in_fort(capacity=4),
            in_fort(capacity=0),
            defend(
                [five, one, reserves], beach("five"), beach("one"), forts=(Fortification("F1", capacity=5),)
            ),
        ],
    ),
    "unit-not-deployed": (
        [undeployed(defend([reserves, unit("fee", points=5)]), keep=1)],
        [undeployed(defend([reserves])), defend([tac], Deployment("tac", 1), combat_squads=SPLIT)],
    ),
    "unit-deployed-twice": (
        [halves_deployed(Deployment("tac", 1), Deployment("tac", 2))],
        [halves_deployed(Deployment("tac"), Deployment("tac", 2))],
    ),
    "forward-not-allowed": (
        [
            defend([scouts, reserves], Deployment("scouts", zone=Zone.FORWARD)),
            *(forward(150, 850, cards=(card,)) for card in StrategyCard),
        ],
        [defend([reserves], Deployment("reserves", zone=Zone.FORWARD)), forward(150, 850)],
    ),
    "forward-over-limit": ([forward(150, 850, cards=MARCH)], [forward(151, 850, cards=MARCH)]),
    "unit-outside-zone": (
        [defend([reserves], Deployment("reserves", x=5, y=36))],
        [
            defend([reserves], Deployment("reserves", x=5, y=35.9)),
            defend(
                [reserves],
                Deployment("reserves", fortification="F1"),
                forts=(Fortification("F1", x=5, y=25),),
            ),
        ],
    ),
}

EVERY_CASE = [*CASES.items(), *((f"{code} elsewhere", case) for code, case in scenario_cases.CASES.items())]
LEGAL = [(f"{name}-{n}", battle) for name, (legal, _) in EVERY_CASE for n, battle in enumerate(legal)]
FAULTY = [
    (f"{name}-{n}", name.split()[0], battle)
    for name, (_, faulty) in EVERY_CASE
    for n, battle in enumerate(faulty)
]
