"""What the window remembers between runs."""

from PySide6.QtCore import QSettings

from beachhead.files.resources import user_folder


def settings() -> QSettings:
    return QSettings(str(user_folder("settings.ini")), QSettings.Format.IniFormat)
