"""Two InspIRCds, linked through a relay that can stall, be cut and heal: a real netsplit."""

from collections.abc import Iterable, Sequence
from types import SimpleNamespace
from typing import Any

from .client import Client
from .ports import HOST
from .process import poll
from .proxy import Proxy
from .servers import Inspircd, render

NEAR, FAR, SERVICES = "inspircd.example.test", "far.example.test", "services.example.test"


class LinkedInspircd(Inspircd):
    """This is the near server, and `far` the other. Both get the same options."""

    def __init__(self, *, modules: Sequence[str] = (), **options: Any) -> None:
        super().__init__(modules=[*modules, "spanningtree"], **options)
        try:
            address = SimpleNamespace(host=HOST, port=self._server_port)
            self._relay = self._cleanup.enter_context(Proxy(address))
            far = _Far(self._relay.port, modules=self._modules, **options)
            self.far = self._cleanup.enter_context(far)
            self._probes = [self.client("nearprobe"), self.far.client("farprobe")]
            self._wait_until_linked(True)
        except BaseException:
            self.close()
            raise

    def stall(self) -> None:
        """The link loses all that is sent into it, and neither server knows yet."""
        self._relay.go_silent()

    def split(self) -> None:
        self._relay.accepting = False
        self._relay.cut()
        self._wait_until_linked(False)

    def heal(self) -> None:
        self._relay.accepting = True
        self._wait_until_linked(True)

    def _config_parts(self) -> Iterable[str]:
        self._server_port = self._reserve_port()
        yield from super()._config_parts()
        yield f'<bind address="{HOST}" port="{self._server_port}" type="servers">'
        yield render("inspircd-link", other=FAR, port=self._server_port)

    def _wait_until_linked(self, is_wanted: bool) -> None:
        def sees(probe: Client, other: Client) -> bool:
            since = probe.mark()
            probe.send(f"ISON {other.nick}")
            return other.nick in probe.wait_for(" 303 ", since=since).text

        near, far = self._probes
        poll(lambda: sees(near, far) == sees(far, near) == is_wanted, f"linked to be {is_wanted}")


class _Far(Inspircd):
    def __init__(self, relay_port: int, **options: Any) -> None:
        self._relay_port = relay_port
        super().__init__(**options)

    def _config_parts(self) -> Iterable[str]:
        yield from (part.replace(NEAR, FAR) for part in super()._config_parts())
        yield render("inspircd-link", other=NEAR, port=self._relay_port)
        if "sasl" in self._modules:  # the near server has services
            yield f'<uline server="{SERVICES}" silent="yes"><sasl target="{SERVICES}">'
        yield f'<autoconnect period="1" server="{NEAR}">'
