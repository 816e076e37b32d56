"""Commands that are moves in the game."""

from collections.abc import Callable, Sequence

from wolfbot.engine import game as engine
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Refused
from wolfbot.engine.language.book import Power
from wolfbot.engine.moves import (
    ABSTAIN,
    PEACE,
    Answer,
    Claim,
    Done,
    Pass,
    PlayerMove,
    Retract,
    Use,
    Vote,
)
from wolfbot.engine.phases.legality import nameable, power_called
from wolfbot.engine.view import view
from wolfbot.reading.arguments import Aim, adds_nothing, read_aim
from wolfbot.reading.claims import read_claim
from wolfbot.table.commands.named_words import word_named
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import game_flow
from wolfbot.table.flow.nudges import what_is_awaited
from wolfbot.table.reader import reader_at, refusing_doubt
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Game

_NOBODY = Seat(-1)


def make_move(request: Request) -> None:
    game, spec = request.running_game(), request.command.spec
    seat = request.table.seats.seat_of(request.person.id)
    if seat is None:
        raise Cannot("not_playing")
    is_early = game.state.phase == "night" and request.command.name != "claim"  # for a vote
    may_speak = seat in game.state.alive and not (game.state.is_hushed or is_early)
    is_sealed = game.state.ruleset.rules.votes == "sealed" and request.command.name != "claim"
    if spec and spec.group == "day" and may_speak and not (request.in_channel or is_sealed):
        word = request.table.narrator.theme.word_for(spec.name)
        raise Cannot("in_private", command=word, channel=request.table.settings.name)
    move = _read_move(request, game, seat)
    is_anothers_verb = isinstance(move, Use) and not power_called(game.state, seat, move.verb)
    is_unasked = move == Answer(seat, True) and not view(game.state, seat).questions
    game_flow.play(request.table, game, move)
    if is_anothers_verb or is_unasked:  # `check` from a seer, or `ok` to a packmate's proposal
        request.table.emit(
            what_is_awaited(request.table, request.person),
            request.person.id,
            "reply",
            event="reminder",
        )


def _read_move(request: Request, game: Game, seat: Seat) -> PlayerMove:
    name = request.command.name
    match name:
        case "yes" | "no":
            return Answer(seat, name == "yes")
        case "pass":
            return Pass(seat)
        case "done":
            return Done(seat)
        case "retract":
            return Retract(seat)
        case "abstain" | "peace":
            return Vote(seat, ABSTAIN if name == "abstain" else PEACE)
        case "claim":
            return _read_claim(request, seat)
        case "vote":
            return _unless_refused(
                game, Vote(seat, _NOBODY), lambda: _read_vote(request, game, seat)
            )
    # The word that he typed may be his own ability's, and also another name for someone else's.
    powers = (power_called(game.state, seat, word) for word in (name, request.command.word))
    if (power := next(filter(None, powers), None)) is None:
        return Use(seat, name)
    aimless = Use(seat, power.verb)
    return _unless_refused(game, aimless, lambda: _read_use(request, game, seat, power))


def _read_claim(request: Request, seat: Seat) -> Claim:
    with refusing_doubt(request.table.narrator):
        claim = read_claim(reader_at(request.table), " ".join(request.command.args), seat)
    if claim is None:
        raise Cannot("empty_claim")
    return claim


def _read_vote(request: Request, game: Game, seat: Seat) -> Vote:
    try:
        aim = _aim(request, seat, game.state.alive, 1)
    except Cannot:
        if adds_nothing(reader_at(request.table), [request.word()], "nobody", "pause"):
            raise Cannot("vote_nobody") from None  # `vote no`
        raise
    if aim.instead:
        return Vote(seat, ABSTAIN if aim.instead == "nobody" else PEACE)
    return Vote(seat, aim.seats[0] if aim.seats else _NOBODY)


def _read_use(request: Request, game: Game, seat: Seat, power: Power) -> Use | Pass:
    if power.ability.names:
        return _read_named(request, seat, power)
    ability = power.ability
    try:
        aim = _aim(request, seat, nameable(game.state, power), ability.targets)
    except Cannot:
        if not ability.may_name_one:
            raise
        aim = _aim(request, seat, nameable(game.state, power), 1)
    # A pass would withdraw his other orders too.
    if aim.instead == "nobody" and game.state.powers(seat) == (power,):
        return Pass(seat) if game.state.phase == "night" else Use(seat, power.verb)
    return Use(seat, power.verb, tuple(aim.seats), aim.confirmed)


def _read_named(request: Request, seat: Seat, power: Power) -> Use:
    theme, words = request.table.narrator.theme, list(request.command.args)
    last = theme.vocabulary.get(words[-1].casefold()) if words[1:] else None
    is_sure = last is not None and last.name == "yes"
    typed = " ".join(words[:-1] if is_sure else words)
    word = word_named(request.table.narrator, power.ability, typed)
    return Use(seat, power.verb, sure=is_sure, word=word or "")


def _aim(request: Request, seat: Seat, among: Sequence[Seat], count: int) -> Aim:
    table = request.table
    with refusing_doubt(table.narrator):
        return read_aim(reader_at(table), request.command.args, seat, among, count)


def _unless_refused(game: Game, aimless: PlayerMove, read: Callable[[], PlayerMove]) -> PlayerMove:
    """A wrong moment or a wrong card is a more useful answer than a misspelt name."""
    try:
        return read()
    except Cannot:
        first = engine.step(game.state, aimless)[1][0]
        if isinstance(first, Refused) and not first.reason.startswith("needs_"):
            return aimless
        raise
