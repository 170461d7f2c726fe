"""A player's own units and options as entries of game data, and the headings that their stat lines take."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal

from beachhead.army import Profile
from beachhead.army.house_rules import OwnEntry, OwnWeapon, own_id
from beachhead.catalogue.book import Book, once_per_book, points_type
from beachhead.catalogue.nodes import SELF, Constraint, Entry, Info
from beachhead.catalogue.options import root_menu
from beachhead.house.finding import is_same_name


def text_info(its_id: str, name: str, text: str) -> Info:
    return Info("rule", its_id, name, False, "", "", "", text, (), (), (), "", "")


def entry_of(book: Book, stem: str, own: OwnEntry, *, is_unit: bool) -> Entry:
    """`stem` makes its ids unique."""
    points = points_type(book.cost_types.values())

    def weapon(holder: str, one: OwnWeapon) -> Entry:
        its_id = own_id(f"{holder}-{one.id or one.name}", None)
        return Entry(
            "selectionEntry",
            its_id,
            one.name,
            "upgrade",
            collective=True,
            constraints=_between(its_id, 1, 1),
            infos=tuple(_profile(book, its_id, one.profile)),
        )

    names, parts = {model.name for model in own.models}, []
    for model in own.models:
        holder = f"{stem}-{model.id or model.name}"
        its_id = own_id(holder, model.kind)
        carried = (one for one in own.weapons if one.carried_by == model.name or one.carried_by not in names)
        parts.append(
            Entry(
                "selectionEntry",
                its_id,
                model.name,
                "model",
                costs={points: model.points},
                constraints=_between(its_id, model.least, max(model.least, model.most)),
                infos=tuple(_profile(book, its_id, model.profile)),
                entries=tuple(weapon(holder, one) for one in carried),
            )
        )
    its_id = f"own-{stem}" if parts else own_id(stem, None)
    infos = [text_info(f"{its_id}-{n}", rule.name, rule.text) for n, rule in enumerate(own.rules)]
    for n, one in enumerate(() if parts else own.weapons):
        infos += _profile(book, f"{its_id}-{n}", one.profile)
    return Entry(
        "selectionEntry",
        its_id,
        own.name,
        "unit" if is_unit else "upgrade",
        costs={points: own.points},
        constraints=_between(its_id, 0, own.most),
        infos=tuple(infos),
        entries=tuple(parts),
    )


def _between(owner: str, least: int, most: int | None) -> tuple[Constraint, ...]:
    plain = Constraint(
        "", Decimal(0), "selections", "parent", SELF, False, False, False, False, "", True, False, "", False
    )
    bounds = (("min", least), ("max", most))
    return tuple(replace(plain, type=way, value=Decimal(n), id=f"{owner}-{way}") for way, n in bounds if n)


def _profile(book: Book, owner: str, profile: Profile | None) -> Iterator[Info]:
    if profile:
        like = profile_examples(book).get(profile.type)
        ids = {name.strip(): its_id for name, its_id, _ in like.characteristics} if like else {}
        yield replace(
            text_info(f"{owner}-profile", profile.name, ""),
            tag="profile",
            type_id=like.type_id if like else "",
            type_name=profile.type,
            characteristics=tuple((c.name, ids.get(c.name, ""), c.value) for c in profile.characteristics),
        )


def _type_of(book: Book, info: Info) -> str:
    return (book.profile_types.get(info.type_id) or info.type_name).strip()


@once_per_book
def profile_examples(book: Book) -> Mapping[str, Info]:
    """The fullest profile of each type, by the type's name."""
    profiles = (info for info in book.info_by_id.values() if info.characteristics)
    return {_type_of(book, info): info for info in sorted(profiles, key=lambda one: len(one.characteristics))}


def headings(book: Book, *, for_models: bool) -> dict[str, tuple[str, ...]]:
    """The columns of each type of profile. The type that the data's models or wargear use most is first."""
    units = {one.entry for one in root_menu(book).entries}
    used: Counter[str] = Counter()
    for entry in book.entry_by_id.values():
        if (entry in units or entry.type == "model") == for_models:
            # A model's weapons have profiles too, but only its own stat line has its name.
            infos = (book.info_by_id.get(info.target_id, info) for info in entry.infos)
            used.update(_type_of(book, info) for info in infos if is_same_name(info.name, entry.name))
    examples = profile_examples(book)
    ranked = sorted(examples, key=lambda name: (len(examples[name].characteristics) < 3, -used[name], name))
    return {name: tuple(one[0].strip() for one in examples[name].characteristics) for name in ranked}
