"""Time for people to vote: until they all have, computers do not end a day in its first half."""

from collections import Counter
from collections.abc import Collection, Sequence

from wolfbot.engine import game as engine
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Depart, Retract, Vote
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table

PEOPLES_SHARE = 0.5


def people_have_voted(table: Table, game: Game, leaving: Collection[Seat] = ()) -> bool:
    yet_to_vote = set(game.state.voters()) - {vote.seat for vote in game.state.votes}
    return yet_to_vote.isdisjoint(table.seats.living_people().keys() - leaving)


def people_need_time(table: Table, game: Game, leaving: Collection[Seat] = ()) -> bool:
    is_early = game.elapsed(table.now) < PEOPLES_SHARE * game.phase_length
    return is_early and game.state.phase == "day" and not people_have_voted(table, game, leaving)


def retractions_before(table: Table, game: Game, departure: Depart) -> Sequence[Retract]:
    """Fewer voters need fewer votes, so computers take back those that would now end the day."""
    state, retractions = game.state, []
    if not people_need_time(table, game, departure.seats):
        return ()
    for vote in reversed(state.votes):
        if engine.step(state, departure)[0].turn == state.turn:
            break
        if game.chairs[vote.seat].person is None and _is_leading(state.votes, vote):
            after = engine.step(state, Retract(vote.seat))[0]
            if after.turn == state.turn:
                state = after
                retractions.append(Retract(vote.seat))
    return retractions if engine.step(state, departure)[0].turn == state.turn else ()


def _is_leading(votes: Sequence[Vote], vote: Vote) -> bool:
    counts = Counter(each.choice for each in votes)
    return counts[vote.choice] == max(counts.values())
