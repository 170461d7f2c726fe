"""Everything to print for one battle, as files in a folder."""

from dataclasses import replace
from pathlib import Path

from beachhead.army import Role
from beachhead.battle.secrecy import as_known_to
from beachhead.battle.values import Battle
from beachhead.files.errors import InputError
from beachhead.files.formats import refuse_to_replace, write_export
from beachhead.files.writing import safe_file_name
from beachhead.sheets.handout import render_handout
from beachhead.sheets.options import Copy, Pack, PackOptions
from beachhead.sheets.pack import render_pack


def render_set(battle: Battle, options: PackOptions) -> dict[str, Pack]:
    """Each file's pages, by its name. Both players get the handout, so it has neither's briefing."""
    options = replace(options, copy=Copy.BOTH, cut_outs=False)
    public = as_known_to(as_known_to(battle, Role.ATTACKER), Role.DEFENDER)
    return {
        "handout.pdf": render_handout(public, options),
        **{f"{role}.pdf": render_pack(battle, replace(options, copy=Copy(role.value))) for role in Role},
        "cut-outs.pdf": render_pack(battle, replace(options, cut_outs=True)),
    }


def folder_name(battle: Battle) -> str:
    return safe_file_name(f"{battle.title.strip() or battle.scenario.label} to print", "")


def save_set(packs: dict[str, Pack], folder: Path) -> None:
    """The folder is made if need be. Nothing is written unless every file may be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        problem = "It is a file, not a folder." if folder.is_file() else f"{error.strerror}."
        raise InputError(folder, problem, "Choose another folder for the set.") from error
    for name in packs:
        refuse_to_replace(folder / name)
    for name, pack in packs.items():
        write_export(folder / name, pack.pdf)
