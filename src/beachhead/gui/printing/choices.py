"""What the Print step has been asked for, and how that is remembered between runs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from PySide6.QtCore import QLocale

from beachhead.army import Role
from beachhead.battle.values import Battle
from beachhead.gui.settings import read_setting, write_setting
from beachhead.sheets.options import ARMY_SECTIONS, DEFAULT_SECTIONS, Copy, Pack, PackOptions, Paper, Section

Choice = TypeVar("Choice", bound=StrEnum)

SECTIONS = {
    Section.BRIEFING: (
        "Briefing and map",
        "The verdict, the map, the order of set-up, the options and the rulings",
    ),
    Section.REFERENCE: ("Quick reference", "The rules of play, on the front and back of one sheet"),
    Section.SUMMARIES: ("Army summaries", "Each army on one page"),
    Section.DATASHEETS: ("Datasheets", "Each unit's models, wargear and profiles"),
    Section.FIRE_PLAN: ("Fire plan", "The four aim points and their dice"),
    Section.COMBAT_SQUADS: ("Combat squad cards", "Who is in which half, with an overwatch box"),
    Section.MANIFEST: ("Landing manifest", "Who is in which craft, wave by wave"),
    Section.CRAFT_CARDS: ("Craft cards", "Each craft's passengers, speed, armour and leaks"),
    Section.DEFENCE: ("Defence sheet", "Who is where, and the beach's three shares"),
    Section.RULES: ("Special rules", "The text of each rule in the lists, once"),
    Section.FORECAST: ("Forecast", "The odds of the crossing, under the fire chosen in the Landing step"),
}
"""Each one's caption and tooltip, in the order of the pack."""


class Subject(StrEnum):
    PACK = "pack"
    CUT_OUTS = "cut-outs"
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def role(self) -> Role | None:
        """Whose army is printed alone."""
        return None if self in (Subject.PACK, Subject.CUT_OUTS) else Role(self.value)

    @property
    def caption(self) -> str:
        if self.role:
            return f"{self.role.capitalize()}'s army alone"
        return "Battle pack" if self is Subject.PACK else "Cut-outs"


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
        if self.subject is Subject.CUT_OUTS and self.options.copy is Copy.DEFENDER:
            return "Templates and markers at true scale. The craft are the attacker's secret."
        if self.subject is Subject.CUT_OUTS:
            return "Craft, templates and markers at true scale. Print at actual size, and check the ruler."
        if reader := self.options.copy.reader:
            return f"Shows nothing of the {reader.other}'s force or plan."
        return "Shows both plans. To keep them hidden, print each player a secret copy."

    def why_nothing(self) -> str:
        """What to do before there is anything to print, or "" if there is."""
        if self.subject is Subject.CUT_OUTS:
            return ""
        if not self.has_units:
            return "Add an army in the Armies step, and its pages will appear here."
        sections = self.options.sections & ARMY_SECTIONS if self.subject.role else self.options.sections
        return "" if sections else "Tick at least one section."

    def render(self) -> Pack:
        from beachhead.sheets.pack import render_army, render_pack

        if self.subject.role:
            return render_army(self.battle.side(self.subject.role).army, self.options)
        return render_pack(self.battle, self.options)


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
