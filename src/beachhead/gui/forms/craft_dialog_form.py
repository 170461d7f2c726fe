# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'craft_dialog.ui'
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
from PySide6.QtWidgets import (QAbstractButton, QApplication, QCheckBox, QComboBox,
    QDialog, QDialogButtonBox, QFormLayout, QFrame,
    QHBoxLayout, QLabel, QLineEdit, QPushButton,
    QScrollArea, QSizePolicy, QSpacerItem, QSpinBox,
    QVBoxLayout, QWidget)

class Ui_CraftDialog(object):
    def setupUi(self, craft_dialog: Any) -> None:
        if not craft_dialog.objectName():
            craft_dialog.setObjectName(u"craft_dialog")
        craft_dialog.resize(460, 460)
        self.layout_17 = QVBoxLayout(craft_dialog)
        self.layout_17.setSpacing(8)
        self.layout_17.setObjectName(u"layout_17")
        self.layout_17.setContentsMargins(12, 12, 12, 12)
        self.layout_14 = QFormLayout()
        self.layout_14.setSpacing(8)
        self.layout_14.setObjectName(u"layout_14")
        self.layout_14.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_14.setContentsMargins(0, 0, 0, 0)
        self.name_label = QLabel(craft_dialog)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_14.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name_edit = QLineEdit(craft_dialog)
        self.name_edit.setObjectName(u"name_edit")
        self.name_edit.setMaxLength(200)

        self.layout_14.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name_edit)

        self.wave_label = QLabel(craft_dialog)
        self.wave_label.setObjectName(u"wave_label")
        self.wave_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_14.setWidget(1, QFormLayout.ItemRole.LabelRole, self.wave_label)

        self.wave_box = QComboBox(craft_dialog)
        self.wave_box.setObjectName(u"wave_box")

        self.layout_14.setWidget(1, QFormLayout.ItemRole.FieldRole, self.wave_box)

        self.armour_label = QLabel(craft_dialog)
        self.armour_label.setObjectName(u"armour_label")
        self.armour_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_14.setWidget(2, QFormLayout.ItemRole.LabelRole, self.armour_label)

        self.armour_box = QSpinBox(craft_dialog)
        self.armour_box.setObjectName(u"armour_box")
        self.armour_box.setMinimum(1)
        self.armour_box.setMaximum(100)

        self.layout_14.setWidget(2, QFormLayout.ItemRole.FieldRole, self.armour_box)

        self.speed_label = QLabel(craft_dialog)
        self.speed_label.setObjectName(u"speed_label")
        self.speed_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_14.setWidget(3, QFormLayout.ItemRole.LabelRole, self.speed_label)

        self.speed_box = QSpinBox(craft_dialog)
        self.speed_box.setObjectName(u"speed_box")
        self.speed_box.setMinimum(1)
        self.speed_box.setMaximum(100)

        self.layout_14.setWidget(3, QFormLayout.ItemRole.FieldRole, self.speed_box)

        self.pinned_tick = QCheckBox(craft_dialog)
        self.pinned_tick.setObjectName(u"pinned_tick")

        self.layout_14.setWidget(4, QFormLayout.ItemRole.FieldRole, self.pinned_tick)


        self.layout_17.addLayout(self.layout_14)

        self.cards_label = QLabel(craft_dialog)
        self.cards_label.setObjectName(u"cards_label")
        self.cards_label.setProperty(u"look", u"heading")
        self.cards_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_17.addWidget(self.cards_label)

        self.cards_hint = QLabel(craft_dialog)
        self.cards_hint.setObjectName(u"cards_hint")
        self.cards_hint.setProperty(u"look", u"hint")
        self.cards_hint.setWordWrap(True)
        self.cards_hint.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_17.addWidget(self.cards_hint)

        self.cards_area = QScrollArea(craft_dialog)
        self.cards_area.setObjectName(u"cards_area")
        self.cards_area.setWidgetResizable(True)
        self.cards_area.setFrameShape(QFrame.Shape.NoFrame)
        self.cards_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cards_holder = QWidget()
        self.cards_holder.setObjectName(u"cards_holder")
        self.card_rows = QVBoxLayout(self.cards_holder)
        self.card_rows.setSpacing(4)
        self.card_rows.setObjectName(u"card_rows")
        self.card_rows.setContentsMargins(0, 0, 0, 0)
        self.cards_area.setWidget(self.cards_holder)

        self.layout_17.addWidget(self.cards_area)

        self.layout_16 = QHBoxLayout()
        self.layout_16.setSpacing(8)
        self.layout_16.setObjectName(u"layout_16")
        self.layout_16.setContentsMargins(0, 0, 0, 0)
        self.add_button = QPushButton(craft_dialog)
        self.add_button.setObjectName(u"add_button")
        self.add_button.setAutoDefault(False)

        self.layout_16.addWidget(self.add_button)

        self.spacer_15 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_16.addItem(self.spacer_15)

        self.total = QLabel(craft_dialog)
        self.total.setObjectName(u"total")
        self.total.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_16.addWidget(self.total)


        self.layout_17.addLayout(self.layout_16)

        self.buttons = QDialogButtonBox(craft_dialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_17.addWidget(self.buttons)

        self.layout_17.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name_edit)
        self.wave_label.setBuddy(self.wave_box)
        self.armour_label.setBuddy(self.armour_box)
        self.speed_label.setBuddy(self.speed_box)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(craft_dialog)

        QMetaObject.connectSlotsByName(craft_dialog)
    # setupUi

    def retranslateUi(self, craft_dialog: Any) -> None:
        craft_dialog.setWindowTitle(QCoreApplication.translate("CraftDialog", u"Craft", None))
        self.name_label.setText(QCoreApplication.translate("CraftDialog", u"&Name", None))
        self.wave_label.setText(QCoreApplication.translate("CraftDialog", u"&Wave", None))
        self.armour_label.setText(QCoreApplication.translate("CraftDialog", u"&Armour", None))
        self.speed_label.setText(QCoreApplication.translate("CraftDialog", u"&Speed", None))
        self.speed_box.setSuffix(QCoreApplication.translate("CraftDialog", u"\u2033", None))
        self.pinned_tick.setText(QCoreApplication.translate("CraftDialog", u"&Pinned: Load everything leaves it as it is", None))
        self.cards_label.setText(QCoreApplication.translate("CraftDialog", u"Vehicle cards", None))
        self.cards_hint.setText(QCoreApplication.translate("CraftDialog", u"The craft is free, but its cards count in the attacker's total. If a card changes armour or speed, set that above.", None))
        self.add_button.setText(QCoreApplication.translate("CraftDialog", u"Add a &card", None))
        self.total.setText("")
    # retranslateUi
