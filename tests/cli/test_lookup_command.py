import json

from tests.roster.small_data import entry, files, profile


def test_a_weapon_is_shown_with_who_can_take_it(run, tmp_path):
    gun = entry("Sun Cannon", profile("Sun Cannon", "Weapon", Range=48, S=9), pts=30)
    for name, content in files(entry("[red]Squad", gun)).items():
        (tmp_path / name).write_bytes(content)
    status, out, _ = run("lookup", "sun", "canon", "--data", ".")
    assert status == 0
    assert all(part in out for part in ("Sun Cannon (weapon)", "48", "[red]Squad", "30 pts"))
    (found,) = json.loads(run("lookup", "suncannon", "--data", ".", "--json")[1])["results"]
    assert found["profiles"][0]["values"] == {"Range": "48", "S": "9"}
    assert found["taken_by"] == [
        {"faction": "Host", "unit": "[red]Squad", "option": "", "points": 30, "standard": False}
    ]


def test_the_starter_game_is_searched_without_data(run):
    assert "Commodore (unit)" in run("lookup", "comodore")[1]
    status, out, _ = run("lookup", "zzzzzz")
    assert (status, out.startswith("Nothing is named like")) == (0, True)


def test_no_words_and_no_data_are_refused(run):
    for arguments, problem in (
        (["?"], "no word to look up"),
        (["gun", "--data", "."], "no game system"),
        (["gun", "--data", "gone"], "no such folder"),
    ):
        status, _, errors = run("lookup", *arguments)
        assert (status, problem in errors) == (2, True)
