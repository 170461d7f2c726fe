"""A scenario's rules as text."""

from collections.abc import Iterable, Iterator

from beachhead.army import Role
from beachhead.army.wording import inches, one_line, plural
from beachhead.cli.output import heading, say
from beachhead.scenario import sentences
from beachhead.scenario.geometry import layout_of
from beachhead.scenario.tape import directions_of
from beachhead.scenario.values import Scenario


def show_scenario(scenario: Scenario) -> None:
    heading(scenario.label, "bold underline")
    for text in filter(None, (scenario.author and f"By {one_line(scenario.author)}", scenario.story.strip())):
        say(text)
    for role in Role:
        _section(sentences.capital(sentences.side_name(scenario, role)), _side(scenario, role))
    size = f"{inches(scenario.table.width)} by {inches(scenario.table.depth)}."
    _section("Table", [size, *(f"{each.name}: {each.text}" for each in directions_of(layout_of(scenario)))])
    _section("Craft", map(sentences.craft_sentence, scenario.craft))
    _section("Limits", (sentences.limit_sentence(scenario, limit) for limit in scenario.limits))
    _section("The game", _game(scenario))
    _section("Missions", (f"{each.label}: {one_line(each.text)}".rstrip(": ") for each in scenario.missions))
    scores = ((one_line(score.name), sentences.score_sentence(scenario, score)) for score in scenario.scores)
    _section("Scoring", (f"{name}. {text}" if name else text for name, text in scores))
    _section("Rules", (": ".join(filter(None, map(one_line, (r.title, r.text)))) for r in scenario.rules))


def _section(title: str, lines: Iterable[str]) -> None:
    if lines := [line for line in lines if line]:
        say()
        heading(title)
        say("\n".join(f"  {line}" for line in lines))


def _side(scenario: Scenario, role: Role) -> Iterator[str]:
    yield one_line(scenario.side(role).briefing)
    yield from (sentences.zone_sentence(scenario, zone) for zone in scenario.zones_of(role))
    yield from (
        f"{wave.label}: {sentences.wave_sentence(scenario, wave)}" for wave in scenario.waves_of(role)
    )


def _game(scenario: Scenario) -> Iterator[str]:
    yield from map(one_line, scenario.steps)
    if scenario.bombardment and scenario.shots:
        targets = (
            sentences.places_named(scenario, scenario.bombardment.zones, "or") or "any part of the table"
        )
        attacker = sentences.side_name(scenario, Role.ATTACKER)
        yield f"Before turn 1, {attacker} may aim {plural(scenario.shots, 'shot')} at {targets}."
    yield sentences.first_turn_sentence(scenario)
    yield sentences.length_sentence(scenario)
