# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'handout.ui'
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
from PySide6.QtWidgets import (QApplication, QComboBox, QDialog, QHBoxLayout,
    QLabel, QPushButton, QSizePolicy, QSpacerItem,
    QVBoxLayout, QWidget)

class Ui_Handout(object):
    def setupUi(self, handout: Any) -> None:
        if not handout.objectName():
            handout.setObjectName(u"handout")
        self.rows = QVBoxLayout(handout)
        self.rows.setSpacing(8)
        self.rows.setObjectName(u"rows")
        self.choices = QHBoxLayout()
        self.choices.setObjectName(u"choices")
        self.copy_label = QLabel(handout)
        self.copy_label.setObjectName(u"copy_label")
        self.copy_label.setTextFormat(Qt.TextFormat.PlainText)

        self.choices.addWidget(self.copy_label)

        self.copy = QComboBox(handout)
        self.copy.setObjectName(u"copy")

        self.choices.addWidget(self.copy)

        self.paper_label = QLabel(handout)
        self.paper_label.setObjectName(u"paper_label")
        self.paper_label.setTextFormat(Qt.TextFormat.PlainText)

        self.choices.addWidget(self.paper_label)

        self.paper = QComboBox(handout)
        self.paper.setObjectName(u"paper")

        self.choices.addWidget(self.paper)

        self.ink_label = QLabel(handout)
        self.ink_label.setObjectName(u"ink_label")
        self.ink_label.setTextFormat(Qt.TextFormat.PlainText)

        self.choices.addWidget(self.ink_label)

        self.ink = QComboBox(handout)
        self.ink.setObjectName(u"ink")

        self.choices.addWidget(self.ink)

        self.gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.choices.addItem(self.gap)

        self.page_label = QLabel(handout)
        self.page_label.setObjectName(u"page_label")
        self.page_label.setProperty(u"look", u"hint")
        self.page_label.setTextFormat(Qt.TextFormat.PlainText)

        self.choices.addWidget(self.page_label)


        self.rows.addLayout(self.choices)

        self.pages = QVBoxLayout()
        self.pages.setObjectName(u"pages")

        self.rows.addLayout(self.pages)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName(u"buttons")
        self.about = QLabel(handout)
        self.about.setObjectName(u"about")
        self.about.setWordWrap(True)
        self.about.setProperty(u"look", u"hint")
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.buttons.addWidget(self.about)

        self.open_button = QPushButton(handout)
        self.open_button.setObjectName(u"open_button")
        self.open_button.setAutoDefault(False)

        self.buttons.addWidget(self.open_button)

        self.save_button = QPushButton(handout)
        self.save_button.setObjectName(u"save_button")
        self.save_button.setAutoDefault(False)
        self.save_button.setProperty(u"look", u"primary")

        self.buttons.addWidget(self.save_button)

        self.print_button = QPushButton(handout)
        self.print_button.setObjectName(u"print_button")
        self.print_button.setAutoDefault(False)

        self.buttons.addWidget(self.print_button)

        self.close_button = QPushButton(handout)
        self.close_button.setObjectName(u"close_button")
        self.close_button.setAutoDefault(False)

        self.buttons.addWidget(self.close_button)

        self.buttons.setStretch(0, 1)

        self.rows.addLayout(self.buttons)

        self.rows.setStretch(1, 1)
#if QT_CONFIG(shortcut)
        self.copy_label.setBuddy(self.copy)
        self.paper_label.setBuddy(self.paper)
        self.ink_label.setBuddy(self.ink)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(handout)

        QMetaObject.connectSlotsByName(handout)
    # setupUi

    def retranslateUi(self, handout: Any) -> None:
        self.copy_label.setText(QCoreApplication.translate("Handout", u"For", None))
#if QT_CONFIG(accessibility)
        self.copy.setAccessibleName(QCoreApplication.translate("Handout", u"Whose copy", None))
#endif // QT_CONFIG(accessibility)
        self.paper_label.setText(QCoreApplication.translate("Handout", u"Paper", None))
#if QT_CONFIG(accessibility)
        self.paper.setAccessibleName(QCoreApplication.translate("Handout", u"Paper", None))
#endif // QT_CONFIG(accessibility)
        self.ink_label.setText(QCoreApplication.translate("Handout", u"Ink", None))
#if QT_CONFIG(accessibility)
        self.ink.setAccessibleName(QCoreApplication.translate("Handout", u"Ink", None))
#endif // QT_CONFIG(accessibility)
        self.open_button.setText(QCoreApplication.translate("Handout", u"Open it", None))
        self.save_button.setText(QCoreApplication.translate("Handout", u"Save as PDF\u2026", None))
        self.print_button.setText(QCoreApplication.translate("Handout", u"Print\u2026", None))
        self.close_button.setText(QCoreApplication.translate("Handout", u"Close", None))
        pass
    # retranslateUi
