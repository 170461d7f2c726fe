# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'fortification_dialog.ui'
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
from PySide6.QtWidgets import (QAbstractButton, QApplication, QDialog, QDialogButtonBox,
    QFormLayout, QLabel, QLineEdit, QSizePolicy,
    QSpinBox, QVBoxLayout, QWidget)

class Ui_FortificationDialog(object):
    def setupUi(self, fortification_dialog: Any) -> None:
        if not fortification_dialog.objectName():
            fortification_dialog.setObjectName(u"fortification_dialog")
        fortification_dialog.resize(380, 130)
        self.layout_19 = QVBoxLayout(fortification_dialog)
        self.layout_19.setSpacing(8)
        self.layout_19.setObjectName(u"layout_19")
        self.layout_19.setContentsMargins(12, 12, 12, 12)
        self.layout_18 = QFormLayout()
        self.layout_18.setSpacing(8)
        self.layout_18.setObjectName(u"layout_18")
        self.layout_18.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.layout_18.setContentsMargins(0, 0, 0, 0)
        self.name_label = QLabel(fortification_dialog)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_18.setWidget(0, QFormLayout.ItemRole.LabelRole, self.name_label)

        self.name_edit = QLineEdit(fortification_dialog)
        self.name_edit.setObjectName(u"name_edit")
        self.name_edit.setMaxLength(200)

        self.layout_18.setWidget(0, QFormLayout.ItemRole.FieldRole, self.name_edit)

        self.capacity_label = QLabel(fortification_dialog)
        self.capacity_label.setObjectName(u"capacity_label")
        self.capacity_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_18.setWidget(1, QFormLayout.ItemRole.LabelRole, self.capacity_label)

        self.capacity_box = QSpinBox(fortification_dialog)
        self.capacity_box.setObjectName(u"capacity_box")
        self.capacity_box.setMinimum(-1)
        self.capacity_box.setMaximum(5000)

        self.layout_18.setWidget(1, QFormLayout.ItemRole.FieldRole, self.capacity_box)


        self.layout_19.addLayout(self.layout_18)

        self.buttons = QDialogButtonBox(fortification_dialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_19.addWidget(self.buttons)

#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name_edit)
        self.capacity_label.setBuddy(self.capacity_box)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(fortification_dialog)

        QMetaObject.connectSlotsByName(fortification_dialog)
    # setupUi

    def retranslateUi(self, fortification_dialog: Any) -> None:
        fortification_dialog.setWindowTitle(QCoreApplication.translate("FortificationDialog", u"Fortification", None))
        self.name_label.setText(QCoreApplication.translate("FortificationDialog", u"&Name", None))
        self.capacity_label.setText(QCoreApplication.translate("FortificationDialog", u"&Models that it holds", None))
        self.capacity_box.setSpecialValueText(QCoreApplication.translate("FortificationDialog", u"Any number", None))
    # retranslateUi
