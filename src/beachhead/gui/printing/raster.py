"""Turns the pages of a PDF into pixels. Safe on any thread: it touches no Qt object."""

from dataclasses import dataclass
from threading import Lock

_PDFIUM = Lock()
"""PDFium must never be in two threads at once, even with two documents."""


@dataclass(frozen=True)
class Raster:
    """Rows of red, green, blue and one spare byte."""

    pixels: bytes
    width: int
    height: int
    stride: int


def rasterise(pdf: bytes, index: int, pixels_per_point: float) -> Raster:
    with _PDFIUM:
        import pypdfium2

        # Closing by hand keeps the garbage collector from doing it later, outside the lock.
        document = pypdfium2.PdfDocument(pdf)
        try:
            bitmap = document[index].render(scale=pixels_per_point, rev_byteorder=True, prefer_bgrx=True)
            raster = Raster(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride)
            bitmap.close()
            return raster
        finally:
            document.close()
