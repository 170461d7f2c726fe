# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'crash.ui'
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
    QLabel, QPlainTextEdit, QSizePolicy, QVBoxLayout,
    QWidget)

class Ui_Crash(object):
    def setupUi(self, Crash: Any) -> None:
        if not Crash.objectName():
            Crash.setObjectName(u"Crash")
        Crash.resize(720, 440)
        self.layout_1 = QVBoxLayout(Crash)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.headline = QLabel(Crash)
        self.headline.setObjectName(u"headline")
        self.headline.setTextFormat(Qt.TextFormat.PlainText)
        self.headline.setProperty(u"look", u"heading")

        self.layout_1.addWidget(self.headline)

        self.advice = QLabel(Crash)
        self.advice.setObjectName(u"advice")
        self.advice.setTextFormat(Qt.TextFormat.PlainText)
        self.advice.setWordWrap(True)

        self.layout_1.addWidget(self.advice)

        self.report = QPlainTextEdit(Crash)
        self.report.setObjectName(u"report")
        self.report.setReadOnly(True)
        self.report.setTabChangesFocus(True)

        self.layout_1.addWidget(self.report)

        self.buttons = QDialogButtonBox(Crash)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_1.addWidget(self.buttons)


        self.retranslateUi(Crash)

        QMetaObject.connectSlotsByName(Crash)
    # setupUi

    def retranslateUi(self, Crash: Any) -> None:
        Crash.setWindowTitle(QCoreApplication.translate("Crash", u"Beachhead", None))
        self.headline.setText(QCoreApplication.translate("Crash", u"Something went wrong inside Beachhead", None))
        self.advice.setText("")
#if QT_CONFIG(accessibility)
        self.report.setAccessibleName(QCoreApplication.translate("Crash", u"Report", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
