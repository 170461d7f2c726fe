"""Our kinds of file, as Windows and macOS are told of them. Linux reads linux/share/mime."""

from typing import NamedTuple

from beachhead.files import formats


class FileType(NamedTuple):
    name: str
    suffix: str
    description: str
    is_json: bool = True


FILE_TYPES = (
    FileType("Battle", formats.BATTLE_SUFFIX, "Beachhead battle"),
    FileType("Army", formats.ARMY_SUFFIX, "Beachhead army list"),
    FileType("Side", formats.SIDE_SUFFIX, "One side of a Beachhead battle"),
    FileType("Scenario", formats.SCENARIO_SUFFIX, "Beachhead scenario", is_json=False),
    FileType("HouseRules", formats.HOUSE_RULES_SUFFIX, "Beachhead house rules"),
)
