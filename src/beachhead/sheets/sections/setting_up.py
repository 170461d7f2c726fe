"""All that is done before turn 1: the checklist, the table's layout, and the rules of set-up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from beachhead.army import Finding, Role
from beachhead.army.wording import plural
from beachhead.battle.values import Battle
from beachhead.checks.rule import waiver_of
from beachhead.checks.rule_facts import limit_text, wave_text
from beachhead.checks.rule_texts import Topic
from beachhead.scenario.geometry import layout_of
from beachhead.scenario.parts import Feature
from beachhead.scenario.sentences import capital, zone_sentence
from beachhead.scenario.tape import directions_of, point_words, turn_words
from beachhead.setup.values import Setup
from beachhead.sheets.layout.blocks import Beside, Stack, height_of
from beachhead.sheets.layout.columns import TwoColumns
from beachhead.sheets.layout.kit import TICK_BOX, Kit, Span, Text, muted, strong
from beachhead.sheets.layout.pages import Contents, Heading, subheading
from beachhead.sheets.layout.panels import finding_line
from beachhead.sheets.layout.tables import Column, Grid, TableRow
from beachhead.sheets.sections.reference import topic_body

_SIZES = (10.5, 9.5, 8.5, 8)
_LOADING = ("divided-squads", "riding", "vehicle-cards")
"""The topics that are printed as part of loading."""
_WITH_RULINGS = ("table", "deployment", "waves", "limits", "aiming", "scoring")
"""The topics that the checklist or the front page gives but for their rulings."""


def setting_up(
    kit: Kit,
    battle: Battle,
    rules: Mapping[str, Topic],
    findings: Sequence[Finding] = (),
    contents: Contents | None = None,
    *,
    with_lists: bool = True,
) -> list[Flowable]:
    """In the largest type that fits on a page. Without `with_lists`, the caller prints the lists' limits."""
    steps = list(_steps(battle, rules, with_lists))
    for size in _SIZES:
        page = list(_page(kit, battle, rules, steps, findings, contents, size))
        if size == _SIZES[-1] or height_of(Stack(page), kit.width) < kit.height - 50:
            break
    return page


def _page(
    kit: Kit,
    battle: Battle,
    rules: Mapping[str, Topic],
    steps: Sequence[tuple[str, Text]],
    findings: Sequence[Finding],
    contents: Contents | None,
    size: float,
) -> Iterator[Flowable]:
    yield Heading(kit, "Setting up", "In this order", major=True)
    rows: list[TableRow] = [
        [TICK_BOX, strong(f"{n}. {step}"), detail] for n, (step, detail) in enumerate(steps, 1)
    ]
    checklist = Grid(kit, [Column(), Column(at_least=92), Column(grows=1)], rows, size=size, padding=size / 5)
    if contents:
        yield Beside(
            [checklist, Stack([subheading(kit, "In this pack"), contents])], [3.7, 1], gap=5 * mm, after=0
        )
    else:
        yield checklist
    yield from _agreed_and_warned(kit, findings, size)
    if battle.house_rules.strip():
        yield from (Heading(kit, "Agreed rules"), kit.text(battle.house_rules.strip(), size + 0.5))
    yield from _on_the_table(kit, battle, rules["table"], size)
    if missions := rules.get("missions"):
        yield Heading(kit, missions.title, "Each side holds one of these")
        yield from topic_body(kit, replace(missions, intro=""), size)
    if loading := rules.get("loading"):
        parts = [loading, *(rules[key] for key in _LOADING if key in rules)]
        yield Heading(kit, loading.title)
        yield from topic_body(kit, replace(loading, notes=(), rulings=()), size)
        yield _bullets(kit, size, [line for part in parts for line in (*part.notes, *part.rulings)])
    if rulings := [line for key in _WITH_RULINGS if key in rules for line in rules[key].rulings]:
        yield Heading(kit, "Rulings", "Where the rules are silent or can be read two ways")
        yield _bullets(kit, size, rulings)


def _agreed_and_warned(kit: Kit, findings: Sequence[Finding], size: float) -> Iterator[Flowable]:
    notes = sorted((each for each in findings if not each.is_error), key=lambda each: not waiver_of(each))
    if notes:
        kinds = dict.fromkeys("agreed exceptions" if waiver_of(each) else "warnings" for each in notes)
        yield Heading(kit, capital(" and ".join(kinds)))
        lines = [
            kit.text(each.message, size, after=2.5) if waiver_of(each) else finding_line(kit, each, size)
            for each in notes
        ]
        yield from [TwoColumns(lines)] if len(lines) > 5 else lines


