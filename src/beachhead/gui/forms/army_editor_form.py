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
    QLabel, QLineEdit, QPushButton, QScrollArea,
    QSizePolicy, QSpacerItem, QSplitter, QTextBrowser,
    QTreeWidgetItem, QVBoxLayout, QWidget)

from beachhead.gui.armies.unit_tree import UnitTree
from beachhead.gui.widgets.points_box import PointsBox

class Ui_ArmyEditor(object):
    def setupUi(self, ArmyEditor: Any) -> None:
        if not ArmyEditor.objectName():
            ArmyEditor.setObjectName(u"ArmyEditor")
        ArmyEditor.resize(980, 520)
        self.column = QVBoxLayout(ArmyEditor)
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(ArmyEditor)
        self.name.setObjectName(u"name")
        self.name.setMaxLength(200)

        self.layout_1.addWidget(self.name)

        self.limit = PointsBox(ArmyEditor)
        self.limit.setObjectName(u"limit")
        self.limit.setSingleStep(250.000000000000000)
        self.limit.setKeyboardTracking(False)

        self.layout_1.addWidget(self.limit)

        self.tools = QHBoxLayout()
        self.tools.setSpacing(2)
        self.tools.setObjectName(u"tools")
        self.tools.setContentsMargins(0, 0, 0, 0)

        self.layout_1.addLayout(self.tools)

        self.army_button = QPushButton(ArmyEditor)
        self.army_button.setObjectName(u"army_button")

        self.layout_1.addWidget(self.army_button)

        self.layout_1.setStretch(0, 1)

        self.column.addLayout(self.layout_1)

        self.guesses = QFrame(ArmyEditor)
        self.guesses.setObjectName(u"guesses")
        self.guesses.setProperty(u"look", u"card")
        self.guesses_row = QHBoxLayout(self.guesses)
        self.guesses_row.setSpacing(8)
        self.guesses_row.setObjectName(u"guesses_row")
        self.guesses_row.setContentsMargins(10, 3, 6, 3)
        self.guesses_text = QLabel(self.guesses)
        self.guesses_text.setObjectName(u"guesses_text")
        self.guesses_text.setTextFormat(Qt.TextFormat.PlainText)
        self.guesses_text.setProperty(u"look", u"warning")
        self.guesses_text.setWordWrap(True)

        self.guesses_row.addWidget(self.guesses_text)

        self.next_guess_button = QPushButton(self.guesses)
        self.next_guess_button.setObjectName(u"next_guess_button")
        self.next_guess_button.setProperty(u"look", u"link")

        self.guesses_row.addWidget(self.next_guess_button)

        self.confirm_all_button = QPushButton(self.guesses)
        self.confirm_all_button.setObjectName(u"confirm_all_button")
        self.confirm_all_button.setProperty(u"look", u"link")

        self.guesses_row.addWidget(self.confirm_all_button)

        self.guesses_row.setStretch(0, 1)

        self.column.addWidget(self.guesses)

        self.across = QSplitter(ArmyEditor)
        self.across.setObjectName(u"across")
        self.across.setOrientation(Qt.Orientation.Horizontal)
        self.across.setChildrenCollapsible(False)
        self.across.setHandleWidth(8)
        self.down = QSplitter(self.across)
        self.down.setObjectName(u"down")
        self.down.setOrientation(Qt.Orientation.Vertical)
        self.down.setChildrenCollapsible(False)
        self.down.setHandleWidth(8)
        self.tree = UnitTree(self.down)
        self.tree.setObjectName(u"tree")
        self.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.down.addWidget(self.tree)
        self.stats = QTextBrowser(self.down)
        self.stats.setObjectName(u"stats")
        self.stats.setOpenLinks(False)
        self.down.addWidget(self.stats)
        self.across.addWidget(self.down)
        self.inspectors = QScrollArea(self.across)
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
        self.models_hint.setTextFormat(Qt.TextFormat.PlainText)
        self.models_hint.setProperty(u"look", u"hint")
        self.models_hint.setMargin(6)
        self.models_hint.setWordWrap(True)

        self.inspector_column.addWidget(self.models_hint)

        self.spacer_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.inspector_column.addItem(self.spacer_2)

        self.inspectors.setWidget(self.inspectors_contents)
        self.across.addWidget(self.inspectors)

        self.column.addWidget(self.across)

        self.column.setStretch(2, 1)

        self.retranslateUi(ArmyEditor)

        QMetaObject.connectSlotsByName(ArmyEditor)
    # setupUi

    def retranslateUi(self, ArmyEditor: Any) -> None:
        self.name.setPlaceholderText(QCoreApplication.translate("ArmyEditor", u"Name of the army", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("ArmyEditor", u"Name of the army", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.limit.setAccessibleName(QCoreApplication.translate("ArmyEditor", u"Points limit", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.limit.setToolTip(QCoreApplication.translate("ArmyEditor", u"The points limit that you agreed", None))
#endif // QT_CONFIG(tooltip)
        self.limit.setSpecialValueText(QCoreApplication.translate("ArmyEditor", u"No limit", None))
        self.limit.setSuffix(QCoreApplication.translate("ArmyEditor", u" pts", None))
        self.army_button.setText(QCoreApplication.translate("ArmyEditor", u"This army  ", None))
        self.guesses_text.setText("")
        self.next_guess_button.setText(QCoreApplication.translate("ArmyEditor", u"Show the next", None))
        self.confirm_all_button.setText(QCoreApplication.translate("ArmyEditor", u"Confirm all", None))
#if QT_CONFIG(accessibility)
        self.tree.setAccessibleName(QCoreApplication.translate("ArmyEditor", u"Units and models", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.stats.setAccessibleName(QCoreApplication.translate("ArmyEditor", u"Stat lines and rules", None))
#endif // QT_CONFIG(accessibility)
        self.stats.setPlaceholderText(QCoreApplication.translate("ArmyEditor", u"The list gives no stat lines or rules for this unit.", None))
        self.models_hint.setText("")
        pass
    # retranslateUi
