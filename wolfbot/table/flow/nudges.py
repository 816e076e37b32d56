"""Private reminders to move, and extra time when a move may not have reached the bot.

Everyone can see a deadline move. So time is given whether or not anyone is awaited, and never
because of who is.
"""

from wolfbot.engine import night
from wolfbot.engine.abilities import question
from wolfbot.engine.phases import prompt
from wolfbot.engine.view import View, view
from wolfbot.narration.narrator import Narrator
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table

FIRST_NUDGE = 20  # seconds into the night, or a third of a shorter one
TIME_TO_MOVE = 30


def time_left(table: Table, game: Game) -> float:
    return game.phase_length + game.overtime - game.elapsed(table.now)


def plan(game: Game) -> None:
    """Sets the time of the first reminder, when a phase's clock starts."""
    if game.state.phase == "night":
        game.nudge_at = min(FIRST_NUDGE, game.phase_length / 3)


def tick(table: Table, game: Game) -> None:
    if game.nudge_at is not None and game.elapsed(table.now) >= game.nudge_at:
        game.nudge_at = None
        nudge(table, game)


def nudge(table: Table, game: Game) -> None:
    narrator, state = table.narrator, game.state
    for seat, person in table.living_people().items():
        seen = view(state, seat)
        if seen.questions:
            opening = "table.reminder"
        elif state.phase == "night" and night.is_awaited(state, seat):
            opening = "nudge.maybe_lost" if game.overtime else "nudge.waiting"
        else:
            continue
        text = (
            f"{narrator.say(opening)} {_call_to_act(narrator, seen) or narrator.say('nudge.pass')}"
        )
        table.emit(text, person.id, "prompt", event="reminder", topic="nudge", **table.this_phase())


def what_is_awaited(table: Table, person: Person) -> str:
    """The question or the prompt that this person has yet to answer, if any."""
    if table.game is None or (seat := table.seat_of(person.id)) is None:
        return ""
    return _call_to_act(table.narrator, view(table.game.state, seat))


def _call_to_act(narrator: Narrator, seen: View) -> str:
    if seen.questions or seen.public.phase != "night" or seen.has_passed or seen.is_done:
        return " ".join(narrator.tell(question(deed)) for deed in seen.questions)
    unused = [each.power for each in seen.unused_options() if each.power.ability.is_nightly]
    return narrator.tell(prompt(seen.seat, unused))


def allow_for_lost_moves(table: Table, game: Game, seconds: float) -> None:
    """Private lines may not reach the bot for this long. Afterwards it asks again."""
    if game.state.phase != "night" or game.began is None:
        return
    now = game.elapsed(table.now)
    _extend(game, now + seconds - max(now, game.doubt_until))
    game.nudge_at = game.doubt_until = now + seconds
    allow_time_to_move(table, game, after=seconds)


def allow_time_to_move(table: Table, game: Game, after: float = 0) -> None:
    """Extends the phase for someone who is only now getting his prompt, if he has one."""
    if game.state.phase != "day" and game.began is not None:
        _extend(game, after + min(TIME_TO_MOVE, game.phase_length) - time_left(table, game))


def _extend(game: Game, seconds: float) -> None:
    """A phase can grow to twice its length at most, so that nobody can stall a game."""
    game.overtime = min(game.overtime + max(0, seconds), game.phase_length)
