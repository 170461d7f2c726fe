import json

from beachhead.library.shipped import LIST
from tools.scenario_maps import summaries


def test_the_list_agrees_with_the_scenarios():
    assert json.loads(LIST.read_bytes()) == summaries(), "run tools/scenario_maps.py"
