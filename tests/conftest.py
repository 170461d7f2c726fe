import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support import ROOT, SHARED

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":
    # Without a screen, Qt finds no fonts on Windows.
    os.environ["QT_QPA_FONTDIR"] = str(ROOT / "resources" / "fonts")

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_runtest_setup(item):
    if item.get_closest_marker("shared") and not SHARED.is_dir():
        if os.environ.get("BEACHHEAD_REQUIRE_SHARED"):
            pytest.fail("CI must run the tests on community data, but ../shared is missing")
        pytest.skip("needs the community data in ../shared")


@pytest.fixture(autouse=True)
def own_user_folder(tmp_path_factory, monkeypatch):
    """No test sees or touches the settings and game data of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BEACHHEAD_HOME", str(home))
    return home
