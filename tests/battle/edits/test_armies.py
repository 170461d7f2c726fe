import random
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

import pytest

from beachhead.army import Kind, ModelTrait, Role, UnitTrait, model_edits, unit_edits
from beachhead.army.errors import RefusedError
from beachhead.battle.edits import armies, landing, lines, options, squads
from beachhead.battle.losses import what_was_lost
from beachhead.battle.storage.battle_file import battle_from_bytes, battle_text
from beachhead.battle.values import Battle
from beachhead.files.limits import MAX_MODELS, MAX_POINTS
from beachhead.importing.from_roster import army_from_roster
from beachhead.importing.reading import army_from_bytes
from beachhead.importing.versions import next_version
from beachhead.setup.values import Attacker, Craft, Defender, Fortification
from tests.importing.rosters import gun, man, pick, roster
from tests.support import LISTS, army, errors, unit

A, D = Role.ATTACKER, Role.DEFENDER
MARINES = (LISTS / "dark-angels.csv").read_text(encoding="utf-8")
GUARD = (LISTS / "imperial-guard.csv").read_text(encoding="utf-8")


def typed(text):
    return army_from_bytes(text.encode(), "list.csv").army


@pytest.fixture(scope="module")
def battle():
    made = armies.replace_army(armies.replace_army(Battle(), A, typed(MARINES)), D, typed(GUARD))
    return options.plan_side(landing.load_everything(squads.split_all(made, A)), Role.DEFENDER)


def changed(edit, battle, role, *arguments):
    return armies.edit_army(battle, role, lambda army: edit(army, *arguments))


def named(battle, label, role=A):
    of = battle.side(role).army
    return next(each for each in of.units if of.label[each.id] == label)


def marines(battle):
    return [model.id for model in named(battle, "Tactical Squad 1").models if model.name == "Marine"]


def seated(battle):
    return {model: craft.id for craft in battle.attacker.craft for model in craft.models}


def test_the_same_list_in_another_order_keeps_the_whole_plan(battle):
    newer = typed(MARINES)
    after = armies.replace_army(battle, A, replace(newer, units=newer.units[::-1]))
    assert after.attacker.army.units == battle.attacker.army.units[::-1]
    assert replace(after.attacker, army=None) == replace(battle.attacker, army=None)
    assert what_was_lost(battle, after, A) == ()


@pytest.mark.parametrize("role", Role)
def test_another_army_altogether_is_reported_in_one_sentence(battle, role):
    after = armies.replace_army(battle, role, typed("Unit,Count,Points\nShore Party,13,70"))
    assert what_was_lost(battle, after, role) == (
        f"None of the {role}'s old units is left, so their places in the plan are cleared.",
    )


def test_a_newer_list_keeps_what_applies_and_says_what_went(battle):
    newer = MARINES.replace("Rhino,Rhino,1,tank,50,,\n", "").replace("Flamer", "Meltagun")
    after = armies.replace_army(battle, A, typed(newer.replace("Deathwing Squad", "Deathwing Veterans")))
    rhino = named(battle, "Rhino").models[0].id
    assert seated(after) == {model: craft for model, craft in seated(battle).items() if model != rhino}
    craft = battle.craft_label[seated(battle)[rhino]]
    assert what_was_lost(battle, after, A) == (f"Rhino is no longer in the army, and has left {craft}.",)
    assert not errors(after)


def test_another_army_gets_new_ids_and_no_plan(battle):
    after = armies.replace_army(
        changed(unit_edits.add_unit, battle, D, "Mine"), D, typed(MARINES.replace("Squad", "Band"))
    )
    assert after.defender.army.model_by_id.keys().isdisjoint(battle.defender.army.model_by_id)
    assert (after.defender.deployment, after.defender.army.points) == ((), 1498)


def test_corrections_and_hand_made_things_outlive_a_newer_list(battle):
    master, squad, rhino = (
        named(battle, name) for name in ("Dark Angels Master", "Tactical Squad 1", "Rhino")
    )
    edited = changed(
        unit_edits.attach,
        changed(unit_edits.rename_unit, battle, A, squad.id, "Alpha"),
        A,
        master.id,
        squad.id,
    )
    edited = changed(model_edits.set_kind, edited, A, [rhino.models[0].id], Kind.SKIMMER)
    edited = changed(model_edits.set_model_points, edited, A, [rhino.models[0].id], 70)
    edited = changed(
        unit_edits.add_unit, changed(model_edits.duplicate_models, edited, A, marines(battle)[:1]), A, "Pet"
    )
    after = armies.replace_army(edited, A, typed(MARINES)).attacker.army
    assert after.points == edited.attacker.army.points == 1498 + 20 + 30
    assert after.model_by_id == edited.attacker.army.model_by_id
    assert (after.unit_by_id[squad.id].name, after.unit_by_id[master.id].attached_to) == ("Alpha", squad.id)


