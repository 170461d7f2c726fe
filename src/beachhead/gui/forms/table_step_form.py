# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'table_step.ui'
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
from PySide6.QtWidgets import (QApplication, QHBoxLayout, QSizePolicy, QTabWidget,
    QVBoxLayout, QWidget)

from beachhead.gui.table.canvas import MapCanvas
from beachhead.gui.table.key import KeyStrip
from beachhead.gui.widgets.elided import ElidedLabel

class Ui_TableStep(object):
    def setupUi(self, TableStep: Any) -> None:
        if not TableStep.objectName():
            TableStep.setObjectName(u"TableStep")
        self.columns = QHBoxLayout(TableStep)
        self.columns.setSpacing(8)
        self.columns.setObjectName(u"columns")
        self.columns.setContentsMargins(12, 12, 12, 12)
        self.map_column = QVBoxLayout()
        self.map_column.setSpacing(4)
        self.map_column.setObjectName(u"map_column")
        self.map_column.setContentsMargins(0, 0, 0, 0)
        self.tools = QWidget(TableStep)
        self.tools.setObjectName(u"tools")

        self.map_column.addWidget(self.tools)

        self.canvas = MapCanvas(TableStep)
        self.canvas.setObjectName(u"canvas")

        self.map_column.addWidget(self.canvas)

        self.key = KeyStrip(TableStep)
        self.key.setObjectName(u"key")

        self.map_column.addWidget(self.key)

        self.readout = ElidedLabel(TableStep)
        self.readout.setObjectName(u"readout")
        self.readout.setProperty(u"look", u"hint")

        self.map_column.addWidget(self.readout)

        self.map_column.setStretch(1, 1)

        self.columns.addLayout(self.map_column)

        self.side = QWidget(TableStep)
        self.side.setObjectName(u"side")
        self.side_column = QVBoxLayout(self.side)
        self.side_column.setSpacing(6)
        self.side_column.setObjectName(u"side_column")
        self.side_column.setContentsMargins(0, 0, 0, 0)
        self.tabs = QTabWidget(self.side)
        self.tabs.setObjectName(u"tabs")

        self.side_column.addWidget(self.tabs)


        self.columns.addWidget(self.side)

        self.columns.setStretch(0, 1)

        self.retranslateUi(TableStep)

        QMetaObject.connectSlotsByName(TableStep)
    # setupUi

    def retranslateUi(self, TableStep: Any) -> None:
#if QT_CONFIG(accessibility)
        self.tabs.setAccessibleName(QCoreApplication.translate("TableStep", u"What to work on", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
