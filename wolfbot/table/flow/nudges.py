"""The night's lull, reminders to move, and extra time when a move may not have reached the bot.

Everyone can see a deadline move. So time is given whether or not anyone is awaited, and never
because of who is.
"""

from wolfbot.engine.events import Asked, Prompted
from wolfbot.engine.language.book import SUSPICION
from wolfbot.engine.phases import night
from wolfbot.engine.view import View, view
from wolfbot.narration.times import minutes
from wolfbot.table.flow.alone import lone_seat
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.words import Words, join, narrate, say

# A night ends once all whom it awaits have been silent this long. They are warned halfway.
LULL, LULL_OF_A_LONG_NIGHT = 36, 0.3
TIME_TO_MOVE = 30
TIME_TO_READ = 30  # before the first night's lull, for a guest who may never have played
LAST_CALL = 20


def time_left(table: Table, game: Game) -> float:
    return (game.last_call_until or game.phase_length + game.overtime) - game.elapsed(table.now)


def last_call_length(game: Game) -> float:
    """How long a night that has run out goes on, for whoever is shown the pack's victim."""
    has_one = game.state.phase == "night" and game.state.book.shows_the_victim
    return min(LAST_CALL, game.phase_length / 2) if has_one else 0


def warning(game: Game, key: str, left: float) -> Words:
    """That the phase runs out in `left` seconds. Its last call comes on top of that."""
    last_call = last_call_length(game)
    victim = say("nudge.victim_by", time=minutes(left)) if last_call else ""
    return join(say(key, time=minutes(left + last_call)), victim)


def plan(table: Table, game: Game) -> None:
    """Sets the time of the first reminder, when a phase's clock starts."""
    if game.state.phase == "night":
        game.nudge_at = 0
        has_guests = any(person.is_guest for person in table.seats.living_people().values())
        if has_guests and not game.state.nights:
            game.quiet_since = TIME_TO_READ


def note_speaker(table: Table, person: Person) -> None:
    if (game := table.game) and (seat := table.seats.seat_of(person.id)) is not None:
        game.chairs[seat].spoke = True
        if game.state.phase != "night":
            game.chairs[seat].silent_days = 0
        elif seat in game.state.alive and night.is_undecided(game.state, seat):
            restart_lull(table, game)  # someone who is making up his mind is not silent


def note_choosing(table: Table, person: Person) -> None:
    """He has touched his page. A neighbour can see that, so whether it puts dawn off depends on
    whether he has moved, and never on whether the night awaits his card."""
    game, seat = table.game, table.seats.seat_of(person.id)
    if game and table.is_night and seat in game.state.alive:
        state = game.state
        if seat not in (*state.passed, *state.done, *(deed.player for deed in state.orders)):
            restart_lull(table, game)


def restart_lull(table: Table, game: Game, after: float = 0) -> None:
    game.nudge_at = game.quiet_since = max(game.quiet_since, game.elapsed(table.now) + after)


def is_lull_ending(game: Game) -> bool:
    return _has_a_lull(game) and game.nudge_at is None


def is_lull_over(table: Table, game: Game) -> bool:
    return is_lull_ending(game) and lull_left(table, game) <= 0


def tell_the_silent(table: Table, game: Game) -> None:
    """The night is about to end. Whoever left a question open is told by the engine."""
    state = game.state
    asked = {deed.player for deed in state.questions}
    for seat, person in table.seats.living_people().items():
        has_moved = any(deed.player == seat for deed in state.orders)
        if night.is_awaited(state, seat) and not has_moved and seat not in asked:
            is_forced = any(each.is_forced for each in view(state, seat).options)
            text = say("nudge.left_to_chance" if is_forced else "nudge.missed")
            table.emit(text, person.id, "aside", event="missed", game=game.number)


def _has_a_lull(game: Game) -> bool:
    """Someone who plays alone keeps nobody waiting."""
    return game.state.phase == "night" and lone_seat(game.chairs) is None


def _lull(game: Game) -> float:
    return max(LULL, LULL_OF_A_LONG_NIGHT * game.phase_length)


def lull_left(table: Table, game: Game) -> float:
    end = max(game.quiet_since + _lull(game), game.state.ruleset.timers.night_min)
    return end - game.elapsed(table.now)


def _nudge_due(game: Game) -> float:
    if game.doubt_until and game.doubt_until >= game.quiet_since:
        return game.doubt_until  # as soon as an answer can get through
    return game.quiet_since + min(_lull(game) / 2, game.phase_length / 3)


def tick(table: Table, game: Game) -> None:
    if game.nudge_at is not None and game.elapsed(table.now) >= _nudge_due(game):
        game.nudge_at = None
        is_waiting = _has_a_lull(game) and not night.is_settled(game.state)
        if is_waiting and lull_left(table, game) < time_left(table, game):
            # One line reaches all at once, where a slow server would hold the private ones up.
            text = warning(game, "nudge.lull", lull_left(table, game))
            table.emit(text, event="lull", topic="lull", **table.this_phase())
        nudge(table, game)


def nudge(table: Table, game: Game) -> None:
    state = game.state
    for seat, person in table.seats.living_people().items():
        seen = view(state, seat)
        if seen.questions:
            opening = "table.reminder"
        elif state.phase == "night" and night.is_awaited(state, seat):
            opening = "nudge.maybe_lost" if game.overtime else "nudge.waiting"
        elif state.phase == "night" and night.is_undecided(state, seat):
            opening = "nudge.disagreed"
        else:
            continue
        text = join(say(opening), _call_to_act(seen))
        table.emit(text, person.id, "prompt", event="reminder", topic="nudge", **table.this_phase())


def what_is_awaited(table: Table, person: Person) -> Words:
    """The question or the prompt that this person has yet to answer, if any."""
    if table.game is None or (seat := table.seats.seat_of(person.id)) is None:
        return ""
    return _call_to_act(view(table.game.state, seat))


def _call_to_act(seen: View) -> Words:
    is_last = seen.public.dying == seen.seat
    is_awaited = seen.public.phase == "night" and not (seen.has_passed or seen.is_done)
    if seen.questions or not (is_awaited or is_last):
        return join(*(narrate(deed.told_as(Asked)) for deed in seen.questions))
    unused = [each for each in seen.unused_options() if is_last or each.power.ability.is_nightly]
    powers = [SUSPICION] if seen.may_suspect and not seen.orders else [e.power for e in unused]
    roles, verbs = tuple(each.role for each in powers), tuple(each.verb for each in powers)
    drawn = tuple(role for each in unused for role in each.drawn)
    return narrate(Prompted((seen.seat,), roles, verbs, drawn, tuple(p.variant for p in powers)))


def allow_for_lost_moves(table: Table, game: Game, seconds: float) -> None:
    """Private lines may not reach the bot for this long. Afterwards it asks again."""
    if game.state.phase != "night":
        return
    now = game.elapsed(table.now)
    _extend(game, now + seconds - max(now, game.doubt_until))
    game.doubt_until = now + seconds
    allow_time_to_move(table, game, after=seconds)


def allow_time_to_move(table: Table, game: Game, after: float = 0) -> None:
    """Extends the phase for someone who is only now getting his prompt, if he has one."""
    if game.last_call_until:
        return
    if game.state.phase != "day" and game.began is not None:
        _extend(game, after + min(TIME_TO_MOVE, game.phase_length) - time_left(table, game))
    if game.state.phase == "night":
        restart_lull(table, game, after)


def _extend(game: Game, seconds: float) -> None:
    """A phase can grow to twice its length at most, so that nobody can stall a game."""
    game.overtime = min(game.overtime + max(0, seconds), game.phase_length)
