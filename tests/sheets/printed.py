"""Battles to print, and ways to read a PDF back."""

import re
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations

import pdfplumber
import pypdfium2

from beachhead.battle.values import Battle, new_battle
from beachhead.importing.reading import read_army
from beachhead.planning.plan import plan
from beachhead.scenario.shipped import shipped
from beachhead.setup.values import Attacker, Defender
from beachhead.sheets.options import PackOptions
from beachhead.sheets.pack import render_pack
from tests.scenario.written import kind
from tests.support import LISTS

CLEAR_EDGE = 5 * 72 / 25.4
SEA_WORDS = re.compile(
    r"\b(seas?|a?shores?|beach(es)?|boats?|craft|landings?|inland|aboard)\b", re.IGNORECASE
)


@cache
def example(name):
    return read_army(LISTS / f"{name}.csv").army


def planned(attacker, defender, **how):
    return plan(Battle(attacker=Attacker(attacker), defender=Defender(defender), title="Gull Point"), **how)


@cache
def typical():
    return planned(example("dark-angels"), example("imperial-guard"), combat_squads=True, waves=2)


@cache
def fought(name):
    """A shipped scenario, or one of the ten kinds as "kind/NAME", planned for two ordinary armies."""
    scenario = kind(name.removeprefix("kind/")) if name.startswith("kind/") else shipped(name)
    return planned_in(scenario)


def planned_in(scenario):
    sides = {"attacker": Attacker(example("dark-angels")), "defender": Defender(example("imperial-guard"))}
    return plan(new_battle(scenario, **sides), combat_squads=True)


def repeated(army, times):
    def copy(unit, n):
        models = (replace(m, id=f"{m.id}/{n}", crews=m.crews and f"{m.crews}/{n}") for m in unit.models)
        return replace(unit, id=f"{unit.id}/{n}", models=tuple(models))

    return replace(army, units=tuple(copy(unit, n) for n in range(times) for unit in army.units))


def renamed(army, *names):
    units = [replace(unit, name=name) for unit, name in zip(army.units, names, strict=False)]
    return replace(army, units=(*units, *army.units[len(units) :]))


def printed(battle, *only, **options):
    return render_pack(battle, PackOptions(**options, **({"sections": frozenset(only)} if only else {})))


def pages_of(pdf):
    """Each page's text, with all white space as single spaces."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        texts = [page.get_textpage().get_text_range() for page in document]
    finally:
        document.close()
    # PDFium marks a hyphen that ends a line, and joins the lines.
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def text_of(pack):
    return " ".join(pages_of(pack.pdf))


def outline_of(pdf):
    document = pypdfium2.PdfDocument(pdf)
    try:
        return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in document.get_toc()]
    finally:
        document.close()


def opened(pdf):
    return pdfplumber.open(BytesIO(pdf))


def layout_faults(pdf):
    """Whatever is too small, in a font that is not ours, too near an edge, or on top of other text."""
    faults = []
    with opened(pdf) as document:
        for page in document.pages:
            chars = [char for char in page.chars if char["text"].strip()]
            found = [
                f"{c['text']} is {c['size']} points" for c in chars if c["size"] < 6.999 and c["upright"]
            ]
            found += [f"{c['text']} is in {c['fontname']}" for c in chars if "+" not in c["fontname"]]
            # The map's patches of ground have no outline, and are clipped, which pdfplumber does not see.
            for mark in (*chars, *page.rects, *page.lines, *(c for c in page.curves if c["stroke"])):
                margins = (mark["x0"], mark["top"], page.width - mark["x1"], page.height - mark["bottom"])
                if min(margins) < CLEAR_EDGE:
                    found.append(f"{mark.get('text', mark['object_type'])} is at the edge")
            faults += [f"page {page.page_number}: {fault}" for fault in (*found, *_collisions(chars))]
    return faults


def _collisions(chars):
    cells = {}
    for char in chars:
        for across in {int(char["x0"] // 12), int(char["x1"] // 12)}:
            for down in {int(char["top"] // 12), int(char["bottom"] // 12)}:
                cells.setdefault((across, down), []).append(char)
    for one, other in (pair for cell in cells.values() for pair in combinations(cell, 2)):
        wide = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
        high = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        if wide > 0.5 and high > 1:
            yield f"{one['text']} is on {other['text']} at {one['x0']:.0f}, {one['top']:.0f}"
