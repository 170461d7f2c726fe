import pytest

from tests.scenario.written import scenario
from tests.sheets.printed import planned_in, printed, text_of
from tests.support import ROOT

TABLE = """
[[zone]]
id = "south"
side = "attacker"
rect = [0, 0, 72, 12]
[[zone]]
id = "north"
side = "defender"
rect = [0, 36, 72, 48]
"""
PODS = """
[[craft]]
id = "pod"
holds = [{ places = 9 }]
[[wave]]
id = "drop"
enters = ["south"]
by_craft = true
"""
READINGS = (
    "A broken unit is not destroyed",
    "half its models or fewer",
    "survives while it has a model",
    "stopped early",
    "craft that share a squad make one roll",
)
BROKEN, HALVED, SURVIVES, EARLY, ROLLS = READINGS


@pytest.mark.parametrize(
    ("parts", "wanted"),
    [
        ("[[score]]\nfor = 'hold'\nwhere = ['north']", []),
        ("[[score]]\nfor = 'destroy'", [BROKEN]),
        ("[[score]]\nfor = 'destroy'\nbands = [{ destroyed = 2, halved = 1 }]", [BROKEN, HALVED]),
        ("[[score]]\nfor = 'survive'\nwhen = 'each_turn'", [SURVIVES, EARLY]),
        (f"{PODS}rolls = [4]", [ROLLS]),
    ],
)
def test_the_referees_readings_are_printed_once_where_the_scenario_uses_them(parts, wanted):
    text = text_of(printed(planned_in(scenario(TABLE + parts))))
    assert [text.count(each) for each in READINGS] == [int(each in wanted) for each in READINGS]


def test_the_manual_lists_them_all():
    _, listed = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8").split("## All the rulings")
    assert [each for each in READINGS if each not in listed] == []
