"""One view of a roster's parts, whether the file is XML or New Recruit's JSON, which has the same tree."""

from collections.abc import Mapping
from typing import Any, Protocol

from beachhead.files.errors import InputError
from beachhead.files.xml_tree import Element

SAVE_AGAIN = "Save the roster again from the program that made it."


class Node(Protocol):
    @property
    def place(self) -> str:
        """Where it is in the file, for a message."""

    @property
    def content(self) -> str:
        """The text inside it."""

    def get(self, *names: str) -> str:
        """The first of these attributes that it has, or nothing."""

    def text(self, name: str) -> str:
        """Text that may be an attribute or a part of its own."""

    def each(self, plural: str) -> list["Node"]:
        """The members of one of its lists."""

    def holds_more_than(self, most: int) -> bool:
        """Selections and forces at any depth, counted without reading them."""


class XmlNode:
    __slots__ = ("_element", "_parts")

    def __init__(self, element: Element) -> None:
        self._element = element
        self._parts: dict[str, list[Element]] = {}
        for part in element:
            self._parts.setdefault(str(part.tag).rpartition("}")[2], []).append(part)

    @property
    def place(self) -> str:
        return f"line {self._element.sourceline}"

    @property
    def content(self) -> str:
        return self._element.text or ""

    def get(self, *names: str) -> str:
        return next((value for name in names if (value := self._element.get(name))), "")

    def text(self, name: str) -> str:
        return self.get(name) or "".join(part.text or "" for part in self._parts.get(name, ()))

    def each(self, plural: str) -> list[Node]:
        return [XmlNode(member) for part in self._parts.get(plural, ()) for member in part]

    def holds_more_than(self, most: int) -> bool:
        return sum(map(len, self._element.iter("{*}selections", "{*}forces"))) > most


class JsonNode:
    __slots__ = ("_fields", "_source", "place")

    def __init__(self, fields: Any, source: str, place: str) -> None:
        if not isinstance(fields, dict):
            raise InputError(source, "An object should be here.", SAVE_AGAIN, place=place)
        self._fields: Mapping[str, Any] = fields
        self._source = source
        self.place = place

    @property
    def content(self) -> str:
        return self.get("$text")

    def get(self, *names: str) -> str:
        for name in names:
            value = self._fields.get(name)
            if isinstance(value, dict) and "$text" in value:
                value = value["$text"]
            if isinstance(value, dict | list):
                place = f"{self.place}.{name}"
                raise InputError(self._source, "Text or a number should be here.", SAVE_AGAIN, place=place)
            if value is not None and value != "":
                return str(value).lower() if isinstance(value, bool) else str(value)
        return ""

    def text(self, name: str) -> str:
        return self.get(name)

    def each(self, plural: str) -> list[Node]:
        members, place = self._fields.get(plural), f"{self.place}.{plural}"
        if members is None:
            return []
        if not isinstance(members, list):
            raise InputError(self._source, "A list should be here.", SAVE_AGAIN, place=place)
        return [JsonNode(member, self._source, f"{place}[{index}]") for index, member in enumerate(members)]

    def holds_more_than(self, most: int) -> bool:
        waiting = [self._fields]
        while waiting and most >= 0:
            fields = waiting.pop()
            for plural in ("selections", "forces", "categories"):
                if isinstance(members := fields.get(plural), list):
                    most -= 0 if plural == "categories" else len(members)
                    waiting += (member for member in members if isinstance(member, dict))
        return most < 0
