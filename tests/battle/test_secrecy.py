from dataclasses import dataclass, fields, replace

import pytest

from beachhead.army import Role
from beachhead.battle.secrecy import FIELDS, as_known_to, as_sent_by
from beachhead.battle.storage.side_file import open_side, save_side
from beachhead.battle.values import Battle, with_side
from beachhead.odds.fire import Fire
from beachhead.setup.values import Attacker, Defender, Fortification, Terrain
from tests.sheets.printed import example, renamed, typical

FORTS = (Fortification("F4", "Kessel", 17, 9, 25, 30), Fortification("F7", "West bunker"))


def held(*forts):
    guard = renamed(example("imperial-guard"), "Blue Squad", "狙撃手分隊", "Ork")
    return with_side(typical(), Role.DEFENDER, army=guard, fortifications=forts, deployment=())


@pytest.mark.parametrize("part", [Battle, Attacker, Defender, Fortification])
def test_every_field_is_classed_as_open_declared_or_secret(part):
    assert set(FIELDS[part]) == {field.name for field in fields(part)}


def test_a_new_field_survives_once_it_is_classed_as_open(monkeypatch):
    @dataclass(frozen=True)
    class Later(Battle):
        weather: str = ""
        unclassed: str = ""

    monkeypatch.setitem(FIELDS, Later, {**FIELDS[Battle], "weather": FIELDS[Battle]["table"]})
    battle = Later(weather="Raid", unclassed="Ambush")
    for known in (as_known_to(battle, Role.DEFENDER), as_sent_by(battle, Role.DEFENDER, secrets=False)):
        assert known == Later(weather="Raid")


def test_each_player_knows_their_own_side_and_where_the_fortifications_stand():
    battle = replace(held(*FORTS), incoming_fire=(Fire("Lascannon", "3D6+9"),), objective="Hold the road")
    walls = (Fortification("F4", x=9, y=25, angle=30), Fortification("F7"))
    shared = replace(battle, incoming_fire=())
    assert as_known_to(battle, Role.ATTACKER) == replace(shared, defender=Defender(fortifications=walls))
    assert as_known_to(battle, Role.DEFENDER) == replace(shared, attacker=Attacker())
    assert as_known_to(battle, None) is battle


@pytest.mark.parametrize(
    ("name", "is_kept"),
    [
        ("Imperial Bay", True),
        ("Orkney", True),
        ("Blue Lagoon, by Lascannon Hill", True),
        ("The Imperial Guard's last stand", False),
        ("Where BLUE  squad waits", False),
        ("Orks on the hill", False),
        ("The road to Kessel", False),
        ("狙撃手分隊の塔", False),
    ],
)
def test_a_title_or_terrain_loses_a_name_that_has_one_of_the_other_sides(name, is_kept):
    battle = replace(held(*FORTS), title=name, terrain=(Terrain("t", name=name),))
    for known in (as_known_to(battle, Role.ATTACKER), as_sent_by(battle, Role.DEFENDER, secrets=False)):
        assert {known.title, known.terrain[0].name} == {name if is_kept else ""}
    assert as_known_to(battle, Role.DEFENDER).title == name


def test_an_id_that_was_written_by_hand_is_neither_shown_nor_sent():
    battle = held(Fortification("sniper-nest"), Fortification("F1"))
    labels = {"sniper-nest": "Fortification 1", "F1": "Fortification 2"}
    assert as_known_to(battle, Role.ATTACKER).defender.label == labels
    sent = as_sent_by(battle, Role.DEFENDER, secrets=False)
    assert sent.defender.fortifications == (Fortification("F1"), Fortification("F2"))


@pytest.mark.parametrize("secrets", [False, True])
def test_a_side_file_has_names_and_capacities_only_with_its_secrets(tmp_path, secrets):
    battle = replace(held(*FORTS), title="Blue Squad holds out", objective="Stop the Dark Angels")
    save_side(battle, Role.DEFENDER, path := tmp_path / "side", secrets=secrets)
    assert [word in path.read_text("utf-8") for word in ("Kessel", "holds out")] == [secrets] * 2
    assert "Dark Angels" not in path.read_text("utf-8")
    defender = open_side(path).battle.defender
    assert (defender.army, defender.fortifications[0].x) == (battle.defender.army, 9)
    assert defender.fortifications[0].capacity == (17 if secrets else None)
