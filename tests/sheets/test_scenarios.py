"""The pack and the handout follow any scenario."""

from dataclasses import replace

import pytest

from beachhead.army import Role
from beachhead.battle.values import new_battle, with_side
from beachhead.checks.checker import check
from beachhead.scenario.sentences import score_terms
from beachhead.scenario.shipped import shipped, shipped_files
from beachhead.setup.values import Waiver
from beachhead.sheets.handout import render_handout
from beachhead.sheets.options import Copy, PackOptions, Section
from beachhead.sheets.whole_set import render_set
from tests.scenario.written import KINDS, scenario
from tests.sheets.printed import (
    SEA_WORDS,
    fought,
    layout_faults,
    pages_of,
    planned_in,
    printed,
    text_of,
    typical,
)

CLUB = """
title = "Ferry <b>Lane</b>"
story = "The bridge is down."
turns = 3
extra_turns = [3, 5, 7, 2]
first_turn = "defender"
steps = ["Roll for weather."]
attacker = { name = "The raiders", briefing = "Burn the mill." }
defender = { briefing = "Ring the bell." }
zone = [
    { id = "lane", side = "attacker", rect = [0, 0, "100%", 10] },
    { id = "yard", side = "defender", rect = [0, "100% - 10", "100%", "100%"] },
]
wave = [
    { id = "flank", side = "attacker", turn = 2, enters = ["left"] },
    { id = "relief", side = "defender", rolls = [7, 4, 1], enters = ["far"] },
]
limit = [
    { id = "flank", side = "attacker", in = ["flank"], measure = "units", at_least = 2, at_most = 3 },
    { id = "relief", side = "defender", in = ["relief"], at_least = "30%" },
    { id = "size", side = "attacker", at_most = 1400 },
]
marker = [{ id = "mill", name = "The mill" }]
mission = [
    { id = "arson", name = "Arson", text = "Light it.", side = "attacker" },
    { id = "vigil", name = "Vigil", text = "Stay awake.", side = "defender" },
]
score = [
    { name = "Mill held", where = ["mill"], points = 2, when = "each_turn", from_turn = 2 },
    { name = "Kills", for = "destroy", side = "attacker", cap = 4 },
    { name = "Awake", for = "survive", points = 13, mission = "vigil" },
]
rule = [
    { title = "Dusk", text = "Sight is 24 inches.", turn = 3 },
    { title = "Spores", text = "Monsters sneeze.", who = [{ has = ["monster"] }] },
]
"""


@pytest.fixture(scope="module")
def club():
    battle = planned_in(scenario(CLUB))
    return with_side(with_side(battle, Role.ATTACKER, mission="arson"), Role.DEFENDER, mission="vigil")


def handout(source, **options):
    return render_handout(source, PackOptions(**options))


@pytest.mark.parametrize("name", [*shipped_files(), *(f"kind/{name}" for name in KINDS)])
def test_each_scenario_prints_with_its_scores_and_speaks_of_the_sea_only_if_it_has_craft(name):
    battle = fought(name)
    its = battle.scenario
    for pack in (printed(battle, *Section), handout(its)):
        pages = pages_of(pack.pdf)
        assert all(score_terms(its, score) in pages[0] for score in its.scores if not score.mission)
        assert pages[1].startswith("Setting up")
        assert bool(SEA_WORDS.search(" ".join(pages))) is bool(its.craft)
    assert its.craft or not SEA_WORDS.search(text_of(printed(battle, cut_outs=True)))


def test_the_pack_has_the_clubs_steps_rules_reserves_and_figures(club):
    pack = printed(club)
    text = text_of(pack)
    for expected in (
        "Ferry <b>Lane</b>",
        "The first turn goes to the defender.",
        "Roll for weather.",
        "Dusk (turn 3) Sight is 24 inches.",
        "In the flank · at least 2 and at most 3 2 units ✓ Within the limit",
        "The whole army · at most 1,400 1,498 points ✗ Over the limit",
        "Relief · needs 4+ in turn 2 and no roll from turn 3",
        "☐ Arrived",
    ):
        assert expected in text
    assert "Spores" not in text
    assert not {"Fire plan", "Craft cards", "Manifest"} & set(dict(pack.bookmarks))
    assert layout_faults(pack.pdf) == []


