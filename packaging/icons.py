"""Make every platform's icon files from resources/icons/beachhead.svg."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).resolve().parent
ICONS = HERE.parent / "resources" / "icons"
SIZES = (16, 24, 32, 48, 64, 128, 256)
MAC_SIZES = (32, 64, 128, 256, 512, 1024)
# Icons in the Dock leave a wider margin than ours.
MAC_MARGIN = 0.07


def drawn(size: int, margin: float = 0) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    edge = size * margin
    with QPainter(image) as painter:
        frame = QRectF(edge, edge, size - 2 * edge, size - 2 * edge)
        QSvgRenderer(str(ICONS / "beachhead.svg")).render(painter, frame)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def main() -> None:
    *smaller, largest = pictures = [drawn(size) for size in SIZES]
    for picture in pictures:
        picture.save(ICONS / f"beachhead-{picture.width}.png", optimize=True)
    sizes = [picture.size for picture in pictures]
    largest.save(HERE / "windows" / "beachhead.ico", sizes=sizes, append_images=smaller)
    *smaller, largest = (drawn(size, MAC_MARGIN) for size in MAC_SIZES)
    largest.save(HERE / "macos" / "beachhead.icns", append_images=smaller)


if __name__ == "__main__":
    main()
