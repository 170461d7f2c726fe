import random
from collections import Counter
from dataclasses import replace

from beachhead.importing.reading import read_army
from beachhead.library.comparison import Change, compare
from tests.support import LISTS, army, tactical


def armed(unit, place, *wargear):
    models = list(unit.models)
    models[place] = replace(models[place], wargear=wargear)
    return replace(unit, models=tuple(models))


def test_order_is_no_difference():
    one, other = armed(tactical("a", name="A"), 1, "Gun", "Axe"), tactical("b", name="B")
    turned = armed(replace(one, models=one.models[::-1]), -2, "Axe", "Gun")
    assert compare(army(one, other), army(other, turned)).summary == "The two lists have the same units."


def test_wargear_that_moves_to_another_kind_of_model_is_a_change():
    squad = tactical("a")
    squad = replace(squad, models=(replace(squad.models[0], name="Boss"), *squad.models[1:]))
    (pair,) = compare(army(armed(squad, 0, "Axe")), army(armed(squad, 5, "Axe"))).pairs
    assert (pair.change, pair.wargear, pair.differences) == ("changed", {}, ["wargear moved between models"])


def test_of_equal_units_the_one_that_was_edited_is_shown_as_changed():
    units = [tactical(name, name="Squad", origin=name) for name in "abc"]
    pairs = compare(army(*units), army(replace(units[0], points=1), *units[1:])).pairs
    assert [pair.change for pair in pairs] == [Change.CHANGED, Change.SAME, Change.SAME]


def test_every_unit_appears_once_and_the_differences_add_up():
    units = read_army(LISTS / "imperial-guard.csv").army.units
    dice = random.Random(4)

    def some():
        chosen = dice.sample(units, dice.randrange(len(units)))
        return army(
            *(
                replace(u, models=u.models[dice.randrange(2) :], points=dice.choice((u.points, 7)))
                for u in chosen
            )
        )

    for _ in range(40):
        a, b = some(), some()
        pairs = compare(a, b).pairs
        assert [pair.a for pair in pairs if pair.a] == list(a.units)
        assert Counter(pair.b for pair in pairs if pair.b) == Counter(b.units)
        assert sum(pair.points for pair in pairs) == b.points - a.points
        assert sum(sum(pair.models.values()) for pair in pairs) == len(b.model_by_id) - len(a.model_by_id)
