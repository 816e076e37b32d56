"""Commands that are moves in the game."""

from collections.abc import Callable

from wolfbot.engine import game as engine
from wolfbot.engine.abilities import power_called
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Refused
from wolfbot.engine.moves import ABSTAIN, PEACE, Answer, Done, Pass, PlayerMove, Retract, Use, Vote
from wolfbot.table.commands.claims import read_claim
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import game_flow
from wolfbot.table.names import find_seat
from wolfbot.table.records import Game
from wolfbot.table.refusal import Cannot

_NOBODY = Seat(-1)


def make_move(request: Request) -> None:
    game, spec = request.running_game(), request.command.spec
    seat = request.table.seat_of(request.person.id)
    if seat is None:
        raise Cannot("not_playing")
    may_speak = seat in game.state.alive and game.state.phase != "night"
    if spec and spec.group == "day" and may_speak and not request.in_channel:
        raise Cannot("in_private", command=spec.name, channel=request.table.settings.name)
    game_flow.play(request.table, game, _read_move(request, game, seat))


def _read_move(request: Request, game: Game, seat: Seat) -> PlayerMove:
    name, narrator = request.command.name, request.table.narrator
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
            return read_claim(seat, request.command.args, narrator)
        case "vote":
            return _unless_refused(
                game, Vote(seat, _NOBODY), lambda: _read_vote(request, game, seat)
            )
    aimless = Use(seat, name)
    power = power_called(game.state, seat, name)
    if power is None or not power.ability.targets or not request.word():
        return aimless
    return _unless_refused(
        game, aimless, lambda: _aim(request, game, aimless, power.ability.targets)
    )


def _aim(request: Request, game: Game, use: Use, count: int) -> Use:
    narrator = request.table.narrator
    first, *rest = request.command.args
    words = [first, *(word for word in rest if word != narrator.say("words.and"))][:count]
    target, *others = (find_seat(word, narrator, game.state.alive) for word in words)
    return Use(use.seat, use.verb, target, second=next(iter(others), None))


def _read_vote(request: Request, game: Game, seat: Seat) -> Vote:
    word, narrator = request.word(), request.table.narrator
    if not word:
        return Vote(seat, _NOBODY)
    try:
        return Vote(seat, find_seat(word, narrator, game.state.alive))
    except Cannot as cannot:
        match "" if cannot.reason == "many_names" else word.casefold():
            case "peace":
                return Vote(seat, PEACE)
            case "for":
                return Vote(seat, find_seat(request.word(1), narrator, game.state.alive))
            case "no" | "nobody" | "noone" | "none" | "nolynch" | "abstain":
                raise Cannot("vote_nobody") from None
        raise


def _unless_refused(game: Game, aimless: PlayerMove, read: Callable[[], PlayerMove]) -> PlayerMove:
    """A wrong moment or a wrong card is a more useful answer than a misspelt name."""
    try:
        return read()
    except Cannot:
        first = engine.step(game.state, aimless)[1][0]
        if isinstance(first, Refused) and not first.reason.startswith("needs_"):
            return aimless
        raise
