# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'print_step.ui'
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
from PySide6.QtWidgets import (QApplication, QComboBox, QFormLayout, QFrame,
    QHBoxLayout, QLabel, QPushButton, QScrollArea,
    QSizePolicy, QSpacerItem, QStackedWidget, QTabWidget,
    QToolButton, QVBoxLayout, QWidget)

from beachhead.gui.printing.preview import PagePreview

class Ui_PrintStep(object):
    def setupUi(self, print_step: Any) -> None:
        if not print_step.objectName():
            print_step.setObjectName(u"print_step")
        self.columns = QHBoxLayout(print_step)
        self.columns.setSpacing(12)
        self.columns.setObjectName(u"columns")
        self.columns.setContentsMargins(12, 12, 12, 12)
        self.left = QVBoxLayout()
        self.left.setSpacing(8)
        self.left.setObjectName(u"left")
        self.left.setContentsMargins(0, 0, 0, 0)
        self.choices = QScrollArea(print_step)
        self.choices.setObjectName(u"choices")
        self.choices.setFrameShape(QFrame.Shape.NoFrame)
        self.choices.setWidgetResizable(True)
        self.choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.choices.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.choices_page = QWidget()
        self.choices_page.setObjectName(u"choices_page")
        self.choices_layout = QVBoxLayout(self.choices_page)
        self.choices_layout.setSpacing(8)
        self.choices_layout.setObjectName(u"choices_layout")
        self.choices_layout.setContentsMargins(0, 0, 0, 0)
        self.choices_form = QFormLayout()
        self.choices_form.setSpacing(6)
        self.choices_form.setObjectName(u"choices_form")
        self.choices_form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.choices_form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.choices_form.setContentsMargins(0, 0, 0, 0)
        self.subject_label = QLabel(self.choices_page)
        self.subject_label.setObjectName(u"subject_label")
        self.subject_label.setTextFormat(Qt.TextFormat.PlainText)

        self.choices_form.setWidget(0, QFormLayout.ItemRole.LabelRole, self.subject_label)

        self.subject = QComboBox(self.choices_page)
        self.subject.setObjectName(u"subject")

        self.choices_form.setWidget(0, QFormLayout.ItemRole.FieldRole, self.subject)

        self.copy_label = QLabel(self.choices_page)
        self.copy_label.setObjectName(u"copy_label")
        self.copy_label.setTextFormat(Qt.TextFormat.PlainText)

        self.choices_form.setWidget(1, QFormLayout.ItemRole.LabelRole, self.copy_label)

        self.copy = QComboBox(self.choices_page)
        self.copy.setObjectName(u"copy")

        self.choices_form.setWidget(1, QFormLayout.ItemRole.FieldRole, self.copy)

        self.paper_label = QLabel(self.choices_page)
        self.paper_label.setObjectName(u"paper_label")
        self.paper_label.setTextFormat(Qt.TextFormat.PlainText)

        self.choices_form.setWidget(2, QFormLayout.ItemRole.LabelRole, self.paper_label)

        self.paper = QComboBox(self.choices_page)
        self.paper.setObjectName(u"paper")

        self.choices_form.setWidget(2, QFormLayout.ItemRole.FieldRole, self.paper)

        self.ink_label = QLabel(self.choices_page)
        self.ink_label.setObjectName(u"ink_label")
        self.ink_label.setTextFormat(Qt.TextFormat.PlainText)

        self.choices_form.setWidget(3, QFormLayout.ItemRole.LabelRole, self.ink_label)

        self.ink = QComboBox(self.choices_page)
        self.ink.setObjectName(u"ink")

        self.choices_form.setWidget(3, QFormLayout.ItemRole.FieldRole, self.ink)


        self.choices_layout.addLayout(self.choices_form)

        self.about = QLabel(self.choices_page)
        self.about.setObjectName(u"about")
        self.about.setWordWrap(True)
        self.about.setProperty(u"look", u"hint")
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.choices_layout.addWidget(self.about)

        self.tabs = QTabWidget(self.choices_page)
        self.tabs.setObjectName(u"tabs")
        self.sections = QWidget()
        self.sections.setObjectName(u"sections")
        self.sections_layout = QVBoxLayout(self.sections)
        self.sections_layout.setSpacing(2)
        self.sections_layout.setObjectName(u"sections_layout")
        self.sections_layout.setContentsMargins(8, 8, 8, 8)
        self.tabs.addTab(self.sections, "")

        self.choices_layout.addWidget(self.tabs)

        self.choices_end = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.choices_layout.addItem(self.choices_end)

        self.choices.setWidget(self.choices_page)

        self.left.addWidget(self.choices)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.save_button = QPushButton(print_step)
        self.save_button.setObjectName(u"save_button")
        self.save_button.setProperty(u"look", u"primary")

        self.buttons.addWidget(self.save_button)

        self.print_button = QPushButton(print_step)
        self.print_button.setObjectName(u"print_button")

        self.buttons.addWidget(self.print_button)


        self.left.addLayout(self.buttons)

        self.set_button = QPushButton(print_step)
        self.set_button.setObjectName(u"set_button")

        self.left.addWidget(self.set_button)


        self.columns.addLayout(self.left)

        self.stack = QStackedWidget(print_step)
        self.stack.setObjectName(u"stack")
        self.pages = QWidget()
        self.pages.setObjectName(u"pages")
        self.pages_layout = QVBoxLayout(self.pages)
        self.pages_layout.setSpacing(6)
        self.pages_layout.setObjectName(u"pages_layout")
        self.pages_layout.setContentsMargins(0, 0, 0, 0)
        self.bar = QHBoxLayout()
        self.bar.setSpacing(6)
        self.bar.setObjectName(u"bar")
        self.bar.setContentsMargins(0, 0, 0, 0)
        self.contents = QComboBox(self.pages)
        self.contents.setObjectName(u"contents")
        self.contents.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.contents.setMinimumContentsLength(12)
        self.contents.setMaxVisibleItems(24)

        self.bar.addWidget(self.contents)

        self.page_label = QLabel(self.pages)
        self.page_label.setObjectName(u"page_label")
        self.page_label.setProperty(u"look", u"hint")
        self.page_label.setTextFormat(Qt.TextFormat.PlainText)

        self.bar.addWidget(self.page_label)

        self.bar_gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.bar.addItem(self.bar_gap)

        self.zoom_out = QToolButton(self.pages)
        self.zoom_out.setObjectName(u"zoom_out")
        self.zoom_out.setAutoRaise(True)

        self.bar.addWidget(self.zoom_out)

        self.zoom_in = QToolButton(self.pages)
        self.zoom_in.setObjectName(u"zoom_in")
        self.zoom_in.setAutoRaise(True)

        self.bar.addWidget(self.zoom_in)

        self.fit_width = QToolButton(self.pages)
        self.fit_width.setObjectName(u"fit_width")
        self.fit_width.setAutoRaise(True)

        self.bar.addWidget(self.fit_width)

        self.fit_page = QToolButton(self.pages)
        self.fit_page.setObjectName(u"fit_page")
        self.fit_page.setAutoRaise(True)

        self.bar.addWidget(self.fit_page)

        self.bar.setStretch(0, 3)
        self.bar.setStretch(2, 2)

        self.pages_layout.addLayout(self.bar)

        self.preview = PagePreview(self.pages)
        self.preview.setObjectName(u"preview")

        self.pages_layout.addWidget(self.preview)

        self.warnings = QLabel(self.pages)
        self.warnings.setObjectName(u"warnings")
        self.warnings.setWordWrap(True)
        self.warnings.setProperty(u"look", u"warning")
        self.warnings.setTextFormat(Qt.TextFormat.PlainText)

        self.pages_layout.addWidget(self.warnings)

        self.pages_layout.setStretch(1, 1)
        self.stack.addWidget(self.pages)

        self.columns.addWidget(self.stack)

        self.columns.setStretch(1, 1)
