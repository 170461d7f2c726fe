"""Puts the chosen sections in order, and makes the PDF."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from threading import Lock

from reportlab.platypus import Flowable

from beachhead.army import Army, Role
from beachhead.army.wording import listed, one_line
from beachhead.battle.secrecy import as_known_to, terms_naming_the_other_side
from beachhead.battle.values import Battle
from beachhead.checks.checker import check, is_legal
from beachhead.checks.rule_texts import Topic, features_of, in_force, topics, topics_that_matter
from beachhead.sheets.layout.blocks import Stack, height_of
from beachhead.sheets.layout.kit import BODY, Ink, Kit, strong
from beachhead.sheets.layout.pages import Bookmark, Contents, FreshSheet, Heading, typeset
from beachhead.sheets.layout.panels import finding_line
from beachhead.sheets.options import ARMY_SECTIONS, Pack, PackOptions, Section
from beachhead.sheets.sections.appendix import appendix
from beachhead.sheets.sections.briefing import briefing, verdict
from beachhead.sheets.sections.craft_cards import craft_cards
from beachhead.sheets.sections.cut_outs import cut_outs
from beachhead.sheets.sections.datasheets import datasheets
from beachhead.sheets.sections.defence import defence_sheet
from beachhead.sheets.sections.fire_plan import fire_sheet
from beachhead.sheets.sections.manifest import manifest
from beachhead.sheets.sections.reference import quick_reference
from beachhead.sheets.sections.squad_cards import squad_cards
from beachhead.sheets.sections.summary import summary
from beachhead.sheets.sections.table_map import SpareMap
from beachhead.sheets.sections.turn_record import TurnRecord
from beachhead.sheets.sections.whereabouts import Whereabouts

_FONT_LOCK = Lock()
"""A reportlab font can be used by only one document at a time."""
_LONGEST_ASIDE = 200
_SECTION_WITH_MAP = {Role.ATTACKER: Section.MANIFEST, Role.DEFENDER: Section.DEFENCE}


def render_pack(battle: Battle, options: PackOptions) -> Pack:
    reader = options.copy.reader
    known = as_known_to(battle, reader)
    title = _title_of(known, reader)
    mark = f"Secret: the {reader}'s copy" if reader else ""
    with _FONT_LOCK:
        kit = Kit(options)
        if options.cut_outs:
            story, warnings = cut_outs(kit, known)
            return _typeset_pack(kit, story, f"{title}: cut-outs", mark, warnings)
        warnings = []
        terms = terms_naming_the_other_side(battle, reader) if reader else []
        if reader and terms and Section.BRIEFING in options.sections:
            warnings.append(
                f"The {reader.other}'s troops are named in the {listed(terms)}, which this copy prints."
            )
        story = _battle_story(kit, known, title, options, warnings)
        return _typeset_pack(kit, story, title, mark, warnings)


def render_army(army: Army, options: PackOptions) -> Pack:
    """Print one army's chosen sections, or its summary, datasheets and rules if none is chosen."""
    sections = options.sections & ARMY_SECTIONS or ARMY_SECTIONS
    title = army.name.strip() or "Army list"
    with _FONT_LOCK:
        kit = Kit(options)
        head: list[Flowable] = [Heading(kit, title, _about(army), major=True)]
        head += [finding_line(kit, finding, BODY) for finding in army.list_findings]
        story = _army_story(kit, army, Ink.NEUTRAL, {}, head, sections)
        story = [*head, *story, *(appendix(kit, [army]) if Section.RULES in sections else ())]
        return _typeset_pack(kit, story, title, "", [])


def _title_of(known: Battle, reader: Role | None) -> str:
    names = [known.side(role).army.name.strip() for role in Role]
    return known.title.strip() or (
        " against ".join(names) if all(names) and not reader else "Amphibious landing"
    )


def _about(army: Army) -> str:
    facts = (one_line(army.faction), one_line(army.game_system))
    return "\n".join(
        dict.fromkeys(fact[:_LONGEST_ASIDE] for fact in facts if fact and fact != one_line(army.name))
    )


