import pytest

from beachhead import launch


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command in a scratch folder, and gives its status, its output and its errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (launch.main(arguments), *capsys.readouterr())
