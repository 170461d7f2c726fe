# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'verdict_panel.ui'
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
from PySide6.QtWidgets import (QApplication, QFrame, QHBoxLayout, QLabel,
    QPushButton, QSizePolicy, QSpacerItem, QToolButton,
    QVBoxLayout, QWidget)

from beachhead.gui.widgets.elided import ElidedLabel
from beachhead.gui.widgets.status import StatusLabel
from beachhead.gui.window.finding_list import FindingList

class Ui_VerdictPanel(object):
    def setupUi(self, verdict_panel: Any) -> None:
        if not verdict_panel.objectName():
            verdict_panel.setObjectName(u"verdict_panel")
        verdict_panel.resize(270, 650)
        verdict_panel.setMinimumSize(QSize(230, 0))
        self.layout_12 = QVBoxLayout(verdict_panel)
        self.layout_12.setSpacing(8)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(12, 12, 12, 8)
        self.attacker_side = QVBoxLayout()
        self.attacker_side.setSpacing(0)
        self.attacker_side.setObjectName(u"attacker_side")
        self.attacker_side.setContentsMargins(0, 0, 0, 0)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.attacker_title = QLabel(verdict_panel)
        self.attacker_title.setObjectName(u"attacker_title")
        self.attacker_title.setTextFormat(Qt.TextFormat.PlainText)
        self.attacker_title.setProperty(u"look", u"hint")

        self.layout_2.addWidget(self.attacker_title)

        self.spacer_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_2.addItem(self.spacer_1)

        self.attacker_points = QLabel(verdict_panel)
        self.attacker_points.setObjectName(u"attacker_points")
        self.attacker_points.setTextFormat(Qt.TextFormat.PlainText)
        self.attacker_points.setProperty(u"look", u"heading")

        self.layout_2.addWidget(self.attacker_points)


        self.attacker_side.addLayout(self.layout_2)

        self.attacker_row = QHBoxLayout()
        self.attacker_row.setObjectName(u"attacker_row")
        self.attacker_name = ElidedLabel(verdict_panel)
        self.attacker_name.setObjectName(u"attacker_name")
        self.attacker_name.setTextFormat(Qt.TextFormat.PlainText)

        self.attacker_row.addWidget(self.attacker_name)

        self.attacker_limit = QLabel(verdict_panel)
        self.attacker_limit.setObjectName(u"attacker_limit")
        self.attacker_limit.setTextFormat(Qt.TextFormat.PlainText)

        self.attacker_row.addWidget(self.attacker_limit)

        self.attacker_row.setStretch(0, 1)

        self.attacker_side.addLayout(self.attacker_row)


        self.layout_12.addLayout(self.attacker_side)

        self.defender_side = QVBoxLayout()
        self.defender_side.setSpacing(0)
        self.defender_side.setObjectName(u"defender_side")
        self.defender_side.setContentsMargins(0, 0, 0, 0)
        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.defender_title = QLabel(verdict_panel)
        self.defender_title.setObjectName(u"defender_title")
        self.defender_title.setTextFormat(Qt.TextFormat.PlainText)
        self.defender_title.setProperty(u"look", u"hint")

        self.layout_5.addWidget(self.defender_title)

        self.spacer_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_5.addItem(self.spacer_4)

        self.defender_points = QLabel(verdict_panel)
        self.defender_points.setObjectName(u"defender_points")
        self.defender_points.setTextFormat(Qt.TextFormat.PlainText)
        self.defender_points.setProperty(u"look", u"heading")

        self.layout_5.addWidget(self.defender_points)


        self.defender_side.addLayout(self.layout_5)

        self.defender_row = QHBoxLayout()
        self.defender_row.setObjectName(u"defender_row")
        self.defender_name = ElidedLabel(verdict_panel)
        self.defender_name.setObjectName(u"defender_name")
        self.defender_name.setTextFormat(Qt.TextFormat.PlainText)

        self.defender_row.addWidget(self.defender_name)

        self.defender_limit = QLabel(verdict_panel)
        self.defender_limit.setObjectName(u"defender_limit")
        self.defender_limit.setTextFormat(Qt.TextFormat.PlainText)

        self.defender_row.addWidget(self.defender_limit)

        self.defender_row.setStretch(0, 1)

        self.defender_side.addLayout(self.defender_row)


        self.layout_12.addLayout(self.defender_side)

        self.rule_line = QFrame(verdict_panel)
        self.rule_line.setObjectName(u"rule_line")
        self.rule_line.setFrameShape(QFrame.Shape.HLine)
        self.rule_line.setFrameShadow(QFrame.Shadow.Plain)

        self.layout_12.addWidget(self.rule_line)

        self.verdict_row = QHBoxLayout()
        self.verdict_row.setSpacing(8)
        self.verdict_row.setObjectName(u"verdict_row")
        self.verdict_row.setContentsMargins(0, 0, 0, 0)
        self.layout_7 = QVBoxLayout()
        self.layout_7.setSpacing(2)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.verdict = StatusLabel(verdict_panel)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setProperty(u"look", u"heading")
        self.verdict.setWordWrap(True)

        self.layout_7.addWidget(self.verdict)

        self.advice = StatusLabel(verdict_panel)
        self.advice.setObjectName(u"advice")
        self.advice.setTextFormat(Qt.TextFormat.PlainText)
        self.advice.setProperty(u"look", u"hint")
        self.advice.setWordWrap(True)

        self.layout_7.addWidget(self.advice)


        self.verdict_row.addLayout(self.layout_7)

        self.verdict_row.setStretch(0, 1)

        self.layout_12.addLayout(self.verdict_row)

        self.layout_8 = QHBoxLayout()
        self.layout_8.setSpacing(2)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.plan_button = QPushButton(verdict_panel)
        self.plan_button.setObjectName(u"plan_button")
        self.plan_button.setProperty(u"look", u"primary")

        self.layout_8.addWidget(self.plan_button)

        self.plan_choices = QToolButton(verdict_panel)
        self.plan_choices.setObjectName(u"plan_choices")
        self.plan_choices.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)

        self.layout_8.addWidget(self.plan_choices)

        self.layout_8.setStretch(0, 1)

        self.layout_12.addLayout(self.layout_8)

        self.print_button = QPushButton(verdict_panel)
        self.print_button.setObjectName(u"print_button")
        self.print_button.setProperty(u"look", u"primary")

        self.layout_12.addWidget(self.print_button)

        self.findings = FindingList(verdict_panel)
        self.findings.setObjectName(u"findings")

        self.layout_12.addWidget(self.findings)


        self.retranslateUi(verdict_panel)

        QMetaObject.connectSlotsByName(verdict_panel)
    # setupUi

    def retranslateUi(self, verdict_panel: Any) -> None:
        self.attacker_title.setText(QCoreApplication.translate("VerdictPanel", u"Attacker", None))
        self.attacker_points.setText("")
        self.attacker_name.setText("")
        self.attacker_limit.setText("")
        self.defender_title.setText(QCoreApplication.translate("VerdictPanel", u"Defender", None))
        self.defender_points.setText("")
        self.defender_name.setText("")
        self.defender_limit.setText("")
        self.verdict.setText("")
        self.advice.setText("")
        self.plan_button.setText(QCoreApplication.translate("VerdictPanel", u"Plan everything", None))
#if QT_CONFIG(tooltip)
        self.plan_button.setToolTip(QCoreApplication.translate("VerdictPanel", u"Plans each side that has no plan or a faulty one. One undo takes it all back.", None))
#endif // QT_CONFIG(tooltip)
        self.plan_choices.setText(QCoreApplication.translate("VerdictPanel", u"How to plan", None))
#if QT_CONFIG(tooltip)
        self.plan_choices.setToolTip(QCoreApplication.translate("VerdictPanel", u"How to plan", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.plan_choices.setAccessibleName(QCoreApplication.translate("VerdictPanel", u"How to plan", None))
#endif // QT_CONFIG(accessibility)
        self.print_button.setText(QCoreApplication.translate("VerdictPanel", u"Print the pack", None))
#if QT_CONFIG(accessibility)
        self.findings.setAccessibleName(QCoreApplication.translate("VerdictPanel", u"Findings", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