def test_a_waived_error_is_an_agreed_exception(club):
    (error,) = (finding for finding in check(club) if finding.is_error)
    assert error.message in pages_of(printed(club).pdf)[0]
    first, second = pages_of(printed(replace(club, waived=(Waiver(error.code, "Ben is kind"),))).pdf)[:2]
    assert "✓ Legal, with 1 agreed exception" in first
    assert "Not legal" not in first
    assert f"Agreed exception (Ben is kind): {error.message}" in second


@pytest.mark.parametrize("make", [printed, handout])
@pytest.mark.parametrize("copy", Copy)
def test_a_briefing_and_a_mission_are_secret_to_their_side(club, make, copy):
    text = text_of(make(club, copy=copy))
    for role, secrets in (
        (Role.ATTACKER, ("Burn the mill.", "Arson", "Light it.")),
        (Role.DEFENDER, ("Ring the bell.", "Vigil", "13 points")),
    ):
        assert [each in text for each in secrets] == [copy.reader is not role.other] * 3


def test_a_secret_copy_is_the_same_whichever_mission_the_other_side_drew():
    battle = fought("pitched-battle")
    drawn = (with_side(battle, Role.DEFENDER, mission=mission) for mission in ("heads", "preserve"))
    one, other = (printed(each, copy=Copy.ATTACKER).pdf for each in drawn)
    assert one == other


def test_the_turn_record_has_the_games_length_and_what_is_due(club):
    sheet = text_of(printed(club, Section.SCORE_SHEET))
    assert (
        "1 – – 2 Flank (attacker): due now. Relief (defender): roll 4+ to arrive. "
        "3 Dusk applies. Relief (defender): due now, with no roll. "
        "4 Played only on 3+. 5 Played only on 5+. Losses"
    ) in sheet
    assert "Mill held Kills (at most 4) – Secret mission Total" in sheet


@pytest.mark.parametrize(
    ("agreed", "last"), [("Four turns.", 4), ("12", 12), ("5 turns, or 6 on a 4+", 8), ("0", 8), ("", 8)]
)
def test_a_scenario_with_no_length_takes_the_one_that_was_agreed(agreed, last):
    sheet = text_of(printed(replace(typical(), game_length=agreed), Section.SCORE_SHEET))
    record = sheet.split("Final score")[0]
    assert (f" {last} " in record, f" {last + 1} " in record) == (True, False)
    assert "2 Second wave (attacker): due now. Due to land: Boat 1, Boat 2 and Boat 3." in sheet


def test_the_handout_has_the_lists_limits_every_rule_and_no_army(club):
    pack = handout(club)
    first, text = pages_of(pack.pdf)[0], text_of(pack)
    assert "The list: The raiders may have at most 1,400 points." in first
    assert "10″" in first
    assert "Monsters sneeze." in text
    assert "Dark Angels" not in text
    assert "Craft sheets" not in text
    assert layout_faults(pack.pdf) == []


def test_the_landings_handout_says_how_craft_are_loaded_and_has_blank_sheets():
    pack = handout(shipped())
    text = text_of(pack)
    assert "Assault boat 5 places for troopers or characters (1 each) or support weapons (2 each)." in text
    assert "Deck: 2 places for bikes (1 each)" in text
    assert (text.count("Assault boat ___"), text.count("Transport ___")) == (4, 2)
    assert "no preliminary barrage" in text


def test_a_scenario_with_nothing_in_it_prints():
    bare = scenario("")
    assert "The players agree how the battle is won." in text_of(handout(bare))
    assert "no place to start" in text_of(printed(new_battle(bare)))


def test_the_longest_texts_print_whole():
    words = [" ".join(f"{part}{n}" for n in range(450)) for part in ("tale", "order", "step", "rule")]
    story, briefing, step, rule = words
    made = scenario(
        f'story = "{story}"\nturns = 30\nsteps = ["{step}"]\nattacker.briefing = "{briefing}"\n'
        f'[[rule]]\ntext = "{rule}"'
    )
    for pack in (handout(made), printed(new_battle(made))):
        assert set(" ".join(words).split()) <= set(text_of(pack).split())


def test_the_whole_set_keeps_each_secret_in_its_own_file(club):
    texts = {name: text_of(pack) for name, pack in render_set(club, PackOptions()).items()}
    assert list(texts) == ["handout.pdf", "attacker.pdf", "defender.pdf", "cut-outs.pdf"]
    assert [name for name, text in texts.items() if "Burn the mill." in text] == ["attacker.pdf"]
    assert [name for name, text in texts.items() if "Ring the bell." in text] == ["defender.pdf"]
