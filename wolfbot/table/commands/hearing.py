"""Hearing the players' talk, in the channel and in the pack's chat. Only its acts are kept."""

from dataclasses import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark, Say, Vote
from wolfbot.engine.talk.topics import Topic
from wolfbot.reading.calls import may_be_meant_for
from wolfbot.reading.clauses import any_of, only
from wolfbot.reading.gist import gist_of
from wolfbot.reading.talk import Reader
from wolfbot.reading.words import by_start_or_typo
from wolfbot.table.commands.threads import thread_at
from wolfbot.table.flow import game_flow
from wolfbot.table.flow.remark_wording import in_fresh_words
from wolfbot.table.person import Person
from wolfbot.table.reader import reader_at
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.words import say

MOST_HEARD = 100  # lines of one player in one phase, since each is stored


def hear_talk(table: Table, person: Person, text: str, to_pack: bool) -> bool:
    """Returns whether anything was understood."""
    if (speaking := _speaking(table, person, to_pack)) is None:
        return False
    game, seat, reader = speaking
    acts = reader.talk(text, seat)
    if acts:
        gist = gist_of(reader.table_talk(text, seat))
        game_flow.play(table, game, Say(seat, acts, to_pack, gist))
    return bool(acts)


def answer_the_unheard(table: Table, person: Person, text: str) -> None:
    """A computer that is spoken to says something, if only that it has not understood."""
    if (speaking := _speaking(table, person, to_pack=False)) is None:
        return
    game, seat, reader = speaking
    talk = reader.table_talk(text, seat)
    is_a_call = talk.has("greeting") or only(talk.words, "name", "question_mark", "pause")
    listener = may_be_meant_for(talk.words, reader.thread.partner)
    is_for_anyone = talk.has("greeting") or talk.has("courtesy") or talk.is_question
    if listener is None and reader.thread.is_alone and is_for_anyone:
        others = (each for each in game.state.alive if each != seat)
        listener = next(others, None) if reader.thread.partner is None else reader.thread.partner
    if listener is None or listener not in game.state.alive or game.chairs[listener].person:
        return
    topic: Topic = "puzzled"
    if talk.has("courtesy"):
        topic = "obliged"
    elif any_of(talk.words, "laughter") and not talk.is_question:
        topic = "amused"
    elif is_a_call:
        topic = "greeted"
    if remark := in_fresh_words(table, Remark(listener, topic, asker=seat), is_owed=True):
        game_flow.play(table, game, remark)


def _speaking(table: Table, person: Person, to_pack: bool) -> tuple[Game, Seat, Reader] | None:
    """None unless he may be heard now."""
    game, seat = table.game, table.seats.seat_of(person.id)
    if game is None or seat is None or seat not in game.state.alive:
        return None
    if game.state.is_hushed and not to_pack:
        return None
    moves = [entry.move for entry in table.log if entry.turn == game.state.turn]
    said = sum(isinstance(move, Say) and move.seat == seat for move in moves)
    unheard = sum(isinstance(m, Remark) and (m.asker, m.reply_to) == (seat, None) for m in moves)
    if said + unheard >= MOST_HEARD:
        return None
    return game, seat, replace(reader_at(table), thread=thread_at(table, game, seat, to_pack))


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
