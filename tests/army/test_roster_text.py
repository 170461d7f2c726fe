import copy
import pickle
from dataclasses import asdict, replace

import pytest

from beachhead.army import Army
from beachhead.army.roster_text import KeptRoster
from beachhead.files.records import from_tree, to_tree


class Writer:
    calls = 0

    def __call__(self, number):
        self.calls += 1
        return f"<roster id='{number}'/>"


@pytest.fixture
def write():
    return Writer()


def test_edits_comparisons_and_hashes_write_nothing(write):
    one, same, other = (Army("A").changed(roster=KeptRoster(n, write)) for n in (1, 1, 2))
    assert one == same != other
    assert len({one, same, other}) == 2
    assert one != Army("A")
    assert one.changed(name="B").kept_roster is one.kept_roster
    assert write.calls == 0


def test_a_program_sees_a_field_of_text(write):
    army, plain = Army("A").changed(roster=KeptRoster(1, write)), Army("A", roster="<roster id='1'/>")
    assert isinstance(army.roster, str)
    assert army.roster == asdict(army)["roster"] == "<roster id='1'/>"
    assert army == plain == pickle.loads(pickle.dumps(army)) == copy.deepcopy(army)
    assert hash(army) == hash(plain)
    assert replace(army, roster="<other/>").roster == "<other/>"
    assert replace(army, roster="<other/>") != army
    assert replace(army, roster="") == Army("A")


def test_replace_and_files_keep_the_roster(write):
    army = Army("A").changed(roster=KeptRoster(1, write))
    assert replace(army, name="B").kept_roster is army.kept_roster
    opened, _ = from_tree(Army, to_tree(army, {}), "a file")
    assert opened == army
    assert opened.kept_roster is opened.kept_roster
