# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'share.ui'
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
from PySide6.QtWidgets import (QApplication, QCheckBox, QComboBox, QDialog,
    QHBoxLayout, QLabel, QListWidget, QListWidgetItem,
    QPlainTextEdit, QPushButton, QSizePolicy, QStackedWidget,
    QTextBrowser, QVBoxLayout, QWidget)

from beachhead.gui.printing.preview import PagePreview

class Ui_Share(object):
    def setupUi(self, Share: Any) -> None:
        if not Share.objectName():
            Share.setObjectName(u"Share")
        Share.resize(1100, 660)
        self.layout = QVBoxLayout(Share)
        self.layout.setSpacing(8)
        self.layout.setObjectName(u"layout")
        self.layout.setContentsMargins(14, 14, 14, 14)
        self.body = QHBoxLayout()
        self.body.setSpacing(14)
        self.body.setObjectName(u"body")
        self.body.setContentsMargins(0, 0, 0, 0)
        self.choices = QWidget(Share)
        self.choices.setObjectName(u"choices")
        self.choices_layout = QVBoxLayout(self.choices)
        self.choices_layout.setSpacing(8)
        self.choices_layout.setObjectName(u"choices_layout")
        self.choices_layout.setContentsMargins(0, 0, 0, 0)
        self.ways = QListWidget(self.choices)
        self.ways.setObjectName(u"ways")

        self.choices_layout.addWidget(self.ways)

        self.short_form = QCheckBox(self.choices)
        self.short_form.setObjectName(u"short_form")

        self.choices_layout.addWidget(self.short_form)

        self.notes = QCheckBox(self.choices)
        self.notes.setObjectName(u"notes")

        self.choices_layout.addWidget(self.notes)

        self.paper_layout = QHBoxLayout()
        self.paper_layout.setSpacing(8)
        self.paper_layout.setObjectName(u"paper_layout")
        self.paper_layout.setContentsMargins(0, 0, 0, 0)
        self.paper = QComboBox(self.choices)
        self.paper.setObjectName(u"paper")

        self.paper_layout.addWidget(self.paper)

        self.ink_saving = QCheckBox(self.choices)
        self.ink_saving.setObjectName(u"ink_saving")

        self.paper_layout.addWidget(self.ink_saving)

        self.paper_layout.setStretch(0, 1)
        self.paper_layout.setStretch(1, 1)

        self.choices_layout.addLayout(self.paper_layout)


        self.body.addWidget(self.choices)

        self.preview_layout = QVBoxLayout()
        self.preview_layout.setSpacing(8)
        self.preview_layout.setObjectName(u"preview_layout")
        self.preview_layout.setContentsMargins(0, 0, 0, 0)
        self.about = QLabel(Share)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.PlainText)
        self.about.setWordWrap(True)

        self.preview_layout.addWidget(self.about)

        self.previews = QStackedWidget(Share)
        self.previews.setObjectName(u"previews")
        self.pages = PagePreview()
        self.pages.setObjectName(u"pages")
        self.previews.addWidget(self.pages)
        self.text = QPlainTextEdit()
        self.text.setObjectName(u"text")
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.previews.addWidget(self.text)
        self.phone_holder = QWidget()
        self.phone_holder.setObjectName(u"phone_holder")
        self.phone_layout = QHBoxLayout(self.phone_holder)
        self.phone_layout.setSpacing(8)
        self.phone_layout.setObjectName(u"phone_layout")
        self.phone_layout.setContentsMargins(0, 0, 0, 0)
        self.phone = QTextBrowser(self.phone_holder)
        self.phone.setObjectName(u"phone")
        self.phone.setTabChangesFocus(True)

        self.phone_layout.addWidget(self.phone)

        self.previews.addWidget(self.phone_holder)

        self.preview_layout.addWidget(self.previews)

        self.preview_layout.setStretch(1, 1)

        self.body.addLayout(self.preview_layout)

        self.body.setStretch(1, 1)

        self.layout.addLayout(self.body)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.status = QLabel(Share)
        self.status.setObjectName(u"status")
        self.status.setTextFormat(Qt.PlainText)
        self.status.setWordWrap(True)

        self.buttons.addWidget(self.status)

        self.copy_button = QPushButton(Share)
        self.copy_button.setObjectName(u"copy_button")

        self.buttons.addWidget(self.copy_button)

        self.save_button = QPushButton(Share)
        self.save_button.setObjectName(u"save_button")

        self.buttons.addWidget(self.save_button)

        self.print_button = QPushButton(Share)
        self.print_button.setObjectName(u"print_button")

        self.buttons.addWidget(self.print_button)

        self.close_button = QPushButton(Share)
        self.close_button.setObjectName(u"close_button")

        self.buttons.addWidget(self.close_button)

        self.buttons.setStretch(0, 1)

        self.layout.addLayout(self.buttons)

        self.layout.setStretch(0, 1)

        self.retranslateUi(Share)

        QMetaObject.connectSlotsByName(Share)
    # setupUi

    def retranslateUi(self, Share: Any) -> None:
        Share.setWindowTitle(QCoreApplication.translate("Share", u"Print and share", None))
#if QT_CONFIG(accessibility)
        self.ways.setAccessibleName(QCoreApplication.translate("Share", u"Share as", None))
#endif // QT_CONFIG(accessibility)
        self.short_form.setText(QCoreApplication.translate("Share", u"S&hort form", None))
        self.notes.setText(QCoreApplication.translate("Share", u"With my &notes", None))
#if QT_CONFIG(accessibility)
        self.paper.setAccessibleName(QCoreApplication.translate("Share", u"Paper", None))
#endif // QT_CONFIG(accessibility)
        self.ink_saving.setText(QCoreApplication.translate("Share", u"&Ink-saving", None))
#if QT_CONFIG(accessibility)
        self.pages.setAccessibleName(QCoreApplication.translate("Share", u"Preview of the pages", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("Share", u"Preview of the text", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.phone.setAccessibleName(QCoreApplication.translate("Share", u"Preview of the phone page", None))
#endif // QT_CONFIG(accessibility)
        self.copy_button.setText(QCoreApplication.translate("Share", u"&Copy", None))
        self.save_button.setText(QCoreApplication.translate("Share", u"&Save\u2026", None))
        self.print_button.setText(QCoreApplication.translate("Share", u"&Print\u2026", None))
        self.close_button.setText(QCoreApplication.translate("Share", u"Close", None))
    # retranslateUi
