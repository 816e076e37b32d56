"""Where the link from `!web` leads.

Its token comes after the `#`, which a browser does not send. So no proxy logs it and no preview
spends it: the page's script posts it.
"""

from collections.abc import Callable

from aiohttp import web

from wolfbot.table import passes
from wolfbot.table.table import Table
from wolfbot.web import callers, page
from wolfbot.web.front import WebFront
from wolfbot.web.irc_side import SEAT_COOKIE
from wolfbot.web.limits import Refusal

_SCRIPT = """\
const form = Object.assign(document.createElement("form"), { method: "post", hidden: true });
const token = location.hash.slice(1);
form.append(Object.assign(document.createElement("input"), { name: "token", value: token }));
history.replaceState(null, "", location.pathname);
document.body.append(form);
form.submit();
"""


class SeatLink:
    def __init__(self, front: WebFront, table_of: Callable[[web.Request], Table]) -> None:
        self._front, self._table_of = front, table_of

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/play/{name}/seat", self._page),
            web.get("/play/{name}/seat.js", self._script),
            web.post("/play/{name}/seat", self._spend),
        ]

    async def _page(self, request: web.Request) -> web.Response:
        text = page.message(self._table_of(request), "door.link_opening", "../../")
        text = text.replace("</body>", '<script src="seat.js"></script></body>')
        return web.Response(text=text, content_type="text/html")

    async def _script(self, request: web.Request) -> web.Response:
        return web.Response(text=_SCRIPT, content_type="text/javascript")

    async def _spend(self, request: web.Request) -> web.Response:
        given, table = str((await request.post()).get("token", "")), self._table_of(request)
        with self._front.host.tables.at(table):
            token = passes.spend_link(table, given)
        self._front.refresh(table)  # closes his earlier page
        to_the_table = f"../{request.rel_url.raw_parts[-2]}"
        response = web.Response(status=303, headers={"Location": to_the_table})
        if token:  # from this path, the cookie holds for this table alone
            callers.set_cookie(request, response, SEAT_COOKIE, token)
        elif not self._front.irc_side.person_with(table, request):
            raise Refusal("link_spent", 403)
        return response
