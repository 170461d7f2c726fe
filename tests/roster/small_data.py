"""Small game data written in a line or two. An id is its own name."""

import atexit
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from xml.sax.saxutils import quoteattr

from beachhead.catalogue.game import open_game
from tests.roster.armies import Builder

_SCRATCH = TemporaryDirectory()
atexit.register(_SCRATCH.cleanup)
_LISTS = {
    "selectionEntry": "selectionEntries",
    "forceEntry": "forceEntries",
    "categoryEntry": "categoryEntries",
}


def tag(kind, /, *parts, **attributes):
    """An element, as (the name of the list that holds it, its XML)."""
    lists = {}
    for holder, text in parts:
        lists[holder] = lists.get(holder, "") + text
    written = {
        key: str(value).lower() if isinstance(value, bool) else str(value)
        for key, value in attributes.items()
    }
    start = kind + "".join(f" {key}={quoteattr(value)}" for key, value in written.items())
    inside = "".join(f"<{holder}>{text}</{holder}>" for holder, text in lists.items())
    return _LISTS.get(kind, kind + "s"), f"<{start}>{inside}</{kind}>"


def shared(part):
    return "shared" + part[0][0].upper() + part[0][1:], part[1]


def cost(value):
    return tag("cost", name="pts", typeId="pts", value=value)


def entry(its_id, *parts, pts=None, **attributes):
    costs = [] if pts is None else [cost(pts)]
    return tag(
        "selectionEntry", *parts, *costs, **{"id": its_id, "name": its_id, "type": "upgrade"} | attributes
    )


def group(its_id, *parts, default="", **attributes):
    return tag(
        "selectionEntryGroup", *parts, id=its_id, name=its_id, defaultSelectionEntryId=default, **attributes
    )


def link(target, *parts, id="", **attributes):
    return tag("entryLink", *parts, id=id or f"to {target}", name=target, targetId=target, **attributes)


def category(target, *parts, primary=True):
    return tag("categoryLink", *parts, id=f"in {target}", targetId=target, primary=primary)


def limit(kind, value, scope="parent", id="", **attributes):
    given = {"field": "selections", "shared": True} | attributes
    return tag("constraint", id=id or kind, type=kind, value=value, scope=scope, **given)


def exactly(value):
    return limit("min", value), limit("max", value)


def modifier(kind, field, value, *parts, **attributes):
    return tag("modifier", *parts, type=kind, field=field, value=value, **attributes)


def when(kind, value, child, scope="parent", **attributes):
    return tag(
        "condition",
        type=kind,
        value=value,
        childId=child,
        scope=scope,
        **{"field": "selections"} | attributes,
    )


def each(child, scope="parent", value=1, repeats=1, **attributes):
    given = {"field": "selections"} | attributes
    return tag("repeat", childId=child, scope=scope, value=value, repeats=repeats, **given)


def profile(name, kind="Unit", **values):
    characteristics = (
        tag("characteristic", name=key, typeId=key, value=value) for key, value in values.items()
    )
    return tag("profile", *characteristics, id=name, name=name, typeId=kind, typeName=kind)


def files(*parts, force=(), **root):
    """`force` holds the parts of the one force entry; by default it takes Heroes and Troops."""
    categories = [tag("categoryEntry", id=name, name=name) for name in ("Heroes", "Troops", "Marked")]
    force = force or (category("Heroes", primary=False), category("Troops", primary=False))
    system = tag(
        "gameSystem",
        tag("costType", id="pts", name="pts"),
        *categories,
        tag("forceEntry", *force, id="Army", name="Army"),
        id="game",
        name="Game",
        revision=1,
    )
    catalogue = tag("catalogue", *parts, id="host", name="Host", gameSystemId="game", revision=1, **root)
    return {"game.gst": system[1].encode(), "host.cat": catalogue[1].encode()}


def game_of(contents):
    """Writes data files, given by name, to a new folder and opens it."""
    folder = Path(mkdtemp(dir=_SCRATCH.name))
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    return open_game(folder)


def builder(*parts, points=None, force=(), **root):
    """`type="catalogue"` makes it a file that New Recruit's editor wrote."""
    return Builder("Host", points, game_of(files(*parts, force=force, **root)))


def host(points=None):
    """A faction with one of most things."""
    deep = {"includeChildSelections": True}
    return builder(
        shared(entry("Rifle", profile("Rifle", "Weapon", Range=24), pts=1, collective=True)),
        shared(entry("Banner", limit("min", 1, "roster", **deep), limit("max", 1, "roster", **deep), pts=10)),
        shared(entry("Veteran", entry("Sword", limit("max", 1), pts=6), pts=5)),
        shared(group("Heavy", entry("Cannon", pts=20), entry("Rocket", pts=30))),
        entry("Chief", category("Heroes"), link("Banner"), pts=60),
        entry("Smith", category("Heroes"), link("Banner"), pts=20),
        entry("Medic", category("Heroes"), pts=20),
        entry(
            "Walker",
            category("Troops"),
            limit("max", 0, "roster"),
            modifier(
                "set", "max", 9, when("atLeast", 1, "Smith", "roster"), when("atLeast", 1, "Medic", "roster")
            ),
            modifier("increment", "pts", 5, each("Walker", "force")),
            modifier("add", "category", "Marked", when("atLeast", 1, "Chief", "force")),
            pts=100,
        ),
        entry(
            "Squad",
            category("Troops"),
            modifier("append", "name", "(escort)", when("atLeast", 1, "Marked", "force")),
            modifier("decrement", "pts", 1, each("Heroes", "roster", 50, field="pts")),
            entry("Trooper", limit("min", 4), limit("max", 9), link("Rifle"), pts=10, type="model"),
            entry(
                "Knife",
                limit("min", 0),
                limit("max", 0),
                modifier("increment", "min", 1, each("Trooper")),
                modifier("increment", "max", 1, each("Trooper")),
            ),
            group("Leader", *exactly(1), entry("Corporal"), link("Veteran", cost(5)), default="Corporal"),
            link("Heavy", limit("max", 1)),
            entry("Bikes", limit("max", 1), modifier("increment", "pts", 7, each("Trooper"))),
            entry("Boats", modifier("set", "hidden", True, when("atLeast", 1, "Bikes")), pts=3),
            type="unit",
        ),
        points=points,
        force=(
            category("Heroes", limit("max", 50, "roster", field="pts", percentValue=True, **deep)),
            category("Troops", limit("min", 25, "roster", field="pts", percentValue=True, **deep)),
        ),
    )
