"""Set up all that `make run` and `make test` need: system libraries, an environment and the pinned packages.

It runs on the machine's own Python, before any package exists, and does nothing when all is in place.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

# Each Debian package, with a library of it that Qt loads.
QT_LIBRARIES = {
    "libegl1": "libEGL.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libdbus-1-3": "libdbus-1.so.3",
    "libfontconfig1": "libfontconfig.so.1",
    "libxkbcommon0": "libxkbcommon.so.0",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libwayland-cursor0": "libwayland-cursor.so.0",
    "libcups2": "libcups.so.2",
}
# Each Debian package, with a program of it that the tests run.
TEST_PROGRAMS = {
    "appstream": "appstreamcli",
    "desktop-file-utils": "desktop-file-validate",
    "git": "git",
    "libglib2.0-bin": "gio",
    "shared-mime-info": "update-mime-database",
}


def missing_debian_packages(for_tests: bool) -> list[str]:
    ldconfig = shutil.which("ldconfig") or "/sbin/ldconfig"
    present = subprocess.run([ldconfig, "-p"], capture_output=True, text=True, check=False).stdout
    missing = [package for package, library in QT_LIBRARIES.items() if library not in present]
    if for_tests:
        missing += [package for package, program in TEST_PROGRAMS.items() if not shutil.which(program)]
    if not any(Path("/usr/share/fonts").rglob("*.ttf")):
        missing.append("fonts-dejavu-core")
    if find_spec("ensurepip") is None:
        missing.append(f"python{sys.version_info.major}.{sys.version_info.minor}-venv")
    return missing


def install_system_packages(for_tests: bool) -> None:
    has_apt = sys.platform == "linux" and shutil.which("apt-get")
    if not has_apt or not (missing := missing_debian_packages(for_tests)):
        return
    print("Installing system packages:", *missing, flush=True)
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    try:
        subprocess.run([*apt, "update"], check=False)
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", *missing], check=True)
    except (OSError, subprocess.CalledProcessError):
        print(
            "That failed, so the window may not open. As root, run: apt-get install",
            *missing,
            file=sys.stderr,
        )


def install_packages(requirements: Path) -> None:
    wanted = hashlib.sha256(requirements.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT))
    stamp = ENVIRONMENT / f"{requirements.stem}.installed"
    if stamp.is_file() and stamp.read_text() == wanted.hexdigest():
        return
    print("Installing Python packages into .venv", flush=True)
    python = SCRIPTS / "python"
    if not shutil.which("pip", path=SCRIPTS):
        subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], check=True)
    pip: list[str | Path] = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-r", requirements], check=True)
    subprocess.run([*pip, "--no-deps", "-e", ROOT], check=True)
    stamp.write_text(wanted.hexdigest())


def main(requirements: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the one file that an older Python may run
        sys.exit("Beachhead needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")
    install_system_packages(for_tests=requirements != "requirements.txt")
    try:
        install_packages(ROOT / requirements)
    except subprocess.CalledProcessError:
        sys.exit(
            "The packages could not be installed; see above. The first run needs an internet connection."
        )


if __name__ == "__main__":
    main(sys.argv[1])
