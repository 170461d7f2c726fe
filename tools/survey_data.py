"""List every element, attribute and keyword in folders of game data, and what the engine makes of each.

python tools/survey_data.py FOLDER...    fails if the engine does not know something that is used
"""

import re
import sys
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from beachhead.catalogue import vocabulary
from beachhead.catalogue.diagnosis import diagnostics_of
from beachhead.catalogue.game import scan
from beachhead.catalogue.trees import LOCAL, Element, tree_of

UNKNOWN = "UNKNOWN"
_INFO = {"id", "name", "hidden", "page", "publicationId", "comment"}
_FILE = _INFO | {"revision", "battleScribeVersion", "type", "xmlns", "readme", "categoriesLabel"}
_FILE |= {"authorName", "authorContact", "authorUrl"}
ATTRIBUTES: Mapping[str, Collection[str]] = {
    **{tag: known for tag, known in vocabulary.ATTRIBUTES.items() if tag not in ("entry", "category")},
    **dict.fromkeys(
        ("selectionEntry", "selectionEntryGroup", "entryLink", "forceEntry"), vocabulary.ATTRIBUTES["entry"]
    ),
    **dict.fromkeys(("categoryEntry", "categoryLink"), vocabulary.ATTRIBUTES["category"]),
    "localConditionGroup": vocabulary.ATTRIBUTES["condition"],
    "gameSystem": _FILE,
    "catalogue": _FILE | {"gameSystemId", "gameSystemRevision", "library"},
    "catalogueLink": {"id", "name", "type", "targetId", "importRootEntries"},
    # The rest hold only text for people, so the readers pass over what they do not need.
    "publication": _INFO | {"shortName", "publisher", "publisherUrl", "publicationDate"},
    "profileType": _INFO | {"sortIndex"},
    "characteristicType": {"id", "name", "defaultValue"},
    "characteristic": {"name", "typeId", "characteristicTypeId", "value"},
    "profile": _INFO | {"typeId", "typeName", "profileTypeId", "profileTypeName"},
    "rule": _INFO,
    "infoGroup": _INFO,
    "infoLink": _INFO | {"type", "targetId"},
    "formatRule": _INFO | {"type", "match", "replace"},
    **dict.fromkeys(vocabulary.PROSE, ()),
}
TYPES: Mapping[str, Collection[str]] = {
    "modifier": vocabulary.MODIFIERS,
    "modifierGroup": vocabulary.MODIFIER_GROUPS,
    "condition": vocabulary.CONDITIONS,
    "localConditionGroup": vocabulary.COMPARISONS,
    "conditionGroup": vocabulary.CONDITION_GROUPS,
    "constraint": vocabulary.CONSTRAINTS,
    "selectionEntry": vocabulary.ENTRY_TYPES,
    "entryLink": {"selectionEntry", "selectionEntryGroup"},
    "infoLink": {"profile", "rule", "infoGroup"},
}
KEYWORDS: Mapping[str, Collection[str]] = {
    "scope": vocabulary.SCOPES,
    "field": vocabulary.MODIFIED_FIELDS | {"selections", "forces"},
    "childId": vocabulary.COUNTED,
    "affects": {*vocabulary.AFFECTS, "profiles", "rules"},
}
FLAGS = {
    *("hidden", "collective", "import", "primary", "shared", "percentValue", "roundUp", "negative"),
    *("includeChildSelections", "includeChildForces", "importRootEntries", "library"),
}
_ID = re.compile(r".*\d.*|[a-f-]*|\(No Category\)")


def is_list(tag: str) -> bool:
    """sharedSelectionEntries is a list of selectionEntry."""
    name = tag.removeprefix("shared")
    return re.sub("ie$", "y", name[:1].lower() + name[1:].removesuffix("s")) in ATTRIBUTES


def values(tag: str, name: str, value: str, ids: Collection[str]) -> Iterator[tuple[str, bool]]:
    """The keywords in an attribute's value, and whether each is known."""
    if name == "type":
        yield value, value in TYPES.get(tag, (value,))
    elif name in FLAGS:
        yield value, value in ("true", "false")
    elif name in KEYWORDS:
        # What follows "profiles" is the name of a profile type.
        path = re.sub(r"(?<=profiles)\..*", "", value.removeprefix(vocabulary.LIMIT_PREFIX))
        prefix = vocabulary.LIMIT_PREFIX * value.startswith(vocabulary.LIMIT_PREFIX)
        for word in path.split(".") if name == "affects" else [path]:
            is_id = word not in KEYWORDS[name] and (word in ids or bool(_ID.fullmatch(word)))
            yield prefix + ("(an id)" if is_id else word), is_id or word in KEYWORDS[name]


def ids_in(element: Element) -> Iterator[str]:
    yield element.get("id", "")
    for child in element:
        yield from ids_in(child)


def words(element: Element, ids: Collection[str]) -> Iterator[tuple[str, bool]]:
    """Each word that an element and its children use, and whether it is known."""
    tag = LOCAL[element.tag]
    yield tag, tag in ATTRIBUTES or is_list(tag)
    for name, value in element.items():
        yield f"{tag} @{name}", name in ATTRIBUTES.get(tag, ())
        for word, is_known in values(tag, name, value, ids):
            yield f"{tag} {name}={word}", is_known
    for child in element:
        yield from words(child, ids)


def main(folders: list[str]) -> int:
    counts: Counter[tuple[str, bool]] = Counter()
    flaws = set()
    for folder in folders:
        headers = scan(folder).headers
        trees = [tree_of(Path(header.source).read_bytes(), header.source) for header in headers]
        ids = {one for tree in trees for one in ids_in(tree)}
        for tree in trees:
            counts.update(words(tree, ids))
        for place in {Path(header.source).parent for header in headers if header.is_system}:
            for data in scan(place).games():
                flaws |= {
                    str(flaw)
                    for one in (data.id, *data.catalogues)
                    for flaw in diagnostics_of(data.book(one))
                }
    for (word, is_known), count in sorted(counts.items()):
        print(f"{count:>8,}  {word}" + ("" if is_known else f" {UNKNOWN}"))
    print(f"\nReported to players: {len(flaws)}", *sorted(flaws), sep="\n")
    return int(not all(is_known for _, is_known in counts))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
