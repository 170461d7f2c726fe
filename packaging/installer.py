"""The Windows installer. It is made wherever NSIS is, and tried on Windows or under Wine."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from file_types import FILE_TYPES
from trial import expect

from beachhead import __version__

HERE = Path(__file__).resolve().parent
_LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Beachhead"


def make(application: Path, work: Path) -> Path:
    output, types = application.with_name(f"Beachhead-{__version__}-setup.exe"), work / "types.nsh"
    lines = [f'!insertmacro ${{DO}} {each.name} {each.suffix} "{each.description}"' for each in FILE_TYPES]
    types.write_text("\n".join(["!macro EachType DO", *lines, "!macroend\n"]), encoding="utf-8")
    names = {"VERSION": __version__, "APPLICATION": application, "OUTPUT": output, "TYPES": types}
    program = shutil.which("makensis") or Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis")
    defined = (f"-D{name}={value}" for name, value in names.items())
    subprocess.run([program, "-V2", "-WX", *defined, HERE / "windows" / "installer.nsi"], check=True)
    return output


@contextmanager
def installed(installer: Path) -> Iterator[Path]:
    """Install it and give its folder. Then uninstall it, and see that only the player's files stay."""
    folder = Path(os.environ["LOCALAPPDATA"], "Programs", "Beachhead")
    shortcut = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs", "Beachhead.lnk")
    expect(not _registered(_LISTING, "DisplayName"), "no Beachhead to be installed here already")
    subprocess.run([installer, "/S"], check=True)
    (stale := folder / "_internal" / "of an older version.dll").touch()
    subprocess.run([installer, "/S"], check=True)
    expect(not stale.exists(), "an upgrade to remove the older version's files")
    expect(shortcut.is_file(), "an entry in the Start menu")
    expect(_registered(_LISTING, "DisplayVersion") == __version__, "the version among the installed apps")
    for each in FILE_TYPES:
        expect(str(folder / "Beachhead.exe") in _opener_of(each.suffix), f"Beachhead to open {each.suffix}")
    for program in (installer, folder / "Beachhead.exe"):
        expect(
            f"ProductVersion\0{__version__}".encode("utf-16-le") in program.read_bytes(), "version details"
        )
    yield folder

    (own := folder / "Saved here by a player.beachhead").touch()
    subprocess.run([folder / "Uninstall.exe", "/S"], check=True)
    # The uninstaller hands over to a copy of itself, and ends at once.
    deadline = time.monotonic() + 120
    while _registered(_LISTING, "DisplayName") and time.monotonic() < deadline:
        time.sleep(0.5)
    expect(list(folder.iterdir()) == [own], "the uninstaller to remove our files and keep the player's")
    expect(not shortcut.exists(), "the Start menu's entry to go")
    expect(not any(_opener_of(each.suffix) for each in FILE_TYPES), "our file types to go")
    shutil.rmtree(folder)


def _opener_of(suffix: str) -> str:
    kind = _registered(rf"Software\Classes\{suffix}")
    return kind and _registered(rf"Software\Classes\{kind}\shell\open\command")


def _registered(key: str, name: str = "") -> str:
    assert sys.platform == "win32"
    import winreg

    with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        return str(winreg.QueryValueEx(opened, name)[0])
    return ""
