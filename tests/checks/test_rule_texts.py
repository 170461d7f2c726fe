import runpy
from dataclasses import replace
from itertools import chain, product

import pytest

from beachhead.army import Kind
from beachhead.battle.values import new_battle
from beachhead.checks import rule_dice
from beachhead.checks.rule_texts import needs_met_by, topic_keys, topics
from beachhead.odds import hits
from beachhead.odds.sinking import fire_from_aboard
from beachhead.scenario.parts import Bombardment, Hits, Sinking
from beachhead.scenario.shipped import shipped, shipped_files
from beachhead.setup.values import Attacker, Defender, Setup
from tests.scenario.written import KINDS, kind
from tests.sheets.printed import SEA_WORDS
from tests.support import ROOT, SHARED, army, tactical, unit


def test_the_manual_is_current():
    page_text = runpy.run_path(str(ROOT / "tools" / "rules_doc.py"))["page_text"]
    assert (ROOT / "docs" / "rules.md").read_text(encoding="utf-8") == page_text(), "Run tools/rules_doc.py"


EVERY_SCENARIO = [*map(shipped, shipped_files()), *map(kind, KINDS)]
MOTLEY = unit("all", *Kind, "trooper terminator", traits="marine infiltrator imperial_guard")


def said(setup, **how):
    parts = (
        (
            topic.title,
            topic.intro,
            *topic.steps,
            *topic.headings,
            *chain(*topic.rows),
            *topic.notes,
            *topic.rulings,
        )
        for topic in topics(setup, **how).values()
    )
    return " ".join(chain(*parts))


def test_keys_are_unique_and_tables_are_square():
    assert len(set(topic_keys())) == len(topic_keys())
    made = [topic for each in EVERY_SCENARIO for topic in topics(new_battle(each)).values()]
    assert {topic.key for topic in made} == set(topic_keys())
    assert all(len(row) == len(topic.headings) for topic in made for row in topic.rows)


def test_some_battle_can_use_everything():
    setup = Setup(attacker=Attacker(army(MOTLEY)), defender=Defender(army(tactical("t"))))
    assert topics(setup, met=needs_met_by(setup)) == topics(setup)


def test_only_the_attackers_kinds_matter_but_either_sides_combat_squads():
    setup = Setup(attacker=Attacker(army(unit("u", "bike"))), defender=Defender(army(unit("d", "tank"))))
    kept = topics(setup, met=needs_met_by(setup))
    assert [row[0] for row in kept["sinking"].rows] == ["Bike"]
    assert [row[0] for row in kept["loading"].rows] == ["Transport"]
    assert not {"club-rules", "overwatch"} & set(kept)
    assert "combat_squads" in needs_met_by(replace(setup, defender=Defender(army(tactical("t")))))


@pytest.mark.parametrize("each", EVERY_SCENARIO, ids=lambda each: each.label)
def test_the_help_has_words_of_the_sea_only_where_there_are_craft(each):
    assert bool(SEA_WORDS.search(said(new_battle(each)))) is bool(each.craft)


def test_the_texts_quote_the_scenarios_own_dice():
    made = replace(
        shipped("river-crossing"),
        hits=Hits(strikes_craft_on=5, sinks_on=6, leak_adds=3, leak_slows_by=1),
        sinking=Sinking(
            trooper_survives_on=5, support_weapon_survives_on=7, bike_lost_on=2, track_modifier=1
        ),
        bombardment=Bombardment(6, (), 3, (3, 9), 0, (2, 4), 7, -3, "2D6"),
    )
    text = said(new_battle(made))
    for expected in (
        "On 1–4 the shot strikes the passengers",
        "None 1–5 6 1 in 6 1 1–2 3–6 13 in 18 2 Never Any roll Certain",
        "Raft 7″ 10 6″, then 5″",
        "Trooper Survives on 5+",
        "Support weapon None: is lost",
        "Kept on 1; destroyed on 2+",
        "track damage table, at +1",
        "aim 6 shots anywhere on the table",
        "along the arrow: 3 or 9 1 in 2",
        "Roll a D2 for its radius: 2″ or 4″",
        "Strength 7, save modifier −3 and armour penetration 2D6",
    ):
        assert expected in text
    assert not any(words in text.lower() for words in ("misfire", "beach", "boat", "15%", "sea "))


def test_the_table_of_leaks_agrees_with_the_referees_rolls():
    for sinks_on, leak_adds in product(range(1, 8), range(7)):
        dice = Hits(sinks_on=sinks_on, leak_adds=leak_adds)
        assert hits.most_leaks(dice) in (None, rule_dice.most_leaks(dice))
        for leaks, roll in product(range(7), range(1, 7)):
            assert hits.sinks(roll, leaks, dice) is (roll >= rule_dice.sinks_on(dice, leaks))
            assert hits.speed_with(leaks, 9, dice) == rule_dice.speed_with(dice, leaks, 9)


def test_the_referees_own_rulings_are_printed():
    text = said(Setup(), on_paper=True)
    assert "A craft that has landed cannot be sunk." in text
    assert "cannot go on overwatch while it is falling back" in text
    assert "Dreadnoughts and support weapons cannot fire while aboard." in text
    silent = {model.kind for model in MOTLEY.models if fire_from_aboard(model, MOTLEY) == "does not fire"}
    assert silent == {Kind.DREADNOUGHT, Kind.SUPPORT_WEAPON}


@pytest.mark.shared
def test_no_ruling_of_the_source_rules_is_dropped():
    source = (SHARED / "rules.md").read_text(encoding="utf-8")
    assert sum(len(topic.rulings) for topic in topics(Setup()).values()) >= source.count("**Ruling:**")
