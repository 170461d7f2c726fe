"""`make windows`: on Debian, test Beachhead under Wine, build its installer, install it and try it.

Name some of `tests`, `bundle` and `trial` to do only those. Any further arguments go to pytest.
"""

import shutil
import sys

import bundle
import installer
from wine import Wine, install_debian_packages, windows_path

from beachhead import __version__

STAGES = ("tests", "bundle", "trial")
ROOT, WORK = bundle.ROOT, bundle.BUILD / "windows"
_ONLY_FOR_LINTING = ("ruff", "mypy", "uv", "types-", "librt", "ast-serialize")


def main(arguments: list[str]) -> None:
    stages = [each for each in arguments if each in STAGES] or STAGES
    install_debian_packages()
    WORK.mkdir(parents=True, exist_ok=True)
    wine, dist = Wine(WORK), bundle.DIST / "windows"
    shutil.rmtree(WORK / "wheel", ignore_errors=True)
    bundle.uv("build", "--wheel", "--python", sys.executable, "--out-dir", WORK / "wheel")
    wheel = next((WORK / "wheel").glob("*.whl"))
    pins = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8").splitlines()
    (WORK / "tests.txt").write_text("\n".join(pin for pin in pins if not pin.startswith(_ONLY_FOR_LINTING)))

    print("Setting up Wine and Python for Windows")
    python = wine.python("for-tests", "--no-deps", "-r", WORK / "tests.txt", wheel)
    # The tests run on the checkout. Only the wheel's list of requirements stays, for the About box.
    shutil.rmtree(python / "Lib" / "site-packages" / "beachhead")
    (python / "Lib" / "site-packages" / "checkout.pth").write_text(windows_path(ROOT / "src"))
    with bundle.screen():
        try:
            wine.prepare(python)
            if "tests" in stages:
                options = ["-q", "-p", "no:cacheprovider", "--numprocesses", "auto", "--dist", "loadfile"]
                # Installing needs uv, which is not there.
                options += ["--ignore", "tests/shipping/test_installs.py"]
                wine.run_python(python, "-m", "pytest", *options, *(a for a in arguments if a not in STAGES))
            if "bundle" in stages:
                print("Building the application and its installer")
                pinned = ("-r", ROOT / "requirements.txt", "-r", ROOT / "packaging" / "requirements.txt")
                clean = wine.python("for-bundle", *pinned, wheel)
                shutil.rmtree(dist, ignore_errors=True)
                wine.run_python(clean, *bundle.pyinstaller(WORK / "work", dist))
                shutil.copy(ROOT / "LICENSE", dist / "Beachhead" / "LICENSE.txt")
                made = installer.make(dist / "Beachhead", WORK)
                print(f"{made.relative_to(ROOT)}: {bundle.megabytes(made)}")
            if "trial" in stages:
                setup = dist / f"Beachhead-{__version__}-setup.exe"
                wine.run_python(python, bundle.HERE / "bundle.py", "--try-installer", setup)
        finally:
            wine.stop()


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    main(sys.argv[1:])
