from dataclasses import replace

import pytest

from beachhead.army import Characteristic, Profile
from beachhead.battle.values import with_side
from beachhead.play import casualties, gap, morale, report
from beachhead.play.game import Event
from beachhead.play.situation import SquadKey
from beachhead.play.survivors import survivors_of
from beachhead.setup.values import CombatSquads, Deployment
from tests.play.field import GUARDS, A, D, Field
from tests.play.tabletop import FIRST, MARINES, PAIR, SECOND
from tests.support import army, unit


def line(name, wounds):
    return Profile(name, "Unit", (Characteristic("W", wounds),))


def with_army(*units, **plan):
    table = Field()
    table.battle = with_side(table.battle, A, army=army(*units), **({"deployment": ()} | plan))
    return table.step()


def test_the_last_wound_makes_a_casualty():
    hero = unit("hero", "character", profiles=(line("Hero", "3"),))
    table, model = with_army(hero), hero.models[0]
    for ruling in (casualties.wound, casualties.heal, casualties.wound, casualties.wound):
        table.do(ruling, A, model)
    assert not table.now.lost
    assert [loss.outcome for loss in report.losses(table.now, A)] == ["2 wounds taken"]
    assert table.do(casualties.wound, A, model).endswith("is a casualty.")


@pytest.mark.parametrize(
    ("model", "lines", "wounds"),
    [
        ("trooper", (), 1),
        ("character", (), None),
        ("trooper", (line("Ogre", "3"),), 3),
        ("trooper", (line("Trooper", "2"), line("Leader", "3")), 2),
        ("trooper", (line("One", "2"), line("Other", "3")), None),
        ("monster", (line("Beast", "D6"),), None),
    ],
)
def test_a_models_wounds_come_from_its_stat_line(model, lines, wounds):
    own = unit("u", model, profiles=lines)
    assert casualties.wounds_of(own, own.models[0]) == wounds


def test_the_model_with_the_odd_weapon_has_its_own_button():
    squad = unit("u", "4 trooper")
    gear = [("Rifle",)] * 3 + [("Flamer",)]
    squad = replace(
        squad, models=[replace(each, wargear=own) for each, own in zip(squad.models, gear, strict=True)]
    )
    groups = casualties.groups_of(with_army(squad).now, SquadKey(A, "u"), squad.models)
    assert [(each.name, len(each.models)) for each in groups] == [("Trooper", 3), ("Trooper (Flamer)", 1)]


def test_a_squad_breaks_on_land_with_no_word_of_a_beach():
    table, squad = Field().step(), SquadKey(D, "line")
    assert [morale.can_break(table.now, squad, on_beach=beach) for beach in (True, False)] == [False, True]
    assert not morale.can_break(table.now, SquadKey(A, "truck"), on_beach=False)
    assert (
        table.do(morale.mark_broken, squad, on_beach=False)
        == "Line breaks. It falls back and rallies as usual."
    )


@pytest.mark.parametrize(("x", "expected"), [(16, Event.TOGETHER), (16.5, Event.APART)])
def test_halves_begin_as_far_apart_as_they_were_deployed(x, expected):
    halves = Deployment("marines", 1, "south", x=10, y=5), Deployment("marines", 2, "south", x=x, y=5)
    table = with_army(MARINES, combat_squads=(CombatSquads("marines", (FIRST, SECOND)),), deployment=halves)
    assert gap.gap_of(table.now, PAIR) is expected


def test_the_survivors_keep_their_share_of_the_points():
    table = Field().step().kill(D, "chief").kill(D, "guns", 1)
    table.battle = with_side(
        table.battle, D, army=replace(table.battle.defender.army, roster="<roster/>", id="old")
    )
    left = survivors_of(table.now, D)
    assert [(each.id, len(each.models), float(each.points)) for each in left.units] == [
        ("line", 5, 100),
        ("guns", 3, 76),
    ]
    assert (left.name, left.roster, left.id) == ("Test army (survivors)", "", "")
    assert report.losses_in_all(table.now, D) == "2 of 10 models lost, worth 275 of 451 points"


@pytest.mark.parametrize(
    ("cost", "fallen", "left"), [(100, 1, 86), (100, 6, 14), (17.5, 1, 15), (24.5, 2, 17.5)]
)
def test_survivors_cost_whole_or_half_points(cost, fallen, left):
    table = Field()
    mob = unit("line", "7 trooper", points=cost)
    table.battle = with_side(table.battle, D, army=replace(GUARDS, units=(mob, *GUARDS.units[1:])))
    assert survivors_of(table.step().kill(D, "line", fallen).now, D).units[0].points == left


def test_the_reports_log_counts_repeats_and_leaves_out_empty_turns():
    table = Field().step(2).kill(D, "line", 3).kill(D, "guns", 1).step()
    assert report.log_by_turn(table.battle.game) == [
        (
            "Turn 1 of 3: defender",
            ["Trooper (Line) is a casualty (3 times).", "Trooper (Guns) is a casualty."],
        )
    ]
