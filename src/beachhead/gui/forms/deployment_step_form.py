# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'deployment_step.ui'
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
from PySide6.QtWidgets import (QApplication, QCheckBox, QComboBox, QHBoxLayout,
    QPushButton, QSizePolicy, QSplitter, QTabWidget,
    QVBoxLayout, QWidget)

from beachhead.gui.widgets.status import StatusLabel

class Ui_DeploymentStep(object):
    def setupUi(self, deployment_step: Any) -> None:
        if not deployment_step.objectName():
            deployment_step.setObjectName(u"deployment_step")
        deployment_step.resize(1000, 600)
        self.layout_9 = QVBoxLayout(deployment_step)
        self.layout_9.setSpacing(8)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(12, 4, 12, 6)
        self.tabs = QTabWidget(deployment_step)
        self.tabs.setObjectName(u"tabs")
        self.tabs.setDocumentMode(True)
        self.board_page = QWidget()
        self.board_page.setObjectName(u"board_page")
        self.layout_8 = QVBoxLayout(self.board_page)
        self.layout_8.setSpacing(6)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 8, 0, 0)
        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.tools = QWidget(self.board_page)
        self.tools.setObjectName(u"tools")
        self.plan_button = QPushButton(self.tools)
        self.plan_button.setObjectName(u"plan_button")
        self.plan_button.setProperty(u"look", u"primary")
        self.waves_box = QComboBox(self.tools)
        self.waves_box.setObjectName(u"waves_box")
        self.infiltrate_tick = QCheckBox(self.tools)
        self.infiltrate_tick.setObjectName(u"infiltrate_tick")
        self.rest_button = QPushButton(self.tools)
        self.rest_button.setObjectName(u"rest_button")
        self.withdraw_button = QPushButton(self.tools)
        self.withdraw_button.setObjectName(u"withdraw_button")

        self.layout_3.addWidget(self.tools)

        self.rules_button = QPushButton(self.board_page)
        self.rules_button.setObjectName(u"rules_button")
        self.rules_button.setProperty(u"look", u"link")

        self.layout_3.addWidget(self.rules_button)

        self.layout_3.setStretch(0, 1)

        self.layout_8.addLayout(self.layout_3)

        self.splitter = QSplitter(self.board_page)
        self.splitter.setObjectName(u"splitter")
        self.splitter.setOrientation(Qt.Orientation.Horizontal)
        self.splitter.setChildrenCollapsible(False)
        self.splitter.setHandleWidth(8)
        self.waiting_pane = QWidget(self.splitter)
        self.waiting_pane.setObjectName(u"waiting_pane")
        self.layout_6 = QVBoxLayout(self.waiting_pane)
        self.layout_6.setSpacing(8)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.waiting_slot = QVBoxLayout()
        self.waiting_slot.setSpacing(8)
        self.waiting_slot.setObjectName(u"waiting_slot")
        self.waiting_slot.setContentsMargins(0, 0, 0, 0)

        self.layout_6.addLayout(self.waiting_slot)

        self.splitter.addWidget(self.waiting_pane)
        self.field_pane = QWidget(self.splitter)
        self.field_pane.setObjectName(u"field_pane")
        self.layout_7 = QVBoxLayout(self.field_pane)
        self.layout_7.setSpacing(6)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.field_slot = QVBoxLayout()
        self.field_slot.setSpacing(8)
        self.field_slot.setObjectName(u"field_slot")
        self.field_slot.setContentsMargins(0, 0, 0, 0)

        self.layout_7.addLayout(self.field_slot)

        self.jumps = QWidget(self.field_pane)
        self.jumps.setObjectName(u"jumps")

        self.layout_7.addWidget(self.jumps)

        self.layout_7.setStretch(0, 1)
        self.splitter.addWidget(self.field_pane)

        self.layout_8.addWidget(self.splitter)

        self.hint = StatusLabel(self.board_page)
        self.hint.setObjectName(u"hint")
        self.hint.setProperty(u"look", u"hint")
        self.hint.setWordWrap(True)
        self.hint.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_8.addWidget(self.hint)

        self.layout_8.setStretch(1, 1)
        self.tabs.addTab(self.board_page, "")
        self.forecast_page = QWidget()
        self.forecast_page.setObjectName(u"forecast_page")
        self.forecast_slot = QVBoxLayout(self.forecast_page)
        self.forecast_slot.setSpacing(8)
        self.forecast_slot.setObjectName(u"forecast_slot")
        self.forecast_slot.setContentsMargins(0, 0, 0, 0)
        self.tabs.addTab(self.forecast_page, "")

        self.layout_9.addWidget(self.tabs)


        self.retranslateUi(deployment_step)

        QMetaObject.connectSlotsByName(deployment_step)
    # setupUi

    def retranslateUi(self, deployment_step: Any) -> None:
#if QT_CONFIG(accessibility)
        self.waves_box.setAccessibleName(QCoreApplication.translate("DeploymentStep", u"Waves to use", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.rest_button.setToolTip(QCoreApplication.translate("DeploymentStep", u"Places every unit that is not deployed, and leaves the others where they are.", None))
#endif // QT_CONFIG(tooltip)
        self.rules_button.setText(QCoreApplication.translate("DeploymentStep", u"Rules", None))
#if QT_CONFIG(accessibility)
        self.rules_button.setAccessibleName(QCoreApplication.translate("DeploymentStep", u"Rules of this step", None))
#endif // QT_CONFIG(accessibility)
        self.hint.setText("")
        self.tabs.setTabText(self.tabs.indexOf(self.board_page), QCoreApplication.translate("DeploymentStep", u"Loading", None))
        self.tabs.setTabText(self.tabs.indexOf(self.forecast_page), QCoreApplication.translate("DeploymentStep", u"Forecast", None))
        pass
    # retranslateUi
