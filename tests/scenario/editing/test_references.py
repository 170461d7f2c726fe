from dataclasses import replace

import pytest

from beachhead.army.errors import RefusedError
from beachhead.scenario import sizes
from beachhead.scenario.editing import paths, references
from beachhead.scenario.faults import faults_of
from beachhead.scenario.parts import Marker, Wave
from beachhead.scenario.shipped import shipped, shipped_files
from beachhead.scenario.values import Scenario
from tests.scenario.written import KINDS, kind, scenario

GROUPS = ("zones", "waves", "markers", "craft", "limits", "cards", "missions", "terrain")
EVERY = {
    **{f"shipped {name}": shipped(name) for name in shipped_files()},
    **{name: kind(name) for name in KINDS},
}

FORD = scenario("""
[bombardment]
zones = ["bank"]
[[zone]]
id = "bank"
side = "defender"
rect = [0, 0, 9, 9]
who = [{ cards = ["ambush"] }]
[[zone]]
id = "far"
side = "defender"
rect = [0, 20, 9, 29]
[[card]]
id = "ambush"
[[limit]]
id = "alone"
in = ["bank"]
at_most = "10%"
[[limit]]
id = "both"
in = ["bank", "far"]
at_most = "100%"
[[score]]
for = "exit"
where = ["far"]
[[code]]
usual = "bank-not-allowed"
own = "keep-out"
""")


def parts_of(made):
    return [(group, index) for group in GROUPS for index in range(len(getattr(made, group)))]


@pytest.mark.parametrize("name", EVERY)
def test_any_id_can_change_and_change_back(name):
    made = EVERY[name]
    for path in parts_of(made):
        changed = references.change_id(made, path, "brand_new")
        assert list(faults_of(changed)) == []
        assert changed.card_by_id.keys() - {"brand_new"} <= made.card_by_id.keys()
        assert references.change_id(changed, path, paths.get(made, path).id) == made


@pytest.mark.parametrize("name", EVERY)
def test_any_part_can_go_and_leave_no_reference_behind(name):
    made = EVERY[name]
    for path in parts_of(made):
        after = references.remove(made, path)
        assert list(faults_of(after)) == []
        assert paths.get(made, path) not in getattr(after, path[0])
        assert len(after.card_by_id) == len(made.card_by_id) - (path[0] == "cards")


def test_a_limit_on_a_removed_zone_does_not_become_one_on_the_whole_army():
    after = references.remove(FORD, ("zones", 0))
    assert [(limit.id, limit.places) for limit in after.limits] == [("both", ("far",))]
    assert after.codes == ()
    assert references.removed_with(FORD, ("zones", 0)) == [
        "This limit went with it: Each side may have at most 10% of the army in the bank.",
        "The bombardment may now be aimed anywhere.",
    ]


def test_removing_a_card_says_that_its_zone_is_now_open():
    assert "open to any unit" in references.removed_with(FORD, ("cards", 0))[0]


def test_an_edge_is_not_taken_for_the_zone_of_the_same_id():
    assert references.change_id(FORD, ("zones", 1), "hill").scores[0].where == ("far",)
    assert references.remove(FORD, ("zones", 1)).scores == FORD.scores


def test_an_id_follows_its_name_only_when_asked_and_takes_its_codes_along():
    kept, followed = (
        references.rename(FORD, ("zones", 0), "The Mill's yard", with_id=on) for on in (False, True)
    )
    assert (kept.zones[0].id, followed.zones[0].id) == ("bank", "mills_yard")
    assert followed.code_for("mills_yard-not-allowed") == "keep-out"


def test_a_new_id_is_no_edge_and_no_other_part_on_the_table():
    made = references.add(references.add(FORD, "markers", Marker("m", "Bank")), "waves", Wave("w", "Left"))
    assert (made.markers[0].id, made.waves[0].id) == ("bank_2", "left_2")


def test_no_edit_passes_what_the_file_allows():
    full = replace(Scenario(), waves=tuple(Wave(f"w{n}") for n in range(sizes.MAX_WAVES - 1)))
    full = references.add(full, "waves", Wave("w"))
    with pytest.raises(RefusedError, match="room for 20"):
        references.add(full, "waves", Wave("w"))
    with pytest.raises(RefusedError, match="20,000 characters"):
        paths.put(full, ("story",), "x" * (sizes.MAX_TEXT + 1))
