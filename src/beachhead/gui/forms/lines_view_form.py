# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'lines_view.ui'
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
from PySide6.QtWidgets import (QAbstractItemView, QApplication, QHBoxLayout, QHeaderView,
    QLabel, QSizePolicy, QSpacerItem, QTableWidget,
    QTableWidgetItem, QVBoxLayout, QWidget)

class Ui_LinesView(object):
    def setupUi(self, LinesView: Any) -> None:
        if not LinesView.objectName():
            LinesView.setObjectName(u"LinesView")
        self.column = QVBoxLayout(LinesView)
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.hint = QLabel(LinesView)
        self.hint.setObjectName(u"hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setProperty(u"look", u"hint")
        self.hint.setWordWrap(True)

        self.column.addWidget(self.hint)

        self.lines = QTableWidget(LinesView)
        self.lines.setObjectName(u"lines")
        self.lines.setEditTriggers(QAbstractItemView.EditTrigger.DoubleClicked|QAbstractItemView.EditTrigger.EditKeyPressed)
        self.lines.setTabKeyNavigation(False)
        self.lines.setWordWrap(False)
        self.lines.setShowGrid(False)
        self.lines.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.lines.horizontalHeader().setStretchLastSection(True)
        self.lines.verticalHeader().setDefaultSectionSize(22)

        self.column.addWidget(self.lines)

        self.choices = QHBoxLayout()
        self.choices.setSpacing(6)
        self.choices.setObjectName(u"choices")
        self.choices_label = QLabel(LinesView)
        self.choices_label.setObjectName(u"choices_label")
        self.choices_label.setTextFormat(Qt.TextFormat.PlainText)

        self.choices.addWidget(self.choices_label)

        self.spacer = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.choices.addItem(self.spacer)


        self.column.addLayout(self.choices)


        self.retranslateUi(LinesView)

        QMetaObject.connectSlotsByName(LinesView)
    # setupUi

    def retranslateUi(self, LinesView: Any) -> None:
        self.hint.setText(QCoreApplication.translate("LinesView", u"Check how each line was read. Double-click a line to change its words, number or price.", None))
#if QT_CONFIG(accessibility)
        self.lines.setAccessibleName(QCoreApplication.translate("LinesView", u"The list's lines", None))
#endif // QT_CONFIG(accessibility)
        self.choices_label.setText(QCoreApplication.translate("LinesView", u"Read the selected lines as", None))
        pass
    # retranslateUi
