"""Reading a scenario: from its TOML file, or from the same tree inside a battle."""

import re
import tomllib
from decimal import Decimal
from os import PathLike
from typing import NamedTuple

from beachhead.files import formats
from beachhead.files.errors import InputError, at_most
from beachhead.files.formats import SCENARIO_SUFFIX, Format, Tree
from beachhead.files.limits import MAX_NESTING
from beachhead.files.reading import Content, content_of, fingerprint_of, read_bytes
from beachhead.files.records import ShownKeys, from_tree, place_in, to_tree
from beachhead.files.text import decode
from beachhead.scenario import parts
from beachhead.scenario.faults import faults_of, oversized_shapes, with_corners_in_order
from beachhead.scenario.sizes import MAX_FILE_BYTES
from beachhead.scenario.values import Scenario

SCENARIO_FORMAT = Format(formats.SCENARIO)

_NOTEPADS_PAGE = "cp1252"
"""TOML is UTF-8, so the only other page to expect is the one that an old Notepad saves in."""
_SHOWN_KEYS: ShownKeys = {
    Scenario: ("title",),
    parts.TableSize: ("width", "depth"),
    parts.Bombardment: ("shots",),
    parts.Wave: ("id", "side"),
    parts.Marker: ("id", "at", "radius"),
    parts.Feature: ("id", "type", "x", "y", "width", "depth"),
    parts.Score: ("name", "for", "points"),
    parts.Hold: ("places", "takes"),
}
# tomllib takes time that grows with the square of a dotted key's length.
_LONG_DOTTED_KEY = re.compile(
    rf"""(?<![\w.-])(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{MAX_NESTING}}}"""
)
_WHERE = re.compile(r" \(at line (\d+), column (\d+)\)| \(at end of document\)")


class ReadScenario(NamedTuple):
    scenario: Scenario
    warnings: tuple[str, ...] = ()
    fingerprint: str = ""


def open_scenario(path: str | PathLike[str], *, unfinished: bool = False) -> ReadScenario:
    """With `unfinished`, a scenario that has faults is read all the same, so that they can be fixed."""
    return scenario_from_bytes(read_bytes(path, MAX_FILE_BYTES), str(path), unfinished=unfinished)


def scenario_from_bytes(data: bytes, source: str, *, unfinished: bool = False) -> ReadScenario:
    if content_of(data) is not Content.OTHER and not data.lstrip().startswith(b"["):
        raise _not_a_scenario(source, formats.format_named_in(data, source))
    text, notes = decode(data, source, _NOTEPADS_PAGE)
    tree = parse_toml(text, source)
    if tree.get("format") != formats.SCENARIO:
        fix = f'Start it with the lines format = "{formats.SCENARIO}" and version = 1.'
        raise InputError(source, "The file does not say that it is a scenario.", fix, place="format")
    if "version" not in tree:
        raise InputError(
            source, "The version is missing.", "Write version = 1 under the format.", place="version"
        )
    scenario, warnings = scenario_from_tree(tree, source, unfinished=unfinished)
    return ReadScenario(scenario, at_most([*notes, *warnings]), fingerprint_of(data))


def parse_toml(text: str, source: str) -> Tree:
    too_deep = InputError(
        source, f"It nests more than {MAX_NESTING} deep.", "Check that it is the right file."
    )
    if _LONG_DOTTED_KEY.search(text):
        raise too_deep
    # Old Mac editors end a line with a carriage return alone.
    lines = re.split(r"\r\n?|\n", text)
    try:
        return tomllib.loads("\n".join(lines), parse_float=Decimal)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        where = _WHERE.search(str(error))
        problem = f"This is not TOML: {_WHERE.sub('', str(error))[:200]}."
        fix = 'Check that line. Text goes in straight quotation marks, as in title = "Ferry Lane".'
        if not where or not where[1]:
            raise InputError(source, problem, fix, place="the end") from None
        line, column = int(where[1]), int(where[2])
        if lines[line - 1][column - 1 : column] == "\N{NO-BREAK SPACE}":
            fix = f"Character {column} is a no-break space, as web pages have. Type a plain space instead."
        raise InputError(source, problem, fix, place=f"line {line}") from None


def scenario_from_tree(tree: Tree, source: str, *, unfinished: bool = False) -> tuple[Scenario, list[str]]:
    """The scenario, and a warning for each unknown key."""
    body = SCENARIO_FORMAT.body({"version": SCENARIO_FORMAT.version, **tree}, source)
    scenario, warnings = from_tree(Scenario, body, source)
    scenario = with_corners_in_order(scenario)
    if fault := oversized_shapes(scenario) if unfinished else next(faults_of(scenario), None):
        raise InputError(source, fault.problem, fault.fix, place=place_in(body, fault.path))
    return scenario, warnings


def scenario_tree(scenario: Scenario) -> Tree:
    """All that its file holds."""
    return {"format": formats.SCENARIO, "version": SCENARIO_FORMAT.version, **to_tree(scenario, _SHOWN_KEYS)}


def is_scenario_file(path: str | PathLike[str]) -> bool:
    return formats.claims_to_be(path, formats.SCENARIO, SCENARIO_SUFFIX)


def _not_a_scenario(source: str, its_format: str | None) -> InputError:
    what = f"a saved {its_format.removeprefix('beachhead-')}, not" if its_format else "not"
    return InputError(source, f"This is {what} a scenario.", f"Choose a {SCENARIO_SUFFIX} file.")
