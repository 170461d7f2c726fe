import pytest
from PySide6.QtTest import QTest

from tests.setup.landing import landing


@pytest.fixture
def open_step(open_window):
    def open_step(battle=None):
        step = open_window(battle or landing(), "table").go_to("table")
        QTest.qWait(1)  # For the layout to give the map its room.
        return step

    return open_step
