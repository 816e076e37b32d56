"""Admins' commands. None shows anything of a running game's cards."""

from functools import partial

from wolfbot.engine.cards import Seat
from wolfbot.files.problems import BadInput
from wolfbot.table.bot_wide import ReloadAsker, Reloaded
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import clock, game_flow, lobby, presence
from wolfbot.table.reader import find_seat
from wolfbot.table.refusal import Cannot
from wolfbot.table.words import say

_ON_ONE_TABLE = ("remove", "skip", "stop", "swap")


def stop(request: Request) -> None:
    if stops_later(request):
        shutdown(request)
    elif request.table.record.lobby:
        lobby.close(request.table, "lobby.stopped")
    else:
        game_flow.stop(request.table, request.running_game(), "table.stopped")


def skip(request: Request) -> None:
    table = request.table
    if table.record.lobby:
        lobby.skip_the_wait(table, table.record.lobby)
        table.announce("admin.skipped")
        table.announce("lobby.ready")
        return
    game = request.running_game()
    table.announce("admin.skipped")
    clock.end_phase(table, game)


def remove(request: Request) -> None:
    table = request.table
    if not table.chairs:
        raise Cannot("no_game")
    living = table.game.state.alive if table.game else tuple(map(Seat, range(len(table.chairs))))
    seat = find_seat(table, request.word(), living)
    if seat not in living:
        raise Cannot("dead_already", name=table.chairs[seat].name)
    presence.remove(table, [seat], "removed")


def reload(request: Request) -> None:
    table = request.table
    answer = partial(_report_reload, request, table.bot_wide.is_admin(request.person))
    table.bot_wide.reload(ReloadAsker(table.channel, request.person.id, answer))


def _report_reload(request: Request, was_listed: bool, outcome: Reloaded) -> None:
    table = request.table
    catalogue = table.catalogue
    if isinstance(outcome, BadInput):
        request.refuse(Cannot("reload", problem=str(outcome).splitlines()[0]))
    elif isinstance(outcome, Exception):
        request.refuse(Cannot("fault"))
    else:
        rulesets, themes = len(catalogue.rulesets), len(catalogue.theme_names)
        is_unlisted = was_listed and not table.bot_wide.is_admin(request.person)
        request.reply(
            say("admin.reloaded", rulesets=rulesets, themes=themes),
            say("admin.needs_restart", names=", ".join(outcome)) if outcome else "",
            say("admin.no_longer") if is_unlisted else "",
        )


def shutdown(request: Request) -> None:
    """The host stops the bot once no game is running."""
    bot = request.table.bot_wide
    places = range(len(request.command.args))
    bot.is_stopping = not any(request.option("off", index=each) for each in places)
    request.reply(say("admin.stopping" if bot.is_stopping else "admin.staying"))


def is_allowed(request: Request) -> bool:
    """A table's host may keep order there, and do nothing that reaches beyond it."""
    is_local = request.command.name in _ON_ONE_TABLE and not stops_later(request)
    return request.is_admin or (is_local and request.person.id in request.table.fronts.hosts())


def stops_later(request: Request) -> bool:
    """`stop after the running games` must not stop one now."""
    return request.command.name == "stop" and bool(request.option("later"))


def reads_on(request: Request) -> bool:
    """Whether an admin's further words belong to the command, though a player's would not."""
    return request.command.name in ("swap", "warnings", "shutdown") or stops_later(request)


def is_an_admins_action(request: Request) -> bool:
    """Whether it changes something, and only an admin could do it."""
    table, command = request.table, request.command
    if command.spec and command.spec.group == "admin":
        return request.is_admin and command.name not in ("bans", "log", "health")
    is_choice = command.name in ("ruleset", "set") and bool(command.args)
    has_no_seat = request.is_admin and table.seats.seat_of(request.person.id) is None
    is_forced = request.is_admin and command.word == "fstart"
    return is_forced or (has_no_seat and (is_choice or command.name in ("start", "wait", "fill")))
