import pytest

from beachhead.files.xml_tree import parse_xml


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (b" ", " "),
        (b" \r\n A", " \n A"),
        (b" \r A", " \n A"),
        (b" &lt; &gt; ", " < > "),
        (b" <![CDATA[A]]> ", " A "),
        (b" <!-- aside -->A", " A"),
    ],
)
def test_a_text_keeps_its_own_spaces_in_an_indented_file(written, text):
    assert parse_xml(b"<a>\n  <b>" + written + b"</b>\n</a>", "file")[0].text == text
