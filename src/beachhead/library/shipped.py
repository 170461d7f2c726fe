"""The scenarios that come with Beachhead, as entries. Only the keys above their first table are read."""

import tomllib
from functools import cache

from beachhead.files.reading import fingerprint_of
from beachhead.files.resources import resource
from beachhead.library.folder import Section
from beachhead.library.index import Entry, Summary


@cache
def shipped_entries() -> tuple[Entry, ...]:
    """In order of their names."""
    entries = []
    for path in sorted(resource("scenarios").glob(f"*{Section.SCENARIOS.suffix}")):
        # Read as text, so that the fingerprint is the same whichever line ends the checkout has.
        text = path.read_text(encoding="utf-8")
        keys = tomllib.loads(text.partition("\n[")[0])
        summary = Summary(
            name=keys["title"],
            fingerprint=fingerprint_of(text.encode()),
            detail=" ".join(keys.get("story", "").split()),
            verdict="legal",
        )
        entries.append(Entry(path.as_posix(), (0, 0, 0), summary, is_shipped=True))
    return tuple(entries)
