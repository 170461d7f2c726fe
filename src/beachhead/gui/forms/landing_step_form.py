# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'landing_step.ui'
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
from PySide6.QtWidgets import (QApplication, QCheckBox, QComboBox, QFormLayout,
    QHBoxLayout, QLabel, QPushButton, QSizePolicy,
    QSpinBox, QSplitter, QTabWidget, QVBoxLayout,
    QWidget)

from beachhead.gui.widgets.status import StatusLabel

class Ui_LandingStep(object):
    def setupUi(self, landing_step: Any) -> None:
        if not landing_step.objectName():
            landing_step.setObjectName(u"landing_step")
        landing_step.resize(1000, 600)
        self.layout_9 = QVBoxLayout(landing_step)
        self.layout_9.setSpacing(8)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(12, 4, 12, 6)
        self.tabs = QTabWidget(landing_step)
        self.tabs.setObjectName(u"tabs")
        self.tabs.setDocumentMode(True)
        self.loading_page = QWidget()
        self.loading_page.setObjectName(u"loading_page")
        self.layout_8 = QVBoxLayout(self.loading_page)
        self.layout_8.setSpacing(6)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 8, 0, 0)
        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.tools = QWidget(self.loading_page)
        self.tools.setObjectName(u"tools")
        self.load_button = QPushButton(self.tools)
        self.load_button.setObjectName(u"load_button")
        self.load_button.setProperty(u"look", u"primary")
        self.waves_box = QComboBox(self.tools)
        self.waves_box.addItem("")
        self.waves_box.addItem("")
        self.waves_box.setObjectName(u"waves_box")
        self.infiltrate_tick = QCheckBox(self.tools)
        self.infiltrate_tick.setObjectName(u"infiltrate_tick")
        self.unload_button = QPushButton(self.tools)
        self.unload_button.setObjectName(u"unload_button")

        self.layout_3.addWidget(self.tools)

        self.rules_button = QPushButton(self.loading_page)
        self.rules_button.setObjectName(u"rules_button")
        self.rules_button.setProperty(u"look", u"link")

        self.layout_3.addWidget(self.rules_button)

        self.layout_3.setStretch(0, 1)

        self.layout_8.addLayout(self.layout_3)

        self.splitter = QSplitter(self.loading_page)
        self.splitter.setObjectName(u"splitter")
        self.splitter.setOrientation(Qt.Orientation.Horizontal)
        self.splitter.setChildrenCollapsible(False)
        self.splitter.setHandleWidth(8)
        self.shore_pane = QWidget(self.splitter)
        self.shore_pane.setObjectName(u"shore_pane")
        self.layout_6 = QVBoxLayout(self.shore_pane)
        self.layout_6.setSpacing(8)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.shore_slot = QVBoxLayout()
        self.shore_slot.setSpacing(8)
        self.shore_slot.setObjectName(u"shore_slot")
        self.shore_slot.setContentsMargins(0, 0, 0, 0)

        self.layout_6.addLayout(self.shore_slot)

        self.extras = QWidget(self.shore_pane)
        self.extras.setObjectName(u"extras")
        self.layout_5 = QVBoxLayout(self.extras)
        self.layout_5.setSpacing(4)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.cards_heading = QHBoxLayout()
        self.cards_heading.setObjectName(u"cards_heading")
        self.cards_label = QLabel(self.extras)
        self.cards_label.setObjectName(u"cards_label")
        self.cards_label.setProperty(u"look", u"hint")
        self.cards_label.setTextFormat(Qt.TextFormat.PlainText)

        self.cards_heading.addWidget(self.cards_label)

        self.cards_rule = QPushButton(self.extras)
        self.cards_rule.setObjectName(u"cards_rule")
        self.cards_rule.setProperty(u"look", u"link")

        self.cards_heading.addWidget(self.cards_rule)

        self.cards_heading.setStretch(0, 1)

        self.layout_5.addLayout(self.cards_heading)

        self.cards = QWidget(self.extras)
        self.cards.setObjectName(u"cards")

        self.layout_5.addWidget(self.cards)

        self.layout_4 = QFormLayout()
        self.layout_4.setSpacing(4)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.boats_label = QLabel(self.extras)
        self.boats_label.setObjectName(u"boats_label")
        self.boats_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.setWidget(0, QFormLayout.ItemRole.LabelRole, self.boats_label)

        self.boats_box = QSpinBox(self.extras)
        self.boats_box.setObjectName(u"boats_box")
        self.boats_box.setMinimum(-1)
        self.boats_box.setMaximum(5000)
        self.boats_box.setValue(-1)
        self.boats_box.setKeyboardTracking(False)

        self.layout_4.setWidget(0, QFormLayout.ItemRole.FieldRole, self.boats_box)

        self.transports_label = QLabel(self.extras)
        self.transports_label.setObjectName(u"transports_label")
        self.transports_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.setWidget(1, QFormLayout.ItemRole.LabelRole, self.transports_label)

        self.transports_box = QSpinBox(self.extras)
        self.transports_box.setObjectName(u"transports_box")
        self.transports_box.setMinimum(-1)
        self.transports_box.setMaximum(5000)
        self.transports_box.setValue(-1)
        self.transports_box.setKeyboardTracking(False)

        self.layout_4.setWidget(1, QFormLayout.ItemRole.FieldRole, self.transports_box)


        self.layout_5.addLayout(self.layout_4)


        self.layout_6.addWidget(self.extras)

        self.layout_6.setStretch(0, 1)
        self.splitter.addWidget(self.shore_pane)
        self.sea_pane = QWidget(self.splitter)
        self.sea_pane.setObjectName(u"sea_pane")
        self.layout_7 = QVBoxLayout(self.sea_pane)
        self.layout_7.setSpacing(6)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.sea_slot = QVBoxLayout()
        self.sea_slot.setSpacing(8)
        self.sea_slot.setObjectName(u"sea_slot")
        self.sea_slot.setContentsMargins(0, 0, 0, 0)

        self.layout_7.addLayout(self.sea_slot)

        self.jumps = QWidget(self.sea_pane)
        self.jumps.setObjectName(u"jumps")

        self.layout_7.addWidget(self.jumps)

        self.layout_7.setStretch(0, 1)
        self.splitter.addWidget(self.sea_pane)

        self.layout_8.addWidget(self.splitter)

        self.hint = StatusLabel(self.loading_page)
        self.hint.setObjectName(u"hint")
        self.hint.setProperty(u"look", u"hint")
        self.hint.setWordWrap(True)
        self.hint.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_8.addWidget(self.hint)

        self.layout_8.setStretch(1, 1)
        self.tabs.addTab(self.loading_page, "")
        self.forecast_page = QWidget()
        self.forecast_page.setObjectName(u"forecast_page")
        self.forecast_slot = QVBoxLayout(self.forecast_page)
        self.forecast_slot.setSpacing(8)
        self.forecast_slot.setObjectName(u"forecast_slot")
        self.forecast_slot.setContentsMargins(0, 0, 0, 0)
        self.tabs.addTab(self.forecast_page, "")

        self.layout_9.addWidget(self.tabs)

