"""The error by which an edit is refused."""


class RefusedError(Exception):
    """An edit that cannot be made. The message tells the player why."""
