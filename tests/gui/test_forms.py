import shutil
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from tools.forms import COMPILED, FORMS, compiled_path, compiled_text

ALL_FORMS = sorted(FORMS.glob("*.ui"))


def code(text):
    """Without the comments, which name the compiler's version."""
    return [line for line in text.splitlines() if not line.startswith("#")]


@pytest.mark.skipif(
    not shutil.which("pyside6-uic", path=sysconfig.get_path("scripts")),
    reason="The form compiler, pyside6-uic, is not installed.",
)
def test_every_compiled_form_is_current():
    with ThreadPoolExecutor() as pool:
        fresh = dict(zip(ALL_FORMS, pool.map(compiled_text, ALL_FORMS), strict=True))
    stale = [
        form.name for form in ALL_FORMS if code(compiled_path(form).read_text("utf-8")) != code(fresh[form])
    ]
    assert not stale, "Run tools/forms.py"


def test_no_compiled_form_outlives_its_source():
    assert set(COMPILED.glob("*_form.py")) == set(map(compiled_path, ALL_FORMS))


def test_no_label_guesses_whether_its_text_is_markup():
    guessing = [
        f"{form.name}: {label.get('name')}"
        for form in ALL_FORMS
        for label in ElementTree.parse(form).iterfind(".//widget[@class='QLabel']")
        if label.find("property[@name='textFormat']") is None
    ]
    assert not guessing


def test_every_menu_and_action_of_a_form_can_be_reached():
    for form in ALL_FORMS:
        tree = ElementTree.parse(form)
        defined = [*tree.iter("action"), *tree.iterfind(".//widget[@class='QMenu']")]
        assert {each.get("name") for each in defined} <= {each.get("name") for each in tree.iter("addaction")}
