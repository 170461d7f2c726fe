# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'options.ui'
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
from PySide6.QtWidgets import (QApplication, QCheckBox, QComboBox, QDoubleSpinBox,
    QFrame, QGridLayout, QGroupBox, QHBoxLayout,
    QLabel, QLineEdit, QPlainTextEdit, QPushButton,
    QScrollArea, QSizePolicy, QVBoxLayout, QWidget)

class Ui_Options(object):
    def setupUi(self, Options: Any) -> None:
        if not Options.objectName():
            Options.setObjectName(u"Options")
        Options.resize(1000, 600)
        self.layout_11 = QHBoxLayout(Options)
        self.layout_11.setSpacing(12)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(12, 12, 12, 12)
        self.words_column = QVBoxLayout()
        self.words_column.setObjectName(u"words_column")
        self.words_box = QGroupBox(Options)
        self.words_box.setObjectName(u"words_box")
        self.layout_1 = QVBoxLayout(self.words_box)
        self.layout_1.setSpacing(6)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(10, 10, 10, 10)
        self.words_hint = QLabel(self.words_box)
        self.words_hint.setObjectName(u"words_hint")
        self.words_hint.setTextFormat(Qt.TextFormat.PlainText)
        self.words_hint.setProperty(u"look", u"hint")
        self.words_hint.setWordWrap(True)

        self.layout_1.addWidget(self.words_hint)

        self.title_label = QLabel(self.words_box)
        self.title_label.setObjectName(u"title_label")
        self.title_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.title_label)

        self.title = QLineEdit(self.words_box)
        self.title.setObjectName(u"title")
        self.title.setMaxLength(200)

        self.layout_1.addWidget(self.title)

        self.objective_label = QLabel(self.words_box)
        self.objective_label.setObjectName(u"objective_label")
        self.objective_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.objective_label)

        self.objective = QPlainTextEdit(self.words_box)
        self.objective.setObjectName(u"objective")
        self.objective.setTabChangesFocus(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.objective.sizePolicy().hasHeightForWidth())
        self.objective.setSizePolicy(sizePolicy)

        self.layout_1.addWidget(self.objective)

        self.length_label = QLabel(self.words_box)
        self.length_label.setObjectName(u"length_label")
        self.length_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.length_label)

        self.game_length = QLineEdit(self.words_box)
        self.game_length.setObjectName(u"game_length")
        self.game_length.setMaxLength(200)

        self.layout_1.addWidget(self.game_length)

        self.house_label = QLabel(self.words_box)
        self.house_label.setObjectName(u"house_label")
        self.house_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.house_label)

        self.house_rules = QPlainTextEdit(self.words_box)
        self.house_rules.setObjectName(u"house_rules")
        self.house_rules.setTabChangesFocus(True)
        sizePolicy.setHeightForWidth(self.house_rules.sizePolicy().hasHeightForWidth())
        self.house_rules.setSizePolicy(sizePolicy)

        self.layout_1.addWidget(self.house_rules)


        self.words_column.addWidget(self.words_box)

        self.words_column.setStretch(0, 1)

        self.layout_11.addLayout(self.words_column)

        self.terms_area = QScrollArea(Options)
        self.terms_area.setObjectName(u"terms_area")
        self.terms_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.terms_area.setFrameShape(QFrame.Shape.NoFrame)
        self.terms_area.setWidgetResizable(True)
        self.terms = QWidget()
        self.terms.setObjectName(u"terms")
        self.terms_column = QVBoxLayout(self.terms)
        self.terms_column.setSpacing(12)
        self.terms_column.setObjectName(u"terms_column")
        self.terms_column.setContentsMargins(0, 0, 0, 0)
        self.rules_box = QGroupBox(self.terms)
        self.rules_box.setObjectName(u"rules_box")
        self.layout_2 = QGridLayout(self.rules_box)
        self.layout_2.setSpacing(10)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(10, 10, 10, 10)
        self.measure_label = QLabel(self.rules_box)
        self.measure_label.setObjectName(u"measure_label")
        self.measure_label.setTextFormat(Qt.TextFormat.PlainText)
        self.measure_label.setWordWrap(True)

        self.layout_2.addWidget(self.measure_label, 0, 0, 1, 1)

        self.measure = QComboBox(self.rules_box)
        self.measure.setObjectName(u"measure")

        self.layout_2.addWidget(self.measure, 0, 1, 1, 1)

        self.measure_rule = QPushButton(self.rules_box)
        self.measure_rule.setObjectName(u"measure_rule")
        self.measure_rule.setProperty(u"look", u"link")

        self.layout_2.addWidget(self.measure_rule, 0, 2, 1, 1)

        self.coherency_label = QLabel(self.rules_box)
        self.coherency_label.setObjectName(u"coherency_label")
        self.coherency_label.setTextFormat(Qt.TextFormat.PlainText)
        self.coherency_label.setWordWrap(True)

        self.layout_2.addWidget(self.coherency_label, 1, 0, 1, 1)

        self.coherency = QDoubleSpinBox(self.rules_box)
        self.coherency.setObjectName(u"coherency")
        self.coherency.setDecimals(1)
        self.coherency.setKeyboardTracking(False)

        self.layout_2.addWidget(self.coherency, 1, 1, 1, 1)

        self.coherency_rule = QPushButton(self.rules_box)
        self.coherency_rule.setObjectName(u"coherency_rule")
        self.coherency_rule.setProperty(u"look", u"link")

        self.layout_2.addWidget(self.coherency_rule, 1, 2, 1, 1)

        self.one_character = QCheckBox(self.rules_box)
        self.one_character.setObjectName(u"one_character")

        self.layout_2.addWidget(self.one_character, 2, 0, 1, 2)

        self.one_character_rule = QPushButton(self.rules_box)
        self.one_character_rule.setObjectName(u"one_character_rule")
        self.one_character_rule.setProperty(u"look", u"link")

        self.layout_2.addWidget(self.one_character_rule, 2, 2, 1, 1)

        self.passengers = QCheckBox(self.rules_box)
        self.passengers.setObjectName(u"passengers")

        self.layout_2.addWidget(self.passengers, 3, 0, 1, 2)

        self.passengers_rule = QPushButton(self.rules_box)
        self.passengers_rule.setObjectName(u"passengers_rule")
        self.passengers_rule.setProperty(u"look", u"link")

        self.layout_2.addWidget(self.passengers_rule, 3, 2, 1, 1)

        self.layout_2.setColumnStretch(0, 1)

        self.terms_column.addWidget(self.rules_box)

        self.secrets_column = QVBoxLayout()
        self.secrets_column.setObjectName(u"secrets_column")

        self.terms_column.addLayout(self.secrets_column)

        self.terms_area.setWidget(self.terms)

        self.layout_11.addWidget(self.terms_area)

        self.layout_11.setStretch(0, 1)
        self.layout_11.setStretch(1, 1)
