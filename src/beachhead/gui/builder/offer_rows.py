"""The units that can be added, as rows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from beachhead.army.wording import number
from beachhead.gui.builder.rows import Form, Row
from beachhead.gui.builder.searching import matching
from beachhead.gui.theme import Tone
from beachhead.roster.views.offers import Offer, Shelf


def offer_rows(shelves: Sequence[Shelf], query: str, add: Callable[[Offer], object]) -> Iterator[Row]:
    """A search also looks at the categories' names."""
    found = matching(query, (f"{offer.name} {shelf.name}" for shelf in shelves for offer in shelf.offers))
    for shelf in shelves:
        offers = [offer for offer in shelf.offers if f"{offer.name} {shelf.name}" in found]
        if rows := [_row(offer, add) for offer in offers]:
            key = shelf_key(shelf.category_id, query)
            yield Row(key, shelf.name, Form.HEADING, children=rows.copy, folded=False)
    if not found:
        yield Row(
            "none", "No unit is named like that." if query else "This force offers no units.", Form.REMARK
        )


def shelf_key(category_id: str, query: str) -> str:
    """Each search has folds of its own."""
    return f"{category_id}?{query}"


def _row(offer: Offer, add: Callable[[Offer], object]) -> Row:
    why_not = offer.why_not
    return Row(
        offer.key,
        offer.name,
        Form.OFFER,
        points=number(offer.points) if offer.points else "",
        aside=f"×{offer.taken}" if offer.taken else "",
        note=why_not.text.removeprefix(f"{offer.name} ") if why_not and why_not.mend else "",
        tone=Tone.MUTED if why_not else None,
        icon="eye-off-outline" if offer.hidden else "lock-outline" if why_not else "",
        tip=why_not.text if why_not else "",
        subject=offer.key,
        more=partial(add, offer),
    )
