"""Turning a command down."""

from wolfbot.narration.narrator import Narrator


class Cannot(Exception):
    """Refuses a command, in the theme's words for `cannot.<reason>`."""

    def __init__(self, reason: str, /, **values: object) -> None:
        self.reason, self.values = reason, values

    def in_words(self, narrator: Narrator) -> str:
        return narrator.say(f"cannot.{self.reason}", **self.values)
