import pytest

from beachhead.army import unit_edits
from beachhead.importing.losses import army_losses
from beachhead.importing.reading import army_from_bytes, read_army
from beachhead.importing.saved_army import save_army
from beachhead.importing.versions import next_version

ROWS = {"crew": "Deck Crew,6,60", "cooks": "Cooks,3,21", "gulls": "Gulls,9,18", "pilots": "Pilots,2,30"}
COOKS_ARE_BACK = ["Cooks, which you had removed, is still in the list and has come back."]


def typed(*units):
    return army_from_bytes("\n".join(["Unit,Count,Points", *map(ROWS.get, units)]).encode(), "list.csv").army


def without(army, *places):
    return unit_edits.remove_units(army, [army.units[place].id for place in places])


def told(army, newer):
    return list(army_losses(army, next_version(army, newer)))


def test_only_the_removed_unit_is_announced():
    assert told(without(typed("crew", "cooks"), 1), typed("crew", "gulls", "cooks")) == COOKS_ARE_BACK


def test_it_is_remembered_in_a_saved_army(tmp_path):
    save_army(without(typed("crew", "cooks"), 1), tmp_path / "crew.json")
    army, warnings = read_army(tmp_path / "crew.json")
    assert (told(army, typed("crew", "cooks")), warnings) == (COOKS_ARE_BACK, ())


def test_it_is_recognised_although_it_was_renamed():
    army = typed("crew", "cooks")
    army = unit_edits.rename_unit(army, army.units[1].id, "Galley")
    assert told(without(army, 1), typed("crew", "cooks")) == COOKS_ARE_BACK


def test_one_of_two_twins_is_announced_once():
    assert told(without(typed("cooks", "crew", "cooks"), 0), typed("cooks", "crew", "cooks")) == [
        "Cooks 2, which you had removed, is still in the list and has come back."
    ]


def test_the_only_unit_is_announced():
    assert told(without(typed("cooks"), 0), typed("cooks")) == COOKS_ARE_BACK


@pytest.mark.parametrize("newer", [("crew", "gulls"), ("pilots", "cooks")])
def test_nothing_is_said_if_it_stays_away_or_the_army_is_another(newer):
    assert told(without(typed("crew", "cooks"), 1), typed(*newer)) == []


def test_it_is_forgotten_once_a_list_has_dropped_it():
    agreed = next_version(without(typed("crew", "cooks"), 1), typed("crew"))
    assert told(agreed, typed("crew", "cooks")) == []


def test_pasting_it_in_again_is_not_announced():
    army = without(typed("crew", "cooks"), 1)
    assert list(army_losses(army, unit_edits.append_units(army, typed("cooks").units))) == []