def _battle_story(
    kit: Kit, battle: Battle, title: str, options: PackOptions, warnings: list[str]
) -> list[Flowable]:
    sections, reader = options.sections, options.copy.reader
    roles = [reader] if reader else list(Role)
    findings = [finding for finding in check(battle) if finding.side in (None, *roles)]
    # A secret copy has every rule, because a missing one would show what the other army lacks.
    rules = tuple(in_force(topics() if reader else topics_that_matter(features_of(battle)), battle.options))
    rest: list[Flowable] = []
    if Section.REFERENCE in sections:
        rest += _reference(kit, battle, rules, options)
    glossary = appendix(kit, [battle.side(role).army for role in roles]) if Section.RULES in sections else []
    for role in roles:
        rest += _side_story(kit, battle, role, sections)
        ends_a_page = role is not roles[-1] or not glossary
        if ends_a_page and _SECTION_WITH_MAP[role] in sections and battle.side(role).army.units:
            rest.append(SpareMap(kit, battle, role))
    rest += glossary
    if Section.FORECAST in sections:
        rest += _forecast(kit, battle, reader, warnings)
    aside = f"The {reader}'s secret copy" if reader else "Battle pack"
    first = "Briefing" if Section.BRIEFING in sections else "Verdict"
    opening = [Heading(kit, title, aside, major=True, bookmark=first), *verdict(kit, findings, reader)]
    if Section.BRIEFING in sections:
        headings = [part for part in rest if isinstance(part, Bookmark)]
        contents = Contents(kit, headings) if headings else None
        return [
            *opening,
            *briefing(kit, battle, reader, opening, rules, contents),
            TurnRecord(kit, battle),
            *rest,
        ]
    return rest if rest and is_legal(findings) else [*opening, *rest]


def _reference(kit: Kit, battle: Battle, rules: Sequence[Topic], options: PackOptions) -> Iterator[Flowable]:
    sides = quick_reference(kit, rules)
    if Section.BRIEFING in options.sections and len(sides) > 1:
        yield FreshSheet(filler=SpareMap(kit, battle, options.copy.reader))
    for side in sides:
        yield from side


def _side_story(kit: Kit, battle: Battle, role: Role, sections: frozenset[Section]) -> list[Flowable]:
    army, ink, where = battle.side(role).army, Ink.of(role), Whereabouts(battle)
    name = f"{role.capitalize()}: {army.name}" if army.name.strip() else role.capitalize()
    head = [Heading(kit, name, _about(army), ink=ink, major=True)]
    starts = {unit.id: where.of(role, unit.models) for unit in army.units}
    story = _army_story(kit, army, ink, starts, head, sections, battle.side(role).points - army.points)
    squads = squad_cards(kit, battle, role) if Section.COMBAT_SQUADS in sections else []
    if role is Role.ATTACKER:
        story += fire_sheet(kit, battle) if Section.FIRE_PLAN in sections else ()
        story += squads
        story += manifest(kit, battle) if Section.MANIFEST in sections else ()
        story += craft_cards(kit, battle) if Section.CRAFT_CARDS in sections else ()
    else:
        story += defence_sheet(kit, battle) if Section.DEFENCE in sections else ()
        story += squads
    return [*head, *story] if story else []


def _army_story(
    kit: Kit,
    army: Army,
    ink: Ink,
    starts: Mapping[str, str],
    head: Sequence[Flowable],
    sections: frozenset[Section],
    craft_cards_cost: Decimal = Decimal(0),
) -> list[Flowable]:
    story = []
    if Section.SUMMARIES in sections:
        room = kit.height - height_of(Stack(head), kit.width) - 10
        story += summary(kit, army, ink, starts, craft_cards_cost, room)
    if Section.DATASHEETS in sections and army.units:
        story += [Heading(kit, "Datasheets", ink=ink), *datasheets(kit, army, ink)]
    return story


def _forecast(kit: Kit, battle: Battle, reader: Role | None, warnings: list[str]) -> list[Flowable]:
    if reader:
        warnings.append("The forecast draws on both armies, so a secret copy leaves it out.")
        return []
    from beachhead.odds.forecast import forecast
    from beachhead.sheets.sections.forecast import forecast_page

    made = forecast(battle, battle.incoming_fire)
    if made.ready:
        return forecast_page(kit, made)
    warnings.append(f"The forecast has no figures. {made.headline}")
    return [
        Heading(kit, "Forecast", ink=Ink.ATTACKER, apart=True),
        kit.text((strong("No figures. ", Ink.WARNING), made.headline)),
    ]


def _typeset_pack(
    kit: Kit, story: Sequence[Flowable], title: str, mark: str, warnings: Sequence[str]
) -> Pack:
    pdf, pages = typeset(kit, story, title, mark)
    bookmarks = tuple((part.name, part.page) for part in story if isinstance(part, Bookmark))
    size = kit.page_width, kit.page_height
    return Pack(pdf, title, pages, size, bookmarks, (*warnings, *kit.fonts.warnings()))
