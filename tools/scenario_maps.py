"""Lists and draws the shipped scenarios for the start page. Run it when one, or the map's look, changes."""

import json
import os
import shutil
import tomllib

from PIL import Image

from beachhead.files.reading import fingerprint_of
from beachhead.files.resources import resource
from beachhead.gui.app import application
from beachhead.gui.library.maps import picture_name
from beachhead.gui.table.thumbnail import map_of
from beachhead.library.shipped import LIST, shipped_entries
from beachhead.scenario.file import open_scenario


def summaries() -> dict[str, dict[str, str]]:
    found = {}
    for path in sorted(resource("scenarios").glob("*.beachhead-scenario")):
        # Read as text, so that the fingerprint is the same whichever line ends the checkout has.
        keys = tomllib.loads(text := path.read_text(encoding="utf-8"))
        found[path.name] = {
            "name": keys["title"],
            "fingerprint": fingerprint_of(text.encode()),
            "detail": " ".join(keys.get("story", "").split()),
        }
    return found


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    folder = resource("scenario_maps")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    LIST.write_text(json.dumps(summaries(), indent=2) + "\n", encoding="utf-8")
    for entry in shipped_entries():
        scenario = open_scenario(entry.file).scenario
        for dark in (False, True):
            map_of(scenario, dark=dark).save(path := str(folder / picture_name(entry, dark=dark)))
            # With a palette, a picture loads several times as fast, and the start page waits for them all.
            Image.open(path).convert("RGB").quantize(256, kmeans=3).save(path)


if __name__ == "__main__":
    main()
