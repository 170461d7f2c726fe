"""Beachhead as a player gets it: installed outside the checkout, with nothing but what it asks for."""

import os
import runpy
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).resolve().parents[2]
# By its path, since the name `packaging` belongs to a library.
trial = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "trial.py")))


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], cwd=ROOT, check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """uv builds the sdist, and then the wheel from that."""
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--python", sys.executable, "--out-dir", folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """One for both installs, so that the libraries are compiled only once."""
    folder = tmp_path_factory.mktemp("environment")
    uv("venv", "--python", sys.executable, folder)
    return folder


@pytest.fixture
def git_url():
    """What is committed, not what is in the work tree."""
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    return f"git+{ROOT.as_uri()}"


def test_the_wheel_carries_every_module_and_resource(wheel):
    def files(folder, prefix):
        paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        return {prefix + path.relative_to(folder).as_posix() for path in paths if path.name[0] != "."}

    with zipfile.ZipFile(wheel) as archive:
        carried = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert carried == files(ROOT / "src", "") | files(ROOT / "resources", "beachhead/resources/")


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_an_install_does_the_whole_job(source, environment, request, tmp_path):
    alone_and_pinned = ("--exact", "--reinstall-package", "beachhead", "-c", "requirements.txt")
    uv("pip", "install", "--python", environment, *alone_and_pinned, request.getfixturevalue(source))
    do_the_whole_job(environment, tmp_path)


def test_the_lowest_versions_that_we_allow_do_the_whole_job(wheel, tmp_path):
    environment = tmp_path / "lowest"
    uv("venv", "--python", sys.executable, environment)
    lowest = ("--resolution", "lowest-direct", "--only-binary", ":all:", "-r", "pyproject.toml")
    uv("pip", "install", "--python", environment, *lowest, wheel)
    do_the_whole_job(environment, tmp_path)


def do_the_whole_job(environment, tmp_path):
    scripts = environment / ("Scripts" if os.name == "nt" else "bin")
    trial.try_commands(scripts / "beachhead", tmp_path)
    trial.run(tmp_path, scripts / "beachhead-window", "--version")
    self_test = [scripts / "python", ROOT / "packaging" / "self_test.py"]
    report = trial.try_window(self_test, tmp_path, QT_QPA_PLATFORM="offscreen")

    assert Path(report["resources"]).is_relative_to(environment)
    assert {"armies", "landing", "print", "play"} <= set(report["steps"])


def test_every_font_has_its_licence_where_about_looks():
    fonts = ROOT / "resources" / "fonts"
    licensed = tuple(path.name.removesuffix("-LICENSE.txt") for path in fonts.glob("*-LICENSE.txt"))
    assert [path.name for path in fonts.iterdir() if not path.name.startswith(licensed)] == []
