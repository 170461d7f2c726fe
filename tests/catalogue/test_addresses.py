import json

import pytest

from beachhead.catalogue import installed
from beachhead.catalogue.addresses import downloads_for
from beachhead.catalogue.indexes import WhichGameError, with_game
from beachhead.files.errors import InputError
from tests.catalogue.test_installed import catalogue, factions, system, whole
from tests.files.zips import zipped


def repository(faction, folder="wars-1"):
    return {f"{folder}/Wars.gst": system(), f"{folder}/{faction}.cat": catalogue(faction)}


def index(*paths, address=""):
    entries = "".join(f'<dataIndexEntry filePath="{path}"/>' for path in paths)
    entries = f"<dataIndexEntries>{entries}</dataIndexEntries>"
    text = f'<dataIndex indexUrl="{address}" xmlns="x">{entries}</dataIndex>'
    return zipped({"index.xml": text.encode()})


def serve_json(server, path, **tree):
    server.pages[path] = whole(json.dumps(tree).encode())
    return server.address + path


@pytest.fixture
def files(server):
    server.pages["/wars/Wars.gstz"] = whole(zipped({"Wars.gst": system()}))
    server.pages["/wars/Red%20Guard.catz"] = whole(zipped({"Red Guard.cat": catalogue("Red")}))
    return ["Wars.gstz", "Red Guard.catz"]


@pytest.mark.parametrize(
    ("page", "archive"),
    [
        ("releases/tag/v1.2", "refs/tags/v1.2"),
        ("releases/tag/v1.2", "v1.2"),
        ("commit/0a1b2c3", "0a1b2c3"),
        ("tree/v1.2", "v1.2"),
        ("tree/fix/orks", "fix/orks"),
        ("releases/latest", "refs/tags/v3"),
        ("releases", "refs/tags/v3"),
    ],
)
def test_a_version_gives_its_own_files_and_never_the_newest(server, page, archive):
    server.pages["/club/wars/archive/HEAD.zip"] = whole(zipped(repository("Newest")))
    server.pages["/club/wars/releases/latest"] = (302, {"Location": "/club/wars/releases/tag/v3"}, b"")
    server.pages["/club/wars/releases/tag/v3"] = whole(b"<html></html>")
    with pytest.raises(InputError, match="nothing at this address"):
        installed.add(f"{server.address}/club/wars/{page}")
    server.pages[f"/club/wars/archive/{archive}.zip"] = whole(zipped(repository("Wanted")))
    installed.add(f"{server.address}/club/wars/{page}")
    assert factions() == ["Wanted"]


def test_a_folder_of_a_branch_gives_only_that_folder(server):
    both = repository("Inner", "wars-main/my data") | repository("Outer", "wars-main/my data 2")
    server.pages["/club/wars/archive/main.zip"] = whole(zipped(both))
    installed.add(f"{server.address}/club/wars/tree/main/my%20data")
    assert factions() == ["Inner"]


def test_another_page_of_a_repository_is_refused_before_any_download():
    with pytest.raises(InputError, match="holds no game data"):
        downloads_for("https://github.com/club/wars/issues/4")


def test_an_index_gives_the_files_beside_it_and_can_be_updated(server, files):
    server.pages["/wars/index.bsi"] = whole(index(*files))
    installed.add(f"{server.address}/wars/index.bsi")
    assert factions() == ["Red"]
    server.pages["/wars/Red%20Guard.catz"] = whole(catalogue("Crimson"))
    installed.update(installed.data_sets()[0])
    assert factions() == ["Crimson"]
    del server.pages["/wars/Wars.gstz"]
    with pytest.raises(InputError, match=r"Wars\.gstz"):
        installed.update(installed.data_sets()[0])
    assert factions() == ["Crimson"]


def test_a_saved_index_takes_the_files_beside_it_or_else_those_at_its_address(server, files, tmp_path):
    (saved := tmp_path / "index.bsi").write_bytes(index(*files, address=f"{server.address}/wars/index.bsi"))
    installed.add(str(saved))
    assert factions() == ["Red"]
    (tmp_path / files[0]).write_bytes(system())
    (tmp_path / files[1]).write_bytes(catalogue("Local"))
    installed.add(str(saved))
    assert factions() == ["Local"]


def test_an_index_on_the_web_cannot_name_a_file_on_this_computer(server, tmp_path):
    (local := tmp_path / "Wars.gst").write_bytes(system())
    address = serve_json(server, "/wars.json", repositoryFiles=[{"fileUrl": local.as_uri()}])
    with pytest.raises(InputError, match="not a web address"):
        installed.add(address)


def test_indexes_that_name_each_other_end(server):
    address = serve_json(server, "/a.json", repositories=[{"repositoryUrl": "/a.json"}])
    with pytest.raises(InputError, match="no game data"):
        installed.add(address)


@pytest.mark.parametrize("key", ["repositoryUrl", "indexUrl", "repositoryBsrUrl"])
def test_a_large_gallery_asks_which_game(server, files, key):
    listing = [{"fileUrl": f"{server.address}/wars/{name}"} for name in files]
    server.pages["/wars/index.bsi"] = whole(index(*files))
    server.pages["/wars.bsr"] = whole(zipped(repository("Red")))
    ways = {
        "repositoryUrl": serve_json(server, "/wars.catpkg.json", name="wars", repositoryFiles=listing),
        "indexUrl": f"{server.address}/wars/index.bsi",
        "repositoryBsrUrl": f"{server.address}/wars.bsr",
    }
    wars = {"name": "wars", "description": "Little Wars", key: ways[key]}
    others = [{"name": f"game-{n}", "repositoryUrl": "/gone.json"} for n in range(5)]
    gallery = serve_json(server, "/gallery.json", repositories=[*others, wars])
    with pytest.raises(WhichGameError, match=r"6 games.*--game"):
        installed.add(gallery)
    installed.add(with_game(gallery, "little wars"))
    installed.update(installed.data_sets()[0])
    assert factions() == ["Red"]
    installed.remove(installed.data_sets()[0])
    installed.add(serve_json(server, "/small.json", repositories=[wars]))
    assert factions() == ["Red"]
