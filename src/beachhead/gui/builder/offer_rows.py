"""The units that can be added, as rows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from beachhead.army.wording import number
from beachhead.gui.builder.rows import Form, Row
from beachhead.gui.builder.searching import matching
from beachhead.gui.theme import Tone
from beachhead.roster.views.offers import Offer, OfferCategory


def offer_rows(
    by_category: Sequence[OfferCategory], query: str, add: Callable[[Offer], object]
) -> Iterator[Row]:
    """A search also looks at the categories' names."""
    found = matching(
        query, (f"{offer.name} {category.name}" for category in by_category for offer in category.offers)
    )
    for category in by_category:
        offers = [offer for offer in category.offers if f"{offer.name} {category.name}" in found]
        if rows := [_row(offer, add) for offer in offers]:
            key = category_key(category.category_id, query)
            yield Row(key, category.name, Form.HEADING, children=rows.copy, folded=False)
    if not found:
        yield Row(
            "none", "No unit is named like that." if query else "This force offers no units.", Form.REMARK
        )


def category_key(category_id: str, query: str) -> str:
    """A category row's key. It holds the query, so that each search folds its rows separately."""
    return f"{category_id}?{query}"


def _row(offer: Offer, add: Callable[[Offer], object]) -> Row:
    why_not = offer.why_not
    return Row(
        offer.key,
        offer.name,
        Form.OFFER,
        points=number(offer.points) if offer.points else "",
        aside=f"×{offer.taken}" if offer.taken else "",
        note=why_not.without(offer.name) if why_not and why_not.fix else "",
        tone=Tone.MUTED if why_not else None,
        icon="eye-off-outline" if offer.hidden else "lock-outline" if why_not else "",
        tip=why_not.text if why_not else "",
        subject=offer.key,
        more=partial(add, offer),
    )
