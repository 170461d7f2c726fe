# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'data_dialog.ui'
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
from PySide6.QtWidgets import (QApplication, QDialog, QGroupBox, QHBoxLayout,
    QHeaderView, QLabel, QLineEdit, QProgressBar,
    QPushButton, QSizePolicy, QSpacerItem, QTreeWidget,
    QTreeWidgetItem, QVBoxLayout, QWidget)

class Ui_DataDialog(object):
    def setupUi(self, DataDialog: Any) -> None:
        if not DataDialog.objectName():
            DataDialog.setObjectName(u"DataDialog")
        DataDialog.resize(760, 540)
        self.layout_26 = QVBoxLayout(DataDialog)
        self.layout_26.setSpacing(8)
        self.layout_26.setObjectName(u"layout_26")
        self.layout_26.setContentsMargins(14, 14, 14, 14)
        self.about = QLabel(DataDialog)
        self.about.setObjectName(u"about")
        self.about.setWordWrap(True)
        self.about.setProperty(u"look", u"hint")
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_26.addWidget(self.about)

        self.installed_box = QGroupBox(DataDialog)
        self.installed_box.setObjectName(u"installed_box")
        self.layout_19 = QVBoxLayout(self.installed_box)
        self.layout_19.setSpacing(6)
        self.layout_19.setObjectName(u"layout_19")
        self.layout_19.setContentsMargins(8, 8, 8, 8)
        self.sets = QTreeWidget(self.installed_box)
        self.sets.setObjectName(u"sets")
        self.sets.setRootIsDecorated(False)
        self.sets.setProperty(u"look", u"roomy")

        self.layout_19.addWidget(self.sets)

        self.layout_18 = QHBoxLayout()
        self.layout_18.setSpacing(6)
        self.layout_18.setObjectName(u"layout_18")
        self.layout_18.setContentsMargins(0, 0, 0, 0)
        self.update_button = QPushButton(self.installed_box)
        self.update_button.setObjectName(u"update_button")
        self.update_button.setAutoDefault(False)

        self.layout_18.addWidget(self.update_button)

        self.remove_button = QPushButton(self.installed_box)
        self.remove_button.setObjectName(u"remove_button")
        self.remove_button.setAutoDefault(False)

        self.layout_18.addWidget(self.remove_button)

        self.gap_17 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_18.addItem(self.gap_17)


        self.layout_19.addLayout(self.layout_18)


        self.layout_26.addWidget(self.installed_box)

        self.add_box = QGroupBox(DataDialog)
        self.add_box.setObjectName(u"add_box")
        self.layout_23 = QVBoxLayout(self.add_box)
        self.layout_23.setSpacing(8)
        self.layout_23.setObjectName(u"layout_23")
        self.layout_23.setContentsMargins(8, 8, 8, 8)
        self.known = QHBoxLayout()
        self.known.setSpacing(8)
        self.known.setObjectName(u"known")
        self.known.setContentsMargins(0, 0, 0, 0)

        self.layout_23.addLayout(self.known)

        self.layout_21 = QHBoxLayout()
        self.layout_21.setSpacing(6)
        self.layout_21.setObjectName(u"layout_21")
        self.layout_21.setContentsMargins(0, 0, 0, 0)
        self.folder_button = QPushButton(self.add_box)
        self.folder_button.setObjectName(u"folder_button")
        self.folder_button.setAutoDefault(False)

        self.layout_21.addWidget(self.folder_button)

        self.file_button = QPushButton(self.add_box)
        self.file_button.setObjectName(u"file_button")
        self.file_button.setAutoDefault(False)

        self.layout_21.addWidget(self.file_button)

        self.battlescribe_button = QPushButton(self.add_box)
        self.battlescribe_button.setObjectName(u"battlescribe_button")
        self.battlescribe_button.setAutoDefault(False)

        self.layout_21.addWidget(self.battlescribe_button)

        self.gap_20 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_21.addItem(self.gap_20)


        self.layout_23.addLayout(self.layout_21)

        self.layout_22 = QHBoxLayout()
        self.layout_22.setSpacing(6)
        self.layout_22.setObjectName(u"layout_22")
        self.layout_22.setContentsMargins(0, 0, 0, 0)
        self.address = QLineEdit(self.add_box)
        self.address.setObjectName(u"address")

        self.layout_22.addWidget(self.address)

        self.address_button = QPushButton(self.add_box)
        self.address_button.setObjectName(u"address_button")
        self.address_button.setAutoDefault(False)

        self.layout_22.addWidget(self.address_button)

        self.layout_22.setStretch(0, 1)

        self.layout_23.addLayout(self.layout_22)


        self.layout_26.addWidget(self.add_box)

        self.status = QLabel(DataDialog)
        self.status.setObjectName(u"status")
        self.status.setWordWrap(True)
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.status.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_26.addWidget(self.status)

        self.layout_25 = QHBoxLayout()
        self.layout_25.setSpacing(6)
        self.layout_25.setObjectName(u"layout_25")
        self.layout_25.setContentsMargins(0, 0, 0, 0)
        self.progress = QProgressBar(DataDialog)
        self.progress.setObjectName(u"progress")
        self.progress.setTextVisible(False)

        self.layout_25.addWidget(self.progress)

        self.cancel_button = QPushButton(DataDialog)
        self.cancel_button.setObjectName(u"cancel_button")
        self.cancel_button.setAutoDefault(False)

        self.layout_25.addWidget(self.cancel_button)

        self.gap_24 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_25.addItem(self.gap_24)

        self.close_button = QPushButton(DataDialog)
        self.close_button.setObjectName(u"close_button")
        self.close_button.setAutoDefault(False)

        self.layout_25.addWidget(self.close_button)

        self.layout_25.setStretch(0, 6)
        self.layout_25.setStretch(2, 1)

        self.layout_26.addLayout(self.layout_25)

        self.layout_26.setStretch(1, 1)

        self.retranslateUi(DataDialog)

        QMetaObject.connectSlotsByName(DataDialog)
    # setupUi

    def retranslateUi(self, DataDialog: Any) -> None:
        DataDialog.setWindowTitle(QCoreApplication.translate("DataDialog", u"Game data", None))
        self.about.setText(QCoreApplication.translate("DataDialog", u"Forces are built from the BattleScribe-format data that each game's community keeps. Beachhead goes online only when you download or update here.", None))
        self.installed_box.setTitle(QCoreApplication.translate("DataDialog", u"Installed", None))
        ___qtreewidgetitem = self.sets.headerItem()
        ___qtreewidgetitem.setText(3, QCoreApplication.translate("DataDialog", u"From", None))
        ___qtreewidgetitem.setText(2, QCoreApplication.translate("DataDialog", u"Age", None))
        ___qtreewidgetitem.setText(1, QCoreApplication.translate("DataDialog", u"Catalogues", None))
        ___qtreewidgetitem.setText(0, QCoreApplication.translate("DataDialog", u"Game", None))
