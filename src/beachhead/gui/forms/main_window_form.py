# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'main_window.ui'
##
## Created by: Qt User Interface Compiler version 6.12.1
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from typing import Any

from PySide6.QtCore import (QCoreApplication, QDate, QDateTime, QLocale,
    QMetaObject, QObject, QPoint, QRect,
    QSize, QTime, QUrl, Qt)
from PySide6.QtGui import (QAction, QBrush, QColor, QConicalGradient,
    QCursor, QFont, QFontDatabase, QGradient,
    QIcon, QImage, QKeySequence, QLinearGradient,
    QPainter, QPalette, QPixmap, QRadialGradient,
    QTransform)
from PySide6.QtWidgets import (QApplication, QMainWindow, QMenu, QMenuBar,
    QSizePolicy, QStackedWidget, QWidget)

class Ui_MainWindow(object):
    def setupUi(self, MainWindow: Any) -> None:
        if not MainWindow.objectName():
            MainWindow.setObjectName(u"MainWindow")
        MainWindow.resize(1280, 720)
        MainWindow.setAcceptDrops(True)
        self.data_action = QAction(MainWindow)
        self.data_action.setObjectName(u"data_action")
        self.new_action = QAction(MainWindow)
        self.new_action.setObjectName(u"new_action")
        self.open_action = QAction(MainWindow)
        self.open_action.setObjectName(u"open_action")
        self.save_action = QAction(MainWindow)
        self.save_action.setObjectName(u"save_action")
        self.save_as_action = QAction(MainWindow)
        self.save_as_action.setObjectName(u"save_as_action")
        self.import_action = QAction(MainWindow)
        self.import_action.setObjectName(u"import_action")
        self.send_action = QAction(MainWindow)
        self.send_action.setObjectName(u"send_action")
        self.take_action = QAction(MainWindow)
        self.take_action.setObjectName(u"take_action")
        self.print_action = QAction(MainWindow)
        self.print_action.setObjectName(u"print_action")
        self.close_action = QAction(MainWindow)
        self.close_action.setObjectName(u"close_action")
        self.quit_action = QAction(MainWindow)
        self.quit_action.setObjectName(u"quit_action")
        self.quit_action.setMenuRole(QAction.MenuRole.QuitRole)
        self.plan_action = QAction(MainWindow)
        self.plan_action.setObjectName(u"plan_action")
        self.swap_action = QAction(MainWindow)
        self.swap_action.setObjectName(u"swap_action")
        self.findings_action = QAction(MainWindow)
        self.findings_action.setObjectName(u"findings_action")
        self.rules_action = QAction(MainWindow)
        self.rules_action.setObjectName(u"rules_action")
        self.about_action = QAction(MainWindow)
        self.about_action.setObjectName(u"about_action")
        self.about_action.setMenuRole(QAction.MenuRole.AboutRole)
        self.pages = QStackedWidget(MainWindow)
        self.pages.setObjectName(u"pages")
        MainWindow.setCentralWidget(self.pages)
        self.menu_bar = QMenuBar(MainWindow)
        self.menu_bar.setObjectName(u"menu_bar")
        self.file_menu = QMenu(self.menu_bar)
        self.file_menu.setObjectName(u"file_menu")
        self.recent_menu = QMenu(self.file_menu)
        self.recent_menu.setObjectName(u"recent_menu")
        self.examples_menu = QMenu(self.file_menu)
        self.examples_menu.setObjectName(u"examples_menu")
        self.edit_menu = QMenu(self.menu_bar)
        self.edit_menu.setObjectName(u"edit_menu")
        self.battle_menu = QMenu(self.menu_bar)
        self.battle_menu.setObjectName(u"battle_menu")
        self.view_menu = QMenu(self.menu_bar)
        self.view_menu.setObjectName(u"view_menu")
        self.viewer_menu = QMenu(self.view_menu)
        self.viewer_menu.setObjectName(u"viewer_menu")
        self.appearance_menu = QMenu(self.view_menu)
        self.appearance_menu.setObjectName(u"appearance_menu")
        self.help_menu = QMenu(self.menu_bar)
        self.help_menu.setObjectName(u"help_menu")
        MainWindow.setMenuBar(self.menu_bar)

        self.menu_bar.addAction(self.file_menu.menuAction())
        self.menu_bar.addAction(self.edit_menu.menuAction())
        self.menu_bar.addAction(self.battle_menu.menuAction())
        self.menu_bar.addAction(self.view_menu.menuAction())
        self.menu_bar.addAction(self.help_menu.menuAction())
        self.file_menu.addAction(self.new_action)
        self.file_menu.addAction(self.open_action)
        self.file_menu.addAction(self.recent_menu.menuAction())
        self.file_menu.addAction(self.examples_menu.menuAction())
        self.file_menu.addSeparator()
        self.file_menu.addAction(self.save_action)
        self.file_menu.addAction(self.save_as_action)
        self.file_menu.addSeparator()
        self.file_menu.addAction(self.import_action)
        self.file_menu.addAction(self.send_action)
        self.file_menu.addAction(self.take_action)
        self.file_menu.addSeparator()
        self.file_menu.addAction(self.print_action)
        self.file_menu.addSeparator()
        self.file_menu.addAction(self.data_action)
        self.file_menu.addSeparator()
        self.file_menu.addAction(self.close_action)
        self.file_menu.addAction(self.quit_action)
        self.battle_menu.addAction(self.plan_action)
        self.battle_menu.addAction(self.swap_action)
        self.battle_menu.addSeparator()
        self.battle_menu.addAction(self.findings_action)
        self.view_menu.addAction(self.viewer_menu.menuAction())
        self.view_menu.addAction(self.appearance_menu.menuAction())
        self.help_menu.addAction(self.rules_action)
        self.help_menu.addSeparator()
        self.help_menu.addAction(self.about_action)

        self.retranslateUi(MainWindow)

        QMetaObject.connectSlotsByName(MainWindow)
    # setupUi

    def retranslateUi(self, MainWindow: Any) -> None:
        MainWindow.setWindowTitle(QCoreApplication.translate("MainWindow", u"Beachhead", None))
        self.data_action.setText(QCoreApplication.translate("MainWindow", u"&Game Data\u2026", None))
        self.new_action.setText(QCoreApplication.translate("MainWindow", u"&New Battle", None))
        self.open_action.setText(QCoreApplication.translate("MainWindow", u"&Open\u2026", None))
        self.save_action.setText(QCoreApplication.translate("MainWindow", u"&Save", None))
        self.save_as_action.setText(QCoreApplication.translate("MainWindow", u"Save &As\u2026", None))
        self.import_action.setText(QCoreApplication.translate("MainWindow", u"&Import an Army List\u2026", None))
        self.send_action.setText(QCoreApplication.translate("MainWindow", u"Sen&d a Side\u2026", None))
        self.take_action.setText(QCoreApplication.translate("MainWindow", u"&Take In a Side\u2026", None))
        self.print_action.setText(QCoreApplication.translate("MainWindow", u"&Print\u2026", None))
        self.close_action.setText(QCoreApplication.translate("MainWindow", u"&Close", None))
        self.quit_action.setText(QCoreApplication.translate("MainWindow", u"&Quit", None))
        self.plan_action.setText(QCoreApplication.translate("MainWindow", u"&Plan Everything", None))
        self.swap_action.setText(QCoreApplication.translate("MainWindow", u"&Swap Sides", None))
        self.findings_action.setText(QCoreApplication.translate("MainWindow", u"Go to the &Findings", None))
        self.rules_action.setText(QCoreApplication.translate("MainWindow", u"&Rules and Rulings", None))
        self.about_action.setText(QCoreApplication.translate("MainWindow", u"&About Beachhead", None))
        self.file_menu.setTitle(QCoreApplication.translate("MainWindow", u"&File", None))
        self.recent_menu.setTitle(QCoreApplication.translate("MainWindow", u"Open &Recent", None))
        self.examples_menu.setTitle(QCoreApplication.translate("MainWindow", u"Open &Example", None))
        self.edit_menu.setTitle(QCoreApplication.translate("MainWindow", u"&Edit", None))
        self.battle_menu.setTitle(QCoreApplication.translate("MainWindow", u"&Battle", None))
        self.view_menu.setTitle(QCoreApplication.translate("MainWindow", u"&View", None))
        self.viewer_menu.setTitle(QCoreApplication.translate("MainWindow", u"&Show", None))
        self.appearance_menu.setTitle(QCoreApplication.translate("MainWindow", u"&Appearance", None))
        self.help_menu.setTitle(QCoreApplication.translate("MainWindow", u"&Help", None))
    # retranslateUi
