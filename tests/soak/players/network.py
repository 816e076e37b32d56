"""Where the clients connect: one server, or two linked ones with services."""

from dataclasses import dataclass

from tests.harness import InspircdWithServices, Server
from tests.harness.linked import LinkedInspircd

PASSWORD = "sesame-123"


class LinkedWithServices(LinkedInspircd, InspircdWithServices):
    """The bot, the operators and the services are on the near server."""


@dataclass(frozen=True)
class Access:
    """How one client gets in."""

    port: int
    is_far: bool = False
    has_account: bool = False


def access(server: Server, seat: int) -> Access:
    """On linked servers two in five players are far, and every other one has an account."""
    if not isinstance(server, LinkedWithServices):
        return Access(server.port)
    is_far = seat % 5 in (1, 2)
    return Access(server.far.port if is_far else server.port, is_far, has_account=seat % 2 == 1)
