"""What the Print step has been asked for, and how that is remembered between runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from PySide6.QtCore import QLocale, QSignalBlocker
from PySide6.QtWidgets import QComboBox

from beachhead.army import Role
from beachhead.battle.values import Battle
from beachhead.gui.settings import read_setting, write_setting
from beachhead.sheets.options import (
    ARMY_SECTIONS,
    DEFAULT_SECTIONS,
    Copy,
    Pack,
    PackOptions,
    Paper,
    Section,
    sections_for,
)

Choice = TypeVar("Choice", bound=StrEnum)

SECTIONS = {
    Section.BRIEFING: ("Front page and set-up", "The story, the map, how to win, setting up, and the orders"),
    Section.REFERENCE: ("Quick reference", "The rules of play, on one sheet"),
    Section.SCORE_SHEET: ("Score sheet", "The turn record and the final score"),
    Section.SUMMARIES: ("Army summaries", "Each army on one page"),
    Section.DATASHEETS: ("Datasheets", "Each unit's profiles and rules"),
    Section.FIRE_PLAN: ("Fire plan", "Where each shot is aimed"),
    Section.MANIFEST: ("Attacker's deployment", "Who starts where, and how each limit stands"),
    Section.DEFENCE: ("Defender's deployment", "Who starts where, and how each limit stands"),
    Section.COMBAT_SQUADS: ("Combat squad cards", "Who is in which half, with an overwatch box"),
    Section.CRAFT_CARDS: ("Craft cards", "Each craft's passengers, speed, armour and leaks"),
    Section.RULES: ("Special rules", "The text of each rule in the lists, once"),
    Section.FORECAST: ("Forecast", "The odds of the crossing, under the fire that you chose"),
}
"""Each one's caption and tooltip, in the order of the pack."""
PAPERS = {Paper.A4.value: "A4", Paper.LETTER.value: "Letter"}
INKS = {False: "Colour", True: "Ink-saving"}


class Subject(StrEnum):
    PACK = "pack"
    HANDOUT = "handout"
    CUT_OUTS = "cut-outs"
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def role(self) -> Role | None:
        """Whose army is printed alone."""
        return next((role for role in Role if role == self.value), None)

    @property
    def caption(self) -> str:
        if self.role:
            return f"{self.role.capitalize()}'s army alone"
        return "Battle pack" if self is Subject.PACK else self.capitalize()


@dataclass(frozen=True)
class Job:
    battle: Battle
    options: PackOptions
    subject: Subject

    @property
    def has_units(self) -> bool:
        role = self.subject.role or self.options.copy.reader
        return any(self.battle.side(each).army.units for each in ([role] if role else Role))

    @property
    def about(self) -> str:
        if self.subject.role:
            return "The list by itself, with nothing of the battle."
        reader = self.options.copy.reader
        if self.subject is Subject.HANDOUT:
            briefings = f"only the {reader}'s briefing" if reader else "both sides' briefings"
            return f"The scenario with no armies, to give out before lists are written. It has {briefings}."
        if self.subject is Subject.CUT_OUTS:
            if reader is Role.DEFENDER and self.battle.scenario.craft_waves:
                return "Pieces and counters at true scale. The craft are the attacker's secret."
            return "Pieces and counters at true scale. Print at actual size, and check the ruler."
        if reader:
            return f"Shows nothing of the {reader.other}'s force or plan."
        return "Shows both plans. To keep them hidden, print each player a secret copy."

    def why_nothing(self) -> str:
        """What to do before there is anything to print, or "" if there is."""
        if self.subject in (Subject.CUT_OUTS, Subject.HANDOUT):
            return ""
        if not self.has_units:
            return "Add an army in the Armies step, and its pages will appear here."
        sections = self.options.sections & (ARMY_SECTIONS if self.subject.role else sections_for(self.battle))
        return "" if sections else "Tick at least one section."

    def render(self) -> Pack:
        from beachhead.sheets.handout import render_handout
        from beachhead.sheets.pack import render_army, render_pack

        if self.subject is Subject.HANDOUT:
            return render_handout(self.battle, self.options)
        if self.subject.role:
            return render_army(self.battle.side(self.subject.role).army, self.options)
        return render_pack(self.battle, self.options)

    @property
    def has_front_page(self) -> bool:
        return self.subject is Subject.PACK and Section.BRIEFING in self.options.sections

    def render_front_page(self) -> Pack:
        from beachhead.sheets.pack import render_front_page

        return render_front_page(self.battle, self.options)


def fill(box: QComboBox, captions: Mapping[Any, str], current: object) -> None:
    with QSignalBlocker(box):
        if [box.itemData(index) for index in range(box.count())] != list(captions):
            box.clear()
            for value, caption in captions.items():
                box.addItem(caption, value)
        box.setCurrentIndex(box.findData(current))


def usual_paper() -> Paper:
    imperial = QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    return Paper.LETTER if imperial else Paper.A4


def remember(options: PackOptions) -> None:
    write_setting("print/copy", options.copy.value)
    write_setting("print/paper", options.paper.value)
    write_setting("print/ink_saving", options.ink_saving)
    for section in Section:
        write_setting(f"print/sections/{section}", section in options.sections)


def remembered(default_paper: Paper) -> PackOptions:
    """Anything missing or unreadable takes its default."""

    def choice(key: str, default: Choice) -> Choice:
        saved = read_setting(f"print/{key}", "")
        return next((each for each in type(default) if each == saved), default)

    return PackOptions(
        copy=choice("copy", Copy.BOTH),
        paper=choice("paper", default_paper),
        ink_saving=read_setting("print/ink_saving", False),
        sections=frozenset(
            each for each in Section if read_setting(f"print/sections/{each}", each in DEFAULT_SECTIONS)
        ),
    )
