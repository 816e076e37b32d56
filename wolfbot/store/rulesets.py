"""Each distinct ruleset is stored once. A stored game holds its digest in its place."""

import re
import sqlite3
from functools import lru_cache
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.state import State

_DIGEST = re.compile(rb'(?<="ruleset":) ?"([0-9a-f]{64})"')


class Rulesets:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._known: dict[str, bytes] = {}  # so that undoing a change needs no working database

    def keep(self, ruleset: Ruleset) -> None:
        """Call it whenever a digest is stored: a later release may encode the ruleset anew."""
        self._db.execute("INSERT OR IGNORE INTO rulesets VALUES (?, ?)", _row(ruleset))

    def shortened(self, state: State) -> State:
        """Good only for encoding."""
        digest, encoded = _row(state.ruleset)
        self._known[digest] = encoded
        return replace(state, ruleset=digest)

    def spelt_out(self, stored: bytes) -> bytes:
        """The JSON with each ruleset in place of its digest."""
        return _DIGEST.sub(lambda found: self._find(found[1].decode()), stored)

    def _find(self, digest: str) -> bytes:
        if digest not in self._known:
            query = "SELECT ruleset FROM rulesets WHERE digest = ?"
            if not (row := self._db.execute(query, (digest,)).fetchone()):
                raise msgspec.DecodeError("a game's ruleset is missing")
            self._known[digest] = row[0]
        return self._known[digest]


@lru_cache(maxsize=256)
def _row(ruleset: Ruleset) -> tuple[str, bytes]:
    # As it will be once it is read back, when a 0 may have become 0.0.
    encoded = msgspec.json.encode(msgspec.json.decode(msgspec.json.encode(ruleset), type=Ruleset))
    return sha256(encoded).hexdigest(), encoded
