"""Record the ids of the entries that a model map names, so that it finds them after a renaming.

python tools/map_ids.py MAP.toml DATA_FOLDER    writes MAP.ids.json
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from beachhead.catalogue.game import scan
from beachhead.catalogue.trees import LOCAL, Element, tree_of
from beachhead.importing.inference import names
from beachhead.importing.inference.model_map import ids_file, model_map


def named(element: Element) -> Iterator[tuple[str, str]]:
    """The id and name of each entry."""
    tag = LOCAL[element.tag]
    if tag == "selectionEntry":
        yield element.get("id", ""), names.tidy(element.get("name", ""))
    for child in element:
        yield from named(child)


def ids_of(folder: Path) -> dict[str, dict[str, str]]:
    """By catalogue id and entry id. Each catalogue has the game system's entries too."""
    headers = scan(folder).headers
    entries = {h: dict(named(tree_of(Path(h.source).read_bytes(), h.source))) for h in headers}
    system = next(header for header in headers if header.is_system)
    found = {}
    for header in (header for header in headers if not header.is_system):
        paths = model_map(system.id, system.name, header.id, header.name).entries
        wanted = {key for path in paths for key in path}
        known = entries[system] | entries[header]
        found[header.id] = {its_id: name for its_id, name in known.items() if names.key(name) in wanted}
    return found


def main(map_file: str, folder: str) -> None:
    text = json.dumps(ids_of(Path(folder)), indent=1, sort_keys=True, ensure_ascii=False)
    ids_file(Path(map_file)).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
