"""What `beachhead` does where the window cannot open: the whole job, on the example armies."""

from itertools import count
from pathlib import Path

from beachhead import api
from beachhead.battle.storage.battle_file import battle_text, save_battle
from beachhead.checks.checker import check
from beachhead.cli.battle_report import show_battle
from beachhead.cli.findings_report import show_verdict, status_of
from beachhead.cli.output import say, warn_all
from beachhead.cli.status import guarded
from beachhead.files.errors import InputError
from beachhead.files.formats import BATTLE_SUFFIX
from beachhead.files.reading import fingerprint, fingerprint_of, read_bytes
from beachhead.files.resources import resource
from beachhead.importing.reading import read_army


def run_without_window(reason: str, path: Path | None) -> int:
    return guarded(lambda: _refuse(reason, path) if path else _example(reason))


def _refuse(reason: str, path: Path) -> int:
    read_bytes(path)
    raise InputError(
        path, reason, "The commands army, plan, check and print need none: see beachhead --help."
    )


def _example(reason: str) -> int:
    say(f"{reason} Here is the example battle instead, planned, checked and printed.")
    say()
    attacker, defender = (
        read_army(resource("examples", "lists", name)).army
        for name in ("dark-angels.csv", "imperial-guard.csv")
    )
    battle = api.plan(attacker, defender, combat_squads=True, title="Gull Point")
    findings = check(battle)
    show_battle(battle)
    show_verdict(findings)
    path = _free_path(battle_text(battle))
    save_battle(battle, path)
    warn_all(api.print_pack(battle, path.with_suffix(".pdf")))
    say(f"Saved the battle as {path}")
    say(f"Printed the pack to {path.with_suffix('.pdf')}")
    say("To do the same with your own armies, see beachhead --help.")
    return status_of(findings)


def _free_path(text: str) -> Path:
    """A name that nothing has, or that this same example had before. A player's own changes are kept."""
    paths = (Path.cwd() / f"beachhead-example{f'-{n}' if n > 1 else ''}{BATTLE_SUFFIX}" for n in count(1))
    return next(
        path
        for path in paths
        if fingerprint(path) == fingerprint_of(text.encode())
        or not (path.exists() or path.with_suffix(".pdf").exists())
    )
