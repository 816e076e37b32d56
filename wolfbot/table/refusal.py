"""Turning a command down."""


class Cannot(Exception):
    """Refuses a command, in the theme's words for `cannot.<reason>`."""

    def __init__(self, reason: str, /, **values: object) -> None:
        self.reason, self.values = reason, values
