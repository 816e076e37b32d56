"""Every link is relative, for a proxy's sub-path."""

from aiohttp import web


def html(text: str, status: int = 200) -> web.Response:
    return web.Response(text=text, status=status, content_type="text/html")


def base_of(request: web.Request) -> str:
    """The way up to the server's root."""
    return "../" * (request.rel_url.raw_path.count("/") - 1) or "./"


def see_other(request: web.Request, path: str) -> web.Response:
    """`path` is below the server's root."""
    return web.Response(
        status=303, headers={"Location": base_of(request).removeprefix("./") + path}
    )
