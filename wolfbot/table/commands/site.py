"""The site's address, and asking to be left out of it."""

from wolfbot.table import listing
from wolfbot.table.commands.request import Request


def site(request: Request) -> None:
    say, url = request.table.narrator.say, request.table.settings.site_url
    if wish := request.option("on", "off"):
        listing.set_listed(request.table, request.person, wish == "on")
        request.reply(say("site.listed" if wish == "on" else "site.left_out"), private=True)
    else:
        request.reply(say("site.address", url=url) if url else say("site.none"), say("site.hint"))
