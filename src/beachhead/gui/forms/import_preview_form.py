# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'import_preview.ui'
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
from PySide6.QtWidgets import (QAbstractItemView, QApplication, QCheckBox, QComboBox,
    QDialog, QHBoxLayout, QHeaderView, QLabel,
    QPushButton, QScrollArea, QSizePolicy, QSpacerItem,
    QSpinBox, QTableWidget, QTableWidgetItem, QTreeWidgetItem,
    QVBoxLayout, QWidget)

from beachhead.gui.armies.lines_view import LinesView
from beachhead.gui.armies.unit_tree import UnitTree
from beachhead.gui.widgets.elided import ElidedLabel

class Ui_ImportPreview(object):
    def setupUi(self, ImportPreview: Any) -> None:
        if not ImportPreview.objectName():
            ImportPreview.setObjectName(u"ImportPreview")
        ImportPreview.resize(920, 640)
        self.layout_5 = QVBoxLayout(ImportPreview)
        self.layout_5.setSpacing(10)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(14, 14, 14, 14)
        self.encoding_part = QWidget(ImportPreview)
        self.encoding_part.setObjectName(u"encoding_part")
        self.encoding_layout = QHBoxLayout(self.encoding_part)
        self.encoding_layout.setObjectName(u"encoding_layout")
        self.encoding_layout.setContentsMargins(0, 0, 0, 0)
        self.encoding_hint = QLabel(self.encoding_part)
        self.encoding_hint.setObjectName(u"encoding_hint")
        self.encoding_hint.setTextFormat(Qt.TextFormat.PlainText)
        self.encoding_hint.setProperty(u"look", u"hint")
        self.encoding_hint.setWordWrap(True)

        self.encoding_layout.addWidget(self.encoding_hint)

        self.encoding_label = QLabel(self.encoding_part)
        self.encoding_label.setObjectName(u"encoding_label")
        self.encoding_label.setTextFormat(Qt.TextFormat.PlainText)

        self.encoding_layout.addWidget(self.encoding_label)

        self.encoding = QComboBox(self.encoding_part)
        self.encoding.setObjectName(u"encoding")

        self.encoding_layout.addWidget(self.encoding)

        self.encoding_layout.setStretch(0, 1)

        self.layout_5.addWidget(self.encoding_part)

        self.columns_part = QWidget(ImportPreview)
        self.columns_part.setObjectName(u"columns_part")
        self.layout_2 = QVBoxLayout(self.columns_part)
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.columns_hint = QLabel(self.columns_part)
        self.columns_hint.setObjectName(u"columns_hint")
        self.columns_hint.setTextFormat(Qt.TextFormat.PlainText)
        self.columns_hint.setProperty(u"look", u"hint")
        self.columns_hint.setWordWrap(True)

        self.layout_1.addWidget(self.columns_hint)

        self.sheet_label = QLabel(self.columns_part)
        self.sheet_label.setObjectName(u"sheet_label")
        self.sheet_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.sheet_label)

        self.sheet = QComboBox(self.columns_part)
        self.sheet.setObjectName(u"sheet")

        self.layout_1.addWidget(self.sheet)

        self.header_label = QLabel(self.columns_part)
        self.header_label.setObjectName(u"header_label")
        self.header_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.header_label)

        self.header_row = QSpinBox(self.columns_part)
        self.header_row.setObjectName(u"header_row")

        self.layout_1.addWidget(self.header_row)

        self.layout_1.setStretch(0, 1)

        self.layout_2.addLayout(self.layout_1)

        self.cells = QTableWidget(self.columns_part)
        self.cells.setObjectName(u"cells")
        self.cells.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.cells.setTabKeyNavigation(False)
        self.cells.setWordWrap(False)
        self.cells.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.cells.horizontalHeader().setStretchLastSection(True)
        self.cells.verticalHeader().setDefaultSectionSize(22)

        self.layout_2.addWidget(self.cells)


        self.layout_5.addWidget(self.columns_part)

        self.lines_part = LinesView(ImportPreview)
        self.lines_part.setObjectName(u"lines_part")

        self.layout_5.addWidget(self.lines_part)

        self.summary = ElidedLabel(ImportPreview)
        self.summary.setObjectName(u"summary")
        self.summary.setTextFormat(Qt.TextFormat.PlainText)
        self.summary.setProperty(u"look", u"heading")

        self.layout_5.addWidget(self.summary)

        self.army = UnitTree(ImportPreview)
        self.army.setObjectName(u"army")

        self.layout_5.addWidget(self.army)

        self.notes_area = QScrollArea(ImportPreview)
        self.notes_area.setObjectName(u"notes_area")
        self.notes_area.setWidgetResizable(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.notes_area.sizePolicy().hasHeightForWidth())
        self.notes_area.setSizePolicy(sizePolicy)
        self.notes_area.setMinimumSize(QSize(0, 50))
        self.notes = QLabel()
        self.notes.setObjectName(u"notes")
        self.notes.setTextFormat(Qt.TextFormat.PlainText)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.notes.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.notes.setWordWrap(True)
        self.notes_area.setWidget(self.notes)

        self.layout_5.addWidget(self.notes_area)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.match_box = QCheckBox(ImportPreview)
        self.match_box.setObjectName(u"match_box")
        self.match_box.setChecked(True)

        self.layout_4.addWidget(self.match_box)

        self.spacer_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.spacer_3)

        self.cancel_button = QPushButton(ImportPreview)
        self.cancel_button.setObjectName(u"cancel_button")
        self.cancel_button.setAutoDefault(False)

        self.layout_4.addWidget(self.cancel_button)

        self.add_button = QPushButton(ImportPreview)
        self.add_button.setObjectName(u"add_button")
        self.add_button.setAutoDefault(False)

        self.layout_4.addWidget(self.add_button)

        self.import_button = QPushButton(ImportPreview)
        self.import_button.setObjectName(u"import_button")
        self.import_button.setProperty(u"look", u"primary")

        self.layout_4.addWidget(self.import_button)


        self.layout_5.addLayout(self.layout_4)

        self.layout_5.setStretch(1, 4)
        self.layout_5.setStretch(2, 7)
        self.layout_5.setStretch(4, 4)
        self.layout_5.setStretch(5, 1)
