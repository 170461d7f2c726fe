# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'army_header.ui'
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
    QPushButton, QSizePolicy, QToolButton, QWidget)

from beachhead.gui.widgets.points_box import PointsBox

class Ui_ArmyHeader(object):
    def setupUi(self, ArmyHeader: Any) -> None:
        if not ArmyHeader.objectName():
            ArmyHeader.setObjectName(u"ArmyHeader")
        self.row = QHBoxLayout(ArmyHeader)
        self.row.setSpacing(6)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(ArmyHeader)
        self.name.setObjectName(u"name")
        self.name.setMaxLength(200)

        self.row.addWidget(self.name)

        self.total = QLabel(ArmyHeader)
        self.total.setObjectName(u"total")
        self.total.setTextFormat(Qt.TextFormat.PlainText)

        self.row.addWidget(self.total)

        self.of = QLabel(ArmyHeader)
        self.of.setObjectName(u"of")
        self.of.setTextFormat(Qt.TextFormat.PlainText)

        self.row.addWidget(self.of)

        self.limit = PointsBox(ArmyHeader)
        self.limit.setObjectName(u"limit")
        self.limit.setKeyboardTracking(False)

        self.row.addWidget(self.limit)

        self.left = QLabel(ArmyHeader)
        self.left.setObjectName(u"left")
        self.left.setTextFormat(Qt.TextFormat.PlainText)

        self.row.addWidget(self.left)

        self.verdict_button = QPushButton(ArmyHeader)
        self.verdict_button.setObjectName(u"verdict_button")
        self.verdict_button.setCheckable(True)
        self.verdict_button.setAutoDefault(False)

        self.row.addWidget(self.verdict_button)

        self.actions = QHBoxLayout()
        self.actions.setSpacing(2)
        self.actions.setObjectName(u"actions")
        self.actions.setContentsMargins(6, 0, 0, 0)

        self.row.addLayout(self.actions)

        self.models_button = QToolButton(ArmyHeader)
        self.models_button.setObjectName(u"models_button")
        self.models_button.setCheckable(True)
        self.models_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.models_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

        self.row.addWidget(self.models_button)

        self.share_button = QPushButton(ArmyHeader)
        self.share_button.setObjectName(u"share_button")
        self.share_button.setAutoDefault(False)

        self.row.addWidget(self.share_button)

        self.more_button = QToolButton(ArmyHeader)
        self.more_button.setObjectName(u"more_button")
        self.more_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.more_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

        self.row.addWidget(self.more_button)

        self.row.setStretch(0, 1)

        self.retranslateUi(ArmyHeader)

        QMetaObject.connectSlotsByName(ArmyHeader)
    # setupUi

    def retranslateUi(self, ArmyHeader: Any) -> None:
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("ArmyHeader", u"Name of the army", None))
#endif // QT_CONFIG(accessibility)
        self.name.setPlaceholderText(QCoreApplication.translate("ArmyHeader", u"Name of the army", None))
        self.name.setProperty(u"look", QCoreApplication.translate("ArmyHeader", u"heading", None))
        self.total.setProperty(u"look", QCoreApplication.translate("ArmyHeader", u"heading", None))
#if QT_CONFIG(accessibility)
        self.total.setAccessibleName(QCoreApplication.translate("ArmyHeader", u"Total points", None))
#endif // QT_CONFIG(accessibility)
        self.of.setText(QCoreApplication.translate("ArmyHeader", u"of", None))
        self.of.setProperty(u"look", QCoreApplication.translate("ArmyHeader", u"hint", None))
#if QT_CONFIG(accessibility)
        self.limit.setAccessibleName(QCoreApplication.translate("ArmyHeader", u"Points limit", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.limit.setToolTip(QCoreApplication.translate("ArmyHeader", u"The points limit that you agreed", None))
#endif // QT_CONFIG(tooltip)
        self.limit.setSpecialValueText(QCoreApplication.translate("ArmyHeader", u"no limit", None))
        self.limit.setSuffix(QCoreApplication.translate("ArmyHeader", u" pts", None))
        self.left.setProperty(u"look", QCoreApplication.translate("ArmyHeader", u"hint", None))
        self.verdict_button.setProperty(u"look", QCoreApplication.translate("ArmyHeader", u"chip", None))
#if QT_CONFIG(tooltip)
        self.verdict_button.setToolTip(QCoreApplication.translate("ArmyHeader", u"Show or fold away the list's findings", None))
#endif // QT_CONFIG(tooltip)
        self.models_button.setText(QCoreApplication.translate("ArmyHeader", u"Models", None))
#if QT_CONFIG(tooltip)
        self.models_button.setToolTip(QCoreApplication.translate("ArmyHeader", u"See every model, and correct its kind", None))
#endif // QT_CONFIG(tooltip)
        self.share_button.setText(QCoreApplication.translate("ArmyHeader", u"Share", None))
        self.share_button.setProperty(u"look", QCoreApplication.translate("ArmyHeader", u"primary", None))
#if QT_CONFIG(tooltip)
        self.share_button.setToolTip(QCoreApplication.translate("ArmyHeader", u"Print, export or copy the list", None))
#endif // QT_CONFIG(tooltip)
        self.more_button.setText(QCoreApplication.translate("ArmyHeader", u"More", None))
#if QT_CONFIG(accessibility)
        self.more_button.setAccessibleName(QCoreApplication.translate("ArmyHeader", u"More", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.more_button.setToolTip(QCoreApplication.translate("ArmyHeader", u"More", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
