# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'new_force.ui'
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
from PySide6.QtWidgets import (QApplication, QComboBox, QDialog, QFormLayout,
    QHBoxLayout, QLabel, QLineEdit, QListWidget,
    QListWidgetItem, QPushButton, QSizePolicy, QSpacerItem,
    QVBoxLayout, QWidget)

from beachhead.gui.widgets.points_box import PointsBox

class Ui_NewForce(object):
    def setupUi(self, NewForce: Any) -> None:
        if not NewForce.objectName():
            NewForce.setObjectName(u"NewForce")
        NewForce.resize(540, 500)
        self.layout_16 = QVBoxLayout(NewForce)
        self.layout_16.setSpacing(8)
        self.layout_16.setObjectName(u"layout_16")
        self.layout_16.setContentsMargins(14, 14, 14, 14)
        self.fields = QFormLayout()
        self.fields.setSpacing(8)
        self.fields.setObjectName(u"fields")
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.game_label = QLabel(NewForce)
        self.game_label.setObjectName(u"game_label")
        self.game_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.setWidget(0, QFormLayout.ItemRole.LabelRole, self.game_label)

        self.layout_12 = QHBoxLayout()
        self.layout_12.setSpacing(6)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(0, 0, 0, 0)
        self.game = QComboBox(NewForce)
        self.game.setObjectName(u"game")
        self.game.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        self.layout_12.addWidget(self.game)

        self.data_button = QPushButton(NewForce)
        self.data_button.setObjectName(u"data_button")
        self.data_button.setAutoDefault(False)

        self.layout_12.addWidget(self.data_button)

        self.layout_12.setStretch(0, 1)

        self.fields.setLayout(0, QFormLayout.ItemRole.FieldRole, self.layout_12)

        self.faction_label = QLabel(NewForce)
        self.faction_label.setObjectName(u"faction_label")
        self.faction_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.setWidget(1, QFormLayout.ItemRole.LabelRole, self.faction_label)

        self.layout_13 = QVBoxLayout()
        self.layout_13.setSpacing(6)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(0, 0, 0, 0)
        self.search = QLineEdit(NewForce)
        self.search.setObjectName(u"search")
        self.search.setClearButtonEnabled(True)

        self.layout_13.addWidget(self.search)

        self.factions = QListWidget(NewForce)
        self.factions.setObjectName(u"factions")

        self.layout_13.addWidget(self.factions)


        self.fields.setLayout(1, QFormLayout.ItemRole.FieldRole, self.layout_13)

        self.kind_label = QLabel(NewForce)
        self.kind_label.setObjectName(u"kind_label")
        self.kind_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.setWidget(2, QFormLayout.ItemRole.LabelRole, self.kind_label)

        self.kind = QComboBox(NewForce)
        self.kind.setObjectName(u"kind")
        self.kind.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        self.fields.setWidget(2, QFormLayout.ItemRole.FieldRole, self.kind)

        self.limit_label = QLabel(NewForce)
        self.limit_label.setObjectName(u"limit_label")
        self.limit_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.setWidget(3, QFormLayout.ItemRole.LabelRole, self.limit_label)

        self.limit = PointsBox(NewForce)
        self.limit.setObjectName(u"limit")
        self.limit.setKeyboardTracking(False)

        self.fields.setWidget(3, QFormLayout.ItemRole.FieldRole, self.limit)


        self.layout_16.addLayout(self.fields)

        self.status = QLabel(NewForce)
        self.status.setObjectName(u"status")
        self.status.setProperty(u"look", u"hint")
        self.status.setWordWrap(True)
        self.status.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_16.addWidget(self.status)

        self.layout_15 = QHBoxLayout()
        self.layout_15.setSpacing(6)
        self.layout_15.setObjectName(u"layout_15")
        self.layout_15.setContentsMargins(0, 0, 0, 0)
        self.gap_14 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_15.addItem(self.gap_14)

        self.cancel_button = QPushButton(NewForce)
        self.cancel_button.setObjectName(u"cancel_button")
        self.cancel_button.setAutoDefault(False)

        self.layout_15.addWidget(self.cancel_button)

        self.start_button = QPushButton(NewForce)
        self.start_button.setObjectName(u"start_button")
        self.start_button.setProperty(u"look", u"primary")

        self.layout_15.addWidget(self.start_button)


        self.layout_16.addLayout(self.layout_15)

        self.layout_16.setStretch(0, 1)
#if QT_CONFIG(shortcut)
        self.game_label.setBuddy(self.game)
        self.faction_label.setBuddy(self.search)
        self.kind_label.setBuddy(self.kind)
        self.limit_label.setBuddy(self.limit)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(NewForce)

        self.start_button.setDefault(True)


        QMetaObject.connectSlotsByName(NewForce)
    # setupUi

    def retranslateUi(self, NewForce: Any) -> None:
        self.game_label.setText(QCoreApplication.translate("NewForce", u"&Game", None))
#if QT_CONFIG(accessibility)
        self.game.setAccessibleName(QCoreApplication.translate("NewForce", u"Game", None))
#endif // QT_CONFIG(accessibility)
        self.data_button.setText(QCoreApplication.translate("NewForce", u"Game data\u2026", None))
        self.faction_label.setText(QCoreApplication.translate("NewForce", u"&Faction", None))
        self.search.setPlaceholderText(QCoreApplication.translate("NewForce", u"Search the factions", None))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(QCoreApplication.translate("NewForce", u"Search the factions", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.factions.setAccessibleName(QCoreApplication.translate("NewForce", u"Faction", None))
#endif // QT_CONFIG(accessibility)
        self.kind_label.setText(QCoreApplication.translate("NewForce", u"&Kind of force", None))
        self.limit_label.setText(QCoreApplication.translate("NewForce", u"&Points limit", None))
#if QT_CONFIG(accessibility)
        self.limit.setAccessibleName(QCoreApplication.translate("NewForce", u"Points limit", None))
#endif // QT_CONFIG(accessibility)
        self.limit.setSpecialValueText(QCoreApplication.translate("NewForce", u"No limit", None))
        self.limit.setSuffix(QCoreApplication.translate("NewForce", u" pts", None))
        self.status.setText("")
        self.cancel_button.setText(QCoreApplication.translate("NewForce", u"Cancel", None))
        self.start_button.setText(QCoreApplication.translate("NewForce", u"Start building", None))
        pass
    # retranslateUi
