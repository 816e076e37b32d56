"""Format 3: lasting states become statuses, and games share their rulesets."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.json import decode, encode
from msgspec.structs import replace

from wolfbot.engine import game as engine
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.codec import events_decoder, move_decoder
from wolfbot.engine.events import Deed, Died, Recounted
from wolfbot.engine.language.book import RoleBook, disguise_key
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import Claim, Depart, Remark, Say
from wolfbot.engine.state import Cause, State
from wolfbot.files.problems import BadInput
from wolfbot.store.archive import Entry
from wolfbot.store.migrations import format3_log
from wolfbot.store.migrations.format3_rulesets import ruleset_from
from wolfbot.store.people import People
from wolfbot.store.rulesets import Rulesets

log = logging.getLogger(__name__)

_SCHEMA = "CREATE TABLE rulesets (digest TEXT PRIMARY KEY, ruleset BLOB NOT NULL)"
_MOST_TRIES = 60
_DAMAGE = (msgspec.DecodeError, BadInput, ValueError, LookupError, TypeError, AttributeError)


def _renew_finished_games(db: sqlite3.Connection) -> None:
    for (number,) in db.execute("SELECT number FROM games WHERE game IS NOT NULL").fetchall():
        (stored,) = db.execute("SELECT game FROM games WHERE number = ?", (number,)).fetchone()
        with _unless_damaged(db, f"game {number}"):
            game = decode(stored)
            _renew(db, game, is_running=False)
            db.execute("UPDATE games SET game = ? WHERE number = ?", (encode(game), number))


def _renew_running_games(db: sqlite3.Connection) -> None:
    for channel, stored in db.execute("SELECT channel, record FROM tables").fetchall():
        with _unless_damaged(db, f"the game in {channel}"):
            record = decode(stored)
            for game in filter(None, (record.get("game"), record.get("stopped"))):
                _renew(db, game, is_running=True)
                _add_entrants(People(db), game["chairs"])
            db.execute("UPDATE tables SET record = ? WHERE channel = ?", (encode(record), channel))


@contextmanager
def _unless_damaged(db: sqlite3.Connection, what: str) -> Iterator[None]:
    db.execute("SAVEPOINT game")
    try:
        yield
    except _DAMAGE as error:
        db.execute("ROLLBACK TO game")
        log.warning("%s is damaged (%r), and is kept as it was", what, error)
    db.execute("RELEASE game")


def _add_entrants(people: People, chairs: list[Any]) -> None:
    for holder in (each for chair in chairs for each in (*chair.get("former", ()), chair)):
        if person := holder["person"]:
            record = people.enrol(person["nick"], person.get("account"))
            holder["entrant"] = {"record": record, "name": person["nick"]}


def _renew(db: sqlite3.Connection, game: Any, is_running: bool) -> None:
    old = game["state"]
    ruleset = ruleset_from(encode(old["ruleset"]))
    for account in old["nights"]:
        format3_log.renew_event(account, ruleset.book)
    entries = _renew_log(db, game["number"], old["nights"], ruleset.book)
    events = [event for entry in entries for event in entry.events]
    lynched = [each.player for each in events if isinstance(each, Died) and each.how == "lynched"]
    for grave in old["graves"]:
        grave.setdefault("was_lynched", grave["player"] in lynched)
    state = _state(old, ruleset)
    state = replace(state, aims=tuple(_aims(old, state)), causes=_causes(state, entries))
    if is_running:
        state = engine.noting(state, events)
    rulesets = Rulesets(db)
    rulesets.keep(ruleset)
    game["state"] = rulesets.shortened(state)


def _renew_log(db: sqlite3.Connection, game: int, nights: Any, book: RoleBook) -> list[Entry]:
    query = "SELECT position, turn, move, events FROM moves WHERE game = ? ORDER BY position"
    rows = db.execute(query, (game,)).fetchall()
    steps = [(decode(move), decode(events)) for _, _, move, events in rows]
    for move, events in steps:
        format3_log.renew_move(move)
        for event in events:
            format3_log.renew_event(event, book)
    format3_log.add_wolves_choices([each for _, told in steps for each in told], nights, book)
    entries = []
    for (position, turn, *stored), step in zip(rows, steps, strict=True):
        move, events = map(encode, step)
        entries.append(Entry(turn, move_decoder.decode(move), events_decoder.decode(events)))
        if [move, events] != stored:
            query = "UPDATE moves SET move = ?, events = ? WHERE game = ? AND position = ?"
            db.execute(query, (move, events, game, position))
    return entries


def _state(old: Any, ruleset: Ruleset) -> State:
    book, cards = ruleset.book, old["cards"]
    format3_log.renew_deeds([*old["orders"], *old["questions"]], book)
    roles = [card["role"] for card in cards]
    changed = {
        "ruleset": {"setups": []},
        "dealt": old.get("dealt") or cards,
        "roles": roles,
        "statuses": list(_statuses(old)),
        "notes": [[] for _ in cards],
        "ring": list(range(len(cards))),
        "spent": [(seat, _use_key(key, book)) for seat, key in old["spent"]],
        "was_threatened": old.get("had_foe") or not book.wolf_roles.isdisjoint(roles),
    }
    return replace(msgspec.convert(old | changed, State), ruleset=ruleset)


def _statuses(old: Any) -> Iterator[dict[str, Any]]:
    for seat, card in enumerate(old["cards"]):
        yield from ({"holder": seat, "kind": trait} for trait in card["traits"])
    for giver, marked in old.get("marks", ()):
        yield {"holder": marked, "kind": "_marked", "giver": giver}
    for one, other in old.get("lovers", ()):
        yield {"holder": one, "kind": "_in_love", "giver": other}
        yield {"holder": other, "kind": "_in_love", "giver": one}
    for seat, votes in old.get("weights", ()):
        yield {"holder": seat, "kind": "_weight", "giver": seat, "word": str(votes)}
    for seat in old["wounded"]:
        yield {"holder": seat, "kind": "_wounded"}


def _use_key(key: str, book: RoleBook) -> str:
    """Format 1 counted uses by the role."""
    if "." in key:
        return key
    role = RoleId(key)
    return disguise_key(role) if book[role].hides_once_from else book.powers(role)[0].key


def _aims(old: Any, state: State) -> Iterator[Deed]:
    for seat, marked in old.get("marks", ()):
        markers = [power for power in state.powers(seat) if "marks" in power.ability.qualities]
        yield from (Deed(seat, power.role, power.verb, (marked,)) for power in markers[:1])


def _causes(stored: State, entries: Sequence[Entry]) -> tuple[tuple[Seat, Cause], ...]:
    """No causes were kept. Playing is slow, so it ends with the last death that is in doubt."""
    plain = [night.dead[0] for night in stored.nights if _is_the_packs_alone(night, stored.book)]
    doubts = [at for at, entry in enumerate(entries) if _killed(entry).difference(plain)]
    found = _causes_by_playing(stored, entries[: doubts[-1] + 1]) if doubts else ()
    known = {seat for seat, _ in found}
    return (*found, *((seat, Cause("pack")) for seat in plain if seat not in known))


def _is_the_packs_alone(night: Recounted, book: RoleBook) -> bool:
    """Only the pack's victim died, and he had no part in any deed that can kill."""
    own = (deed for deed in night.deeds if night.victim in (deed.player, *deed.targets))
    powers = (power for deed in own for power in book.powers(deed.role))
    qualities = (power.ability.qualities for power in powers)
    is_safe = all("harmless" in each and "strikes" not in each for each in qualities)
    return night.dead == (night.victim,) and is_safe


