"""The forms that an export can take. It imports little, so that the command line starts quickly."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from beachhead.army.wording import listed
from beachhead.files.errors import InputError


class Form(StrEnum):
    """Each value is a file's ending."""

    TEXT = ".txt"
    MARKDOWN = ".md"
    BBCODE = ".bbcode"
    HTML = ".html"
    ROS = ".ros"
    ROSZ = ".rosz"
    CSV = ".csv"

    @classmethod
    def of(cls, path: Path) -> "Form":
        if path.suffix.lower() not in tuple(cls):
            problem = "The name's ending does not say which form to export."
            raise InputError(path, problem, f"End it with {listed(cls, 'or')}.")
        return cls(path.suffix.lower())

    @property
    def may_be_short(self) -> bool:
        """A roster or a spreadsheet is for a program, which needs all of it."""
        return self not in (Form.ROS, Form.ROSZ, Form.CSV)


class Detail(NamedTuple):
    short: bool = False
    notes: bool = False


class Export(NamedTuple):
    content: bytes
    warnings: tuple[str, ...] = ()
