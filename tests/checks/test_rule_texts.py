import runpy
from dataclasses import replace

import pytest

from beachhead.army import Kind
from beachhead.checks.rule_texts import features_of, topics, topics_that_matter
from beachhead.setup.values import Attacker, Craft, Defender, Options, Setup
from tests.support import ROOT, SHARED, army, tactical, unit


def test_the_manual_is_current():
    page_text = runpy.run_path(str(ROOT / "tools" / "rules_doc.py"))["page_text"]
    assert (ROOT / "docs" / "rules.md").read_text(encoding="utf-8") == page_text(), "Run tools/rules_doc.py"


def test_keys_are_unique_and_tables_are_square():
    assert len({topic.key for topic in topics()}) == len(topics())
    assert all(len(row.cells) == len(topic.headings) for topic in topics() for row in topic.rows)


def test_some_battle_can_use_everything():
    motley = unit("all", *Kind, "trooper terminator", traits="marine infiltrator imperial_guard")
    attacker = Attacker(army(motley), craft=(Craft("B1", speed=4),))
    setup = Setup(
        Options(passengers_in_tanks=True), attacker=attacker, defender=Defender(army(tactical("t")))
    )
    parts = [part for t in topics() for part in (t, *t.steps, *t.rows, *t.notes, *t.rulings)]
    assert {need for part in parts for need in part.needs} <= features_of(setup)
    assert tuple(topics_that_matter(features_of(setup))) == topics()


def test_only_the_attackers_kinds_matter_but_either_sides_combat_squads():
    setup = Setup(attacker=Attacker(army(unit("u", "bike"))), defender=Defender(army(unit("d", "tank"))))
    kept = {topic.key: topic for topic in topics_that_matter(features_of(setup))}
    assert [row.cells[0] for row in kept["sinking"].rows] == ["Bike"]
    assert not {"boats", "overwatch"} & set(kept)
    assert "combat_squads" in features_of(replace(setup, defender=Defender(army(tactical("t")))))


@pytest.mark.shared
def test_no_ruling_of_the_source_rules_is_dropped():
    source = (SHARED / "rules.md").read_text(encoding="utf-8")
    assert sum(len(topic.rulings) for topic in topics()) >= source.count("**Ruling:**")
