"""The commands with which players gather."""

import secrets
import time

from wolfbot.narration.times import minutes
from wolfbot.table.commands import choices
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import admission, game_flow, lobby, outsiders
from wolfbot.table.person import is_same
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import LastTable, Lobby, Wait, Wish
from wolfbot.table.words import join, say, series

WAITS_EACH = 2
AGAIN_WITHIN = 10 * 60  # after this, the last game's players cannot be taken to be still there


def sit_down(request: Request) -> None:
    """During a game it joins the queue. `join RULESET` votes too."""
    if request.table.game:
        _join_the_queue(request)
        return
    ruleset = choices.named_ruleset(request)
    if request.table.seats.seat_of(request.person.id) is None:
        _take_a_seat(request)
    elif not ruleset:
        raise Cannot("joined_already")
    if ruleset:
        choices.vote_for(request, ruleset)
    else:
        choices.refuse_a_missing_ruleset(request)


def again(request: Request) -> None:
    table, last = request.table, request.table.record.last
    if table.game:
        _join_the_queue(request)
    elif last and not (last.is_set_up_again and table.record.lobby):
        _set_up_again(request, last)
    elif table.record.lobby:
        sit_down(request)
    else:
        raise Cannot("no_last_table")


def start(request: Request) -> None:
    """An admin's `fstart` waits for nobody."""
    table, gathering = request.table, request.joined_lobby()
    ruleset, count = table.next_game.ruleset(), len(gathering.chairs)
    if (is_forced := request.command.word == "fstart") and not request.is_admin:
        raise Cannot("admin_only")
    admission.require_more_games(table)
    if not table.fronts.can_moderate(table.seats.people().values()):
        raise Cannot("no_op")
    if count < (least := ruleset.sizes()[0]):
        hint = say("lobby.fill_hint") if table.settings.computers else ""
        raise Cannot("too_few", ruleset=ruleset.name, least=least, count=count, hint=hint)
    if ruleset.row_for(count) is None:
        raise Cannot("no_setup", ruleset=ruleset.name, count=count, sizes=lobby.size_range(ruleset))
    if table.now < gathering.start_from and not is_forced:
        raise Cannot("too_soon", time=minutes(gathering.start_from - table.now))
    if not is_forced and (missing := _starts_missing(request, gathering)):
        text = say("lobby.start_wanted", name=request.person.nick, missing=missing)
        table.emit(text, event="start_wanted", topic="start")
        return
    if not table.fronts.have_room_for(table.seats.people().values()):
        gathering.is_put_off = True
        table.emit(say("capacity.put_off"), event="put_off", topic="start")
        return
    if table.settings.rotation and not table.next_game.chosen():
        lobby.draw_among_the_votes(table, gathering)
        ruleset = table.next_game.ruleset()
        key = "lobby.drawn_anyway" if table.next_game.ruleset_votes() else "lobby.drawn"
        table.announce(key, ruleset=ruleset.name)
    game_flow.begin(table, gathering.chairs, ruleset, secrets.randbits(120))


def retract(request: Request) -> None:
    """Takes back his `start`, or if he has given none, his vote for a ruleset."""
    table, person, gathering = request.table, request.person, request.joined_lobby()
    seat, wishes = table.seats.seat_of(person.id), table.record.wishes
    if seat is not None and gathering.chairs[seat].wants_start:
        gathering.chairs[seat].wants_start = False
        text = say("lobby.start_retracted", name=person.nick)
        table.emit(text, event="start_retracted", topic="start")
    elif own := [each for each in wishes if (each.key, each.by) == ("ruleset", person.id)]:
        wishes.remove(own[0])
        choices.announce_the_leader(request)
    else:
        raise Cannot("nothing_to_retract")


