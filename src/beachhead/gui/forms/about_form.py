# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'about.ui'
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
    QHBoxLayout, QLabel, QListWidget, QListWidgetItem,
    QPlainTextEdit, QSizePolicy, QVBoxLayout, QWidget)

class Ui_About(object):
    def setupUi(self, About: Any) -> None:
        if not About.objectName():
            About.setObjectName(u"About")
        About.resize(920, 560)
        self.layout_2 = QVBoxLayout(About)
        self.layout_2.setSpacing(10)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(16, 16, 16, 16)
        self.title = QLabel(About)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"look", u"title")

        self.layout_2.addWidget(self.title)

        self.summary = QLabel(About)
        self.summary.setObjectName(u"summary")
        self.summary.setTextFormat(Qt.TextFormat.PlainText)
        self.summary.setWordWrap(True)

        self.layout_2.addWidget(self.summary)

        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.parts = QListWidget(About)
        self.parts.setObjectName(u"parts")

        self.layout_1.addWidget(self.parts)

        self.licence = QPlainTextEdit(About)
        self.licence.setObjectName(u"licence")
        self.licence.setReadOnly(True)
        self.licence.setTabChangesFocus(True)

        self.layout_1.addWidget(self.licence)

        self.layout_1.setStretch(0, 1)
        self.layout_1.setStretch(1, 3)

        self.layout_2.addLayout(self.layout_1)

        self.buttons = QDialogButtonBox(About)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_2.addWidget(self.buttons)


        self.retranslateUi(About)

        QMetaObject.connectSlotsByName(About)
    # setupUi

    def retranslateUi(self, About: Any) -> None:
        About.setWindowTitle(QCoreApplication.translate("About", u"About Beachhead", None))
        self.title.setText("")
        self.summary.setText(QCoreApplication.translate("About", u"Army lists, scenarios and battles for Warhammer 40,000. An unofficial fan tool, neither made nor endorsed by Games Workshop. Free software under the MIT licence, built with:", None))
#if QT_CONFIG(accessibility)
        self.parts.setAccessibleName(QCoreApplication.translate("About", u"Parts", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.licence.setAccessibleName(QCoreApplication.translate("About", u"Licence", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
