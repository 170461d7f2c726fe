# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'table_size.ui'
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
from PySide6.QtWidgets import (QApplication, QComboBox, QDoubleSpinBox, QGridLayout,
    QHBoxLayout, QLabel, QPushButton, QSizePolicy,
    QSpacerItem, QVBoxLayout, QWidget)

class Ui_TableSize(object):
    def setupUi(self, TableSize: Any) -> None:
        if not TableSize.objectName():
            TableSize.setObjectName(u"TableSize")
        self.rows = QVBoxLayout(TableSize)
        self.rows.setSpacing(6)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(8, 8, 8, 8)
        self.fields = QGridLayout()
        self.fields.setSpacing(6)
        self.fields.setObjectName(u"fields")
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.preset_label = QLabel(TableSize)
        self.preset_label.setObjectName(u"preset_label")
        self.preset_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.preset_label, 0, 0, 1, 1)

        self.preset_box = QComboBox(TableSize)
        self.preset_box.setObjectName(u"preset_box")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.preset_box.sizePolicy().hasHeightForWidth())
        self.preset_box.setSizePolicy(sizePolicy)

        self.fields.addWidget(self.preset_box, 0, 1, 1, 3)

        self.edge_label = QLabel(TableSize)
        self.edge_label.setObjectName(u"edge_label")
        self.edge_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.edge_label, 1, 0, 1, 1)

        self.edge_box = QComboBox(TableSize)
        self.edge_box.setObjectName(u"edge_box")
        sizePolicy.setHeightForWidth(self.edge_box.sizePolicy().hasHeightForWidth())
        self.edge_box.setSizePolicy(sizePolicy)

        self.fields.addWidget(self.edge_box, 1, 1, 1, 3)

        self.shore_label = QLabel(TableSize)
        self.shore_label.setObjectName(u"shore_label")
        self.shore_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.shore_label, 2, 0, 1, 1)

        self.shore_box = QDoubleSpinBox(TableSize)
        self.shore_box.setObjectName(u"shore_box")
        sizePolicy.setHeightForWidth(self.shore_box.sizePolicy().hasHeightForWidth())
        self.shore_box.setSizePolicy(sizePolicy)
        self.shore_box.setKeyboardTracking(False)
        self.shore_box.setDecimals(2)
        self.shore_box.setMinimum(-10000.000000000000000)
        self.shore_box.setMaximum(10000.000000000000000)
        self.shore_box.setSingleStep(6.000000000000000)

        self.fields.addWidget(self.shore_box, 2, 1, 1, 1)

        self.depth_label = QLabel(TableSize)
        self.depth_label.setObjectName(u"depth_label")
        self.depth_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.depth_label, 2, 2, 1, 1)

        self.depth_box = QDoubleSpinBox(TableSize)
        self.depth_box.setObjectName(u"depth_box")
        sizePolicy.setHeightForWidth(self.depth_box.sizePolicy().hasHeightForWidth())
        self.depth_box.setSizePolicy(sizePolicy)
        self.depth_box.setKeyboardTracking(False)
        self.depth_box.setDecimals(2)
        self.depth_box.setMinimum(-10000.000000000000000)
        self.depth_box.setMaximum(10000.000000000000000)
        self.depth_box.setSingleStep(6.000000000000000)

        self.fields.addWidget(self.depth_box, 2, 3, 1, 1)

        self.water_label = QLabel(TableSize)
        self.water_label.setObjectName(u"water_label")
        self.water_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.water_label, 3, 0, 1, 1)

        self.water_box = QDoubleSpinBox(TableSize)
        self.water_box.setObjectName(u"water_box")
        sizePolicy.setHeightForWidth(self.water_box.sizePolicy().hasHeightForWidth())
        self.water_box.setSizePolicy(sizePolicy)
        self.water_box.setKeyboardTracking(False)
        self.water_box.setDecimals(2)
        self.water_box.setMinimum(-10000.000000000000000)
        self.water_box.setMaximum(10000.000000000000000)
        self.water_box.setSingleStep(1.000000000000000)

        self.fields.addWidget(self.water_box, 3, 1, 1, 1)

        self.beach_label = QLabel(TableSize)
        self.beach_label.setObjectName(u"beach_label")
        self.beach_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.beach_label, 3, 2, 1, 1)

        self.beach_box = QDoubleSpinBox(TableSize)
        self.beach_box.setObjectName(u"beach_box")
        sizePolicy.setHeightForWidth(self.beach_box.sizePolicy().hasHeightForWidth())
        self.beach_box.setSizePolicy(sizePolicy)
        self.beach_box.setKeyboardTracking(False)
        self.beach_box.setDecimals(2)
        self.beach_box.setMinimum(-10000.000000000000000)
        self.beach_box.setMaximum(10000.000000000000000)
        self.beach_box.setSingleStep(1.000000000000000)

        self.fields.addWidget(self.beach_box, 3, 3, 1, 1)

        self.objective_label = QLabel(TableSize)
        self.objective_label.setObjectName(u"objective_label")
        self.objective_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.addWidget(self.objective_label, 4, 0, 1, 1)

        self.objective_box = QDoubleSpinBox(TableSize)
        self.objective_box.setObjectName(u"objective_box")
        sizePolicy.setHeightForWidth(self.objective_box.sizePolicy().hasHeightForWidth())
        self.objective_box.setSizePolicy(sizePolicy)
        self.objective_box.setKeyboardTracking(False)
        self.objective_box.setDecimals(2)
        self.objective_box.setMinimum(-10000.000000000000000)
        self.objective_box.setMaximum(10000.000000000000000)
        self.objective_box.setSingleStep(1.000000000000000)

        self.fields.addWidget(self.objective_box, 4, 1, 1, 1)

        self.fields.setColumnStretch(1, 1)
        self.fields.setColumnStretch(3, 1)

        self.rows.addLayout(self.fields)

        self.verdict = QLabel(TableSize)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setWordWrap(True)
        self.verdict.setProperty(u"look", u"hint")

        self.rows.addWidget(self.verdict)

        self.footprints = QGridLayout()
        self.footprints.setSpacing(6)
        self.footprints.setObjectName(u"footprints")
        self.footprints.setContentsMargins(0, 0, 0, 0)
        self.wide_label = QLabel(TableSize)
        self.wide_label.setObjectName(u"wide_label")
        self.wide_label.setTextFormat(Qt.TextFormat.PlainText)
        self.wide_label.setProperty(u"look", u"hint")

        self.footprints.addWidget(self.wide_label, 0, 1, 1, 1)

        self.deep_label = QLabel(TableSize)
        self.deep_label.setObjectName(u"deep_label")
        self.deep_label.setTextFormat(Qt.TextFormat.PlainText)
        self.deep_label.setProperty(u"look", u"hint")

        self.footprints.addWidget(self.deep_label, 0, 2, 1, 1)

        self.footprints_label = QLabel(TableSize)
        self.footprints_label.setObjectName(u"footprints_label")
        self.footprints_label.setTextFormat(Qt.TextFormat.PlainText)
        self.footprints_label.setProperty(u"look", u"strong")

        self.footprints.addWidget(self.footprints_label, 0, 0, 1, 1)

        self.footprints.setColumnStretch(1, 1)
        self.footprints.setColumnStretch(2, 1)

        self.rows.addLayout(self.footprints)

        self.links = QHBoxLayout()
        self.links.setSpacing(6)
        self.links.setObjectName(u"links")
        self.links.setContentsMargins(0, 0, 0, 0)
        self.rules_button = QPushButton(TableSize)
        self.rules_button.setObjectName(u"rules_button")
        self.rules_button.setProperty(u"look", u"link")

        self.links.addWidget(self.rules_button)

        self.spacer_0 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.links.addItem(self.spacer_0)


        self.rows.addLayout(self.links)

        self.spacer_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.rows.addItem(self.spacer_1)

