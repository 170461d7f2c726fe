"""The lists and the game data that the tests of the interface share, and a way to read a PDF."""

from pathlib import Path

import pypdfium2

from tests.released.records import SAMPLES

MARINES = "resources/examples/lists/dark-angels.csv"
GUARD = "resources/examples/lists/imperial-guard.csv"
(GAME_DATA,) = (SAMPLES / "home" / "data").glob("files-*")
A4, LETTER = (595, 842), (612, 792)
ROSTER_POINTS = 605


def underpriced_roster():
    """A roster of the game in GAME_DATA, which was saved with its Commodore 10 points too cheap."""
    text = (SAMPLES / "harbour-marines.ros").read_text(encoding="utf-8")
    text = text.replace("beachhead-starter", "ebb-tide").replace("Tidewater", "Ebb Tide")
    text = text.replace('value="85"', 'value="75"', 1).replace('value="605"', 'value="595"')
    Path("marines.ros").write_text(text, encoding="utf-8")
    return "marines.ros"


def read_pdf(path):
    """Its text, and the size of its first page in points, shorter side first."""
    document = pypdfium2.PdfDocument(Path(path).read_bytes())
    try:
        text = " ".join(word for page in document for word in page.get_textpage().get_text_range().split())
        return text, tuple(sorted(map(round, document[0].get_size())))
    finally:
        document.close()
