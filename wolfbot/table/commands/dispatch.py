"""From a heard line to the one function that handles it."""

from collections.abc import Callable

from wolfbot.commands import resembled
from wolfbot.table.commands import (
    about,
    admin,
    chat,
    choices,
    help,
    inquiries,
    lobby,
    moves,
    notify,
    sanctions,
    spectate,
    stats,
    swap,
)
from wolfbot.table.commands.hearing import hear_talk
from wolfbot.table.commands.request import Request
from wolfbot.table.refusal import Cannot
from wolfbot.text import shorten

# Every other command is a move in the game.
_HANDLERS: dict[str, Callable[[Request], None]] = {
    "join": lobby.join,
    "start": lobby.start,
    "wait": lobby.wait,
    "fill": lobby.fill,
    "notify": notify.notify,
    "ping": notify.ping,
    "again": lobby.again,
    "swap": swap.swap,
    "spectate": spectate.spectate,
    "warnings": sanctions.warnings,
    "version": about.version,
    "admins": about.admins,
    "ruleset": choices.choose_ruleset,
    "set": choices.choose_setting,
    "leave": lobby.leave,
    "help": help.explain,
    "role": inquiries.role,
    "status": inquiries.status,
    "time": inquiries.time,
    "roles": inquiries.roles,
    "votes": inquiries.votes,
    "claims": inquiries.claims,
    "last": inquiries.last,
    "stats": stats.show,
    "top": stats.top,
    "stop": admin.stop,
    "skip": admin.skip,
    "remove": admin.remove,
    "ban": sanctions.ban,
    "unban": sanctions.unban,
    "bans": sanctions.bans,
    "warn": sanctions.warn,
    "unwarn": sanctions.unwarn,
    "log": about.log,
    "health": about.health,
    "shutdown": admin.shutdown,
    "reload": admin.reload,
}


def dispatch(request: Request) -> None:
    """Raises `Cannot` to refuse."""
    table, command = request.table, request.command
    table.note_speaker(request.person)
    if not command.text or (request.in_channel and not command.marked):
        hear_talk(table, request.person, command.text, to_pack=False)
        return
    if swap.answer(request):
        return
    if not request.in_channel and (room := chat.room_of(request)) and chat.is_talk(request):
        chat.relay(table, request.person, command.text, room, heard_by=set())
        # A lone "yes" may be meant for a question that has lapsed, so it is answered too.
        if not command.is_plain_answer or command.args or room == "dead":
            return
    if command.spec is None:
        _not_a_command(request)
    elif command.spec.group == "admin" and not request.is_admin:
        raise Cannot("admin_only")
    else:
        is_logged = admin.is_an_admins_action(request)
        is_own = command.spec.group != "ability"  # a role's verb may hide a command
        _HANDLERS.get(command.name if is_own else "", moves.make_move)(request)
        if is_logged:
            request.log_as_admin()


def _not_a_command(request: Request) -> None:
    command = request.command
    if meant := resembled(command.word, request.table.narrator.theme.vocabulary):
        raise Cannot("typo", word=shorten(command.word), command=meant)
    if not request.in_channel:  # in the channel it may be another bot's
        if command.marked or not request.table.game:
            raise Cannot("unknown", hint="")
        is_wolf = request.person.id in request.table.room_members("wolves")
        if is_wolf and hear_talk(request.table, request.person, command.text, to_pack=True):
            return
        raise Cannot(
            "unheard" if len(command.args) > 1 else "unknown",
            hint=inquiries.what_is_awaited(request),
        )
