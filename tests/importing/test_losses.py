import json

import pytest

from beachhead.army import model_edits, unit_edits
from beachhead.importing.losses import army_losses
from beachhead.importing.reading import army_from_bytes, read_army
from beachhead.importing.saved_army import save_army
from beachhead.importing.versions import next_version
from tests.exporting.armies import with_house_rules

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


def test_removed_models_are_announced_once_when_they_return():
    army = typed("crew", "cooks")
    army = model_edits.set_count(army, [model.id for model in army.units[0].models], 4)
    (notice,) = told(army, typed("crew", "cooks"))
    assert notice.startswith("You had removed models from Deck Crew. The list has put back 2")
    assert told(next_version(army, typed("crew", "cooks")), typed("crew", "cooks")) == []


def test_a_list_that_has_also_lost_the_models_is_taken_in_silence():
    army = typed("cooks")
    army = model_edits.remove_models(army, [army.units[0].models[0].id])
    assert told(army, army_from_bytes(b"Unit,Count,Points\nCooks,2,14", "list.csv").army) == []


def test_a_newer_list_without_the_house_rules_says_so():
    army = with_house_rules(typed("crew"), "Friday club")
    assert told(army, typed("crew")) == ["The list is no longer under the house rules “Friday club”."]
    assert told(army, army) == []


@pytest.mark.parametrize(("value", "is_told"), [(None, True), ("", True), (0, False)])
def test_an_empty_cost_in_a_roster_is_a_warning(value, is_told):
    cook = {"name": "Cook", "type": "model", "costs": [{"name": "pts", "typeId": "points", "value": value}]}
    roster = {"roster": {"forces": [{"selections": [cook]}]}}
    army, warnings = army_from_bytes(json.dumps(roster).encode(), "list.json")
    assert army.points == 0
    assert any("Cook" in each and "is empty" in each for each in warnings) == is_told
