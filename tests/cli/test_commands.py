import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import beachhead
from beachhead import launch
from beachhead.cli.app import build
from tests.support import LISTS

ARMIES = ["--attacker", str(LISTS / "dark-angels.csv"), "--defender", str(LISTS / "imperial-guard.csv")]


def test_plan_then_check(run):
    status, out, err = run("plan", *ARMIES, "-o", "b", "--combat-squads")
    assert (status, err) == (0, "")
    assert "6 boats and 2 transports" in out
    assert "136 of 999 points" in out
    assert json.loads(run("check", "b", "--json")[1]) == {"legal": True, "findings": []}
    tree = json.loads(Path("b").read_text())
    tree["attacker"]["craft"].pop()
    Path("b").write_text(json.dumps(tree))
    status, out, _ = run("check", "b", "--json")
    assert (status, [each["code"] for each in json.loads(out)["findings"]]) == (1, ["model-not-embarked"])


def test_one_model_of_a_larger_unit_is_named(run):
    Path("a").write_text("Unit,Model,Count,Kind\nMarsh Stalkers,Stalker,2,walker")
    assert "Marsh Stalkers: Stalker" in run("plan", "--attacker", "a", "--defender", "a", "-o", "b")[1]


def test_json_stands_alone_and_reads_back(run):
    Path("a").write_text("Unit,Points,Colour\nBoyz,44.5,red")
    status, out, err = run("army", "a", "--json")
    assert (status, json.loads(out)["points"], "Colour" in err) == (0, 44.5, True)
    Path("b").write_text(out)
    assert run("army", "b", "--json") == (0, out, "")


@pytest.mark.parametrize(
    "arguments",
    [("army", "gone"), ("check", "a"), ("plan", *ARMIES[:3], "a", "-o", "./a")],
    ids=lambda a: a[0],
)
def test_unusable_input_gives_one_message_and_changes_nothing(run, arguments):
    Path("a").write_text("Unit\nBoyz")
    status, out, err = run(*arguments)
    assert (status, out, len(err.splitlines()), Path("a").read_text()) == (2, "", 1, "Unit\nBoyz")


def test_names_are_neither_markup_nor_escapes(run):
    Path("a").write_text(json.dumps({"units": [{"id": "u", "name": "[/b] :ship: \x1b[2J"}]}))
    status, out, _ = run("army", "a")
    assert (status, "[/b] :ship:" in out, "\x1b" in out) == (0, True, False)


def test_an_ascii_console(monkeypatch):
    orks = str(LISTS / "orks-from-a-spreadsheet.csv")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(raw := io.BytesIO(), "ascii"))
    assert launch.main(["army", orks, "--json"]) == 0
    assert "Größer" in json.loads(raw.getvalue())["name"]
    assert launch.main(["army", orks]) == 0


def test_a_closed_pipe_keeps_the_status_and_qt_is_never_imported(tmp_path):
    script = (
        "import sys; from beachhead.launch import main; sys.exit(main() or 9 * ('PySide6' in sys.modules))"
    )
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-c", script, "plan", *ARMIES, "-o", tmp_path / "b"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_launcher_knows_every_command(run):
    assert set(typer.main.get_command(build()).commands) == launch.COMMAND_NAMES
    assert run("--version")[:2] == (0, f"beachhead {beachhead.__version__}\n")
    assert "No such command" in run("chekc")[2]


def test_without_a_display_the_example_is_printed_and_a_players_file_kept(run, monkeypatch):
    monkeypatch.setattr(launch, "_has_display", lambda: False)
    Path("beachhead-example.beachhead").write_text("mine")
    status, out, _ = run()
    assert (status, "no display" in out, "beachhead-example-2.pdf" in out) == (0, True, True)
    assert Path("beachhead-example-2.pdf").read_bytes().startswith(b"%PDF")
    assert Path("beachhead-example.beachhead").read_text() == "mine"