def _causes_by_playing(stored: State, entries: Sequence[Entry]) -> tuple[tuple[Seat, Cause], ...]:
    """The moves give them, for as long as they lead to the same deaths."""
    state, _ = engine.start(stored.ruleset, stored.dealt, stored.seed)
    for entry in entries:
        if not (after := _played_again(state, entry, stored)):
            break
        state = after
    return state.causes


def _played_again(state: State, entry: Entry, stored: State) -> State | None:
    """A seed no longer gives the same luck, so others are tried until the same players die."""
    if entry.move is None or isinstance(entry.move, Claim | Say | Remark):
        return state
    died = {each.player for each in entry.events if isinstance(each, Died)}
    for attempt in range(_MOST_TRIES):
        after, _ = engine.step(replace(state, seed=attempt) if attempt else state, entry.move)
        dead = {grave.player for grave in after.graves[len(state.graves) :]}
        nights = zip(after.nights, stored.nights, strict=False)
        if dead == died and all(again.victim == was.victim for again, was in nights):
            return after
    return None


def _killed(entry: Entry) -> set[Seat]:
    if isinstance(entry.move, Depart):
        return set()
    return {e.player for e in entry.events if isinstance(e, Died) and e.how != "lynched"}


STEPS = (_SCHEMA, _renew_finished_games, _renew_running_games)
