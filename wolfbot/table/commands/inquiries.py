"""Commands that only ask a question. They tell of a running game only what the asker may know."""

from itertools import pairwise

from wolfbot.engine.dealing.announcement import promised_by
from wolfbot.engine.events import Ended, GuessesScored, Recounted, Unveiled
from wolfbot.engine.view import Public, public_view
from wolfbot.narration.times import minutes
from wolfbot.reading.arguments import number_in
from wolfbot.table.commands import choices
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import nudges
from wolfbot.table.flow.days import days_of
from wolfbot.table.flow.lobby import size_range
from wolfbot.table.flow.retelling import retell_ending, retell_handover
from wolfbot.table.flow.vote_lines import retell_day, tally
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Game
from wolfbot.table.wording import voice_of
from wolfbot.table.words import Quoted, Words, a_role, join, names_of, narrate, say, series, title
from wolfbot.text import as_id


def status(request: Request) -> None:
    table = request.table
    if not table.game:
        names, ruleset = ", ".join(table.voice.names), table.next_game.ruleset().name
        key = "status.lobby" if table.chairs else "status.idle"
        request.reply(say(key, ruleset=ruleset, names=names, count=len(table.chairs)))
        return
    public = public_view(table.game.state)
    graves = (
        join(
            names_of([each.player]), join("(", title(each.shown), ")", by="") if each.shown else ""
        )
        for each in public.graves
    )
    dead = join(*graves, by=", ")
    request.reply_about_game(
        _phase(public),
        say("status.alive", names=names_of(public.alive)),
        say("status.wounded", names=names_of(public.absent)) if public.absent else "",
        say("status.dead", names=dead) if dead else "",
    )


def time(request: Request) -> None:
    table, lobby = request.table, request.table.record.lobby
    if lobby and table.now < lobby.start_from:
        request.reply(say("lobby.ready_soon", time=minutes(lobby.start_from - table.now)))
        return
    game = request.running_game()
    left = say("status.time", time=minutes(nudges.time_left(table, game)))
    stopped = "" if game.paused_since is None else say("split.stopped")
    request.reply_about_game(_phase(public_view(game.state)), left, stopped)


def roles(request: Request) -> None:
    table = request.table
    words = [as_id(word.strip(".,:!?")) for word in request.command.args[:3]]
    names = (*words, *map("_".join, pairwise(words)))
    named = next(filter(None, (choices.ruleset_called(table, name) for name in names)), None)
    if not named:
        choices.refuse_a_missing_ruleset(request)
    asked = _number(request)
    if table.game and not named and asked is None:
        request.reply_about_game(narrate(public_view(table.game.state).announced))
        return
    ruleset = table.catalogue.rulesets[named] if named else table.current_ruleset()
    count = ruleset.nearest_size(len(table.chairs)) if asked is None else asked
    if (row := ruleset.row_for(count)) is None:
        raise Cannot("no_setup", ruleset=ruleset.name, count=count, sizes=size_range(ruleset))
    told = promised_by(ruleset, row, count)
    special = series(map(a_role, told.roles))
    setup = join(
        say("status.setup", count=count, ruleset=ruleset.name, wolves=row.wolves),
        say("status.setup_roles", roles=special) if told.roles else "",
        say("status.setup_blind", blind=row.blind) if row.blind else "",
        narrate(told, only=("announced.traits", "announced.drawn", "announced.one_of")),
    )
    request.reply(Quoted(table.voice_about(named), setup) if named else setup)


def votes(request: Request) -> None:
    game = request.running_game()
    public = public_view(game.state)
    number = _number(request)
    if number is not None and (number, "day") != (public.day, public.phase):
        if not 1 <= number <= public.day:
            raise Cannot("which_day", word=number)
        day = days_of(request.table.log)[number - 1]
        request.reply_about_game(retell_day(game, day, in_full=True))
        return
    if public.phase != "day":
        request.reply_about_game(_phase(public))
        return
    done = {*public.absent, *public.sealed, *(vote.seat for vote in public.votes)}
    silent = [seat for seat in public.alive if seat not in done]
    request.reply_about_game(
        tally(public, in_full=True),
        say("status.silent", names=names_of(silent)) if silent else "",
    )


def claims(request: Request) -> None:
    public = public_view(request.running_game().state)
    told = join(*map(narrate, public.claims))
    request.reply_about_game(told or say("status.no_claims"))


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
        request.reply(say("status.no_last"))
        return
    entries = archive.entries(game.number)
    kinds = Ended | Unveiled | GuessesScored | Recounted
    ending = [e for e in entries[-1].events if isinstance(e, kinds)]
    story = join(
        say("status.last", number=game.number, ruleset=game.state.ruleset.name),
        "" if game.state.winner else say("status.no_result"),
        *(text for _, text in retell_ending(game, ending, entries)),
        *(retell_handover(game, each) for each in game.handovers),
    )
    request.reply(Quoted(voice_of(game), story))


def _number(request: Request) -> int | None:
    """The first number among the arguments, as in `votes day 2` or `roles for 8 players`."""
    numbers = map(number_in, request.command.args[:3])
    return next((number for number in numbers if number is not None), None)


def _phase(public: Public) -> Words:
    number = public.night if public.phase == "night" else public.day
    seat = public.condemned if public.dying is None else public.dying
    name = "" if seat is None else names_of([seat])
    return say(f"status.{public.phase}", number=number, name=name)
