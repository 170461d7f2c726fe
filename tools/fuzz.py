"""Fuzzes one reader with atheris, which is not among the project's requirements.

    python tools/fuzz.py typed|roster|data|battle|dice SEED_FOLDER -max_total_time=60

A reader may refuse its input with a message. Any other exception is a finding.
"""

import contextlib
import sys

import atheris

with atheris.instrument_imports(include=["beachhead"]):
    from beachhead.battle.file import battle_from_bytes, battle_text
    from beachhead.catalogue.reading import read_data_file
    from beachhead.files.errors import InputError
    from beachhead.muster.from_roster import army_from_roster
    from beachhead.muster.typed.cells import read_sheets
    from beachhead.muster.typed.columns import guess_layout
    from beachhead.muster.typed.reading import army_from_sheet
    from beachhead.roster.reading import read_roster
    from beachhead.scenario.check import check
    from beachhead.scenario.odds.dice import DiceError, read_penetration


def typed(data: bytes) -> None:
    for sheet in read_sheets(data, "fuzz"):
        army_from_sheet(sheet, guess_layout(sheet))


def battle(data: bytes) -> None:
    opened = battle_from_bytes(data, "fuzz").battle
    check(opened)
    assert battle_from_bytes(battle_text(opened).encode(), "fuzz").battle == opened


READERS = {
    "typed": typed,
    "roster": lambda data: army_from_roster(read_roster(data, "fuzz")),
    "data": lambda data: read_data_file(data, "fuzz"),
    "battle": battle,
    "dice": lambda data: read_penetration(data.decode(errors="replace")),
}

if __name__ == "__main__":
    reader = READERS[sys.argv.pop(1)]

    def try_one(data: bytes) -> None:
        with contextlib.suppress(InputError, DiceError):
            reader(data)

    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
