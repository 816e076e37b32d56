"""The documents that a browser asks for: the door, the game's empty frame, and their files."""

from hashlib import sha256
from pathlib import Path

from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.replay.templating import PALETTE
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.web.page.tap_words import part, without_typing

FILES = {path.name: path.read_bytes() for path in Path(__file__).with_name("static").iterdir()}
FILES["play.css"] = PALETTE.read_bytes() + FILES["play.css"]
_VERSION = sha256(b"".join(FILES[name] for name in sorted(FILES))).hexdigest()[:8]


def door(table: Table, base: str, problem: str = "", name: str = "") -> str:
    """`problem` is a theme's key or text, and `name` what he typed."""
    narrator = table.narrator
    return _document(
        "door",
        narrator,
        base,
        title=_title(table),
        rules=_rules(table),
        problem=_worded(narrator, problem),
        name=name,
    )


def shell(table: Table, person: Person | None, base: str, link: str = "") -> str:
    """With no person it is the shared screen. `link` is the address to give to friends."""
    return _document(
        "shell",
        table.narrator,
        base,
        title=_title(table),
        rules=_rules(table),
        person=person,
        link=link,
        prefix=table.settings.prefix,
    )


def message(theme: Theme, key: str, base: str = "") -> str:
    """A page that says one thing: a theme's key, or text."""
    narrator = Narrator(theme)
    title = narrator.say("web.game")
    return _document("message", narrator, base, title=title, text=_worded(narrator, key))


def _document(name: str, narrator: Narrator, base: str, /, **values: object) -> str:
    return part(name, narrator, file=lambda name: f"{base}static/{name}?v={_VERSION}", **values)


def _title(table: Table) -> str:
    return table.narrator.say("web.game")


def _rules(table: Table) -> str:
    narrator = table.narrator
    return without_typing(narrator.theme, table.settings.prefix, narrator.say("help.rules"))


def _worded(narrator: Narrator, text: str) -> str:
    return narrator.say(text) if text in narrator.theme.wordings else text
