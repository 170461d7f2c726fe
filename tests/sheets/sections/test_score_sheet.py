import pytest

from beachhead.sheets.options import Copy, Section
from tests.sheets.printed import fought, printed, text_of


@pytest.mark.parametrize("copy", Copy)
def test_losses_are_ticked_off_only_for_the_side_whose_losses_score(copy):
    text = text_of(printed(fought("river-crossing"), Section.SCORE_SHEET, copy=copy))
    assert "Attacker's units" in text
    assert "Defender's units" not in text
    assert ("Deathwing" in text) == (copy is not Copy.DEFENDER)
