import sys
from pathlib import Path

import pytest

from beachhead import launch
from beachhead.cli import message_box
from beachhead.cli.shell_words import as_meant


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("orks.csv", "guard [old].csv"):
        (tmp_path / name).touch()
    return tmp_path


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/?", ["--help"]),
        ("*.csv", ["guard [old].csv", "orks.csv"]),
        ("guard [old]*", ["guard [old].csv"]),
        ("--attacker=o?ks.csv", ["--attacker=orks.csv"]),
        ("'guard [old].csv'", ["guard [old].csv"]),
        ('"new one.beachhead-scenario"', ["new one.beachhead-scenario"]),
        ("*.ros", ["*.ros"]),
        ('"Hold the line."', ['"Hold the line."']),
        ("Who goes there?", ["Who goes there?"]),
        ("~500 points", ["~500 points"]),
        ("--json", ["--json"]),
    ],
)
def test_windows_arguments_are_read_as_a_unix_shell_would_pass_them(folder, typed, meant):
    assert as_meant([typed], expand=True) == meant


def test_a_tilde_is_the_home_folder_only_where_the_shell_leaves_it(folder):
    assert Path(*as_meant(["~/landing.pdf"], expand=True)) == folder / "landing.pdf"
    assert as_meant(["~/landing.pdf", "*.csv"], expand=False) == ["~/landing.pdf", "*.csv"]


@pytest.fixture
def boxes(folder, monkeypatch):
    shown = []
    monkeypatch.setattr(launch, "_has_display", lambda: True)
    monkeypatch.setattr(message_box, "is_unseen", lambda: True)
    monkeypatch.setattr(message_box, "show", shown.append)
    return shown


def test_without_qt_the_windowed_program_says_why_and_writes_nothing(boxes, folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "beachhead.gui.app", None)
    assert launch.main([]) == 2
    assert "a part of Qt is missing" in boxes[0]
    assert list(folder.glob("beachhead-example*")) == []


def test_a_fault_while_the_window_is_made_is_shown_too(boxes, qapp, monkeypatch):
    monkeypatch.setattr("beachhead.gui.app.run", lambda path: 1 / 0)
    assert launch.main([]) == 2
    assert "ZeroDivisionError" in boxes[0]
