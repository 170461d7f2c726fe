"""An army in any of the forms."""

from dataclasses import replace

from beachhead.army import Army
from beachhead.exporting.forms import Detail, Export, Form
from beachhead.exporting.phone_page import phone_page
from beachhead.exporting.rosters import as_roster
from beachhead.exporting.text import as_text
from beachhead.importing.order import units_in_order
from beachhead.importing.typed.export import csv_bytes
from beachhead.roster.formats.writing import ros_text, rosz_bytes
from beachhead.sheets.sections.army_facts import house_mark, without_notes


def exported(army: Army, form: Form, detail: Detail) -> Export:
    army = army if detail.notes else without_notes(army)
    warnings = [f"A {form} file has no short form, so it is full."] * (detail.short and not form.may_be_short)
    match form:
        case Form.ROS | Form.ROSZ:
            roster, doubts = as_roster(army, notes=detail.notes)
            warnings += doubts
            content = rosz_bytes(roster) if form is Form.ROSZ else ros_text(roster).encode()
        case Form.CSV:
            in_order = replace(army, units=tuple(units_in_order(army)))
            content = csv_bytes(in_order, notes=detail.notes, remark=house_mark(army))
        case Form.HTML:
            content = phone_page(army, short=detail.short).encode(errors="replace")
        case _:
            content = as_text(army, form, short=detail.short).encode(errors="replace")
    return Export(content, tuple(warnings))
