"""From a heard line to the one function that handles it."""

from collections.abc import Callable
from dataclasses import replace

from wolfbot.commands import COMMANDS, parse, resembled
from wolfbot.table.commands import (
    about,
    admin,
    card,
    chat,
    choices,
    help,
    inquiries,
    leaving,
    lobby,
    moves,
    newcomers,
    notify,
    other_bots,
    sanctions,
    site,
    spectate,
    stats,
    swap,
    web,
)
from wolfbot.table.commands.ability_words import as_own_ability
from wolfbot.table.commands.hearing import answer_the_unheard, hear_talk, tell_how_to_vote
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.commands.plain_questions import beside_the_question, command_asked_for
from wolfbot.table.commands.request import Request
from wolfbot.table.commands.several_orders import several_orders
from wolfbot.table.flow import nudges
from wolfbot.table.refusal import Cannot
from wolfbot.table.words import say
from wolfbot.text import shorten

_OF_HIS_OWN_PART = ("role", "help now")  # no other player can answer these

# Moves in the game are not here.
_HANDLERS: dict[str, Callable[[Request], None]] = {
    "join": lobby.sit_down,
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
    "leave": leaving.leave,
    "id": other_bots.name_the_finders,
    "help": help.explain,
    "role": card.role,
    "status": inquiries.status,
    "time": inquiries.time,
    "roles": inquiries.roles,
    "votes": inquiries.votes,
    "claims": inquiries.claims,
    "last": inquiries.last,
    "stats": stats.show,
    "top": stats.top,
    "site": site.site,
    "web": web.link,
    "stop": admin.stop,
    "skip": admin.skip,
    "fgame": choices.force_ruleset,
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
    nudges.note_speaker(table, request.person)
    if not command.text or (request.in_channel and not command.marked):
        _take_public_talk(request)
        return
    if leaving.answer(request):
        return
    if orders := several_orders(request):
        for order in orders:
            moves.make_move(order)
        return
    request = as_own_ability(other_bots.in_our_words(request))
    is_talk = not request.in_channel and chat.is_talk(request)
    if not (is_talk and command.args) and swap.answer(request):
        return
    if is_talk:
        if chat.has_listeners(request) or not _answer_a_question(request):
            chat.take_talk(request)
    elif request.command.spec:
        for meant in other_bots.meanings(request):
            _run(meant)
    else:
        _refuse_unknown(request)


def _take_public_talk(request: Request) -> None:
    table, person, text = request.table, request.person, request.command.text
    is_seated = table.seats.seat_of(person.id) is not None
    asked = command_asked_for(text, intent_at(table)) if is_seated else None
    if asked is not None and (_is_alone(request) or asked in _OF_HIS_OWN_PART):
        _answer_a_question(request)
    elif hear_talk(table, person, text, to_pack=False):
        tell_how_to_vote(table, person, text)
    else:
        answer_the_unheard(table, person, text)
        newcomers.welcome(request)


def _is_alone(request: Request) -> bool:
    """With other people at the table, a question is put to them."""
    return [each.id for each in request.table.seats.people().values()] == [request.person.id]


def _refuse_unknown(request: Request) -> None:
    table, word = request.table, request.command.word
    other_bots.refuse_if_missing(word)
    if meant := resembled(word, table.narrator.theme.vocabulary):
        raise Cannot("typo", word=shorten(word), command=meant)
    if not request.in_channel:  # in the channel it may be another bot's
        raise Cannot("unknown", hint=nudges.what_is_awaited(table, request.person))


def _answer_a_question(request: Request) -> bool:
    if asked := command_asked_for(request.command.text, intent_at(request.table)):
        _run(replace(request, command=parse(asked, COMMANDS)))
        rest = beside_the_question(request.command.text, intent_at(request.table))
        if rest and (request.in_channel or chat.has_computer_packmate(request)):
            hear_talk(request.table, request.person, rest, to_pack=not request.in_channel)
    return asked is not None


def _run(request: Request) -> None:
    spec = request.command.spec
    assert spec
    if spec.group == "admin" and not admin.is_allowed(request):
        raise Cannot("admin_only")
    if spec.name == "retract" and request.table.record.lobby:
        lobby.retract(request)
        return
    if spec.group in ("day", "ability"):
        moves.make_move(request)
        return
    unused = intent_at(request.table).unused_word(request.command)
    is_logged = admin.is_an_admins_action(request)
    if unused and spec.name == "start":
        raise Cannot("start_as_it_is")
    _HANDLERS[spec.name](request)
    if is_logged:
        request.log_as_admin()
    if unused:
        note = say("typing.unused", word=shorten(unused), command=spec.name)
        request.reply(note, private=True)
