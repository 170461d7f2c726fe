"""What the window remembers between runs. A setting that is missing or damaged takes its default."""

from typing import TypeVar

from PySide6.QtCore import QByteArray, QSettings

from beachhead.files.resources import user_folder

T = TypeVar("T", str, bool, QByteArray)


def read_setting(key: str, default: T) -> T:
    value = _store().value(key)
    # An INI file gives booleans back as words.
    if isinstance(default, bool) and value in ("true", "false"):
        value = value == "true"
    return value if isinstance(value, type(default)) else default


def write_setting(key: str, value: str | bool | QByteArray) -> None:
    _store().setValue(key, value)


def _store() -> QSettings:
    return QSettings(str(user_folder("settings.ini")), QSettings.Format.IniFormat)
