# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'cover_fields.ui'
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
from PySide6.QtWidgets import (QApplication, QFormLayout, QHBoxLayout, QLabel,
    QLineEdit, QPlainTextEdit, QPushButton, QSizePolicy,
    QVBoxLayout, QWidget)

class Ui_CoverFields(object):
    def setupUi(self, cover_fields: Any) -> None:
        if not cover_fields.objectName():
            cover_fields.setObjectName(u"cover_fields")
        self.rows = QVBoxLayout(cover_fields)
        self.rows.setSpacing(6)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(8, 8, 8, 8)
        self.form = QFormLayout()
        self.form.setSpacing(6)
        self.form.setObjectName(u"form")
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.title_label = QLabel(cover_fields)
        self.title_label.setObjectName(u"title_label")
        self.title_label.setTextFormat(Qt.TextFormat.PlainText)

        self.form.setWidget(0, QFormLayout.ItemRole.LabelRole, self.title_label)

        self.title = QLineEdit(cover_fields)
        self.title.setObjectName(u"title")

        self.form.setWidget(0, QFormLayout.ItemRole.FieldRole, self.title)

        self.club_label = QLabel(cover_fields)
        self.club_label.setObjectName(u"club_label")
        self.club_label.setTextFormat(Qt.TextFormat.PlainText)

        self.form.setWidget(1, QFormLayout.ItemRole.LabelRole, self.club_label)

        self.club = QLineEdit(cover_fields)
        self.club.setObjectName(u"club")

        self.form.setWidget(1, QFormLayout.ItemRole.FieldRole, self.club)

        self.date_label = QLabel(cover_fields)
        self.date_label.setObjectName(u"date_label")
        self.date_label.setTextFormat(Qt.TextFormat.PlainText)

        self.form.setWidget(2, QFormLayout.ItemRole.LabelRole, self.date_label)

        self.date = QLineEdit(cover_fields)
        self.date.setObjectName(u"date")

        self.form.setWidget(2, QFormLayout.ItemRole.FieldRole, self.date)

        self.attacker_label = QLabel(cover_fields)
        self.attacker_label.setObjectName(u"attacker_label")
        self.attacker_label.setTextFormat(Qt.TextFormat.PlainText)

        self.form.setWidget(3, QFormLayout.ItemRole.LabelRole, self.attacker_label)

        self.attacker = QLineEdit(cover_fields)
        self.attacker.setObjectName(u"attacker")

        self.form.setWidget(3, QFormLayout.ItemRole.FieldRole, self.attacker)

        self.defender_label = QLabel(cover_fields)
        self.defender_label.setObjectName(u"defender_label")
        self.defender_label.setTextFormat(Qt.TextFormat.PlainText)

        self.form.setWidget(4, QFormLayout.ItemRole.LabelRole, self.defender_label)

        self.defender = QLineEdit(cover_fields)
        self.defender.setObjectName(u"defender")

        self.form.setWidget(4, QFormLayout.ItemRole.FieldRole, self.defender)

        self.picture_label = QLabel(cover_fields)
        self.picture_label.setObjectName(u"picture_label")
        self.picture_label.setTextFormat(Qt.TextFormat.PlainText)

        self.form.setWidget(5, QFormLayout.ItemRole.LabelRole, self.picture_label)

        self.picture_buttons = QHBoxLayout()
        self.picture_buttons.setObjectName(u"picture_buttons")
        self.choose_picture = QPushButton(cover_fields)
        self.choose_picture.setObjectName(u"choose_picture")

        self.picture_buttons.addWidget(self.choose_picture)

        self.remove_picture = QPushButton(cover_fields)
        self.remove_picture.setObjectName(u"remove_picture")

        self.picture_buttons.addWidget(self.remove_picture)


        self.form.setLayout(5, QFormLayout.ItemRole.FieldRole, self.picture_buttons)


        self.rows.addLayout(self.form)

        self.story_label = QLabel(cover_fields)
        self.story_label.setObjectName(u"story_label")
        self.story_label.setTextFormat(Qt.TextFormat.PlainText)

        self.rows.addWidget(self.story_label)

        self.story = QPlainTextEdit(cover_fields)
        self.story.setObjectName(u"story")
        self.story.setMaximumSize(QSize(16777215, 110))
        self.story.setTabChangesFocus(True)

        self.rows.addWidget(self.story)

        self.rows.setStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.title_label.setBuddy(self.title)
        self.club_label.setBuddy(self.club)
        self.date_label.setBuddy(self.date)
        self.attacker_label.setBuddy(self.attacker)
        self.defender_label.setBuddy(self.defender)
        self.picture_label.setBuddy(self.choose_picture)
        self.story_label.setBuddy(self.story)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(cover_fields)

        QMetaObject.connectSlotsByName(cover_fields)
    # setupUi

    def retranslateUi(self, cover_fields: Any) -> None:
        self.title_label.setText(QCoreApplication.translate("CoverFields", u"Title", None))
#if QT_CONFIG(accessibility)
        self.title.setAccessibleName(QCoreApplication.translate("CoverFields", u"Title of the battle", None))
#endif // QT_CONFIG(accessibility)
        self.club_label.setText(QCoreApplication.translate("CoverFields", u"Club", None))
#if QT_CONFIG(accessibility)
        self.club.setAccessibleName(QCoreApplication.translate("CoverFields", u"Club", None))
#endif // QT_CONFIG(accessibility)
        self.date_label.setText(QCoreApplication.translate("CoverFields", u"Date", None))
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("CoverFields", u"Date", None))
#endif // QT_CONFIG(accessibility)
        self.attacker_label.setText(QCoreApplication.translate("CoverFields", u"Attacker", None))
#if QT_CONFIG(accessibility)
        self.attacker.setAccessibleName(QCoreApplication.translate("CoverFields", u"The attacking player's name", None))
#endif // QT_CONFIG(accessibility)
        self.attacker.setPlaceholderText(QCoreApplication.translate("CoverFields", u"Player's name", None))
        self.defender_label.setText(QCoreApplication.translate("CoverFields", u"Defender", None))
#if QT_CONFIG(accessibility)
        self.defender.setAccessibleName(QCoreApplication.translate("CoverFields", u"The defending player's name", None))
#endif // QT_CONFIG(accessibility)
        self.defender.setPlaceholderText(QCoreApplication.translate("CoverFields", u"Player's name", None))
        self.picture_label.setText(QCoreApplication.translate("CoverFields", u"Picture", None))
        self.choose_picture.setText(QCoreApplication.translate("CoverFields", u"Choose\u2026", None))
#if QT_CONFIG(tooltip)
        self.choose_picture.setToolTip(QCoreApplication.translate("CoverFields", u"A small copy is kept in the battle file", None))
#endif // QT_CONFIG(tooltip)
        self.remove_picture.setText(QCoreApplication.translate("CoverFields", u"Remove", None))
        self.story_label.setText(QCoreApplication.translate("CoverFields", u"Story", None))
#if QT_CONFIG(accessibility)
        self.story.setAccessibleName(QCoreApplication.translate("CoverFields", u"Story", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.story.setToolTip(QCoreApplication.translate("CoverFields", u"Printed in place of the scenario's story", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
