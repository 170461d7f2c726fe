import json

import pytest

from beachhead.files.errors import InputError
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.saved_costs import amount, points_type, total
from tests.files.zips import zipped


def costs(points):
    return f'<costs><cost name="PL" value="1"/><cost name=" pts" typeId="p" value="{points}"/></costs>'


def ros(header, squad, men, number="5"):
    return f"""<roster name="List">{costs(header)}<forces><force name="Force"><selections>
    <selection name="Squad">{costs(squad)}<customNotes>Red helms</customNotes><selections>
    <selection name="Man" number="{number}">{costs(men)}</selection>
    </selections></selection></selections></force></forces></roster>""".encode()


@pytest.mark.parametrize(("header", "own"), [(110, 60), (60, 10), (999, 60)])
def test_children_are_taken_out_of_parents_only_when_the_header_says_so(header, own):
    saved = read_roster(ros(header, 60, 50), "x")
    (squad,) = saved.forces[0].selections
    assert (amount(squad.costs, points_type(saved)), total(squad, "p")) == (own, own + 50)


def test_content_decides_and_missing_ids_are_made():
    saved = read_roster(zipped({"list.ros": ros(0, 0, 0)}), "named.json")
    (squad,) = saved.forces[0].selections
    assert saved == read_roster(ros(0, 0, 0), "named.rosz")
    assert (squad.custom_notes, squad.selections[0].number) == ("Red helms", 5)
    assert len({saved.forces[0].id, squad.id, squad.selections[0].id} - {""}) == 3


def test_the_oldest_format_keeps_points_in_attributes_and_selections_in_categories():
    saved = read_roster(
        b"""<roster points="7.5" pointsLimit="50.0"><forces><force forceTypeName="Patrol"><categories>
        <category name="HQ"><selections><selection name="Boss" points="7.5"><profiles><profile name="Boss">
        <characteristics><characteristic name="W" value="3"/></characteristics></profile></profiles>
        </selection></selections></category></categories></force></forces></roster>""",
        "x",
    )
    (boss,) = saved.forces[0].selections
    assert (saved.forces[0].name, boss.categories[0].name, boss.categories[0].primary) == (
        "Patrol",
        "HQ",
        True,
    )
    assert (total(boss, "points"), amount(saved.cost_limits, "points")) == (7.5, 50)
    assert boss.profiles[0].characteristics[0].value == "3"


def test_json_is_the_same_tree():
    stats = {"name": "Boss", "hidden": True, "characteristics": [{"name": "W", "$text": 3}]}
    tree = {"roster": {"forces": [{"selections": [{"name": "Boss", "number": 2, "profiles": [stats]}]}]}}
    (boss,) = read_roster(json.dumps(tree).encode(), "x").forces[0].selections
    assert (boss.number, boss.profiles[0].hidden, boss.profiles[0].characteristics[0].value) == (2, True, "3")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "empty"),
        (b"<catalogue/>", "game data"),
        (b"[1]", "not a roster"),
        (ros(0, "NaN", 0), r'line 2 \("Squad"\).*not a number'),
        (ros(0, 0, 0, "-1"), r'line 3 \("Man"\).*whole number'),
        (ros(0, 0, 0)[:-30], "cut short"),
        (b'{"roster": {"forces": [{"selections": 3}]}}', r"roster.forces\[0\].selections: A list"),
        (b'{"roster": {"name": []}}', "roster.name: Text"),
    ],
)
def test_bad_files_name_the_place(data, said):
    with pytest.raises(InputError, match=f"^bad.ros.*{said}"):
        read_roster(data, "bad.ros")
