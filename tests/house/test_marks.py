"""A list under house rules says so wherever it is printed, exported or reported."""

import zipfile

import pypdfium2
import pytest

from beachhead import launch
from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.battle.values import Battle
from beachhead.house.file import read_rules
from beachhead.house.layer import layered
from beachhead.importing.linked import army_of
from beachhead.importing.saved_army import save_army
from beachhead.setup.values import Attacker, Defender
from tests.house.data import game, roster

MARK, SENTENCE = "House rules: Club", "Pike costs 2.5 points wherever it is offered"


@pytest.fixture
def folder(tmp_path, request):
    data, club = game(tmp_path / "data"), read_rules(request.path.with_name("version-1.beachhead-rules"))[0]
    army = army_of(roster(layered(data, club), ("Wader", "Pike"))).army
    save_army(army, tmp_path / "list")
    battle = Battle(attacker=Attacker(army), defender=Defender(army_of(roster(data, "Diver")).army))
    save_battle(battle, tmp_path / "battle")
    assert open_battle(tmp_path / "battle").battle.attacker.army.house_rules == club
    return tmp_path


def run(*arguments):
    launch.main([str(one) for one in arguments])


def text_of(path):
    if path.suffix == ".pdf":
        with pypdfium2.PdfDocument(path) as pdf:
            return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
    if path.suffix == ".rosz":
        with zipfile.ZipFile(path) as archive:
            return archive.read(archive.namelist()[0]).decode()
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("ending", ["txt", "md", "bbcode", "csv", "html", "ros", "rosz"])
def test_each_export_is_marked(folder, ending):
    run("army", folder / "list", "--export", out := folder / f"out.{ending}")
    assert MARK in text_of(out)
    assert SENTENCE in text_of(out) or ending not in ("html", "ros", "rosz")


@pytest.mark.parametrize("what", [["list"], ["list", "--cards"], ["battle"]])
def test_each_print_has_the_mark_and_names_the_rule_on_its_unit(folder, what):
    run("print", folder / what[0], *what[1:], "-o", out := folder / "out.pdf")
    assert MARK in text_of(out)
    assert f"House rule: {SENTENCE}" in text_of(out)


@pytest.mark.parametrize(("command", "file"), [("army", "list"), ("check", "battle")])
def test_each_report_is_marked(folder, capsys, command, file):
    run(command, folder / file)
    assert MARK in capsys.readouterr().out
