"""Keeps the start of a line the bot's own.

The bot has op, and services and other bots obey a line of its that begins like a command.
"""

import string

LEAD = "» "
CONTINUED = "… "  # before each later piece of a long line, which may begin anywhere in it

# A nick may begin with any of []\`^{|}_ too. Those left out open a remark, aside or quote.
_COMMAND_MARKS = tuple(set(string.punctuation) - set("<(\"'"))


def as_no_command(text: str, is_chat: bool = False) -> str:
    """Relayed chat opens with the theme's tag, like `[pack]`."""
    is_tag = is_chat and text.startswith("[")
    return LEAD + text if text.startswith(_COMMAND_MARKS) and not is_tag else text
