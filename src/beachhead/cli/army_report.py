"""An army as a table."""

from collections import Counter

from beachhead.army import Army, Kind, Model, Unit
from beachhead.army.wording import counted, listed, model_name, number, plural, words
from beachhead.cli.findings_report import show_findings
from beachhead.cli.output import add_row, heading, say, show, table


def show_army(army: Army) -> None:
    heading(army_line(army))
    if about := ", ".join(filter(None, (army.faction, army.game_system))):
        say(about)
    if army.house_mark:
        say(army.house_mark)
    say()
    units = table("Unit and models", "Kind", "Points", "Traits", "Wargear", right=["Points"])
    for unit in army.units:
        for index, row in enumerate(_rows(army, unit)):
            add_row(units, *row, style="" if index else "bold")
    show(units)
    say()
    kinds = Counter(model.kind for model in army.model_by_id.values())
    if kinds:
        say(f"In all: {listed(plural(kinds[kind], words(kind)) for kind in Kind if kinds[kind])}.")
    if any(model.guessed for model in army.model_by_id.values()):
        say(
            "A kind marked ? is a guess. Correct it in the window, or save the list with --csv and edit that."
        )
    if unsized := [army.label[unit.id] for unit in army.units if unit.size_guessed]:
        say(
            f"The number of models is a guess for {listed(unsized)}. Set it under Models in the window, "
            "or save the list with --csv and edit that."
        )
    if army.list_findings:
        say()
        show_findings(army.list_findings)


def army_line(army: Army) -> str:
    sizes = (
        plural(army.points, "point"),
        plural(len(army.units), "unit"),
        plural(len(army.model_by_id), "model"),
    )
    return f"{army.name or 'Unnamed army'}: {', '.join(sizes)}"


def _rows(army: Army, unit: Unit) -> list[tuple[str, ...]]:
    label, points = army.label[unit.id], number(unit.points)
    if len(unit.models) == 1 and not unit.size_guessed and model_name(model := unit.models[0]) in unit.name:
        traits, wargear = (*unit.traits, *model.traits), (*model.wargear, *unit.wargear)
        return [(label, _kind(model), points, _traits(traits), _wargear(wargear))]
    size = "size?" if unit.size_guessed else "" if unit.models else "no models"
    alike = Counter((model_name(m), _kind(m), _traits(m.traits), _wargear(m.wargear)) for m in unit.models)
    return [
        (label, size, points, _traits(unit.traits), _wargear(unit.wargear)),
        *((f"  {count}× {name}", kind, "", *rest) for (name, kind, *rest), count in alike.items()),
    ]


def _kind(model: Model) -> str:
    return words(model.kind) + ("?" if model.guessed else "")


def _traits(traits: tuple[str, ...]) -> str:
    return ", ".join(map(words, traits))


def _wargear(items: tuple[str, ...]) -> str:
    return ", ".join(counted(items))