#if QT_CONFIG(shortcut)
        self.encoding_label.setBuddy(self.encoding)
        self.sheet_label.setBuddy(self.sheet)
        self.header_label.setBuddy(self.header_row)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(ImportPreview)

        self.import_button.setDefault(True)


        QMetaObject.connectSlotsByName(ImportPreview)
    # setupUi

    def retranslateUi(self, ImportPreview: Any) -> None:
        self.encoding_hint.setText(QCoreApplication.translate("ImportPreview", u"This file is not Unicode. If the names look wrong, choose another encoding.", None))
        self.encoding_label.setText(QCoreApplication.translate("ImportPreview", u"&Encoding", None))
        self.columns_hint.setText(QCoreApplication.translate("ImportPreview", u"Check what each column holds, and change it if we guessed wrongly.", None))
        self.sheet_label.setText(QCoreApplication.translate("ImportPreview", u"&Sheet", None))
        self.header_label.setText(QCoreApplication.translate("ImportPreview", u"&Headings are in row", None))
        self.header_row.setSpecialValueText(QCoreApplication.translate("ImportPreview", u"none", None))
#if QT_CONFIG(accessibility)
        self.cells.setAccessibleName(QCoreApplication.translate("ImportPreview", u"The list's cells", None))
#endif // QT_CONFIG(accessibility)
        self.summary.setText(QCoreApplication.translate("ImportPreview", u"Reading\u2026", None))
#if QT_CONFIG(accessibility)
        self.army.setAccessibleName(QCoreApplication.translate("ImportPreview", u"The army as it will be read", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.notes_area.setAccessibleName(QCoreApplication.translate("ImportPreview", u"Warnings", None))
#endif // QT_CONFIG(accessibility)
        self.notes.setText("")
        self.match_box.setText(QCoreApplication.translate("ImportPreview", u"&Match the names to the installed game data", None))
        self.cancel_button.setText(QCoreApplication.translate("ImportPreview", u"Cancel", None))
        self.add_button.setText(QCoreApplication.translate("ImportPreview", u"Add to the army", None))
        self.import_button.setText(QCoreApplication.translate("ImportPreview", u"Import", None))
        pass
    # retranslateUi
