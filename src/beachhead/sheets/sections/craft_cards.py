"""A card for each craft, with what a player needs to bring it in, and blank ones to fill in by hand."""

from collections.abc import Iterator, Mapping, Sequence

from reportlab.platypus import Flowable

from beachhead.army import Army, Model
from beachhead.army.wording import counted, inches, listed, number, one_line, plural, words
from beachhead.checks import rule_dice
from beachhead.checks.rule_facts import is_afloat
from beachhead.odds.sinking import fate_of, fire_from_aboard, passengers
from beachhead.scenario.parts import CraftType, Hits
from beachhead.scenario.sentences import capital
from beachhead.setup.course import course_of
from beachhead.setup.players import Player, owner_of
from beachhead.setup.seating import seat_all
from beachhead.setup.values import Craft, Setup
from beachhead.setup.ways_in import WaysIn, squadrons_of
from beachhead.sheets.layout.blocks import Card, card_rows
from beachhead.sheets.layout.kit import SMALL, SMALLEST, TICK_BOX, Ink, Kit, Text, muted, strong, unbroken
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Band, Column, Grid, TableRow
from beachhead.sheets.sections.phrases import (
    by_squad,
    gear_beside_name,
    headcount,
    name_with_job,
    squad_names,
    tick_rows,
)

_INK = Ink.ATTACKER
_MOST_CRAFT_NAMED = 20
_MOST_BLANK_LINES = 12


def craft_cards(kit: Kit, setup: Setup, player: Player | None = None) -> list[Flowable]:
    """The cards of all the craft, or of one player's."""
    attacker = setup.attacker
    ways, squad_of = WaysIn(setup), squad_names(attacker)
    partners: dict[str, set[str]] = {craft.id: set() for craft in attacker.craft}
    for unit in attacker.army.units:
        for _, squadron in squadrons_of(ways, unit):
            together = {craft.id for craft in squadron}
            for craft_id in together:
                partners[craft_id] |= together - {craft_id}
    types = list(setup.scenario.craft_by_id)
    fleet = sorted(attacker.craft, key=lambda craft: types.index(craft.type))
    place = {craft.id: index for index, craft in enumerate(fleet)}
    cards = [
        _craft_card(kit, ways, craft, squad_of, sorted(partners[craft.id], key=place.__getitem__))
        for craft in fleet
        if player is None or owner_of(attacker, craft) == player.number
    ]
    heading = Heading(kit, "Craft cards", "Tick off leaks and casualties" * is_afloat(setup), ink=_INK)
    return [heading, *card_rows(kit, cards, across=2, loosely=True)] if cards else []


def _craft_card(
    kit: Kit, ways: WaysIn, craft: Craft, squad_of: Mapping[str, str], partners: list[str]
) -> Card:
    setup, attacker = ways.setup, ways.attacker
    aboard, course, its = passengers(attacker, craft), course_of(setup, craft), setup.type_of(craft)
    afloat = is_afloat(setup) and course.edge is not None
    may_sink = afloat and course.armour is not None
    seating = seat_all(its, ways.aboard(craft), setup.options)
    others = (seats for seats in seating.holds if seats is not seating.main and seats.hold.name.strip())
    hold_of = {model.id: one_line(seats.hold.name).lower() for seats in others for model in seats.models}
    rows: list[TableRow] = []
    # A unit of one model needs no heading. It comes first, so that it is not under another unit's heading.
    for squad, members in sorted(by_squad(aboard, squad_of).items(), key=lambda g: g[0] != headcount(g[1])):
        if squad != headcount(members):
            rows.append(Band(squad))
        for boxes, name, model in tick_rows(members):
            seat = f" ({hold_of[model.id]})" if model.id in hold_of and len(boxes) == 1 else ""
            gear = gear_beside_name(model, attacker.army.unit_of[model.id])
            fate = fate_of(model, setup.scenario.sinking)
            rows.append([boxes, (name, seat, gear), fate.brief * may_sink])
    columns = [Column(), Column("Aboard", grows=1), Column(unbroken("If it sinks") * may_sink, "right")]
    body = [_hull(kit, setup.scenario.hits, course.speed)] if may_sink else []
    body.append(
        Grid(kit, columns, rows, ink=_INK, padding=1.3) if rows else kit.text(muted("Nobody aboard."))
    )
    notes: list[Text] = []
    if craft.cards:
        names = (f"{card.name or 'Unnamed card'} ({plural(card.points, 'point')})" for card in craft.cards)
        notes.append((strong("Vehicle cards: "), ", ".join(names)))
    if partners:
        notes.append(_coherency(setup, partners))
    if aboard and afloat:
        notes.append((strong("From aboard: "), _firing(attacker.army, aboard)))
    label = setup.craft_label[craft.id]
    kind = "" if its.noun.lower() in label.lower() else f"{capital(its.noun)} · "
    due = f", lands turn {course.landing_turn}" if course.landing_turn else ""
    wave = muted(f"{kind}{setup.scenario.wave_by_id[craft.wave].label}{due}")
    foot = [kit.text(note, SMALLEST + 0.5, after=1) for note in notes]
    return Card(kit, label, (wave, *_ratings(course.armour, course.speed, afloat)), body, ink=_INK, foot=foot)


