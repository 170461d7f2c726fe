"""Looking into an army's roster without writing its text."""

from weakref import WeakKeyDictionary

from beachhead.army import Army
from beachhead.army.roster_text import KeptRoster
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.saved import SavedForce, SavedRoster, SavedSelection
from beachhead.roster.saved_costs import all_forces

_LAST_READ = WeakKeyDictionary[KeptRoster, SavedRoster]()


def roster_of(army: Army) -> SavedRoster:
    """Raises InputError if the army has only a text, and that cannot be read."""
    kept = army.kept_roster
    if isinstance(kept.value, SavedRoster):
        return kept.value
    if (saved := _LAST_READ.get(kept)) is None:
        saved = read_roster(army.roster.encode(errors="replace"), "The army's roster")
        _LAST_READ.clear()
        _LAST_READ[kept] = saved
    return saved


def may_have_selection(army: Army, its_id: str) -> bool:
    """False if the roster has no force or selection with that id. A text is searched without being parsed."""
    if not isinstance(saved := army.kept_roster.value, SavedRoster):
        return f'"{its_id}"' in army.roster
    waiting: list[SavedForce | SavedSelection] = [*all_forces(saved)]
    for holder in waiting:
        waiting += holder.selections
    return its_id in [holder.id for holder in waiting]
