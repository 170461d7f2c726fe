"""Writing a scenario's file. Whatever has not changed stays as it was written, with its comments."""

from collections.abc import MutableMapping
from contextlib import suppress
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from beachhead.files.errors import InputError
from beachhead.files.formats import TooNewError, Tree, refuse_to_replace
from beachhead.files.reading import fingerprint_of, read_bytes, too_large
from beachhead.files.text import decode
from beachhead.files.writing import write_atomically
from beachhead.scenario.file import SCENARIO_FORMAT, scenario_from_bytes, scenario_from_tree, scenario_tree
from beachhead.scenario.sizes import MAX_FILE_BYTES
from beachhead.scenario.values import Scenario


def save_scenario(scenario: Scenario, path: str | PathLike[str]) -> str:
    """Save it whole or not at all, even with faults, and return the new file's fingerprint."""
    refuse_to_replace(path, unless=SCENARIO_FORMAT.name)
    # A value beyond the format's limits would make a file that cannot be opened again.
    scenario_from_tree(scenario_tree(scenario), str(path), unfinished=True)
    data = scenario_text(scenario, _earlier_text(Path(path))).encode(errors="replace")
    if len(data) > MAX_FILE_BYTES:
        raise too_large(path, MAX_FILE_BYTES)
    write_atomically(path, data)
    return fingerprint_of(data)


def scenario_text(scenario: Scenario, earlier: str = "") -> str:
    """`earlier` is the text of a version of it, which is changed as little as possible."""
    wanted = scenario_tree(scenario)
    if earlier:
        with suppress(InputError, TOMLKitError):
            document = tomlkit.parse(earlier)
            _update(document, _tree_in(earlier), wanted, top=True)
            # A file may lay its tables out in ways that cannot be changed in place.
            if _tree_in(text := tomlkit.dumps(document)) == wanted:
                return text
    document = tomlkit.document()
    _update(document, {}, wanted, top=True)
    return tomlkit.dumps(document)


def _earlier_text(path: Path) -> str:
    try:
        data = read_bytes(path, MAX_FILE_BYTES) if path.is_file() else b""
        scenario_from_bytes(data, str(path), unfinished=True)
    except TooNewError:
        problem = "The file there is from a newer Beachhead, and is not replaced."
        raise TooNewError(path, problem, "Save under another name.") from None
    except (InputError, OSError):
        return ""
    return decode(data, str(path), "cp1252").text.replace("\r\n", "\n")


def _tree_in(text: str) -> Tree:
    return scenario_tree(scenario_from_bytes(text.encode(errors="replace"), "", unfinished=True).scenario)


def _update(table: MutableMapping[str, Any], old: Tree, new: Tree, *, top: bool = False) -> None:
    """`old` is what the table means at present. At the top, objects become [sections]."""
    for key in old.keys() - new.keys():
        table.pop(key, None)
    for key, value in new.items():
        if key in old and old[key] == value:
            continue
        if top and isinstance(value, dict):
            _update(table.setdefault(key, tomlkit.table()), old.get(key, {}), value)
        elif top and isinstance(value, list) and value and isinstance(value[0], dict):
            table[key] = _sections(table.get(key), old.get(key, []), value)
        else:
            table[key] = _inline(value)


def _sections(written: Any, old: list[Tree], new: list[Tree]) -> AoT:
    """Each item takes over the section of the old one with its id, or else of the one in its place."""
    sections = tomlkit.aot()
    unused = dict(enumerate(zip(written, old, strict=True))) if isinstance(written, AoT) else {}
    matches = {}
    for index, item in enumerate(new):
        alike = (at for at, (_, was) in unused.items() if was == item or was.get("id", at) == item.get("id"))
        if (at := next(alike, None)) is not None:
            matches[index] = unused.pop(at)
    for index, item in enumerate(new):
        section, was = matches.get(index) or unused.pop(index, (tomlkit.table(), {}))
        _update(section, was, item)
        sections.append(section)
    return sections


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(item) for key, item in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array.multiline(len(value) > 1 and isinstance(value[0], dict))
    if isinstance(value, Decimal | float):
        return int(value) if value == int(value) else float(value)
    if isinstance(value, str):
        # TOML 1.0, which the reader follows, has no escape \e.
        escaped = "".join(map(_escaped, value))
        return tomlkit.value(f'"""\n{escaped}"""' if "\n" in value else f'"{escaped}"')
    return value


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    return (
        f"\\u{ord(character):04x}"
        if character != "\n" and (character < " " or character == "\x7f")
        else character
    )
