# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'fire_card.ui'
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
    QHBoxLayout, QLabel, QLineEdit, QSizePolicy,
    QSpinBox, QToolButton, QVBoxLayout, QWidget)

class Ui_FireCard(object):
    def setupUi(self, FireCard: Any) -> None:
        if not FireCard.objectName():
            FireCard.setObjectName(u"FireCard")
        FireCard.setProperty(u"look", u"card")
        self.rows = QVBoxLayout(FireCard)
        self.rows.setSpacing(4)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(8, 8, 8, 8)
        self.name_row = QHBoxLayout()
        self.name_row.setSpacing(4)
        self.name_row.setObjectName(u"name_row")
        self.name_row.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(FireCard)
        self.name.setObjectName(u"name")
        self.name.setMaxLength(80)

        self.name_row.addWidget(self.name)

        self.remove_button = QToolButton(FireCard)
        self.remove_button.setObjectName(u"remove_button")

        self.name_row.addWidget(self.remove_button)


        self.rows.addLayout(self.name_row)

        self.dice_row = QHBoxLayout()
        self.dice_row.setSpacing(4)
        self.dice_row.setObjectName(u"dice_row")
        self.dice_row.setContentsMargins(0, 0, 0, 0)
        self.penetration = QLineEdit(FireCard)
        self.penetration.setObjectName(u"penetration")

        self.dice_row.addWidget(self.penetration)

        self.target = QComboBox(FireCard)
        self.target.setObjectName(u"target")

        self.dice_row.addWidget(self.target)


        self.rows.addLayout(self.dice_row)

        self.problem = QLabel(FireCard)
        self.problem.setObjectName(u"problem")
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)
        self.problem.setProperty(u"look", u"error")

        self.rows.addWidget(self.problem)

        self.hits_label = QLabel(FireCard)
        self.hits_label.setObjectName(u"hits_label")
        self.hits_label.setTextFormat(Qt.TextFormat.PlainText)
        self.hits_label.setProperty(u"look", u"hint")

        self.rows.addWidget(self.hits_label)

        self.hits_grid = QGridLayout()
        self.hits_grid.setSpacing(4)
        self.hits_grid.setObjectName(u"hits_grid")
        self.hits_grid.setContentsMargins(0, 0, 0, 0)
        self.label_1 = QLabel(FireCard)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"look", u"hint")

        self.hits_grid.addWidget(self.label_1, 0, 0, 1, 1)

        self.label_2 = QLabel(FireCard)
        self.label_2.setObjectName(u"label_2")
        self.label_2.setTextFormat(Qt.TextFormat.PlainText)
        self.label_2.setProperty(u"look", u"hint")

        self.hits_grid.addWidget(self.label_2, 0, 1, 1, 1)

        self.label_3 = QLabel(FireCard)
        self.label_3.setObjectName(u"label_3")
        self.label_3.setTextFormat(Qt.TextFormat.PlainText)
        self.label_3.setProperty(u"look", u"hint")

        self.hits_grid.addWidget(self.label_3, 0, 2, 1, 1)

        self.hits_1 = QSpinBox(FireCard)
        self.hits_1.setObjectName(u"hits_1")
        self.hits_1.setKeyboardTracking(False)

        self.hits_grid.addWidget(self.hits_1, 1, 0, 1, 1)

        self.hits_2 = QSpinBox(FireCard)
        self.hits_2.setObjectName(u"hits_2")
        self.hits_2.setKeyboardTracking(False)

        self.hits_grid.addWidget(self.hits_2, 1, 1, 1, 1)

        self.hits_3 = QSpinBox(FireCard)
        self.hits_3.setObjectName(u"hits_3")
        self.hits_3.setKeyboardTracking(False)

        self.hits_grid.addWidget(self.hits_3, 1, 2, 1, 1)


        self.rows.addLayout(self.hits_grid)


        self.retranslateUi(FireCard)

        QMetaObject.connectSlotsByName(FireCard)
    # setupUi

    def retranslateUi(self, FireCard: Any) -> None:
        self.name.setPlaceholderText(QCoreApplication.translate("FireCard", u"Weapon", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("FireCard", u"Weapon", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.remove_button.setAccessibleName(QCoreApplication.translate("FireCard", u"Remove this weapon", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.remove_button.setToolTip(QCoreApplication.translate("FireCard", u"Remove this weapon", None))
#endif // QT_CONFIG(tooltip)
        self.penetration.setPlaceholderText(QCoreApplication.translate("FireCard", u"Penetration", None))
#if QT_CONFIG(accessibility)
        self.penetration.setAccessibleName(QCoreApplication.translate("FireCard", u"Armour penetration", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.penetration.setToolTip(QCoreApplication.translate("FireCard", u"Armour penetration: a sum such as 2D6+5, or Auto", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.target.setAccessibleName(QCoreApplication.translate("FireCard", u"Aimed at", None))
#endif // QT_CONFIG(accessibility)
        self.problem.setText("")
        self.hits_label.setText(QCoreApplication.translate("FireCard", u"Hits on each craft", None))
        self.label_1.setText(QCoreApplication.translate("FireCard", u"1st turn", None))
        self.label_2.setText(QCoreApplication.translate("FireCard", u"2nd turn", None))
        self.label_3.setText(QCoreApplication.translate("FireCard", u"Later", None))
#if QT_CONFIG(accessibility)
        self.hits_1.setAccessibleName(QCoreApplication.translate("FireCard", u"Hits in its first turn afloat", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.hits_1.setToolTip(QCoreApplication.translate("FireCard", u"Hits on each craft in its first turn afloat", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.hits_2.setAccessibleName(QCoreApplication.translate("FireCard", u"Hits in its second turn afloat", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.hits_2.setToolTip(QCoreApplication.translate("FireCard", u"Hits on each craft in its second turn afloat", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.hits_3.setAccessibleName(QCoreApplication.translate("FireCard", u"Hits in each later turn afloat", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.hits_3.setToolTip(QCoreApplication.translate("FireCard", u"Hits on each craft in each later turn afloat", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
