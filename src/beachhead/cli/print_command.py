"""`beachhead print`: a battle's pack, its cut-outs, a scenario's handout, or an army alone, as a PDF."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from beachhead.army import Army, Role
from beachhead.army.wording import listed, plural
from beachhead.cli.output import examples, say, warn, warn_all
from beachhead.cli.shared_options import DataFolder, Encoding
from beachhead.files.errors import InputError
from beachhead.sheets.options import ARMY_SECTIONS, DEFAULT_SECTIONS, Copy, Pack, PackOptions, Paper, Section


def register(app: typer.Typer) -> None:
    app.command(
        "print",
        epilog=f"Sections: {', '.join(Section)}.\n\n"
        + examples(
            "beachhead print landing.beachhead -o landing.pdf",
            "beachhead print landing.beachhead -o secret.pdf --for attacker --paper letter --ink-saving",
            "beachhead print landing.beachhead -o cards.pdf --only craft-cards --only combat-squads",
            "beachhead print landing.beachhead -o cut-outs.pdf --cut-outs",
            "beachhead print landing.beachhead --all -o to-print",
            "beachhead print river-crossing -o handout.pdf --for defender",
            "beachhead print marines.rosz -o marines.pdf",
            "beachhead print marines.rosz -o cards.pdf --cards",
        ),
    )(print_pack)


def print_pack(
    given: Annotated[
        str, typer.Argument(metavar="BATTLE", help="A battle file, a scenario, or an army list.")
    ],
    output: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="PDF", help="The file to write, or with --all the folder."),
    ],
    copy: Annotated[
        Copy, typer.Option("--for", case_sensitive=False, help="A secret copy shows one side only.")
    ] = Copy.BOTH,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the pages.")] = Paper.A4,
    cut_outs: Annotated[
        bool,
        typer.Option("--cut-outs", help="Pieces and counters at true scale, instead of the pack."),
    ] = False,
    handout: Annotated[
        bool, typer.Option("--handout", help="The battle's scenario with no armies, instead of the pack.")
    ] = False,
    whole_set: Annotated[
        bool, typer.Option("--all", help="Both secret copies, the handout and the cut-outs, into a folder.")
    ] = False,
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="Black lines on bare paper.")] = False,
    only: Annotated[
        list[Section] | None,
        typer.Option(metavar="SECTION", help="Print just this section. May be repeated."),
    ] = None,
    without: Annotated[
        list[Section] | None, typer.Option(metavar="SECTION", help="Leave this section out. May be repeated.")
    ] = None,
    forecast: Annotated[bool, typer.Option("--forecast", help="Add the odds of the crossing.")] = False,
    army: Annotated[
        Role | None,
        typer.Option(case_sensitive=False, help="Print this side's army alone, without the battle."),
    ] = None,
    cards: Annotated[
        bool, typer.Option("--cards", help="An army's unit, wargear and vehicle cards, to cut out.")
    ] = False,
    data: DataFolder = None,
    encoding: Encoding = None,
) -> None:
    """Print a battle's pack, a scenario's handout, or an army list, as a PDF."""
    from beachhead.battle.storage.battle_file import is_battle_file
    from beachhead.files.formats import write_export
    from beachhead.files.writing import refuse_to_overwrite
    from beachhead.library.scenarios import scenario_path
    from beachhead.scenario.file import is_scenario_file

    source = scenario_path(given)
    refuse_to_overwrite(output, [source])
    sections = _sections_named(only or DEFAULT_SECTIONS) | ({Section.FORECAST} if forecast else set())
    options = PackOptions(copy, paper, ink_saving, sections - _sections_named(without or ()), cut_outs)
    if not options.sections:
        raise InputError("--without", "This leaves no section to print.", "Leave out fewer.")
    instead = {"--all": whole_set, "--handout": handout, "--cut-outs": cut_outs, "--army": army}
    choosing = {"--only": only, "--without": without, "--forecast": forecast}
    is_scenario = is_scenario_file(source)
    is_list = not is_scenario and not is_battle_file(source)
    if cards:
        _refuse("A set of cards", {**instead, "--army": False, **choosing})
    if cards and not (is_list or army):
        raise InputError(
            "--cards", "Cards are printed for one army.", "Give a list, or a battle with --army."
        )
    if not is_list:
        _refuse("A battle or a scenario", {"--data": data})
    if is_scenario:
        _refuse("A scenario's handout", {"--all": whole_set, "--army": army, **choosing})
        pack = _scenario(source, options)
    elif is_list:
        pack = _list(source, options, data, encoding, cards=cards)
        _refuse("An army alone", {"--all": whole_set, "--handout": handout})
    elif whole_set:
        _refuse("The whole set", {**instead, "--all": False, "--for": copy.reader})
        _save_set(source, options, output)
        return
    elif handout:
        _refuse("The handout", {**instead, "--handout": False, **choosing})
        pack = _handout(source, options)
    else:
        pack = _battle(source, options, army, cards=cards)
    write_export(output, pack.pdf)
    warn_all(pack.warnings)
    say(f"Wrote {plural(pack.pages, 'page')} to {output}")


def _sections_named(given: Collection[Section]) -> frozenset[Section]:
    """Scripts know "briefing" as the section with the turn record, so it means the score sheet too."""
    return frozenset((*given, Section.SCORE_SHEET) if Section.BRIEFING in given else given)


def _refuse(what: str, flags: Mapping[str, object]) -> None:
    """Refuse the first of the flags that was given."""
    if flag := next((flag for flag, is_given in flags.items() if is_given), None):
        raise InputError(flag, f"{what} cannot be printed with {flag}.", f"Leave out {flag}.")


def _scenario(source: Path, options: PackOptions) -> Pack:
    from beachhead.battle.values import new_battle
    from beachhead.scenario.file import open_scenario
    from beachhead.sheets.handout import render_handout
    from beachhead.sheets.pack import render_pack

    read = open_scenario(source)
    warn_all(read.warnings)
    return (render_pack if options.cut_outs else render_handout)(new_battle(read.scenario), options)


def _handout(source: Path, options: PackOptions) -> Pack:
    from beachhead.battle.storage.battle_file import open_battle
    from beachhead.sheets.handout import render_handout

    opened = open_battle(source)
    warn_all(opened.warnings)
    return render_handout(opened.battle, options)


def _save_set(source: Path, options: PackOptions, folder: Path) -> None:
    from beachhead.battle.storage.battle_file import open_battle
    from beachhead.checks.checker import check
    from beachhead.sheets.whole_set import render_set, save_set

    opened = open_battle(source)
    warn_all(opened.warnings)
    packs = render_set(opened.battle, options)
    save_set(packs, folder)
    if errors := sum(finding.is_error for finding in check(opened.battle)):
        warn(f"The battle has {plural(errors, 'error')}; `beachhead check` lists them all.")
    warn_all(tuple(dict.fromkeys(warning for pack in packs.values() for warning in pack.warnings)))
    for name, pack in packs.items():
        say(f"Wrote {plural(pack.pages, 'page')} to {folder / name}")


def _battle(source: Path, options: PackOptions, army: Role | None, *, cards: bool) -> Pack:
    from beachhead.battle.storage.battle_file import open_battle
    from beachhead.checks.checker import check
    from beachhead.setup.players import as_one_list
    from beachhead.sheets.pack import render_pack

    opened, reader = open_battle(source), options.copy.reader
    warn_all(opened.warnings)
    if army:
        if reader is army.other:
            problem = f"The {reader}'s secret copy cannot show the {army}'s army."
            raise InputError("--army", problem, "Leave out --for or --army.")
        _refuse_battle_choices(source, replace(options, copy=Copy.BOTH))
        return _army(as_one_list(opened.battle.side(army)), options, cards=cards)
    seen = [each for each in check(opened.battle) if not reader or each.side is not reader.other]
    if not options.cut_outs and (errors := sum(finding.is_error for finding in seen)):
        warn(f"The battle has {plural(errors, 'error')}; see the first page.")
    return render_pack(opened.battle, options)


def _list(
    source: Path, options: PackOptions, data: Path | None, encoding: str | None, *, cards: bool
) -> Pack:
    from beachhead.importing.reading import read_army

    imported = read_army(source, data, installed=True, encoding=encoding)
    _refuse_battle_choices(source, options)
    warn_all(imported.warnings)
    return _army(imported.army, options, cards=cards)


def _army(army: Army, options: PackOptions, *, cards: bool) -> Pack:
    from beachhead.sheets.cards.deck import render_cards
    from beachhead.sheets.pack import render_army

    return (render_cards if cards else render_army)(army, options)


def _refuse_battle_choices(source: Path, options: PackOptions) -> None:
    if options.cut_outs or options.copy.reader:
        flag = "--cut-outs" if options.cut_outs else "--for"
        raise InputError(
            source, f"An army alone cannot be printed with {flag}.", f"Print a battle, or leave out {flag}."
        )
    if not options.sections & ARMY_SECTIONS:
        names = listed(section for section in Section if section in ARMY_SECTIONS)
        raise InputError(
            source, f"An army alone has only the sections {names}.", "Choose at least one of them."
        )
