"""Build the self-contained application in dist/, then install or unpack it elsewhere and try it."""

import ctypes
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import installer
import trial

from beachhead import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
APPLICATION = "Beachhead.app" if SYSTEM == "macos" else "Beachhead"
WINDOW, COMMAND = {
    "linux": ("beachhead", "beachhead"),
    "windows": ("Beachhead.exe", "beachhead-cli.exe"),
    "macos": ("Contents/MacOS/beachhead", "Contents/MacOS/beachhead"),
}[SYSTEM]
_SCRATCH = "Beachhead trial é "


def uv(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], cwd=ROOT, check=True)


def pyinstaller(work: Path, dist: Path) -> list[str | Path]:
    """The arguments with which a Python that has our wheel builds the application."""
    options = ("--noconfirm", "--clean", "--log-level", "WARN", "--workpath", work, "--distpath", dist)
    return ["-m", "PyInstaller", *options, HERE / "beachhead.spec"]


def build() -> Path:
    """From our wheel, in an environment that holds only the pinned packages, so that no other slips in."""
    environment = BUILD / "environment"
    python = environment / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    shutil.rmtree(DIST, ignore_errors=True)
    uv("build", "--python", sys.executable, "--out-dir", DIST)
    uv("venv", "--clear", "--python", sys.executable, environment)
    pins = ("-r", "requirements.txt", "-r", "packaging/requirements.txt")
    uv("pip", "install", "--python", python, *pins, *DIST.glob("*.whl"))
    # It could put the checkout, which has its resources elsewhere, before the wheel.
    os.environ.pop("PYTHONPATH", None)
    subprocess.run([python, *pyinstaller(BUILD, DIST)], check=True)
    application = DIST / APPLICATION
    if SYSTEM == "linux":
        strip_python(application / "_internal")
    if SYSTEM != "macos":
        add_desktop_files(application)
    return application


def strip_python(libraries: Path) -> None:
    """Of its debugging symbols. The packages' libraries have few, and `strip` can damage those."""
    own = [*libraries.glob("libpython*"), *libraries.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *own], check=True)


def add_desktop_files(application: Path) -> None:
    shutil.copy(ROOT / "LICENSE", application / "LICENSE.txt")
    if SYSTEM == "linux":
        shutil.copy(HERE / "linux" / "add-to-desktop.sh", application)
        shutil.copytree(HERE / "linux" / "share", application / "_internal" / "share")


def pack(application: Path) -> Path:
    base = DIST / f"Beachhead-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "macos":
        return disk_image(application, Path(f"{base}.dmg"))
    return Path(shutil.make_archive(str(base), "zip" if SYSTEM == "windows" else "gztar", DIST, APPLICATION))


def disk_image(application: Path, image: Path) -> Path:
    """It holds the application, and a link to drag it to."""
    with tempfile.TemporaryDirectory() as inside:
        # Unlike Python's copies, ditto's keep the links and the signature.
        subprocess.run(["ditto", application, Path(inside, APPLICATION)], check=True)
        Path(inside, "Applications").symlink_to("/Applications")
        options = ("-volname", "Beachhead", "-format", "UDZO", "-srcfolder", inside)
        subprocess.run(["hdiutil", "create", "-quiet", *options, image], check=True)
    return image


def unpack(archive: Path, folder: Path) -> Path:
    if SYSTEM == "macos":
        volume = folder / "volume"
        subprocess.run(
            ["hdiutil", "attach", "-quiet", "-nobrowse", "-mountpoint", volume, archive], check=True
        )
        try:
            subprocess.run(["ditto", volume / APPLICATION, folder / APPLICATION], check=True)
        finally:
            subprocess.run(["hdiutil", "detach", "-quiet", "-force", volume], check=True)
    else:
        shutil.unpack_archive(archive, folder)
    return folder / APPLICATION


@contextmanager
def screen() -> Iterator[None]:
    """On Linux, an X server of our own."""
    if SYSTEM != "linux":
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            yield
        finally:
            server.terminate()


def open_window(program: Path, folder: Path) -> None:
    """Returns as soon as the X server shows it."""
    search = ["xdotool", "search", "--onlyvisible", "--name", "^Beachhead$"]
    deadline = time.monotonic() + 60
    with subprocess.Popen([program], env=trial.bare_environment(folder)) as process:
        try:
            while subprocess.run(search, capture_output=True, check=False).returncode:
                trial.expect(process.poll() is None and time.monotonic() < deadline, "the window to open")
                time.sleep(0.02)
        finally:
            process.kill()


def median_seconds(job: Callable[[], object]) -> str:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return f"{statistics.median(times):.2f} s"


def try_out(application: Path, folder: Path) -> None:
    trial.try_commands(application / COMMAND, folder)
    print("The commands work.")
    seconds = median_seconds(lambda: trial.run(folder, application / COMMAND, "--version"))
    print("--version answers in", seconds)
    with screen():
        report = trial.try_window([application / WINDOW, "--self-test"], folder)
        trial.expect_licences(report, "Python")
        shutil.copytree(folder / "window", BUILD / "pictures" / SYSTEM, dirs_exist_ok=True)
        print(f"The window ({report['platform']}) shows every page: see build/pictures/{SYSTEM}.")
        if SYSTEM == "linux":
            print("The window opens in", median_seconds(lambda: open_window(application / WINDOW, folder)))


def try_installer(setup: Path) -> None:
    # Wine would otherwise start its desktop inside a trial, whose pipes it would then hold open for ever.
    ctypes.windll.user32.GetDesktopWindow()
    with installer.installed(setup) as application, tempfile.TemporaryDirectory(prefix=_SCRATCH) as scratch:
        try_out(application, Path(scratch))
    print("The installer installs, upgrades and uninstalls it.")


def megabytes(*paths: Path) -> str:
    return f"{sum(path.lstat().st_size for path in paths if not path.is_dir()) / 1e6:.0f} MB"


def main() -> None:
    sys.stdout.reconfigure(line_buffering=True)
    if sys.argv[1:2] == ["--try-installer"]:
        try_installer(Path(sys.argv[2]))
        return
    if SYSTEM == "linux" and not all(map(shutil.which, ("objdump", "Xvfb", "xdotool"))):
        sys.exit("The bundle needs three tools. As root, run: apt-get install binutils xvfb xdotool")
    print("Building the application")
    application = build()
    archive = pack(application)
    print(f"dist/{archive.name}: {megabytes(archive)}, or {megabytes(*application.rglob('*'))} unpacked.")
    if SYSTEM == "windows":
        try_installer(installer.make(application, BUILD))
        return
    with tempfile.TemporaryDirectory(prefix=_SCRATCH) as scratch:
        try_out(unpack(archive, Path(scratch)), Path(scratch))


if __name__ == "__main__":
    try:
        main()
    except (subprocess.SubprocessError, trial.TrialError) as error:
        sys.exit(str(error))
