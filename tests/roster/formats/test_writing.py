import pytest

from beachhead.roster import edits
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text, rosz_bytes
from beachhead.roster.saving import to_saved
from tests.roster.small_data import host


def named(name):
    army = host(500)
    squad = army.add("Squad", "Trooper / Rifle", "Veteran / Sword", "Cannon")
    army.add("Medic")
    roster = edits.set_notes(edits.rename(army.roster, squad, name), squad, name)
    return to_saved(edits.rename(roster, roster.id, name))


@pytest.mark.parametrize(
    "name", ['Da "Best" <b>Boyz</b> & Co\'s', "Żołnierze ]]> 兵\n\tsecond line", "../up"]
)
def test_any_name_survives_both_forms(name):
    saved = named(name)
    assert read_roster(ros_text(saved).encode(), "a.ros") == saved
    assert read_roster(rosz_bytes(saved), "a.rosz") == saved


def test_a_control_character_does_not_spoil_the_file():
    assert read_roster(ros_text(named("a\x00b")).encode(), "a.ros").name == "a b"


def test_the_ids_that_other_programs_need_are_written():
    text = ros_text(named("A"))
    assert 'entryId="to Heavy::Cannon" entryGroupId="to Heavy::Heavy" group="Heavy"' in text
    assert 'entryId="to Rifle::Rifle" number="4"' in text
    assert 'catalogueId="host" catalogueRevision="1"' in text
