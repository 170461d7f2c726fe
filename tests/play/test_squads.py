import pytest

from beachhead.army import Role
from beachhead.play import casualties, gap, morale, orders, wading
from beachhead.play.game import Event
from beachhead.play.orders import Trigger, Volley
from beachhead.play.situation import ForbiddenError
from tests.play.tabletop import MARINES, ONE, PAIR, PICKET, TOWN, TWO, Tabletop


@pytest.fixture
def table():
    """The attacker's second turn, with both halves just landed."""
    return Tabletop().advance(3)


def refused(table, rule, ruling, *arguments, **named):
    with pytest.raises(ForbiddenError, match=rule):
        table.do(ruling, *arguments, **named)


def kill(table, number):
    table.do(casualties.mark_casualty, Role.ATTACKER, MARINES.models[number - 1], True)


@pytest.mark.parametrize(
    ("matter", "together", "apart"),
    [
        (
            "Enemy fire",
            "One target; casualties come from both",
            "Two targets; one enemy unit cannot fire on both",
        ),
        ("Enemy moves", "May not pass between", "May pass between"),
        ("If charged", "Both halves fight", "Only the charged half fights"),
        ("Morale", "joint strength: 9 of 10", "half 1 on 5 of 5, half 2 on 4 of 5"),
        ("Leaders", "Sergeant's effects reach both", "Sergeant's effects reach half 1 only"),
        ("Falling back", "together", "alone, even out of coherency"),
    ],
)
def test_each_row_of_the_combat_squad_table(table, matter, together, apart):
    kill(table, 5)
    assert together in gap.consequences(table.now, PAIR)[matter]
    table.do(gap.set_gap, PAIR, Event.APART)
    assert apart in gap.consequences(table.now, PAIR)[matter]


def test_a_dead_sergeant_has_no_effects(table):
    kill(table, 1)
    assert gap.consequences(table.now, PAIR)["Leaders"].startswith("No sergeant")


def test_only_casualties_or_a_fall_back_open_the_gap_past_six(table):
    refused(table, "Neither half may choose", gap.set_gap, PAIR, Event.STRETCHED)
    kill(table, 2)
    table.advance().do(gap.set_gap, PAIR, Event.STRETCHED)
    assert gap.consequences(table.now, PAIR)["Closing up"].startswith("Both halves must close")
    table.advance()
    refused(table, "must close it", orders.set_overwatch, ONE)
    assert "to close the gap" in table.do(orders.move, ONE)
    table.do(gap.set_gap, PAIR, Event.APART)
    refused(table, "Neither half may choose", gap.set_gap, PAIR, Event.STRETCHED)
    table.do(morale.mark_broken, ONE, on_beach=True)
    table.do(gap.set_gap, PAIR, Event.STRETCHED)
    assert gap.consequences(table.now, PAIR)["Closing up"].startswith("Half 2 must close")


def test_close_halves_break_and_rally_together_and_far_ones_alone(table):
    table.do(morale.mark_broken, ONE, on_beach=False)
    assert set(table.now.broken) == {ONE, TWO}
    table.do(morale.mark_rallied, TWO)
    table.do(gap.set_gap, PAIR, Event.APART)
    table.do(morale.mark_broken, TWO, on_beach=False)
    assert set(table.now.broken) == {TWO}


def test_its_own_movement_decides_what_a_half_fires(table):
    table.do(orders.move, ONE)
    refused(table, "own movement", orders.shoot, ONE, "town", Volley.RAPID)
    refused(table, "no heavy weapon", orders.shoot, ONE, "town", Volley.HEAVY)
    assert "heavy weapon at Town" in table.do(orders.shoot, TWO, "town", Volley.HEAVY)
    refused(table, "had its movement phase", orders.move, TWO)
    table.advance(2).do(orders.move, TWO)
    refused(table, "own movement", orders.shoot, TWO, "town", Volley.HEAVY)


def test_both_halves_shoot_at_the_same_unit(table):
    table.do(orders.shoot, ONE, "picket")
    refused(table, "same enemy unit, which this turn is Picket", orders.shoot, TWO, "town")
    table.do(orders.shoot, TWO, "picket")
    assert "at Town" in table.advance(2).do(orders.shoot, TWO, "town")


