from dataclasses import replace
from decimal import Decimal

import pytest

from beachhead.army.shares import Share, Shares
from beachhead.importing.linked import army_of
from beachhead.importing.reading import read_army
from beachhead.importing.saved_army import save_army
from beachhead.roster.ordering import in_order
from beachhead.sheets.options import PackOptions, Section
from beachhead.sheets.pack import render_army
from beachhead.sheets.sections.army_facts import share_lines
from tests.exporting.armies import built, host, profile, typed
from tests.sheets.printed import example, repeated, text_of


def sheet(army):
    return text_of(render_army(army, PackOptions(sections=frozenset({Section.SUMMARIES}))))


@pytest.mark.parametrize(
    ("spent", "verdict"), [(49, "1 short"), (50, "Within"), (100, "Within"), (101, "1 over")]
)
def test_a_share_is_judged_at_its_limits(spent, verdict):
    shares = Shares(Decimal(150), (Share("Squads", Decimal(spent), Decimal(50), Decimal(100)),))
    army = replace(typed(), points_limit=Decimal(200), shares=shares)
    assert f"Squads {spent} pts {spent / 2:g}% at least 50 (25%), at most 100 (50%) {verdict}" in sheet(army)


def test_the_limits_are_saved_with_the_list(tmp_path):
    save_army(built(), tmp_path / "army")
    lines = share_lines(read_army(tmp_path / "army").army)
    assert lines == share_lines(built())
    assert any(line.limit for line in lines)


def test_shares_stand_in_the_order_of_the_list():
    mixed = host(500)
    mixed.add("Squad")
    mixed.add("Medic")
    roster = mixed.roster
    units = [unit.id for unit in roster.forces[0].selections]
    for order in (units, units[::-1]):
        army = army_of(in_order(roster, order)).army
        categories = list(dict.fromkeys(unit.category for unit in army.units))
        assert len(categories) > 1
        assert [
            share.category for share in army.shares.categories if share.category in categories
        ] == categories


def test_limits_that_are_out_of_date_are_not_printed():
    army = replace(built(), units=built().units[:1])
    assert [line[:4] for line in share_lines(army)] == [("Troops", "75 pts", "15%", "")]


def test_each_weapon_is_listed_once():
    assert sheet(repeated(typed(), 3)).partition("Every weapon")[2].count("Gulls gun 24 D3 Searing") == 1


def test_different_weapons_of_one_name_say_whose_they_are():
    army = typed()
    tank = replace(
        army.units[1], profiles=(profile("Gulls gun", "Weapon", Range="48", Damage="1", Special="-"),)
    )
    weapons = sheet(replace(army, units=(army.units[0], tank))).partition("Every weapon")[2]
    assert "Gulls gun (Gulls) 24 D3 Searing Gulls gun (Tank) 48 1" in weapons


def test_combat_squads_are_marked():
    army = example("dark-angels")
    assert "Combat squads" not in sheet(army)
    marked = sheet(replace(army, units=tuple(replace(unit, split=True) for unit in army.units)))
    assert "combat squads" in marked.partition("Total")[0]
    halves = marked.partition("First half Second half")[2]
    assert ("Tactical Squad" in halves, "Terminator" in halves) == (True, False)
