"""Offering a seat, and taking one up."""

from wolfbot.engine.cards import Seat
from wolfbot.table.commands import admin
from wolfbot.table.commands.briefing import brief
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import admission, sanctions, substitutes
from wolfbot.table.person import HOME, Person, called
from wolfbot.table.reader import find_seat, names_at
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Game
from wolfbot.table.words import say, series
from wolfbot.text import shorten

OFFER_GAP = 15  # from a page, which no server throttles


def swap(request: Request) -> None:
    table, game = request.table, request.running_game()
    seat, word = _seat_and_taker(request, game)
    here = called(word, table.fronts.onlookers())
    is_for_a_computer = word.casefold() in table.narrator.say("swap.computer_words").split()
    if is_for_a_computer and game.chairs[seat].person and not here:
        _give_to_computer(request, game, seat)
        return
    if word and not here:
        raise Cannot("swap_nobody", word=shorten(word), channel=table.settings.name)
    if here and admission.knows_secrets(game, here, game.chairs[seat]):
        raise Cannot("swap_insider", name=here.nick)
    if here and not admission.may_play(table, here):
        raise Cannot("swap_barred", name=here.nick)
    people = [here] if here else substitutes.candidates_in_queue(table, game, seat)
    if not people:
        raise Cannot("swap_with_whom")
    offered_at = (each.until - substitutes.OFFER_TIME for each in game.offers if each.seat == seat)
    if request.via != HOME and any(table.now < at + OFFER_GAP for at in offered_at):
        raise Cannot("offered_lately")
    substitutes.offer(table, game, seat, people, substitutes.OFFER_TIME)
    names = series(person.nick for person in people)
    key = "swap.offered" if seat == table.seats.seat_of(request.person.id) else "swap.offered_for"
    request.reply(say(key, name=game.chairs[seat].name, names=names), private=True)


def answer(request: Request) -> bool:
    """Takes a `yes` or a `no`, if it answers an offer. Returns whether it did."""
    table, game, person = request.table, request.table.game, request.person
    offers = [each for each in game.offers if each.to.id == person.id] if game else []
    if not game or not offers or request.command.name not in ("yes", "no"):
        return False
    game.offers = [each for each in game.offers if each not in offers]
    seats = [each.seat for each in offers if substitutes.is_open(table, game, each)]
    if not seats:
        raise Cannot("offer_gone")
    if request.command.name == "yes":
        _take(request, game, seats[0], person)
        return True
    request.reply(say("swap.you_declined"), private=True)
    for seat in table.seats.people().keys() & seats:
        text = say("swap.declined", name=person.nick)
        table.emit(
            text, table.seats.people()[seat].id, "secret", event="declined", game=game.number
        )
    return True


def _seat_and_taker(request: Request, game: Game) -> tuple[Seat, str]:
    """An admin or the host names both, for the seat of a computer or of a player who is away."""
    table, spare = request.table, substitutes.seats_for_latecomers(game)
    seat = table.seats.seat_of(request.person.id)
    is_spare = names_at(table).exact(request.word()) in spare
    is_anothers = seat is None or is_spare or _names_the_absent(request)
    if request.word(1) and is_anothers and admin.is_allowed(request):
        seat = find_seat(table, request.word(), game.state.alive)
        is_away = seat in table.seats.living_people() and game.chairs[seat].away_until is not None
        if not is_away and seat not in spare:
            raise Cannot("not_away", name=game.chairs[seat].name)
        if request.is_admin:
            request.log_as_admin()
        return seat, request.nick(1)
    if seat is None or seat not in game.state.alive:
        raise Cannot("swap_no_seat")
    return seat, request.nick()


def _names_the_absent(request: Request) -> bool:
    return called(request.nick(), request.table.seats.absent_people()) is not None


def _give_to_computer(request: Request, game: Game, seat: Seat) -> None:
    table = request.table
    if not table.settings.computers:
        raise Cannot("no_computers")
    if len(table.seats.living_people()) == 1:
        raise Cannot("swap_last_person")
    substitutes.give_to_computer(table, game, seat, walked_out=False)


def _take(request: Request, game: Game, seat: Seat, person: Person) -> None:
    table, chair = request.table, game.chairs[seat]
    if substitutes.is_second_seat(table, game, person):
        substitutes.move_to(table, game, seat, person)
        brief(request, seat)
        return
    admission.require_may_play(table, person)
    if admission.knows_secrets(game, person, chair):
        raise Cannot("swap_insider", name=person.nick)
    if chair.was_offered:  # its owner's grace had run out
        sanctions.note_departure(table, chair, "absent")
    walked_out = chair.was_offered and not chair.is_cut_off
    substitutes.give_to_person(table, game, seat, person, walked_out)
    brief(request, seat)
