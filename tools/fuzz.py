"""Fuzzes one reader with atheris, which is not among the project's requirements.

    python tools/fuzz.py text|list|typed|ods|roster|data|battle|scenario|dice SEED_FOLDER -max_total_time=60

A reader may refuse its input with a message. Any other exception is a finding.
"""

import contextlib
import sys
from collections.abc import Callable
from dataclasses import replace

import atheris

from beachhead.files import limits

# A changed digit makes thousands of models, which take long and reach no new code.
limits.MAX_MODELS = 40

with atheris.instrument_imports(include=["beachhead"]):
    from beachhead.army.editing import checked
    from beachhead.battle.storage.battle_file import battle_from_bytes, battle_text
    from beachhead.catalogue.reading import read_data_file
    from beachhead.checks.checker import check
    from beachhead.files.errors import InputError
    from beachhead.files.text import decode
    from beachhead.importing.from_roster import army_from_roster
    from beachhead.importing.text.lines import Role
    from beachhead.importing.text.reading import read_text, text_list
    from beachhead.importing.typed.cells import is_table, sheet_from_text
    from beachhead.importing.typed.columns import guess_layout
    from beachhead.importing.typed.opendocument import read_opendocument
    from beachhead.importing.typed.reading import army_from_sheet, army_from_sheets
    from beachhead.odds.dice import DiceError, read_penetration
    from beachhead.roster.formats.reading import read_roster
    from beachhead.scenario.editing.problems import problems_of
    from beachhead.scenario.file import scenario_from_bytes
    from beachhead.scenario.writing import scenario_text


def typed(data: bytes) -> None:
    """As UTF-8, since guessing a code page would take most of the time. The reader "text" does that."""
    sheet = sheet_from_text(data.decode(errors="ignore"), "fuzz")
    army_from_sheet(sheet, guess_layout(sheet))


def text_outline(data: bytes) -> None:
    """A list as text, and then again with the role that its last byte chooses for one line."""
    text = data.decode(errors="ignore")
    is_table(text)
    written = text_list(text, "fuzz")
    checked(read_text(written).imported.army)
    line, role = divmod(data[-1], len(Role))
    checked(read_text(replace(written, corrections={line: list(Role)[role]})).imported.army)


def ods(content: bytes) -> None:
    """The XML inside the zip, as no changed zip would pass its checksum."""
    try:
        sheets = read_opendocument(content, "fuzz")
    except ValueError:
        return
    army_from_sheets(sheets, "fuzz")


def battle(data: bytes) -> None:
    opened = battle_from_bytes(data, "fuzz").battle
    check(opened)
    assert battle_from_bytes(battle_text(opened).encode(), "fuzz").battle == opened


def scenario(data: bytes) -> None:
    """As the editor opens it, faults and all, and then as a command does."""
    opened = scenario_from_bytes(data, "fuzz", unfinished=True).scenario
    problems_of(opened)
    scenario_from_bytes(data, "fuzz")
    assert scenario_from_bytes(scenario_text(opened).encode(), "fuzz").scenario == opened


READERS: dict[str, Callable[[bytes], object]] = {
    "text": lambda data: decode(data, "fuzz"),
    "list": text_outline,
    "typed": typed,
    "ods": ods,
    "roster": lambda data: army_from_roster(read_roster(data, "fuzz")),
    "data": lambda data: read_data_file(data, "fuzz"),
    "battle": battle,
    "scenario": scenario,
    "dice": lambda data: read_penetration(data.decode(errors="replace")),
}

if __name__ == "__main__":
    reader = READERS[name := sys.argv.pop(1)]
    if name in ("text", "typed"):
        sys.argv.insert(1, "-max_len=200")
    elif name == "list":
        sys.argv.insert(1, "-max_len=600")

    def try_one(data: bytes) -> None:
        with contextlib.suppress(InputError, DiceError):
            reader(data)

    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