#if QT_CONFIG(shortcut)
        self.title_label.setBuddy(self.title)
        self.objective_label.setBuddy(self.objective)
        self.length_label.setBuddy(self.game_length)
        self.house_label.setBuddy(self.house_rules)
        self.measure_label.setBuddy(self.measure)
        self.coherency_label.setBuddy(self.coherency)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Options)

        QMetaObject.connectSlotsByName(Options)
    # setupUi

    def retranslateUi(self, Options: Any) -> None:
        self.words_box.setTitle(QCoreApplication.translate("Options", u"The battle", None))
        self.words_hint.setText(QCoreApplication.translate("Options", u"All of this is printed in the pack.", None))
        self.title_label.setText(QCoreApplication.translate("Options", u"T&itle", None))
        self.title.setPlaceholderText(QCoreApplication.translate("Options", u"A name for this battle", None))
        self.objective_label.setText(QCoreApplication.translate("Options", u"&Objective", None))
        self.objective.setPlaceholderText(QCoreApplication.translate("Options", u"What must the attacker do to win?", None))
        self.length_label.setText(QCoreApplication.translate("Options", u"Len&gth of the game", None))
        self.game_length.setPlaceholderText(QCoreApplication.translate("Options", u"For example: six turns", None))
        self.house_label.setText(QCoreApplication.translate("Options", u"Agreed r&ules", None))
        self.house_rules.setPlaceholderText(QCoreApplication.translate("Options", u"Anything else that you have agreed on", None))
        self.rules_box.setTitle(QCoreApplication.translate("Options", u"Rules in force", None))
        self.measure_label.setText(QCoreApplication.translate("Options", u"&Measure a limit's share of an army in", None))
        self.measure_rule.setText(QCoreApplication.translate("Options", u"Rule", None))
#if QT_CONFIG(accessibility)
        self.measure_rule.setAccessibleName(QCoreApplication.translate("Options", u"Read the rule on limits", None))
#endif // QT_CONFIG(accessibility)
        self.coherency_label.setText(QCoreApplication.translate("Options", u"&Coherency of a divided squad's craft", None))
        self.coherency.setSuffix(QCoreApplication.translate("Options", u"\u2033", None))
        self.coherency_rule.setText(QCoreApplication.translate("Options", u"Rule", None))
#if QT_CONFIG(accessibility)
        self.coherency_rule.setAccessibleName(QCoreApplication.translate("Options", u"Read the rule on divided squads", None))
#endif // QT_CONFIG(accessibility)
        self.one_character.setText(QCoreApplication.translate("Options", u"Only one character in a craft", None))
        self.one_character_rule.setText(QCoreApplication.translate("Options", u"Rule", None))
#if QT_CONFIG(accessibility)
        self.one_character_rule.setAccessibleName(QCoreApplication.translate("Options", u"Read the rule on loading", None))
#endif // QT_CONFIG(accessibility)
        self.passengers.setText(QCoreApplication.translate("Options", u"Passengers may stay in a carried tank", None))
        self.passengers_rule.setText(QCoreApplication.translate("Options", u"Rule", None))
#if QT_CONFIG(accessibility)
        self.passengers_rule.setAccessibleName(QCoreApplication.translate("Options", u"Read the rule on riding in vehicles", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
