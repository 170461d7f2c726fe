import shutil
from dataclasses import replace

import pytest

from beachhead.army import Kind, Role
from beachhead.army.corrections import ADDED
from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.battle.values import Battle
from beachhead.importing.saved_army import save_army
from beachhead.library.folder import Section, library_folder
from beachhead.library.index import Index
from beachhead.library.lists import add_list, open_list
from beachhead.library.sources import copy_of_list, newer_version, take_list
from beachhead.library.summaries import summarised
from tests.support import army, tactical


def offered(source):
    index = Index(library_folder())
    index.scan()
    entry = newer_version(source, Section.ARMIES, summarised(index.root, index.unread()))
    return entry and entry.stem


def edit(path):
    save_army(replace(open_list(path)[0], points_limit=999), path)


@pytest.fixture
def path():
    return add_list(library_folder(), army(tactical("t"), name="Marines"))


def test_a_saved_battle_finds_its_list_after_a_rename_outside(path, tmp_path):
    save_battle(take_list(Battle(), Role.DEFENDER, copy_of_list(library_folder(), path)), tmp_path / "b")
    source = open_battle(tmp_path / "b").battle.defender.army.source
    moved = path.rename(path.with_stem("Moved"))
    assert offered(source) is None
    edit(moved)
    add_list(library_folder(), army(name="Marines"))
    assert offered(source) == "Moved"


def test_a_copy_made_outside_is_not_taken_for_a_newer_version(path):
    source = copy_of_list(library_folder(), path).source
    edit(shutil.copy(path, path.with_stem("Copy")))
    assert offered(source) is None
    path.write_text("{")
    assert offered(source) is None


def test_the_newer_lists_corrections_win_and_the_battles_other_ones_stay():
    squad = tactical("t", name="First name", corrected=("name",))
    extra = tactical("x", name="Reserves", corrected=(ADDED,))
    biker = replace(squad.models[0], kind=Kind.BIKE, corrected=("kind",))
    battle = take_list(
        Battle(), Role.ATTACKER, army(replace(squad, models=(biker, *squad.models[1:])), extra)
    )
    (unit,) = take_list(battle, Role.ATTACKER, army(replace(squad, name="Second name"))).attacker.army.units
    assert (unit.id, unit.name, unit.models[0].kind) == ("t", "Second name", Kind.BIKE)
