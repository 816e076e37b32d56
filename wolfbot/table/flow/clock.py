"""What falls due as a table's time passes."""

from wolfbot.engine.moves import Answer, Done, Timeout
from wolfbot.engine.phases import night
from wolfbot.table.flow import game_flow, lobby, nudges, outage, presence, rule_lines
from wolfbot.table.flow.vote_lines import acknowledge_votes
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.words import join, say

LONGEST_WARNING = 60
SILENT_DAYS = 2


def tick(table: Table) -> None:
    record = table.record
    if record.news_due is not None and record.news_due <= table.now:
        record.news_since = record.news_due = None
        if record.lobby:
            lobby.announce_newcomers(table, record.lobby)
        elif record.game:
            acknowledge_votes(table, record.game)
    if table.game:
        outage.tick(table, table.game)
    if table.game and table.game.paused_since is not None:
        return
    presence.remove_the_absent(table)
    if table.record.lobby and table.is_closing:
        lobby.close(table, "lobby.stopped")
    elif table.record.lobby and table.record.lobby.is_put_off:
        lobby.call_if_room(table, table.record.lobby)
    elif table.record.lobby and table.record.lobby.expires <= table.now:
        lobby.close(table, "lobby.expired")
    if table.game and table.game.began is not None:
        _run_phase(table, table.game)


def end_phase(table: Table, game: Game) -> None:
    game_flow.play(table, game, Timeout(game.state.turn))


def _run_phase(table: Table, game: Game) -> None:
    state, left = game.state, nudges.time_left(table, game)
    if game.last_call_until:
        if left <= 0:
            nudges.tell_the_silent(table, game)
            end_phase(table, game)
        return
    long_enough = (
        game.elapsed(table.now) >= state.ruleset.timers.night_min or table.seats.is_hurried
    )
    is_settled = long_enough and (night.is_settled(state) or nudges.is_lull_over(table, game))
    if not is_settled and not table.seats.living_people() and state.phase != "dying":
        return  # computers end the phase when they are done, and may be waiting for a take-over
    if left <= 0 or is_settled:
        if state.phase == "day":
            _count_the_silent(table, game)
        elif state.phase == "night":
            if nudges.last_call_length(game) and not night.is_settled(state):
                _make_the_last_call(table, game)
                return
            nudges.tell_the_silent(table, game)
        if game.state.turn == state.turn:
            end_phase(table, game)
    elif not game.is_warned and left <= (warning := min(LONGEST_WARNING, game.phase_length / 4)):
        _warn(table, game, warning)
    else:
        nudges.tick(table, game)


def _make_the_last_call(table: Table, game: Game) -> None:
    """Fixes the pack's victim, or by not agreeing the wolves could keep him from whoever is to be
    shown him. The time that this adds is the same whoever was silent, since everyone can see it."""
    game.last_call_until = game.elapsed(table.now) + nudges.last_call_length(game)
    for seat in night.holding_up_the_victim(game.state):
        if any(deed.player == seat for deed in game.state.questions):
            game_flow.play(table, game, Answer(seat, yes=False))
        game_flow.play(table, game, Done(seat))


def _warn(table: Table, game: Game, left: float) -> None:
    game.is_warned = True
    text = nudges.warning(game, f"table.warning_{game.state.phase}", left)
    if game.state.phase == "day":
        text = join(text, rule_lines.at_the_deadline(game.state.ruleset.rules))
    table.emit(text, event="warning", **table.this_phase())
    nudges.nudge(table, game)


def _count_the_silent(table: Table, game: Game) -> None:
    idle = []
    for seat, person in table.seats.living_people().items():
        chair = game.chairs[seat]
        is_excused = chair.spoke or chair.away_until is not None
        chair.silent_days = 0 if is_excused else chair.silent_days + 1
        if chair.silent_days >= SILENT_DAYS:
            idle.append(seat)
        elif chair.silent_days:
            # In private: a public list would show who had been busy in secret.
            text = say("table.idle_warning")
            table.emit(text, person.id, "secret", event="idle", game=game.number)
    if idle:
        game_flow.depart(table, game, idle, "idle")
