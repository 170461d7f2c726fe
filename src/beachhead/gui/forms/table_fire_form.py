# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'table_fire.ui'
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
from PySide6.QtWidgets import (QAbstractScrollArea, QApplication, QComboBox, QGridLayout,
    QHBoxLayout, QHeaderView, QLabel, QPushButton,
    QSizePolicy, QSpacerItem, QTreeWidget, QTreeWidgetItem,
    QVBoxLayout, QWidget)

class Ui_TableFire(object):
    def setupUi(self, TableFire: Any) -> None:
        if not TableFire.objectName():
            TableFire.setObjectName(u"TableFire")
        self.rows = QVBoxLayout(TableFire)
        self.rows.setSpacing(6)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(8, 8, 8, 8)
        self.smoke_row = QHBoxLayout()
        self.smoke_row.setSpacing(6)
        self.smoke_row.setObjectName(u"smoke_row")
        self.smoke_row.setContentsMargins(0, 0, 0, 0)
        self.smoke_label = QLabel(TableFire)
        self.smoke_label.setObjectName(u"smoke_label")
        self.smoke_label.setTextFormat(Qt.TextFormat.PlainText)

        self.smoke_row.addWidget(self.smoke_label)

        self.smoke_ticks = QWidget(TableFire)
        self.smoke_ticks.setObjectName(u"smoke_ticks")

        self.smoke_row.addWidget(self.smoke_ticks)

        self.smoke_row.setStretch(1, 1)

        self.rows.addLayout(self.smoke_row)

        self.fields = QGridLayout()
        self.fields.setSpacing(6)
        self.fields.setObjectName(u"fields")
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.heat_label = QLabel(TableFire)
        self.heat_label.setObjectName(u"heat_label")
        self.heat_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.heat_label, 0, 0, 1, 1)

        self.heat_box = QComboBox(TableFire)
        self.heat_box.setObjectName(u"heat_box")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.heat_box.sizePolicy().hasHeightForWidth())
        self.heat_box.setSizePolicy(sizePolicy)

        self.fields.addWidget(self.heat_box, 0, 1, 1, 1)

        self.goal_label = QLabel(TableFire)
        self.goal_label.setObjectName(u"goal_label")
        self.goal_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.goal_label, 1, 0, 1, 1)

        self.goal_box = QComboBox(TableFire)
        self.goal_box.setObjectName(u"goal_box")
        sizePolicy.setHeightForWidth(self.goal_box.sizePolicy().hasHeightForWidth())
        self.goal_box.setSizePolicy(sizePolicy)

        self.fields.addWidget(self.goal_box, 1, 1, 1, 1)

        self.fields.setColumnStretch(1, 1)

        self.rows.addLayout(self.fields)

        self.suggest_button = QPushButton(TableFire)
        self.suggest_button.setObjectName(u"suggest_button")
        self.suggest_button.setProperty(u"look", u"primary")

        self.rows.addWidget(self.suggest_button)

        self.summary = QLabel(TableFire)
        self.summary.setObjectName(u"summary")
        self.summary.setTextFormat(Qt.TextFormat.PlainText)
        self.summary.setWordWrap(True)

        self.rows.addWidget(self.summary)

        self.odds = QTreeWidget(TableFire)
        self.odds.setObjectName(u"odds")
        self.odds.setRootIsDecorated(False)
        self.odds.setUniformRowHeights(True)
        self.odds.setSizeAdjustPolicy(QAbstractScrollArea.AdjustToContents)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.odds.sizePolicy().hasHeightForWidth())
        self.odds.setSizePolicy(sizePolicy1)
        self.odds.setMinimumSize(QSize(0, 70))

        self.rows.addWidget(self.odds)

        self.note = QLabel(TableFire)
        self.note.setObjectName(u"note")
        self.note.setTextFormat(Qt.TextFormat.PlainText)
        self.note.setWordWrap(True)
        self.note.setProperty(u"look", u"hint")

        self.rows.addWidget(self.note)

        self.links = QHBoxLayout()
        self.links.setSpacing(6)
        self.links.setObjectName(u"links")
        self.links.setContentsMargins(0, 0, 0, 0)
        self.rules_button = QPushButton(TableFire)
        self.rules_button.setObjectName(u"rules_button")
        self.rules_button.setProperty(u"look", u"link")

        self.links.addWidget(self.rules_button)

        self.spacer_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.links.addItem(self.spacer_3)


        self.rows.addLayout(self.links)

        self.rows.setStretch(4, 1)
#if QT_CONFIG(shortcut)
        self.heat_label.setBuddy(self.heat_box)
        self.goal_label.setBuddy(self.goal_box)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(TableFire)

        QMetaObject.connectSlotsByName(TableFire)
    # setupUi

    def retranslateUi(self, TableFire: Any) -> None:
        self.smoke_label.setText(QCoreApplication.translate("TableFire", u"Smoke in shot", None))
        self.heat_label.setText(QCoreApplication.translate("TableFire", u"Heat map", None))
#if QT_CONFIG(accessibility)
        self.heat_box.setAccessibleName(QCoreApplication.translate("TableFire", u"Which shots the heat map shows", None))
#endif // QT_CONFIG(accessibility)
        self.goal_label.setText(QCoreApplication.translate("TableFire", u"Aim for", None))
#if QT_CONFIG(accessibility)
        self.goal_box.setAccessibleName(QCoreApplication.translate("TableFire", u"What the suggestion aims for", None))
#endif // QT_CONFIG(accessibility)
        self.suggest_button.setText(QCoreApplication.translate("TableFire", u"Suggest aim points", None))
        self.summary.setText("")
        ___qtreewidgetitem = self.odds.headerItem()
        ___qtreewidgetitem.setText(1, QCoreApplication.translate("TableFire", u"Hit", None))
        ___qtreewidgetitem.setText(0, QCoreApplication.translate("TableFire", u"Fortification", None))
#if QT_CONFIG(accessibility)
        self.odds.setAccessibleName(QCoreApplication.translate("TableFire", u"Each fortification's chance of being hit", None))
#endif // QT_CONFIG(accessibility)
        self.note.setText(QCoreApplication.translate("TableFire", u"A hit is a normal shot's blast touching the footprint. Damage is not counted.", None))
        self.rules_button.setText(QCoreApplication.translate("TableFire", u"Rules of supporting fire", None))
        pass
    # retranslateUi
