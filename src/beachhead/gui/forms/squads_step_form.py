# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'squads_step.ui'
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
from PySide6.QtWidgets import (QApplication, QHBoxLayout, QLabel, QPushButton,
    QSizePolicy, QVBoxLayout, QWidget)

class Ui_SquadsStep(object):
    def setupUi(self, squads_step: Any) -> None:
        if not squads_step.objectName():
            squads_step.setObjectName(u"squads_step")
        squads_step.resize(1000, 600)
        self.layout_2 = QVBoxLayout(squads_step)
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(12, 12, 12, 12)
        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.intro = QLabel(squads_step)
        self.intro.setObjectName(u"intro")
        self.intro.setWordWrap(True)
        self.intro.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.intro)

        self.rules_button = QPushButton(squads_step)
        self.rules_button.setObjectName(u"rules_button")
        self.rules_button.setProperty(u"look", u"link")

        self.layout_1.addWidget(self.rules_button)

        self.layout_1.setStretch(0, 1)

        self.layout_2.addLayout(self.layout_1)

        self.sides = QHBoxLayout()
        self.sides.setSpacing(12)
        self.sides.setObjectName(u"sides")
        self.sides.setContentsMargins(0, 0, 0, 0)

        self.layout_2.addLayout(self.sides)

        self.hint = QLabel(squads_step)
        self.hint.setObjectName(u"hint")
        self.hint.setProperty(u"look", u"hint")
        self.hint.setWordWrap(True)
        self.hint.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.addWidget(self.hint)

        self.layout_2.setStretch(1, 1)

        self.retranslateUi(squads_step)

        QMetaObject.connectSlotsByName(squads_step)
    # setupUi

    def retranslateUi(self, squads_step: Any) -> None:
        self.intro.setText(QCoreApplication.translate("SquadsStep", u"A tactical squad of ten may fight as two combat squads of five, with its heavy weapon in one and its special weapon in the other. Splitting is optional.", None))
        self.rules_button.setText(QCoreApplication.translate("SquadsStep", u"Rules", None))
#if QT_CONFIG(accessibility)
        self.rules_button.setAccessibleName(QCoreApplication.translate("SquadsStep", u"Rules of combat squads", None))
#endif // QT_CONFIG(accessibility)
        self.hint.setText("")
        pass
    # retranslateUi
