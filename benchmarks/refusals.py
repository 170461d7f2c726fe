"""How soon a file past a limit is refused, and in how much memory.

Each figure is for a whole `beachhead` process. Needs Linux, for its report of a process's peak memory.
"""

import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Measure, Row

_RUN = """
import re, sys, time
from beachhead.launch import main
status = main()
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(status, time.process_time(), int(peak) // 1024)
"""
_BATTLE = '{"format": "beachhead-battle", "version": 1, "attacker": %s}'
_ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
_ROSTER = "<roster><forces><force><selections>%s</selections></force></forces></roster>"
_SELECTION = (
    '<selection name="A" type="model" number="1"><costs><cost name="pts" value="1"/></costs></selection>'
)
_SCENARIO = 'format = "beachhead-scenario"\nversion = 1\n'
_IN_BATTLE = '{"format": "beachhead-battle", "version": 2, "scenario": %s}'


def comb(corners: int, *, turned: bool = False) -> list[list[float]]:
    """A polygon of long teeth, each of which crosses every tooth of a turned one."""
    teeth = [[1 + 46 * at / corners, 46 if at % 2 else 2] for at in range(corners - 2)]
    return [point[:: -1 if turned else 1] for point in (*teeth, [47.5, 1], [0.5, 1])]


def combed_zone(cut_outs: int, corners: int) -> str:
    cuts = ", ".join([f"{{ polygon = {comb(corners, turned=True)} }}"] * cut_outs)
    return f'[[zone]]\nid = "z"\npolygon = {comb(100)}\nminus = [{cuts}]\n'


CASES = {
    "nested entities": ("army", f'<!DOCTYPE r [<!ENTITY e0 "a">{_ENTITIES}]><roster name="&e9;"/>'),
    "XML a million deep": ("army", "<a>" * 1_000_000),
    "XML of 7 million tags": ("army", "<a/>" * 7_000_000),
    "150,000 selections": ("army", _ROSTER % (_SELECTION * 150_000)),
    "JSON a million deep": ("check", "[" * 1_000_000),
    "a count of a billion": ("army", "Unit,Count\nBoyz,1000000000"),
    "49,000 rows of one model": ("army", "Unit,Count\n" + "Boy,1\n" * 49_000),
    "5 million rows": ("army", "Unit,Count\n" + "Boy,1\n" * 5_000_000),
    "1e999999999": ("check", _BATTLE % '{"shots": [{"x": 1e999999999}]}'),
    "900,000 shots": ("check", _BATTLE % ('{"shots": [' + "{}," * 900_000 + "{}]}")),
    "a scenario of 250,000 steps": ("scenario show", _SCENARIO + f"steps = [{'1,' * 250_000}]"),
    "a zone with 2,000 corners cut out": ("scenario show", _SCENARIO + combed_zone(20, 100)),
    "a fault after shapes that cross 10,000 times": (
        "scenario show",
        _SCENARIO + combed_zone(1, 100) + '[[limit]]\nid = "l"\nat_least = 2\nat_most = 1',
    ),
    "9,000 zones in a battle": ("check", _IN_BATTLE % json.dumps({"zone": [{"id": "z"}] * 9_000})),
}


def exploding_data(folder: Path) -> None:
    """Each entry needs ten of the next, twelve deep."""
    rule = '<constraint id="k" type="min" field="selections" scope="parent" value="1"/>'
    least = f"<constraints>{rule}</constraints>"

    def entry(depth: int) -> str:
        links = "".join(
            f'<entryLink id="l{depth}-{n}" targetId="e{depth + 1}" type="selectionEntry"/>' for n in range(10)
        )
        return (
            f'<selectionEntry id="e{depth}" name="E">{least}<entryLinks>{links}</entryLinks></selectionEntry>'
        )

    forces = '<forceEntries><forceEntry id="f" name="F"/></forceEntries>'
    shared = f"<sharedSelectionEntries>{''.join(map(entry, range(1, 13)))}</sharedSelectionEntries>"
    body = f"<selectionEntries>{entry(0)}</selectionEntries>{shared}"
    (folder / "g.gst").write_text(f'<gameSystem id="g" name="G">{forces}</gameSystem>')
    (folder / "c.cat").write_text(f'<catalogue id="c" name="C" gameSystemId="g">{body}</catalogue>')


def refusal(name: str, base: Measure, *arguments: str | Path) -> Row:
    done = subprocess.run([sys.executable, "-c", _RUN, *arguments], capture_output=True, text=True)
    status, seconds, megabytes = done.stdout.split()
    assert status == "2", done.stderr
    return Row(f"refuse {name}, in {megabytes} MB", float(seconds) * 1000, base(), None)


def rows(base: Measure, data: Path) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "input")
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("list.ros", bytes(100 * 1024 * 1024))
        yield refusal("a zip that swells to 100 MB", base, "army", file)
        for case, (its_command, text) in CASES.items():
            file.write_text(text)
            yield refusal(case, base, *its_command.split(), file)
        exploding_data(Path(folder))
        yield refusal("links that multiply", base, "data", "units", "c.cat", "--data", folder)
