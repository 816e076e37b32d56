"""Questions about the bot itself."""

import time

from wolfbot import __version__
from wolfbot.narration.times import date, span
from wolfbot.table.commands.request import Request
from wolfbot.table.words import join, say, series
from wolfbot.text import shorten

LOG_LENGTH = 10


def version(request: Request) -> None:
    request.reply(say("about.version", program="wolfbot", version=__version__))


def admins(request: Request) -> None:
    """Only those who are here, and by nick: a mask could give an address away."""
    table = request.table
    here = [person.nick for person in table.fronts.onlookers() if table.bot_wide.is_admin(person)]
    key = "about.admins" if here else "about.no_admins"
    request.reply(say(key, names=series(sorted(here, key=str.casefold))))


def health(request: Request) -> None:
    table, bot = request.table, request.table.bot_wide
    line = say(
        "about.health",
        uptime=span(table.narrator.theme, time.monotonic() - bot.started_at),
        lag=f"{max((front.lag() for front in bot.fronts), default=0):.1f}",
        lines=sum(front.backlog() for front in bot.fronts),
        games=sum(each.is_playing for each in table.neighbours),
        lobbies=sum(each.record.lobby is not None for each in table.neighbours),
    )
    request.reply(line, say("admin.stopping") if bot.is_stopping else "")


def log(request: Request) -> None:
    entries = [
        say(
            "about.action",
            date=date(request.table.narrator.theme, each.at),
            name=each.author,
            channel=each.channel,
            command=shorten(each.command, 100),
        )
        for each in request.table.store.admin_log.latest(LOG_LENGTH)
    ]
    request.reply(join(*entries, by=" | ") or say("about.no_actions"), private=True)
