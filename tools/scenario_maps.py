"""Draws the shipped scenarios' maps for the start page. Run it when a scenario or the map's look changes."""

import os
import shutil

from beachhead.files.resources import resource
from beachhead.gui.app import application
from beachhead.gui.library.maps import picture_name
from beachhead.gui.table.thumbnail import map_of
from beachhead.library.shipped import shipped_entries
from beachhead.scenario.file import open_scenario


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    folder = resource("scenario_maps")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for entry in shipped_entries():
        scenario = open_scenario(entry.file).scenario
        for dark in (False, True):
            map_of(scenario, dark=dark).save(str(folder / picture_name(entry, dark=dark)))


if __name__ == "__main__":
    main()
