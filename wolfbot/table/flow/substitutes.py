"""A seat in a running game passes from one person to another, or to or from a computer."""

from collections.abc import Sequence

from wolfbot.engine.cards import Seat
from wolfbot.narration.times import minutes
from wolfbot.reading.names import COMPUTER_MARK, Names
from wolfbot.table import archiving
from wolfbot.table.flow import admission, alone, lobby, nudges, outsiders
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair, FormerHolder, Game, Handover, Offer
from wolfbot.table.table import Table
from wolfbot.table.words import say

OFFER_TIME = 60
QUEUE_OFFER_TIME = 30  # the game is kept waiting meanwhile


def may_take(table: Table, game: Game, seat: Seat, person: Person) -> bool:
    knows_too_much = admission.knows_secrets(game, person, game.chairs[seat])
    return not knows_too_much and admission.may_play(table, person)


def seats_for_latecomers(game: Game) -> list[Seat]:
    """Those of the living that no person has held."""
    return [seat for seat in game.state.alive if not game.chairs[seat].people]


def candidates_in_queue(table: Table, game: Game, seat: Seat) -> list[Person]:
    here = filter(None, map(table.fronts.find_here, table.record.queue))
    return [person for person in here if may_take(table, game, seat, person)]


def offer(table: Table, game: Game, seat: Seat, people: Sequence[Person], seconds: float) -> None:
    """It replaces any earlier offer of this seat. The first to accept gets it."""
    chair = game.chairs[seat]
    is_vacant = chair.away_until is not None
    game.offers = [each for each in game.offers if each.seat != seat]
    game.offers += [Offer(seat, person, table.now + seconds, is_vacant) for person in people]
    text = say("swap.offer", name=chair.name, channel=table.settings.name, time=minutes(seconds))
    for person in people:
        table.emit(text, person.id, "secret", event="offer", game=game.number)


def offer_to_the_queue(table: Table, game: Game, seat: Seat) -> bool:
    """Offers a seat whose owner's grace has run out. Returns whether it is now held for longer."""
    chair = game.chairs[seat]
    if chair.was_offered or not (people := candidates_in_queue(table, game, seat)):
        return False
    chair.was_offered, chair.away_until = True, table.now + QUEUE_OFFER_TIME
    offer(table, game, seat, people, QUEUE_OFFER_TIME)
    table.announce("swap.offered_to_queue", name=chair.name, time=minutes(QUEUE_OFFER_TIME))
    return True


def is_second_seat(table: Table, game: Game, person: Person) -> bool:
    """Whether he plays alone, so that an offer to him is of a computer's seat after his death."""
    return alone.lone_seat(game.chairs) is not None and table.seats.seat_of(person.id) is not None


def is_open(table: Table, game: Game, offer: Offer) -> bool:
    has_returned = offer.is_vacant and game.chairs[offer.seat].away_until is None
    return table.now < offer.until and offer.seat in game.state.alive and not has_returned


def give_to_person(table: Table, game: Game, seat: Seat, person: Person, walked_out: bool) -> None:
    old, entrant = game.chairs[seat], archiving.enter(table, person)
    name, former = old.name, old.former
    # The owner himself may be back from a new address, and must not count twice.
    is_owner = old.entrant is not None and old.entrant.record == entrant.record
    if not is_owner:
        _note_handover(table, game, seat)
    chair = _hand_over(game, seat, person, walked_out)
    if not old.person:
        game.latecomers += 1
    if table.is_night:
        nudges.restart_lull(table, game)  # he has yet to read his card
    chair.entrant = entrant
    if is_owner:
        chair.former, chair.has_breached = former, old.has_breached
    game.is_rated = game.is_rated and not archiving.is_mostly_one_person(game.chairs)
    lobby.name_chair(game.chairs, chair, person.nick)
    outsiders.dequeue(table, person)
    table.announce("swap.done", name=name, substitute=chair.name)


def move_to(table: Table, game: Game, seat: Seat, person: Person) -> None:
    """Moves a lone person from his dead seat to a computer's. He gets the new seat's result."""
    name = _note_handover(table, game, seat)
    entrant = next((chair.entrant for chair in game.chairs if chair.person), None)
    for chair in game.chairs:
        chair.person = None
    chair = _hand_over(game, seat, person, walked_out=False)
    chair.entrant = entrant
    lobby.name_chair(game.chairs, chair, person.nick)
    game.is_ranked = False
    table.announce("swap.done", name=name, substitute=chair.name)


def give_to_computer(table: Table, game: Game, seat: Seat, walked_out: bool) -> None:
    name = _note_handover(table, game, seat)
    computer = name + COMPUTER_MARK
    while Names(table.narrator.names).exact(computer) is not None:
        computer = computer.removesuffix(COMPUTER_MARK) + "_" + COMPUTER_MARK
    _hand_over(game, seat, None, walked_out).name = computer
    table.announce("table.taken_over", name=name, computer=computer)


def _note_handover(table: Table, game: Game, seat: Seat) -> str:
    """Returns the name that the seat has had until now."""
    game.handovers.append(Handover(seat, game.chairs[seat].name, len(table.log)))
    return game.chairs[seat].name


def _hand_over(game: Game, seat: Seat, person: Person | None, walked_out: bool) -> Chair:
    old = game.chairs[seat]
    former = list(old.former)
    if old.person:
        former.append(FormerHolder(old.person, walked_out, old.entrant, old.has_breached))
    earlier_nicks = [*old.earlier_nicks, old.name]
    game.chairs[seat] = Chair("", person, spoke=True, earlier_nicks=earlier_nicks, former=former)
    for each in game.offers:
        if each.seat == seat:
            each.until = 0  # kept, so that a late yes is answered
    return game.chairs[seat]
