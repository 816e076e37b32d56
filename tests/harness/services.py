"""InspIRCd with IRCv3, linked to Atheme or Anope: NickServ, ChanServ, SASL PLAIN and EXTERNAL."""

import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from . import unprivileged
from .certificates import ClientCertificate
from .client import Client
from .process import Process
from .programs import MissingServer, find_program, unpacked_tree
from .servers import Inspircd, render

MODULES = (
    "cap",
    "chghost",
    "deaf",  # Atheme does not link without it
    "hidechans",  # nor Anope without this
    "ircv3",
    "ircv3_accounttag",
    "ircv3_capnotify",
    "ircv3_chghost",
    "ircv3_echomessage",
    "namesx",
    "sasl",
    "services_account",
    "sha256",
    "spanningtree",
    "svshold",
)
_REGISTERED = r"is now registered|registered\.$|registered under"


class InspircdWithServices(Inspircd):
    """The services outlive `restart`, with their accounts, and link again."""

    services_name = "atheme-services"

    def __init__(self, *, modules: Sequence[str] = (), **options: Any) -> None:
        self._services_program = find_program(self.services_name)
        self._services: Process | None = None
        version = subprocess.run([find_program("inspircd"), "--version"], capture_output=True)
        if b"InspIRCd-3" not in version.stdout:
            raise MissingServer("InspIRCd 3 IS MISSING: the link to services is written for it")
        super().__init__(modules=[*MODULES, *modules], **options)

    def start(self) -> None:
        super().start()
        if self._services is None:
            (home := self.folder / "services").mkdir()
            self._services = self._start_services(home)
            self._cleanup.callback(self._services.kill)
        probe = self.client("linkprobe")

        def is_linked() -> bool:
            since = probe.mark()
            probe.send("CAP LS 302")
            return "PLAIN" in probe.wait_for(" CAP .* LS ", since=since).text

        self._services.wait_until(is_linked, "linking")
        probe.quit()

    def register_account(
        self, name: str, password: str, certificate: ClientCertificate | None = None
    ) -> None:
        """Leaves the nick free. The certificate will log in by SASL EXTERNAL."""
        owner = self.client(name)
        self.register_client(owner, password)
        if certificate:
            _ask(owner, "NickServ", f"CERT ADD {certificate.fingerprint}", "Added fingerprint")
        owner.quit()

    def register_client(self, client: Client, password: str) -> None:
        """Makes the client's nick an account, and logs the client in."""
        _ask(client, "NickServ", f"REGISTER {password} test@example.test", _REGISTERED)
        client.wait_for(" 900 ")

    def register_channel(self, channel: str, account: str, password: str) -> None:
        """The account founds the channel, which must be empty, and is opped there from now on."""
        founder = self.client("founder", sasl=(account, password))
        founder.join(channel)
        _ask(founder, "ChanServ", f"REGISTER {channel}", _REGISTERED)
        founder.quit()

    def _config_parts(self) -> Iterable[str]:
        self._link_port = self._reserve_port()
        yield from super()._config_parts()
        yield self._render("services", link_port=self._link_port)

    def _start_services(self, home: Path) -> Process:
        program = unprivileged.reachable(self._services_program, home)
        tree = unpacked_tree(program)
        modules = next(tree.glob("usr/lib/**/atheme/modules")) if tree else "modules"
        config = home / "atheme.conf"
        config.write_text(render("atheme", modules=modules, link_port=self._link_port))
        # Newer versions will not start without a database.
        (home / "services.db").write_text("DBV 12\n")
        files = ["-c", config, "-D", home, "-l", home / "atheme.log", "-p", home / "atheme.pid"]
        return unprivileged.start([program, "-n", *files], home)


class InspircdWithAnope(InspircdWithServices):
    """It takes no client certificates."""

    services_name = "anope"

    def _start_services(self, home: Path) -> Process:
        program = unprivileged.reachable(self._services_program, home)
        config = render("anope", home=home, link_port=self._link_port)
        (home / "services.conf").write_text(config)
        modules = f"--modulesdir={unpacked_tree(program) or ''}/usr/lib/anope"
        folders = [f"--{kind}dir={home}" for kind in ("conf", "db", "log")]
        return unprivileged.start([program, "--nofork", modules, *folders], home)


def _ask(client: Client, service: str, request: str, confirmation: str) -> None:
    since = client.mark()
    client.msg(service, request)
    client.hear(confirmation, sender=service, since=since)
