"""`stats` in a game: what may be left."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.view import public_view
from wolfbot.table.census.ranges import Range, census
from wolfbot.table.census.seen import seen_by_all
from wolfbot.table.commands.request import Request
from wolfbot.table.words import Words, join, say, title

MOST_DOUBTFUL = 12  # roles that may not be there at all; a longer list would tell nothing


def show(request: Request) -> None:
    state = request.running_game().state
    left = census(seen_by_all(public_view(state), request.table.events()))
    if left is None:
        return
    doubtful = [role for role, count in left.roles.items() if not count.least]
    hidden = doubtful if len(doubtful) > MOST_DOUBTFUL else list[RoleId]()
    book = state.book
    listed = [role for role in left.roles if role not in hidden]
    listed.sort(key=lambda role: (not book[role].pack, role == book.stock.plain))
    roles = join(*(join(title(role), str(left.roles[role])) for role in listed), by=", ")
    traits = join(*(join(title(each), str(count)) for each, count in left.traits.items()), by=", ")
    request.reply_about_game(
        _wolves(left.wolves),
        say("left.roles", roles=roles) if roles else "",
        say("left.others") if hidden else "",
        say("left.traits", traits=traits) if traits else "",
    )


def _wolves(count: Range) -> Words:
    if count.least == count.most:
        return say("left.wolves", wolves=count.most)
    return say("left.wolves_between", least=count.least, most=count.most)
