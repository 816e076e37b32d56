"""Commands that only ask a question. They tell of a running game only what the asker may know."""

from itertools import pairwise

from wolfbot.engine.dealing.announcement import promised_by
from wolfbot.engine.events import Ended, Recounted, Unveiled
from wolfbot.engine.view import Public, public_view
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.times import minutes
from wolfbot.reading.arguments import number_in
from wolfbot.table.commands import choices
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import nudges
from wolfbot.table.flow.days import days_of
from wolfbot.table.flow.lobby import size_range
from wolfbot.table.flow.retelling import as_of, retell_ending, retell_handover
from wolfbot.table.flow.vote_lines import retell_day, tally
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Game
from wolfbot.table.table import salt
from wolfbot.text import as_id


def status(request: Request) -> None:
    table, narrator = request.table, request.table.narrator
    say = narrator.say
    if not table.game:
        names, ruleset = ", ".join(narrator.names), table.next_ruleset().name
        key = "status.lobby" if table.chairs else "status.idle"
        request.reply(say(key, ruleset=ruleset, names=names, count=len(table.chairs)))
        return
    public = public_view(table.game.state)
    dead = ", ".join(
        narrator.names[grave.player] + (f" ({narrator.title(grave.shown)})" if grave.shown else "")
        for grave in public.graves
    )
    request.reply_about_game(
        _phase(narrator, public),
        say("status.alive", names=narrator.players(public.alive)),
        say("status.wounded", names=narrator.players(public.absent)) if public.absent else "",
        say("status.dead", names=dead) if dead else "",
    )


def time(request: Request) -> None:
    table, narrator, lobby = request.table, request.table.narrator, request.table.record.lobby
    if lobby and table.now < lobby.start_from:
        request.reply(narrator.say("lobby.ready_soon", time=minutes(lobby.start_from - table.now)))
        return
    game = request.running_game()
    left = narrator.say("status.time", time=minutes(nudges.time_left(table, game)))
    stopped = "" if game.paused_since is None else narrator.say("split.stopped")
    request.reply_about_game(_phase(narrator, public_view(game.state)), left, stopped)


def roles(request: Request) -> None:
    table, narrator = request.table, request.table.narrator
    words = [as_id(word.strip(".,:!?")) for word in request.command.args[:3]]
    names = (*words, *map("_".join, pairwise(words)))
    named = next(filter(None, map(table.catalogue.rulesets.get, names)), None)
    if not named:
        choices.refuse_a_missing_ruleset(request)
    asked = _number(request)
    if table.game and not named and asked is None:
        request.reply_about_game(narrator.tell(public_view(table.game.state).announced))
        return
    ruleset = named or table.current_ruleset()
    count = ruleset.nearest_size(len(table.chairs)) if asked is None else asked
    if (row := ruleset.row_for(count)) is None:
        raise Cannot("no_setup", ruleset=ruleset.name, count=count, sizes=size_range(ruleset))
    narrator = Narrator(table.theme_for(ruleset))
    told = promised_by(ruleset, row, count)
    special = narrator.series(map(narrator.role, told.roles))
    request.reply(
        narrator.say("status.setup", count=count, ruleset=ruleset.name, wolves=row.wolves),
        narrator.say("status.setup_roles", roles=special) if told.roles else "",
        narrator.say("status.setup_blind", blind=row.blind) if row.blind else "",
        narrator.tell(told, only=("announced.drawn", "announced.one_of")),
    )


def votes(request: Request) -> None:
    game = request.running_game()
    narrator, public = request.table.narrator, public_view(game.state)
    number = _number(request)
    if number is not None and (number, "day") != (public.day, public.phase):
        if not 1 <= number <= public.day:
            raise Cannot("which_day", word=number)
        day = days_of(request.table.log)[number - 1]
        then = as_of(narrator, game, day.last_entry)
        request.reply_about_game(retell_day(then, day, in_full=True))
        return
    if public.phase != "day":
        request.reply_about_game(_phase(narrator, public))
        return
    done = {*public.absent, *(vote.seat for vote in public.votes)}
    silent = [seat for seat in public.alive if seat not in done]
    request.reply_about_game(
        tally(narrator, public, in_full=True),
        narrator.say("status.silent", names=narrator.players(silent)) if silent else "",
    )


def claims(request: Request) -> None:
    narrator, public = request.table.narrator, public_view(request.running_game().state)
    told = " ".join(map(narrator.tell, public.claims))
    request.reply_about_game(told or narrator.say("status.no_claims"))


def last(request: Request) -> None:
    table = request.table
    archive, number = table.store.archive, _number(request)
    if number is None:
        game = Game.load(archive.last_game(table.channel))
    else:
        listing = archive.listing(number)
        if not listing or not listing.can_replay or listing.channel != table.channel:
            raise Cannot("which_game", word=number)
        game = Game.load(archive.finished_game(number))
    if game is None:
        request.reply(table.narrator.say("status.no_last"))
        return
    theme = table.theme(game.theme, game.state.ruleset)
    narrator = Narrator(theme, game.names, salt(game, game.state.turn))
    entries = archive.entries(game.number)
    ending = [e for e in entries[-1].events if isinstance(e, Ended | Unveiled | Recounted)]
    request.reply(
        narrator.say("status.last", number=game.number, ruleset=game.state.ruleset.name),
        "" if game.state.winner else narrator.say("status.no_result"),
        *(text for _, text in retell_ending(narrator, game, ending, entries)),
        *(retell_handover(narrator, game, each) for each in game.handovers),
    )


def _number(request: Request) -> int | None:
    """The first number among the arguments, as in `votes day 2` or `roles for 8 players`."""
    numbers = map(number_in, request.command.args[:3])
    return next((number for number in numbers if number is not None), None)


def _phase(narrator: Narrator, public: Public) -> str:
    number = public.night if public.phase == "night" else public.day
    condemned = "" if public.condemned is None else narrator.names[public.condemned]
    return narrator.say(f"status.{public.phase}", number=number, name=condemned)
