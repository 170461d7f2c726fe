import random
from base64 import b64decode, b64encode
from dataclasses import replace

import pytest
from PIL import Image

from beachhead.army import Role
from beachhead.battle.cover import MAX_PICTURE_BYTES, Cover, picture_from, picture_of
from beachhead.battle.secrecy import as_sent_by
from beachhead.battle.storage.battle_file import open_battle, save_battle
from beachhead.files.errors import InputError
from beachhead.sheets.options import Copy, PackOptions, Section
from beachhead.sheets.pack import render_front_page
from tests.sheets.printed import layout_faults, opened, pages_of, printed, typical


@pytest.fixture
def photo(tmp_path):
    """Noise, which is the hardest to make small, with a camera's note that it lies on its side."""
    image = Image.frombytes("RGB", (1500, 1400), random.Random(1).randbytes(1500 * 1400 * 3))
    exif = image.getexif()
    exif[0x0112] = 6
    image.save(path := tmp_path / "photo.jpg", exif=exif, quality=95)
    return path


def test_page_one_is_for_the_players(photo, tmp_path):
    cover = Cover("It rained.", "Fen <Gamers>", "8 May", "Ana", "Ben", picture_from(photo))
    save_battle(replace(typical(), cover=cover), path := tmp_path / "battle.beachhead")
    pack = printed(open_battle(path).battle, Section.BRIEFING)
    first = pages_of(pack.pdf)[0]
    for expected in (
        "Fen <Gamers> · 8 May ✓ Legal It rained.",
        "Ana · Dark Angels",
        "Ben · Imp",
        "How to win",
    ):
        assert expected in first
    assert "Objective zone" in first
    assert typical().scenario.story not in first
    with opened(pack.pdf) as document:
        (image,) = document.pages[0].images
    assert image["width"] / image["height"] == pytest.approx(14 / 15, abs=0.01)
    assert layout_faults(pack.pdf) == []


def test_a_picture_is_kept_within_the_limit(photo):
    assert photo.stat().st_size > MAX_PICTURE_BYTES >= len(b64decode(picture_from(photo)))


def test_a_clear_background_is_white(tmp_path):
    Image.new("LA", (9, 9)).save(path := tmp_path / "badge.png")
    path.write_bytes(picture_of(Cover(picture=picture_from(path))).jpeg)
    assert Image.open(path).getpixel((4, 4)) == (255, 255, 255)


@pytest.mark.parametrize("kept", [0, 4000])
def test_a_file_that_is_no_whole_picture_is_refused_by_name(photo, kept):
    photo.write_bytes(photo.read_bytes()[:kept] + b"x")
    with pytest.raises(InputError, match=r"photo\.jpg.*not a picture"):
        picture_from(photo)


@pytest.mark.parametrize("picture", ["é", "abc", b64encode(b"\xff\xd8\xff half").decode()])
def test_a_spoilt_picture_is_left_out_with_a_warning(picture):
    pack = printed(replace(typical(), cover=Cover(picture=picture)), Section.BRIEFING)
    assert "picture cannot be read" in pack.warnings[0]


def test_a_story_that_names_the_enemy_is_warned_of_and_never_sent():
    battle = replace(typical(), cover=Cover(story="A Leman Russ waits."))
    assert "named in the story" in printed(battle, Section.BRIEFING, copy=Copy.ATTACKER).warnings[0]
    assert as_sent_by(battle, Role.DEFENDER, secrets=False).cover == Cover()


@pytest.mark.parametrize("copy", Copy)
def test_the_front_page_alone_is_the_packs_first(copy):
    (alone,) = pages_of(render_front_page(typical(), PackOptions(copy)).pdf)
    whole = printed(typical(), Section.BRIEFING, copy=copy)
    assert pages_of(whole.pdf)[0] == f"{alone} Page 1 of {whole.pages}"
