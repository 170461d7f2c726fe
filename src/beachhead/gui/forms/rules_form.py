# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'rules.ui'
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
from PySide6.QtWidgets import (QAbstractButton, QApplication, QDialog, QDialogButtonBox,
    QLineEdit, QListWidget, QListWidgetItem, QSizePolicy,
    QSplitter, QTextBrowser, QVBoxLayout, QWidget)

class Ui_Rules(object):
    def setupUi(self, Rules: Any) -> None:
        if not Rules.objectName():
            Rules.setObjectName(u"Rules")
        Rules.resize(900, 600)
        self.layout_2 = QVBoxLayout(Rules)
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(12, 12, 12, 12)
        self.splitter = QSplitter(Rules)
        self.splitter.setObjectName(u"splitter")
        self.splitter.setOrientation(Qt.Orientation.Horizontal)
        self.splitter.setChildrenCollapsible(False)
        self.splitter.setHandleWidth(10)
        self.index = QWidget(self.splitter)
        self.index.setObjectName(u"index")
        self.layout_1 = QVBoxLayout(self.index)
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.search = QLineEdit(self.index)
        self.search.setObjectName(u"search")
        self.search.setClearButtonEnabled(True)

        self.layout_1.addWidget(self.search)

        self.topics = QListWidget(self.index)
        self.topics.setObjectName(u"topics")

        self.layout_1.addWidget(self.topics)

        self.splitter.addWidget(self.index)
        self.text = QTextBrowser(self.splitter)
        self.text.setObjectName(u"text")
        self.text.setOpenLinks(False)
        self.splitter.addWidget(self.text)

        self.layout_2.addWidget(self.splitter)

        self.buttons = QDialogButtonBox(Rules)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_2.addWidget(self.buttons)

        self.layout_2.setStretch(0, 1)

        self.retranslateUi(Rules)

        QMetaObject.connectSlotsByName(Rules)
    # setupUi

    def retranslateUi(self, Rules: Any) -> None:
        Rules.setWindowTitle(QCoreApplication.translate("Rules", u"Rules and rulings", None))
        self.search.setPlaceholderText(QCoreApplication.translate("Rules", u"Search the rules", None))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(QCoreApplication.translate("Rules", u"Search the rules", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.topics.setAccessibleName(QCoreApplication.translate("Rules", u"Topics", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("Rules", u"Rule", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
