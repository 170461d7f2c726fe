"""What a drag carries."""

import json
import os
from dataclasses import dataclass

from PySide6.QtCore import QMimeData

from beachhead.army import Role

# Ids mean nothing in another copy of the program, so each process has a type of its own.
MIME_TYPE = f"application/x-beachhead-ids-{os.getpid()}"


@dataclass(frozen=True)
class Payload:
    role: Role
    ids: tuple[str, ...]
    """Drag data for one side's units, models or craft. A combat squad is given as its models."""

    def to_mime(self) -> QMimeData:
        mime = QMimeData()
        mime.setData(MIME_TYPE, json.dumps([self.role, self.ids]).encode())
        return mime

    @staticmethod
    def from_mime(mime: QMimeData) -> "Payload | None":
        """None for any other kind of drag, such as a file."""
        if not mime.hasFormat(MIME_TYPE):
            return None
        role, ids = json.loads(bytes(mime.data(MIME_TYPE).data()))
        return Payload(Role(role), tuple(ids))
