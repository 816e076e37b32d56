"""A private link to one's own seat."""

from wolfbot.narration.times import minutes
from wolfbot.table import passes
from wolfbot.table.commands import site
from wolfbot.table.commands.request import Request
from wolfbot.table.person import HOME
from wolfbot.table.refusal import Cannot
from wolfbot.table.words import say


def link(request: Request) -> None:
    table, person, address = request.table, request.person, request.table.fronts.address()
    if request.option("on", "off") or (address is None and table.settings.site_url):
        site.site(request)  # the word has that meaning too
        return
    if address is None:
        raise Cannot("no_web")
    if request.via != HOME:
        raise Cannot("on_the_web")
    if table.seats.seat_of(person.id) is None:
        raise Cannot("web_needs_a_seat")
    url = address + passes.issue_link(table, person)
    text = say("guests.link", url=url, time=minutes(passes.LINK_LASTS))
    table.emit(text, person.id, "reply", event="web", topic="web", extra="link")
