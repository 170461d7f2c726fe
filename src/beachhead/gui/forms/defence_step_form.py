# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'defence_step.ui'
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
from PySide6.QtWidgets import (QApplication, QFrame, QHBoxLayout, QPushButton,
    QSizePolicy, QSplitter, QVBoxLayout, QWidget)

from beachhead.gui.widgets.status import StatusLabel

class Ui_DefenceStep(object):
    def setupUi(self, defence_step: Any) -> None:
        if not defence_step.objectName():
            defence_step.setObjectName(u"defence_step")
        defence_step.resize(1000, 600)
        self.layout_13 = QVBoxLayout(defence_step)
        self.layout_13.setSpacing(6)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(12, 12, 12, 6)
        self.layout_10 = QHBoxLayout()
        self.layout_10.setSpacing(8)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(0, 0, 0, 0)
        self.tools = QWidget(defence_step)
        self.tools.setObjectName(u"tools")
        self.fill_button = QPushButton(self.tools)
        self.fill_button.setObjectName(u"fill_button")
        self.fill_button.setProperty(u"look", u"primary")
        self.objective_button = QPushButton(self.tools)
        self.objective_button.setObjectName(u"objective_button")
        self.withdraw_button = QPushButton(self.tools)
        self.withdraw_button.setObjectName(u"withdraw_button")

        self.layout_10.addWidget(self.tools)

        self.rules_button = QPushButton(defence_step)
        self.rules_button.setObjectName(u"rules_button")
        self.rules_button.setProperty(u"look", u"link")

        self.layout_10.addWidget(self.rules_button)

        self.layout_10.setStretch(0, 1)

        self.layout_13.addLayout(self.layout_10)

        self.splitter = QSplitter(defence_step)
        self.splitter.setObjectName(u"splitter")
        self.splitter.setOrientation(Qt.Orientation.Horizontal)
        self.splitter.setChildrenCollapsible(False)
        self.splitter.setHandleWidth(8)
        self.waiting_pane = QWidget(self.splitter)
        self.waiting_pane.setObjectName(u"waiting_pane")
        self.layout_11 = QVBoxLayout(self.waiting_pane)
        self.layout_11.setSpacing(8)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(0, 0, 0, 0)
        self.gauge_card = QFrame(self.waiting_pane)
        self.gauge_card.setObjectName(u"gauge_card")
        self.gauge_card.setProperty(u"look", u"card")
        self.gauge_slot = QVBoxLayout(self.gauge_card)
        self.gauge_slot.setSpacing(8)
        self.gauge_slot.setObjectName(u"gauge_slot")
        self.gauge_slot.setContentsMargins(10, 10, 10, 10)

        self.layout_11.addWidget(self.gauge_card)

        self.waiting_slot = QVBoxLayout()
        self.waiting_slot.setSpacing(8)
        self.waiting_slot.setObjectName(u"waiting_slot")
        self.waiting_slot.setContentsMargins(0, 0, 0, 0)

        self.layout_11.addLayout(self.waiting_slot)

        self.layout_11.setStretch(1, 1)
        self.splitter.addWidget(self.waiting_pane)
        self.field_pane = QWidget(self.splitter)
        self.field_pane.setObjectName(u"field_pane")
        self.layout_12 = QVBoxLayout(self.field_pane)
        self.layout_12.setSpacing(6)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(0, 0, 0, 0)
        self.field_slot = QVBoxLayout()
        self.field_slot.setSpacing(8)
        self.field_slot.setObjectName(u"field_slot")
        self.field_slot.setContentsMargins(0, 0, 0, 0)

        self.layout_12.addLayout(self.field_slot)

        self.jumps = QWidget(self.field_pane)
        self.jumps.setObjectName(u"jumps")

        self.layout_12.addWidget(self.jumps)

        self.layout_12.setStretch(0, 1)
        self.splitter.addWidget(self.field_pane)

        self.layout_13.addWidget(self.splitter)

        self.hint = StatusLabel(defence_step)
        self.hint.setObjectName(u"hint")
        self.hint.setProperty(u"look", u"hint")
        self.hint.setWordWrap(True)
        self.hint.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_13.addWidget(self.hint)

        self.layout_13.setStretch(1, 1)

        self.retranslateUi(defence_step)

        QMetaObject.connectSlotsByName(defence_step)
    # setupUi

    def retranslateUi(self, defence_step: Any) -> None:
        self.fill_button.setText(QCoreApplication.translate("DefenceStep", u"Fill the beach", None))
#if QT_CONFIG(tooltip)
        self.fill_button.setToolTip(QCoreApplication.translate("DefenceStep", u"Puts the largest legal share of troopers and support weapons on the beach, and everyone else in the objective zone.", None))
#endif // QT_CONFIG(tooltip)
        self.objective_button.setText(QCoreApplication.translate("DefenceStep", u"The rest to the objective", None))
#if QT_CONFIG(tooltip)
        self.objective_button.setToolTip(QCoreApplication.translate("DefenceStep", u"Puts every unit that is not deployed in the objective zone.", None))
#endif // QT_CONFIG(tooltip)
        self.withdraw_button.setText(QCoreApplication.translate("DefenceStep", u"Withdraw all", None))
        self.rules_button.setText(QCoreApplication.translate("DefenceStep", u"Rules", None))
#if QT_CONFIG(accessibility)
        self.rules_button.setAccessibleName(QCoreApplication.translate("DefenceStep", u"Rules of the defence", None))
#endif // QT_CONFIG(accessibility)
        self.hint.setText("")
        pass
    # retranslateUi
