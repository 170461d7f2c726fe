# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'builder.ui'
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
from PySide6.QtWidgets import (QApplication, QHBoxLayout, QLabel, QLineEdit,
    QPushButton, QSizePolicy, QSpacerItem, QSplitter,
    QVBoxLayout, QWidget)

from beachhead.gui.builder.bars import Bars
from beachhead.gui.builder.row_list import RowList
from beachhead.gui.widgets.points_box import PointsBox

class Ui_Builder(object):
    def setupUi(self, Builder: Any) -> None:
        if not Builder.objectName():
            Builder.setObjectName(u"Builder")
        Builder.resize(980, 520)
        self.layout_5 = QVBoxLayout(Builder)
        self.layout_5.setSpacing(6)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(Builder)
        self.name.setObjectName(u"name")

        self.layout_2.addWidget(self.name)

        self.total = QLabel(Builder)
        self.total.setObjectName(u"total")
        self.total.setProperty(u"look", u"heading")
        self.total.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.addWidget(self.total)

        self.limit = PointsBox(Builder)
        self.limit.setObjectName(u"limit")
        self.limit.setKeyboardTracking(False)

        self.layout_2.addWidget(self.limit)

        self.left = QLabel(Builder)
        self.left.setObjectName(u"left")
        self.left.setProperty(u"look", u"hint")
        self.left.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.addWidget(self.left)

        self.gap_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_2.addItem(self.gap_1)

        self.models_button = QPushButton(Builder)
        self.models_button.setObjectName(u"models_button")
        self.models_button.setAutoDefault(False)

        self.layout_2.addWidget(self.models_button)

        self.export_button = QPushButton(Builder)
        self.export_button.setObjectName(u"export_button")
        self.export_button.setAutoDefault(False)

        self.layout_2.addWidget(self.export_button)

        self.more_button = QPushButton(Builder)
        self.more_button.setObjectName(u"more_button")
        self.more_button.setAutoDefault(False)

        self.layout_2.addWidget(self.more_button)

        self.layout_2.setStretch(0, 3)
        self.layout_2.setStretch(4, 1)

        self.layout_5.addLayout(self.layout_2)

        self.bars = Bars(Builder)
        self.bars.setObjectName(u"bars")

        self.layout_5.addWidget(self.bars)

        self.across = QSplitter(Builder)
        self.across.setObjectName(u"across")
        self.across.setOrientation(Qt.Orientation.Horizontal)
        self.across.setChildrenCollapsible(False)
        self.across.setHandleWidth(8)
        self.offers_column = QWidget(self.across)
        self.offers_column.setObjectName(u"offers_column")
        self.layout_3 = QVBoxLayout(self.offers_column)
        self.layout_3.setSpacing(6)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.search = QLineEdit(self.offers_column)
        self.search.setObjectName(u"search")
        self.search.setClearButtonEnabled(True)

        self.layout_3.addWidget(self.search)

        self.offers = RowList(self.offers_column)
        self.offers.setObjectName(u"offers")

        self.layout_3.addWidget(self.offers)

        self.across.addWidget(self.offers_column)
        self.list_column = QWidget(self.across)
        self.list_column.setObjectName(u"list_column")
        self.layout_4 = QVBoxLayout(self.list_column)
        self.layout_4.setSpacing(6)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.units = RowList(self.list_column)
        self.units.setObjectName(u"units")
        self.units.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

        self.layout_4.addWidget(self.units)

        self.across.addWidget(self.list_column)

        self.layout_5.addWidget(self.across)

        self.layout_5.setStretch(2, 1)

        self.retranslateUi(Builder)

        QMetaObject.connectSlotsByName(Builder)
    # setupUi

    def retranslateUi(self, Builder: Any) -> None:
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("Builder", u"Name of the army", None))
#endif // QT_CONFIG(accessibility)
        self.name.setPlaceholderText(QCoreApplication.translate("Builder", u"Name of the army", None))
        self.total.setText("")
#if QT_CONFIG(accessibility)
        self.limit.setAccessibleName(QCoreApplication.translate("Builder", u"Points limit", None))
#endif // QT_CONFIG(accessibility)
        self.limit.setSpecialValueText(QCoreApplication.translate("Builder", u"No limit", None))
        self.limit.setSuffix(QCoreApplication.translate("Builder", u" pts", None))
        self.left.setText("")
        self.models_button.setText(QCoreApplication.translate("Builder", u"Models", None))
#if QT_CONFIG(tooltip)
        self.models_button.setToolTip(QCoreApplication.translate("Builder", u"See every model, and correct its kind", None))
#endif // QT_CONFIG(tooltip)
        self.export_button.setText(QCoreApplication.translate("Builder", u"Export  ", None))
        self.more_button.setText(QCoreApplication.translate("Builder", u"More  ", None))
        self.search.setPlaceholderText(QCoreApplication.translate("Builder", u"Search the units (Ctrl+F)", None))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(QCoreApplication.translate("Builder", u"Search the units", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.offers.setAccessibleName(QCoreApplication.translate("Builder", u"Units to add", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.units.setAccessibleName(QCoreApplication.translate("Builder", u"The list", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
