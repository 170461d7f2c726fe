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
    QSplitter, QTabWidget, QTextBrowser, QToolButton,
    QVBoxLayout, QWidget)

from beachhead.gui.builder.row_list import RowList
from beachhead.gui.widgets.elided import ElidedLabel

class Ui_BuilderDetails(object):
    def setupUi(self, BuilderDetails: Any) -> None:
        if not BuilderDetails.objectName():
            BuilderDetails.setObjectName(u"BuilderDetails")
        BuilderDetails.resize(420, 460)
        self.layout_11 = QVBoxLayout(BuilderDetails)
        self.layout_11.setSpacing(6)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(0, 0, 0, 0)
        self.selected_row = QWidget(BuilderDetails)
        self.selected_row.setObjectName(u"selected_row")
        self.layout_6 = QHBoxLayout(self.selected_row)
        self.layout_6.setSpacing(4)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(self.selected_row)
        self.name.setObjectName(u"name")

        self.layout_6.addWidget(self.name)

        self.points = QLabel(self.selected_row)
        self.points.setObjectName(u"points")
        self.points.setProperty(u"look", u"heading")
        self.points.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_6.addWidget(self.points)

        self.search_button = QToolButton(self.selected_row)
        self.search_button.setObjectName(u"search_button")
        self.search_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

        self.layout_6.addWidget(self.search_button)

        self.duplicate_button = QToolButton(self.selected_row)
        self.duplicate_button.setObjectName(u"duplicate_button")
        self.duplicate_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

        self.layout_6.addWidget(self.duplicate_button)

        self.remove_button = QToolButton(self.selected_row)
        self.remove_button.setObjectName(u"remove_button")
        self.remove_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

        self.layout_6.addWidget(self.remove_button)

        self.layout_6.setStretch(0, 1)

        self.layout_11.addWidget(self.selected_row)

        self.search = QLineEdit(BuilderDetails)
        self.search.setObjectName(u"search")
        self.search.setClearButtonEnabled(True)

        self.layout_11.addWidget(self.search)

        self.offer_box = QWidget(BuilderDetails)
        self.offer_box.setObjectName(u"offer_box")
        self.layout_10 = QVBoxLayout(self.offer_box)
        self.layout_10.setSpacing(6)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(0, 0, 0, 0)
        self.layout_7 = QHBoxLayout()
        self.layout_7.setSpacing(6)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.offer_name = ElidedLabel(self.offer_box)
        self.offer_name.setObjectName(u"offer_name")
        self.offer_name.setProperty(u"look", u"heading")

        self.layout_7.addWidget(self.offer_name)

        self.add_button = QPushButton(self.offer_box)
        self.add_button.setObjectName(u"add_button")
        self.add_button.setAutoDefault(False)
        self.add_button.setProperty(u"look", u"primary")

        self.layout_7.addWidget(self.add_button)

        self.layout_7.setStretch(0, 1)

        self.layout_10.addLayout(self.layout_7)

        self.why_not = QLabel(self.offer_box)
        self.why_not.setObjectName(u"why_not")
        self.why_not.setWordWrap(True)
        self.why_not.setProperty(u"look", u"warning")
        self.why_not.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_10.addWidget(self.why_not)

        self.layout_9 = QHBoxLayout()
        self.layout_9.setSpacing(6)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(0, 0, 0, 0)
        self.fix_button = QPushButton(self.offer_box)
        self.fix_button.setObjectName(u"fix_button")
        self.fix_button.setAutoDefault(False)

        self.layout_9.addWidget(self.fix_button)

        self.gap_8 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_9.addItem(self.gap_8)


        self.layout_10.addLayout(self.layout_9)


        self.layout_11.addWidget(self.offer_box)

        self.down = QSplitter(BuilderDetails)
        self.down.setObjectName(u"down")
        self.down.setOrientation(Qt.Orientation.Vertical)
        self.down.setChildrenCollapsible(False)
        self.options = RowList(self.down)
        self.options.setObjectName(u"options")
        self.down.addWidget(self.options)
        self.tabs = QTabWidget(self.down)
        self.tabs.setObjectName(u"tabs")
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
        self.down.addWidget(self.tabs)

        self.layout_11.addWidget(self.down)

        self.layout_11.setStretch(3, 1)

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
        self.points.setText("")
#if QT_CONFIG(accessibility)
        self.search_button.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Search the options", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.search_button.setToolTip(QCoreApplication.translate("BuilderDetails", u"Search the options (Ctrl+Shift+F)", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.duplicate_button.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Duplicate (Ctrl+D)", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.duplicate_button.setToolTip(QCoreApplication.translate("BuilderDetails", u"Duplicate (Ctrl+D)", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.remove_button.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Remove (Del)", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.remove_button.setToolTip(QCoreApplication.translate("BuilderDetails", u"Remove (Del)", None))
#endif // QT_CONFIG(tooltip)
        self.search.setPlaceholderText(QCoreApplication.translate("BuilderDetails", u"Search the options", None))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Search the options", None))
#endif // QT_CONFIG(accessibility)
        self.add_button.setText(QCoreApplication.translate("BuilderDetails", u"Add", None))
        self.why_not.setText("")
        self.fix_button.setText("")
#if QT_CONFIG(accessibility)
        self.options.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Options", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.stats.setAccessibleName(QCoreApplication.translate("BuilderDetails", u"Stat lines and rules", None))
#endif // QT_CONFIG(accessibility)
        self.stats.setPlaceholderText(QCoreApplication.translate("BuilderDetails", u"The data gives it no stat lines or rules.", None))
        self.tabs.setTabText(self.tabs.indexOf(self.stats), QCoreApplication.translate("BuilderDetails", u"Stat lines and rules", None))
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