#if QT_CONFIG(shortcut)
        self.boats_label.setBuddy(self.boats_box)
        self.transports_label.setBuddy(self.transports_box)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(landing_step)

        QMetaObject.connectSlotsByName(landing_step)
    # setupUi

    def retranslateUi(self, landing_step: Any) -> None:
        self.load_button.setText(QCoreApplication.translate("LandingStep", u"Load everything", None))
#if QT_CONFIG(tooltip)
        self.load_button.setToolTip(QCoreApplication.translate("LandingStep", u"Puts everyone in the fewest craft. Pinned craft stay as they are.", None))
#endif // QT_CONFIG(tooltip)
        self.waves_box.setItemText(0, QCoreApplication.translate("LandingStep", u"in one wave", None))
        self.waves_box.setItemText(1, QCoreApplication.translate("LandingStep", u"in two waves", None))

#if QT_CONFIG(accessibility)
        self.waves_box.setAccessibleName(QCoreApplication.translate("LandingStep", u"Waves to load", None))
#endif // QT_CONFIG(accessibility)
        self.infiltrate_tick.setText(QCoreApplication.translate("LandingStep", u"Infiltrators start on land", None))
        self.unload_button.setText(QCoreApplication.translate("LandingStep", u"Unload", None))
#if QT_CONFIG(tooltip)
        self.unload_button.setToolTip(QCoreApplication.translate("LandingStep", u"Puts everyone ashore, except from pinned craft.", None))
#endif // QT_CONFIG(tooltip)
        self.rules_button.setText(QCoreApplication.translate("LandingStep", u"Rules", None))
#if QT_CONFIG(accessibility)
        self.rules_button.setAccessibleName(QCoreApplication.translate("LandingStep", u"Rules of the landing", None))
#endif // QT_CONFIG(accessibility)
        self.cards_label.setText(QCoreApplication.translate("LandingStep", u"Strategy cards held", None))
        self.cards_rule.setText(QCoreApplication.translate("LandingStep", u"Rule", None))
#if QT_CONFIG(accessibility)
        self.cards_rule.setAccessibleName(QCoreApplication.translate("LandingStep", u"Rule for strategy cards", None))
#endif // QT_CONFIG(accessibility)
        self.boats_label.setText(QCoreApplication.translate("LandingStep", u"Boats owned", None))
        self.boats_box.setSpecialValueText(QCoreApplication.translate("LandingStep", u"Not counted", None))
#if QT_CONFIG(accessibility)
        self.boats_box.setAccessibleName(QCoreApplication.translate("LandingStep", u"Boats owned", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.boats_box.setToolTip(QCoreApplication.translate("LandingStep", u"You are warned if the plan needs more than you own.", None))
#endif // QT_CONFIG(tooltip)
        self.transports_label.setText(QCoreApplication.translate("LandingStep", u"Transports owned", None))
        self.transports_box.setSpecialValueText(QCoreApplication.translate("LandingStep", u"Not counted", None))
#if QT_CONFIG(accessibility)
        self.transports_box.setAccessibleName(QCoreApplication.translate("LandingStep", u"Transports owned", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.transports_box.setToolTip(QCoreApplication.translate("LandingStep", u"You are warned if the plan needs more than you own.", None))
#endif // QT_CONFIG(tooltip)
        self.hint.setText("")
        self.tabs.setTabText(self.tabs.indexOf(self.loading_page), QCoreApplication.translate("LandingStep", u"Loading", None))
        self.tabs.setTabText(self.tabs.indexOf(self.forecast_page), QCoreApplication.translate("LandingStep", u"Forecast", None))
        pass
    # retranslateUi
