"""House rules as one file, to keep in the library and to pass round a club."""

from collections import Counter
from os import PathLike

from beachhead.army.house_rules import HouseRules
from beachhead.files.archive import unwrap
from beachhead.files.errors import InputError, at_most
from beachhead.files.formats import HOUSE_RULES, HOUSE_RULES_SUFFIX, Format
from beachhead.files.json_tree import parse_json
from beachhead.files.reading import read_bytes
from beachhead.files.records import from_tree, to_tree

HOUSE_RULES_FORMAT = Format(HOUSE_RULES)


def save_rules(rules: HouseRules, path: str | PathLike[str]) -> None:
    HOUSE_RULES_FORMAT.save(to_tree(rules, {}), path)


def read_rules(path: str | PathLike[str]) -> tuple[HouseRules, tuple[str, ...]]:
    """The house rules, and warnings for the player."""
    source = str(path)
    tree = parse_json(unwrap(read_bytes(path), source, suffixes=(HOUSE_RULES_SUFFIX,)), source)
    if not isinstance(tree, dict) or tree.get("format") != HOUSE_RULES:
        raise InputError(source, "This is not a file of house rules.", f"Choose a {HOUSE_RULES_SUFFIX} file.")
    rules, warnings = from_tree(HouseRules, HOUSE_RULES_FORMAT.body(tree, source), source)
    uses = Counter(rule.id for rule in rules.rules)
    for n, rule in enumerate(rules.rules, 1):
        if uses[rule.id] > 1:
            problem = "Another rule has the same id."
            raise InputError(source, problem, "Give each rule an id of its own.", place=f"rule {n}")
    return rules, at_most(warnings)
