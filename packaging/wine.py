"""A Windows Python with our packages, under Debian's Wine, all inside one folder."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

PYTHON, ICU = "3.11", "78"
DEBIAN_PACKAGES = {
    "wine": "/usr/bin/wine",
    "wine64": "/usr/lib/wine/wine64",
    "fonts-wine": "/usr/share/wine/fonts/tahoma.ttf",
    "fonts-dejavu-core": "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "binutils-mingw-w64-x86-64": "/usr/bin/x86_64-w64-mingw32-ld",
    "nsis": "/usr/bin/makensis",
    "xvfb": "/usr/bin/Xvfb",
}
"""Each package that we need, with a file of it."""

_BINUTILS = "x86_64-w64-mingw32-"


def install_debian_packages() -> None:
    if missing := [name for name, path in DEBIAN_PACKAGES.items() if not Path(path).exists()]:
        apt = [*([] if os.geteuid() == 0 else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        subprocess.run([*apt, "-qq", "update"], check=True)
        subprocess.run([*apt, "-qq", "install", "-y", "--no-install-recommends", *missing], check=True)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._prefix = folder / "prefix"

    def python(self, name: str, *requirements: str | Path) -> Path:
        """The folder of a Python that has just these packages. `requirements` are arguments for uv."""
        home = self._from_conda_forge(name, f"python={PYTHON}")
        # micromamba also makes a folder for Linux, which Wine would confuse with Lib.
        shutil.rmtree(home / "lib", ignore_errors=True)
        shutil.copy(home / "LICENSE_PYTHON.txt", home / "LICENSE.txt")
        for_windows = ["--python-version", PYTHON, "--python-platform", "x86_64-pc-windows-msvc"]
        target = ["--only-binary", ":all:", "--target", home / "Lib" / "site-packages"]
        command = [sys.executable, "-m", "uv", "--quiet", "pip", "install", "--python", sys.executable]
        subprocess.run(
            [*command, *for_windows, *target, "--reinstall-package", "beachhead", *requirements], check=True
        )
        return home

    def prepare(self, python: Path) -> None:
        """Make the prefix, and give it the four things that Windows 10 has and Wine 8 lacks."""
        if (done := self._prefix / "prepared").exists():
            return
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        # Wine links Documents and the like to the real home folder.
        for link in self._prefix.glob("drive_c/users/*/*"):
            if link.is_symlink():
                link.unlink()
                link.mkdir()
        qt = python / "Lib" / "site-packages" / "PySide6"
        # Rust libraries get their random numbers here.
        self._forward("bcryptprimitives", ["ProcessPrng = advapi32.SystemFunction036"])
        # Qt uses the system's ICU.
        icu = self._from_conda_forge("icu", f"icu={ICU}") / "Library" / "bin"
        for part in ("uc", "dt"):
            shutil.copy(icu / f"icu{part}{ICU}.dll", self._system)
        self._forward(
            "icuuc", (f"{name} = icuuc{ICU}.{name}_{ICU}" for name in _imports(qt / "Qt6Core.dll", "icuuc"))
        )
        # Wine's colour management makes Qt find no screen, so each of its functions is made to fail.
        wanted = _imports(qt / "plugins" / "platforms" / "qwindows.dll", "mscms")
        self._forward("mscms", (f"{name} = fail" for name in wanted))
        # numpy needs more of the C library than Wine has, and Python brings a whole one.
        shutil.copy(python / "ucrtbase.dll", self._system)
        for library, order in (("mscms", "native"), ("ucrtbase", "native,builtin")):
            self.run("reg", "add", r"HKCU\Software\Wine\DllOverrides", "/v", library, "/d", order, "/f")
        self.stop()
        done.touch()

    def run_python(self, python: Path, *arguments: str | Path, **variables: str) -> None:
        path = f"{windows_path(python)};{windows_path(python / 'Library' / 'bin')}"
        self.run(python / "python.exe", *arguments, WINEPATH=path, **variables)

    def run(self, program: str | Path, *arguments: str | Path, **variables: str) -> None:
        """Wine's Python cannot start on a stream that is a plain file, so its output goes through a pipe."""
        command = ["wine", str(program), *(windows_path(a) if isinstance(a, Path) else a for a in arguments)]
        piped = ["bash", "-o", "pipefail", "-c", '"$@" </dev/null 2>&1 | cat', "bash", *command]
        if subprocess.run(piped, env=self._environment | variables, check=False).returncode:
            sys.exit(f"This failed under Wine: {' '.join(command[1:])}")

    def stop(self) -> None:
        """End this prefix's own processes."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self._environment, check=False)

    @property
    def _system(self) -> Path:
        return self._prefix / "drive_c" / "windows" / "system32"

    @property
    def _environment(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        return inherited | {
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "LC_ALL": "C.UTF-8",
        }

    def _from_conda_forge(self, name: str, package: str) -> Path:
        if not (home := self.folder / name).exists():
            if not shutil.which("micromamba"):
                sys.exit("Python for Windows comes from conda-forge. Install micromamba, and run this again.")
            root = ["--root-prefix", self.folder / "mamba"]
            source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
            subprocess.run(
                ["micromamba", "create", "-q", "-y", *root, *source, "-p", home, package], check=True
            )
        return home

    def _forward(self, library: str, exports: Iterable[str]) -> None:
        """Put a DLL in the prefix whose functions are other DLLs', or else `fail`, which returns 0."""
        code, names = self.folder / "fail.o", self.folder / f"{library}.def"
        source = b".globl fail\nfail: xor %eax, %eax\nret\n"
        subprocess.run([f"{_BINUTILS}as", "-o", code], input=source, check=True)
        names.write_text("\n".join([f"LIBRARY {library}.dll", "EXPORTS", *exports, ""]))
        (target := self._system / f"{library}.dll").unlink(missing_ok=True)
        subprocess.run([f"{_BINUTILS}ld", "--shared", "--entry", "0", "-o", target, code, names], check=True)


def _imports(binary: Path, library: str) -> list[str]:
    """The functions that a binary takes from one DLL."""
    listing = subprocess.check_output([f"{_BINUTILS}objdump", "-p", binary], text=True)
    table = listing.partition(f"DLL Name: {library}.dll")[2].partition("\n\n")[0]
    return re.findall(r"^\s*[0-9a-f]+\s.*\s(\w+)$", table, re.MULTILINE)
