"""Compile the Designer forms of ui/ (all, or those named) into src/beachhead/gui/forms/."""

import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FORMS = ROOT / "ui"
COMPILED = ROOT / "src" / "beachhead" / "gui" / "forms"
LOADED_AT_LAUNCH = ("main_window",)


def compiled_path(form: Path) -> Path:
    return COMPILED / f"{form.stem}_form.py"


def compiled_text(form: Path) -> str:
    uic = Path(sysconfig.get_path("scripts"), "pyside6-uic")
    code = subprocess.run([uic, form], check=True, capture_output=True, encoding="utf-8").stdout
    # uic writes no annotations, and mypy only learns each widget's type from an annotated method.
    for method in ("setupUi", "retranslateUi"):
        head, _, rest = code.partition(f"def {method}(self, ")
        widget, _, body = rest.partition("):")
        code = f"{head}def {method}(self, {widget}: Any) -> None:{body}"
    if form.stem in LOADED_AT_LAUNCH:
        # PySide builds each class that is imported, and uic imports thirty that it does not use.
        prune = [sys.executable, "-m", "ruff", "check", "--isolated", "--select", "F401", "--fix", "-q", "-"]
        code = subprocess.run(prune, input=code, check=True, capture_output=True, encoding="utf-8").stdout
    return (
        code.replace("from PySide6.QtCore", "from typing import Any\n\nfrom PySide6.QtCore", 1).rstrip()
        + "\n"
    )


def main(names: list[str]) -> None:
    for form in [FORMS / f"{Path(name).stem}.ui" for name in names] or sorted(FORMS.glob("*.ui")):
        compiled_path(form).write_text(compiled_text(form), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