#if QT_CONFIG(shortcut)
        self.subject_label.setBuddy(self.subject)
        self.copy_label.setBuddy(self.copy)
        self.paper_label.setBuddy(self.paper)
        self.ink_label.setBuddy(self.ink)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(print_step)

        QMetaObject.connectSlotsByName(print_step)
    # setupUi

    def retranslateUi(self, print_step: Any) -> None:
        self.subject_label.setText(QCoreApplication.translate("PrintStep", u"Print", None))
#if QT_CONFIG(accessibility)
        self.subject.setAccessibleName(QCoreApplication.translate("PrintStep", u"What to print", None))
#endif // QT_CONFIG(accessibility)
        self.copy_label.setText(QCoreApplication.translate("PrintStep", u"For", None))
#if QT_CONFIG(accessibility)
        self.copy.setAccessibleName(QCoreApplication.translate("PrintStep", u"Whose copy", None))
#endif // QT_CONFIG(accessibility)
        self.paper_label.setText(QCoreApplication.translate("PrintStep", u"Paper", None))
#if QT_CONFIG(accessibility)
        self.paper.setAccessibleName(QCoreApplication.translate("PrintStep", u"Paper", None))
#endif // QT_CONFIG(accessibility)
        self.ink_label.setText(QCoreApplication.translate("PrintStep", u"Ink", None))
#if QT_CONFIG(accessibility)
        self.ink.setAccessibleName(QCoreApplication.translate("PrintStep", u"Ink", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.tabs.setAccessibleName(QCoreApplication.translate("PrintStep", u"Sections and front page", None))
#endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(self.tabs.indexOf(self.sections), QCoreApplication.translate("PrintStep", u"Sections", None))
        self.save_button.setText(QCoreApplication.translate("PrintStep", u"Save as PDF\u2026", None))
        self.print_button.setText(QCoreApplication.translate("PrintStep", u"Print\u2026", None))
        self.set_button.setText(QCoreApplication.translate("PrintStep", u"Save the whole set\u2026", None))
#if QT_CONFIG(tooltip)
        self.set_button.setToolTip(QCoreApplication.translate("PrintStep", u"Both secret copies, the handout and the cut-outs, into one folder", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.contents.setAccessibleName(QCoreApplication.translate("PrintStep", u"Go to a section", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.contents.setToolTip(QCoreApplication.translate("PrintStep", u"Go to a section", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.zoom_out.setAccessibleName(QCoreApplication.translate("PrintStep", u"Zoom out", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.zoom_out.setToolTip(QCoreApplication.translate("PrintStep", u"Zoom out", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.zoom_in.setAccessibleName(QCoreApplication.translate("PrintStep", u"Zoom in", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.zoom_in.setToolTip(QCoreApplication.translate("PrintStep", u"Zoom in", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.fit_width.setAccessibleName(QCoreApplication.translate("PrintStep", u"Fit the width", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.fit_width.setToolTip(QCoreApplication.translate("PrintStep", u"Fit the width", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.fit_page.setAccessibleName(QCoreApplication.translate("PrintStep", u"Fit the whole page", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.fit_page.setToolTip(QCoreApplication.translate("PrintStep", u"Fit the whole page", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.preview.setAccessibleName(QCoreApplication.translate("PrintStep", u"Preview of the pages", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
