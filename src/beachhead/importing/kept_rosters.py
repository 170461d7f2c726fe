"""Looking into an army's roster without writing its text."""

from beachhead.army import Army
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.saved import SavedForce, SavedRoster, SavedSelection
from beachhead.roster.saved_costs import all_forces


def roster_of(army: Army) -> SavedRoster:
    """Raises InputError if the army has only a text, and that cannot be read."""
    if isinstance(saved := army.kept_roster.value, SavedRoster):
        return saved
    return read_roster(army.roster.encode(errors="replace"), "The army's roster")


def may_have_selection(army: Army, its_id: str) -> bool:
    """False if the roster has no force or selection with that id. A text is searched without being parsed."""
    if not isinstance(saved := army.kept_roster.value, SavedRoster):
        return f'"{its_id}"' in army.roster
    waiting: list[SavedForce | SavedSelection] = [*all_forces(saved)]
    for holder in waiting:
        waiting += holder.selections
    return its_id in [holder.id for holder in waiting]
