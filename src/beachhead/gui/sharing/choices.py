"""What a list can be shared as, and how the last choice is remembered."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from beachhead.army import Army
from beachhead.battle.values import Battle
from beachhead.exporting.forms import Detail, Form
from beachhead.files.formats import ARMY_SUFFIX
from beachhead.gui.printing.choices import Job, Subject
from beachhead.gui.settings import read_setting, write_setting
from beachhead.setup.values import Attacker
from beachhead.sheets.options import ARMY_SECTIONS, Pack, PackOptions, Section
from beachhead.sheets.sections.army_facts import without_notes


class Way(NamedTuple):
    key: str
    caption: str
    icon: str
    about: str
    form: Form | None = None

    @property
    def prints(self) -> bool:
        return self in (SHEET, CARDS)

    @property
    def may_be_short(self) -> bool:
        return self is SHEET or bool(self.form and self.form.may_be_short)

    @property
    def copies(self) -> bool:
        return self.form in (Form.TEXT, Form.MARKDOWN, Form.BBCODE, Form.CSV)


def _export(form: Form, caption: str, icon: str, about: str) -> Way:
    return Way(form.value, caption, icon, about, form)


SHEET = Way(
    "sheet",
    "Army sheet",
    "file-document-outline",
    "The list, its shares and its weapons. The full sheet adds datasheets and rules.",
)
CARDS = Way(
    "cards",
    "Cards to cut out",
    "cards-outline",
    "A card for each unit, and for each wargear or vehicle card. Print at actual size.",
)
SAVED_ARMY = Way(
    ARMY_SUFFIX,
    "Beachhead army",
    "account-group",
    "The whole list with its notes and bench, for another battle or another player's Beachhead.",
)
WAYS = (
    SHEET,
    CARDS,
    _export(
        Form.HTML,
        "Phone page (.html)",
        "cellphone",
        "One page that works offline. In a browser, its units fold away.",
    ),
    _export(Form.TEXT, "Plain text", "text", "For a message or an e-mail. Beachhead can read it back."),
    _export(
        Form.MARKDOWN,
        "Markdown",
        "language-markdown-outline",
        "For Discord or Reddit. Beachhead can read it back.",
    ),
    _export(Form.BBCODE, "BBCode", "forum-outline", "For a forum post."),
    _export(
        Form.ROSZ,
        "Roster (.rosz)",
        "folder-zip-outline",
        "For BattleScribe or New Recruit. The preview lists what is in it.",
    ),
    _export(
        Form.ROS,
        "Roster, not zipped (.ros)",
        "file-code-outline",
        "For programs that want plain XML. The preview lists what is in it.",
    ),
    _export(
        Form.CSV, "Spreadsheet (.csv)", "table", "A typed list. Copy gives rows to paste into a spreadsheet."
    ),
    SAVED_ARMY,
)


@dataclass(frozen=True)
class ListJob(Job):
    """The pages of a list on its own."""

    cards: bool = False

    def render(self) -> Pack:
        from beachhead.sheets.cards.deck import render_cards

        return render_cards(self.battle.attacker.army, self.options) if self.cards else super().render()


def job_for(army: Army, way: Way, detail: Detail, options: PackOptions) -> ListJob:
    sections = frozenset({Section.SUMMARIES}) if detail.short else ARMY_SECTIONS
    battle = Battle(attacker=Attacker(army if detail.notes else without_notes(army)))
    return ListJob(battle, replace(options, sections=sections), Subject.ATTACKER, cards=way is CARDS)


def remember_choice(way: Way, detail: Detail) -> None:
    write_setting("share/way", way.key)
    if way.prints:
        write_setting("share/printed", way.key)
    write_setting("share/short", detail.short)
    write_setting("share/notes", detail.notes)


def remembered_choice(*, to_print: bool) -> tuple[Way, Detail]:
    """With `to_print`, it is the last choice that could be printed."""
    key = read_setting("share/printed" if to_print else "share/way", "")
    way = next((each for each in WAYS if each.key == key), SHEET)
    return way, Detail(read_setting("share/short", False), read_setting("share/notes", False))
