"""What a browser shows."""

from html import escape
from typing import NamedTuple

from wolfbot.table.notice import Notice
from wolfbot.table.person import Person
from wolfbot.table.table import Table

FILES: dict[str, bytes] = {}


class Line(NamedTuple):
    room: str
    html: str


def door(table: Table, base: str, problem: str = "") -> str:
    form = "<form method=post><label>Name <input name=name></label><button>Join</button></form>"
    return (message(table, problem, base) if problem else "") + form


def shell(table: Table, person: Person | None, base: str, link: str = "") -> str:
    return "".join(regions(table, person).values())


def regions(table: Table, person: Person | None) -> dict[str, str]:
    return {"players": escape(", ".join(table.narrator.names))}


def line(table: Table, notice: Notice) -> Line | None:
    text = table.wording.text(notice)
    return Line("village", escape(text)) if text else None


def own_line(table: Table, person: Person, text: str) -> Line:
    return Line("private", escape(text))


def message(table: Table, key: str, base: str, button: str = "") -> str:
    return escape(table.narrator.say(key))
