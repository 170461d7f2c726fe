import shutil

import pytest

from beachhead.launch import main
from tests.released.records import SAMPLES
from tests.support import LISTS


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """The current folder, with the example lists where the manual's examples look for them."""
    shutil.copytree(LISTS, tmp_path / "resources" / "examples" / "lists")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def released_home(own_user_folder):
    """The settings, game data and recovery copy of a player who has just upgraded."""
    return shutil.copytree(SAMPLES / "home", own_user_folder, dirs_exist_ok=True)


@pytest.fixture
def run(capsys):
    """Runs a command, and gives its status, its output and its errors."""
    return lambda *arguments: (main([str(each) for each in arguments]), *capsys.readouterr())