def test_a_squad_under_ten_keeps_its_mark_and_a_new_man_fills_the_gap(battle):
    nine = changed(model_edits.set_count, battle, A, marines(battle), 6)
    (dead,) = set(marines(battle)) - set(marines(nine))
    ten = changed(model_edits.set_count, nine, A, marines(nine), 7)
    (recruit,) = set(marines(ten)) - set(marines(nine))
    assert (errors(nine), nine.attacker.points) == ({"combat-squad-strength"}, 1468)
    assert [sentence.split(" in ")[0] for sentence in what_was_lost(battle, nine, A)] == [
        "Tactical Squad 1 lost 1 seat",
        "Tactical Squad 1 now has 9 troopers. Its combat squads are kept, but need exactly ten.",
    ]
    assert (recruit != dead, recruit in seated(ten), errors(ten)) == (True, False, {"model-not-embarked"})


def test_shrinking_drops_the_unseated_first(battle):
    first = marines(battle)[0]
    before = lines.withdraw(battle, Role.ATTACKER, [first])
    after = changed(model_edits.set_count, before, A, marines(battle), 6, armies.placed_in(before, A))
    assert marines(after) == marines(battle)[1:]


def test_the_builders_next_state_keeps_seats_by_origin():
    men = pick("Watchmen", man("Watchman"), n=6)
    squad = pick("Squad", men)

    def built(battle, number, *gear):
        root = replace(squad, selections=(replace(men, number=number), *gear))
        listed, placed = army_from_roster(roster(root))[0], armies.placed_in(battle, A)
        return armies.edit_army(battle, A, lambda old: next_version(old, listed, placed, is_same_list=True))

    before = lines.withdraw(landing.load_everything(built(Battle(), 6)), Role.ATTACKER, ["m2"])
    after = built(before, 5, gun("Harpoon", group="Heavy Weapons"))
    assert (seated(after), list(after.attacker.army.model_by_id)) == (
        seated(before),
        ["m1", "m3", "m4", "m5", "m6"],
    )
    assert "m2" not in built(after, 6).attacker.army.model_by_id


def test_a_model_loses_only_a_seat_that_its_new_kind_cannot_have(battle):
    one = marines(battle)[0]
    assert one in seated(changed(model_edits.set_kind, battle, A, [one], Kind.CHARACTER))
    assert one not in seated(changed(model_edits.set_kind, battle, A, [one], Kind.BIKE))


def test_a_confirmed_guess_stays_confirmed():
    listed = army_from_roster(roster(pick("Dune Buggy", type="model")))[0]
    confirmed = changed(model_edits.confirm_guesses, armies.replace_army(Battle(), A, listed), A, ["m1"])
    assert listed.model_by_id["m1"].guessed
    assert not armies.replace_army(confirmed, A, listed).attacker.army.model_by_id["m1"].guessed


def test_a_copy_is_independent_and_its_crew_serve_its_own_gun(battle):
    after = changed(unit_edits.duplicate_unit, battle, A, named(battle, "Tarantula").id)
    weapon, servitor = named(after, "Tarantula 2").models
    assert (servitor.crews, weapon.id in seated(after)) == (weapon.id, False)
    assert named(after, "Tarantula 1") == named(battle, "Tarantula")


def test_new_ids_never_clash_with_craft_or_fortifications():
    start = Battle(
        attacker=Attacker(craft=(Craft("m1"),)), defender=Defender(fortifications=(Fortification("u1"),))
    )
    after = armies.swap_sides(armies.replace_army(start, A, army(replace(unit("x", "trooper"), id="u1"))))
    assert "m1" not in armies.replace_army(start, A, typed(GUARD)).attacker.army.model_by_id
    assert after.defender.fortifications[0].id not in after.defender.army.unit_by_id


def test_the_return_match(battle):
    after = armies.swap_sides(battle)
    assert (after.attacker.army, after.defender.army) == (battle.defender.army, battle.attacker.army)
    assert after.defender.combat_squads == battle.attacker.combat_squads
    assert (after.attacker.craft, after.defender.deployment) == ((), ())


