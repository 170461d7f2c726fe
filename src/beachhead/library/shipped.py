"""The scenarios that come with Beachhead, as entries.

They are read from a list that tools/scenario_maps.py writes, so that the start page needs no TOML.
"""

import json
from functools import cache

from beachhead.files.resources import resource
from beachhead.library.index import Entry, Summary

LIST = resource("scenario_list.json")


@cache
def shipped_entries() -> tuple[Entry, ...]:
    """In order of their names."""
    return tuple(
        Entry(
            resource("scenarios", name).as_posix(),
            (0, 0, 0),
            Summary(**keys, verdict="legal"),
            is_shipped=True,
        )
        for name, keys in json.loads(LIST.read_bytes()).items()
    )
