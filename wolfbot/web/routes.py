"""The addresses that a browser asks for."""

import asyncio
import hmac
import re
from urllib.parse import parse_qs, quote

from aiohttp import web

from wolfbot.settings import PRIVATE, table_path
from wolfbot.table import passes
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.web import callers, connection, deeds, limits, page, published
from wolfbot.web.callers import COOKIE, HOST_COOKIE, SEAT_COOKIE, Ticket
from wolfbot.web.front import NOT_ADMITTED, WebFront
from wolfbot.web.limits import Refusal
from wolfbot.web.private_tables import channel_of
from wolfbot.web.responses import base_of, html, see_other
from wolfbot.web.viewers import Viewer


def _path_of_the_table(request: web.Request) -> str:
    return f"play/{quote(request.match_info['name'], safe='')}"


async def _posted(request: web.Request, field: str) -> str:
    form = await asyncio.wait_for(request.read(), limits.PATIENCE)
    return parse_qs(form.decode(errors="replace")).get(field, [""])[0]


async def _to_the_table(request: web.Request) -> web.Response:
    return see_other(request, _path_of_the_table(request))


class Routes:
    def __init__(self, front: WebFront, host_key: str | None) -> None:
        """Whoever has `host_key` is an admin. Each private table has a lesser key."""
        self._front, self._tables, self._host_key = front, front.host.tables, host_key

    def all(self) -> list[web.RouteDef]:
        return [
            web.get("/play/{name}", self._table_page),
            web.post("/play/{name}", self._join),
            web.get("/play/{name}/", _to_the_table),
            web.get("/play/{name}/host", self._hosts_link),
            web.get("/play/{name}/seat", self._seats_link),
            web.post("/play/{name}/seat", self._spend_seats_link),
            web.get("/play/{name}/socket", self._socket),
            web.get("/play/{name}/screen", self._screen),
            web.get("/play/{name}/{screen:screen}/socket", self._socket),
            web.get("/play/{name}/qr.svg", self._qr_code),
            web.get("/play/{name}/screen/qr.svg", self._qr_code),
            web.get("/new", self._offer_a_table),
            web.post("/new", self._open_a_table),
            web.get("/static/{file}", published.static_file),
            web.get("/{path:.*}", self._site_page),
        ]

    def table_of(self, request: web.Request) -> Table | None:
        name = request.match_info.get("name", "")
        for table in self._tables.all:
            if not table.is_private and table.channel.removeprefix("#") == name.casefold():
                return table
        return self._tables.named(channel_of(name))

    async def _table_page(self, request: web.Request) -> web.Response:
        table = self._table(request)
        try:
            person = self._person(table, request)
        except Refusal as refusal:
            self._require_open(table)
            ticket = callers.ticket_of(request)
            return html(self._door(table, request, refusal.key, ticket.name if ticket else ""))
        if "replay" in request.query:
            self._require_open(table, person)
            return published.replay(table, person, request.query["replay"])
        if person is None:
            self._require_open(table)
            response = html(self._door(table, request))
            if not callers.ticket_of(request):  # now, so that a double tap on Join is one guest
                callers.set_cookie(request, response, COOKIE, str(Ticket(callers.new_token())))
            return response
        self._admit(table, person, request)
        return html(page.shell(table, person, base_of(request), link=self._link(request)))

    async def _join(self, request: web.Request) -> web.Response:
        typed = await _posted(request, "name")
        table, known = self._table(request), callers.ticket_of(request)
        self._require_open(table)
        ticket = Ticket(known.token if known else callers.new_token(), typed)
        try:
            person = self._front.guest_with(table, ticket, self._address(request))
        except Refusal as refusal:
            return html(self._door(table, request, refusal.key, typed), refusal.status)
        viewer = self._admit(table, person, request)
        if not viewer.allowance.take():
            raise Refusal("too_fast", 429)
        deeds.join(self._front, viewer, person)
        response, name = await _to_the_table(request), person.nick.partition(".")[0]
        callers.set_cookie(request, response, COOKIE, str(Ticket(ticket.token, name)))
        return response

    async def _hosts_link(self, request: web.Request) -> web.Response:
        if not self._is_host_key(self._table(request), key := request.query.get("key", "")):
            raise Refusal("not_found", 404)
        response = await _to_the_table(request)
        callers.set_cookie(request, response, HOST_COOKIE, key)
        return response

    async def _seats_link(self, request: web.Request) -> web.Response:
        """From `!web`. The script posts its token."""
        table, base = self._table(request), base_of(request)
        return html(page.message(table, "door.link_opening", base, script="seat.js"))

    async def _spend_seats_link(self, request: web.Request) -> web.Response:
        given, table = await _posted(request, "token"), self._table(request)
        with self._tables.at(table):
            token = passes.spend_link(table, given)
        self._front.refresh(table)  # closes his earlier page
        response = await _to_the_table(request)
        if token:
            callers.set_cookie(request, response, SEAT_COOKIE, token)
        elif not self._front.irc_side.person_with(table, request):
            raise Refusal("link_spent", 403)
        return response

    async def _screen(self, request: web.Request) -> web.Response:
        table = self._table(request)
        self._require_open(table)
        if "replay" in request.query:
            return published.replay(table, None, request.query["replay"])
        if self._front.admit(table, None).has_all_its_screens:
            raise Refusal("crowded", 503)
        return html(page.shell(table, None, base_of(request), link=self._link(request)))

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        """A browser cannot read why a handshake failed, so it is refused after one."""
        page_id, after = request.query.get("page", ""), request.query.get("after", "0")
        if not re.fullmatch(r"[\w-]{1,40} \d{1,9}", f"{page_id} {after}", re.ASCII):
            raise web.HTTPBadRequest(text="Give ?page=ID&after=NUMBER.")
        socket, code = connection.new_socket(), NOT_ADMITTED
        await socket.prepare(request)
        if viewer := self._viewer(request):
            opened = connection.Connection(self._front, viewer, page_id, int(after))
            code = await opened.serve(socket)
        await connection.close(request, socket, code)
        return socket

    async def _qr_code(self, request: web.Request) -> web.Response:
        self._table(request)
        picture = published.qr_code(self._link(request))
        return web.Response(body=picture, content_type="image/svg+xml")

    async def _offer_a_table(self, request: web.Request) -> web.Response:
        self._require_private_tables()
        table, base = self._tables.all[0], base_of(request)
        return html(page.message(table, "door.open", base, button="door.open_button"))

    async def _open_a_table(self, request: web.Request) -> web.Response:
        self._require_private_tables()
        token = self._front.private_tables.open(self._address(request))
        return see_other(request, f"play/{token}/host?key={self._host_key_of(channel_of(token))}")

    async def _site_page(self, request: web.Request) -> web.StreamResponse:
        path, channels = request.match_info["path"], [each.settings for each in self._tables.all]
        if found := published.site_page(channels, path or "index.html"):
            return found
        if path:
            raise Refusal("not_found", 404)
        return see_other(request, table_path(channels[0].name))

    def _table(self, request: web.Request) -> Table:
        if table := self.table_of(request):
            return table
        raise Refusal("not_found", 404)

    def _person(self, table: Table, request: web.Request) -> Person | None:
        if person := self._front.irc_side.person_with(table, request):
            return person
        ticket = callers.ticket_of(request)
        if ticket and ticket.name:
            return self._front.guest_with(table, ticket, self._address(request))
        return self._front.placed_with(table, ticket) if ticket else None

    def _viewer(self, request: web.Request) -> Viewer | None:
        try:
            table = self._table(request)
            if "screen" in request.match_info:
                return self._front.admit(table, None)
            person = self._person(table, request)
            return self._admit(table, person, request) if person else None
        except Refusal:
            return None

    def _admit(self, table: Table, person: Person, request: web.Request) -> Viewer:
        viewer = self._front.admit(table, person, self._address(request))
        viewer.is_host = self._is_host(table, request)
        return viewer

    def _door(self, table: Table, request: web.Request, problem: str = "", name: str = "") -> str:
        return page.door(table, base_of(request), self._is_host(table, request), problem, name)

    def _is_host(self, table: Table, request: web.Request) -> bool:
        return self._is_host_key(table, request.cookies.get(HOST_COOKIE, ""))

    def _require_open(self, table: Table, person: Person | None = None) -> None:
        self._front.irc_side.require_admitted(table, person)

    def _require_private_tables(self) -> None:
        if not self._front.settings.private_tables:
            raise Refusal("not_found", 404)

    def _host_key_of(self, channel: str) -> str | None:
        is_private = channel.startswith(PRIVATE)
        return callers.signed(self._front.secret, channel) if is_private else self._host_key

    def _is_host_key(self, table: Table, given: str) -> bool:
        key = self._host_key_of(table.channel)
        return key is not None and given.isascii() and hmac.compare_digest(given, key)

    def _address(self, request: web.Request) -> str:
        return callers.address_of(request, self._front.settings)

    def _link(self, request: web.Request) -> str:
        root = self._front.settings.url or f"http://{request.host}"
        return f"{root}/{_path_of_the_table(request)}"
