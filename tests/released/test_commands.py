"""Every command and flag in version 0.1.0's docs/commands.md, and in the pages that it links to."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import beachhead
from tests.released.inputs import (
    A4,
    GAME_DATA,
    GUARD,
    LETTER,
    MARINES,
    ROSTER_POINTS,
    read_pdf,
    underpriced_roster,
)
from tests.released.records import NEWER_CODES, SAMPLES, record

PLAN = ("plan", "--attacker", MARINES, "--defender", GUARD)
ILLEGAL = SAMPLES / "every-field.beachhead"
SECTIONS = [
    *("briefing", "reference", "summaries", "datasheets", "rules", "manifest"),
    *("craft-cards", "combat-squads", "fire-plan", "defence", "forecast"),
]


def assert_has(printed, recorded, place="output"):
    """Keys may have been added since, and sentences reworded."""
    if isinstance(recorded, dict):
        for key, item in recorded.items():
            if key in ("message", "reason"):
                assert printed[key], f"{place}.{key}"
            else:
                assert_has(printed[key], item, f"{place}.{key}")
    elif isinstance(recorded, list):
        for index, pair in enumerate(zip(printed, recorded, strict=True)):
            assert_has(*pair, f"{place}[{index}]")
    else:
        assert printed == recorded, place


@pytest.fixture
def printed(run):
    """Prints the battle that uses every field, and gives the PDF's text."""

    def printed(*flags):
        assert run("print", ILLEGAL, "-o", "out.pdf", *flags)[0] == 0
        return read_pdf("out.pdf")[0]

    return printed


def test_the_examples(run):
    shutil.make_archive("marines", "zip", SAMPLES, "harbour-marines.ros")
    Path("marines.zip").rename("marines.rosz")
    for line in (
        f"plan --attacker {MARINES} --defender {GUARD} --combat-squads -o landing.beachhead",
        "check landing.beachhead",
        "print landing.beachhead -o landing.pdf",
        "print landing.beachhead -o secret.pdf --for attacker --paper letter --ink-saving",
        "print landing.beachhead -o cards.pdf --only craft-cards --only combat-squads",
        "print landing.beachhead -o odds.pdf --forecast --without datasheets",
        "print landing.beachhead -o cut-outs.pdf --cut-outs",
        "print landing.beachhead -o guard.pdf --army defender",
        "print marines.rosz -o marines.pdf",
    ):
        assert run(*line.split())[0] == 0, line
    texts, sizes = zip(*map(read_pdf, sorted(Path().glob("*.pdf"))), strict=True)
    assert (len(set(texts)), sizes) == (7, (*[A4] * 6, LETTER))


@pytest.mark.parametrize(
    ("name", "line", "status"),
    [
        ("army", "army resources/examples/lists/orks-from-a-spreadsheet.csv", 0),
        ("check", "check every-field.beachhead", 1),
        ("odds", "odds --craft transport --penetration 'D6 + 2D12 + 8' --hits 3 --armour 18", 0),
        ("data list", "data list", 0),
        ("data units", "data units 'Ebb Marines'", 0),
    ],
)
def test_json_output_keeps_its_keys_and_values(run, released_home, name, line, status):
    shutil.copy(ILLEGAL, ".")
    result, output, _ = run(*shlex.split(line), "--json")
    assert result == status
    tree = json.loads(output)
    if "findings" in tree:
        tree["findings"] = [each for each in tree["findings"] if each["code"] not in NEWER_CODES]
    assert_has(tree, record("json-output")[name])


def test_army_shows_a_list_and_what_it_writes_can_be_read_back(run):
    status, output, _ = run("army", MARINES, "--csv", "again.csv")
    assert (status, "Deathwing Squad" in output, "1,498" in output) == (0, True, True)
    Path("again.json").write_text(run("army", MARINES, "--json")[1], encoding="utf-8")
    for path in ("again.csv", "again.json"):
        army = json.loads(run("army", path, "--json")[1])
        assert (army["points"], len(army["units"])) == (1498, 8)


def test_a_roster_is_priced_by_the_data_and_warnings_stay_out_of_the_json(run):
    roster = underpriced_roster()
    assert json.loads(run("army", roster, "--json")[1])["points"] == ROSTER_POINTS - 10
    _, output, warnings = run("army", roster, "--json", "--data", GAME_DATA)
    assert (json.loads(output)["points"], "Commodore" in warnings) == (ROSTER_POINTS, True)
    run("plan", "--attacker", roster, "--defender", roster, "--data", GAME_DATA, "--output", "b.beachhead")
    battle = beachhead.open_battle("b.beachhead").battle
    assert battle.attacker.army.points == battle.defender.army.points == ROSTER_POINTS


def test_data_installed_by_the_released_version_prices_a_roster(run, released_home):
    assert json.loads(run("army", underpriced_roster(), "--json")[1])["points"] == ROSTER_POINTS


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--combat-squads --waves 1 --measure points", {"combat_squads": True}),
        ("--waves 2 --measure models", {"waves": 2, "measure": "models"}),
        ("--infiltrate --measure units", {"infiltrate": True, "measure": "units"}),
        ("--title Dawn --measure strict", {"title": "Dawn", "measure": "strict"}),
    ],
)
def test_the_flags_of_plan_do_what_the_function_does(run, flags, options):
    assert (
        run("plan", "--attacker", GUARD, "--defender", MARINES, "-o", "b.beachhead", *flags.split())[0] == 0
    )
    armies = (beachhead.read_army(path).army for path in (GUARD, MARINES))
    assert beachhead.open_battle("b.beachhead").battle == beachhead.plan(*armies, **options)