def test_the_python_interface(tmp_path):
    battle = beachhead.plan(*(beachhead.read_army(path).army for path in ARMIES[1::2]), measure="strict")
    beachhead.save_battle(battle, tmp_path / "b")
    assert beachhead.check(beachhead.open_battle(tmp_path / "b").battle) == ()
    assert all(callable(getattr(beachhead, name)) for name in beachhead.__all__)
    assert beachhead.print_pack(battle, tmp_path / "pack") == ()
    assert (tmp_path / "pack").read_bytes().startswith(b"%PDF")
    with pytest.raises(beachhead.InputError, match="saved battle"):
        beachhead.print_pack(battle, tmp_path / "b")
    assert beachhead.open_battle(tmp_path / "b").battle == battle


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_a_display_that_has_gone_gives_a_message(tmp_path):
    (tmp_path / "a.csv").write_text("Unit\nBoyz")
    stale = {"DISPLAY": str(tmp_path / "gone"), "QT_QPA_PLATFORM": "xcb"}
    command = [sys.executable, "-c", "from beachhead.launch import main; main()", tmp_path / "a.csv"]
    done = subprocess.run(command, env=os.environ | stale, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "There is no display" in done.stderr


@pytest.mark.parametrize("side", ['"ARMY"', '{"army": "ARMY"}', '{"craft": [5]}', '{"owned": []}'])
def test_what_should_be_an_object_is_named(run, side):
    Path("b").write_text(f'{{"format": "beachhead-battle", "version": 1, "attacker": {side}}}')
    status, _, err = run("check", "b")
    assert (status, err.startswith("b, attacker"), "an object in { }" in err) == (2, True, True)


def test_a_unit_of_negative_points_can_be_planned(run):
    Path("a").write_text("Unit,Count,Points\nA,5,-5\nB,5,20\nC,5,85")
    status, out, _ = run("plan", "--attacker", "a", "--defender", "a", "-o", "b")
    assert (status, "of 100 points" in out) == (0, True)


@pytest.mark.parametrize(("more", "status"), [(0, 0), (1, 2)])
def test_a_saved_armys_units_together_keep_to_the_limit_of_points(run, more, status):
    Path("a").write_text(json.dumps({"units": [{"id": "a", "points": 10**6}, {"id": "b", "points": more}]}))
    assert run("army", "a", "--json")[0] == status


@pytest.mark.parametrize(("selections", "status"), [(2, 0), (3, 2)])
def test_a_roster_with_too_many_selections(run, monkeypatch, selections, status):
    monkeypatch.setattr("beachhead.roster.formats.reading.MAX_ROSTER_SELECTIONS", 3)
    force = f"<force><selections>{'<selection/>' * selections}</selections></force>"
    Path("a").write_text(f"<roster><forces>{force}</forces></roster>")
    Path("b").write_text(json.dumps({"roster": {"forces": [{"selections": [{}] * selections}]}}))
    assert [run("army", name, "--json")[0] for name in "ab"] == [status, status]


def test_a_very_long_table_keeps_every_row_in_line(run):
    Path("a").write_text("Unit,Points\n" + "".join(f"Mob {n},{n}\n" for n in range(501)))
    rows = [line for line in run("army", "a")[1].splitlines() if line.startswith("Mob")]
    assert (len(rows), len(set(map(len, rows))), rows[-1].split()) == (
        501,
        1,
        ["Mob", "500", "trooper", "500"],
    )


def test_a_battle_too_large_to_open_again_is_not_saved(run, monkeypatch):
    monkeypatch.setattr("beachhead.files.records.MAX_RECORD_VALUES", 500)
    status, _, err = run("plan", *ARMIES, "-o", "b")
    assert (status, "Nothing was saved" in err, Path("b").exists()) == (2, True, False)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("command", "flag"), [("print", "-o"), ("army", "--csv")])
def test_an_export_replaces_an_export_but_never_a_battle(run, tmp_path, command, flag, version):
    words = (command, str(LISTS / "dark-angels.csv"), flag, "output")
    assert (run(*words)[0], run(*words)[0]) == (0, 0)
    battle = f'{{"format": "beachhead-battle", "version": {version}}}'
    (tmp_path / "output").write_text(battle)
    assert run(*words) == (
        2,
        "",
        "output: This is a saved battle, and would be lost. Give the output another name.\n",
    )
    assert (tmp_path / "output").read_text() == battle


@pytest.mark.parametrize(
    "command",
    [("army", "a"), ("plan", "--attacker", "a", "--defender", "a", "-o", "b"), ("print", "a", "-o", "b")],
    ids=lambda command: command[0],
)
def test_every_command_that_reads_a_list_takes_its_code_page(run, command):
    Path("a").write_bytes("Unit,Count,Points\n戦術分隊、タクティカル・スカッド,5,50\n".encode("cp932"))
    status, _, err = run(*command)
    assert (status, "--encoding" in err) == (2, True)
    status, _, err = run(*command, "--encoding", "cp932")
    assert (status, "a: The file is not Unicode, and is read as cp932." in err) == (0, True)


def test_a_saved_army_and_a_battle_in_a_code_page_say_so(run):
    Path("a").write_bytes('{"name": "Żelazne Pięści", "units": []}'.encode("cp1250"))
    _, out, err = run("army", "a", "--json", "--encoding", "cp1250")
    assert (json.loads(out)["name"], "read as cp1250" in err) == ("Żelazne Pięści", True)
    Path("b").write_bytes('{"format": "beachhead-battle", "version": 1, "title": "Größer"}'.encode("cp1252"))
    battle, (warning,), _ = beachhead.open_battle("b")
    assert (battle.title, "read as cp1252" in warning) == ("Größer", True)
