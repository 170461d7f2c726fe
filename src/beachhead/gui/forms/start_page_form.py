# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'start_page.ui'
##
## Created by: Qt User Interface Compiler version 6.12.1
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from typing import Any

from PySide6.QtCore import (QCoreApplication, QDate, QDateTime, QLocale,
    QMetaObject, QObject, QPoint, QRect,
    QSize, QTime, QUrl, Qt)
from PySide6.QtGui import (QBrush, QColor, QConicalGradient, QCursor,
    QFont, QFontDatabase, QGradient, QIcon,
    QImage, QKeySequence, QLinearGradient, QPainter,
    QPalette, QPixmap, QRadialGradient, QTransform)
from PySide6.QtWidgets import (QApplication, QHBoxLayout, QLabel, QScrollArea,
    QSizePolicy, QSpacerItem, QVBoxLayout, QWidget)

class Ui_StartPage(object):
    def setupUi(self, StartPage: Any) -> None:
        if not StartPage.objectName():
            StartPage.setObjectName(u"StartPage")
        StartPage.resize(1280, 690)
        self.layout_13 = QVBoxLayout(StartPage)
        self.layout_13.setSpacing(8)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(0, 0, 0, 0)
        self.scroll = QScrollArea(StartPage)
        self.scroll.setObjectName(u"scroll")
        self.scroll.setWidgetResizable(True)
        self.scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroll_contents = QWidget()
        self.scroll_contents.setObjectName(u"scroll_contents")
        self.layout_12 = QHBoxLayout(self.scroll_contents)
        self.layout_12.setSpacing(0)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(0, 0, 0, 0)
        self.spacer_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_12.addItem(self.spacer_1)

        self.column = QWidget(self.scroll_contents)
        self.column.setObjectName(u"column")
        self.column.setMaximumSize(QSize(1080, 16777215))
        self.layout_10 = QVBoxLayout(self.column)
        self.layout_10.setSpacing(22)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(24, 24, 24, 24)
        self.spacer_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_10.addItem(self.spacer_2)

        self.title_row = QHBoxLayout()
        self.title_row.setSpacing(16)
        self.title_row.setObjectName(u"title_row")
        self.title_row.setContentsMargins(0, 0, 0, 0)
        self.layout_3 = QVBoxLayout()
        self.layout_3.setSpacing(2)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.title = QLabel(self.column)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"look", u"title")

        self.layout_3.addWidget(self.title)

        self.tagline = QLabel(self.column)
        self.tagline.setObjectName(u"tagline")
        self.tagline.setTextFormat(Qt.TextFormat.PlainText)
        self.tagline.setProperty(u"look", u"hint")
        self.tagline.setWordWrap(True)

        self.layout_3.addWidget(self.tagline)


        self.title_row.addLayout(self.layout_3)

        self.title_row.setStretch(0, 1)

        self.layout_10.addLayout(self.title_row)

        self.start_cards = QHBoxLayout()
        self.start_cards.setSpacing(12)
        self.start_cards.setObjectName(u"start_cards")
        self.start_cards.setContentsMargins(0, 0, 0, 0)

        self.layout_10.addLayout(self.start_cards)

        self.layout_8 = QHBoxLayout()
        self.layout_8.setSpacing(12)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.layout_5 = QVBoxLayout()
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.examples_heading = QLabel(self.column)
        self.examples_heading.setObjectName(u"examples_heading")
        self.examples_heading.setTextFormat(Qt.TextFormat.PlainText)
        self.examples_heading.setProperty(u"look", u"heading")

        self.layout_5.addWidget(self.examples_heading)

        self.examples = QVBoxLayout()
        self.examples.setSpacing(8)
        self.examples.setObjectName(u"examples")
        self.examples.setContentsMargins(0, 0, 0, 0)

        self.layout_5.addLayout(self.examples)

        self.spacer_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_5.addItem(self.spacer_4)


        self.layout_8.addLayout(self.layout_5)

        self.layout_7 = QVBoxLayout()
        self.layout_7.setSpacing(8)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.recent_heading = QLabel(self.column)
        self.recent_heading.setObjectName(u"recent_heading")
        self.recent_heading.setTextFormat(Qt.TextFormat.PlainText)
        self.recent_heading.setProperty(u"look", u"heading")

        self.layout_7.addWidget(self.recent_heading)

        self.no_recent = QLabel(self.column)
        self.no_recent.setObjectName(u"no_recent")
        self.no_recent.setTextFormat(Qt.TextFormat.PlainText)
        self.no_recent.setProperty(u"look", u"hint")
        self.no_recent.setWordWrap(True)

        self.layout_7.addWidget(self.no_recent)

        self.recent = QVBoxLayout()
        self.recent.setSpacing(8)
        self.recent.setObjectName(u"recent")
        self.recent.setContentsMargins(0, 0, 0, 0)

        self.layout_7.addLayout(self.recent)

        self.spacer_6 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_7.addItem(self.spacer_6)

        self.layout_7.setStretch(3, 1)

        self.layout_8.addLayout(self.layout_7)

        self.layout_8.setStretch(0, 1)
        self.layout_8.setStretch(1, 1)

        self.layout_10.addLayout(self.layout_8)

        self.spacer_9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_10.addItem(self.spacer_9)

        self.footnote = QLabel(self.column)
        self.footnote.setObjectName(u"footnote")
        self.footnote.setTextFormat(Qt.TextFormat.PlainText)
        self.footnote.setProperty(u"look", u"hint")
        self.footnote.setWordWrap(True)

        self.layout_10.addWidget(self.footnote)

        self.layout_10.setStretch(0, 1)
        self.layout_10.setStretch(4, 2)

        self.layout_12.addWidget(self.column)

        self.spacer_11 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_12.addItem(self.spacer_11)

        self.layout_12.setStretch(0, 1)
        self.layout_12.setStretch(1, 100)
        self.layout_12.setStretch(2, 1)
        self.scroll.setWidget(self.scroll_contents)

        self.layout_13.addWidget(self.scroll)


        self.retranslateUi(StartPage)

        QMetaObject.connectSlotsByName(StartPage)
    # setupUi

    def retranslateUi(self, StartPage: Any) -> None:
        self.title.setText(QCoreApplication.translate("StartPage", u"Beachhead", None))
        self.tagline.setText(QCoreApplication.translate("StartPage", u"Two army lists in, a legal and printed amphibious landing out.", None))
        self.examples_heading.setText(QCoreApplication.translate("StartPage", u"Ready-made battles", None))
        self.recent_heading.setText(QCoreApplication.translate("StartPage", u"Recent files", None))
        self.no_recent.setText(QCoreApplication.translate("StartPage", u"Files that you save or open will be listed here.", None))
        self.footnote.setText(QCoreApplication.translate("StartPage", u"You can also drop a battle or an army list on this window. Beachhead is an unofficial fan tool, and works offline.", None))
        pass
    # retranslateUi
