# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'armies.ui'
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
from PySide6.QtWidgets import (QApplication, QHBoxLayout, QPushButton, QSizePolicy,
    QStackedWidget, QToolButton, QVBoxLayout, QWidget)

class Ui_Armies(object):
    def setupUi(self, Armies: Any) -> None:
        if not Armies.objectName():
            Armies.setObjectName(u"Armies")
        Armies.resize(1000, 600)
        self.column = QVBoxLayout(Armies)
        self.column.setSpacing(10)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(12, 12, 12, 12)
        self.sides = QHBoxLayout()
        self.sides.setSpacing(6)
        self.sides.setObjectName(u"sides")
        self.sides.setContentsMargins(0, 0, 0, 0)
        self.import_attacker = QPushButton(Armies)
        self.import_attacker.setObjectName(u"import_attacker")

        self.sides.addWidget(self.import_attacker)

        self.swap_button = QToolButton(Armies)
        self.swap_button.setObjectName(u"swap_button")
        self.swap_button.setIconSize(QSize(22, 22))

        self.sides.addWidget(self.swap_button)

        self.import_defender = QPushButton(Armies)
        self.import_defender.setObjectName(u"import_defender")

        self.sides.addWidget(self.import_defender)


        self.column.addLayout(self.sides)

        self.pages = QStackedWidget(Armies)
        self.pages.setObjectName(u"pages")

        self.column.addWidget(self.pages)

        self.column.setStretch(1, 1)

        self.retranslateUi(Armies)

        QMetaObject.connectSlotsByName(Armies)
    # setupUi

    def retranslateUi(self, Armies: Any) -> None:
        self.import_attacker.setText(QCoreApplication.translate("Armies", u"Import\u2026", None))
#if QT_CONFIG(accessibility)
        self.import_attacker.setAccessibleName(QCoreApplication.translate("Armies", u"Import the attacker's list", None))
#endif // QT_CONFIG(accessibility)
        self.swap_button.setText(QCoreApplication.translate("Armies", u"Swap sides for the return match", None))
#if QT_CONFIG(tooltip)
        self.swap_button.setToolTip(QCoreApplication.translate("Armies", u"Swap sides for the return match", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.swap_button.setAccessibleName(QCoreApplication.translate("Armies", u"Swap sides for the return match", None))
#endif // QT_CONFIG(accessibility)
        self.import_defender.setText(QCoreApplication.translate("Armies", u"Import\u2026", None))
#if QT_CONFIG(accessibility)
        self.import_defender.setAccessibleName(QCoreApplication.translate("Armies", u"Import the defender's list", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
