"""Debian's ircd-hybrid, the server that OFTC's and Rizon's descend from.

It has no setting for its folders, nor one that stops it from looking up each client's address.
So a private copy is run, in which those names are rewritten.
"""

import os
import shutil
import socket
from collections.abc import Iterable
from pathlib import Path

from . import background, unprivileged
from .ports import HOST
from .process import Process
from .programs import MissingServer, unpacked_tree
from .servers import Server

MODULES = "/usr/lib/ircd-hybrid/modules/"


class Hybrid(Server):
    """It has no TLS port."""

    program_name = "ircd-hybrid"

    def _config_parts(self) -> Iterable[str]:
        self._copy_program(self._start_name_server())
        yield self._render(
            password_line=f'password = "{self.password}";' if self.password else "",
            flags="exceed_limit" + ("" if self.throttled else ", can_flood"),
            backlog="2560 bytes" if self.throttled else "8000 bytes",
            flood_count=10 if self.throttled else 0,
            join_count=18 if self.throttled else 0,
        )

    def _spawn(self) -> Process:
        kinds = ("kline", "dline", "xline", "resv", "log", "pid")
        files = [word for kind in kinds for word in (f"-{kind}file", f"ircd.{kind}")]
        command = [self.folder / "ircd", "-foreground", "-configfile", self._config_file, *files]
        (self.folder / "ircd.pid").unlink(missing_ok=True)
        environment = os.environ | {"LD_LIBRARY_PATH": str(self.folder / "lib")}
        return unprivileged.start(command, self.folder, env=environment)

    def _copy_program(self, name_server_port: int) -> None:
        tree = unpacked_tree(self.program)
        program = (tree / "usr/sbin/ircd-hybrid" if tree else self.program).read_bytes()
        for old, new in {
            "/usr": ".",  # where it changes to
            MODULES: "modules/",
            f"{MODULES}/autoload/": "modules/autoload/",
            "/etc/resolv.conf": "resolv.conf",
            "domain": str(name_server_port),  # the name of port 53
        }.items():
            if program.count(whole := f"\0{old}\0".encode()) != 1:
                raise MissingServer(f"Debian's ircd-hybrid IS MISSING: this build has no {old}")
            program = program.replace(whole, f"\0{new}".encode().ljust(len(whole), b"\0"))
        (self.folder / "ircd").write_bytes(program)
        (self.folder / "ircd").chmod(0o755)
        (self.folder / "resolv.conf").write_text(f"nameserver {HOST}\n")
        shutil.copytree(Path(f"{tree or ''}{MODULES}"), self.folder / "modules")
        for libraries in tree.glob("usr/lib/*-linux-*") if tree else ():
            shutil.copytree(libraries, self.folder / "lib", symlinks=True)

    def _start_name_server(self) -> int:
        """Answers every question with "no such name", so that none leaves the test."""
        listener = self._cleanup.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        listener.bind((HOST, 0))

        def answer() -> None:
            question, asker = listener.recvfrom(512)
            listener.sendto(question[:2] + b"\x81\x83" + question[4:], asker)

        background.call(lambda: background.loop.add_reader(listener, answer))
        self._cleanup.callback(background.call, lambda: background.loop.remove_reader(listener))
        return listener.getsockname()[1]
