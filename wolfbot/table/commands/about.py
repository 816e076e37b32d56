"""Questions about the bot itself."""

import time

from wolfbot import __version__
from wolfbot.narration.times import date, span
from wolfbot.table.commands.request import Request
from wolfbot.text import shorten

LOG_LENGTH = 10


def version(request: Request) -> None:
    request.reply(
        request.table.narrator.say("about.version", program="wolfbot", version=__version__)
    )


def admins(request: Request) -> None:
    """Only those who are here, and by nick: a mask could give an address away."""
    table, narrator = request.table, request.table.narrator
    here = [person.nick for person in table.onlookers() if table.bot_wide.is_admin(person)]
    key = "about.admins" if here else "about.no_admins"
    request.reply(narrator.say(key, names=narrator.series(sorted(here, key=str.casefold))))


def health(request: Request) -> None:
    table, bot, say = request.table, request.table.bot_wide, request.table.narrator.say
    line = say(
        "about.health",
        uptime=span(table.narrator.theme, time.monotonic() - bot.started_at),
        lag=f"{bot.lag():.1f}",
        lines=bot.unsent_lines(),
        games=sum(each.is_playing for each in table.neighbours),
        lobbies=sum(each.record.lobby is not None for each in table.neighbours),
    )
    request.reply(line, say("admin.stopping") if bot.is_stopping else "")


def log(request: Request) -> None:
    say = request.table.narrator.say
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
    request.reply(" | ".join(entries) or say("about.no_actions"), private=True)
