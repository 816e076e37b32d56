"""InspIRCd with IRCv3, linked to Atheme: NickServ, ChanServ, SASL PLAIN and EXTERNAL."""

import os
import pwd
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from .certificates import ClientCertificate
from .client import Client
from .process import Process
from .programs import MissingServer, find_program, unpacked_tree
from .servers import Inspircd, render

MODULES = (
    "cap",
    "chghost",
    "deaf",  # Atheme does not link without it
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


class InspircdWithServices(Inspircd):
    """Atheme outlives `restart`, with its accounts, and links again."""

    def __init__(self, *, modules: Sequence[str] = (), **options: Any) -> None:
        self._atheme_program = find_program("atheme-services")
        self._atheme: Process | None = None
        version = subprocess.run([find_program("inspircd"), "--version"], capture_output=True)
        if b"InspIRCd-3" not in version.stdout:
            raise MissingServer("InspIRCd 3 IS MISSING: the link to Atheme is written for it")
        super().__init__(modules=[*MODULES, *modules], **options)

    def start(self) -> None:
        super().start()
        self._atheme = self._atheme or self._start_atheme()
        probe = self.client("linkprobe")

        def is_linked() -> bool:
            since = probe.mark()
            probe.send("CAP LS 302")
            return "PLAIN" in probe.wait_for(" CAP .* LS ", since=since).text

        self._atheme.wait_until(is_linked, "linking")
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
        _ask(client, "NickServ", f"REGISTER {password} test@example.test", "is now registered")

    def register_channel(self, channel: str, account: str, password: str) -> None:
        """The account founds the channel, which must be empty, and is opped there from now on."""
        founder = self.client("founder", sasl=(account, password))
        founder.join(channel)
        _ask(founder, "ChanServ", f"REGISTER {channel}", "is now registered")
        founder.quit()

    def _config_parts(self) -> Iterable[str]:
        self._link_port = self._reserve_port()
        yield from super()._config_parts()
        yield self._render("services", link_port=self._link_port)

    def _start_atheme(self) -> Process:
        home = self.folder / "atheme"
        home.mkdir()
        program, user = self._atheme_program, {}
        # Atheme refuses to run as root.
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            program = _copy_if_unpacked(program, home)
        tree = unpacked_tree(program)
        modules = next(tree.glob("usr/lib/**/atheme/modules")) if tree else "modules"
        config = home / "atheme.conf"
        config.write_text(render("atheme", modules=modules, link_port=self._link_port))
        # Newer versions will not start without a database.
        (home / "services.db").write_text("DBV 12\n")
        if user:
            for path in [home, *home.rglob("*")]:
                os.lchown(path, user["user"], user["group"])
        files = ["-c", config, "-D", home, "-l", home / "atheme.log", "-p", home / "atheme.pid"]
        process = Process([program, "-n", *files], home / "output.log", **user)
        self._cleanup.callback(process.kill)
        return process


def _copy_if_unpacked(program: Path, folder: Path) -> Path:
    """The checkout may be closed to the user that Atheme runs as."""
    tree = unpacked_tree(program)
    if tree is None:
        return program
    servers = folder / tree.parent.name
    unneeded = shutil.ignore_patterns("share", "include")
    shutil.copytree(tree, servers / tree.name, symlinks=True, ignore=unneeded)
    (servers / "bin").mkdir()
    return Path(shutil.copy(program, servers / "bin"))


def _ask(client: Client, service: str, request: str, confirmation: str) -> None:
    since = client.mark()
    client.msg(service, request)
    client.hear(confirmation, sender=service, since=since)
