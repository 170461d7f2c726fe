# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'play_prompt.ui'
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
    QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout,
    QWidget)

class Ui_Prompt(object):
    def setupUi(self, Prompt: Any) -> None:
        if not Prompt.objectName():
            Prompt.setObjectName(u"Prompt")
        Prompt.setProperty(u"look", u"card")
        self.rows = QVBoxLayout(Prompt)
        self.rows.setSpacing(6)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(10, 8, 10, 4)
        self.head = QHBoxLayout()
        self.head.setSpacing(8)
        self.head.setObjectName(u"head")
        self.head.setContentsMargins(0, 0, 0, 0)
        self.words = QVBoxLayout()
        self.words.setSpacing(2)
        self.words.setObjectName(u"words")
        self.words.setContentsMargins(0, 0, 0, 0)
        self.title = QLabel(Prompt)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setWordWrap(True)
        self.title.setProperty(u"look", u"heading")

        self.words.addWidget(self.title)

        self.text = QLabel(Prompt)
        self.text.setObjectName(u"text")
        self.text.setTextFormat(Qt.TextFormat.PlainText)
        self.text.setWordWrap(True)
        self.text.setProperty(u"look", u"hint")

        self.words.addWidget(self.text)

        self.spacer_5 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.words.addItem(self.spacer_5)


        self.head.addLayout(self.words)

        self.main_slot = QVBoxLayout()
        self.main_slot.setSpacing(0)
        self.main_slot.setObjectName(u"main_slot")
        self.main_slot.setContentsMargins(0, 0, 0, 0)
        self.main_button = QPushButton(Prompt)
        self.main_button.setObjectName(u"main_button")
        self.main_button.setProperty(u"look", u"primary")

        self.main_slot.addWidget(self.main_button)

        self.spacer_6 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.main_slot.addItem(self.spacer_6)


        self.head.addLayout(self.main_slot)

        self.head.setStretch(0, 1)

        self.rows.addLayout(self.head)

        self.answers = QVBoxLayout()
        self.answers.setSpacing(0)
        self.answers.setObjectName(u"answers")
        self.answers.setContentsMargins(0, 0, 0, 0)

        self.rows.addLayout(self.answers)

        self.foot = QHBoxLayout()
        self.foot.setSpacing(8)
        self.foot.setObjectName(u"foot")
        self.foot.setContentsMargins(0, 0, 0, 0)
        self.result = QLabel(Prompt)
        self.result.setObjectName(u"result")
        self.result.setTextFormat(Qt.TextFormat.PlainText)
        self.result.setWordWrap(True)

        self.foot.addWidget(self.result)

        self.cancel_button = QPushButton(Prompt)
        self.cancel_button.setObjectName(u"cancel_button")
        self.cancel_button.setProperty(u"look", u"link")

        self.foot.addWidget(self.cancel_button)

        self.rule_button = QPushButton(Prompt)
        self.rule_button.setObjectName(u"rule_button")
        self.rule_button.setProperty(u"look", u"link")

        self.foot.addWidget(self.rule_button)

        self.foot.setStretch(0, 1)

        self.rows.addLayout(self.foot)


        self.retranslateUi(Prompt)

        QMetaObject.connectSlotsByName(Prompt)
    # setupUi

    def retranslateUi(self, Prompt: Any) -> None:
        self.title.setText("")
        self.text.setText("")
        self.main_button.setText("")
        self.result.setText("")
        self.cancel_button.setText(QCoreApplication.translate("Prompt", u"Cancel the hit", None))
        self.rule_button.setText(QCoreApplication.translate("Prompt", u"Rule", None))
#if QT_CONFIG(accessibility)
        self.rule_button.setAccessibleName(QCoreApplication.translate("Prompt", u"Read this rule", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
