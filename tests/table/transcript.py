"""Short sessions at a table, with every line that they cause and how it is to be delivered.

In `transcripts/*.txt`, a session begins with `# What it shows`, and goes on with:

    given CODE    runs Python, with `club` and its methods at hand, and ignores the lines
    do CODE       runs Python
    value CODE    shows an expression's value
    <ann> TEXT    said in the channel
    *ann* TEXT    said in private

What must follow is indented: to whom, the line's kind and event, its marks, and the theme's keys
with what fills them, so that rewording breaks nothing. After a change that was meant, run
`REWRITE=1 pytest tests/table/test_transcripts.py`, and read the diff.
"""

import re
from copy import copy
from functools import cache
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from tests.support.club import SEVEN, Club, built_ins
from wolfbot.files.catalogue import Rulesets
from wolfbot.files.ruleset import load_ruleset
from wolfbot.irc.sending.line import Line
from wolfbot.narration.role_lines import role_line
from wolfbot.narration.theme import PLACEHOLDER, Theme

FOLDER = Path(__file__).with_name("transcripts")
_WORDS = re.compile(r"words\.|roles\.\w+\.(name|a)$|swap.computer_words|options\.|times\.")
_SAID = re.compile(r"([<*])(\S+)[>*] (.*)")
_say = Theme.say


def say_the_key(theme, key, values, salt=""):
    """In place of `Theme.say`."""
    text = _say(theme, key, values, salt)
    if _WORDS.match(key):
        return text
    names = {found[1] for each in theme.wordings[key] for found in PLACEHOLDER.finditer(each)}
    filled = "; ".join(f"{name}={values[name]}" for name in sorted(names))
    return f"{key}({filled})" if filled else key


def role_line_as_key(narrator, theme, key, values, salt):
    """In place of `role_line`, whether the theme has the line or it is made from the role."""
    if _WORDS.match(key):
        return role_line(narrator, theme, key, values, salt)
    names = [str(values.get(name, "nobody")) for name in ("player", "target", "second", "siblings")]
    filled = "; ".join(name for name in names if name != "nobody")
    return f"{key}({filled})" if filled else key


def sessions(path: Path) -> dict[str, str]:
    """By title."""
    return {each[2:].partition("\n")[0]: each for each in path.read_text().strip().split("\n\n")}


@cache
def _rulesets():
    """Not the shipped ones, whose setups may be tuned."""
    return {path.stem: load_ruleset(str(path)) for path in sorted(FOLDER.glob("*.yaml"))}


class Session(dict):
    """The names that a session's code sees."""

    def __init__(self, **names):
        super().__init__(names, open=self.open, SEVEN=SEVEN, replace=replace)
        self.open()

    def __missing__(self, name):
        if not hasattr(self["club"], name):
            raise KeyError(name)
        return getattr(self["club"], name)

    def open(self, *channels, **settings):
        catalogue = copy(built_ins())
        catalogue.rulesets = Rulesets(_rulesets())
        self["club"] = Club(channels or ("#w",), catalogue=catalogue, **settings)

    def replay(self, written: str) -> str:
        title, *steps = (line for line in written.split("\n") if not line.startswith(" "))
        return "\n".join([title, *(line for step in steps for line in (step, *self._run(step)))])

    def _run(self, step: str) -> list[str]:
        club, (verb, _, code) = self["club"], step.partition(" ")
        mark = len(club.lines)
        if said := _SAID.fullmatch(step):
            (club.say if said[1] == "<" else club.msg)(said[2], said[3])
        elif verb == "value":
            return [f"  {eval(code, self)!r}"]
        else:
            assert verb in ("given", "do"), step
            exec(code, self)
        lines = club.lines[mark:] if verb != "given" else []
        return [
            f"  {','.join(line.to or line.channel for line in same)} {shown}"
            for shown, same in groupby(lines, _show)
        ]


def _show(line: Line) -> str:
    marks = [
        *(f"{name}={value}" for name in ("game", "turn") if (value := getattr(line, name))),
        *(f"{name}={value}" for name in ("topic", "room") if (value := getattr(line, name))),
        *(f"{name}={value}" for name, value in line.fields.items()),
        *(name for name in ("starts_clock", "stands_alone") if getattr(line, name)),
        *([f"asker={line.asker}"] if line.asker else []),
        *(
            ["unstored"]
            if line.id is None and line.kind not in ("reply", "answer", "aside")
            else []
        ),
    ]
    return f"{line.kind}/{line.event} [{' '.join(marks)}] {line.text}"
