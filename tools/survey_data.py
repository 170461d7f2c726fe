"""List every element, attribute and keyword in folders of game data, and what the engine makes of each.

python tools/survey_data.py FOLDER...    fails if the engine does not know something that is used
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from beachhead.catalogue import vocabulary
from beachhead.catalogue.game import scan
from beachhead.catalogue.trees import LOCAL, Element, tree_of

ENTRIES = ("selectionEntry", "selectionEntryGroup", "entryLink", "forceEntry")
TYPES = {
    "modifier": vocabulary.MODIFIERS,
    "condition": vocabulary.CONDITIONS,
    "conditionGroup": vocabulary.CONDITION_GROUPS,
    "constraint": vocabulary.CONSTRAINTS,
}
FIELDS = {
    *("selections", "forces", "name", "annotation", "description", "page", "hidden", "category"),
    *("defaultAmount", "defaultSelectionEntryId", *vocabulary.NOTICE_FIELDS),
}
UNKNOWN = "UNKNOWN"


def words(element: Element) -> Iterator[tuple[str, str]]:
    """Each word that an element and its children use, with its verdict."""
    tag = LOCAL[element.tag]
    yield tag, ""
    known = vocabulary.ATTRIBUTES.get("entry" if tag in ENTRIES else tag)
    for name, value in element.items():
        yield f"{tag} @{name}", "" if known is None or name in known else UNKNOWN
        if name == "type":
            yield f"{tag} type={value}", "" if value in TYPES.get(tag, (value,)) else UNKNOWN
        elif name == "scope":
            yield f"{tag} scope={value if value in vocabulary.SCOPES else '(an id)'}", ""
        elif name == "field":
            is_limit = value.startswith(vocabulary.LIMIT_PREFIX)
            other = "limit::(an id)" if is_limit else value if value in vocabulary.PROSE else "(an id)"
            yield f"{tag} field={value if value in FIELDS else other}", ""
    for child in element:
        yield from words(child)


def main(folders: list[str]) -> int:
    counts: Counter[tuple[str, str]] = Counter()
    flaws = set()
    for folder in folders:
        headers = scan(folder).headers
        for header in headers:
            counts.update(words(tree_of(Path(header.source).read_bytes(), header.source)))
        for place in {Path(header.source).parent for header in headers if header.is_system}:
            for data in scan(place).games():
                flaws |= {
                    str(flaw) for one in (data.id, *data.catalogues) for flaw in data.book(one).diagnostics
                }
    for (word, verdict), count in sorted(counts.items()):
        print(f"{count:>8,}  {word} {verdict}".rstrip())
    print(f"\nReported to players: {len(flaws)}", *sorted(flaws), sep="\n")
    return int(any(verdict for _, verdict in counts))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
