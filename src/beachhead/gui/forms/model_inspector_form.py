# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'model_inspector.ui'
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
    QSizePolicy, QSpinBox, QVBoxLayout, QWidget)

from beachhead.gui.widgets.points_box import PointsBox

class Ui_ModelInspector(object):
    def setupUi(self, ModelInspector: Any) -> None:
        if not ModelInspector.objectName():
            ModelInspector.setObjectName(u"ModelInspector")
        self.layout_2 = QVBoxLayout(ModelInspector)
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(10, 10, 10, 10)
        self.kinds = QWidget(ModelInspector)
        self.kinds.setObjectName(u"kinds")

        self.layout_2.addWidget(self.kinds)

        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.reason = QLabel(ModelInspector)
        self.reason.setObjectName(u"reason")
        self.reason.setTextFormat(Qt.TextFormat.PlainText)
        self.reason.setProperty(u"look", u"hint")
        self.reason.setWordWrap(True)

        self.layout_1.addWidget(self.reason)

        self.rule_button = QPushButton(ModelInspector)
        self.rule_button.setObjectName(u"rule_button")
        self.rule_button.setProperty(u"look", u"link")

        self.layout_1.addWidget(self.rule_button)

        self.layout_1.setStretch(0, 1)

        self.layout_2.addLayout(self.layout_1)

        self.confirm_button = QPushButton(ModelInspector)
        self.confirm_button.setObjectName(u"confirm_button")
        self.confirm_button.setProperty(u"look", u"primary")

        self.layout_2.addWidget(self.confirm_button)

        self.rows = QFormLayout()
        self.rows.setSpacing(6)
        self.rows.setObjectName(u"rows")
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.name_label = QLabel(ModelInspector)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name = QLineEdit(ModelInspector)
        self.name.setObjectName(u"name")
        self.name.setMaxLength(200)

        self.rows.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name)

        self.count_label = QLabel(ModelInspector)
        self.count_label.setObjectName(u"count_label")
        self.count_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(1, QFormLayout.ItemRole.LabelRole, self.count_label)

        self.count = QSpinBox(ModelInspector)
        self.count.setObjectName(u"count")
        self.count.setKeyboardTracking(False)
        self.count.setMinimum(1)

        self.rows.setWidget(1, QFormLayout.ItemRole.FieldRole, self.count)

        self.points_label = QLabel(ModelInspector)
        self.points_label.setObjectName(u"points_label")
        self.points_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(2, QFormLayout.ItemRole.LabelRole, self.points_label)

        self.points = PointsBox(ModelInspector)
        self.points.setObjectName(u"points")
        self.points.setKeyboardTracking(False)

        self.rows.setWidget(2, QFormLayout.ItemRole.FieldRole, self.points)

        self.traits_label = QLabel(ModelInspector)
        self.traits_label.setObjectName(u"traits_label")
        self.traits_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(3, QFormLayout.ItemRole.LabelRole, self.traits_label)

        self.traits = QWidget(ModelInspector)
        self.traits.setObjectName(u"traits")

        self.rows.setWidget(3, QFormLayout.ItemRole.FieldRole, self.traits)

        self.wargear_label = QLabel(ModelInspector)
        self.wargear_label.setObjectName(u"wargear_label")
        self.wargear_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(4, QFormLayout.ItemRole.LabelRole, self.wargear_label)

        self.wargear = QLineEdit(ModelInspector)
        self.wargear.setObjectName(u"wargear")

        self.rows.setWidget(4, QFormLayout.ItemRole.FieldRole, self.wargear)

        self.capacity_label = QLabel(ModelInspector)
        self.capacity_label.setObjectName(u"capacity_label")
        self.capacity_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(5, QFormLayout.ItemRole.LabelRole, self.capacity_label)

        self.capacity = QSpinBox(ModelInspector)
        self.capacity.setObjectName(u"capacity")
        self.capacity.setKeyboardTracking(False)

        self.rows.setWidget(5, QFormLayout.ItemRole.FieldRole, self.capacity)

        self.crews_label = QLabel(ModelInspector)
        self.crews_label.setObjectName(u"crews_label")
        self.crews_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.setWidget(6, QFormLayout.ItemRole.LabelRole, self.crews_label)

        self.crews = QComboBox(ModelInspector)
        self.crews.setObjectName(u"crews")
        self.crews.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        self.rows.setWidget(6, QFormLayout.ItemRole.FieldRole, self.crews)


        self.layout_2.addLayout(self.rows)

#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.count_label.setBuddy(self.count)
        self.points_label.setBuddy(self.points)
        self.wargear_label.setBuddy(self.wargear)
        self.capacity_label.setBuddy(self.capacity)
        self.crews_label.setBuddy(self.crews)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(ModelInspector)

        QMetaObject.connectSlotsByName(ModelInspector)
    # setupUi

    def retranslateUi(self, ModelInspector: Any) -> None:
        ModelInspector.setTitle(QCoreApplication.translate("ModelInspector", u"Model", None))
#if QT_CONFIG(accessibility)
        self.kinds.setAccessibleName(QCoreApplication.translate("ModelInspector", u"Kind", None))
#endif // QT_CONFIG(accessibility)
        self.reason.setText("")
        self.rule_button.setText(QCoreApplication.translate("ModelInspector", u"Rule", None))
#if QT_CONFIG(accessibility)
        self.rule_button.setAccessibleName(QCoreApplication.translate("ModelInspector", u"Read the rule on kinds of model", None))
#endif // QT_CONFIG(accessibility)
        self.confirm_button.setText(QCoreApplication.translate("ModelInspector", u"Confirm", None))
        self.name_label.setText(QCoreApplication.translate("ModelInspector", u"Name", None))
        self.count_label.setText(QCoreApplication.translate("ModelInspector", u"How many", None))
        self.points_label.setText(QCoreApplication.translate("ModelInspector", u"Points each", None))
        self.points.setSpecialValueText(QCoreApplication.translate("ModelInspector", u"equal share", None))
        self.traits_label.setText(QCoreApplication.translate("ModelInspector", u"Traits", None))
        self.wargear_label.setText(QCoreApplication.translate("ModelInspector", u"Wargear", None))
        self.wargear.setPlaceholderText(QCoreApplication.translate("ModelInspector", u"Boltgun, Frag grenades", None))
        self.capacity_label.setText(QCoreApplication.translate("ModelInspector", u"Carries", None))
        self.capacity.setSpecialValueText(QCoreApplication.translate("ModelInspector", u"nobody", None))
        self.capacity.setSuffix(QCoreApplication.translate("ModelInspector", u" models", None))
        self.crews_label.setText(QCoreApplication.translate("ModelInspector", u"Crew of", None))
    # retranslateUi
