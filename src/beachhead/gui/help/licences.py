"""The licences of what we are built with, read from what is installed or bundled beside us."""

import re
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from typing import NamedTuple

from beachhead.files.resources import resource

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


class Part(NamedTuple):
    name: str
    licence: str


def parts() -> list[Part]:
    """Beachhead itself, the packages that it needs, and whatever in `resources` has a licence of its own."""
    found = {
        package.name: Part(f"{package.name} {package.version}", _licence(package)) for package in _packages()
    }
    for path in resource().rglob("*-LICENSE.txt"):
        name = path.name.removesuffix("-LICENSE.txt")
        found[name] = Part(name.replace("_", " "), path.read_text(encoding="utf-8", errors="replace"))
    return [found[name] for name in sorted(found, key=lambda name: (name != "beachhead", name.casefold()))]


def _packages() -> Iterator[metadata.Distribution]:
    waiting, seen = ["beachhead"], set()
    while waiting:
        with suppress(metadata.PackageNotFoundError):
            package = metadata.distribution(waiting.pop())
            if package.name not in seen:
                seen.add(package.name)
                needs = (need for need in package.requires or () if not re.search(r"extra *==", need))
                waiting += (re.split(r"[^\w.-]", need)[0] for need in needs)
                yield package


def _licence(package: metadata.Distribution) -> str:
    facts = package.metadata.json
    classifiers = [
        line.rpartition(" :: ")[2] for line in facts.get("classifier", ()) if line.startswith("License")
    ]
    texts = [str(facts.get("license_expression") or facts.get("license") or ", ".join(classifiers))]
    for file in package.files or ():
        if ".dist-info" in file.parts[0] and _LICENCE_FILE.search(str(file)):
            with suppress(OSError):
                texts.append(file.read_binary().decode(errors="replace"))
    return "\n\n".join(texts)