def test_refusals(battle):
    squad, rhino, master = (
        named(battle, name).id for name in ("Tactical Squad 1", "Rhino", "Dark Angels Master")
    )
    for edit in (
        lambda: changed(model_edits.set_count, battle, A, marines(battle), MAX_MODELS),
        lambda: changed(unit_edits.set_unit_points, battle, A, squad, MAX_POINTS),
        lambda: changed(unit_edits.set_unit_points, battle, A, squad, Decimal("NaN")),
        lambda: changed(unit_edits.attach, battle, A, rhino, squad),
        lambda: changed(unit_edits.attach, battle, A, master, rhino),
        lambda: changed(model_edits.set_crews, battle, A, marines(battle), marines(battle)[0]),
        lambda: changed(model_edits.remove_models, battle, A, ["nobody"]),
    ):
        with pytest.raises(RefusedError):
            edit()


def random_edit(battle, dice):
    role = dice.choice([A, D])
    units = battle.side(role).army.units
    one = dice.choice(units)
    some = [model.id for model in one.models if dice.random() < 0.4]
    edit, *arguments = dice.choice(
        [
            (unit_edits.duplicate_unit, one.id),
            (unit_edits.remove_units, [one.id] if len(units) > 2 else []),
            (unit_edits.move_unit, one.id, dice.randrange(9)),
            (unit_edits.attach, one.id, dice.choice(units).id),
            (unit_edits.set_unit_traits, one.id, dice.sample(list(UnitTrait), 2)),
            (next_version, typed(dice.choice([MARINES, GUARD]))),
            (model_edits.set_count, some, dice.randrange(6)),
            (model_edits.move_models, some, dice.randrange(6)),
            (model_edits.set_kind, some, dice.choice(list(Kind))),
            (model_edits.set_traits, some, dice.sample(list(ModelTrait), 2)),
            (model_edits.set_model_points, some, dice.choice([None, 7])),
            (model_edits.add_models, one.id),
        ]
    )
    with suppress(RefusedError):
        return changed(edit, battle, role, *arguments)
    return battle


@pytest.mark.parametrize("seed", range(8))
def test_no_run_of_edits_damages_the_file_or_reuses_an_id(battle, seed):
    dice, retired = random.Random(seed), {A: set(), D: set()}
    for _ in range(25):
        before, battle = battle, random_edit(battle, dice)
        for role in Role:
            assert retired[role].isdisjoint(battle.side(role).army.model_by_id)
            retired[role] |= (
                before.side(role).army.model_by_id.keys() - battle.side(role).army.model_by_id.keys()
            )
            assert all(sentence.endswith(".") for sentence in what_was_lost(before, battle, role))
        assert battle_from_bytes(battle_text(battle).encode(), "x").battle == battle


def test_appended_units_that_repeat_ids_each_get_their_own(battle):
    gun_team = named(battle, "Tarantula")
    after = changed(unit_edits.append_units, Battle(), A, [gun_team, gun_team])
    first, second = after.attacker.army.units
    assert first.id != second.id
    assert len(after.attacker.army.model_by_id) == 2 * len(gun_team.models)
    for each in (first, second):
        assert {model.crews for model in each.models if model.crews} == {
            each.of_kind(Kind.SUPPORT_WEAPON)[0].id
        }


def test_a_removed_unit_that_comes_back_with_the_roster_is_announced():
    red, blue, green = (pick(name, man(name)) for name in ("Red", "Blue", "Green"))
    first = armies.replace_army(Battle(), A, army_from_roster(roster(red, blue))[0])
    without = changed(unit_edits.remove_units, first, A, [named(first, "Blue").id])
    after = armies.replace_army(without, A, army_from_roster(roster(red, blue, green))[0])
    assert what_was_lost(without, after, A) == (
        "Blue, which you had removed, is still in the list and has come back.",
    )


@pytest.mark.parametrize(("own", "stays"), [({}, False), ({"armour": 14}, True), ({"speed": 6}, True)])
def test_a_craft_that_loses_its_unit_stays_if_the_player_altered_it(own, stays):
    before = Battle(
        attacker=Attacker(army(unit("u1", "trooper")), craft=(Craft("B1", models=("u1.1",), **own),))
    )
    assert bool(changed(unit_edits.remove_units, before, A, ["u1"]).attacker.craft) is stays


def test_a_removed_typed_unit_is_announced_after_the_battle_is_reopened(battle):
    without = changed(unit_edits.remove_units, battle, A, [named(battle, "Rhino").id])
    reopened = battle_from_bytes(battle_text(without).encode(), "x").battle
    assert what_was_lost(reopened, armies.replace_army(reopened, A, typed(MARINES)), A) == (
        "Rhino, which you had removed, is still in the list and has come back.",
    )


def test_a_model_added_by_hand_does_not_take_a_crafts_id():
    start = Battle(attacker=Attacker(craft=(Craft("u1"), Craft("m2"))))
    after = changed(unit_edits.add_unit, start, A).attacker.army
    assert (list(after.unit_by_id), list(after.model_by_id)) == (["u3"], ["m4"])