def test_fire_from_a_craft_and_from_the_water():
    refused(Tabletop(), "attacker's turn", orders.shoot, ONE, "town")
    table = Tabletop().advance()
    refused(table, "only basic weapons", orders.shoot, TWO, "town", Volley.HEAVY)
    refused(table, "may not Rapid Fire", orders.shoot, TWO, "town", Volley.RAPID)
    assert "shoots" in table.do(orders.shoot, TWO, "town")
    table.advance().hit("B1", 6, 12, 6, 3, 3, 3, 3, 3).advance()
    refused(table, "Waders do not shoot", orders.shoot, ONE, "town")
    table.do(wading.all_ashore, table.craft("B1"))
    assert "shoots" in table.do(orders.shoot, ONE, "town")


def test_overwatch_is_set_in_its_own_movement_phase(table):
    table.do(orders.shoot, TWO, "town")
    refused(table, "own movement phase", orders.set_overwatch, ONE)
    refused(table.advance(), "own movement phase", orders.set_overwatch, ONE)


def test_one_half_watches_while_the_other_moves(table):
    table.do(orders.move, TWO)
    refused(table, "has moved", orders.set_overwatch, TWO)
    table.do(orders.set_overwatch, ONE)
    refused(table, "Only one half", orders.set_overwatch, TWO)
    assert "assaults" in table.do(orders.assault, TWO)


@pytest.mark.parametrize("order", [(orders.move, ONE), (orders.shoot, ONE, "town"), (orders.assault, ONE)])
def test_the_watching_half_does_nothing_else_that_turn(table, order):
    table.do(orders.set_overwatch, ONE)
    refused(table, "does not move, shoot or assault", *order)
    assert table.advance(2).do(*order)


@pytest.mark.parametrize(
    ("trigger", "when"), [(Trigger.SHOOTS, "before it opens fire"), (Trigger.CHARGES, "before the fight")]
)
@pytest.mark.parametrize("second", Trigger)
def test_overwatch_fires_once_as_if_stationary_in_the_enemys_turn(table, trigger, when, second):
    table.do(orders.set_overwatch, ONE)
    refused(table, "only in the enemy's next turn", orders.fire_overwatch, PAIR, trigger)
    assert "may still fire once, as if stationary, given range and line of sight" in orders.overwatch_status(
        table.advance().now, PAIR
    )
    logged = table.do(orders.fire_overwatch, PAIR, trigger)
    assert all(words in logged for words in ("counting as stationary", "either half", when))
    refused(table, "fires once, at one unit", orders.fire_overwatch, PAIR, second)
    assert "may not fire again" in orders.overwatch_status(table.now, PAIR)


def test_unused_overwatch_lapses(table):
    table.do(orders.set_overwatch, ONE)
    refused(table.advance(3), "Neither half", orders.fire_overwatch, PAIR, Trigger.SHOOTS)


def test_overwatch_can_be_called_off(table):
    table.do(orders.set_overwatch, ONE)
    table.do(orders.stand_down, ONE)
    table.do(orders.set_overwatch, TWO)
    assert (orders.is_watching(table.now, ONE), orders.is_watching(table.now, TWO)) == (False, True)


def test_squads_aboard_cannot_break():
    refused(Tabletop().advance(2), "Squads aboard cannot break", morale.mark_broken, ONE, on_beach=True)


def test_an_attacker_broken_on_the_beach_rallies_next_to_a_craft(table):
    table.do(morale.mark_broken, ONE, on_beach=True)
    assert "only next to Boat 1 or Boat 2, but needs no cover" in morale.advice(table.now, ONE)
    table.do(morale.mark_rallied, ONE)
    assert morale.advice(table.now, ONE) == ""


def test_with_every_craft_sunk_there_is_no_rallying():
    table = Tabletop().advance(2)
    for boat in ("B1", "B2"):
        table.hit(boat, 6, 12, 6, 3, 3, 3, 3, 3)
    table.do(morale.mark_broken, ONE, on_beach=True)
    refused(table, "there is none", morale.mark_rallied, ONE)


def test_a_defender_leaves_the_beach_for_good_and_others_never_enter(table):
    refused(table, "never enters", morale.mark_broken, TOWN, on_beach=True)
    assert "never onto the beach" in table.do(morale.mark_broken, TOWN, on_beach=False)
    assert "leave the beach, even from cover" in table.do(morale.mark_broken, PICKET, on_beach=True)
    table.do(morale.mark_rallied, PICKET)
    assert "never returns" in morale.advice(table.now, PICKET)
    refused(table, "never returns", morale.mark_broken, PICKET, on_beach=True)
