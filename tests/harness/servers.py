"""Real IRC servers on loopback. Each starts when made; `close` ends it and its clients."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from string import Template
from typing import Any, Self

from .certificates import Certificates
from .client import Client
from .ports import HOST, ReservedPort, is_listening
from .process import Process
from .programs import find_program, unpacked_tree

TEMPLATES = Path(__file__).with_name("templates")


def render(template: str, **values: object) -> str:
    return Template((TEMPLATES / f"{template}.conf").read_text()).substitute(values)


class Server:
    """`throttled` keeps the stock flood control and limits. `tls` adds a second port.

    A `certificate_name` other than the host's makes a certificate that clients must refuse.
    """

    program_name: str
    host = HOST

    def __init__(
        self,
        *,
        throttled: bool = False,
        password: str = "",
        tls: bool = False,
        certificate_name: str = HOST,
        extra_config: str = "",
    ) -> None:
        self.program = find_program(self.program_name)
        self.throttled, self.password = throttled, password
        with ExitStack() as self._cleanup:
            # Not under pytest's private folder: a server that drops root must still read it.
            self.folder = Path(tempfile.mkdtemp(prefix=f"wolfbot-{self.program_name}-"))
            self._cleanup.callback(shutil.rmtree, self.folder)
            self.folder.chmod(0o755)
            self.port = self._reserve_port()
            self.tls_port = self._reserve_port() if tls else None
            self.certificates = Certificates(self.folder, certificate_name) if tls else None
            self._config_file = self.folder / "server.conf"
            self._config_file.write_text("\n".join([*self._config_parts(), extra_config, ""]))
            self._config_file.chmod(0o644)
            self.start()
            self._cleanup = self._cleanup.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        self._process = self._spawn()
        self._cleanup.callback(self._process.kill)
        ports = [self.port, self.tls_port or self.port]
        self._process.wait_until(lambda: all(map(is_listening, ports)), "listening")

    def stop(self) -> None:
        """Every connection drops; the ports stay reserved for `start`."""
        self._process.kill()

    def restart(self) -> None:
        self.stop()
        self.start()

    def close(self) -> None:
        self._cleanup.close()

    def client(self, nick: str, **options: Any) -> Client:
        """Takes the options of `Client`."""
        port = self.tls_port if options.get("tls") else self.port
        client = Client(port, nick, **{"password": self.password, **options})
        self._cleanup.callback(client.close)
        return client

    def clients(self, nicks: Iterable[str], **options: Any) -> list[Client]:
        """Registers them side by side: InspIRCd admits its newcomers only once a second."""
        clients = [self.client(nick, wait=False, **options) for nick in nicks]
        for client in clients:
            client.wait_registered()
        return clients

    def _reserve_port(self) -> int:
        port = ReservedPort()
        self._cleanup.callback(port.release)
        return port.number

    def _render(self, part: str = "", **values: object) -> str:
        return render(
            f"{self.program_name}-{part}".rstrip("-"),
            folder=self.folder,
            port=self.port,
            tls_port=self.tls_port,
            password=self.password,
            **values,
        )

    def _config_parts(self) -> Iterable[str]:
        raise NotImplementedError

    def _spawn(self) -> Process:
        return Process(self._command(), self.folder / "server.log")

    def _command(self) -> list[str | Path]:
        raise NotImplementedError


class Ngircd(Server):
    program_name = "ngircd"

    def _config_parts(self) -> Iterable[str]:
        (self.folder / "empty").mkdir()
        yield self._render()
        if not self.throttled:
            yield self._render("unthrottled")
        if self.tls_port:
            yield self._render("tls")

    def _command(self) -> list[str | Path]:
        return [self.program, "--nodaemon", "--config", self._config_file]


class Inspircd(Server):
    """`modules` are loaded by name, such as "blockcolor" (+c) and "callerid" (+g)."""

    program_name = "inspircd"

    def __init__(self, *, modules: Sequence[str] = (), **options: Any) -> None:
        self._modules = sorted(set(modules))
        super().__init__(**options)

    def _config_parts(self) -> Iterable[str]:
        tree = unpacked_tree(self.program)
        yield self._render(
            module_path=f'moduledir="{tree}/usr/lib/inspircd/modules"' if tree else ""
        )
        yield self._render("stock" if self.throttled else "unthrottled")
        if self.tls_port:
            yield self._render("tls")
        for module in self._modules:
            yield f'<module name="{module}">'

    def _command(self) -> list[str | Path]:
        as_root = ["--runasroot"] if os.geteuid() == 0 else []
        return [self.program, "--nofork", "--nopid", "--config", self._config_file, *as_root]
