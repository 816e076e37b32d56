"""The servers whose stock throttles the benchmarks run against."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from tests.harness import IRCU, SOLANUM, Hybrid, Inspircd, Profile, Proxy, Server

# Gives the server that people connect to, and the proxy that the bot does.
Setting = Callable[[], AbstractContextManager[tuple[Server, Proxy]]]


@contextmanager
def real(kind: type[Server]) -> Iterator[tuple[Server, Proxy]]:
    with kind(throttled=True) as server, Proxy(server) as proxy:
        yield server, proxy


@contextmanager
def imitated(profile: Profile) -> Iterator[tuple[Server, Proxy]]:
    """Solanum and current ircu are not packaged. Both offer echo-message."""
    modules = ["cap", "ircv3", "ircv3_echomessage"]
    with Inspircd(modules=modules) as server, Proxy(server, profile) as proxy:
        yield server, proxy


SERVERS: dict[str, Setting] = {
    "InspIRCd": partial(real, Inspircd),
    "Solanum's limits": partial(imitated, SOLANUM),
    "hybrid": partial(real, Hybrid),
    "ircu's limits": partial(imitated, IRCU),
}
