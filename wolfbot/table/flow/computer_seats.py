"""Seats computer players at a table, and sets their pace.

Pauses follow only what was said or done in public, so they tell nothing of anyone's role.
Nothing here is stored: after a restart each player is shown its events again.
"""

import logging
import random
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from wolfbot.computer.knowing.habits import Habits
from wolfbot.computer.knowing.study import study
from wolfbot.computer.player import Cue, Player
from wolfbot.computer.policies import make_player
from wolfbot.computer.turns import SMALL_TABLE, Beat, Call, Turns
from wolfbot.engine import game as engine
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Claimed, Event, Heard, Refused, Remarked, Voted
from wolfbot.engine.moves import PlayerMove, Remark, Vote
from wolfbot.engine.state import dice
from wolfbot.engine.view import view
from wolfbot.faults import log_fault
from wolfbot.table.flow import alone, clock, game_flow, nudges
from wolfbot.table.flow.remark_wording import in_fresh_words
from wolfbot.table.flow.time_to_vote import people_have_voted, people_need_time
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table

log = logging.getLogger(__name__)

POLL = 1.0
# In one tick, so that other tables are not held up:
_MINDS = 3  # take in the news, at a table of more than `SMALL_TABLE`
_RECALLED = 3  # people whose finished games are read
_HEAD_START = 1.0  # seconds in which roles are studied, since thinking before that costs more
_BEFORE_A_REPLY = (1.0, 2.0)
_TALKS_SHARE = 0.6  # of a day; after it, talk no longer holds up the votes
_TIME_TO_ANSWER = 20.0  # that a person gets when a computer has asked him something
_VOTES_SHARE = 0.9  # of a day; after it, nobody is waited for
_PAUSES: dict[Beat, tuple[float, float]] = {  # the least and the most, in seconds
    "day_opened": (3, 6),
    "spoke": (2, 4),
    "talk_ended": (5, 9),
    "voted": (2, 4),
    "round_ended": (3, 5),
    "secrets_opened": (1, 2),
}


