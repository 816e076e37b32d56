"""A game with side channels, and no server."""

from tests.irc.line_by_line import LineByLine
from tests.support.club import SEVEN, Club


def in_play(**settings) -> LineByLine:
    server = LineByLine(Club(**settings).deal(first_phase="night"), [*SEVEN, "spy"])
    server.lines = server.send_all()
    return server


def den(server):
    return server.channel.rooms.current("wolves").entry


def pinned(**settings):
    return in_play(wolves_channel="#den", dead_channel="#crypt", **settings)


def about_den(server):
    return [line for line in server.send_all() if "#den" in line]


def chores(server):
    """What is sent about side channels, with its priority."""
    sent = iter(server.send_next, None)
    return [(o.line.split()[0], o.priority) for o in sent if o.line.split()[1].startswith("#wolf")]
