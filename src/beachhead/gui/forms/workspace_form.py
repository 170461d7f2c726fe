# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'workspace.ui'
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
from PySide6.QtWidgets import (QApplication, QComboBox, QFrame, QHBoxLayout,
    QSizePolicy, QSplitter, QStackedWidget, QTabBar,
    QToolButton, QVBoxLayout, QWidget)

class Ui_Workspace(object):
    def setupUi(self, Workspace: Any) -> None:
        if not Workspace.objectName():
            Workspace.setObjectName(u"Workspace")
        Workspace.resize(1280, 690)
        self.layout_2 = QVBoxLayout(Workspace)
        self.layout_2.setSpacing(0)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.top_bar = QFrame(Workspace)
        self.top_bar.setObjectName(u"top_bar")
        self.layout_1 = QHBoxLayout(self.top_bar)
        self.layout_1.setSpacing(4)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(6, 0, 10, 0)
        self.steps = QTabBar(self.top_bar)
        self.steps.setObjectName(u"steps")

        self.layout_1.addWidget(self.steps)

        self.undo_button = QToolButton(self.top_bar)
        self.undo_button.setObjectName(u"undo_button")

        self.layout_1.addWidget(self.undo_button)

        self.redo_button = QToolButton(self.top_bar)
        self.redo_button.setObjectName(u"redo_button")

        self.layout_1.addWidget(self.redo_button)

        self.viewer_box = QComboBox(self.top_bar)
        self.viewer_box.setObjectName(u"viewer_box")

        self.layout_1.addWidget(self.viewer_box)

        self.layout_1.setStretch(0, 1)

        self.layout_2.addWidget(self.top_bar)

        self.splitter = QSplitter(Workspace)
        self.splitter.setObjectName(u"splitter")
        self.splitter.setOrientation(Qt.Orientation.Horizontal)
        self.splitter.setChildrenCollapsible(False)
        self.splitter.setHandleWidth(1)
        self.step_pages = QStackedWidget(self.splitter)
        self.step_pages.setObjectName(u"step_pages")
        self.splitter.addWidget(self.step_pages)

        self.layout_2.addWidget(self.splitter)

        self.layout_2.setStretch(1, 1)

        self.retranslateUi(Workspace)

        QMetaObject.connectSlotsByName(Workspace)
    # setupUi

    def retranslateUi(self, Workspace: Any) -> None:
#if QT_CONFIG(accessibility)
        self.steps.setAccessibleName(QCoreApplication.translate("Workspace", u"Steps", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.viewer_box.setAccessibleName(QCoreApplication.translate("Workspace", u"Whose plan is shown", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.viewer_box.setToolTip(QCoreApplication.translate("Workspace", u"For two players at one computer: show one side and hide the other's army, plan and findings.", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
