import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import SHARED


@pytest.mark.shared
@pytest.mark.skipif(sys.platform == "win32", reason="the runner waits on a pipe with select()")
def test_every_case_of_the_communitys_suite_holds():
    suite = SHARED / "conformance"
    adapter = Path(__file__).with_name("adapter.py")
    command = [sys.executable, "-B", suite / "run.py", "--", sys.executable, adapter]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    cases = len(list(suite.glob("cases/*/*.yaml")))
    assert cases >= 304
    assert f"conformance: {cases} passed, 0 failed" in run.stdout, run.stdout + run.stderr
