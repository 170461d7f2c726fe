"""Reading a file of the library for its summary, with the reader that would open it."""

from pathlib import Path

from beachhead.army import Army, Role
from beachhead.army.wording import number, one_line, plural
from beachhead.battle.storage.battle_file import open_battle
from beachhead.files.errors import InputError
from beachhead.library.folder import Section
from beachhead.library.index import Entry, Summary
from beachhead.library.lists import open_list
from beachhead.scenario.faults import faults_of
from beachhead.scenario.file import open_scenario

_LONGEST = 300


def summarised(root: Path, entry: Entry) -> Entry:
    read = {Section.ARMIES: _army, Section.SCENARIOS: _scenario, Section.BATTLES: _battle}[entry.section]
    try:
        summary = read(root / entry.file)
    except InputError as error:
        place = f"{error.place}: " if error.place else ""
        summary = Summary(verdict="damaged", reason=f"{place}{error.problem} {error.mend}")
    return entry._replace(summary=Summary(*(one_line(text)[:_LONGEST] for text in summary)))


def _army(path: Path) -> Summary:
    army, _, fingerprint = open_list(path)
    verdict, reason = _verdict(army)
    return Summary(
        name=army.name,
        id=army.id,
        fingerprint=fingerprint,
        detail=army.faction,
        game=army.game_system,
        points=number(army.points),
        limit=number(army.points_limit) if army.points_limit else "",
        size=f"{plural(len(army.units), 'unit')}, {plural(len(army.model_by_id), 'model')}",
        verdict=verdict,
        reason=reason,
    )


def _verdict(army: Army) -> tuple[str, str]:
    if errors := [finding.message for finding in army.list_findings if finding.is_error]:
        more = f" And {plural(len(errors) - 1, 'more error')}." if errors[1:] else ""
        return "illegal", errors[0] + more
    if army.points_limit and army.points > army.points_limit:
        return "illegal", f"It is {plural(army.points - army.points_limit, 'point')} over its limit."
    if not army.units:
        return "unchecked", "It has no units yet."
    if not army.roster:
        return "unchecked", "A typed list has no game data to be checked against."
    return "legal", "It had no errors when it was saved."


def _scenario(path: Path) -> Summary:
    scenario, _, fingerprint = open_scenario(path, unfinished=True)
    fault = next(faults_of(scenario), None)
    return Summary(
        name=scenario.title,
        id=scenario.id,
        fingerprint=fingerprint,
        detail=scenario.story,
        game=scenario.author,
        verdict="illegal" if fault else "legal",
        reason=fault.problem if fault else "",
    )


def _battle(path: Path) -> Summary:
    battle, _, fingerprint = open_battle(path)
    armies = [battle.side(role).army for role in Role]
    return Summary(
        name=battle.title,
        fingerprint=fingerprint,
        detail=" against ".join(army.name or f"the {role}" for role, army in zip(Role, armies, strict=True)),
        game=battle.scenario.label,
        points=" v ".join(number(army.points) for army in armies),
        size="Game under way" if battle.game else "",
        verdict="unchecked",
    )
