import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beachhead.files.errors import InputError
from beachhead.files.json_tree import json_text, parse_json
from beachhead.files.limits import MAX_NESTING, MAX_PARTS
from beachhead.files.numbers import read_count, to_decimal
from beachhead.files.xml_tree import parse_xml


@pytest.mark.parametrize(
    ("declared", "actual"),
    [
        ("UTF-8", "utf-16"),
        ("UTF-16", "utf-8"),
        ("UTF-8", "utf-8-sig"),
        ("UTF-8", "cp1252"),
        ("ISO-8859-1",) * 2,
    ],
)
def test_xml_in_any_encoding_whatever_it_declares(declared, actual):
    text = f'<?xml version="1.0" encoding="{declared}"?><!-- note --><roster name="Größer"/>'
    assert parse_xml(text.encode(actual), "x").get("name") == "Größer"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused(encoding):
    text = '<?xml version="1.0"?><!-- --><!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><r n="&b;"/>'
    with pytest.raises(InputError, match="DOCTYPE"):
        parse_xml(text.encode(encoding), "x")


@pytest.mark.parametrize(
    ("parse", "start", "end"), [(parse_xml, b"<a>", b"</a>"), (parse_json, b"[", b"]")], ids=["xml", "json"]
)
def test_nesting_limit(parse, start, end):
    assert len(parse(start * MAX_NESTING + end * MAX_NESTING, "x")) == 1
    for depth in (MAX_NESTING + 1, 50_000):
        with pytest.raises(InputError, match="nested deeper than the limit of 100"):
            parse(start * depth + end * depth, "x")


@pytest.mark.parametrize(("parse", "part"), [(parse_xml, b"<a/>"), (parse_json, b"[],")], ids=["xml", "json"])
def test_a_file_of_countless_parts_is_refused_unparsed(parse, part):
    with pytest.raises(InputError, match="2,000,000 parts"):
        parse(part * (MAX_PARTS + 1), "x")


@pytest.mark.parametrize(("parse", "data"), [(parse_xml, b"<a>\n\n<b></a>"), (parse_json, b'{\n\n"a" 1}')])
def test_damage_is_placed(parse, data):
    with pytest.raises(InputError, match=r"^list\.ros, line 3"):
        parse(data, "list.ros")


@pytest.mark.parametrize(
    "number", ["NaN", "-Infinity", "1e999999999", "1e-999999999", "9" * 5000], ids=lambda n: n[:12]
)
def test_json_numbers_are_finite_and_bounded(number):
    with pytest.raises(InputError, match=r"line 2: .* is not a number"):
        parse_json(f'{{"a":\n{number}}}'.encode(), "x")


def test_half_a_surrogate_pair_becomes_text_that_can_be_written():
    assert parse_json(rb'["\ud800", "\ud83d\ude00", "\\ud800"]', "x") == ["\ufffd", "😀", r"\ud800"]


def test_a_repeated_key_is_refused_on_request():
    with pytest.raises(InputError, match='"a" is given twice'):
        parse_json(b'{"a": 1, "b": 2, "a": 3}', "x", unique_keys=True)


leaves = st.none() | st.booleans() | st.integers(-999, 999) | st.text() | st.decimals(-999, 999, places=4)


@given(st.recursive(leaves, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=12))
def test_written_json_reads_back_exactly(tree):
    assert json.loads(json_text(tree), parse_float=Decimal) == tree


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("44.50", "44.5"),
        ("1e2", "100"),
        ("0.30000000000000004", "0.3"),
        ("-1000000", "-1000000"),
        *((bad, "None") for bad in ("1000000.1", "NaN", "inf", "1e999999999", "1_0", "", True)),
    ],
)
def test_numbers_in_files(text, value):
    assert str(to_decimal(text)) == value


def test_counts_in_files():
    assert read_count("3.0", "x", "here", 3) == 3
    for bad in ("4", "-1", "2.5"):
        with pytest.raises(InputError, match=r"x, here: .* whole number from 0 to 3"):
            read_count(bad, "x", "here", 3)
