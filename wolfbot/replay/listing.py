"""The latest games, a line each."""

import time

from wolfbot.store.archive import Archive, Listing
from wolfbot.text import columns, counted

MOST_LISTED = 30

_HEADINGS = ("game", "started (UTC)", "channel", "ruleset", "players", "result")


def list_games(archive: Archive) -> list[str]:
    listings = archive.latest_listings(MOST_LISTED + 1)
    if not listings:
        return ["No game has been played with this bot yet."]
    lines = columns([_HEADINGS, *map(_row, listings[:MOST_LISTED])])
    if len(listings) > MOST_LISTED:
        lines.append(f"Only the latest {MOST_LISTED} are listed. Older games replay by number too.")
    return lines


def _row(listing: Listing) -> tuple[str, ...]:
    players = str(listing.players)
    if listing.computers:
        players += f" ({counted(listing.computers, 'computer')})"
    result = f"{listing.winner.replace('_', ' ')} won" if listing.winner else "stopped"
    return (
        str(listing.number),
        time.strftime("%Y-%m-%d %H:%M", time.gmtime(listing.started_at)),
        listing.channel,
        listing.ruleset,
        players,
        "running" if listing.ended_at is None else result,
    )
