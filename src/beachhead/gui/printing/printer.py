"""Sends pages to the system's printer, at true scale."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from beachhead.files.errors import InputError
from beachhead.gui.printing.preview import image_of
from beachhead.gui.printing.raster import Raster, rasterise
from beachhead.sheets.options import Pack, Paper

_POINTS_TO_THE_INCH = 72
_DOTS_TO_THE_INCH = 300
_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}


def choose_printer(parent: QWidget, name: str, paper: Paper, pages: int, *, grey: bool) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    printer.setPageSize(QPageSize(_SIZES[paper]))
    printer.setColorMode(QPrinter.ColorMode.GrayScale if grey else QPrinter.ColorMode.Color)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages)
    return printer if dialog.exec() else None


def paper_in(printer: QPrinter) -> Paper | None:
    size = printer.pageLayout().pageSize().id()
    return next((paper for paper, its_size in _SIZES.items() if its_size == size), None)


def draw_pages(printer: QPrinter, pack: Pack, carry_on: Callable[[int, int], bool]) -> list[Raster]:
    """The pages that the printer is to get, in order and compressed. Safe on any thread.

    `carry_on(done, total)` may stop the job. A job that Qt has begun may be printed even if it
    is aborted, so none is begun until every page is ready.
    """
    ranges = printer.pageRanges()
    pages = [index for index in range(pack.pages) if ranges.isEmpty() or ranges.contains(index + 1)]
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    drawn = []
    for done, index in enumerate(pages):
        if not carry_on(done, len(pages)):
            return []
        page = rasterise(pack.pdf, index, _DOTS_TO_THE_INCH / _POINTS_TO_THE_INCH)
        drawn.append(replace(page, pixels=zlib.compress(page.pixels, 1)))
    return drawn if printer.supportsMultipleCopies() else drawn * printer.copyCount()


def send_pages(printer: QPrinter, pack: Pack, pages: Sequence[Raster]) -> int:
    """The number of pages sent, each centred on the paper and never shrunk. Safe on any thread."""
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise InputError(
            printer.outputFileName() or printer.printerName(),
            "The printer did not take the job.",
            "Check that it is switched on, or use Save as PDF and print that.",
        )
    with painter:
        dots = printer.resolution() / _POINTS_TO_THE_INCH
        place = QRectF(0, 0, pack.page_size[0] * dots, pack.page_size[1] * dots)
        place.moveCenter(printer.paperRect(QPrinter.Unit.DevicePixel).center())
        for done, page in enumerate(pages):
            if done:
                printer.newPage()
            image = image_of(replace(page, pixels=zlib.decompress(page.pixels)))
            # Qt keeps the GIL while it draws, and is quickest with this format.
            painter.drawImage(place, image.convertToFormat(QImage.Format.Format_RGB32))
    return len(pages)
