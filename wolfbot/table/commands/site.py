"""The site's address, and asking to be left out of it."""

from wolfbot.table import listing
from wolfbot.table.commands.request import Request
from wolfbot.table.words import say


def site(request: Request) -> None:
    url = request.table.settings.site_url
    if answer := request.option("on", "off"):
        listing.set_listed(request.table, request.person, answer == "on")
        request.reply(say("site.listed" if answer == "on" else "site.left_out"), private=True)
    else:
        request.reply(say("site.address", url=url) if url else say("site.none"), say("site.hint"))
