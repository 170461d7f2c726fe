"""A spin box whose lowest value, shown as words, stands for no count at all."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox


def count_of(box: QSpinBox) -> int | None:
    return None if box.value() == box.minimum() else box.value()


def show_count(box: QSpinBox, count: int | None) -> None:
    if count != count_of(box):
        with QSignalBlocker(box):
            box.setValue(box.minimum() if count is None else count)
