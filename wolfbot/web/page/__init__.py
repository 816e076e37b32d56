"""All that a browser shows. These are pure functions of a table; the script only displays them."""

from wolfbot.web.page.frames import FILES, door, message, shell
from wolfbot.web.page.lines import Line, line, own_line
from wolfbot.web.page.regions import regions

__all__ = ["FILES", "Line", "door", "line", "message", "own_line", "regions", "shell"]
