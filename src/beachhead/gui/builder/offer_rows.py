"""The units that can be added, as rows."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from beachhead.army.wording import number
from beachhead.gui.builder.rows import Form, Row
from beachhead.gui.theme import Tone
from beachhead.roster.views.equipped_offers import EquippedOffer
from beachhead.roster.views.offers import Offer, OfferCategory

Add = Callable[[Offer, tuple[str, ...]], object]
"""Takes the unit, and the path to an option that it is to have."""


def searched_names(by_category: Iterable[OfferCategory]) -> Iterator[str]:
    """A search also looks at the categories' names."""
    return (f"{offer.name} {category.name}" for category in by_category for offer in category.offers)


def offer_rows(
    by_category: Sequence[OfferCategory], query: str, found: Container[str], add: Add
) -> Iterator[Row]:
    """`found` holds the `searched_names` that are to be shown."""
    for category in by_category:
        offers = [offer for offer in category.offers if f"{offer.name} {category.name}" in found]
        if rows := [_row(offer, add) for offer in offers]:
            key = category_key(category.category_id, query)
            yield Row(key, category.name, Form.HEADING, children=rows.copy, folded=False)


def equipped_rows(equipped: Sequence[EquippedOffer], add: Add) -> Iterator[Row]:
    rows = [
        replace(
            _row(one.offer, add),
            note=f"with {one.option}",
            points=number(one.points),
            more=partial(add, one.offer, one.path),
        )
        for one in equipped
    ]
    if rows:
        yield Row("equipped", "Units that can take it", Form.HEADING, children=rows.copy)


def category_key(category_id: str, query: str) -> str:
    """A category row's key. It holds the query, so that each search folds its rows separately."""
    return f"{category_id}?{query}"


def _row(offer: Offer, add: Add) -> Row:
    """Its height does not depend on the list, so that the rows hold still as units are added."""
    why_not = offer.why_not
    return Row(
        offer.key,
        offer.name,
        Form.OFFER,
        points=number(offer.points) if offer.points else "",
        amount=offer.taken,
        tone=Tone.MUTED if why_not else None,
        icon="eye-off-outline" if offer.hidden else "lock-outline" if why_not else "",
        tip=why_not.text if why_not else "",
        subject=offer.key,
        more=partial(add, offer, ()),
    )
