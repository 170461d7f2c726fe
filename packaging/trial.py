"""Put an installed Beachhead through the whole job, away from the checkout and with nothing on the path.

The bundle and the tests of the wheel both use it.
"""

import csv
import json
import os
import shutil
import subprocess
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import openpyxl
import pdfplumber

ROOT = Path(__file__).resolve().parents[1]
RESOURCES = ROOT / "resources"
_INHERITED = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "WINDIR", "TEMP", "TMP", "TMPDIR")


class TrialError(Exception):
    pass


def expect(is_true: object, what: str) -> None:
    if not is_true:
        raise TrialError(f"Expected {what}.")


def bare_environment(folder: Path) -> dict[str, str]:
    """A new player's: an empty home, and no Python or anything else on the path."""
    home = folder / "home"
    home.mkdir(exist_ok=True)
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    own = dict.fromkeys(("PATH", "HOME", "USERPROFILE", "BEACHHEAD_HOME", "XDG_RUNTIME_DIR"), str(home))
    return {**inherited, **own, "LANG": "C.UTF-8", "BEACHHEAD_DEBUG": "1"}


def run(folder: Path, *command: str | Path, **variables: str) -> str:
    environment = bare_environment(folder) | variables
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=300, check=False)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")
        raise TrialError(f"{' '.join(map(str, command))} ended with status {done.returncode}:\n{said}")
    return done.stdout.decode(errors="replace")


def try_commands(program: Path, folder: Path) -> None:
    def beachhead(*arguments: str) -> str:
        return run(folder, program, *arguments)

    _write_inputs(folder)
    expect("Examples:" in beachhead("--help"), "examples in the help")
    expect("1,498" in beachhead("army", "dark-angels.csv"), "the points of the typed list")
    expect("Blue Squad" in beachhead("army", "guard.xlsx"), "the units of the workbook")
    expect(json.loads(beachhead("army", "orks-from-a-spreadsheet.csv", "--json"))["units"], "Orks as JSON")

    sides = ("--attacker", "dark-angels.csv", "--defender", "guard.xlsx")
    beachhead("plan", *sides, "--combat-squads", "--title", "Trial Бухта", "-o", "trial.beachhead")
    expect(json.loads(beachhead("check", "trial.beachhead", "--json")), "a verdict")
    beachhead("print", "trial.beachhead", "-o", "trial.pdf", "--forecast")
    with pdfplumber.open(folder / "trial.pdf") as pdf:
        text = " ".join(page.extract_text_simple() for page in pdf.pages)
    for words in ("Бухта", "Boat 6", "Transport 2", "Blue Squad"):
        expect(words in text, f"{words} in the pack")
    expect("%" in beachhead("odds", "--craft", "boat", "--penetration", "3D6+9"), "the odds of a hit")

    expect(len(json.loads(beachhead("scenario", "list", "--json"))) >= 8, "the shipped scenarios")
    # This one has round zones and several limits, so it needs both shapely and highspy.
    beachhead("scenario", "copy", "airborne-drop", "-o", "ours.beachhead-scenario")
    beachhead("plan", *sides, "--scenario", "ours.beachhead-scenario", "-o", "drop.beachhead")
    beachhead("print", "ours.beachhead-scenario", "-o", "handout.pdf")

    beachhead("army", "dark-angels.csv", "--export", "shared.txt")
    expect("1,498" in beachhead("army", "shared.txt"), "the list to read back from text")
    beachhead("print", "shared.txt", "--cards", "-o", "cards.pdf")
    expect("Carbine" in beachhead("lookup", "carbine"), "the starter game's weapon in the codex")
    expect(json.loads(beachhead("data", "units", "Harbour", "--json"))["units"], "the starter game's units")
    beachhead("data", "add", "added-game.zip")
    expect("added-game" in beachhead("data", "list"), "the added data in the list")


def _write_inputs(folder: Path) -> None:
    shutil.copytree(RESOURCES / "examples" / "lists", folder, dirs_exist_ok=True)
    workbook = openpyxl.Workbook()
    for row in csv.reader((folder / "imperial-guard.csv").read_text(encoding="utf-8-sig").splitlines()):
        workbook.active.append(row)
    workbook.save(folder / "guard.xlsx")
    with zipfile.ZipFile(folder / "added-game.zip", "w") as archive:
        for path in (RESOURCES / "starter").iterdir():
            archive.write(path, path.name)


def try_window(self_test: Sequence[str | Path], folder: Path, **variables: str) -> dict[str, Any]:
    """Run self_test.py by the command given, and return its report. Its pictures are in `folder`/window."""
    path = folder / "window" / "report.json"
    try:
        run(folder, *self_test, path.parent, **variables)
    except TrialError as error:
        faults = json.loads(path.read_bytes())["faults"] if path.is_file() else []
        raise TrialError("\n".join([str(error), *faults])) from None
    report = json.loads(path.read_bytes())
    expect(not Path(report["resources"]).is_relative_to(ROOT), "resources from outside the checkout")
    expect({16, 256} <= set(report["icon_sizes"]), "the window's icon")
    expect("svg" in report["image_formats"], "Qt's SVG plug-in, for the ticks and arrows")
    expect_licences(
        report, "beachhead", "Qt and PySide6", "pypdfium2", "Material Design Icons", "SourceSans3"
    )
    return report


def expect_licences(report: dict[str, Any], *parts: str) -> None:
    for part in parts:
        lengths = [length for name, length in report["licences"].items() if name.startswith(part)]
        expect(max(lengths, default=0) > 500, f"the whole licence of {part} in About")
