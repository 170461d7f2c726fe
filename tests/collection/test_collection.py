import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from beachhead.army import Army, Model, Unit
from beachhead.catalogue.game import open_game
from beachhead.collection.needs import Need, needs_of
from beachhead.collection.sharing_out import SharedOut
from beachhead.collection.storing import change_collection, read_collection, recover_collection
from beachhead.collection.values import (
    Collection,
    Holding,
    Sort,
    with_at_least,
    with_more,
    with_stand_in,
    with_telling,
)
from beachhead.files.errors import InputError
from beachhead.files.resources import resource
from beachhead.importing.linked import army_of
from beachhead.library.folder import COLLECTION
from beachhead.library.tidying import move_library
from beachhead.roster import edits
from beachhead.roster.views.offers import offers

SAMPLE = Path(__file__).parent / "samples" / "version-1.beachhead-collection"
MARINE = Sort("Marine", (), "Reds", "Game")
GUNNER = Sort("Marine", ("Lascannon",), "Reds", "Game")


def army(*squads, faction="Reds"):
    """Each squad is the wargear of each of its men."""
    units = [
        Unit(
            f"u{n}",
            "Squad",
            models=[Model(f"m{n}.{m}", "trooper", "Marine", wargear=w) for m, w in enumerate(men)],
        )
        for n, men in enumerate(squads)
    ]
    return Army("Raid", units, "Game" if faction else "", faction)


def shared(collection, its_army):
    return SharedOut(collection, needs_of(its_army, collection))


def owning(its_army, collection=None):
    collection = collection or Collection()
    return with_at_least(collection, (need.sort for need in needs_of(its_army, collection)))


SQUAD = [["Boltgun"], ["Boltgun", "Krak Grenade"], ["Lascannon", "Targeter"]]


def test_a_heavy_weapon_makes_another_miniature_and_a_grenade_does_not():
    assert owning(army(SQUAD)).holdings == (Holding(MARINE, 2), Holding(GUNNER, 1))


def test_owning_a_second_list_counts_nothing_twice_and_lowers_nothing():
    both = owning(army([["Lascannon"], ["Lascannon"], []]), owning(army(SQUAD)))
    assert (both.count_of(MARINE), both.count_of(GUNNER)) == (2, 2)


def test_the_later_unit_goes_short():
    out = shared(with_more(owning(army(SQUAD)), MARINE, 1), army(SQUAD, SQUAD))
    assert (out.missing_from(["u0"]), out.missing_from(["u1"])) == ("", "Marine, Marine with Lascannon")
    assert out.shopping_list("Raid") == "Raid needs 2 more miniatures:\n1× Marine\n1× Marine with Lascannon\n"


def test_the_player_says_which_wargear_matters():
    owned = owning(army(SQUAD))
    assert shared(with_telling(owned, "krak grenades", True), army(SQUAD)).missing_from(["u0"]) == (
        "Marine with Krak Grenade"
    )
    assert not shared(with_telling(owned, "Lascannon", False), army([[], [], []])).missing


def test_another_faction_has_its_own_miniatures_and_a_typed_list_may_use_any():
    owned = owning(army(SQUAD))
    other = shared(owned, army(SQUAD, faction="Blues"))
    assert (len(other.missing), other.is_recorded) == (3, False)
    assert not shared(owned, army(SQUAD, faction="")).missing
    lent = with_stand_in(owned, MARINE, replace(MARINE, faction="Blues"), True)
    assert len(shared(lent, army(SQUAD, faction="Blues")).missing) == 1
    assert with_stand_in(lent, MARINE, replace(MARINE, faction="Blues"), False) == owned


def test_what_is_left_counts_what_the_list_has_used_and_takes_any_wargear():
    out = shared(owning(army(SQUAD)), army([[]]))
    assert [out.has_enough_left_for([MARINE] * n) for n in (2, 3, 2)] == [True, False, True]


@pytest.mark.parametrize("seed", range(60))
def test_as_few_go_without_as_by_trying_every_way(seed):
    dice, sorts = random.Random(seed), [Sort(name) for name in "abcd"]
    holdings = [Holding(one, dice.randint(0, 2), dice.sample(sorts, dice.randint(0, 2))) for one in sorts]
    needed = dice.choices(sorts, k=6)
    choices = [[None, *(h for h in holdings if one in (h.miniature, *h.stands_in_for))] for one in needed]
    fewest = min(
        way.count(None) for way in product(*choices) if all(way.count(h) <= h.count for h in holdings)
    )
    assert len(SharedOut(Collection(holdings), [Need(one, "u", ()) for one in needed]).missing) == fewest


def add_marine(collection):
    return with_more(collection, MARINE, 1)


def test_the_first_version_of_the_file_still_opens():
    assert read_collection(SAMPLE) == Collection(
        (Holding(MARINE, 9, (GUNNER,)), Holding(Sort("Cook", ("Ladle",)), 1)), ("Ladle",), ("Flamer",)
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:60],
        lambda text: "[]",
        lambda text: text.replace('"count"', '"cuont"'),
        lambda text: text.replace('"count": 2', '"count": -2'),
    ],
)
def test_a_damaged_file_is_never_saved_over_and_the_spare_copy_has_everything(tmp_path, damage):
    path = tmp_path / COLLECTION
    change_collection(path, add_marine)
    change_collection(path, add_marine)
    path.write_text(damaged := damage(path.read_text()))
    with pytest.raises(InputError, match=COLLECTION):
        change_collection(path, add_marine)
    recover_collection(path, tmp_path / "aside")
    assert ((tmp_path / "aside").read_text(), read_collection(path).count_of(MARINE)) == (damaged, 2)


def test_a_newer_file_is_left_alone(tmp_path):
    (path := tmp_path / COLLECTION).write_text(text := '{"format": "beachhead-collection", "version": 2}')
    with pytest.raises(InputError, match="newer Beachhead"):
        change_collection(path, add_marine)
    assert path.read_text() == text


def test_it_moves_with_the_library(tmp_path):
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    saved = change_collection(tmp_path / "old" / COLLECTION, add_marine)
    move_library(tmp_path / "old", tmp_path / "new")
    assert (read_collection(tmp_path / "new" / COLLECTION), list((tmp_path / "old").iterdir())) == (saved, [])


def test_starting_again_after_the_file_is_lost_keeps_the_old_spare_copy(tmp_path):
    path = tmp_path / COLLECTION
    old = change_collection(path, lambda now: with_more(now, GUNNER, 7))
    path.unlink()
    change_collection(path, add_marine)
    assert read_collection(tmp_path / f"{COLLECTION}.1.bak") == old


def test_a_typed_list_that_can_use_nothing_owned_counts_as_not_recorded():
    assert not shared(
        Collection([Holding(Sort("Ork", (), "Greens", "Game"))]), army(SQUAD, faction="")
    ).is_recorded


def test_allies_need_miniatures_of_their_own_faction():
    game = open_game(resource("starter"))
    roster = edits.new_roster(game, "Allies")
    for faction in game.factions:
        roster, force = edits.add_force(roster, faction.id)
        first = next(one for category in offers(roster, force) for one in category.offers if one.points)
        roster, _ = edits.select(roster, force, first.key)
    needs = needs_of(army_of(roster).army, Collection())
    assert {need.sort.faction for need in needs} == {"Harbour Marines", "Saltmarsh Guard"}
