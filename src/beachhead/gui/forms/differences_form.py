# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'differences.ui'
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
from PySide6.QtWidgets import (QApplication, QDialog, QHBoxLayout, QLabel,
    QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout,
    QWidget)

from beachhead.gui.builder.row_list import RowList

class Ui_Differences(object):
    def setupUi(self, Differences: Any) -> None:
        if not Differences.objectName():
            Differences.setObjectName(u"Differences")
        Differences.resize(620, 440)
        self.layout_29 = QVBoxLayout(Differences)
        self.layout_29.setSpacing(8)
        self.layout_29.setObjectName(u"layout_29")
        self.layout_29.setContentsMargins(14, 14, 14, 14)
        self.summary = QLabel(Differences)
        self.summary.setObjectName(u"summary")
        self.summary.setWordWrap(True)
        self.summary.setProperty(u"look", u"strong")
        self.summary.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_29.addWidget(self.summary)

        self.rows = RowList(Differences)
        self.rows.setObjectName(u"rows")

        self.layout_29.addWidget(self.rows)

        self.promise = QLabel(Differences)
        self.promise.setObjectName(u"promise")
        self.promise.setProperty(u"look", u"hint")
        self.promise.setWordWrap(True)
        self.promise.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_29.addWidget(self.promise)

        self.layout_28 = QHBoxLayout()
        self.layout_28.setSpacing(6)
        self.layout_28.setObjectName(u"layout_28")
        self.layout_28.setContentsMargins(0, 0, 0, 0)
        self.gap_27 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_28.addItem(self.gap_27)

        self.keep_button = QPushButton(Differences)
        self.keep_button.setObjectName(u"keep_button")
        self.keep_button.setAutoDefault(False)

        self.layout_28.addWidget(self.keep_button)

        self.apply_button = QPushButton(Differences)
        self.apply_button.setObjectName(u"apply_button")
        self.apply_button.setAutoDefault(False)
        self.apply_button.setProperty(u"look", u"primary")

        self.layout_28.addWidget(self.apply_button)


        self.layout_29.addLayout(self.layout_28)

        self.layout_29.setStretch(1, 1)

        self.retranslateUi(Differences)

        QMetaObject.connectSlotsByName(Differences)
    # setupUi

    def retranslateUi(self, Differences: Any) -> None:
        Differences.setWindowTitle(QCoreApplication.translate("Differences", u"The data differs from the list", None))
        self.summary.setText("")
#if QT_CONFIG(accessibility)
        self.rows.setAccessibleName(QCoreApplication.translate("Differences", u"What differs", None))
#endif // QT_CONFIG(accessibility)
        self.promise.setText(QCoreApplication.translate("Differences", u"Nothing changes until you apply this, and Undo takes it back.", None))
        self.keep_button.setText(QCoreApplication.translate("Differences", u"Keep the list as saved", None))
        self.apply_button.setText(QCoreApplication.translate("Differences", u"Apply and edit", None))
    # retranslateUi
