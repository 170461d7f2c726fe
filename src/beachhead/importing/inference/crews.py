"""Who crews a support weapon."""

import re

from beachhead.army import Kind, ModelTrait
from beachhead.importing.inference import names, vocabulary, wargear
from beachhead.importing.inference.entries import Entry, is_platform
from beachhead.importing.inference.kinds import Verdict, stats_of
from beachhead.importing.inference.model_drafts import MEN, ModelDraft
from beachhead.importing.inference.profiles import Body

CREWMAN = Verdict(Kind.TROOPER, "It crews a support weapon.")
_PLATFORM_CREW = 2
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "1": 1, "2": 2, "3": 3, "4": 4}
_NUMBER = f"({'|'.join(_NUMBERS)})"
_CREW_IN_WORDS = re.compile(rf"\b(?:(?:crew of|crewed by) {_NUMBER}\b|{_NUMBER} \w+ as (?:its )?crew)")


def unlisted_crew(gun: Entry) -> tuple[str, int]:
    """The name and number of the men who have no selection, where a gun has only their stat line."""
    lines = stats_of(gun)
    if len({line.name for line in lines}) != 1 or _has_own_line(gun):
        return "", 0
    if len(lines) > 1:
        return lines[0].name, len(lines)
    holders = (gun, *gun.squads_above())
    if any(member is not gun and _is_man(member) for holder in holders for member in holder.members):
        return "", 0
    texts = (rule.description.casefold() for holder in holders for rule in holder.selection.rules)
    said = next((found for text in texts if (found := _CREW_IN_WORDS.search(text))), None)
    return lines[0].name, _NUMBERS[said[1] or said[2]] if said else 1


def assign_crew(guns: list[ModelDraft], crew: list[ModelDraft]) -> None:
    for place, figure in enumerate(crew):
        figure.gun = guns[place * len(guns) // len(crew)]
        figure.traits = figure.traits - {*wargear.WEAPON_TRAITS} | {ModelTrait.CREW}
        figure.unsure_traits.clear()
        if figure.kind is not Kind.TROOPER or figure.verdict.guessed:
            figure.verdict = CREWMAN


def assign_squad_crew(squad: Entry, figures: list[ModelDraft]) -> None:
    """Crews a squad's guns with the men named as crew. A platform without any takes two of the squad."""
    guns = [figure for figure in figures if figure.kind is Kind.SUPPORT_WEAPON]
    if not guns:
        return
    assign_crew(guns, [figure for figure in figures if _is_unassigned_crew(figure, squad)])
    manned = {figure.gun for figure in figures}
    spare = [figure for figure in figures if figure.kind is Kind.TROOPER and figure.is_plain]
    for gun in guns:
        if gun not in manned and (is_platform(gun.entry) or names.noun(gun.name) == "platform"):
            assign_crew([gun], spare[-_PLATFORM_CREW:])
            del spare[-_PLATFORM_CREW:]


def _has_own_line(gun: Entry) -> bool:
    line = stats_of(gun)[0]
    return line.body is not Body.CREATURE or line.is_modern or _is_gun_name(line.name) or line.wounds > 1


def _is_gun_name(name: str) -> bool:
    return bool(vocabulary.KINDS_BY_NAME[Kind.SUPPORT_WEAPON].search(names.key(name)))


def _is_man(entry: Entry) -> bool:
    return not (is_platform(entry) or _is_gun_name(entry.name))


def _is_unassigned_crew(figure: ModelDraft, squad: Entry) -> bool:
    if figure.gun or figure.kind not in MEN:
        return False
    is_battery = _is_gun_name(squad.name) or "artillery" in squad.keywords
    return bool(vocabulary.CREW.search(figure.entry.key) or (is_battery and figure.is_rank_and_file))
