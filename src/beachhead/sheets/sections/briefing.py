"""The first sheet: who fights whom, the verdict, the map, the order of set-up, and the terms."""

from collections.abc import Iterator, Sequence

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak

from beachhead.army import Finding, Role
from beachhead.army.wording import inches, listed, number, plural
from beachhead.battle.values import Battle
from beachhead.checks.rule_texts import Topic
from beachhead.odds.supporting_fire.plan import from_corner
from beachhead.setup.gauges import measures_in_force
from beachhead.setup.landing_only import card_name, craft_counts, on_the_beach
from beachhead.setup.plane import Projection
from beachhead.setup.values import Footprint, Fortification, Measure, Terrain
from beachhead.setup.version_1 import StrategyCard, Wave
from beachhead.sheets.layout.blocks import Beside, Card, Stack, height_of
from beachhead.sheets.layout.columns import TwoColumns
from beachhead.sheets.layout.kit import BODY, SMALL, SMALLEST, TICK_BOX, Ink, Kit, Text, muted, strong
from beachhead.sheets.layout.pages import Contents, Heading, subheading
from beachhead.sheets.layout.panels import finding_line, notice
from beachhead.sheets.layout.tables import Column, Grid
from beachhead.sheets.sections.table_map import TableMap
from beachhead.table_map.table import ALL_LAYERS, Layer

_SMALLEST_MAP = 105 * mm
_MEASURES = {
    Measure.POINTS: "Points",
    Measure.MODELS: "Models",
    Measure.UNITS: "Units",
    Measure.STRICT: "Points, models and units alike (strict)",
}


def verdict(kit: Kit, findings: Sequence[Finding], reader: Role | None) -> list[Flowable]:
    errors = sum(finding.is_error for finding in findings)
    warnings = len(findings) - errors
    subject = f"The {reader}'s plan" if reader else "This set-up"
    if errors:
        counts = listed([plural(errors, "error"), *([plural(warnings, "warning")] if warnings else [])])
        banner = notice(kit, (strong("✗ Not legal. ", Ink.ERROR), f"{subject} has {counts}."), Ink.ERROR)
    else:
        but = f", with {plural(warnings, 'warning')}" if warnings else ""
        banner = notice(kit, (strong("✓ Legal. ", Ink.GOOD), f"{subject} keeps every rule{but}."), Ink.GOOD)
    size = BODY if len(findings) < 12 else SMALL if len(findings) < 40 else SMALLEST
    lines = [finding_line(kit, finding, size) for finding in findings]
    return [banner, TwoColumns(lines)] if len(lines) > 5 else [banner, *lines]


def briefing(
    kit: Kit,
    battle: Battle,
    reader: Role | None,
    opening: Sequence[Flowable],
    topics: Sequence[Topic],
    contents: Contents | None,
) -> Iterator[Flowable]:
    """`opening` is what is already on the first page; the map takes what room is left there."""
    sides = Beside([_side(kit, battle, role, reader) for role in Role], [1, 1], after=6)
    sides.spaceBefore = 6
    guide: Flowable = Stack(
        [subheading(kit, "Setting up, in order"), _checklist(kit, battle, reader, topics)]
    )
    if contents:
        guide = Beside([guide, Stack([subheading(kit, "In this pack"), contents])], [2.5, 1], gap=7 * mm)
    room = kit.height - height_of(Stack([*opening, sides]), kit.width) - 14
    beside_guide = room - height_of(guide, kit.width)
    tallest = next((each for each in (beside_guide, room) if each >= _SMALLEST_MAP), kit.height * 0.55)
    yield sides
    yield TableMap(kit, battle, reader, tallest, ALL_LAYERS & ~Layer.SCATTER)
    yield guide
    if beside_guide >= _SMALLEST_MAP:
        yield PageBreak()
    yield from _terms(kit, battle)
    yield from _terrain(kit, battle)
    yield Heading(kit, "Rulings in force", "Where the rules are silent or can be read two ways")
    yield TwoColumns(
        [
            kit.text(ruling.text, SMALL + 0.5, bullet="•", after=2.5)
            for topic in topics
            for ruling in topic.rulings
        ]
    )


def _side(kit: Kit, battle: Battle, role: Role, reader: Role | None) -> Card:
    ink, side = Ink.of(role), battle.side(role)
    if reader is role.other:
        hidden = kit.text(f"This copy shows nothing of the {role}'s force or plan.", ink=Ink.MUTED)
        return Card(kit, role.capitalize(), "", [hidden], ink=ink)
    facts = [plural(len(side.army.units), "unit"), plural(len(side.army.model_by_id), "model")]
    if role is Role.ATTACKER:
        facts += craft_counts(battle.attacker.craft)
    elif battle.defender.fortifications:
        facts.append(plural(len(battle.defender.fortifications), "fortification"))
    lines = [kit.text(" · ".join(facts))]
    if side.cards:
        lines.append(kit.text((strong("Strategy cards: "), listed(map(card_name, side.cards)))))
    name = kit.shortened(side.army.name, kit.width, BODY)
    title = f"{role.capitalize()}: {name}" if name else role.capitalize()
    return Card(kit, title, strong(plural(side.points, "point")), lines, ink=ink)