def _bullets(kit: Kit, size: float, lines: Sequence[str]) -> Flowable:
    made = TwoColumns([kit.text(line, size, bullet="•", after=2) for line in lines])
    made.spaceAfter = 0
    return made


def list_limits(setup: Setup, role: Role | None = None) -> list[str]:
    """The limits on a whole army, for one side or for all."""
    limits = setup.scenario.limits_of(role) if role else setup.scenario.limits
    return [limit_text(setup, limit) for limit in limits if not limit.places]


def _steps(setup: Setup, rules: Mapping[str, Topic], with_lists: bool) -> Iterator[tuple[str, Text]]:
    scenario = setup.scenario
    if with_lists and (limits := list_limits(setup)):
        yield "Check the lists", " ".join(limits)
    yield "Lay out the table", rules["table"].intro
    if "combat-squads" in rules:
        yield "Combat squads", "Both sides say which squads are split, and who is in each half."
    if "missions" in rules:
        yield "Secret missions", rules["missions"].intro
    if "strategy-cards" in rules:
        yield "Strategy cards", " ".join(rules["strategy-cards"].notes)
    yield "Defender deploys", _deploying(setup, rules, Role.DEFENDER)
    if "aiming" in rules:
        yield "Attacker aims", " ".join(rules["aiming"].notes)
    yield "Attacker deploys", _deploying(setup, rules, Role.ATTACKER)
    yield from (("Then", step.strip()) for step in scenario.steps if step.strip())
    if scenario.first_turn == "roll":
        yield "Roll off", "The higher roll takes the first turn."
    if scenario.shots:
        yield "Open fire", f"Fire the {plural(scenario.shots, 'shot')}, then begin turn 1."


def _deploying(setup: Setup, rules: Mapping[str, Topic], role: Role) -> Text:
    """The side's zones, its waves that these armies can use, and its limits on them."""
    scenario = setup.scenario
    usable = {text for _, text in rules["waves"].rows} if "waves" in rules else set()
    zones = "\n".join(zone_sentence(scenario, zone, setup.table.frame) for zone in scenario.zones_of(role))
    limits = "\n".join(limit_text(setup, limit) for limit in scenario.limits_of(role) if limit.places)
    lines: list[tuple[str | Span, ...]] = [(zones,)] if zones else []
    for wave in scenario.waves_of(role):
        if (text := wave_text(setup, wave.id)) in usable:
            lines.append((strong(f"{wave.label}: "), text))
    lines += [(limits,)] if limits else []
    spans = tuple(span for line in lines for span in ("\n", *line))[1:]
    return spans or muted("This scenario gives it no place to start.")


def _on_the_table(kit: Kit, setup: Setup, table: Topic, size: float) -> Iterator[Flowable]:
    """Where each zone, marker, piece of terrain and fortification lies, with any notes on the terrain."""
    frame = setup.table.frame
    rows: list[TableRow] = [[TICK_BOX, strong(name), text] for name, text in table.rows]
    pieces = tuple(
        Feature(each.id, each.name, each.type, each.x, each.y, each.width, each.depth, each.angle, each.notes)
        for each in setup.terrain
    )
    only_terrain = layout_of(replace(setup.scenario, zones=(), markers=(), terrain=pieces), frame)
    for piece, where in zip(pieces, directions_of(only_terrain), strict=True):
        notes = ("\n", strong(piece.notes.strip())) if piece.notes.strip() else ()
        rows.append([TICK_BOX, _named(piece.label, piece.type), (where.text, *notes)])
    for role in Role:
        for fort in setup.side(role).fortifications:
            text: Text = muted("Placed at the table.")
            if fort.x is not None and fort.y is not None:
                text = f"Its middle is {point_words((fort.x, fort.y), frame)}{turn_words(fort.angle)}."
            whose = f"{role}'s " * bool(setup.attacker.fortifications)
            rows.append([TICK_BOX, _named(setup.side(role).label[fort.id], f"{whose}fortification"), text])
    if rows:
        yield Heading(kit, "On the table")
        yield Grid(kit, [Column(), Column(at_least=92), Column(grows=1)], rows, size=size, padding=size / 6)


def _named(name: str, kind: str) -> Text:
    return strong(name), muted("" if kind in name.lower() else f" ({kind})")
