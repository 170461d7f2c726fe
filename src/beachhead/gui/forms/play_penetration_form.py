# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'play_penetration.ui'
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
from PySide6.QtWidgets import (QApplication, QComboBox, QGridLayout, QLabel,
    QLineEdit, QPushButton, QSizePolicy, QVBoxLayout,
    QWidget)

class Ui_PenetrationDice(object):
    def setupUi(self, PenetrationDice: Any) -> None:
        if not PenetrationDice.objectName():
            PenetrationDice.setObjectName(u"PenetrationDice")
        self.rows = QVBoxLayout(PenetrationDice)
        self.rows.setSpacing(4)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.grid = QGridLayout()
        self.grid.setSpacing(4)
        self.grid.setObjectName(u"grid")
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.weapon_label = QLabel(PenetrationDice)
        self.weapon_label.setObjectName(u"weapon_label")
        self.weapon_label.setTextFormat(Qt.TextFormat.PlainText)
        self.weapon_label.setProperty(u"look", u"hint")

        self.grid.addWidget(self.weapon_label, 0, 0, 1, 1)

        self.dice_label = QLabel(PenetrationDice)
        self.dice_label.setObjectName(u"dice_label")
        self.dice_label.setTextFormat(Qt.TextFormat.PlainText)
        self.dice_label.setProperty(u"look", u"hint")

        self.grid.addWidget(self.dice_label, 0, 1, 1, 1)

        self.total_label = QLabel(PenetrationDice)
        self.total_label.setObjectName(u"total_label")
        self.total_label.setTextFormat(Qt.TextFormat.PlainText)
        self.total_label.setProperty(u"look", u"hint")

        self.grid.addWidget(self.total_label, 0, 2, 1, 1)

        self.weapon = QComboBox(PenetrationDice)
        self.weapon.setObjectName(u"weapon")
        self.weapon.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.weapon.setMinimumContentsLength(6)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.weapon.sizePolicy().hasHeightForWidth())
        self.weapon.setSizePolicy(sizePolicy)

        self.grid.addWidget(self.weapon, 1, 0, 1, 1)

        self.dice = QLineEdit(PenetrationDice)
        self.dice.setObjectName(u"dice")
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.dice.sizePolicy().hasHeightForWidth())
        self.dice.setSizePolicy(sizePolicy1)

        self.grid.addWidget(self.dice, 1, 1, 1, 1)

        self.total = QLineEdit(PenetrationDice)
        self.total.setObjectName(u"total")
        self.total.setMaxLength(5)
        sizePolicy1.setHeightForWidth(self.total.sizePolicy().hasHeightForWidth())
        self.total.setSizePolicy(sizePolicy1)

        self.grid.addWidget(self.total, 1, 2, 1, 1)

        self.total_button = QPushButton(PenetrationDice)
        self.total_button.setObjectName(u"total_button")

        self.grid.addWidget(self.total_button, 1, 3, 1, 1)


        self.rows.addLayout(self.grid)

        self.problem = QLabel(PenetrationDice)
        self.problem.setObjectName(u"problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)
        self.problem.setProperty(u"look", u"error")

        self.rows.addWidget(self.problem)


        self.retranslateUi(PenetrationDice)

        QMetaObject.connectSlotsByName(PenetrationDice)
    # setupUi

    def retranslateUi(self, PenetrationDice: Any) -> None:
        self.weapon_label.setText(QCoreApplication.translate("PenetrationDice", u"Weapon", None))
        self.dice_label.setText(QCoreApplication.translate("PenetrationDice", u"Its dice", None))
        self.total_label.setText(QCoreApplication.translate("PenetrationDice", u"Or your total", None))
#if QT_CONFIG(accessibility)
        self.weapon.setAccessibleName(QCoreApplication.translate("PenetrationDice", u"Weapon", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.dice.setAccessibleName(QCoreApplication.translate("PenetrationDice", u"Armour penetration", None))
#endif // QT_CONFIG(accessibility)
        self.dice.setPlaceholderText(QCoreApplication.translate("PenetrationDice", u"2D6+5", None))
#if QT_CONFIG(accessibility)
        self.total.setAccessibleName(QCoreApplication.translate("PenetrationDice", u"Total of your own dice", None))
#endif // QT_CONFIG(accessibility)
        self.total.setPlaceholderText(QCoreApplication.translate("PenetrationDice", u"dice + bonus", None))
        self.total_button.setText(QCoreApplication.translate("PenetrationDice", u"Use it", None))
#if QT_CONFIG(accessibility)
        self.total_button.setAccessibleName(QCoreApplication.translate("PenetrationDice", u"Use my total", None))
#endif // QT_CONFIG(accessibility)
        self.problem.setText("")
        pass
    # retranslateUi
