"""What is the same for all who ask: the page's files, the site, replays and QR codes."""

import gzip
import io
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import segno
from aiohttp import web

from wolfbot.replay.page import as_page
from wolfbot.replay.played import Played
from wolfbot.settings import ChannelSettings
from wolfbot.site.holders import leave_out
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.web import page
from wolfbot.web.limits import Refusal

_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
# These pages have their style inside them, and no script.
_NO_SCRIPT = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self' 'unsafe-inline';"
    " img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}


async def static_file(request: web.Request) -> web.Response:
    if (name := request.match_info["file"]) not in page.FILES:
        raise Refusal("not_found", 404)
    body = page.FILES[name]
    headers = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _packed(name), "gzip"
    kind = _TYPES[name.rpartition(".")[2]]
    return web.Response(body=body, headers=headers, content_type=kind, charset="utf-8")


def site_page(channels: Sequence[ChannelSettings], path: str) -> web.FileResponse | None:
    """Of the first channel that has a site."""
    folder = next((Path(each.site) for each in channels if each.site), None)
    is_a_page = re.fullmatch(r"([\w-]{1,40}/)?[\w-]{1,80}\.(html|css)", path, re.ASCII)
    if not (folder and is_a_page and (folder / path).is_file()):
        return None
    return web.FileResponse(folder / path, headers={**_NO_SCRIPT, "Cache-Control": "no-cache"})


def replay(table: Table, person: Person | None, number: str) -> web.Response:
    """The table's last game, or an earlier one for those who played in it."""
    archive = table.store.archive
    listing = archive.listing(int(number)) if re.fullmatch(r"[0-9]{1,9}", number) else None
    if not listing or listing.channel != table.channel or not listing.can_replay:
        raise Refusal("not_found", 404)
    rows, game = archive.seats(listing.number), Game.load(archive.finished_game(listing.number))
    assert game
    record = person and archive.people.with_identity(person.identity)
    if not (record and any(row.person == record for row in rows)):
        if listing.number != archive.last_number(table.channel):
            raise Refusal("not_found", 404)
        say, unlisted = table.narrator.say, archive.people.unlisted()
        leave_out(game, rows, unlisted, lambda n: say("site.player.unnamed", number=n))
    listing = replace(listing, channel=table.settings.name)
    played = Played(listing, game, archive.entries(game.number), table.catalogue.theme(game.theme))
    return web.Response(text=as_page(played), content_type="text/html", headers=_NO_SCRIPT)


@lru_cache(maxsize=256)
def qr_code(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, "svg", light="#fff", omitsize=True)
    return picture.getvalue()


@cache
def _packed(name: str) -> bytes:
    return gzip.compress(page.FILES[name])
