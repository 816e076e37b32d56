"""The documents that a browser asks for: the door, the game's empty frame, and their files."""

from hashlib import sha256
from pathlib import Path

from wolfbot.replay.templating import PALETTE
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.text import MAX_LINE
from wolfbot.web.page.pieces import part
from wolfbot.web.page.tap_words import without_typing

FILES = {path.name: path.read_bytes() for path in Path(__file__).with_name("static").iterdir()}
FILES["play.css"] = PALETTE.read_bytes() + FILES["play.css"]
_VERSION = sha256(b"".join(FILES[name] for name in sorted(FILES))).hexdigest()[:8]


def door(table: Table, base: str, is_host: bool, problem: str = "", name: str = "") -> str:
    """`problem` is a theme's key, and says why he cannot have `name`."""
    config = table.catalogue.config
    may_open = bool(config and config.web and config.web.private_tables) and not table.is_private
    values = {"problem": problem, "name": name, "may_open": may_open, "is_host": is_host}
    return _document("door", table, base, **values)


def shell(table: Table, person: Person | None, base: str, link: str) -> str:
    """With no person it is the shared screen. `link` is the address to give to friends."""
    return _document("shell", table, base, person=person, link=link, longest=MAX_LINE)


def message(table: Table, key: str, base: str, button: str = "", script: str = "") -> str:
    """A page that says one thing. Its button, if it has one, posts to the page's own address."""
    return _document("message", table, base, key=key, button=button, script=script)


def _document(kind: str, table: Table, base: str, /, **values: object) -> str:
    narrator, prefix = table.narrator, table.settings.prefix
    rules = without_typing(narrator.theme, prefix, narrator.say("help.rules"))
    return part(kind, narrator, base=base, version=_VERSION, prefix=prefix, rules=rules, **values)
