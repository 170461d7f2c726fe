# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'play.ui'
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
from PySide6.QtWidgets import (QApplication, QFrame, QHBoxLayout, QLabel,
    QPushButton, QSizePolicy, QSpacerItem, QSplitter,
    QStackedWidget, QTabWidget, QTextEdit, QVBoxLayout,
    QWidget)

class Ui_Play(object):
    def setupUi(self, Play: Any) -> None:
        if not Play.objectName():
            Play.setObjectName(u"Play")
        self.outer = QVBoxLayout(Play)
        self.outer.setSpacing(8)
        self.outer.setObjectName(u"outer")
        self.outer.setContentsMargins(12, 8, 12, 12)
        self.pages = QStackedWidget(Play)
        self.pages.setObjectName(u"pages")
        self.game_page = QWidget()
        self.game_page.setObjectName(u"game_page")
        self.game_layout = QVBoxLayout(self.game_page)
        self.game_layout.setSpacing(8)
        self.game_layout.setObjectName(u"game_layout")
        self.game_layout.setContentsMargins(0, 0, 0, 0)
        self.plan_bar = QFrame(self.game_page)
        self.plan_bar.setObjectName(u"plan_bar")
        self.plan_bar.setProperty(u"look", u"card")
        self.plan_row = QHBoxLayout(self.plan_bar)
        self.plan_row.setSpacing(8)
        self.plan_row.setObjectName(u"plan_row")
        self.plan_row.setContentsMargins(10, 4, 4, 4)
        self.plan_news = QLabel(self.plan_bar)
        self.plan_news.setObjectName(u"plan_news")
        self.plan_news.setTextFormat(Qt.TextFormat.PlainText)
        self.plan_news.setWordWrap(True)
        self.plan_news.setProperty(u"look", u"warning")

        self.plan_row.addWidget(self.plan_news)

        self.accept_button = QPushButton(self.plan_bar)
        self.accept_button.setObjectName(u"accept_button")

        self.plan_row.addWidget(self.accept_button)

        self.plan_row.setStretch(0, 1)

        self.game_layout.addWidget(self.plan_bar)

        self.turn_row = QHBoxLayout()
        self.turn_row.setSpacing(8)
        self.turn_row.setObjectName(u"turn_row")
        self.turn_row.setContentsMargins(0, 0, 0, 0)
        self.turn_title = QLabel(self.game_page)
        self.turn_title.setObjectName(u"turn_title")
        self.turn_title.setTextFormat(Qt.TextFormat.PlainText)
        self.turn_title.setProperty(u"look", u"title")
        self.turn_title.setWordWrap(True)

        self.turn_row.addWidget(self.turn_title)

        self.score_button = QPushButton(self.game_page)
        self.score_button.setObjectName(u"score_button")
        self.score_button.setProperty(u"look", u"score")

        self.turn_row.addWidget(self.score_button)

        self.skip_button = QPushButton(self.game_page)
        self.skip_button.setObjectName(u"skip_button")
        self.skip_button.setProperty(u"look", u"link")

        self.turn_row.addWidget(self.skip_button)

        self.afresh_button = QPushButton(self.game_page)
        self.afresh_button.setObjectName(u"afresh_button")
        self.afresh_button.setProperty(u"look", u"link")

        self.turn_row.addWidget(self.afresh_button)

        self.end_button = QPushButton(self.game_page)
        self.end_button.setObjectName(u"end_button")

        self.turn_row.addWidget(self.end_button)

        self.turn_row.setStretch(0, 1)

        self.game_layout.addLayout(self.turn_row)

        self.columns = QSplitter(self.game_page)
        self.columns.setObjectName(u"columns")
        self.columns.setOrientation(Qt.Orientation.Horizontal)
        self.columns.setChildrenCollapsible(False)
        self.columns.setHandleWidth(12)
        self.left = QWidget(self.columns)
        self.left.setObjectName(u"left")
        self.left_layout = QVBoxLayout(self.left)
        self.left_layout.setSpacing(6)
        self.left_layout.setObjectName(u"left_layout")
        self.left_layout.setContentsMargins(0, 0, 0, 0)
        self.prompt_slot = QVBoxLayout()
        self.prompt_slot.setSpacing(8)
        self.prompt_slot.setObjectName(u"prompt_slot")
        self.prompt_slot.setContentsMargins(0, 0, 0, 0)

        self.left_layout.addLayout(self.prompt_slot)

        self.tabs = QTabWidget(self.left)
        self.tabs.setObjectName(u"tabs")

        self.left_layout.addWidget(self.tabs)

        self.left_layout.setStretch(1, 1)
        self.columns.addWidget(self.left)
        self.right = QSplitter(self.columns)
        self.right.setObjectName(u"right")
        self.right.setOrientation(Qt.Orientation.Vertical)
        self.right.setChildrenCollapsible(False)
        self.right.setHandleWidth(8)
        self.map_page = QWidget(self.right)
        self.map_page.setObjectName(u"map_page")
        self.map_slot = QVBoxLayout(self.map_page)
        self.map_slot.setSpacing(8)
        self.map_slot.setObjectName(u"map_slot")
        self.map_slot.setContentsMargins(0, 0, 0, 0)
        self.right.addWidget(self.map_page)
        self.log_page = QWidget(self.right)
        self.log_page.setObjectName(u"log_page")
        self.log_layout = QVBoxLayout(self.log_page)
        self.log_layout.setSpacing(4)
        self.log_layout.setObjectName(u"log_layout")
        self.log_layout.setContentsMargins(0, 0, 0, 0)
        self.log_head = QHBoxLayout()
        self.log_head.setSpacing(8)
        self.log_head.setObjectName(u"log_head")
        self.log_head.setContentsMargins(0, 0, 0, 0)
        self.log_heading = QLabel(self.log_page)
        self.log_heading.setObjectName(u"log_heading")
        self.log_heading.setTextFormat(Qt.TextFormat.PlainText)
        self.log_heading.setProperty(u"look", u"heading")

        self.log_head.addWidget(self.log_heading)

        self.spacer_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.log_head.addItem(self.spacer_4)

        self.smoke_button = QPushButton(self.log_page)
        self.smoke_button.setObjectName(u"smoke_button")

        self.log_head.addWidget(self.smoke_button)

        self.undo_button = QPushButton(self.log_page)
        self.undo_button.setObjectName(u"undo_button")

        self.log_head.addWidget(self.undo_button)


        self.log_layout.addLayout(self.log_head)

        self.log = QTextEdit(self.log_page)
        self.log.setObjectName(u"log")
        self.log.setReadOnly(True)
        self.log.setUndoRedoEnabled(False)
        self.log.setTabChangesFocus(True)

        self.log_layout.addWidget(self.log)

        self.right.addWidget(self.log_page)
        self.columns.addWidget(self.right)

        self.game_layout.addWidget(self.columns)

        self.game_layout.setStretch(2, 1)
        self.pages.addWidget(self.game_page)

        self.outer.addWidget(self.pages)


        self.retranslateUi(Play)

        QMetaObject.connectSlotsByName(Play)
    # setupUi

    def retranslateUi(self, Play: Any) -> None:
        self.plan_news.setText("")
        self.accept_button.setText(QCoreApplication.translate("Play", u"Play on", None))
        self.turn_title.setText("")
        self.score_button.setText("")
#if QT_CONFIG(tooltip)
        self.score_button.setToolTip(QCoreApplication.translate("Play", u"The score. Click for the details.", None))
#endif // QT_CONFIG(tooltip)
        self.skip_button.setText(QCoreApplication.translate("Play", u"Skip to the next turn", None))
        self.afresh_button.setText(QCoreApplication.translate("Play", u"Start afresh", None))
        self.end_button.setText(QCoreApplication.translate("Play", u"End the game", None))
#if QT_CONFIG(accessibility)
        self.tabs.setAccessibleName(QCoreApplication.translate("Play", u"The armies, their combat squads and the score", None))
#endif // QT_CONFIG(accessibility)
        self.log_heading.setText(QCoreApplication.translate("Play", u"Log", None))
        self.smoke_button.setText(QCoreApplication.translate("Play", u"Clear the smoke", None))
        self.undo_button.setText(QCoreApplication.translate("Play", u"Undo the last step", None))
#if QT_CONFIG(accessibility)
        self.log.setAccessibleName(QCoreApplication.translate("Play", u"Log of every roll and result", None))
#endif // QT_CONFIG(accessibility)
        self.log.setPlaceholderText(QCoreApplication.translate("Play", u"No rolls yet.", None))
        pass
    # retranslateUi
