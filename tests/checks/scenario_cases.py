"""The same as `cases`, in a battle on land and in a crossing with other craft."""

from dataclasses import replace

from beachhead.battle.values import new_battle
from beachhead.setup.values import (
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
    OwnedCraft,
    Shot,
    VehicleCard,
)
from tests.scenario.written import scenario
from tests.support import army, ids, tactical, unit

FIELD = """
[[zone]]
id = "south"
side = "attacker"
rect = [0, 0, "100%", 20]
apart = 18
[[zone]]
id = "north"
side = "defender"
polygon = [[0, 28], [72, 28], [72, 48], [36, 48]]
apart = 12
[[zone]]
id = "trench"
side = "attacker"
rect = [0, 20, 30, 24]
fortified = true
who = [{ only = ["trooper"] }]
[[zone]]
id = "hill"
circle = [60, 24, 3]
[[wave]]
id = "flank"
side = "attacker"
rolls = [7, 4]
who = [{ has = ["bike"] }, { categories = ["Fast Attack"] }]
[[wave]]
id = "relief"
side = "defender"
turn = 2
[[mission]]
id = "raid"
side = "attacker"
"""
RIVER = """
[[zone]]
id = "river"
ground = "water"
rect = [0, 6, "100%", 18]
[[zone]]
id = "bank"
side = "attacker"
rect = [0, 0, "100%", 6]
[[zone]]
id = "glade"
circle = [20, 30, 5]
[[craft]]
id = "raft"
speed = 6
footprint = [4, 5]
most = 2
holds = [
    { places = 4, takes = { trooper = 1, bike = 2 } },
    { places = 3, takes = { trooper = 1, character = 1, bike = 3 } },
]
[[wave]]
id = "ferry"
turn = 1
by_craft = true
[[wave]]
id = "drop"
enters = ["glade", "left"]
by_craft = true
"""


def limit(keys):
    return f'[[limit]]\nid = "it"\n{keys.replace("; ", chr(10))}\n'


def side(sort, units, lines, **fields):
    return sort(
        army(*units),
        deployment=[line for line in lines if isinstance(line, Deployment)],
        arrivals=[line for line in lines if isinstance(line, Arrival)],
        **fields,
    )


def attack(units, *lines, rules=FIELD, measure=Measure.POINTS, **fields):
    craft = [line for line in lines if isinstance(line, Craft)]
    attacker = side(Attacker, units, lines, craft=craft, **fields)
    return new_battle(scenario(rules), options=Options(measure), attacker=attacker)


def defend(units, *lines, rules=FIELD, **fields):
    return new_battle(scenario(rules), defender=side(Defender, units, lines, **fields))


def at(unit_id, zone, x=None, y=None, **fields):
    return Deployment(unit_id, zone=zone, x=x, y=y, **fields)


def raft(number, *models, wave="ferry", **fields):
    return Craft(f"R{number}", "raft", wave, sum(models, ()), **fields)


def crossing(units, *lines, more="", **fields):
    return attack(units, *lines, rules=RIVER + more, **fields)


def facing(attacker_y, defender_y, rules=FIELD):
    ours = attack([mob], at("mob", "south", 40, attacker_y), rules=rules)
    return replace(ours, defender=side(Defender, [mob], [at("mob", "north", 40, defender_y)]))


def held_back(keys, *points, reserves=1):
    """The first so many units are in the relief, and the others in the north."""
    units = [unit(f"u{n}", f"{n + 1} trooper", points=each) for n, each in enumerate(points)]
    lines = (Arrival(u.id, "relief") if n < reserves else at(u.id, "north") for n, u in enumerate(units))
    return defend(units, *lines, rules=FIELD + limit(f'side = "defender"; in = ["relief"]; {keys}'))


def listed(keys, *units):
    return defend(
        units, *(at(each.id, "north") for each in units), rules=FIELD + limit(f'side = "defender"; {keys}')
    )


def entrenched(x, y):
    return attack(
        [mob], at("mob", "trench", fortification="F1"), fortifications=[Fortification("F1", x=x, y=y)]
    )


def halves(*lines):
    return attack([tac], *lines, combat_squads=SPLIT, rules=FIELD.replace("bike", "trooper"))


def with_card(points):
    craft = raft(1, ids(mob), cards=[VehicleCard("Plates", points)])
    return crossing([mob], craft, more=limit("at_most = 120"))


mob, bikes = unit("mob", "5 trooper", points=100), unit("bikes", "2 bike", points=80)
tank, tank2, hero = (
    unit("tank", "tank", points=50),
    unit("tank2", "tank", points=50),
    unit("hero", "character"),
)
three, one, other = unit("three", "3 trooper"), unit("one", "trooper"), unit("other", "trooper")
runners = replace(mob, category="Troops", other_categories=["fast  attack"])
tac = tactical("tac")
SPLIT = (CombatSquads("tac", (ids(tac, 1, 2, 3, 4, 10), ids(tac, 5, 6, 7, 8, 9))),)
ARMOUR = 'who = [{ has = ["tank"] }]; measure = "units"; '

