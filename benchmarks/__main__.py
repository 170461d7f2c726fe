"""python -m benchmarks [DATA]: DATA holds wh40k-2nd-edition and wh40k-10e-*; by default ../shared/data."""

import subprocess
import sys
from itertools import chain
from pathlib import Path

from benchmarks import battles, engine, table_map, window
from benchmarks.measuring import DEFAULT_DATA, baseline

data = Path(sys.argv[1]) if sys.argv[1:] else DEFAULT_DATA
second = data / "wh40k-2nd-edition"
if not second.is_dir():
    sys.exit(f"{data} has no wh40k-2nd-edition. Name the folder of game data: make bench DATA=folder")
base = baseline([*second.glob("*.gst"), *second.glob("*Dark Angels*")])

print("| work | measured | baseline | ratio | at most |\n|---|---|---|---|---|")
missed = False
for row in chain(engine.rows(base, data), window.rows(base, data), table_map.rows(base), battles.rows(base)):
    print(row, flush=True)
    missed |= row.ratio > row.target
for script in ("forecast", "aiming", "refusals", "text_lists", "scenario_editor", "codex"):
    print(f"\n{script.title()}", flush=True)
    missed |= bool(subprocess.run([sys.executable, "-m", f"benchmarks.{script}"], check=False).returncode)
sys.exit(missed)