#if QT_CONFIG(accessibility)
        self.sets.setAccessibleName(QCoreApplication.translate("DataDialog", u"Installed data", None))
#endif // QT_CONFIG(accessibility)
        self.update_button.setText(QCoreApplication.translate("DataDialog", u"Update", None))
        self.remove_button.setText(QCoreApplication.translate("DataDialog", u"Remove", None))
        self.add_box.setTitle(QCoreApplication.translate("DataDialog", u"Add", None))
        self.folder_button.setText(QCoreApplication.translate("DataDialog", u"From a folder\u2026", None))
        self.file_button.setText(QCoreApplication.translate("DataDialog", u"From a zip or .bsr\u2026", None))
        self.battlescribe_button.setText(QCoreApplication.translate("DataDialog", u"From BattleScribe's folder", None))
#if QT_CONFIG(accessibility)
        self.address.setAccessibleName(QCoreApplication.translate("DataDialog", u"Address", None))
#endif // QT_CONFIG(accessibility)
        self.address.setPlaceholderText(QCoreApplication.translate("DataDialog", u"A repository's address, or owner/name", None))
        self.address_button.setText(QCoreApplication.translate("DataDialog", u"Download", None))
        self.status.setText("")
#if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("DataDialog", u"Progress", None))
#endif // QT_CONFIG(accessibility)
        self.cancel_button.setText(QCoreApplication.translate("DataDialog", u"Cancel", None))
        self.close_button.setText(QCoreApplication.translate("DataDialog", u"Close", None))
    # retranslateUi
