"""The battle file: *.beachhead, UTF-8 JSON."""

from dataclasses import fields, replace
from os import PathLike
from typing import NamedTuple

from beachhead.army import Role
from beachhead.battle.storage.damage import faults_in, refuse_damage
from beachhead.battle.storage.scenario_keys import EVERY_KEY, scenario_in, with_defaults
from beachhead.battle.values import Battle
from beachhead.files import formats
from beachhead.files.archive import unwrap
from beachhead.files.errors import InputError, at_most
from beachhead.files.formats import BATTLE_SUFFIX, Format, Tree
from beachhead.files.json_tree import parse_json
from beachhead.files.reading import Content, content_of, fingerprint_of, read_bytes
from beachhead.files.records import ShownKeys, from_tree, to_tree
from beachhead.files.text import decode
from beachhead.importing.saved_army import ARMY_KEYS, DERIVED_KEYS, check_size
from beachhead.scenario.file import scenario_from_tree, scenario_tree
from beachhead.scenario.shipped import shipped
from beachhead.setup import values as setup
from beachhead.setup.new_setup import footprints_of, terrain_of

BATTLE_FORMAT = Format(formats.BATTLE, migrations=(formats.only_adds_keys,))
"""A change to any dataclass in a Battle needs a migration here, and a new sample in the tests."""

_SHOWN_KEYS: ShownKeys = {
    **ARMY_KEYS,
    **{record: [field.name for field in fields(record)] for record in (setup.Options, setup.Table)},
    Battle: ("title", "options", "table", "attacker", "defender"),
    setup.Attacker: ("army", "cards", "owned", "combat_squads", "craft", "riding", "arrivals", "shots"),
    setup.Defender: ("army", "cards", "combat_squads", "fortifications", "deployment"),
    setup.CombatSquads: ("unit", "halves"),
    setup.Craft: ("id", "type", "wave", "models", "x", "cards"),
    setup.VehicleCard: ("name", "points"),
    setup.Riding: ("vehicle", "models"),
    setup.Arrival: ("unit", "wave"),
    setup.Shot: ("x", "y", "ammo"),
    setup.Fortification: ("id", "name"),
    setup.Deployment: ("unit", "half", "zone"),
    setup.Waiver: ("code", "reason"),
}
_WHAT_ELSE_IT_IS = {
    formats.ARMY: ("This is one army, not a battle.", "Use it as the attacker's or the defender's list."),
    formats.SIDE: ("This is one side, not a whole battle.", "Open a battle in the window, and put it in."),
}


class Opened(NamedTuple):
    battle: Battle
    warnings: tuple[str, ...] = ()
    fingerprint: str = ""
    """The hash of the bytes that were read: see `files.reading.fingerprint`."""


def open_battle(path: str | PathLike[str]) -> Opened:
    """The battle, even one that breaks rules. Wrong ids raise DamagedError, which holds it fixed."""
    return battle_from_bytes(read_bytes(path), str(path))


def battle_from_bytes(data: bytes, source: str) -> Opened:
    tree = json_object_in(data, source)
    if tree.get("format") != formats.BATTLE:
        problem, fix = _WHAT_ELSE_IT_IS.get(str(tree.get("format"))) or _not_a_battle(tree)
        raise InputError(source, problem, fix)
    battle, warnings = battle_from_body(BATTLE_FORMAT.body(tree, source), source)
    code_page = decode(unwrap(data, source, suffixes=formats.OUR_SUFFIXES), source).warnings
    return Opened(battle, (*code_page, *warnings), fingerprint_of(data))


def json_object_in(data: bytes, source: str) -> Tree:
    """The JSON object in the file, or an empty one if the file holds something else."""
    if not data.strip():
        raise InputError(source, "The file is empty.", "Use another copy of it.")
    data = unwrap(data, source, suffixes=formats.OUR_SUFFIXES)
    tree = parse_json(data, source, unique_keys=True) if content_of(data) is Content.JSON else None
    return tree if isinstance(tree, dict) else {}


def _not_a_battle(tree: Tree) -> tuple[str, str]:
    if "attacker" in tree or "defender" in tree:
        return "The file does not say that it is a battle.", f'Start it with "format": "{formats.BATTLE}".'
    return (
        "This is not a Beachhead battle.",
        f"Choose a {BATTLE_SUFFIX} file. An army list is used as the attacker or the defender of a battle.",
    )


def battle_from_body(body: Tree, source: str) -> tuple[Battle, tuple[str, ...]]:
    scenario, scenario_warnings = scenario_in(body, source)
    battle, warnings = from_tree(Battle, with_defaults(body, scenario), source, DERIVED_KEYS)
    terrain = terrain_of(scenario, battle.table.frame) if body.get("terrain") is None else battle.terrain
    battle = replace(battle, scenario=scenario, terrain=terrain)
    for role in Role:
        check_size(battle.side(role).army, source, role)
    refuse_damage(battle, source)
    return battle, at_most([*warnings, *scenario_warnings])


def battle_body(battle: Battle) -> Tree:
    body: Tree = to_tree(replace(battle, scenario=shipped()), _SHOWN_KEYS)
    # A key that is left out is read as the scenario's, which may not be the dataclass's default.
    if footprints_of(battle.scenario) != setup.Footprints():
        body["footprints"] = to_tree(battle.footprints, EVERY_KEY)
    if battle.scenario.terrain:
        body.setdefault("terrain", [])
    return body | {"scenario": scenario_tree(battle.scenario)}


def battle_text(battle: Battle) -> str:
    """The same battle always gives the same text."""
    return BATTLE_FORMAT.text(battle_body(battle))


def save_battle(battle: Battle, path: str | PathLike[str]) -> str:
    """Save it whole or not at all, and give the new file's fingerprint. A damaged one is refused."""
    scenario_from_tree(scenario_tree(battle.scenario), f"{path}, scenario")
    for fault in faults_in(battle):
        raise InputError(str(path), f"{fault.problem} Nothing was saved.", fault.advice, place=fault.place)
    return write_battle(battle, path)


def write_battle(battle: Battle, path: str | PathLike[str]) -> str:
    """Save it even if it is damaged. The window must keep a player's work, and can fix the file later."""
    return BATTLE_FORMAT.save(battle_body(battle), path)


def is_battle_file(path: str | PathLike[str]) -> bool:
    return formats.claims_to_be(path, formats.BATTLE, BATTLE_SUFFIX)