# code: (battles with no finding at all, battles with this finding and no other)
CASES = {
    "unit-not-deployed": (
        [attack([mob], at("mob", "south")), defend([mob], Arrival("mob", "relief"))],
        [attack([mob]), defend([mob]), halves(Arrival("tac", "flank", half=2))],
    ),
    "unit-deployed-twice": (
        [halves(Arrival("tac", "flank", half=1), Arrival("tac", "flank", half=2))],
        [
            attack([bikes], at("bikes", "south"), Arrival("bikes", "flank")),
            defend([mob], Arrival("mob", "relief"), Arrival("mob", "relief")),
        ],
    ),
    "combat-squads-apart": (
        [halves(at("tac", "south", 10, 5, half=1), at("tac", "south", 20, 5, half=2))],
        [
            halves(at("tac", "south", half=1), Arrival("tac", "flank", half=2)),
            halves(at("tac", "south", 10, 5, half=1), at("tac", "south", 20.1, 5, half=2)),
        ],
    ),
    "north-not-allowed": ([defend([mob], at("mob", "north"))], [attack([mob], at("mob", "north"))]),
    "hill-not-allowed": ([], [defend([mob], at("mob", "hill"))]),
    "trench-not-allowed": ([], [attack([tank], at("tank", "trench"))]),
    "flank-not-allowed": (
        [attack([bikes], Arrival("bikes", "flank")), attack([runners], Arrival("mob", "flank"))],
        [attack([mob], Arrival("mob", "flank")), defend([bikes], Arrival("bikes", "flank"))],
    ),
    "trench-unfortified": (
        [entrenched(30, 24), entrenched(None, None)],
        [attack([mob], at("mob", "trench")), entrenched(30.1, 24)],
    ),
    "unit-outside-zone": (
        [defend([mob], at("mob", "north", 18, 38)), attack([mob], at("mob", "south", 72, 20))],
        [defend([mob], at("mob", "north", 17.9, 38)), attack([mob], at("mob", "south", 5, 20.1))],
    ),
    "too-close": (
        [facing(10, 28), facing(16, 28, FIELD.replace("apart = 18", ""))],
        [facing(10.1, 28), facing(20, 28), facing(16.1, 28, FIELD.replace("apart = 18", ""))],
    ),
    "it-over-limit": (
        [
            held_back('at_most = "1/3"', 100, 200),
            held_back("at_most = 100", 100, 1),
            held_back('at_most = "50%"; measure = "units"', 9, 9, 1),
            held_back('at_most = 1; measure = "models"', 9, 9),
            held_back(ARMOUR + "at_most = 0", 9, 9),
        ],
        [
            held_back('at_most = "1/3"', "100.01", 200),
            held_back("at_most = 100", 101, 1),
            held_back('at_most = "50%"; measure = "units"', 1, 1, 9, reserves=2),
            held_back('at_most = 2; measure = "models"', 9, 9, reserves=2),
        ],
    ),
    "it-under-limit": (
        [held_back('at_least = "25%"', 100, 300), held_back('at_least = "50%"; measure = "units"', 1, 1)],
        [held_back('at_least = "25%"', 99, 300), held_back('at_least = "50%"; measure = "units"', 1, 1, 1)],
    ),
    "it-over-limit list": (
        [listed("at_most = 150", mob, tank), listed(ARMOUR + "at_most = 1", mob, tank), with_card(20)],
        [listed("at_most = 149", mob, tank), listed(ARMOUR + "at_most = 1", tank, tank2), with_card(21)],
    ),
    "it-under-limit list": (
        [listed('who = [{ has = ["tank"] }]; at_least = "1/3"', mob, tank)],
        [listed('who = [{ has = ["tank"] }]; at_least = "34%"', mob, tank)],
    ),
    "wrong-mission": ([attack([], mission="raid")], [defend([], mission="raid")]),
    "too-many-shots": ([attack([])], [attack([], shots=[Shot(5, 5)])]),
    "table-impossible": (
        [replace(battle := attack([]), table=replace(battle.table, depth=20))],
        [replace(battle, table=replace(battle.table, depth=0))],
    ),
    "model-not-embarked": (
        [crossing([tank], at("tank", "bank")), crossing([tac], at("tac", "bank"), combat_squads=SPLIT)],
        [crossing([tank]), crossing([tac], at("tac", "bank", half=1), combat_squads=SPLIT)],
    ),
    "model-embarked-twice": ([], [crossing([mob], at("mob", "bank"), raft(1, ids(mob)))]),
    "raft-over-capacity": (
        # Seated as they come, the troopers would leave no room for the bikes.
        [crossing([three, bikes], raft(1, ids(three), ids(bikes)))],
        [crossing([three, bikes, hero], raft(1, ids(three), ids(bikes), ids(hero)))],
    ),
    "wrong-craft": ([], [crossing([tank], raft(1, ids(tank)))]),
    "too-many-craft": (
        [crossing([one, other], raft(1, ids(one)), raft(2, ids(other), wave="drop"))],
        [
            crossing(
                [one, other, hero], raft(1, ids(one)), raft(2, ids(other)), raft(3, ids(hero), wave="drop")
            )
        ],
    ),
    "not-enough-craft": (
        [crossing([one], raft(1, ids(one)), owned=Owned(0, 0))],
        [crossing([one], raft(1, ids(one)), owned=Owned(others=[OwnedCraft("raft", 0)]))],
    ),
    "craft-outside-zone": (
        [crossing([one], raft(1, ids(one), wave="drop", x=25, y=30))],
        [crossing([one], raft(1, ids(one), wave="drop", x=25.1, y=30))],
    ),
    "craft-off-table": (
        [crossing([one], raft(1, ids(one), wave="drop", enters="left", x=48))],
        [crossing([one], raft(1, ids(one), wave="drop", enters="left", x=48.1))],
    ),
}
