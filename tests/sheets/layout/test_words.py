"""Wrapping, and scripts that run from the right."""

import unicodedata
from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from beachhead.sheets.layout.kit import Kit, muted, strong
from beachhead.sheets.layout.right_to_left import as_seen
from beachhead.sheets.options import PackOptions
from tests.sheets.printed import opened


def lines_at(text, as_wide_as, **style):
    """Each printed line as (left, right, its characters from left to right)."""
    kit, canvas = Kit(PackOptions()), Canvas(pdf := BytesIO())
    words = kit.text(text, 10, **style)
    words.wrap(kit.text_width(as_wide_as, 10), 1000)
    words.drawOn(canvas, 0, 300)
    canvas.save()
    with opened(pdf.getvalue()) as document:
        return [(line["x0"], line["x1"], line["text"]) for line in document.pages[0].extract_text_lines()]


@pytest.mark.parametrize(
    ("text", "room", "lines"),
    [
        ("one two three", "one two", ["one two", "three"]),
        ("one two", "one tw", ["one", "two"]),
        (("a ", strong("bold"), muted("ly"), "  said\n"), "boldly..", ["a", "boldly", "said"]),
        ("Sergeant, 4× Marine", "Sergeant, 4× M", ["Sergeant,", "4× Marine"]),
        ("0000000", "000", ["000", "000", "0"]),
        ("אבג דהו זח", "אבג דהו", ["והד גבא", "חז"]),
    ],
)
def test_lines_break_between_words_and_within_one_only_if_they_must(text, room, lines):
    assert [line for _, _, line in lines_at(text, room)] == lines


def test_the_parts_of_a_cut_paragraph_keep_their_height_and_can_be_set_wider():
    kit = Kit(PackOptions())
    narrow = kit.text_width("one two", 10)
    first, rest = kit.text("one two " * 6, 10).split(narrow, 30)
    heights = [part.wrap(width, 1000)[1] for width in (narrow, 500) for part in (first, rest)]
    assert heights == pytest.approx([24.4, 48.8, 12.2, 12.2])


def test_lines_are_set_to_the_right_or_the_centre():
    width = Kit(PackOptions()).text_width("a long line", 10)
    assert lines_at("end", "a long line", align="right")[0][1] == pytest.approx(width, abs=0.1)
    assert sum(lines_at("mid", "a long line", align="centre")[0][:2]) == pytest.approx(width, abs=0.1)


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("Squad <A> (1)", "Squad <A> (1)"),
        ("Boat 2: אבג (דה) 12 וז, Rhino", "Boat 2: זו 12 (הד) גבא, Rhino"),
        ("אבג (ד) 2", "2 (ד) גבא"),
        ("Hill (אבג)", "Hill (גבא)"),
        ("אבג 12", "12 גבא"),
        ("אבג 4× Marine", "גבא 4× Marine"),
    ],
)
def test_a_hebrew_phrase_is_reversed_but_not_its_numbers_or_its_neighbours(typed, seen):
    assert as_seen(typed) == seen


def test_arabic_letters_join():
    names = [unicodedata.name(each).removeprefix("ARABIC ") for each in reversed(as_seen("سلام بحر"))]
    assert names == [
        "LETTER SEEN INITIAL FORM",
        "LIGATURE LAM WITH ALEF FINAL FORM",
        "LETTER MEEM ISOLATED FORM",
        "SPACE",
        "LETTER BEH INITIAL FORM",
        "LETTER HAH MEDIAL FORM",
        "LETTER REH FINAL FORM",
    ]


@pytest.mark.parametrize("width", [1, 20, 77, 300])
def test_a_shortened_line_is_the_longest_that_fits(width):
    kit, text = Kit(PackOptions()), "Wiii" * 10_000
    kept = kit.shortened(text, width, 9).removesuffix("…")
    assert text.startswith(kept)
    assert not kept or kit.text_width(f"{kept}…", 9) <= width
    assert kit.text_width(f"{text[: len(kept) + 1]}…", 9) > width