def test_status_1_is_for_a_battle_that_breaks_a_rule(run):
    roster = Path(underpriced_roster())
    roster.write_bytes(roster.read_bytes().replace(b'value="650"', b'value="500"'))
    assert (
        run("plan", "--attacker", roster, "--defender", GUARD, "--data", GAME_DATA, "-o", "b.beachhead")[0]
        == 1
    )
    status, output, _ = run("check", "b.beachhead", "--json")
    assert (status, json.loads(output)["findings"][0]["code"][:5]) == (1, "list-")


@pytest.mark.parametrize(
    "line",
    [
        "army missing.csv",
        "check missing.beachhead --json",
        "print missing.beachhead -o kept.pdf",
        f"plan --attacker missing.csv --defender {GUARD} -o kept.pdf",
        "data add missing.zip",
    ],
)
def test_status_2_comes_with_a_message_that_names_the_file(run, line):
    Path("kept.pdf").write_text("as it was")
    status, output, message = run(*line.split())
    assert (status, output, "missing" in message) == (2, "", True)
    assert Path("kept.pdf").read_text() == "as it was"


def test_an_output_never_replaces_an_input_or_saved_work(run):
    battle, army = (shutil.copy(path, ".") for path in (ILLEGAL, SAMPLES / "harbour-marines.beachhead-army"))
    for *command, target in (
        (*PLAN, "-o", MARINES),
        ("army", MARINES, "--csv", MARINES),
        ("army", MARINES, "--csv", army),
        ("print", MARINES, "-o", battle),
    ):
        before = Path(target).read_bytes()
        assert run(*command, target)[0] == 2
        assert Path(target).read_bytes() == before


@pytest.mark.parametrize(
    ("flags", "shown"),
    [
        ("--for both --paper a4", {"Gannet", "Commodore", "Deathwing"}),
        ("--for attacker", {"Gannet", "Commodore"}),
        ("--for defender", {"Deathwing"}),
        ("--army attacker", {"Commodore"}),
        ("--army defender", {"Deathwing"}),
    ],
)
def test_print_shows_the_side_asked_for(printed, flags, shown):
    text = printed(*flags.split())
    assert {name for name in ("Gannet", "Commodore", "Deathwing") if name in text} == shown


def test_every_section_can_be_printed_alone_or_left_out(printed):
    alone = [printed("--only", section) for section in SECTIONS]
    assert len(set(alone)) == len(SECTIONS)
    others = [word for section in SECTIONS[:-1] for word in ("--without", section)]
    assert printed("--forecast", *others) == alone[-1]


def test_the_odds_example(run):
    status, output, _ = run("odds", "--craft", "boat", "--penetration", "3D6+9", "--hits", "2")
    assert status == 0
    assert "intact 11.1% 1/9 leaking 25.9% 7/27 sunk 63.0% 17/27" in " ".join(output.split())
    assert (
        json.loads(run("odds", "--craft", "boat", "--penetration", "3D6+9", "--json")[1])["intact"] == "1/3"
    )


def test_data_is_added_updated_and_removed(run, own_user_folder):
    def installed():
        return [(each["name"], each["catalogues"]) for each in json.loads(run("data", "list", "--json")[1])]

    source = Path(shutil.copytree(GAME_DATA, "ebb"))
    assert "Commodore" in run("data", "units", "Ebb Marines", "--data", source)[1]
    assert run("data", "add", source)[0] == 0
    assert installed() == [("Ebb Tide (starter game)", 1)]
    assert "Ebb Tide" in run("data", "list")[1]
    assert any((own_user_folder / "data").iterdir())
    catalogue = source / "Ebb Marines.cat"
    for name, old, new in (((), b"Commodore", b"Admiral"), (("Ebb Tide",), b"Admiral", b"Bosun")):
        catalogue.write_bytes(catalogue.read_bytes().replace(old, new))
        assert run("data", "update", *name)[0] == 0
        assert new.decode() in run("data", "units", "Ebb Marines")[1]
    assert run("data", "remove", "Ebb Tide")[0] == 0
    assert installed() == []


@pytest.mark.parametrize("command", ["army", "plan", "check", "print", "odds", "data add", "data units"])
def test_help_shows_examples(run, command):
    status, output, _ = run(*command.split(), "--help")
    assert (status, f"beachhead {command} " in output.partition("Examples")[2]) == (0, True)


def test_the_version_and_completion_are_offered(run):
    status, output, _ = run("--version")
    assert (status, beachhead.__version__ in output) == (0, True)
    # It is not run, because it edits the shell's profile.
    assert "--install-completion" in run("--help")[1]


@pytest.mark.skipif(
    sys.platform == "win32", reason="An old Windows console is coloured without escape codes."
)
def test_no_color(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[" in run("check", ILLEGAL)[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in run("check", ILLEGAL)[1]


def test_debug_shows_a_fault_that_is_otherwise_a_message(run, monkeypatch):
    monkeypatch.setattr(sys.stdout, "write", lambda text: 1 / 0)
    monkeypatch.delenv("BEACHHEAD_DEBUG", raising=False)
    assert run("army", MARINES)[0] == 2
    monkeypatch.setenv("BEACHHEAD_DEBUG", "1")
    with pytest.raises(ZeroDivisionError):
        run("army", MARINES)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_example_is_planned_and_printed(run, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert run()[0] == 0
    assert beachhead.open_battle("beachhead-example.beachhead").battle.attacker.craft
    assert "Deathwing Squad" in read_pdf("beachhead-example.pdf")[0]
