import json
import os
import shutil
import threading
from datetime import date, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from beachhead.catalogue import download, installed, sources
from beachhead.catalogue.addresses import downloads_for
from beachhead.files.errors import InputError
from tests.files.zips import zipped


def system(system_id="sys", name="Little Wars", revision=1):
    return f'<gameSystem id="{system_id}" name="{name}" revision="{revision}"/>'.encode()


def catalogue(name, system_id="sys"):
    return f'<catalogue id="{name}" name="{name}" gameSystemId="{system_id}"></catalogue>'.encode()


FIRST = {"wars/Wars.gst": system(), "wars/Red.cat": catalogue("Red"), "wars/package.json": b"{}"}
SECOND = zipped({"wars/Wars.gst": system(revision=2), "wars/Blue.cat": catalogue("Blue")})


def factions():
    return [header.name for game in installed.games() if game.id == "sys" for header in game.factions]


def everything_in(folder):
    return {path: path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "wars").mkdir()
    for name, data in FIRST.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path / "wars"


@pytest.fixture
def server(monkeypatch):
    """A server on loopback. `server.pages[path]` is (status, headers, body)."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, headers, body = made.pages.get(self.path, (404, {}, b""))
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    monkeypatch.setenv("no_proxy", "*")
    made = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    made.pages, made.address = {}, f"http://127.0.0.1:{made.server_port}"
    thread = threading.Thread(target=made.serve_forever, args=(0.01,))
    thread.start()
    yield made
    made.shutdown()
    thread.join()
    made.server_close()


def whole(body):
    return 200, {"Content-Length": str(len(body))}, body


def test_an_outdated_catalogue_is_left_out_and_does_not_stop_an_update(folder):
    (folder / "Old.cat").write_bytes(catalogue("Old").replace(b" name", b' battleScribeVersion="1.15" name'))
    added = installed.add(str(folder))
    assert installed.update(added.sets[0]).warnings == added.warnings
    assert ["format 1.15" in warning for warning in added.warnings] == [True]
    assert factions() == ["Red"]
    games, warnings = installed.games_in(folder)
    assert (list(games[0].catalogues), warnings) == (["Red"], added.warnings)


def test_of_two_copies_of_a_file_the_outer_one_wins(tmp_path):
    def copy(name, revision):
        return f'<catalogue id="x" name="{name}" revision="{revision}" gameSystemId="sys"/>'.encode()

    members = {"a/Red.cat": copy("Backup", 9), "Red.cat": copy("Earlier", 1), "Red 2.cat": copy("Later", 2)}
    (tmp_path / "wars.zip").write_bytes(zipped(members | {"Wars.gst": system()}))
    (added,) = installed.add(str(tmp_path / "wars.zip")).sets
    assert (factions(), added.catalogues) == (["Later"], 1)


def test_the_age_of_data_is_that_of_its_newest_file(folder):
    for name, year in (("Wars.gst", 2015), ("Red.cat", 2019)):
        os.utime(folder / name, (datetime(year, 5, 2, 12).timestamp(),) * 2)
    installed.add(str(folder))
    (added,) = installed.data_sets()
    assert added.dates.startswith("changed on 2 May 2019 (")
    assert added.dates.endswith("(today)")
    assert added.age(date(2026, 6, 1)) == "Changed 7 years ago"
    assert added.age(date(2019, 8, 2)).startswith("Changed 3 months ago")
    fields = json.loads(added.record.read_text())
    added.record.write_text(json.dumps({key: fields[key] for key in fields.keys() - {"added", "changed"}}))
    assert installed.data_sets()[0].age() == "Added today"


def test_added_data_is_a_copy_that_outlives_its_source(folder):
    (added,) = installed.add(str(folder)).sets
    shutil.rmtree(folder)
    assert (added.name, added.catalogues, factions()) == ("Little Wars", 1, ["Red"])
    with pytest.raises(InputError, match="it is gone"):
        installed.update(added)
    assert factions() == ["Red"]


def test_factions_that_go_with_the_old_copy_are_named(folder, tmp_path):
    assert installed.add(str(folder)).warnings == ()
    (tmp_path / "second.zip").write_bytes(SECOND)
    lacks = f"It takes the place of the copy from {folder}, and lacks its Red."
    assert installed.add(str(tmp_path / "second.zip")).warnings == (lacks,)


def test_data_that_is_all_libraries_says_so(folder):
    (folder / "Red.cat").write_bytes(catalogue("Red").replace(b" id=", b' library="true" id='))
    (warning,) = installed.add(str(folder)).warnings
    assert "no faction to build with" in warning


def test_update_and_remove(folder, own_user_folder):
    installed.add(str(folder))
    (folder / "Red.cat").unlink()
    (folder / "Blue.cat").write_bytes(catalogue("Blue"))
    installed.update(installed.find("little"))
    assert factions() == ["Blue"]
    installed.remove(installed.find("wars"))
    assert (factions(), list((own_user_folder / "data").iterdir())) == ([], [])


@pytest.mark.parametrize(
    "data",
    [
        zipped(FIRST),
        zipped({"inner.bsr": zipped(FIRST)}),
        zipped({"Wars.gstz": zipped({"a.gst": system()}), "Red.catz": zipped({"b.cat": catalogue("Red")})}),
        zipped(
            {name.replace("/", "\\"): data for name, data in FIRST.items()} | {"__MACOSX/._Red.cat": b"\0"}
        ),
    ],
    ids=["plain", "zipped-again", "bsr", "windows-and-mac"],
)
def test_a_zip_however_it_was_made(tmp_path, data):
    (tmp_path / "wars.bsr").write_bytes(data)
    assert installed.add(str(tmp_path / "wars.bsr")).warnings == ()
    assert factions() == ["Red"]


def test_a_further_catalogue_joins_its_system_and_survives_an_update(folder, tmp_path):
    extra = tmp_path / "Green.cat"
    extra.write_bytes(catalogue("Green"))
    with pytest.raises(InputError, match="not their game system"):
        installed.add(str(extra))
    (added,) = installed.add(str(folder)).sets
    installed.add(str(extra))
    installed.update(added)
    assert factions() == ["Green", "Red"]


def test_battlescribes_folder_gives_each_of_its_games(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    with pytest.raises(InputError, match="No BattleScribe data folder"):
        installed.add("BattleScribe")
    for name in ("One", "Two"):
        (game := tmp_path / "BattleScribe" / "data" / name).mkdir(parents=True)
        (game / "game.gst").write_bytes(system(name, name))
    assert [each.name for each in installed.add("BattleScribe").sets] == ["One", "Two"]


@pytest.mark.parametrize(
    ("source", "address"),
    [
        ("2nd", "BSData/wh40k-2nd-edition/archive/HEAD.zip"),
        ("3rd edition", "ksnyder1986/Warhammer-40k-3rd-Edition/archive/HEAD.zip"),
        ("someone/data", "someone/data/archive/HEAD.zip"),
        ("github.com/someone/data.git", "someone/data/archive/HEAD.zip"),
        ("https://github.com/someone/data/tree/beta", "someone/data/archive/beta.zip"),
        (
            "https://github.com/someone/data/releases/download/v1/a.bsr",
            "someone/data/releases/download/v1/a.bsr",
        ),
    ],
)
def test_names_and_repositories_become_addresses(source, address):
    assert downloads_for(sources.locate(source)) == [(f"https://github.com/{address}", "")]


@pytest.mark.parametrize("source", ["nowhere", "downloads/data.zip", "here/mistyped", "", "ftp://a/b"])
def test_a_mistyped_path_is_not_taken_for_an_address(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "here").mkdir()
    with pytest.raises(InputError, match="no such file"):
        sources.locate(source)


def test_a_repository_is_fetched_through_a_redirect_with_progress(server):
    server.pages["/club/wars/archive/HEAD.zip"] = (302, {"Location": "/files/1"}, b"")
    server.pages["/files/1"] = whole(SECOND)
    seen = []
    installed.add(f"{server.address}/club/wars", lambda *figures: seen.append(figures))
    assert factions() == ["Blue"]
    assert (len(SECOND), len(SECOND)) in seen


def test_a_download_of_unknown_length(server):
    server.pages["/wars"] = (200, {}, SECOND)
    installed.add(f"{server.address}/wars")
    assert factions() == ["Blue"]


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ((404, {}, b""), "nothing at this address"),
        ((503, {}, b""), "refused"),
        ((302, {"Location": "/wars.zip"}, b""), "refused"),
        ((200, {"Content-Length": str(len(SECOND))}, SECOND[:100]), "cut off"),
        ((200, {"Transfer-Encoding": "chunked"}, b"ff\r\nshort"), "cut off"),
        ((200, {}, SECOND[:-30]), "cut short"),
        ((200, {"Content-Length": str(10**12)}, b""), "limit"),
        (whole(b"<html>Sign in</html>"), "not a zip"),
        (whole(zipped({"notes.txt": b"hello"})), "no game data"),
        (whole(zipped({"../Wars.gst": system(revision=2)})), "leaves its folder"),
        (whole(zipped({"a/..\\..\\Wars.gst": system(revision=2)})), "leaves its folder"),
        (whole(zipped({"Wars.gst": system(revision=2), "Red.cat": catalogue("Red")[:-5]})), "Red.cat"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failed_download_leaves_the_installed_data_whole(server, folder, own_user_folder, page, message):
    installed.add(str(folder))
    before = everything_in(own_user_folder)
    server.pages["/wars.zip"] = page
    with pytest.raises(InputError, match=message):
        installed.add(f"{server.address}/wars.zip")
    assert everything_in(own_user_folder) == before


def test_an_endless_download_stops_at_the_limit(server, monkeypatch):
    monkeypatch.setattr(download, "MAX_DOWNLOAD_BYTES", 1000)
    server.pages["/wars.zip"] = (200, {}, bytes(2000))
    with pytest.raises(InputError, match="limit"):
        installed.add(f"{server.address}/wars.zip")


def test_cancelling_at_any_point_leaves_the_installed_data_whole(server, folder, own_user_folder):
    class CancelledError(Exception):
        pass

    installed.add(str(folder))
    before = everything_in(own_user_folder)
    server.pages["/wars.zip"] = whole(SECOND)
    for allowed in range(5):
        calls = iter(range(allowed))

        def progress(*_, calls=calls):
            if next(calls, None) is None:
                raise CancelledError

        with pytest.raises(CancelledError):
            installed.add(f"{server.address}/wars.zip", progress)
        assert everything_in(own_user_folder) == before


def test_installed_data_of_version_1_opens(own_user_folder):
    shutil.copytree(Path(__file__).with_name("samples") / "library-1", own_user_folder / "data")
    assert [(each.name, each.source) for each in installed.data_sets()] == [("Little Wars", "/data/wars")]
    assert factions() == ["Red"]


@pytest.mark.parametrize(("change", "message"), [({"version": 2}, "newer"), ({"folder": ".."}, "damaged")])
def test_a_record_that_cannot_be_used_is_told_of(folder, change, message):
    (added,) = installed.add(str(folder)).sets
    added.record.write_text(json.dumps(json.loads(added.record.read_text()) | change))
    assert installed.data_sets() == ()
    assert message in str(installed.damaged()[0])
