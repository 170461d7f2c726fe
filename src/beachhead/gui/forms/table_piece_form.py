# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'table_piece.ui'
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
from PySide6.QtWidgets import (QApplication, QComboBox, QDoubleSpinBox, QGridLayout,
    QLabel, QLineEdit, QPushButton, QSizePolicy,
    QSpinBox, QVBoxLayout, QWidget)

from beachhead.gui.widgets.elided import ElidedLabel

class Ui_TablePiece(object):
    def setupUi(self, TablePiece: Any) -> None:
        if not TablePiece.objectName():
            TablePiece.setObjectName(u"TablePiece")
        self.rows = QVBoxLayout(TablePiece)
        self.rows.setSpacing(4)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.title = ElidedLabel(TablePiece)
        self.title.setObjectName(u"title")
        self.title.setProperty(u"look", u"strong")

        self.rows.addWidget(self.title)

        self.advice = QLabel(TablePiece)
        self.advice.setObjectName(u"advice")
        self.advice.setTextFormat(Qt.TextFormat.PlainText)
        self.advice.setWordWrap(True)
        self.advice.setProperty(u"look", u"hint")

        self.rows.addWidget(self.advice)

        self.fields = QGridLayout()
        self.fields.setSpacing(4)
        self.fields.setObjectName(u"fields")
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.name_label = QLabel(TablePiece)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.name_label, 0, 0, 1, 1)

        self.name_box = QLineEdit(TablePiece)
        self.name_box.setObjectName(u"name_box")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.name_box.sizePolicy().hasHeightForWidth())
        self.name_box.setSizePolicy(sizePolicy)
        self.name_box.setMaxLength(200)

        self.fields.addWidget(self.name_box, 0, 1, 1, 3)

        self.choice_label = QLabel(TablePiece)
        self.choice_label.setObjectName(u"choice_label")
        self.choice_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.choice_label, 1, 0, 1, 1)

        self.choice_box = QComboBox(TablePiece)
        self.choice_box.setObjectName(u"choice_box")
        sizePolicy.setHeightForWidth(self.choice_box.sizePolicy().hasHeightForWidth())
        self.choice_box.setSizePolicy(sizePolicy)

        self.fields.addWidget(self.choice_box, 1, 1, 1, 3)

        self.x_label = QLabel(TablePiece)
        self.x_label.setObjectName(u"x_label")
        self.x_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.x_label, 2, 0, 1, 1)

        self.x_box = QDoubleSpinBox(TablePiece)
        self.x_box.setObjectName(u"x_box")
        sizePolicy.setHeightForWidth(self.x_box.sizePolicy().hasHeightForWidth())
        self.x_box.setSizePolicy(sizePolicy)
        self.x_box.setKeyboardTracking(False)
        self.x_box.setDecimals(2)
        self.x_box.setMinimum(-10000.000000000000000)
        self.x_box.setMaximum(10000.000000000000000)
        self.x_box.setSingleStep(0.500000000000000)

        self.fields.addWidget(self.x_box, 2, 1, 1, 1)

        self.y_label = QLabel(TablePiece)
        self.y_label.setObjectName(u"y_label")
        self.y_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.y_label, 2, 2, 1, 1)

        self.y_box = QDoubleSpinBox(TablePiece)
        self.y_box.setObjectName(u"y_box")
        sizePolicy.setHeightForWidth(self.y_box.sizePolicy().hasHeightForWidth())
        self.y_box.setSizePolicy(sizePolicy)
        self.y_box.setKeyboardTracking(False)
        self.y_box.setDecimals(2)
        self.y_box.setMinimum(-10000.000000000000000)
        self.y_box.setMaximum(10000.000000000000000)
        self.y_box.setSingleStep(0.500000000000000)

        self.fields.addWidget(self.y_box, 2, 3, 1, 1)

        self.width_label = QLabel(TablePiece)
        self.width_label.setObjectName(u"width_label")
        self.width_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.width_label, 3, 0, 1, 1)

        self.width_box = QDoubleSpinBox(TablePiece)
        self.width_box.setObjectName(u"width_box")
        sizePolicy.setHeightForWidth(self.width_box.sizePolicy().hasHeightForWidth())
        self.width_box.setSizePolicy(sizePolicy)
        self.width_box.setKeyboardTracking(False)
        self.width_box.setDecimals(2)
        self.width_box.setMinimum(0.250000000000000)
        self.width_box.setMaximum(10000.000000000000000)
        self.width_box.setSingleStep(0.500000000000000)

        self.fields.addWidget(self.width_box, 3, 1, 1, 1)

        self.depth_label = QLabel(TablePiece)
        self.depth_label.setObjectName(u"depth_label")
        self.depth_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.depth_label, 3, 2, 1, 1)

        self.depth_box = QDoubleSpinBox(TablePiece)
        self.depth_box.setObjectName(u"depth_box")
        sizePolicy.setHeightForWidth(self.depth_box.sizePolicy().hasHeightForWidth())
        self.depth_box.setSizePolicy(sizePolicy)
        self.depth_box.setKeyboardTracking(False)
        self.depth_box.setDecimals(2)
        self.depth_box.setMinimum(0.250000000000000)
        self.depth_box.setMaximum(10000.000000000000000)
        self.depth_box.setSingleStep(0.500000000000000)

        self.fields.addWidget(self.depth_box, 3, 3, 1, 1)

        self.angle_label = QLabel(TablePiece)
        self.angle_label.setObjectName(u"angle_label")
        self.angle_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.angle_label, 4, 0, 1, 1)

        self.angle_box = QDoubleSpinBox(TablePiece)
        self.angle_box.setObjectName(u"angle_box")
        sizePolicy.setHeightForWidth(self.angle_box.sizePolicy().hasHeightForWidth())
        self.angle_box.setSizePolicy(sizePolicy)
        self.angle_box.setKeyboardTracking(False)
        self.angle_box.setDecimals(0)
        self.angle_box.setMinimum(0.000000000000000)
        self.angle_box.setMaximum(359.000000000000000)
        self.angle_box.setSingleStep(15.000000000000000)
        self.angle_box.setWrapping(True)

        self.fields.addWidget(self.angle_box, 4, 1, 1, 1)

        self.capacity_label = QLabel(TablePiece)
        self.capacity_label.setObjectName(u"capacity_label")
        self.capacity_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.capacity_label, 4, 2, 1, 1)

        self.capacity_box = QSpinBox(TablePiece)
        self.capacity_box.setObjectName(u"capacity_box")
        sizePolicy.setHeightForWidth(self.capacity_box.sizePolicy().hasHeightForWidth())
        self.capacity_box.setSizePolicy(sizePolicy)
        self.capacity_box.setKeyboardTracking(False)
        self.capacity_box.setMinimum(-1)
        self.capacity_box.setMaximum(5000)

        self.fields.addWidget(self.capacity_box, 4, 3, 1, 1)

        self.notes_label = QLabel(TablePiece)
        self.notes_label.setObjectName(u"notes_label")
        self.notes_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.notes_label, 5, 0, 1, 1)

        self.notes_box = QLineEdit(TablePiece)
        self.notes_box.setObjectName(u"notes_box")
        sizePolicy.setHeightForWidth(self.notes_box.sizePolicy().hasHeightForWidth())
        self.notes_box.setSizePolicy(sizePolicy)
        self.notes_box.setMaxLength(20000)

        self.fields.addWidget(self.notes_box, 5, 1, 1, 3)

        self.fields.setColumnStretch(1, 1)
        self.fields.setColumnStretch(3, 1)

        self.rows.addLayout(self.fields)

        self.place_button = QPushButton(TablePiece)
        self.place_button.setObjectName(u"place_button")

        self.rows.addWidget(self.place_button)

