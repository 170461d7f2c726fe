"""An army as JSON: alone in a file, inside a battle, or printed for a script."""

from dataclasses import replace
from os import PathLike

from beachhead.army import Army, Model, Unit
from beachhead.files.errors import InputError, at_most
from beachhead.files.formats import ARMY, Format, Tree, only_adds_keys
from beachhead.files.limits import MAX_MODELS, MAX_POINTS
from beachhead.files.records import ShownKeys, from_tree, to_tree
from beachhead.importing.damage import Fixer
from beachhead.importing.imported import Imported

ARMY_FORMAT = Format(ARMY, migrations=(only_adds_keys,))
ARMY_KEYS: ShownKeys = {
    Army: ("name", "units"),
    Unit: ("id", "name", "points", "traits", "models"),
    Model: ("id", "name", "kind", "traits", "wargear"),
}
DERIVED_KEYS: ShownKeys = {Army: ("points",)}


def army_tree(army: Army) -> Tree:
    """The army as `--json` prints it: with its total points, and without the builder's roster text."""
    return {"name": army.name, "points": army.points, **to_tree(replace(army, roster=""), ARMY_KEYS)}


def save_army(army: Army, path: str | PathLike[str]) -> str:
    """Write the army, and return the file's fingerprint."""
    return ARMY_FORMAT.save(to_tree(army, ARMY_KEYS), path)


def army_from_tree(tree: Tree, source: str) -> Imported:
    body = ARMY_FORMAT.body(tree, source) if "format" in tree else tree
    army, warnings = from_tree(Army, body, source, DERIVED_KEYS)
    check_size(army, source)
    fixer = Fixer()
    fixer.army(army)
    if fixer.faults:
        fault = fixer.faults[0]
        raise InputError(source, fault.problem, fault.advice, place=fault.place)
    return Imported(army, at_most(warnings))


def check_size(army: Army, source: str, place: str = "") -> None:
    if (models := sum(len(unit.models) for unit in army.units)) > MAX_MODELS:
        problem = f"The army has {models:,} models, and the limit is {MAX_MODELS:,}."
        raise InputError(source, problem, "Remove some units.", place=place)
    if abs(army.points) > MAX_POINTS:
        problem = f"The army costs {army.points:,} points, and the limit is {MAX_POINTS:,}."
        raise InputError(source, problem, "Check its units' points.", place=place)
