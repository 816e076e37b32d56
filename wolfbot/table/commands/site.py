"""The site's address, and asking to be left out of it."""

from wolfbot.store.people import identity
from wolfbot.table.commands.request import Request


def site(request: Request) -> None:
    say, url = request.table.narrator.say, request.table.settings.site_url
    if wish := request.option("on", "off"):
        _set_listed(request, wish == "on")
        request.reply(say("site.listed" if wish == "on" else "site.left_out"), private=True)
    else:
        request.reply(say("site.address", url=url) if url else say("site.none"), say("site.hint"))


def _set_listed(request: Request, is_listed: bool) -> None:
    """Games that he played under this nick without logging in are a record of their own."""
    archive, person = request.table.store.archive, request.person
    own = archive.people.enrol(person.nick, person.account)
    for each in (own, archive.people.with_identity(identity(person.nick, None)) or own):
        archive.people.set_listed(each, is_listed)
    archive.note_revision()
