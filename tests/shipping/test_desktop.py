"""The Linux desktop's files, judged by the desktop's own tools."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from lxml import etree
from PIL import Image

from beachhead import __version__

ROOT = Path(__file__).resolve().parents[2]
LINUX = ROOT / "packaging" / "linux"
(METAINFO,) = (LINUX / "share" / "metainfo").iterdir()
BATTLE = ROOT / "resources" / "examples" / "gull-point.beachhead"
BATTLE_TYPE = "application/x-beachhead-battle"


def need(*tools):
    if sys.platform != "linux" or not all(map(shutil.which, tools)):
        pytest.skip(f"needs Linux, with {' and '.join(tools)}")


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def data_home(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    for name in ("DBUS_SESSION_BUS_ADDRESS", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "XDG_DATA_HOME"


@pytest.fixture(params=["games", 'my "$best" games\\ é'])
def opened(request, data_home, tmp_path, monkeypatch):
    """Adds a `beachhead` to the desktop that only notes, in this file, what it was asked to open."""
    need("gio", "update-mime-database", "update-desktop-database")
    program = tmp_path / request.param / "beachhead"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf %s "$1" >"$0.part" && mv "$0.part" "$0.opened"\n')
    program.chmod(0o755)
    with monkeypatch.context() as installing:
        installing.setenv("PATH", str(program.parent), prepend=os.pathsep)
        run(LINUX / "add-to-desktop.sh")
    return program.with_suffix(".opened")


def test_a_double_click_opens_a_battle(opened, data_home, tmp_path):
    battle = shutil.copy(BATTLE, tmp_path / "Our landing.beachhead")
    assert run("desktop-file-validate", data_home / "applications" / "beachhead.desktop") == ""
    run("gio", "open", battle)
    deadline = time.monotonic() + 20
    while not opened.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert opened.read_text() == str(battle)


def test_a_battle_is_known_without_its_suffix_until_we_are_removed(opened, data_home, tmp_path):
    ask = (
        "gio",
        "info",
        "--attributes",
        "standard::content-type",
        shutil.copy(BATTLE, tmp_path / "download"),
    )
    assert BATTLE_TYPE in run(*ask)
    run(LINUX / "add-to-desktop.sh", "--remove")
    assert [path for path in data_home.rglob("*") if "beachhead" in path.name] == []


def test_the_desktop_entry_is_valid():
    need("desktop-file-validate")
    assert run("desktop-file-validate", LINUX / "share" / "applications" / "beachhead.desktop") == ""


def test_the_appstream_data_is_valid():
    need("appstreamcli")
    command = ["appstreamcli", "validate", "--no-net", "--no-color", METAINFO]
    said = subprocess.run(command, capture_output=True, text=True).stdout
    faults = [line for line in said.splitlines() if line.startswith(("E:", "W:"))]
    assert "Validation" in said
    # Later versions of the validator want a home page, and we have none.
    assert [line for line in faults if "url-homepage-missing" not in line] == []


def test_the_appstream_data_names_this_version():
    assert etree.parse(METAINFO).find("releases/release").get("version") == __version__


def test_windows_and_macos_have_icons_small_and_large():
    with Image.open(ROOT / "packaging" / "windows" / "beachhead.ico") as icon:
        assert {(16, 16), (32, 32), (256, 256)} <= icon.info["sizes"]
    with Image.open(ROOT / "packaging" / "macos" / "beachhead.icns") as icon:
        assert {(16, 16, 2), (512, 512, 2)} <= set(icon.info["sizes"])
