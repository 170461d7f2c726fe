"""What the landing gives for the examples, through the public interface alone.

`python -m tests.recorded.outputs` records it again. Do so only for an intended change, and read the diff.
"""

import json
import tempfile
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import pypdfium2

import beachhead
from tests.support import LISTS, ROOT

RECORDS = Path(__file__).parent / "records"
EXAMPLES = ("gull-point", "smugglers-cove", "saltmarsh-strand")
LIST_NAMES = ("dark-angels", "imperial-guard", "orks-from-a-spreadsheet")
PLAN_CHOICES = (
    {},
    {"combat_squads": True, "measure": "models"},
    {"waves": 2, "measure": "units"},
    {"combat_squads": True, "waves": 2, "infiltrate": True, "measure": "strict"},
)
VERSION_1_KEYS = (
    *("title", "options", "table", "footprints", "terrain", "attacker", "defender"),
    *("objective", "game_length", "house_rules", "incoming_fire", "game"),
)


@cache
def example(name):
    return beachhead.open_battle(ROOT / "resources" / "examples" / f"{name}.beachhead").battle


@cache
def typed_list(name):
    return beachhead.read_army(LISTS / f"{name}.csv").army


def saved(battle):
    with tempfile.TemporaryDirectory() as folder:
        beachhead.save_battle(battle, path := Path(folder, "battle.beachhead"))
        tree = json.loads(path.read_bytes())
    return {key: tree[key] for key in VERSION_1_KEYS if key in tree}


def lines(tree, path=""):
    """One line for each value that holds no list of objects, so that a diff shows what moved."""
    if isinstance(tree, list) and any(isinstance(item, dict) for item in tree):
        for item in tree:
            yield from lines(item, path)
    elif isinstance(tree, dict) and (not path or any(isinstance(item, dict) for item in tree.values())):
        for key, item in sorted(tree.items()):
            yield from lines(item, f"{path}/{key}")
    elif isinstance(tree, dict) and "units" in tree:
        yield from lines({**tree, "units": None, "each": {"unit": tree["units"]}}, path)
    else:
        yield f"{path} {json.dumps(tree, sort_keys=True, ensure_ascii=False)}"


def file_of(name):
    return lines(saved(example(name)))


def plans_of(attacker, defender):
    for choices in PLAN_CHOICES:
        battle = beachhead.plan(attacker(), defender(), **choices)
        tree = saved(battle)
        del tree["attacker"]["army"], tree["defender"]["army"]
        yield f"# {choices}"
        yield from lines(tree)
        yield from findings(battle)


def findings(battle):
    for each in beachhead.check(battle):
        yield f"{each.severity} {each.code} {each.side} {' '.join(each.subjects)}: {each.message}"


def spoiled(battle):
    """The battle as it is, and then with one thing wrong at a time."""
    attacker, defender = battle.attacker, battle.defender
    first, second, *rest = attacker.craft
    waves = type(first.wave)
    zones = type(defender.deployment[0].zone)
    crowded = replace(first, models=first.models + second.models), replace(second, models=()), *rest
    held_back = tuple(replace(each, wave=waves("reserve")) for each in attacker.craft)
    on_the_beach = tuple(replace(each, zone=zones("beach")) for each in defender.deployment)
    yield "as it is", battle
    yield "no craft", replace(battle, attacker=replace(attacker, craft=()))
    yield "two loads in one craft", replace(battle, attacker=replace(attacker, craft=crowded))
    yield "all in reserve", replace(battle, attacker=replace(attacker, craft=held_back))
    yield "eight shots", replace(battle, attacker=replace(attacker, shots=attacker.shots * 2))
    yield "no deployment", replace(battle, defender=replace(defender, deployment=()))
    yield "all on the beach", replace(battle, defender=replace(defender, deployment=on_the_beach))
    yield "a narrow table", replace(battle, table=replace(battle.table, shore=24))
    yield "an impossible table", replace(battle, table=replace(battle.table, water=60))


def findings_of(name):
    for what, battle in spoiled(example(name)):
        yield f"# {what}"
        yield from findings(battle)


def pack_of(name, **options):
    with tempfile.TemporaryDirectory() as folder:
        beachhead.print_pack(example(name), path := Path(folder, "pack.pdf"), **options)
        document = pypdfium2.PdfDocument(path.read_bytes())
    for number, page in enumerate(document, 1):
        yield f"# page {number}"
        yield from (line.rstrip() for line in page.get_textpage().get_text_range().splitlines())


def army_of(name, role):
    return getattr(example(name), role).army


OUTPUTS = {
    **{f"{name}.file": partial(file_of, name) for name in EXAMPLES},
    **{f"{name}.findings": partial(findings_of, name) for name in EXAMPLES},
    **{f"{name}.pack": partial(pack_of, name) for name in EXAMPLES},
    "gull-point.attackers-pack": partial(pack_of, "gull-point", copy="attacker"),
    "gull-point.cut-outs": partial(pack_of, "gull-point", cut_outs=True),
    "gull-point.defenders-pack": partial(pack_of, "gull-point", copy="defender", paper="letter"),
    **{
        f"{name}.plans": partial(
            plans_of, partial(army_of, name, "attacker"), partial(army_of, name, "defender")
        )
        for name in EXAMPLES
    },
    **{
        f"{one}.plans": partial(plans_of, partial(typed_list, one), partial(typed_list, other))
        for one, other in zip(LIST_NAMES, (*LIST_NAMES[1:], LIST_NAMES[0]), strict=True)
    },
}

if __name__ == "__main__":
    RECORDS.mkdir(exist_ok=True)
    for output, make in OUTPUTS.items():
        (RECORDS / f"{output}.txt").write_text("\n".join(make()) + "\n", encoding="utf-8", newline="\n")
