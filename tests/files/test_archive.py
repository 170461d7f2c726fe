import io
import struct
import zipfile

import pytest

from beachhead.files.archive import Archive, unwrap
from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_ZIP_MEMBERS, MEGABYTE
from tests.files.zips import zipped


def test_other_data_comes_back_as_it_is():
    assert unwrap(b"PK's Orks,5", "x") == b"PK's Orks,5"


@pytest.mark.parametrize(
    "clutter",
    [
        {"__MACOSX/._army.ros": b"\0\5", ".DS_Store": b"\0"},
        {"lists/": b"", "lists\\Thumbs.db": b"?", "desktop.ini": b"?"},
    ],
    ids=["mac", "windows"],
)
def test_what_a_desktop_adds_to_a_zip_is_passed_over(clutter):
    assert unwrap(zipped(clutter | {"lists/army.ros": b"<roster/>"}), "x") == b"<roster/>"


def test_zips_may_nest_three_deep_and_no_more():
    data = b"army"
    for _ in range(3):
        data = zipped({"inner": data})
    assert unwrap(data, "x") == b"army"
    with pytest.raises(InputError, match="more than 3 deep"):
        unwrap(zipped({"inner": data}), "x")


def test_the_one_file_of_the_wanted_kind_is_taken_and_two_are_refused():
    assert unwrap(zipped({"readme.txt": b"hello", "A.ROS": b"army"}), "x", suffixes=[".ros"]) == b"army"
    with pytest.raises(InputError, match=r"2 files \(a.ros, b.ros\)"):
        unwrap(zipped({"a.ros": b"1", "b.ros": b"2"}), "x", suffixes=[".ros"])


def test_the_limit_is_on_the_unpacked_size():
    assert len(unwrap(zipped({"a": bytes(MEGABYTE)}), "x", MEGABYTE)) == MEGABYTE
    with pytest.raises(InputError, match="limit of 1 MB"):
        unwrap(zipped({"a": bytes(MEGABYTE + 1)}), "x", MEGABYTE)
    with pytest.raises(InputError, match="limit of 1 MB"):
        list(Archive(zipped({"a": bytes(MEGABYTE), "b": b"1"}), "x").read_all(MEGABYTE))


def test_a_zip_that_understates_its_size_is_damaged():
    data = zipped({"a": bytes(MEGABYTE)}).replace(struct.pack("<I", MEGABYTE), struct.pack("<I", 10))
    with pytest.raises(InputError, match="damaged"):
        unwrap(data, "x")


def test_a_method_that_cannot_be_unpacked_in_steps_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a", b"army")
    with pytest.raises(InputError, match="unusual method"):
        unwrap(packed.getvalue(), "x")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({}), "empty"),
        (zipped({"a": b"army" * 99})[:-30], "cut short"),
        (b"PK\x03\x04" + b"PK\x01\x02" * (MAX_ZIP_MEMBERS + 1), "more than 10,000 files"),
    ],
    ids=["empty", "cut", "crowded"],
)
def test_unusable_zips(data, message):
    with pytest.raises(InputError, match=message):
        unwrap(data, "x")