#if QT_CONFIG(shortcut)
        self.preset_label.setBuddy(self.preset_box)
        self.edge_label.setBuddy(self.edge_box)
        self.shore_label.setBuddy(self.shore_box)
        self.depth_label.setBuddy(self.depth_box)
        self.water_label.setBuddy(self.water_box)
        self.beach_label.setBuddy(self.beach_box)
        self.objective_label.setBuddy(self.objective_box)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(TableSize)

        QMetaObject.connectSlotsByName(TableSize)
    # setupUi

    def retranslateUi(self, TableSize: Any) -> None:
        self.preset_label.setText(QCoreApplication.translate("TableSize", u"Size", None))
#if QT_CONFIG(accessibility)
        self.preset_box.setAccessibleName(QCoreApplication.translate("TableSize", u"Size of the table", None))
#endif // QT_CONFIG(accessibility)
        self.edge_label.setText(QCoreApplication.translate("TableSize", u"Attacker", None))
#if QT_CONFIG(accessibility)
        self.edge_box.setAccessibleName(QCoreApplication.translate("TableSize", u"The attacker's edge", None))
#endif // QT_CONFIG(accessibility)
        self.shore_label.setText(QCoreApplication.translate("TableSize", u"Width", None))
#if QT_CONFIG(accessibility)
        self.shore_box.setAccessibleName(QCoreApplication.translate("TableSize", u"Width of the table", None))
#endif // QT_CONFIG(accessibility)
        self.shore_box.setSuffix(QCoreApplication.translate("TableSize", u"\u2033", None))
        self.depth_label.setText(QCoreApplication.translate("TableSize", u"Depth", None))
#if QT_CONFIG(accessibility)
        self.depth_box.setAccessibleName(QCoreApplication.translate("TableSize", u"Depth of the table", None))
#endif // QT_CONFIG(accessibility)
        self.depth_box.setSuffix(QCoreApplication.translate("TableSize", u"\u2033", None))
        self.water_label.setText(QCoreApplication.translate("TableSize", u"Water", None))
#if QT_CONFIG(accessibility)
        self.water_box.setAccessibleName(QCoreApplication.translate("TableSize", u"Depth of the water", None))
#endif // QT_CONFIG(accessibility)
        self.water_box.setSuffix(QCoreApplication.translate("TableSize", u"\u2033", None))
        self.beach_label.setText(QCoreApplication.translate("TableSize", u"Beach", None))
#if QT_CONFIG(accessibility)
        self.beach_box.setAccessibleName(QCoreApplication.translate("TableSize", u"Depth of the beach", None))
#endif // QT_CONFIG(accessibility)
        self.beach_box.setSuffix(QCoreApplication.translate("TableSize", u"\u2033", None))
        self.objective_label.setText(QCoreApplication.translate("TableSize", u"Objective", None))
#if QT_CONFIG(accessibility)
        self.objective_box.setAccessibleName(QCoreApplication.translate("TableSize", u"Depth of the objective zone", None))
#endif // QT_CONFIG(accessibility)
        self.objective_box.setSuffix(QCoreApplication.translate("TableSize", u"\u2033", None))
        self.verdict.setText("")
        self.wide_label.setText(QCoreApplication.translate("TableSize", u"Wide", None))
        self.deep_label.setText(QCoreApplication.translate("TableSize", u"Deep", None))
        self.footprints_label.setText(QCoreApplication.translate("TableSize", u"Footprints", None))
        self.rules_button.setText(QCoreApplication.translate("TableSize", u"Rules of the table", None))
        pass
    # retranslateUi
