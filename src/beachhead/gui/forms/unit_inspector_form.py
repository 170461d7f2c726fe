# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'unit_inspector.ui'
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
from PySide6.QtWidgets import (QApplication, QComboBox, QFormLayout, QGroupBox,
    QHBoxLayout, QLabel, QLineEdit, QPushButton,
    QSizePolicy, QSpinBox, QWidget)

from beachhead.gui.widgets.points_box import PointsBox

class Ui_UnitInspector(object):
    def setupUi(self, UnitInspector: Any) -> None:
        if not UnitInspector.objectName():
            UnitInspector.setObjectName(u"UnitInspector")
        self.rows = QFormLayout(UnitInspector)
        self.rows.setSpacing(6)
        self.rows.setObjectName(u"rows")
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setContentsMargins(10, 10, 10, 10)
        self.name_label = QLabel(UnitInspector)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(UnitInspector)
        self.name.setObjectName(u"name")
        self.name.setMaxLength(200)

        self.rows.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.points_label = QLabel(UnitInspector)
        self.points_label.setObjectName(u"points_label")
        self.points_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(1, QFormLayout.ItemRole.LabelRole, self.points_label)

        self.points = PointsBox(UnitInspector)
        self.points.setObjectName(u"points")
        self.points.setKeyboardTracking(False)

        self.rows.setWidget(1, QFormLayout.ItemRole.FieldRole, self.points)

        self.size_label = QLabel(UnitInspector)
        self.size_label.setObjectName(u"size_label")
        self.size_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(2, QFormLayout.ItemRole.LabelRole, self.size_label)

        self.size_row = QHBoxLayout()
        self.size_row.setObjectName(u"size_row")
        self.size_box = QSpinBox(UnitInspector)
        self.size_box.setObjectName(u"size_box")
        self.size_box.setMinimum(1)
        self.size_box.setKeyboardTracking(False)

        self.size_row.addWidget(self.size_box)

        self.size_hint = QLabel(UnitInspector)
        self.size_hint.setObjectName(u"size_hint")
        self.size_hint.setTextFormat(Qt.TextFormat.PlainText)

        self.size_row.addWidget(self.size_hint)

        self.size_button = QPushButton(UnitInspector)
        self.size_button.setObjectName(u"size_button")
        self.size_button.setAutoDefault(False)

        self.size_row.addWidget(self.size_button)

        self.size_row.setStretch(1, 1)

        self.rows.setLayout(2, QFormLayout.ItemRole.FieldRole, self.size_row)

        self.traits_label = QLabel(UnitInspector)
        self.traits_label.setObjectName(u"traits_label")
        self.traits_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(3, QFormLayout.ItemRole.LabelRole, self.traits_label)

        self.traits = QWidget(UnitInspector)
        self.traits.setObjectName(u"traits")

        self.rows.setWidget(3, QFormLayout.ItemRole.FieldRole, self.traits)

        self.attached_label = QLabel(UnitInspector)
        self.attached_label.setObjectName(u"attached_label")
        self.attached_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(4, QFormLayout.ItemRole.LabelRole, self.attached_label)

        self.attached = QComboBox(UnitInspector)
        self.attached.setObjectName(u"attached")
        self.attached.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        self.rows.setWidget(4, QFormLayout.ItemRole.FieldRole, self.attached)

        self.wargear_label = QLabel(UnitInspector)
        self.wargear_label.setObjectName(u"wargear_label")
        self.wargear_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(5, QFormLayout.ItemRole.LabelRole, self.wargear_label)

        self.wargear = QLineEdit(UnitInspector)
        self.wargear.setObjectName(u"wargear")

        self.rows.setWidget(5, QFormLayout.ItemRole.FieldRole, self.wargear)

        self.notes_label = QLabel(UnitInspector)
        self.notes_label.setObjectName(u"notes_label")
        self.notes_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(6, QFormLayout.ItemRole.LabelRole, self.notes_label)

        self.notes = QLineEdit(UnitInspector)
        self.notes.setObjectName(u"notes")

        self.rows.setWidget(6, QFormLayout.ItemRole.FieldRole, self.notes)

#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.points_label.setBuddy(self.points)
        self.size_label.setBuddy(self.size_box)
        self.attached_label.setBuddy(self.attached)
        self.wargear_label.setBuddy(self.wargear)
        self.notes_label.setBuddy(self.notes)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(UnitInspector)

        QMetaObject.connectSlotsByName(UnitInspector)
    # setupUi

    def retranslateUi(self, UnitInspector: Any) -> None:
        UnitInspector.setTitle(QCoreApplication.translate("UnitInspector", u"Unit", None))
        self.name_label.setText(QCoreApplication.translate("UnitInspector", u"Name", None))
        self.points_label.setText(QCoreApplication.translate("UnitInspector", u"Points", None))
        self.size_label.setText(QCoreApplication.translate("UnitInspector", u"Models", None))
#if QT_CONFIG(tooltip)
        self.size_box.setToolTip(QCoreApplication.translate("UnitInspector", u"The list does not say how many models this unit has.", None))
#endif // QT_CONFIG(tooltip)
        self.size_hint.setText(QCoreApplication.translate("UnitInspector", u"A guess.", None))
        self.size_hint.setProperty(u"look", QCoreApplication.translate("UnitInspector", u"warning", None))
        self.size_button.setText(QCoreApplication.translate("UnitInspector", u"Confirm", None))
        self.size_button.setProperty(u"look", QCoreApplication.translate("UnitInspector", u"link", None))
        self.traits_label.setText(QCoreApplication.translate("UnitInspector", u"Traits", None))
        self.attached_label.setText(QCoreApplication.translate("UnitInspector", u"Joins", None))
#if QT_CONFIG(tooltip)
        self.attached.setToolTip(QCoreApplication.translate("UnitInspector", u"The planner keeps a character with the squad that he joins.", None))
#endif // QT_CONFIG(tooltip)
        self.wargear_label.setText(QCoreApplication.translate("UnitInspector", u"Wargear", None))
        self.wargear.setPlaceholderText(QCoreApplication.translate("UnitInspector", u"The whole unit's, with commas", None))
        self.notes_label.setText(QCoreApplication.translate("UnitInspector", u"Notes", None))
    # retranslateUi