def _ratings(armour: int | None, speed: int | None, afloat: bool) -> tuple[str, ...]:
    """An armoured craft's speed is in its table of leaks."""
    rating = f"Armour {armour}" if armour else f"Move {inches(speed)}" if speed else ""
    return (" · ", unbroken(rating)) if rating and afloat else ()


def _coherency(setup: Setup, partners: Sequence[str]) -> Text:
    others = f"{number(len(partners))} other craft"
    if len(partners) <= _MOST_CRAFT_NAMED:
        others = listed(unbroken(setup.craft_label[each]) for each in partners)
    chain = "in a chain " if len(partners) > 1 else ""
    return strong(f"{inches(setup.options.squadron_coherency)} coherency "), f"{chain}with {others}."


def _firing(army: Army, aboard: Sequence[Model]) -> str:
    """What the referee allows each passenger. The commonest answer is given for "the rest"."""
    groups: dict[str, list[str]] = {}
    for model in aboard:
        unit = army.unit_of[model.id]
        groups.setdefault(fire_from_aboard(model, unit), []).append(name_with_job(model, unit))
    *few, (usual, _) = sorted(groups.items(), key=lambda group: len(group[1]))
    if not few:
        return f"{usual}."
    return " ".join([*(f"{listed(counted(names))}: {rule}." for rule, names in few), f"The rest: {usual}."])


def _hull(kit: Kit, hits: Hits, speed: int | None) -> Flowable:
    """A tick box for each leak, above the craft's speed and sinking roll with that many leaks."""
    leaks = range(rule_dice.most_leaks(hits) + 1)
    states = ["Sound", *(f"{TICK_BOX} {plural(n, 'leak') if len(leaks) < 5 else n}" for n in leaks[1:])]
    rolls = (rule_dice.sinks_on(hits, n) for n in leaks)
    rows: list[TableRow] = [["If holed, sinks on", *({1: "any", 7: "never"}.get(r, f"{r}+") for r in rolls)]]
    if speed:
        rows.insert(0, ["Move", *(strong(inches(rule_dice.speed_with(hits, n, speed))) for n in leaks)])
    columns = [Column(), *(Column(state, "centre") for state in states)]
    return Grid(kit, columns, rows, size=SMALL + 0.5, ink=_INK, padding=1)


def blank_craft_cards(kit: Kit, setup: Setup) -> list[Flowable]:
    """Two of each type of craft, and two more of the first where there are few types."""
    types = setup.scenario.craft if setup.scenario.craft_waves else ()
    fleet = [*types[: len(types) < 3], *types]
    cards = [_blank_card(kit, setup, its) for its in fleet for _ in range(2)]
    heading = Heading(kit, "Craft sheets", "Copy this page as often as you need", ink=_INK, major=True)
    return [heading, *card_rows(kit, cards, across=2)] if cards else []


def _blank_card(kit: Kit, setup: Setup, its: CraftType) -> Card:
    afloat = is_afloat(setup)
    body = [_hull(kit, setup.scenario.hits, its.speed)] if afloat and its.armour else []
    body.append(Grid(kit, [Column(), Column(grows=1)], list(_blank_lines(its)), ink=_INK, padding=2.6))
    tag: Text = (muted("Wave ________"), *_ratings(its.armour, its.speed, afloat))
    return Card(kit, f"{its.label} ___", tag, body, ink=_INK)


def _blank_lines(its: CraftType) -> Iterator[TableRow]:
    for hold in its.holds:
        sizes = hold.takes.by_kind
        takes = ", ".join(words(kind) + f" ({size})" * (size > 1) for kind, size in sizes.items())
        yield Band((one_line(hold.name) or "Places", muted(f" · {plural(hold.places, 'place')}: {takes}")))
        lines = min(hold.places // min(sizes.values(), default=1), _MOST_BLANK_LINES)
        for line in range(lines):
            yield [muted(str(line + 1)), ""]
