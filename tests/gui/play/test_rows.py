from beachhead.gui.play.rows import Row, RowList


class NumberRow(Row):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def refresh(self):
        self.title.setText(str(self.number))


def long_list(qtbot):
    rows = RowList(NumberRow, "")
    qtbot.addWidget(rows)
    rows.show_rows(range(100))
    with qtbot.waitExposed(rows):
        rows.show()
    return rows


def test_rows_are_made_as_they_are_scrolled_to(qtbot):
    rows = long_list(qtbot)
    assert len(rows.rows) < 50

    def scroll():
        rows.verticalScrollBar().setValue(rows.verticalScrollBar().maximum())
        assert [row.title.text() for row in rows.rows.values()] == [str(number) for number in range(100)]

    qtbot.waitUntil(scroll)


def test_a_row_far_down_can_be_brought_into_view(qtbot):
    rows = long_list(qtbot)
    rows.reveal(80)
    qtbot.waitUntil(lambda: not rows.rows[80].visibleRegion().isEmpty())
