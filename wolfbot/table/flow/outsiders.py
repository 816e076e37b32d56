"""People with no seat in the running game: newcomers, the queue and spectators."""

from collections.abc import Sequence

from wolfbot.table import guests, listing
from wolfbot.table.flow import admission, lobby, sanctions
from wolfbot.table.person import Person, find_among, is_same, is_surely_same, sharers
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Game, Spectator
from wolfbot.table.table import Table
from wolfbot.table.words import join, say

LONGEST_QUEUE = 50
MOST_GREETED = 50  # in one game, so that a flood of joins is not answered with a flood


def greet(table: Table, person: Person) -> None:
    """Tells someone who has just entered the channel of his sanctions, and of a running game."""
    sanctions.tell_news(table, person)
    game, greeted = table.game, table.courtesies.greeted
    if not game or len(greeted) >= MOST_GREETED or sanctions.is_banned(table, person):
        return
    players = [each for chair in game.chairs for each in chair.people]
    watchers = [each.person for each in game.spectators]
    if any(is_same(each, person) for each in (*greeted, *players, *watchers, *table.record.queue)):
        return
    if any(each.nick == person.nick for each in table.seats.absent_people()):
        return  # he is told how to prove that the seat is his
    greeted.append(person)
    key = (
        "guests.greeting" if guests.play_alone(table) and not person.is_guest else "queue.greeting"
    )
    text = say(key, channel=table.settings.name, alive=len(game.state.alive))
    text = join(text, say("spectate.hint") if table.settings.spectators else "")
    table.emit(text, person.id, "aside", event="greeting", game=game.number)


def enqueue(table: Table, person: Person) -> int:
    """Returns his place."""
    queue = table.record.queue
    if all(each.id != person.id for each in queue):
        if len(queue) >= LONGEST_QUEUE:
            queue[:] = filter(table.fronts.find_here, queue)
        if len(queue) >= LONGEST_QUEUE:
            raise Cannot("queue_full")
        queue.append(person)
    return [each.id for each in queue].index(person.id) + 1


def dequeue(table: Table, person: Person) -> bool:
    """Returns whether he was in the queue."""
    queue = table.record.queue
    table.record.queue = [each for each in queue if each.id != person.id]
    return len(table.record.queue) < len(queue)


def seat_the_queue(table: Table) -> None:
    """Seats the queue after a game. Those for whom there is no room keep their places."""
    waiting, table.record.queue = table.record.queue, []
    for person in filter(None, map(table.fronts.find_here, waiting)):
        try:
            if not table.seats.is_living(person.id):  # he may have queued from two connections
                admission.require_more_games(table)
                admission.require_may_play(table, person)
                lobby.seat(table, person)
        except Cannot as cannot:
            if cannot.reason == "full":
                table.record.queue.append(person)
            table.emit(say("queue.not_seated", why=cannot.words), person.id, "secret")


def spectator(game: Game, person: Person) -> Spectator:
    """From now on he can take no seat in this game."""
    if all(each.person.id != person.id for each in game.spectators):
        game.spectators.append(Spectator(person))
    return next(each for each in game.spectators if each.person.id == person.id)


def follow(table: Table) -> None:
    """Keeps track of these people when they change nick, or when they or the bot reconnect."""
    listing.follow_logins(table)
    record, game = table.record, table.game
    if not record.queue and not (game and (game.spectators or game.offers)):
        return
    present = list(table.fronts.onlookers())
    record.queue = [find_among(person, present) or person for person in record.queue]
    if game:
        for watcher in game.spectators:
            _follow_watcher(table, watcher, present)
        for offer in game.offers:
            offer.to = next((each for each in present if is_surely_same(offer.to, each)), offer.to)


def _follow_watcher(table: Table, watcher: Spectator, present: Sequence[Person]) -> None:
    """From a shared user@host, a new connection must ask to watch, like anyone else."""
    found = find_among(watcher.person, present) or watcher.person
    is_doubtful = not is_surely_same(watcher.person, found) and sharers(found, present)
    if watcher.is_watching and is_doubtful:
        watcher.is_watching = False
        table.emit(say("spectate.hint"), found.id, "aside")
    watcher.person = found


def forget_those_impersonated(table: Table, renamed: Sequence[Person]) -> None:
    """Whoever changes to the nick of someone who has gone does not get his place with it."""

    def is_impersonated(known: Person) -> bool:
        found = find_among(known, table.fronts.onlookers()) if renamed else None
        return found is not None and found in renamed and not is_surely_same(known, found)

    table.record.queue = [each for each in table.record.queue if not is_impersonated(each)]
    for watcher in table.game.spectators if table.game else ():
        watcher.is_watching = watcher.is_watching and not is_impersonated(watcher.person)
