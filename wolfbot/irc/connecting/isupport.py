"""What a server says of itself (ISUPPORT), and reading mode changes by it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase
from unicodedata import normalize

MOST_MODES = 20
MOST_TARGETS = 20

_STRICT = str.maketrans(ascii_uppercase + "[]\\", ascii_lowercase + "{}|")
_FOLDS = {
    "ascii": str.maketrans(ascii_uppercase, ascii_lowercase),
    "rfc1459": str.maketrans(ascii_uppercase + "[]\\~", ascii_lowercase + "{}|^"),
    "strict-rfc1459": _STRICT,
    "rfc1459-strict": _STRICT,
}
_UNICODE_MAPPINGS = ("rfc7613", "rfc8265", "precis", "utf-8")


@dataclass(frozen=True)
class ModeChange:
    is_set: bool
    mode: str
    argument: str | None = None


class ISupport:
    def __init__(self) -> None:
        self._tokens: dict[str, str] = {}
        self.learn(())

    def learn(self, tokens: Iterable[str]) -> None:
        for token in tokens:
            name, _, value = token.partition("=")
            if name.startswith("-"):
                self._tokens.pop(name[1:], None)
            else:
                self._tokens[name] = value
        prefix = re.fullmatch(r"\((\w*)\)(.*)", self._tokens.get("PREFIX", ""))
        modes, signs = prefix.groups() if prefix else ("ov", "@+")
        self.mode_of_sign = dict(zip(signs, modes, strict=False))
        kinds = (self._tokens.get("CHANMODES") or "beI,k,l,imnpst").split(",") + [""] * 4
        self.list_modes, self._always_take, self._take_when_set, self.flags = kinds[:4]
        mapping = self.value("CASEMAPPING").lower() or "rfc1459"
        self._fold = _FOLDS.get(mapping, _FOLDS["ascii"])
        self._folds_unicode = mapping in _UNICODE_MAPPINGS or self.offers("UTF8MAPPING")

    def offers(self, token: str) -> bool:
        return token in self._tokens

    def value(self, token: str) -> str:
        return self._tokens.get(token, "")

    def fold(self, name: str) -> str:
        # Ergo can fold Unicode without saying so, and no config has channels that differ in case.
        if not name.isascii() and (self._folds_unicode or name[0] in "#&"):
            name = normalize("NFKC", name).lower()
        return name.translate(self._fold)

    @property
    def modes_per_line(self) -> int:
        value = self._tokens.get("MODES", "3")
        return int(value) if value in map(str, range(1, MOST_MODES)) else MOST_MODES

    @property
    def most_targets(self) -> int:
        """How many recipients one PRIVMSG may name."""
        listed = re.search(r"\bPRIVMSG:(\d{0,4})", self.value("TARGMAX"))
        if listed:
            return int(listed[1] or MOST_TARGETS)  # no number means no limit
        return int(most) if re.fullmatch(r"\d{1,4}", most := self.value("MAXTARGETS")) else 1

    def read_modes(self, words: Sequence[str]) -> list[ModeChange]:
        letters, *arguments = words or [""]
        changes, is_set = [], True
        always = (*self.mode_of_sign.values(), *self.list_modes, *self._always_take)
        for mode in letters:
            if mode in "+-":
                is_set = mode == "+"
            else:
                takes_one = mode in always or (is_set and mode in self._take_when_set)
                argument = arguments.pop(0) if takes_one and arguments else None
                changes.append(ModeChange(is_set, mode, argument))
        return changes


def write_modes(changes: Sequence[ModeChange]) -> str:
    letters, sign = "", None
    for change in changes:
        if change.is_set != sign:
            sign = change.is_set
            letters += "+" if sign else "-"
        letters += change.mode
    return " ".join([letters, *(change.argument for change in changes if change.argument)])
