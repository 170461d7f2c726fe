import subprocess
import sys

START = """
import sys
from beachhead.gui.app import MainWindow, application
app = application()
window = MainWindow()
window.show()
window.opener.offer_recovery()
print(*sys.modules)
"""


def test_the_start_page_loads_nothing_that_it_does_not_need():
    started = subprocess.run([sys.executable, "-c", START], capture_output=True, text=True, check=True)
    slow = {"beachhead.army", "pydantic", "reportlab", "lxml", "icepool", "qtawesome", "rich", "typer"}
    assert slow.isdisjoint(started.stdout.split())
