"""The vehicle cards that any vehicle of a game system may take, and so a landing craft too."""

from dataclasses import dataclass
from decimal import Decimal

from beachhead.catalogue.book import points_type
from beachhead.catalogue.game import GameData
from beachhead.catalogue.options import Menu, Option


@dataclass(frozen=True)
class Card:
    name: str
    points: Decimal
    text: str


def vehicle_cards(data: GameData, catalogue_id: str = "") -> tuple[Card, ...]:
    """The entries of the largest group with "vehicle" and "generic" in its name, if there is one."""
    book = data.book(catalogue_id or data.id)
    menus = [
        Menu.of(Option(book, entry).children, book)
        for entry in book.entry_by_id.values()
        if entry.tag == "selectionEntryGroup"
        and all(word in entry.name.lower() for word in ("vehicle", "generic"))
    ]
    options = max((menu.entries for menu in menus), key=len, default=())
    points = points_type(book.cost_types.values())
    cards = (
        Card(one.name.strip(), one.costs.get(points, Decimal(0)), _text(one))
        for one in options
        if not one.hidden
    )
    return tuple(sorted(cards, key=lambda card: card.name.casefold()))


def _text(option: Option) -> str:
    infos = (option.book.info_by_id.get(one.target_id, one) for layer in option.layers for one in layer.infos)
    texts = (info.description or " ".join(value for *_, value in info.characteristics) for info in infos)
    return "\n".join(text.strip() for text in texts if text.strip())
