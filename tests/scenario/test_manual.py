import re
from dataclasses import fields, is_dataclass
from pathlib import Path

from beachhead.scenario import parts
from beachhead.scenario.file import scenario_from_bytes
from beachhead.scenario.values import Scenario

PAGE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")


def test_the_page_names_every_key_of_the_file():
    records = [
        Scenario,
        *(each for each in vars(parts).values() if is_dataclass(each) and each.__module__ == parts.__name__),
    ]
    keys = {each.metadata.get("key", each.name) for record in records for each in fields(record)}
    named = {word for code in re.findall(r"`([^`\n]+)`", PAGE) for word in re.findall(r"\w+", code)}
    assert keys - named == set()


def test_its_example_is_read_without_a_warning():
    read = scenario_from_bytes(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1].encode(), "example")
    assert (read.scenario.title, read.warnings) == ("Eel Weir", ())
