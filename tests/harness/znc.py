"""The bouncer ZNC, in front of one of the test servers."""

from collections.abc import Iterable
from typing import Any

from . import unprivileged
from .bot import Address
from .process import Process
from .programs import unpacked_tree
from .servers import Server


class Znc(Server):
    """It is on the `network` as wolfbot, and its clients give `password` as the server's.

    `throttled` keeps ZNC's own flood protection.
    """

    program_name = "znc"

    def __init__(self, network: Address, **options: Any) -> None:
        self._network = network
        super().__init__(password="owner/test:sesame", **options)

    def _config_parts(self) -> Iterable[str]:
        self.program = unprivileged.reachable(self.program, self.folder)
        if tree := unpacked_tree(self.program):
            (self.folder / "modules").symlink_to(tree / "usr/lib/znc")
        (self.folder / "configs").mkdir()
        (self.folder / "configs/znc.conf").symlink_to(self._config_file)
        flood_rate = 2 if self.throttled else -1
        yield self._render(network_port=self._network.port, flood_rate=flood_rate)

    def _spawn(self) -> Process:
        command = [self.program, "--foreground", "--datadir", self.folder]
        return unprivileged.start(command, self.folder)
