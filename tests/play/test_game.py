from dataclasses import replace

from beachhead.play.game import Entry, Event


def meanings(entry):
    return entry.ammo, entry.centre, entry.radius, entry.to_go, entry.pace


def test_a_shot_is_stored_in_the_fields_of_version_1():
    shot = Entry.of_shot("", "smoke", (4, 2), centre=(0, 25.5), radius=2)
    assert shot == Entry(Event.SHOT, subject="smoke", rolls=(4, 2), x=0, y=25.5, inches=2)
    assert meanings(shot) == ("smoke", (0, 25.5), 2, None, None)
    assert meanings(Entry.of_shot("", "normal")) == ("normal", None, None, None, None)


def test_a_move_is_stored_in_the_fields_of_version_1():
    move = Entry.of_move(Event.WADES, "", "m1", to_go=8, pace=2)
    assert move == Entry(Event.WADES, subject="m1", x=2, inches=8)
    assert meanings(move) == (None, None, None, 8, 2)


def test_replacing_a_field_of_version_1_changes_what_the_referee_reads():
    move = Entry.of_move(Event.WADES, "", "m1", to_go=8, pace=2)
    assert meanings(replace(move, x=3, inches=0)) == (None, None, None, 0, 3)
    assert meanings(replace(move, event="shot", subject="normal", y=1)) == ("normal", (2, 1), 8, None, None)
