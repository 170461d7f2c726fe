# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'builder_details.ui'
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
from PySide6.QtWidgets import (QApplication, QHBoxLayout, QLabel, QLineEdit,
    QPlainTextEdit, QPushButton, QSizePolicy, QSpacerItem,
    QTabWidget, QTextBrowser, QToolButton, QVBoxLayout,
    QWidget)

from beachhead.gui.builder.row_list import RowList
from beachhead.gui.widgets.elided import ElidedLabel
from beachhead.gui.widgets.rich_label import RichLabel

class Ui_BuilderDetails(object):
    def setupUi(self, BuilderDetails: Any) -> None:
        if not BuilderDetails.objectName():
            BuilderDetails.setObjectName(u"BuilderDetails")
        self.column = QVBoxLayout(BuilderDetails)
        self.column.setSpacing(4)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.selected_row = QWidget(BuilderDetails)
        self.selected_row.setObjectName(u"selected_row")
        self.selected_layout = QHBoxLayout(self.selected_row)
        self.selected_layout.setSpacing(4)
        self.selected_layout.setObjectName(u"selected_layout")
        self.selected_layout.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(self.selected_row)
        self.name.setObjectName(u"name")

        self.selected_layout.addWidget(self.name)

        self.search_button = QToolButton(self.selected_row)
        self.search_button.setObjectName(u"search_button")
        self.search_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

        self.selected_layout.addWidget(self.search_button)


        self.column.addWidget(self.selected_row)

        self.force_box = QWidget(BuilderDetails)
        self.force_box.setObjectName(u"force_box")
        self.force_layout = QHBoxLayout(self.force_box)
        self.force_layout.setSpacing(4)
        self.force_layout.setObjectName(u"force_layout")
        self.force_layout.setContentsMargins(0, 0, 0, 0)
        self.copy_force_button = QPushButton(self.force_box)
        self.copy_force_button.setObjectName(u"copy_force_button")
        self.copy_force_button.setAutoDefault(False)

        self.force_layout.addWidget(self.copy_force_button)

        self.remove_force_button = QPushButton(self.force_box)
        self.remove_force_button.setObjectName(u"remove_force_button")
        self.remove_force_button.setAutoDefault(False)

        self.force_layout.addWidget(self.remove_force_button)

        self.force_gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.force_layout.addItem(self.force_gap)


        self.column.addWidget(self.force_box)

        self.offer_box = QWidget(BuilderDetails)
        self.offer_box.setObjectName(u"offer_box")
        self.offer_layout = QVBoxLayout(self.offer_box)
        self.offer_layout.setSpacing(6)
        self.offer_layout.setObjectName(u"offer_layout")
        self.offer_layout.setContentsMargins(0, 0, 0, 0)
        self.offer_title = QHBoxLayout()
        self.offer_title.setSpacing(6)
        self.offer_title.setObjectName(u"offer_title")
        self.offer_title.setContentsMargins(0, 0, 0, 0)
        self.offer_name = ElidedLabel(self.offer_box)
        self.offer_name.setObjectName(u"offer_name")

        self.offer_title.addWidget(self.offer_name)

        self.add_button = QPushButton(self.offer_box)
        self.add_button.setObjectName(u"add_button")
        self.add_button.setAutoDefault(False)

        self.offer_title.addWidget(self.add_button)

        self.offer_title.setStretch(0, 1)

        self.offer_layout.addLayout(self.offer_title)

        self.why_not = QLabel(self.offer_box)
        self.why_not.setObjectName(u"why_not")
        self.why_not.setWordWrap(True)
        self.why_not.setTextFormat(Qt.TextFormat.PlainText)

        self.offer_layout.addWidget(self.why_not)

        self.fix_row = QHBoxLayout()
        self.fix_row.setSpacing(6)
        self.fix_row.setObjectName(u"fix_row")
        self.fix_row.setContentsMargins(0, 0, 0, 0)
        self.fix_button = QPushButton(self.offer_box)
        self.fix_button.setObjectName(u"fix_button")
        self.fix_button.setAutoDefault(False)

        self.fix_row.addWidget(self.fix_button)

        self.fix_gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.fix_row.addItem(self.fix_gap)


        self.offer_layout.addLayout(self.fix_row)


        self.column.addWidget(self.offer_box)

        self.tabs = QTabWidget(BuilderDetails)
        self.tabs.setObjectName(u"tabs")
        self.options_page = QWidget()
        self.options_page.setObjectName(u"options_page")
        self.options_column = QVBoxLayout(self.options_page)
        self.options_column.setSpacing(6)
        self.options_column.setObjectName(u"options_column")
        self.options_column.setContentsMargins(0, 6, 0, 0)
        self.stat_line = RichLabel(self.options_page)
        self.stat_line.setObjectName(u"stat_line")
        self.stat_line.setTextFormat(Qt.TextFormat.RichText)

        self.options_column.addWidget(self.stat_line)

        self.taken_title = QLabel(self.options_page)
        self.taken_title.setObjectName(u"taken_title")
        self.taken_title.setTextFormat(Qt.TextFormat.PlainText)

        self.options_column.addWidget(self.taken_title)

        self.search = QLineEdit(self.options_page)
        self.search.setObjectName(u"search")
        self.search.setClearButtonEnabled(True)

        self.options_column.addWidget(self.search)

        self.options = RowList(self.options_page)
        self.options.setObjectName(u"options")

        self.options_column.addWidget(self.options)

        self.tabs.addTab(self.options_page, "")
        self.stats = QTextBrowser()
        self.stats.setObjectName(u"stats")
        self.stats.setOpenLinks(False)
        self.tabs.addTab(self.stats, "")
        self.costs = RowList()
        self.costs.setObjectName(u"costs")
        self.tabs.addTab(self.costs, "")
        self.notes = QPlainTextEdit()
        self.notes.setObjectName(u"notes")
        self.notes.setTabChangesFocus(True)
        self.tabs.addTab(self.notes, "")

        self.column.addWidget(self.tabs)


        self.retranslateUi(BuilderDetails)

        QMetaObject.connectSlotsByName(BuilderDetails)
    # setupUi

    def retranslateUi(self, BuilderDetails: Any) -> None:
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Your name for it", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.name.setToolTip(QCoreApplication.translate("BuilderDetails", u"Type a name of your own (F2)", None))
#endif // QT_CONFIG(tooltip)
        self.name.setProperty(u"look", QCoreApplication.translate("BuilderDetails", u"heading", None))