class ComputerSeats:
    def __init__(self, table: Table, game: Game) -> None:
        self.game, self._table = game, table
        self._players: dict[Seat, tuple[Player, int]] = {}  # with how much of the log each has seen
        self._turn, self._due = 0, 0.0
        self._chance = random.Random()
        self._pauses: Iterator[float] = iter(())
        self._turns = Turns(self._shuffled, self._ask)
        self._listened = self._thought = 0  # how much of the log
        self._named: list[Seat | None] = []  # in the latest line of talk
        self._is_unanswered = False  # that line
        self._reply_due: float | None = None
        self._awaited: dict[Seat, float] = {}  # people who may yet answer, and until when
        self._warned: set[Seat] = set()  # that they are about to hang, today
        self._study = study(
            game.state.ruleset,
            {kind for card in game.state.dealt for kind in (card.role, *card.traits)},
        )
        self._habits: dict[int, Habits] = {}  # by the person's id in the archive

    def tick(self) -> None:
        table, state = self._table, self.game.state
        if not self._computers():
            return
        if not next(self._study, True) or not self._recall(_RECALLED) or self.game.began is None:
            return
        if table.seats.has_open_offer and not table.seats.living_people():
            return  # he may yet play on
        if self._turn != state.turn:
            self._turn, self._due, self._awaited, self._warned = state.turn, table.now, {}, set()
            self._chance = dice(state.seed, "pace", state.turn)
            self._turns = Turns(self._shuffled, self._ask)
            self._pauses = self._play_phase(state.phase)
            self._expect_reply()  # a wolf may have a proposal
        self._listen()
        is_studying = not state.day and self.game.elapsed(table.now) < _HEAD_START
        if not is_studying and not self._catch_up():
            return
        if self._reply_due is not None and table.now >= self._reply_due:
            self._reply()
        if table.now >= self._due and not self._is_waiting_for_an_answer():
            pause = next(self._pauses)
            self._due = max(self._due, table.now + pause)

    def leave(self) -> None:
        """Drops what refers back to this object, which would keep it and its game in memory."""
        del self._pauses, self._turns

    def _play_phase(self, phase: str) -> Iterator[float]:
        """Yields the pause after each beat."""
        for beat in self._turns.beats(phase):
            if beat == "thinking":
                yield 0
                continue
            yield self._pause(*_PAUSES[beat]) if beat in _PAUSES else POLL
            if phase != "day":
                self._turns.round = int(self.game.is_warned or nudges.is_lull_ending(self.game))
            if beat == "idle" and phase != "dying":
                self._finish_if_alone()

    def _catch_up(self) -> bool:
        """Lets a few computers think over what has happened, and says whether all now have."""
        if len(seats := self._computers()) <= SMALL_TABLE or self._thought == len(self._table.log):
            return True
        busy = (seat for seat in seats if self._has_thought(seat))
        if len(list(islice(busy, _MINDS))) == _MINDS:
            return False
        self._thought = len(self._table.log)
        return True

    def _has_thought(self, seat: Seat) -> bool:
        try:
            return self._player(seat).think(view(self.game.state, seat), self._cue(0))
        except Exception:
            log_fault(log, "a computer player failed to think")
            return False

    def _regulars(self) -> dict[Seat, int]:
        """The people whose habits count, each with his id in the archive."""
        seats = self._table.seats.people() if self.game.habits_up_to else ()
        entrants = ((seat, self.game.chairs[seat].entrant) for seat in seats)
        return {seat: entrant.record for seat, entrant in entrants if entrant}

    def _recall(self, most: int) -> bool:
        """Reads the habits of at most so many more people, and says whether all are now known."""
        unread = [each for each in self._regulars().values() if each not in self._habits]
        for record in unread[:most]:
            games = self._table.store.archive.openings.of(record, self.game.habits_up_to)
            self._habits[record] = Habits(games)
        return len(unread) <= most

    def _cue(self, round_: int) -> Cue:
        self._recall(len(self.game.chairs))
        habits = [(seat, self._habits[record]) for seat, record in self._regulars().items()]
        return Cue(round_, frozenset(self._table.seats.people()), tuple(habits))

    def _listen(self) -> None:
        news, self._listened = self._table.log[self._listened :], len(self._table.log)
        for event in (event for entry in news for event in entry.events):
            if isinstance(event, Remarked) and event.to is EVERYONE and event.asker is None:
                self._expect_reply()  # another computer may take it up
            if isinstance(event, Heard | Claimed | Voted) and event.to is EVERYONE:
                self._awaited.pop(event.player, None)
            if not isinstance(event, Heard | Claimed) or not self.game.chairs[event.player].person:
                continue
            self._expect_reply()
            if event.to is not EVERYONE:
                continue
            self._hold_the_turns(_BEFORE_A_REPLY[1])
            acts = event.acts if isinstance(event, Heard) else ()
            reports = event.reports if isinstance(event, Claimed) else ()
            self._named = [*(act.listener for act in acts), *(each.target for each in reports)]
            self._is_unanswered = True
            if any(act.verb == "stall" for act in acts) and self._has_time_to_talk():
                self._await(event.player)
            is_argument = any(act.verb != "ask" for act in acts) and self._has_time_to_talk()
            if isinstance(event, Claimed) or is_argument:
                self._turns.round = 0  # minds are open again

    def _expect_reply(self) -> None:
        if self._reply_due is None and self._table.seats.living_people():
            self._reply_due = self._table.now + self._pace().uniform(*_BEFORE_A_REPLY)

    def _reply(self) -> None:
        """Lets one computer reply, trying first those who were named. The others wait for it."""
        self._reply_due, seats = None, self._computers()
        self._pace().shuffle(seats)
        for seat in sorted(seats, key=lambda seat: seat not in self._named):
            if events := self._ask(seat, "reply", self._turns.round):
                self._expect_reply()
                if events[0].to is EVERYONE:
                    self._hold_the_turns(_BEFORE_A_REPLY[1])
                return

    def _hold_the_turns(self, seconds: float) -> None:
        if self._has_time_to_talk():
            self._due = max(self._due, self._table.now + seconds)

    def _has_time_to_talk(self, share: float = _TALKS_SHARE) -> bool:
        game, now = self.game, self._table.now
        return self._is_current() and game.elapsed(now) < share * game.phase_length

    def _pace(self) -> random.Random:
        """Seeded by public events only, so that the pack's chat changes no pause in the channel."""
        public = sum(entry.events[0].to is EVERYONE for entry in self._table.log)
        return dice(self.game.state.seed, "reply", self._turn, public)

    def _finish_if_alone(self) -> None:
        if self._is_current() and not self._table.seats.living_people():
            clock.end_phase(self._table, self.game)

    def _ask(self, seat: Seat, call: Call | Literal["reply"], round_: int) -> list[Event]:
        if not self._is_current() or seat not in engine.movers(self.game.state):
            return []
        if call == "act" and alone.may_yet_bind_himself(self.game):
            return []
        cue = self._cue(round_)
        seen = alone.sparing_him(view(self.game.state, seat), self.game)
        try:
            moves = getattr(self._player(seat), call)(seen, cue)
        except Exception:
            log_fault(log, "a computer player failed, and misses its turn")
            return []
        if moves and self._must_wait(moves[-1]):  # and with it, the words that explain it
            return []
        return [event for move in moves for event in self._make(move)]

    def _must_wait(self, move: PlayerMove) -> bool:
        """Whether the move would end the day before people have had their say."""
        state = self.game.state
        if state.phase != "day" or engine.step(state, move)[0].turn == state.turn:
            return False
        if people_need_time(self._table, self.game):
            return True
        return isinstance(move, Vote) and self._hears_him_first(move)

    def _make(self, move: PlayerMove) -> list[Event]:
        if not self._is_current():
            return []
        _, events = engine.step(self.game.state, move)
        if isinstance(events[0], Refused):
            return []
        if isinstance(move, Remark):
            self._say(move, events[0])
        else:
            game_flow.play(self._table, self.game, move)
        return events

    def _say(self, move: Remark, said: Event) -> None:
        is_owed = move.asker is not None and (move.seat in self._named or self._is_unanswered)
        self._is_unanswered &= move.asker is None or said.to is not EVERYONE
        if not (worded := in_fresh_words(self._table, move, is_owed)):
            self._player(move.seat).observe(said)  # he would repeat himself, so he only thinks it
            return
        game_flow.play(self._table, self.game, worded)
        if move.target is None or move.target not in self._table.seats.people():
            return
        if move.topic == "last_words":
            self._warned.add(move.target)
            self._await(move.target)
        elif move.topic in ("question", "silent") and self._has_time_to_talk():
            self._await(move.target)

    def _hears_him_first(self, vote: Vote) -> bool:
        """Whether a vote that would end the day must wait. No person hangs without a warning."""
        target, people = vote.choice, self._table.seats.living_people()
        is_sealed = self.game.state.ruleset.rules.votes == "sealed"
        is_due = target in people and target not in self._warned and not is_sealed
        if is_due and not isinstance(target, str) and self._has_time_to_talk(_VOTES_SHARE):
            self._warned.add(target)
            self._make(Remark(vote.seat, "last_words", target))
        return self._is_waiting_for_an_answer()

    def _await(self, person: Seat) -> None:
        seconds = _TIME_TO_ANSWER * min(1, self.game.phase_length / 300)
        self._awaited[person] = self._table.now + seconds

    def _is_waiting_for_an_answer(self) -> bool:
        until = max(self._awaited.values(), default=0)
        return self._table.now < until and self._has_time_to_talk(_VOTES_SHARE)

    def _player(self, seat: Seat) -> Player:
        if seat not in self._players:
            # One derived seed for all, from which the deal cannot be worked out.
            seed = dice(self.game.state.seed, "computer").getrandbits(64)
            level = self._table.settings.computer_level
            self._players[seat] = make_player(level, seat, seed, self.game.state.book), 0
        player, seen = self._players[seat]
        self._players[seat] = player, len(self._table.log)
        for entry in self._table.log[seen:]:
            for event in entry.events:
                if event.reaches(seat):
                    player.observe(event)
        return player

    def _pause(self, least: float, most: float) -> float:
        pause = self._chance.uniform(least, most)
        # Once the game is over, the table's people are those of the next lobby.
        if not self._is_current() or not self._table.seats.living_people():
            return 0
        # A short day must still have room for every round.
        pause *= min(1, self.game.phase_length / 120)
        is_decided = self.game.state.votes and people_have_voted(self._table, self.game)
        return pause / 3 if is_decided else pause

    def _is_current(self) -> bool:
        return self._table.game is self.game and self.game.state.turn == self._turn

    def _computers(self) -> list[Seat]:
        seats = engine.movers(self.game.state)
        return [seat for seat in seats if self.game.chairs[seat].person is None]

    def _shuffled(self) -> list[Seat]:
        seats = self._computers()
        self._chance.shuffle(seats)
        return seats
