from PySide6.QtWidgets import QVBoxLayout, QWidget

from beachhead.gui.widgets.status import StatusLabel


def test_a_status_grows_to_show_all_of_its_words_and_shrinks_again(qtbot):
    page, label = QWidget(), StatusLabel()
    qtbot.addWidget(page)
    column = QVBoxLayout(page)
    column.addWidget(label)
    column.addStretch()
    page.resize(150, 400)
    page.show()
    line = label.fontMetrics().height()
    label.setText("Room for 80.6 points, 1 model and no units: no other unit fits.")
    qtbot.waitUntil(lambda: label.height() >= 3 * line)
    label.setText("Legal")
    qtbot.waitUntil(lambda: label.height() < 2 * line)
    assert (page.width(), label.accessibleName()) == (150, "Legal")