#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name_box)
        self.choice_label.setBuddy(self.choice_box)
        self.x_label.setBuddy(self.x_box)
        self.y_label.setBuddy(self.y_box)
        self.width_label.setBuddy(self.width_box)
        self.depth_label.setBuddy(self.depth_box)
        self.angle_label.setBuddy(self.angle_box)
        self.capacity_label.setBuddy(self.capacity_box)
        self.notes_label.setBuddy(self.notes_box)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(TablePiece)

        QMetaObject.connectSlotsByName(TablePiece)
    # setupUi

    def retranslateUi(self, TablePiece: Any) -> None:
        self.advice.setText("")
        self.name_label.setText(QCoreApplication.translate("TablePiece", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name_box.setAccessibleName(QCoreApplication.translate("TablePiece", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.choice_label.setText(QCoreApplication.translate("TablePiece", u"Type", None))
#if QT_CONFIG(accessibility)
        self.choice_box.setAccessibleName(QCoreApplication.translate("TablePiece", u"Type", None))
#endif // QT_CONFIG(accessibility)
        self.x_label.setText(QCoreApplication.translate("TablePiece", u"Across", None))
#if QT_CONFIG(accessibility)
        self.x_box.setAccessibleName(QCoreApplication.translate("TablePiece", u"Inches from the left edge", None))
#endif // QT_CONFIG(accessibility)
        self.x_box.setSuffix(QCoreApplication.translate("TablePiece", u"\u2033", None))
        self.y_label.setText(QCoreApplication.translate("TablePiece", u"Deep", None))
#if QT_CONFIG(accessibility)
        self.y_box.setAccessibleName(QCoreApplication.translate("TablePiece", u"Inches from the attacker's edge", None))
#endif // QT_CONFIG(accessibility)
        self.y_box.setSuffix(QCoreApplication.translate("TablePiece", u"\u2033", None))
        self.width_label.setText(QCoreApplication.translate("TablePiece", u"Width", None))
#if QT_CONFIG(accessibility)
        self.width_box.setAccessibleName(QCoreApplication.translate("TablePiece", u"Width", None))
#endif // QT_CONFIG(accessibility)
        self.width_box.setSuffix(QCoreApplication.translate("TablePiece", u"\u2033", None))
        self.depth_label.setText(QCoreApplication.translate("TablePiece", u"Depth", None))
#if QT_CONFIG(accessibility)
        self.depth_box.setAccessibleName(QCoreApplication.translate("TablePiece", u"Depth", None))
#endif // QT_CONFIG(accessibility)
        self.depth_box.setSuffix(QCoreApplication.translate("TablePiece", u"\u2033", None))
        self.angle_label.setText(QCoreApplication.translate("TablePiece", u"Turned", None))
#if QT_CONFIG(accessibility)
        self.angle_box.setAccessibleName(QCoreApplication.translate("TablePiece", u"Degrees turned clockwise", None))
#endif // QT_CONFIG(accessibility)
        self.angle_box.setSuffix(QCoreApplication.translate("TablePiece", u"\u00b0", None))
        self.capacity_label.setText(QCoreApplication.translate("TablePiece", u"Holds", None))
#if QT_CONFIG(accessibility)
        self.capacity_box.setAccessibleName(QCoreApplication.translate("TablePiece", u"How many models it holds", None))
#endif // QT_CONFIG(accessibility)
        self.capacity_box.setSpecialValueText(QCoreApplication.translate("TablePiece", u"Any", None))
        self.notes_label.setText(QCoreApplication.translate("TablePiece", u"Notes", None))
#if QT_CONFIG(accessibility)
        self.notes_box.setAccessibleName(QCoreApplication.translate("TablePiece", u"Notes", None))
#endif // QT_CONFIG(accessibility)
        self.notes_box.setPlaceholderText(QCoreApplication.translate("TablePiece", u"Its rules, if any", None))
        self.place_button.setText(QCoreApplication.translate("TablePiece", u"Put on the map", None))
        pass
    # retranslateUi
