import pytest

from beachhead.files.errors import InputError
from beachhead.files.reading import Content, content_of, fingerprint, read_bytes
from beachhead.files.text import decode

TEXT = "Unit,Count\nGrößer Отряд 小隊,5\n"


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_with_and_without_its_mark(encoding, mark):
    assert decode((mark + TEXT).encode(encoding), "x") == TEXT


@pytest.mark.parametrize(
    ("page", "name"),
    [
        ("cp1252", "Größer – 1000"),
        ("cp1252", "Khârn’s “mob”, Müller, Señor, Bjørn"),
        ("cp1252", "À la mer, Ça"),
        ("cp1252", "5×"),
        ("mac_roman", "Château d'Été"),
        ("mac_roman", "Größer"),
        ("mac_roman", "Señor Muñoz"),
        ("cp850", "Sergeant Müller"),
        ("cp1250", "Oddział Żelaznych Pięści"),
        ("cp1250", "Těžká četa"),
        ("cp1251", "Тактический отряд"),
        ("cp866", "Тактический отряд"),
        ("cp1253", "Τακτική ομάδα"),
        ("cp1254", "Çavuş Gürbüz, Ağır Silah"),
        ("cp932", "タクティカル・スカッド,軍曹"),
        ("gb18030", "战术小队,军士,星际战士"),
    ],
)
def test_code_pages_are_told_from_a_single_name(page, name):
    text = f"Unit,Count\n{name},5\n"
    assert decode(text.encode(page), "x") == text


def test_one_broken_byte_does_not_spoil_the_rest_of_utf8():
    assert decode(TEXT.encode() + b"\xc3", "x") == TEXT + "\ufffd"


def test_a_picture_is_not_text():
    with pytest.raises(InputError, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "x")


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ('\ufeff\n<?xml version="1.0"?>', Content.XML),
        ('<roster id="1">', Content.XML),
        (' {\n "format": 1}', Content.JSON),
        ("[WIP] Orks\nUnit", Content.OTHER),
        ("<Alpha> Company,,\nUnit", Content.OTHER),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_content_is_told_by_how_it_starts(text, content, encoding):
    assert content_of(text.encode(encoding)) is content


def test_reading_a_file(tmp_path):
    path = tmp_path / "list"
    path.write_bytes(b"12345")
    assert read_bytes(path, limit=5) == b"12345"
    for bad, message in ((path, "limit"), (tmp_path, "folder"), (tmp_path / "gone", "no such file")):
        with pytest.raises(InputError, match=message):
            read_bytes(bad, limit=4)


def test_a_fingerprint_follows_the_content_only(tmp_path):
    path = tmp_path / "battle"
    assert fingerprint(path) is None
    prints = []
    for content in (b"one", b"two", b"one"):
        path.write_bytes(content)
        prints.append(fingerprint(path))
    assert prints[0] == prints[2] != prints[1]
