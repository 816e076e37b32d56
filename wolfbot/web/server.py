"""The HTTP server: its socket, and what holds for every request."""

import logging
import os
import socket
import sys
from functools import lru_cache

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from wolfbot.faults import log_fault
from wolfbot.files.problems import BadInput
from wolfbot.settings import Web
from wolfbot.web import callers, limits, page
from wolfbot.web.front import WebFront
from wolfbot.web.limits import Refusal
from wolfbot.web.responses import base_of, html
from wolfbot.web.routes import Routes

log = logging.getLogger(__name__)

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none';"
    " frame-ancestors 'none'",
    # Other sites get none. With `no-referrer`, our own form would name no origin.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_ADDRESSES_KEPT = 10_000
_UNKNOWN_PROXY = (
    "%s forwards browsers' requests, but is not in [web] proxies, so all who come through it share"
    " one address's limits and bans. If it is your proxy, add it there."
)


def listen(settings: Web) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.address[0] else socket.AF_INET
    try:
        return socket.create_server(settings.address, family=family)
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else error
        raise BadInput(f"Cannot listen on {settings.listen}: {why}. Choose another port.") from None


def _application(front: WebFront, host_key: str | None) -> web.Application:
    routes = Routes(front, host_key)
    allowance_of = lru_cache(_ADDRESSES_KEPT)(lambda address: limits.Allowance(*limits.REQUESTS))
    has_warned = False  # once, since anyone can pose as a proxy

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        nonlocal has_warned
        if not has_warned and callers.is_from_an_unknown_proxy(request, front.settings):
            has_warned = True
            log.warning(_UNKNOWN_PROXY, request.remote)
        address = callers.address_of(request, front.settings)
        try:
            if address and not allowance_of(address).take():
                raise Refusal("too_fast", 429)
            if not callers.is_from_our_site(request, front.settings):
                raise Refusal("wrong_site", 403)
            return await handler(request)
        except Refusal as refusal:
            table = routes.table_of(request) or front.host.tables.all[0]
            return html(page.message(table, refusal.key, base_of(request)), refusal.status)
        # The last is aiohttp's, as it quotes a header that is not UTF-8.
        except (TimeoutError, web.RequestPayloadError, UnicodeEncodeError):
            raise web.HTTPBadRequest from None
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            log_fault(log, "a bug spoilt a browser's request")
            raise web.HTTPInternalServerError from None

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Server"] = "wolfbot"
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)

    async def close_sockets(app: web.Application) -> None:
        front.close_all(WSCloseCode.SERVICE_RESTART)

    app = web.Application(middlewares=[guard], client_max_size=limits.LONGEST_MESSAGE)
    app.add_routes(routes.all())
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(close_sockets)
    return app


async def ready_runner(front: WebFront, host_key: str | None = None) -> web.AppRunner:
    runner = web.AppRunner(
        _application(front, host_key),
        access_log=None,
        keepalive_timeout=limits.PATIENCE,
        shutdown_timeout=1,
    )
    await runner.setup()
    assert runner.server
    handle = runner.server.request_handler

    async def handle_any_expectation(request: web.BaseRequest) -> web.StreamResponse:
        """aiohttp quotes an unknown Expect header too, before any middleware."""
        try:
            return await handle(request)
        except UnicodeEncodeError:
            raise web.HTTPExpectationFailed from None

    runner.server.request_handler = handle_any_expectation
    return runner


async def serve(front: WebFront, listener: socket.socket, host_key: str | None = None) -> None:
    """Runs until it is cancelled."""
    # Its logs would quote links and cookies.
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
    _allow_many_sockets()
    front.sweep()
    runner = await ready_runner(front, host_key)
    try:
        await web.SockSite(runner, listener, backlog=1024).start()
        log.info("browsers play at %s", front.settings.link(front.host.tables.all[0].channel))
        await front.keep_up()
    finally:
        await runner.cleanup()


def _allow_many_sockets() -> None:
    """A process usually starts with leave to open only 1,024."""
    if sys.platform == "linux":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
