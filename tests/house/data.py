"""A small game of our own, and shorthand for making house rules about it."""

from beachhead.catalogue.game import open_game
from beachhead.catalogue.options import root_menu
from beachhead.house import edits as house_edits
from beachhead.house.finding import Spot
from beachhead.roster import edits

SYSTEM = """<gameSystem id="g" name="Puddle" revision="1" battleScribeVersion="2.03">
<costTypes><costType id="p" name="pts"/></costTypes>
<categoryEntries><categoryEntry id="line" name="Line"/></categoryEntries>
<forceEntries><forceEntry id="f" name="Patrol">
<categoryLinks><categoryLink id="fl" targetId="line" name="Line">
<constraints><constraint id="fc" type="max" value="50" field="p" scope="roster" percentValue="true"
 includeChildSelections="true"/></constraints></categoryLink></categoryLinks></forceEntry></forceEntries>
</gameSystem>"""
UNIT = """<selectionEntry id="{0}" name="{1}" type="model"><costs><cost typeId="p" value="20"/></costs>
<categoryLinks><categoryLink id="{0}c" targetId="line" primary="true"/></categoryLinks>
<constraints><constraint id="{0}x" type="max" value="2" field="selections" scope="parent"/></constraints>
<entryLinks><entryLink id="{0}l" targetId="pike" type="selectionEntry"/></entryLinks></selectionEntry>"""
CATALOGUE = f"""<catalogue id="c" name="Newts" gameSystemId="g" revision="1" battleScribeVersion="2.03">
<selectionEntries>{UNIT.format("wader", "Wader")}{UNIT.format("diver", "Diver")}</selectionEntries>
<sharedSelectionEntries><selectionEntry id="pike" name="Pike" type="upgrade">
<costs><cost typeId="p" value="3"/></costs></selectionEntry></sharedSelectionEntries></catalogue>"""


def game(folder, *changes):
    """Each change is a text of the catalogue and what an update makes of it."""
    text = CATALOGUE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    folder.mkdir(exist_ok=True)
    (folder / "Puddle.gst").write_text(SYSTEM)
    (folder / "Newts.cat").write_text(text)
    return open_game(folder)


def named(menu, name):
    return next(one for one in menu.entries if one.name == name)


def spot(data, unit, *inside):
    option = named(root_menu(data.book("c")), unit)
    for name in inside:
        option = named(option.menu, name)
    return Spot(option)


def category(data):
    force = edits.start_roster(data, "c", 200).forces[0].option
    return Spot(force.slots[0], force)


def rules(data, *made):
    result = house_edits.new_rules(data, "Club")
    for rule in made:
        result = house_edits.with_rule(result, rule)
    return result


def roster(data, *units, points=200):
    """A unit is its name, or its name and those of its options."""
    result = edits.start_roster(data, next(iter(data.catalogues)), points)
    force = result.forces[0]
    for unit in units:
        name, *options = (unit,) if isinstance(unit, str) else unit
        option = named(force.option.menu, name)
        result, its_id = edits.select(result, force.id, option.key)
        for one in options:
            result, _ = edits.select(result, its_id, named(option.menu, one).key)
    return result
