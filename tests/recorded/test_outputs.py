import pytest

from tests.recorded.outputs import OUTPUTS, RECORDS


@pytest.mark.parametrize("name", OUTPUTS)
def test_the_examples_give_what_was_recorded(name):
    assert list(OUTPUTS[name]()) == (RECORDS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
