"""Admins' commands. None shows anything of a running game's cards."""

from wolfbot.engine.cards import Seat
from wolfbot.files.problems import BadInput
from wolfbot.store.sanctions import Sanction
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import clock, game_flow, lobby, presence
from wolfbot.table.masks import ACCOUNT, masks_of
from wolfbot.table.names import find_seat, fold
from wolfbot.table.refusal import Cannot
from wolfbot.text import shorten


def stop(request: Request) -> None:
    if request.table.record.lobby:
        lobby.close(request.table, "lobby.stopped")
    else:
        game_flow.stop(request.table, request.running_game(), "table.stopped")


def skip(request: Request) -> None:
    table = request.table
    if table.record.lobby:
        table.record.lobby.start_from = table.now
        table.announce("admin.skipped")
        table.announce("lobby.ready")
        return
    game = request.running_game()
    table.announce("admin.skipped")
    clock.end_phase(table, game)


def remove(request: Request) -> None:
    table = request.table
    if not table.chairs:
        raise Cannot("no_game")
    living = table.game.state.alive if table.game else tuple(map(Seat, range(len(table.chairs))))
    seat = find_seat(request.word(), table.narrator, living)
    if seat not in living:
        raise Cannot("dead_already", name=table.chairs[seat].name)
    presence.remove(table, [seat], "removed")


def ban(request: Request) -> None:
    """The house then clears the banned from every table."""
    table, word = request.table, request.nick()
    known = [*table.onlookers(), *table.people().values()]
    person = next((each for each in known if fold(each.nick) == fold(word)), None)
    if person:
        table.store.sanctions.add(Sanction("ban", person.nick, tuple(masks_of(person)), None))
    elif word.casefold().startswith(ACCOUNT) or "@" in word:
        is_whole = word.casefold().startswith(ACCOUNT) or "!" in word
        table.store.sanctions.add(Sanction("ban", word, (word if is_whole else f"*!{word}",), None))
    else:
        raise Cannot("nobody_to_ban", word=shorten(word))
    request.reply(table.narrator.say("admin.banned", name=person.nick if person else word))


def unban(request: Request) -> None:
    table, word = request.table, request.nick()
    now_called = [m for p in table.onlookers() if fold(p.nick) == fold(word) for m in masks_of(p)]
    names = {
        each.name
        for each in table.store.sanctions.in_force()
        for mask in each.masks
        if fold(word) in (fold(each.name), fold(mask)) or mask in now_called
    }
    if not names:
        raise Cannot("not_banned", word=shorten(word))
    table.store.sanctions.lift(s for s in table.store.sanctions.in_force() if s.name in names)
    request.reply(table.narrator.say("admin.unbanned", name=table.narrator.series(sorted(names))))


def bans(request: Request) -> None:
    narrator = request.table.narrator
    masks: dict[str, list[str]] = {}
    for each in request.table.store.sanctions.in_force():
        masks.setdefault(each.name, []).extend(each.masks)
    listed = (name if m == [name] else f"{name} ({', '.join(m)})" for name, m in masks.items())
    request.reply(narrator.say("admin.bans", names=narrator.series(listed)), private=True)


def reload(request: Request) -> None:
    catalogue = request.table.catalogue
    try:
        catalogue.reload()
    except BadInput as error:
        raise Cannot("reload", problem=str(error).splitlines()[0]) from None
    counts = {"rulesets": len(catalogue.rulesets), "themes": len(catalogue.themes)}
    request.reply(request.table.narrator.say("admin.reloaded", **counts))
