import pytest

from beachhead.battle.mends import mend_for
from beachhead.scenario.check import check
from tests.scenario.cases import FAULTY

PLAYERS_CHOICE = {
    "table-impossible",
    "not-enough-craft",
    "no-points",
    "fortification-over-capacity",
    "infiltrators-not-on-land",
    "unit-outside-zone",
}


@pytest.mark.parametrize(("code", "battle"), [pytest.param(*case[1:], id=case[0]) for case in FAULTY])
def test_a_mend_removes_its_fault_and_makes_no_error(code, battle):
    mend = mend_for(battle, check(battle)[0])
    assert (mend is None) == (code in PLAYERS_CHOICE)
    if mend:
        assert [
            finding.message
            for finding in check(mend.edit(battle))
            if finding.is_error or finding.code == code
        ] == []
