"""Where a battle's copy of an army or a scenario came from."""

from dataclasses import dataclass

from beachhead.army.value import Value


@dataclass(frozen=True)
class LibrarySource(Value):
    id: str = ""
    """The id in the library's file, by which it is still found after it has been renamed or moved."""
    fingerprint: str = ""
    """The file's fingerprint when it was copied."""
    file: str = ""
    """Its path within the library, which tells apart files that share an id or have none."""
