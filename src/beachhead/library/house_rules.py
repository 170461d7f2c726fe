"""The library's folder of house rules. It has one file for each set, in its latest version."""

from contextlib import suppress
from pathlib import Path

from beachhead.army.house_rules import HouseRules
from beachhead.files.errors import InputError
from beachhead.files.formats import HOUSE_RULES_SUFFIX
from beachhead.house.file import read_rules, save_rules
from beachhead.library.folder import DELETED, HOUSE_RULES_FOLDER, free_path, make_folder
from beachhead.library.tidying import house_rule_files, move_file


def kept_rules(root: Path) -> tuple[dict[Path, HouseRules], list[InputError]]:
    """The sets by their files, and why any other file could not be read."""
    kept, problems = {}, []
    for file in house_rule_files(root):
        try:
            kept[root / file] = read_rules(root / file)[0]
        except InputError as error:
            problems.append(error)
    return kept, problems


def kept_version(root: Path, rules_id: str) -> tuple[Path, HouseRules] | None:
    """The latest, if the player has put several copies in the folder."""
    versions = (one for one in kept_rules(root)[0].items() if one[1].id == rules_id)
    return max(versions, key=lambda one: one[1].changed, default=None)


def keep(root: Path, rules: HouseRules) -> None:
    """Save over the library's version of the set. The file takes the set's name."""
    folder, old = make_folder(root, root / HOUSE_RULES_FOLDER), kept_version(root, rules.id)
    path = old[0] if old else free_path(folder, rules.name, HOUSE_RULES_SUFFIX)
    save_rules(rules, path)
    if old and old[1].name != rules.name:
        with suppress(OSError):
            path.rename(free_path(folder, rules.name, HOUSE_RULES_SUFFIX, own=path))


def set_aside(root: Path, rules_id: str) -> None:
    """Move the library's version among the deleted files."""
    if old := kept_version(root, rules_id):
        move_file(root, old[0], root / DELETED / HOUSE_RULES_FOLDER)
