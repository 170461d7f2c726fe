"""The fields that say which units a zone, wave, limit, score or rule is about."""

from functools import partial

from beachhead.army import Kind
from beachhead.army.wording import words
from beachhead.gui.scenario_editor.sentences.binding import At
from beachhead.gui.scenario_editor.sentences.parts import Choice, Entry, Line, Options
from beachhead.scenario.editing import starts
from beachhead.scenario.editing.paths import append
from beachhead.scenario.parts import Who
from beachhead.scenario.sizes import MAX_NAME
from beachhead.scenario.who import TRAITS

KINDS: Options = [(f"{words(kind)}s", kind) for kind in Kind]

_USUAL: Options = (
    ("any unit", ()),
    ("infantry", starts.INFANTRY),
    ("vehicles and bikes", starts.VEHICLES),
    ("units with a character", (Who(has=(Kind.CHARACTER,)),)),
    ("infiltrators", (Who(traits=("infiltrator",)),)),
)
_OWN = "own"


def _is_spelt_out(at: At) -> bool:
    return bool(at.value) and (at.is_open or all(at.value != who for _, who in _USUAL))


def who_choice(at: At) -> Choice:
    def chosen(who: object) -> None:
        if who == _OWN:
            at.editing.opened.add(at.path)
        else:
            at.editing.opened.discard(at.path)
        at.set("Units", (at.value or (Who(),)) if who == _OWN else who)

    value = _OWN if _is_spelt_out(at) else at.value
    return Choice("Units", chosen, (*_USUAL, ("these units…", _OWN)), value, path=at.path)


def who_lines(at: At) -> list[Line]:
    """The details of a choice that is none of the usual ones."""
    if not _is_spelt_out(at):
        return []
    cards = [(card.label, card.id) for card in at.scenario.card_by_id.values()]
    lines: list[Line] = [
        [
            "Or made of" if index else "Made of",
            each("only").several("Made only of", KINDS, "anything"),
            "including",
            each("has").several("With one of", [(f"a {words(k)}", k) for k in Kind], "anything", "or"),
            "with the trait",
            each("traits").several("Traits", [(words(trait), trait) for trait in TRAITS], "any", "or"),
            "listed under",
            _categories(each("categories")),
            *(
                ("if their side holds", each("cards").several("Cards", cards, "any cards", "or"))
                if cards
                else ()
            ),
            each.remover("these units") if len(at.value) > 1 else None,
        ]
        for index, each in enumerate(at.items())
    ]
    return [*lines, [at.link("Or other units", lambda scenario: append(scenario, at.path, Who()))]]


def _categories(at: At) -> Entry:
    def typed(name: str, text: str) -> None:
        at.set(name, tuple(word for each in text.split(",") if (word := each.strip()[:MAX_NAME])))

    tip = "The headings of an army list, such as HQ, Troops. Put commas between them."
    text = ", ".join(at.value)
    return Entry("Headings", partial(typed, "Headings"), text, "any heading", 8, 2000, path=at.path, tip=tip)
