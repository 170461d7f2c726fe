"""`beachhead print`: a battle's pack, its cut-outs, or an army alone, as a PDF."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from beachhead.army import Role
from beachhead.army.wording import listed, plural
from beachhead.cli.output import examples, say, warn, warn_all
from beachhead.cli.shared_options import Encoding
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
            "beachhead print marines.rosz -o marines.pdf",
        ),
    )(print_pack)


def print_pack(
    source: Annotated[Path, typer.Argument(metavar="BATTLE", help="A battle file, or an army list.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="PDF", help="The file to write.")],
    copy: Annotated[
        Copy, typer.Option("--for", case_sensitive=False, help="A secret copy shows one side only.")
    ] = Copy.BOTH,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the pages.")] = Paper.A4,
    cut_outs: Annotated[
        bool,
        typer.Option("--cut-outs", help="Craft, templates and markers at true scale, instead of the pack."),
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
    encoding: Encoding = None,
) -> None:
    """Print a battle's pack, or an army list, as a PDF."""
    from beachhead.battle.storage.battle_file import is_battle_file
    from beachhead.files.formats import write_export
    from beachhead.files.writing import refuse_to_overwrite

    refuse_to_overwrite(output, [source])
    sections = frozenset(only or DEFAULT_SECTIONS) | ({Section.FORECAST} if forecast else set())
    options = PackOptions(copy, paper, ink_saving, sections - set(without or ()), cut_outs)
    if not options.sections:
        raise InputError("--without", "This leaves no section to print.", "Leave out fewer.")
    pack = _battle(source, options, army) if is_battle_file(source) else _list(source, options, encoding)
    write_export(output, pack.pdf)
    warn_all(pack.warnings)
    say(f"Wrote {plural(pack.pages, 'page')} to {output}")


def _battle(source: Path, options: PackOptions, army: Role | None) -> Pack:
    from beachhead.battle.storage.battle_file import open_battle
    from beachhead.checks.checker import check
    from beachhead.sheets.pack import render_army, render_pack

    opened, reader = open_battle(source), options.copy.reader
    warn_all(opened.warnings)
    if army:
        if reader is army.other:
            problem = f"The {reader}'s secret copy cannot show the {army}'s army."
            raise InputError("--army", problem, "Leave out --for or --army.")
        _refuse_battle_choices(source, replace(options, copy=Copy.BOTH))
        return render_army(opened.battle.side(army).army, options)
    seen = [each for each in check(opened.battle) if not reader or each.side is not reader.other]
    if not options.cut_outs and (errors := sum(finding.is_error for finding in seen)):
        warn(f"The battle has {plural(errors, 'error')}; see the first page.")
    return render_pack(opened.battle, options)


def _list(source: Path, options: PackOptions, encoding: str | None) -> Pack:
    from beachhead.importing.reading import read_army
    from beachhead.sheets.pack import render_army

    imported = read_army(source, encoding=encoding)
    _refuse_battle_choices(source, options)
    warn_all(imported.warnings)
    return render_army(imported.army, options)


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
