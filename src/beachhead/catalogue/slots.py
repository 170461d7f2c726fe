"""The categories that bind a kind of force, each as an entry that holds its limits, modifiers and costs."""

from collections.abc import Iterable
from dataclasses import replace

from beachhead.catalogue.book import Book
from beachhead.catalogue.nodes import Category, Entry


def slot_entries(book: Book, own: Iterable[Category]) -> list[Entry]:
    """A force's own categories, each merged with its link, then the other categories that have limits."""
    links = {link.target_id: link for link in own}
    limited = (one for one in book.category_by_id.values() if one.constraints and one.id not in links)
    others = (_unlinked(book, one) for one in limited)
    return [_slot(book, one) for one in (*links.values(), *(one for one in others if one.constraints))]


def _unlinked(book: Book, category: Category) -> Category:
    """A category as it binds a force that has no place for it. Another force's minimum is not this one's."""
    if category.id not in book.force_categories:
        return category
    binding = (one for one in category.constraints if one.type == "max" or one.scope == "roster")
    return replace(category, constraints=tuple(binding))


def _slot(book: Book, link: Category) -> Entry:
    # In format 2.00 a force holds the category itself, and other forces may hold their own with the same id.
    target = link if link.id == link.target_id else book.category_by_id.get(link.target_id, link)
    layers = dict.fromkeys([target, link])
    return Entry(
        tag="category",
        id=link.target_id,
        name=next(iter(layers)).name,
        type="category",
        hidden=any(layer.hidden for layer in layers),
        costs={type_id: cost for layer in layers for type_id, cost in layer.costs.items() if cost},
        constraints=tuple(one for layer in layers for one in layer.constraints),
        modifiers=tuple(one for layer in layers for one in layer.modifiers),
    )