def wait(request: Request) -> None:
    table, person, gathering = request.table, request.person, request.joined_lobby()
    used = sum(each.by.id == person.id for each in gathering.waits)
    if used >= WAITS_EACH and table.seats.seat_of(person.id) is not None:
        raise Cannot("waited_enough")
    gathering.waits.append(Wait(person, table.now))
    gathering.start_from = max(gathering.start_from, table.now) + lobby.WAIT
    gathering.expires = max(gathering.expires, table.now + table.settings.lobby_timeout)
    table.announce("lobby.waiting", time=minutes(gathering.start_from - table.now))


def fill(request: Request) -> None:
    table, gathering = request.table, request.joined_lobby()
    if not table.settings.computers:
        raise Cannot("no_computers")
    sizes = [size for size in table.next_game.sizes() if size >= len(table.seats.people())]
    by_default = [size for size in sizes if size >= len(gathering.chairs)] or sizes
    word = request.word().rstrip(".,!")
    is_number = word.isascii() and word.lstrip("-").isdigit()
    if not sizes or (is_number and word not in map(str, sizes)):
        sizes = sizes or table.next_game.sizes()
        raise Cannot("fill_size", least=sizes[0], most=sizes[-1])
    wanted = int(word) if is_number else by_default[0]

    lobby.announce_newcomers(table, gathering, with_outlook=False)
    lobby.unseat_computers(gathering, wanted)
    lobby.seat_computers(gathering.chairs, wanted, request.person.id)
    computers = series(chair.name for chair in gathering.chairs if not chair.person)
    filled = say("lobby.filled", names=computers, count=wanted)
    text = join(filled, lobby.outlook(table, gathering))
    table.emit(text, event="filled", topic="fill")


def _take_a_seat(request: Request) -> None:
    admission.require_more_games(request.table)
    admission.require_may_play(request.table, request.person)
    lobby.seat(request.table, request.person)


def _join_the_queue(request: Request) -> None:
    table = request.table
    if table.seats.is_living(request.person.id):
        raise Cannot("game_running")
    admission.require_more_games(table)
    admission.require_may_play(table, request.person)
    place = outsiders.enqueue(table, request.person)
    request.reply(say("queue.joined", place=place), private=True)


def _set_up_again(request: Request, last: LastTable) -> None:
    """The rules and the computers are the asker's choice, and go when he does. The other
    players are only invited."""
    table, person = request.table, request.person
    if table.seats.seat_of(person.id) is None:
        _take_a_seat(request)
    gathering = request.joined_lobby()
    last.is_set_up_again = True
    for wish in last.wishes:
        lobby.make_wish(table, Wish(wish.key, wish.value, person.id))
    has_played = any(is_same(each, person) for each in last.people)
    is_fresh = has_played and time.time() - last.ended_at < AGAIN_WITHIN
    others = filter(None, map(table.fronts.find_here, last.people if is_fresh else ()))
    invited = [other.nick for other in others if admission.may_play(table, other)]
    if last.had_computers and table.settings.computers:
        lobby.seat_computers(gathering.chairs, last.size, person.id)
    lobby.announce_newcomers(table, gathering, with_outlook=False)
    names, ruleset = series(table.narrator.names), table.next_game.ruleset().name
    text = say("lobby.again", ruleset=ruleset, names=names)
    if invited:
        text = join(text, say("lobby.invited", names=series(invited)))
    table.emit(join(text, lobby.outlook(table, gathering)), event="again")


def _starts_missing(request: Request, gathering: Lobby) -> int:
    """No more are needed than there are people to give them. An admin with no seat needs none,
    and nor does the host. Only he knows who is still to come, so without him most must agree."""
    table, hosts = request.table, request.table.fronts.hosts()
    if (seat := table.seats.seat_of(request.person.id)) is None or request.person.id in hosts:
        return 0
    gathering.chairs[seat].wants_start = True
    able = [c for c in gathering.chairs if c.person and c.away_until is None]
    needed = len(able) // 2 + 1 if hosts or table.is_private else table.settings.starts_needed
    return max(0, min(needed, len(able)) - sum(c.wants_start for c in able))