def _checklist(kit: Kit, battle: Battle, reader: Role | None, topics: Sequence[Topic]) -> Flowable:
    table, attacker = battle.table, battle.attacker
    on_beach = dict.fromkeys(battle.defender.army.label[each.unit.id] for each in on_the_beach(battle))
    garrison = f" (here, {listed(on_beach)})" if 0 < len(listed(on_beach)) < 90 else ""
    unseen = reader is Role.DEFENDER
    marching = unseen or StrategyCard.FORCED_MARCH in attacker.cards
    steps = [
        (
            "Lay out the table",
            f"{inches(table.shore)} by {inches(table.depth)}. From the {table.sea_edge} edge: "
            f"{inches(table.water)} of water, {inches(table.beach)} of beach, then land. "
            f"The last {inches(table.objective)} is the objective zone.",
        ),
        *[("Declare combat squads", "Both sides say which squads are split, and who is in each half.")]
        * any(topic.key == "combat-squads" for topic in topics),
        ("Draw strategy cards", "The attacker discards Flank March or Ambush, and draws again."),
        (
            "Defender deploys",
            f"At most 15% in fortifications on the beach{garrison}, and the rest in the objective zone. "
            "Infiltrators may start forward, on land; "
            "with Ambush, Flank March or Forced March, any unit may.",
        ),
        ("Attacker aims", "Four shots, at the beach or the water, before any attacker is placed."),
        (
            "Attacker deploys",
            "Load the craft, and line up the first wave at the sea edge"
            + (", or up to 6″ out with Forced March." if marching else ".")
            + (" Infiltrators start on land." if unseen or Wave.INFILTRATE in attacker.waves else ""),
        ),
        ("Fire the four shots", "Then begin turn 1."),
    ]
    rows: list[list[Text]] = [
        [TICK_BOX, strong(f"{n}. {step}"), detail] for n, (step, detail) in enumerate(steps, 1)
    ]
    return Grid(kit, [Column(), Column(at_least=112), Column(grows=1)], rows, size=SMALL + 0.5)


def _terms(kit: Kit, battle: Battle) -> Iterator[Flowable]:
    options, prints = battle.options, battle.footprints
    yield Heading(kit, "Terms of the battle")
    agreed = {
        "Objective": battle.objective,
        "Game length": battle.game_length,
        "House rules": battle.house_rules,
    }
    rows: list[list[Text]] = [
        [strong(name), text.strip() or muted("To be agreed")] for name, text in agreed.items()
    ]
    if not battle.house_rules.strip():
        rows[-1][1] = muted("None")
    rows += [
        [strong("The beach's 15% is measured in"), _measure(battle)],
        [
            strong("One character per boat"),
            "Yes: a boat takes one character, in its berth"
            if options.one_character_per_boat
            else "No: once a boat's berth is taken, more characters may use ordinary places",
        ],
        [
            strong("Passengers in tanks"),
            "Yes: troops may ride in a tank that is aboard a transport"
            if options.passengers_in_tanks
            else "No: a tank crosses empty on its transport",
        ],
        [strong("Squadron coherency"), f"{inches(options.squadron_coherency)} from centre to centre"],
        [
            strong("Footprints"),
            f"Boat {_size(prints.boat)}, transport {_size(prints.transport)}, "
            f"fortification {_size(prints.fortification)}",
        ],
    ]
    yield Grid(kit, [Column(at_least=140), Column(grows=1)], rows, size=BODY, padding=2.2)


def _measure(battle: Battle) -> str:
    army, chosen = battle.defender.army, battle.options.defence_measure
    used = measures_in_force(army, chosen)
    if army.units and chosen in (Measure.POINTS, Measure.STRICT) and Measure.POINTS not in used:
        return f"{listed(used).capitalize()}, since the defender's list has no points"
    return _MEASURES[chosen]


def _terrain(kit: Kit, battle: Battle) -> Iterator[Flowable]:
    """A table of the position, size and angle of each piece of terrain and each fortification."""
    picture, walls = Projection.of(battle.table), battle.footprints.fortification

    def row(name: str, kind: str, thing: Terrain | Fortification, size: Terrain | Footprint) -> list[Text]:
        x, y, angle = thing.x, thing.y, (thing.angle + 180) % 360 - 180
        return [
            TICK_BOX,
            (strong(name), muted("" if kind in name.lower() else f" ({kind})")),
            muted("Placed at the table") if x is None or y is None else from_corner(picture, x, y),
            _size(size),
            f"{number(abs(angle))}° {'clockwise' if angle > 0 else 'anticlockwise'}" if angle else "",
        ]

    rows = [row(each.label, each.type, each, each) for each in battle.terrain]
    rows += [
        row(battle.defender.label[fort.id], "fortification", fort, walls)
        for fort in battle.defender.fortifications
    ]
    if rows:
        names = (
            "Piece",
            "Its centre",
            "Along the shore × inland",
            "Then turned" * any(row[-1] for row in rows),
        )
        yield Heading(kit, "Terrain", f"Measured from the {picture.corner} corner")
        yield Grid(
            kit, [Column(), *(Column(name, grows=1) for name in names)], rows, size=SMALL + 0.5, padding=1.6
        )


def _size(thing: Terrain | Footprint) -> str:
    return f"{inches(thing.width)} × {inches(thing.depth)}"
