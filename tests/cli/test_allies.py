from beachhead import open_battle
from tests.sheets.printed import pages_of
from tests.support import LISTS

MARINES, GUARD = (str(LISTS / f"{name}.csv") for name in ("dark-angels", "imperial-guard"))
PLAN = ("plan", "--attacker", MARINES, "--defender", GUARD, "-o", "b.beachhead")


def test_plan_takes_allies_and_check_reports_each_player(run, tmp_path):
    assert run(*PLAN, "--attacker-ally", GUARD, "--defender-ally", GUARD, "--defender-ally", MARINES)[0] == 0
    status, report, _ = run("check", "b.beachhead")
    assert status == 0
    assert "Attacker: Dark Angels and Imperial Guard, 2,497 points" in report
    for line in ("Dark Angels: 1,498 points, 8 units, in Boat", "Imperial Guard 2: 999 points, 8 units"):
        assert line in report
    assert run("print", "b.beachhead", "--army", "attacker", "-o", "a.pdf")[0] == 0
    assert "Dark Angels and Imperial Guard" in pages_of((tmp_path / "a.pdf").read_bytes())[0]


def test_allies_may_share_craft(run):
    assert run(*PLAN, "--attacker-ally", GUARD, "--share-craft")[0] == 0
    assert open_battle("b.beachhead").battle.attacker.share_craft


def test_too_many_allies_are_refused(run, tmp_path):
    status, _, errors = run(*PLAN, *("--attacker-ally", GUARD) * 8)
    assert (status, "at most 8 players" in errors, list(tmp_path.glob("*.beachhead"))) == (2, True, [])
