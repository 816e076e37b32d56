"""Hearing the players' talk, in the channel and in the pack's chat. Only its acts are kept."""

from dataclasses import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Remarked, Voted
from wolfbot.engine.moves import Say, Vote
from wolfbot.reading.clauses import any_of, only
from wolfbot.reading.words import by_start_or_typo
from wolfbot.table.flow import game_flow
from wolfbot.table.person import Person
from wolfbot.table.reader import reader_at
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.words import say

MOST_HEARD = 100  # lines of one player in one phase, since each is stored
_RECENT = 12  # events


def hear_talk(table: Table, person: Person, text: str, to_pack: bool) -> bool:
    """Returns whether anything was understood."""
    game, seat = table.game, table.seats.seat_of(person.id)
    if game is None or seat is None or seat not in game.state.alive:
        return False
    if game.state.phase == "night" and not to_pack:
        return False
    moves = (entry.move for entry in table.log if entry.turn == game.state.turn)
    said = [move for move in moves if isinstance(move, Say) and move.seat == seat]
    if len(said) >= MOST_HEARD:
        return False
    # A question in the pack's chat must not come out in the channel.
    asked = [act for say in said if say.to_pack == to_pack for act in say.acts if act.question]
    partner = _partner(table, game, seat, to_pack)
    reader = replace(
        reader_at(table),
        partner=partner,
        is_plotting=to_pack and partner is not None,
        last_question=asked[-1] if asked else None,
    )
    if acts := reader.talk(text, seat):
        game_flow.play(table, game, Say(seat, acts, to_pack))
    return bool(acts)


def tell_how_to_vote(table: Table, person: Person, text: str) -> None:
    """Once a game, to someone who says "I vote for bob" and may believe that he has voted."""
    game, seat, reader = table.game, table.seats.seat_of(person.id), reader_at(table)
    if not game or game.state.phase != "day":
        return
    if seat is None or table.courtesies.told_to_vote.get(seat) == game.number:
        return
    words = reader.words(text, by_start_or_typo(reader.names))
    named = [each for word in words for each in word.seats if each in game.state.alive]
    is_plain = only(words, "me", "vote", "preposition", "name", "filler", "stop")
    if len(named) != 1 or not (is_plain and any_of(words, "vote")):
        return
    if not any(isinstance(each.move, Vote) and each.move.seat == seat for each in table.log):
        table.courtesies.told_to_vote[seat] = game.number
        hint = say("typing.no_vote_cast", name=table.narrator.names[named[0]])
        table.emit(hint, person.id, "reply", event="reminder", extra="hint")


def _partner(table: Table, game: Game, seat: Seat, to_pack: bool) -> Seat | None:
    """Whom "why me?" is said to: the computer that has just spoken to him, or voted for him. For
    a person with no other to talk to, failing that, the last that spoke."""
    speakers = []
    entries = [each for each in table.log if each.turn == game.state.turn]
    events = [e for entry in entries for e in entry.events if (e.to is not EVERYONE) == to_pack]
    for event in reversed(events[-_RECENT:]):
        if not isinstance(event, Remarked | Voted) or game.chairs[event.player].person:
            continue
        if seat in ((event.choice,) if isinstance(event, Voted) else (event.target, event.asker)):
            return event.player
        speakers += [event.player] * isinstance(event, Remarked)
    return speakers[0] if speakers and len(table.seats.living_people()) == 1 else None