#if QT_CONFIG(accessibility)
        self.search_button.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Search the options", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.search_button.setToolTip(QCoreApplication.translate("BuilderDetails", u"Search the options", None))
#endif // QT_CONFIG(tooltip)
        self.copy_force_button.setText(QCoreApplication.translate("BuilderDetails", u"Add a copy of this force", None))
        self.copy_force_button.setProperty(u"look", QCoreApplication.translate("BuilderDetails", u"link", None))
        self.remove_force_button.setText(QCoreApplication.translate("BuilderDetails", u"Remove this force", None))
        self.remove_force_button.setProperty(u"look", QCoreApplication.translate("BuilderDetails", u"link", None))
        self.offer_name.setProperty(u"look", QCoreApplication.translate("BuilderDetails", u"heading", None))
        self.add_button.setText(QCoreApplication.translate("BuilderDetails", u"Add", None))
        self.add_button.setProperty(u"look", QCoreApplication.translate("BuilderDetails", u"primary", None))
        self.why_not.setProperty(u"look", QCoreApplication.translate("BuilderDetails", u"warning", None))
#if QT_CONFIG(accessibility)
        self.stat_line.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Stat line", None))
#endif // QT_CONFIG(accessibility)
        self.stat_line.setProperty(u"look", QCoreApplication.translate("BuilderDetails", u"stats", None))
        self.taken_title.setText(QCoreApplication.translate("BuilderDetails", u"Taken: click to swap", None))
        self.taken_title.setProperty(u"look", QCoreApplication.translate("BuilderDetails", u"hint", None))
        self.search.setPlaceholderText(QCoreApplication.translate("BuilderDetails", u"Search the options", None))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Search the options", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.options.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Options", None))
#endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(self.tabs.indexOf(self.options_page), QCoreApplication.translate("BuilderDetails", u"Options", None))
#if QT_CONFIG(accessibility)
        self.stats.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Stat lines and rules", None))
#endif // QT_CONFIG(accessibility)
        self.stats.setPlaceholderText(QCoreApplication.translate("BuilderDetails", u"The data gives it no stat lines or rules.", None))
        self.tabs.setTabText(self.tabs.indexOf(self.stats), QCoreApplication.translate("BuilderDetails", u"Datasheet", None))
#if QT_CONFIG(accessibility)
        self.costs.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"How the cost was reached", None))
#endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(self.tabs.indexOf(self.costs), QCoreApplication.translate("BuilderDetails", u"Cost", None))
#if QT_CONFIG(accessibility)
        self.notes.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Notes", None))
#endif // QT_CONFIG(accessibility)
        self.notes.setPlaceholderText(QCoreApplication.translate("BuilderDetails", u"Your notes, which are printed and exported with the list.", None))
        self.tabs.setTabText(self.tabs.indexOf(self.notes), QCoreApplication.translate("BuilderDetails", u"Notes", None))
        pass
    # retranslateUi
