import pytest

from beachhead.army import Role
from beachhead.battle.storage.battle_file import save_battle
from beachhead.battle.values import with_side
from beachhead.cli.app import run
from beachhead.scenario.shipped import shipped, shipped_files
from beachhead.sheets.handout import render_handout
from beachhead.sheets.options import DEFAULT_SECTIONS, Copy, PackOptions, Paper, Section
from tests.sheets.printed import pages_of, printed, typical
from tests.support import LISTS


@pytest.fixture
def battle(tmp_path):
    save_battle(typical(), tmp_path / "landing.beachhead")
    return tmp_path / "landing.beachhead"


def print_(source, *flags):
    return run(["print", str(source), *map(str, flags)])


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--for attacker --paper Letter", {"copy": Copy.ATTACKER, "paper": Paper.LETTER}),
        ("--cut-outs --ink-saving", {"cut_outs": True, "ink_saving": True}),
        ("--only defence --only fire-plan", {"sections": frozenset({Section.DEFENCE, Section.FIRE_PLAN})}),
        ("--without briefing", {"sections": DEFAULT_SECTIONS - {Section.BRIEFING, Section.SCORE_SHEET}}),
        ("--only briefing --without score-sheet", {"sections": frozenset({Section.BRIEFING})}),
    ],
)
def test_each_flag_is_the_same_choice_as_in_the_window(battle, tmp_path, capsys, flags, options):
    assert print_(battle, "-o", tmp_path / "out.pdf", *flags.split()) == 0
    pack = printed(typical(), **options)
    assert (tmp_path / "out.pdf").read_bytes() == pack.pdf
    assert capsys.readouterr() == (f"Wrote {pack.pages} pages to {tmp_path / 'out.pdf'}\n", "")


def test_an_army_is_printed_alone_from_its_list_or_from_a_battle(battle, tmp_path):
    assert print_(LISTS / "imperial-guard.csv", "-o", tmp_path / "list.pdf") == 0
    assert print_(battle, "-o", tmp_path / "side.pdf", "--army", "defender") == 0
    assert (tmp_path / "list.pdf").read_bytes() == (tmp_path / "side.pdf").read_bytes()
    assert pages_of((tmp_path / "list.pdf").read_bytes())[0].startswith("Imperial Guard 999 points")


def test_an_illegal_battle_prints_and_only_its_own_player_is_told(battle, tmp_path, capsys):
    save_battle(with_side(typical(), Role.DEFENDER, deployment=()), battle)
    assert print_(battle, "-o", tmp_path / "out.pdf", "--only", "fire-plan") == 0
    assert "8 errors" in capsys.readouterr().err
    assert print_(battle, "-o", tmp_path / "out.pdf", "--only", "fire-plan", "--for", "attacker") == 0
    assert capsys.readouterr().err == ""


def test_the_packs_warnings_go_to_standard_error(battle, tmp_path, capsys):
    assert print_(battle, "-o", tmp_path / "out.pdf", "--only", "fire-plan", "--forecast") == 0
    assert capsys.readouterr().err.startswith("Warning: The forecast has no figures.")


@pytest.mark.parametrize(
    ("source", "flags", "message"),
    [
        ("missing.beachhead", "", "missing.beachhead"),
        ("broken.beachhead", "", "broken.beachhead"),
        (LISTS / "dark-angels.csv", "--cut-outs", "cannot be printed with --cut-outs"),
        (LISTS / "dark-angels.csv", "--only briefing", "has only the sections"),
        ("landing.beachhead", "--for attacker --army defender", "cannot show the defender's army"),
        ("landing.beachhead", "--only rules --without rules", "no section"),
    ],
)
def test_bad_input_leaves_the_old_output_alone(battle, tmp_path, capsys, source, flags, message):
    (tmp_path / "broken.beachhead").write_bytes(battle.read_bytes()[:200])
    (tmp_path / "out.pdf").write_text("old")
    assert print_(tmp_path / source, "-o", tmp_path / "out.pdf", *flags.split()) == 2
    assert message in capsys.readouterr().err
    assert (tmp_path / "out.pdf").read_text() == "old"


def test_the_battle_is_never_overwritten_by_its_pack(battle):
    before = battle.read_bytes()
    assert print_(battle, "-o", battle) == 2
    assert battle.read_bytes() == before


def test_a_scenario_prints_its_handout_by_name_or_from_a_file(tmp_path):
    copy = tmp_path / "club.txt"
    copy.write_bytes(shipped_files()["siege"].read_bytes())
    expected = render_handout(shipped("siege"), PackOptions(Copy.DEFENDER)).pdf
    for source in ("siege", copy):
        assert print_(source, "-o", tmp_path / "out.pdf", "--for", "defender") == 0
        assert (tmp_path / "out.pdf").read_bytes() == expected


def test_one_command_saves_the_whole_set(battle, tmp_path):
    assert print_(battle, "--all", "-o", folder := tmp_path / "club night") == 0
    assert {path.stem for path in folder.iterdir()} == {"attacker", "defender", "handout", "cut-outs"}
    assert (folder / "defender.pdf").read_bytes() == printed(typical(), copy=Copy.DEFENDER).pdf


@pytest.mark.parametrize(
    ("source", "flags", "said"),
    [
        ("seige", "", 'Did you mean "siege"?'),
        ("siege", "--all", "handout cannot be printed with --all"),
        (None, "--all --for attacker", "set cannot be printed with --for"),
        (None, "--handout --cut-outs", "handout cannot be printed with --cut-outs"),
    ],
)
def test_choices_that_do_not_go_together_write_nothing(battle, tmp_path, capsys, source, flags, said):
    assert print_(source or battle, "-o", tmp_path / "out", *flags.split()) == 2
    assert said in " ".join(capsys.readouterr().err.split())
    assert not (tmp_path / "out").exists()
