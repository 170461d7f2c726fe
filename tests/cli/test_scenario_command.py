import json
from dataclasses import replace
from pathlib import Path

import pytest

import beachhead
from beachhead.library.folder import library_folder
from beachhead.scenario.shipped import shipped, shipped_files
from tests.checks.test_scenarios import AT_SEA
from tests.scenario.written import HEAD

LIST = """Unit,Count,Kind,Points,Category
Boss,1,character,100,HQ
Mob,8,,200,Troops
Wagon,1,tank,90,Support, Convoy
"""
PLAN = ("plan", "--attacker", "list.csv", "--defender", "list.csv", "-o", "b.beachhead")
RULES = """
zone = [{ id = "camp", side = "defender", rect = [0, 36, 72, 48] }]
wave = [{ id = "a", turn = 1 }, { id = "b", turn = 2 }, { id = "c", turn = 3 }]
limit = [{ id = "wagons", side = "defender", who = [{ categories = ["convoy"] }], at_most = 90 }]
"""


@pytest.fixture(autouse=True)
def files(run):
    Path("list.csv").write_text(LIST)
    Path("club.beachhead-scenario").write_text(HEAD + RULES)
    Path("strict.beachhead-scenario").write_text(HEAD + RULES.replace("90", "89"))


def test_the_list_has_the_shipped_scenarios_and_the_players_own(run):
    (folder := library_folder() / "Scenarios").mkdir(parents=True, exist_ok=True)
    for name, text in (("Ford", 'title = "The ford"' + RULES), ("amphibious", RULES), ("torn", "[[")):
        (folder / f"{name}.beachhead-scenario").write_text(HEAD + text)
    status, out, err = run("scenario", "list", "--json")
    titles = {each["name"]: each["title"] for each in json.loads(out)}
    assert (status, list(titles), titles["Ford"]) == (
        0,
        [*shipped_files(), "own/amphibious", "Ford"],
        "The ford",
    )
    assert "torn" in err
    assert run("scenario", "show", "ford")[1].startswith("The ford")


@pytest.mark.parametrize("name", shipped_files())
def test_a_copy_is_the_same_scenario(run, name):
    assert run("scenario", "copy", name, "-o", "copy")[0] == 0
    assert run("scenario", "show", "copy", "--json") == run("scenario", "show", name, "--json")
    status, out, err = run("scenario", "show", "copy")
    assert (status, out.splitlines()[0], err) == (0, shipped(name).title, "")


def test_a_copy_does_not_replace_an_edited_scenario(run):
    assert run("scenario", "copy", "amphibious", "-o", "club.beachhead-scenario")[0] == 2
    assert Path("club.beachhead-scenario").read_text() == HEAD + RULES


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("scenario", "show", "amphibius"), 'Did you mean "amphibious"'),
        (("scenario", "show", "list.csv"), "not TOML"),
        ((*PLAN, "--scenario", "gone.beachhead-scenario"), "gone.beachhead-scenario"),
        ((*PLAN, "--waves", "3"), "Use --waves 2"),
        ((*PLAN[:-1], "club.beachhead-scenario", "--scenario", "club.beachhead-scenario"), "club"),
        (("army", "list.csv", "--scenario", "amphibious"), "Add --as"),
    ],
)
def test_what_cannot_be_used_is_refused(run, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out, message in err) == (2, "", True)


def test_a_plan_uses_the_waves_asked_for_and_has_no_word_of_the_sea(run):
    status, out, _ = run(*PLAN, "--scenario", "club.beachhead-scenario", "--waves", "3")
    assert (status, beachhead.open_battle("b.beachhead").battle.attacker.waves) == (0, {"a", "b", "c"})
    assert not AT_SEA.search(out.replace("b.beachhead", ""))


def test_a_limit_that_cannot_be_met_is_named_and_the_nearest_plan_saved(run):
    status, out, _ = run(*PLAN, "--scenario", "strict.beachhead-scenario")
    assert (status, "wagons-over-limit" in out, "no legal set-up for the defender" in out) == (1, True, True)
    assert run("check", "b.beachhead")[0] == 1


@pytest.mark.parametrize(
    ("rules", "role", "status"),
    [("club", "defender", 0), ("strict", "attacker", 0), ("strict", "defender", 1)],
)
def test_a_list_is_judged_for_one_side(run, rules, role, status):
    arguments = ("army", "list.csv", "--scenario", f"{rules}.beachhead-scenario", "--as", role)
    assert run(*arguments)[0] == status
    ended, out, err = run(*arguments, "--json")
    assert (ended, json.loads(out)["points"], "89" in err) == (status, 390, bool(status))


def test_categories_are_read_and_written(run):
    run("army", "list.csv", "--csv", "again.csv")
    wagon = beachhead.read_army("again.csv").army.units[-1]
    assert (wagon.category, wagon.other_categories) == ("Support", ("Convoy",))


def test_a_program_may_give_a_scenario_in_any_form():
    force, path = beachhead.read_army("list.csv").army, shipped_files()["amphibious"]
    read = beachhead.read_scenario("amphibious")
    plans = {
        beachhead.plan(force, force, scenario=s)
        for s in (None, "amphibious", path, str(path), read, read.scenario)
    }
    (battle,) = plans
    assert beachhead.check(battle=battle) == beachhead.check(setup=battle) == ()
    lines = [replace(line, zone="bech") for line in battle.defender.deployment]
    with pytest.raises(ValueError, match=r'no zone "bech".*"beach"'):
        beachhead.check(replace(battle, defender=replace(battle.defender, deployment=lines)))
