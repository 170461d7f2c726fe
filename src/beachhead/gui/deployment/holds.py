"""How the free places of a craft's holds are shown and told."""

from beachhead.army import Kind
from beachhead.army.wording import listed, plural, words
from beachhead.gui.board.cards import Look, Row
from beachhead.scenario.sentences import hold_sentence
from beachhead.setup.seating import Seating, Seats

MOST_EMPTY_ROWS = 12
MOST_LINES = 3
"""However many places a model fills, its row is no taller than this."""


def is_for_troops(seating: Seating, seats: Seats) -> bool:
    """Whether it is the main hold and takes troopers, so that it is simply the craft's places."""
    return seats is seating.main and Kind.TROOPER in seats.hold.takes.by_kind


def room_in(seating: Seating) -> str:
    """Such as "2 places and the berth free"."""
    parts = []
    for seats in (each for each in seating.holds if each.free > 0):
        name = f"the {seats.hold.name.strip().lower() or 'hold'}"
        if is_for_troops(seating, seats):
            parts.append(plural(seats.free, "place"))
        elif seats.used:
            parts.append(f"half {name}" if seats.free == seats.used else f"{seats.free} of {name}")
        else:
            parts.append(name)
    return f"{listed(parts)} free" if parts else "full"


def empty_rows(seating: Seating, seats: Seats) -> list[Row]:
    hold, sizes = seats.hold, seats.hold.takes.by_kind
    if seats.free <= 0 or not sizes:
        return []
    smallest, name = min(sizes, key=sizes.__getitem__), hold.name.strip()
    row = Row(
        "Empty place", Look.EMPTY, icon="account-outline", tip=f"{name or 'Hold'}: {hold_sentence(hold)}"
    )
    count = seats.free
    if set(sizes) == {Kind.CHARACTER}:
        row = row._replace(text=name or "Berth", icon="crown-outline", note="character")
    elif Kind.TROOPER in sizes:
        row = row if is_for_troops(seating, seats) or not name else row._replace(text=name)
    elif not seats.used:
        return [row._replace(text=name or "Hold", icon="", lines=min(hold.places, MOST_LINES))]
    else:
        row, count = row._replace(text=f"Room for a {words(smallest)}", icon=""), count // sizes[smallest]
    return [row] * count if count <= MOST_EMPTY_ROWS else [row._replace(note=f"× {count}")]
