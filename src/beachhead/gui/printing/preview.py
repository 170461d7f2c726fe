"""The pages as they will print. Only those in view are drawn, and never on the window's thread."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from beachhead.gui.background import Worker
from beachhead.gui.printing.raster import Raster, rasterise
from beachhead.sheets.options import Pack

_GAP = 12
_ZOOM_STEP = 1.25
_LEAST_ZOOM, _MOST_ZOOM = 0.2, 3.0
_PAGES_KEPT = 8
"""Besides those in view."""


def image_of(raster: Raster) -> QImage:
    return QImage(
        raster.pixels, raster.width, raster.height, raster.stride, QImage.Format.Format_RGBX8888
    ).copy()


class PagePreview(QAbstractScrollArea):
    page_changed = Signal(int)
    """The page at the top of the view, from 1."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.pack: Pack | None = None
        self._front: Pack | None = None
        """A newer first page than the pack's, which is shown until its own pack comes."""
        self._zoom: float | None = None
        self._whole_page = False
        self._images: dict[int, tuple[Pack, float, QImage]] = {}
        self._worker = Worker(self)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.horizontalScrollBar().setSingleStep(40)
        self.verticalScrollBar().valueChanged.connect(lambda: self.page_changed.emit(self.page))

    @property
    def page(self) -> int:
        if not self.pack:
            return 0
        bar = self.verticalScrollBar()
        if 0 < bar.maximum() == bar.value():
            return self.pack.pages
        pitch = self._page_size().height() + _GAP
        return min(self.pack.pages, (bar.value() + pitch // 3) // pitch * self._across() + 1)

    @property
    def is_sharp(self) -> bool:
        """Whether every page in view has been drawn from this pack, at this size."""
        return self.pack is not None and not self._stale_pages()

    def show_pack(self, pack: Pack | None) -> None:
        """The old pages stay until the new are drawn, unless there is no pack."""
        self.pack, self._front = pack, None
        if pack is None:
            self._worker.abandon()
            self._images.clear()
        self._lay_out()
        self.page_changed.emit(self.page)

    def show_front_page(self, page: Pack | None) -> None:
        self._front = page
        self._lay_out()

    @property
    def shows_first_page(self) -> bool:
        return self.verticalScrollBar().value() < self._page_size().height()

    def go_to(self, page: int) -> None:
        self.verticalScrollBar().setValue((page - 1) // self._across() * (self._page_size().height() + _GAP))

    def fit(self, *, whole_page: bool) -> None:
        page = self.page
        self._zoom, self._whole_page = None, whole_page
        self._lay_out()
        self.go_to(page)

    def zoom(self, steps: float) -> None:
        bar = self.verticalScrollBar()
        depth = (bar.value() + bar.pageStep() / 2) / (bar.maximum() + bar.pageStep())
        self._zoom = min(max(self._scale() * _ZOOM_STEP**steps, _LEAST_ZOOM), _MOST_ZOOM)
        self._lay_out()
        bar.setValue(round(depth * (bar.maximum() + bar.pageStep()) - bar.pageStep() / 2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / 120)
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Plus | Qt.Key.Key_Equal:
                self.zoom(1)
            case Qt.Key.Key_Minus:
                self.zoom(-1)
            case Qt.Key.Key_Home:
                self.go_to(1)
            case Qt.Key.Key_End if self.pack:
                self.go_to(self.pack.pages)
            case _:
                super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(event.rect(), self.palette().color(QPalette.ColorRole.Window).darker(122))
            for index, place in self._in_view():
                painter.fillRect(place.adjusted(-1, 0, 1, 2), QColor(0, 0, 0, 50))
                painter.fillRect(place, Qt.GlobalColor.white)
                if index in self._images:
                    painter.drawImage(place, self._images[index][2])
            if not self._any_pack():
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, "Setting the pages…")
        self._draw_next_page()

    def _draw_next_page(self) -> None:
        if self._worker.busy or not (stale := self._stale_pages()) or not (pack := self._source_of(stale[0])):
            return
        index, density = stale[0], self._density()

        def keep(raster: Raster) -> None:
            self._images[index] = pack, density, image_of(raster)
            nearest = sorted(self._images, key=lambda other: abs(other - index))
            for other in nearest[2 * len(self._in_view()) + _PAGES_KEPT :]:
                del self._images[other]
            self.viewport().update()

        self._worker.run(lambda: rasterise(pack.pdf, index, density), keep)

    def _stale_pages(self) -> list[int]:
        density, drawn = self._density(), self._images
        return [at for at, _ in self._in_view() if drawn.get(at, ())[:2] != (self._source_of(at), density)]

    def _source_of(self, index: int) -> Pack | None:
        return self._front if self._front and index == 0 else self.pack

    def _any_pack(self) -> Pack | None:
        return self.pack or self._front

    def _in_view(self) -> list[tuple[int, QRect]]:
        size, across, view = self._page_size(), self._across(), self.viewport().rect()
        spare = view.width() - across * (size.width() + _GAP) + _GAP
        left = max(_GAP, spare // 2) - self.horizontalScrollBar().value()
        top = _GAP - self.verticalScrollBar().value()
        places = []
        for index in range(self.pack.pages if self.pack else bool(self._front)):
            row, column = divmod(index, across)
            x, y = left + column * (size.width() + _GAP), top + row * (size.height() + _GAP)
            if view.intersects(place := QRect(x, y, size.width(), size.height())):
                places.append((index, place))
        return places

    def _lay_out(self) -> None:
        size, view = self._page_size(), self.viewport().size()
        rows = -(-self.pack.pages // self._across()) if self.pack else 0
        self.verticalScrollBar().setPageStep(view.height())
        self.verticalScrollBar().setRange(0, max(0, rows * (size.height() + _GAP) + _GAP - view.height()))
        self.horizontalScrollBar().setPageStep(view.width())
        self.horizontalScrollBar().setRange(0, max(0, size.width() + 2 * _GAP - view.width()))
        self.viewport().update()

    def _scale(self) -> float:
        """Pixels to the point."""
        if self._zoom or not (pack := self._any_pack()):
            return self._zoom or 1
        (width, height), view = pack.page_size, self.viewport().size()
        by_width, by_height = (view.width() - 2 * _GAP) / width, (view.height() - 2 * _GAP) / height
        return max(_LEAST_ZOOM, min(by_width, by_height if self._whole_page else _MOST_ZOOM))

    def _density(self) -> float:
        return self._scale() * self.devicePixelRatioF()

    def _page_size(self) -> QSize:
        width, height = pack.page_size if (pack := self._any_pack()) else (1, 1)
        return QSize(round(width * self._scale()), round(height * self._scale()))

    def _across(self) -> int:
        return max(1, (self.viewport().width() - _GAP) // (self._page_size().width() + _GAP))
