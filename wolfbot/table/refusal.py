"""Turning a command down."""

from wolfbot.table.words import Value, say


class Cannot(Exception):
    """Refuses a command, in the theme's words for `cannot.<reason>`."""

    def __init__(self, reason: str, /, **values: Value) -> None:
        self.reason, self.words = reason, say(f"cannot.{reason}", **values)
