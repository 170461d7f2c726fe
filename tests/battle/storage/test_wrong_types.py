"""A script may put any type of value under any key of a battle."""

import json
from pathlib import Path

import pytest

from beachhead.battle.storage.battle_file import battle_from_bytes
from beachhead.files.errors import InputError

SAMPLE = Path(__file__).parent / "samples" / "version-1.beachhead"


def slots(tree, keys=()):
    """Each holder and key in the tree, under its path without the list indexes."""
    items = tree.items() if isinstance(tree, dict) else enumerate(tree) if isinstance(tree, list) else ()
    for key, value in items:
        path = (*keys, key if isinstance(key, str) else "item")
        yield path, (tree, key)
        yield from slots(value, path)


@pytest.mark.parametrize("wrong", [True, -2.5, "x", [[]], {"a": 1}], ids=str)
def test_it_is_refused_in_words_that_say_what_is_wanted(wrong):
    tree, refusals = json.loads(SAMPLE.read_bytes()), []
    for holder, key in dict(slots(tree)).values():
        right, holder[key] = holder[key], wrong
        try:
            battle_from_bytes(json.dumps(tree).encode(), "b")
        except InputError as error:
            refusals.append(error.mend)
        holder[key] = right
    assert len(refusals) > 20
    assert not [fix for fix in refusals if "something else" in fix]
