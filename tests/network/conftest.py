from collections.abc import Callable, Iterator
from typing import Any

import pytest

from tests.harness import Bot, Server

from .party import Party, house_config, house_files, nicks


@pytest.fixture
def start_bot(start_bot) -> Iterator[Callable[..., Bot]]:
    """The bot survives its own faults, so only its log would show them."""
    bots = []

    def start(*arguments: Any, **options: Any) -> Bot:
        bots.append(start_bot(*arguments, **options))
        return bots[-1]

    yield start
    for bot in bots:
        assert " ERROR " not in bot.log
        assert "Traceback" not in bot.log


@pytest.fixture
def seat(start_bot) -> Callable[..., Party]:
    """People and the bot in a channel. Further keywords are the channel's settings."""

    def seat(
        server: Server,
        count: int = 5,
        *,
        via: Any = None,
        ruleset: dict[str, Any] | None = None,
        opped: bool = True,
        **settings: Any,
    ) -> Party:
        host, *players = server.clients(["host", *nicks(count)])
        party = Party(server, host, players)
        party.bot = start_bot(
            house_config(via or server, settings), files=house_files(**ruleset or {})
        )
        party.bot.wait_log("joined")
        if opped:
            party.op_bot()
        return party

    return seat
