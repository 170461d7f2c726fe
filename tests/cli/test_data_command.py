"""`beachhead data`, and lists priced with `--data`."""

import json
import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from beachhead.files.resources import resource

SYSTEM = """<gameSystem id="s" name="Little Wars" revision="1">
<costTypes><costType id="p" name="pts"/></costTypes>
<forceEntries><forceEntry id="f" name="Army"/></forceEntries></gameSystem>"""
CATALOGUE = """<catalogue id="c" name="Red Army" gameSystemId="s" revision="1"><selectionEntries>
<selectionEntry id="hero" name="Hero" type="model"><costs><cost name="pts" typeId="p" value="{}"/></costs>
<constraints><constraint id="k" type="max" field="selections" scope="force" value="1"/></constraints>
</selectionEntry></selectionEntries></catalogue>"""
SELECTION = """<selection id="{0}" name="{1}" entryId="{2}" type="model" number="1">
<costs><cost name="pts" typeId="p" value="10"/></costs></selection>"""


@pytest.fixture(autouse=True)
def game(run):
    Path("game").mkdir()
    Path("game/wars.gst").write_text(SYSTEM)
    Path("game/red.cat").write_text(CATALOGUE.format(25))


def write_roster(*names):
    chosen = "".join(SELECTION.format(at, name, name.lower()) for at, name in enumerate(names))
    force = f'<force id="a" entryId="f" catalogueId="c"><selections>{chosen}</selections></force>'
    Path("r").write_text(
        f'<roster gameSystemId="s" gameSystemName="Little Wars"><forces>{force}</forces></roster>'
    )


def points(run, *arguments):
    status, out, _ = run(*arguments, "--json")
    assert status == 0
    return json.loads(out)["points"]


def test_add_list_update_and_remove(run):
    write_roster("Hero")
    assert run("data", "add", "game") == (0, "Added Little Wars, with 1 catalogue.\n", "")
    assert "Little Wars" in [each["name"] for each in json.loads(run("data", "list", "--json")[1])]
    Path("game/red.cat").write_text(CATALOGUE.format(30))
    assert (points(run, "army", "r"), points(run, "army", "r", "--data", "game")) == (25, 30)
    assert run("data", "update")[0] == 0
    assert points(run, "data", "units", "red.cat") == 30
    assert run("data", "remove", "little")[:2] == (0, "Removed Little Wars.\n")
    assert points(run, "army", "r") == 10


def test_a_download_and_an_update_that_fails(run, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(SimpleHTTPRequestHandler, "log_message", lambda *_: None)
    shutil.make_archive("served", "zip", "game")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        added = run("data", "add", f"http://127.0.0.1:{server.server_port}/served.zip")
        Path("served.zip").unlink()
        status, _, err = run("data", "update")
        server.shutdown()
    assert (added[0], status, "404" in err) == (0, 2, True)
    assert points(run, "data", "units", "Red") == 25


def test_a_vanished_entry_is_kept_with_a_warning(run):
    write_roster("Hero", "Ghost")
    status, out, err = run("army", "r", "--data", "game", "--json")
    units = [(unit["name"], unit["points"]) for unit in json.loads(out)["units"]]
    assert (status, units) == (0, [("Hero", 25), ("Ghost", 10)])
    assert ("Ghost" in err, "kept as it was saved" in err) == (True, True)


def test_the_lists_own_errors_are_shown(run):
    write_roster("Hero", "Hero")
    status, out, err = run("army", "r", "--data", "game", "--json")
    (finding,) = json.loads(out)["list_findings"]
    assert (status, finding["severity"], finding["message"] in err) == (0, "error", True)
    assert finding["message"] in " ".join(run("army", "r", "--data", "game")[1].split())


def test_plan_prices_both_rosters(run):
    write_roster("Hero")
    assert run("plan", "--attacker", "r", "--defender", "r", "--data", "game", "-o", "b")[0] == 0
    battle = json.loads(Path("b").read_text())
    assert [battle[role]["army"]["units"][0]["points"] for role in ("attacker", "defender")] == [25, 25]


def test_other_data_leaves_a_roster_as_saved(run):
    write_roster("Hero")
    status, out, err = run("army", "r", "--data", str(resource("starter")), "--json")
    assert (status, json.loads(out)["points"], "taken as saved" in err) == (0, 10, True)


def test_the_starter_games_units_can_be_planned(run):
    Path("a").write_text(run("data", "units", "harbour", "--json")[1])
    assert len(json.loads(Path("a").read_text())["units"]) > 3
    assert run("plan", "--attacker", "a", "--defender", "a", "-o", "b")[0] == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "could not be read"), (CATALOGUE.format("NaN"), "NaN"), (CATALOGUE.format(10**8), "limit")],
    ids=["empty", "no number", "too dear"],
)
def test_a_faulty_catalogue_is_named(run, text, cause):
    Path("game/red.cat").write_text(text)
    status, out, err = run("data", "units", "Red", "--data", "game")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert ("red.cat" in err, cause in err) == (True, True)


@pytest.mark.parametrize("name", ["red.xml", "red.cat.txt", "red.catz.zip"])
def test_a_catalogue_with_the_wrong_extension(run, name):
    Path("game/red.cat").rename(f"game/{name}")
    Path("game/index.xml").write_text("<dataIndex/>")
    assert points(run, "data", "units", "Red", "--data", "game") == 25
    added = run("data", "add", shutil.make_archive("all", "zip", "game"))
    assert added == (0, "Added Little Wars, with 1 catalogue.\n", "")


def test_links_that_multiply_are_refused_before_they_are_all_followed(run, monkeypatch):
    monkeypatch.setattr("beachhead.roster.engine.filling.MAX_SELECTIONS", 200)
    least = '<constraint id="k" type="min" field="selections" scope="parent" value="1"/>'

    def entry(name, target, links):
        offers = "".join(
            f'<entryLink id="{target}{n}" targetId="{target}" type="selectionEntry"/>' for n in range(links)
        )
        body = f"<constraints>{least if links else ''}</constraints><entryLinks>{offers}</entryLinks>"
        return f'<selectionEntry id="{name}" name="{name}" type="upgrade">{body}</selectionEntry>'

    shared = f"<sharedSelectionEntries>{entry('b', 'c', 20)}{entry('c', '', 0)}</sharedSelectionEntries>"
    for links, status in ((10, 0), (11, 2)):
        body = f"<selectionEntries>{entry('a', 'b', links)}</selectionEntries>{shared}"
        Path("game/red.cat").write_text(f'<catalogue id="red" name="Red" gameSystemId="s">{body}</catalogue>')
        assert run("data", "units", "Red", "--data", "game", "--json")[0] == status
