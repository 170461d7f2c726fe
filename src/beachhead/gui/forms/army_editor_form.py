# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'army_editor.ui'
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
from PySide6.QtWidgets import (QApplication, QFrame, QHBoxLayout, QHeaderView,
    QLabel, QPushButton, QScrollArea, QSizePolicy,
    QSpacerItem, QSplitter, QStackedWidget, QTextBrowser,
    QTreeWidgetItem, QVBoxLayout, QWidget)

from beachhead.gui.armies.unit_tree import UnitTree

class Ui_ArmyEditor(object):
    def setupUi(self, ArmyEditor: Any) -> None:
        if not ArmyEditor.objectName():
            ArmyEditor.setObjectName(u"ArmyEditor")
        self.column = QVBoxLayout(ArmyEditor)
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.guesses = QFrame(ArmyEditor)
        self.guesses.setObjectName(u"guesses")
        self.guesses_row = QHBoxLayout(self.guesses)
        self.guesses_row.setSpacing(8)
        self.guesses_row.setObjectName(u"guesses_row")
        self.guesses_row.setContentsMargins(10, 3, 6, 3)
        self.guesses_text = QLabel(self.guesses)
        self.guesses_text.setObjectName(u"guesses_text")
        self.guesses_text.setWordWrap(True)
        self.guesses_text.setTextFormat(Qt.TextFormat.PlainText)

        self.guesses_row.addWidget(self.guesses_text)

        self.next_guess_button = QPushButton(self.guesses)
        self.next_guess_button.setObjectName(u"next_guess_button")
        self.next_guess_button.setAutoDefault(False)

        self.guesses_row.addWidget(self.next_guess_button)

        self.confirm_all_button = QPushButton(self.guesses)
        self.confirm_all_button.setObjectName(u"confirm_all_button")
        self.confirm_all_button.setAutoDefault(False)

        self.guesses_row.addWidget(self.confirm_all_button)

        self.guesses_row.setStretch(0, 1)

        self.column.addWidget(self.guesses)

        self.across = QSplitter(ArmyEditor)
        self.across.setObjectName(u"across")
        self.across.setOrientation(Qt.Orientation.Horizontal)
        self.across.setChildrenCollapsible(False)
        self.across.setHandleWidth(10)
        self.views = QStackedWidget(self.across)
        self.views.setObjectName(u"views")
        self.models_page = QWidget()
        self.models_page.setObjectName(u"models_page")
        self.models_column = QVBoxLayout(self.models_page)
        self.models_column.setSpacing(6)
        self.models_column.setObjectName(u"models_column")
        self.models_column.setContentsMargins(0, 0, 0, 0)
        self.tool_row = QHBoxLayout()
        self.tool_row.setSpacing(0)
        self.tool_row.setObjectName(u"tool_row")
        self.tool_row.setContentsMargins(0, 0, 0, 0)
        self.tools = QHBoxLayout()
        self.tools.setSpacing(2)
        self.tools.setObjectName(u"tools")
        self.tools.setContentsMargins(0, 0, 0, 0)

        self.tool_row.addLayout(self.tools)

        self.tool_gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.tool_row.addItem(self.tool_gap)


        self.models_column.addLayout(self.tool_row)

        self.tree = UnitTree(self.models_page)
        self.tree.setObjectName(u"tree")
        self.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

        self.models_column.addWidget(self.tree)

        self.views.addWidget(self.models_page)
        self.across.addWidget(self.views)
        self.down = QSplitter(self.across)
        self.down.setObjectName(u"down")
        self.down.setOrientation(Qt.Orientation.Vertical)
        self.down.setChildrenCollapsible(False)
        self.down.setHandleWidth(8)
        self.inspectors = QScrollArea(self.down)
        self.inspectors.setObjectName(u"inspectors")
        self.inspectors.setWidgetResizable(True)
        self.inspectors.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.inspectors_contents = QWidget()
        self.inspectors_contents.setObjectName(u"inspectors_contents")
        self.inspector_column = QVBoxLayout(self.inspectors_contents)
        self.inspector_column.setSpacing(8)
        self.inspector_column.setObjectName(u"inspector_column")
        self.inspector_column.setContentsMargins(0, 0, 0, 0)
        self.models_hint = QLabel(self.inspectors_contents)
        self.models_hint.setObjectName(u"models_hint")
        self.models_hint.setMargin(6)
        self.models_hint.setWordWrap(True)
        self.models_hint.setTextFormat(Qt.TextFormat.PlainText)

        self.inspector_column.addWidget(self.models_hint)

        self.inspectors.setWidget(self.inspectors_contents)
        self.down.addWidget(self.inspectors)
        self.stats = QTextBrowser(self.down)
        self.stats.setObjectName(u"stats")
        self.stats.setOpenLinks(False)
        self.down.addWidget(self.stats)
        self.across.addWidget(self.down)

        self.column.addWidget(self.across)

        self.column.setStretch(1, 1)

        self.retranslateUi(ArmyEditor)

        QMetaObject.connectSlotsByName(ArmyEditor)
    # setupUi

    def retranslateUi(self, ArmyEditor: Any) -> None:
        self.guesses.setProperty(u"look", QCoreApplication.translate("ArmyEditor", u"card", None))
        self.guesses_text.setProperty(u"look", QCoreApplication.translate("ArmyEditor", u"warning", None))
        self.next_guess_button.setText(QCoreApplication.translate("ArmyEditor", u"Show the next", None))
        self.next_guess_button.setProperty(u"look", QCoreApplication.translate("ArmyEditor", u"link", None))
        self.confirm_all_button.setText(QCoreApplication.translate("ArmyEditor", u"Confirm all", None))
        self.confirm_all_button.setProperty(u"look", QCoreApplication.translate("ArmyEditor", u"link", None))
#if QT_CONFIG(accessibility)
        self.tree.setAccessibleName(QCoreApplication.translate("ArmyEditor", u"Units and models", None))
#endif // QT_CONFIG(accessibility)
        self.models_hint.setProperty(u"look", QCoreApplication.translate("ArmyEditor", u"hint", None))
#if QT_CONFIG(accessibility)
        self.stats.setAccessibleName(QCoreApplication.translate("ArmyEditor", u"Stat lines and rules", None))
#endif // QT_CONFIG(accessibility)
        self.stats.setPlaceholderText(QCoreApplication.translate("ArmyEditor", u"The list gives no stat lines or rules for this unit.", None))
        pass
    # retranslateUi
