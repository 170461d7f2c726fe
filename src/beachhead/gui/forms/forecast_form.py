# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'forecast.ui'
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
from PySide6.QtWidgets import (QApplication, QHBoxLayout, QLabel, QPushButton,
    QScrollArea, QSizePolicy, QSpacerItem, QStackedWidget,
    QVBoxLayout, QWidget)

class Ui_Forecast(object):
    def setupUi(self, Forecast: Any) -> None:
        if not Forecast.objectName():
            Forecast.setObjectName(u"Forecast")
        self.columns = QHBoxLayout(Forecast)
        self.columns.setSpacing(12)
        self.columns.setObjectName(u"columns")
        self.columns.setContentsMargins(0, 8, 0, 0)
        self.fire_column = QWidget(Forecast)
        self.fire_column.setObjectName(u"fire_column")
        self.fire_layout = QVBoxLayout(self.fire_column)
        self.fire_layout.setSpacing(8)
        self.fire_layout.setObjectName(u"fire_layout")
        self.fire_layout.setContentsMargins(0, 0, 0, 0)
        self.fire_head = QHBoxLayout()
        self.fire_head.setSpacing(8)
        self.fire_head.setObjectName(u"fire_head")
        self.fire_head.setContentsMargins(0, 0, 0, 0)
        self.fire_heading = QLabel(self.fire_column)
        self.fire_heading.setObjectName(u"fire_heading")
        self.fire_heading.setTextFormat(Qt.TextFormat.PlainText)
        self.fire_heading.setProperty(u"look", u"heading")

        self.fire_head.addWidget(self.fire_heading)

        self.spacer_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.fire_head.addItem(self.spacer_1)

        self.add_button = QPushButton(self.fire_column)
        self.add_button.setObjectName(u"add_button")

        self.fire_head.addWidget(self.add_button)


        self.fire_layout.addLayout(self.fire_head)

        self.fire_hint = QLabel(self.fire_column)
        self.fire_hint.setObjectName(u"fire_hint")
        self.fire_hint.setTextFormat(Qt.TextFormat.PlainText)
        self.fire_hint.setWordWrap(True)
        self.fire_hint.setProperty(u"look", u"hint")

        self.fire_layout.addWidget(self.fire_hint)

        self.weapons_scroll = QScrollArea(self.fire_column)
        self.weapons_scroll.setObjectName(u"weapons_scroll")
        self.weapons_scroll.setWidgetResizable(True)
        self.weapons_scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.weapons_scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.weapons = QWidget()
        self.weapons.setObjectName(u"weapons")
        self.weapons_layout = QVBoxLayout(self.weapons)
        self.weapons_layout.setSpacing(8)
        self.weapons_layout.setObjectName(u"weapons_layout")
        self.weapons_layout.setContentsMargins(0, 0, 0, 0)
        self.weapon_cards = QVBoxLayout()
        self.weapon_cards.setSpacing(6)
        self.weapon_cards.setObjectName(u"weapon_cards")
        self.weapon_cards.setContentsMargins(0, 0, 0, 0)

        self.weapons_layout.addLayout(self.weapon_cards)

        self.spacer_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.weapons_layout.addItem(self.spacer_2)

        self.weapons_scroll.setWidget(self.weapons)

        self.fire_layout.addWidget(self.weapons_scroll)


        self.columns.addWidget(self.fire_column)

        self.pages = QStackedWidget(Forecast)
        self.pages.setObjectName(u"pages")
        self.figures_page = QWidget()
        self.figures_page.setObjectName(u"figures_page")
        self.figures_layout = QVBoxLayout(self.figures_page)
        self.figures_layout.setSpacing(8)
        self.figures_layout.setObjectName(u"figures_layout")
        self.figures_layout.setContentsMargins(0, 0, 0, 0)
        self.headline = QLabel(self.figures_page)
        self.headline.setObjectName(u"headline")
        self.headline.setTextFormat(Qt.TextFormat.PlainText)
        self.headline.setWordWrap(True)

        self.figures_layout.addWidget(self.headline)

        self.chart_slot = QVBoxLayout()
        self.chart_slot.setSpacing(8)
        self.chart_slot.setObjectName(u"chart_slot")
        self.chart_slot.setContentsMargins(0, 0, 0, 0)

        self.figures_layout.addLayout(self.chart_slot)

        self.foot = QHBoxLayout()
        self.foot.setSpacing(8)
        self.foot.setObjectName(u"foot")
        self.foot.setContentsMargins(0, 0, 0, 0)
        self.notes = QLabel(self.figures_page)
        self.notes.setObjectName(u"notes")
        self.notes.setTextFormat(Qt.TextFormat.PlainText)
        self.notes.setWordWrap(True)
        self.notes.setProperty(u"look", u"hint")

        self.foot.addWidget(self.notes)

        self.foot_buttons = QVBoxLayout()
        self.foot_buttons.setSpacing(0)
        self.foot_buttons.setObjectName(u"foot_buttons")
        self.foot_buttons.setContentsMargins(0, 0, 0, 0)
        self.craft_button = QPushButton(self.figures_page)
        self.craft_button.setObjectName(u"craft_button")
        self.craft_button.setProperty(u"look", u"link")

        self.foot_buttons.addWidget(self.craft_button)

        self.rules_button = QPushButton(self.figures_page)
        self.rules_button.setObjectName(u"rules_button")
        self.rules_button.setProperty(u"look", u"link")

        self.foot_buttons.addWidget(self.rules_button)


        self.foot.addLayout(self.foot_buttons)

        self.foot.setStretch(0, 1)

        self.figures_layout.addLayout(self.foot)

        self.figures_layout.setStretch(1, 1)
        self.pages.addWidget(self.figures_page)

        self.columns.addWidget(self.pages)

        self.columns.setStretch(0, 2)
        self.columns.setStretch(1, 5)

        self.retranslateUi(Forecast)

        QMetaObject.connectSlotsByName(Forecast)
    # setupUi

    def retranslateUi(self, Forecast: Any) -> None:
        self.fire_heading.setText(QCoreApplication.translate("Forecast", u"Incoming fire", None))
        self.add_button.setText(QCoreApplication.translate("Forecast", u"Add", None))
#if QT_CONFIG(accessibility)
        self.add_button.setAccessibleName(QCoreApplication.translate("Forecast", u"Add a weapon", None))
#endif // QT_CONFIG(accessibility)
        self.fire_hint.setText(QCoreApplication.translate("Forecast", u"Add weapons, and say how many hits each craft takes in its first, second and later turns afloat.", None))
        self.headline.setText("")
        self.notes.setText("")
        self.craft_button.setText(QCoreApplication.translate("Forecast", u"Armour and speed\u2026", None))
#if QT_CONFIG(tooltip)
        self.craft_button.setToolTip(QCoreApplication.translate("Forecast", u"Change the chosen craft, as a vehicle card may", None))
#endif // QT_CONFIG(tooltip)
        self.rules_button.setText(QCoreApplication.translate("Forecast", u"Rules for hits", None))
        pass
    # retranslateUi
