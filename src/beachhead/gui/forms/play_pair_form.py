# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'play_pair.ui'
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
from PySide6.QtWidgets import (QApplication, QComboBox, QFrame, QGridLayout,
    QHBoxLayout, QLabel, QPushButton, QSizePolicy,
    QSpacerItem, QVBoxLayout, QWidget)

class Ui_Pair(object):
    def setupUi(self, Pair: Any) -> None:
        if not Pair.objectName():
            Pair.setObjectName(u"Pair")
        self.rows = QVBoxLayout(Pair)
        self.rows.setSpacing(6)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(0, 6, 0, 0)
        self.gap_row = QHBoxLayout()
        self.gap_row.setSpacing(8)
        self.gap_row.setObjectName(u"gap_row")
        self.gap_row.setContentsMargins(0, 0, 0, 0)
        self.pair = QComboBox(Pair)
        self.pair.setObjectName(u"pair")
        self.pair.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.pair.setMinimumContentsLength(10)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.pair.sizePolicy().hasHeightForWidth())
        self.pair.setSizePolicy(sizePolicy)

        self.gap_row.addWidget(self.pair)

        self.gap_label = QLabel(Pair)
        self.gap_label.setObjectName(u"gap_label")
        self.gap_label.setTextFormat(Qt.TextFormat.PlainText)

        self.gap_row.addWidget(self.gap_label)

        self.gap_buttons = QHBoxLayout()
        self.gap_buttons.setSpacing(4)
        self.gap_buttons.setObjectName(u"gap_buttons")
        self.gap_buttons.setContentsMargins(0, 0, 0, 0)

        self.gap_row.addLayout(self.gap_buttons)

        self.gap_row.setStretch(0, 1)

        self.rows.addLayout(self.gap_row)

        self.halves = QVBoxLayout()
        self.halves.setSpacing(4)
        self.halves.setObjectName(u"halves")
        self.halves.setContentsMargins(0, 0, 0, 0)

        self.rows.addLayout(self.halves)

        self.watch_row = QHBoxLayout()
        self.watch_row.setSpacing(8)
        self.watch_row.setObjectName(u"watch_row")
        self.watch_row.setContentsMargins(0, 0, 0, 0)
        self.shoots_button = QPushButton(Pair)
        self.shoots_button.setObjectName(u"shoots_button")

        self.watch_row.addWidget(self.shoots_button)

        self.charges_button = QPushButton(Pair)
        self.charges_button.setObjectName(u"charges_button")

        self.watch_row.addWidget(self.charges_button)

        self.spacer_7 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.watch_row.addItem(self.spacer_7)


        self.rows.addLayout(self.watch_row)

        self.facts = QFrame(Pair)
        self.facts.setObjectName(u"facts")
        self.facts.setProperty(u"look", u"card")
        self.facts_grid = QGridLayout(self.facts)
        self.facts_grid.setSpacing(2)
        self.facts_grid.setObjectName(u"facts_grid")
        self.facts_grid.setContentsMargins(8, 8, 8, 8)

        self.rows.addWidget(self.facts)

        self.links = QHBoxLayout()
        self.links.setSpacing(8)
        self.links.setObjectName(u"links")
        self.links.setContentsMargins(0, 0, 0, 0)
        self.spacer_8 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.links.addItem(self.spacer_8)

        self.gap_rule = QPushButton(Pair)
        self.gap_rule.setObjectName(u"gap_rule")
        self.gap_rule.setProperty(u"look", u"link")

        self.links.addWidget(self.gap_rule)

        self.watch_rule = QPushButton(Pair)
        self.watch_rule.setObjectName(u"watch_rule")
        self.watch_rule.setProperty(u"look", u"link")

        self.links.addWidget(self.watch_rule)


        self.rows.addLayout(self.links)

        self.spacer_9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.rows.addItem(self.spacer_9)


        self.retranslateUi(Pair)

        QMetaObject.connectSlotsByName(Pair)
    # setupUi

    def retranslateUi(self, Pair: Any) -> None:
#if QT_CONFIG(accessibility)
        self.pair.setAccessibleName(QCoreApplication.translate("Pair", u"Pair of combat squads", None))
#endif // QT_CONFIG(accessibility)
        self.gap_label.setText(QCoreApplication.translate("Pair", u"Gap", None))
        self.shoots_button.setText(QCoreApplication.translate("Pair", u"Fire at a unit about to shoot", None))
#if QT_CONFIG(tooltip)
        self.shoots_button.setToolTip(QCoreApplication.translate("Pair", u"Fire at a unit that is about to shoot at either half", None))
#endif // QT_CONFIG(tooltip)
        self.charges_button.setText(QCoreApplication.translate("Pair", u"Fire at a charging unit", None))
#if QT_CONFIG(tooltip)
        self.charges_button.setToolTip(QCoreApplication.translate("Pair", u"Fire at a unit that charges either half", None))
#endif // QT_CONFIG(tooltip)
        self.gap_rule.setText(QCoreApplication.translate("Pair", u"Rules for the gap", None))
        self.watch_rule.setText(QCoreApplication.translate("Pair", u"Rules for overwatch", None))
        pass
    # retranslateUi
