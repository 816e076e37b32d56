"""An ngIRCd of our own, on loopback, for as long as the demo runs."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

HOST = "127.0.0.1"
USUAL_PORT = 6667
START_TIMEOUT = 10.0

# The last is where `make demo` unpacks it in a checkout.
_OFF_PATH = ("/usr/local/sbin", "/usr/sbin", str(Path(__file__).parents[2] / ".servers" / "bin"))
_CONFIG = """\
[Global]
Name = demo.wolfbot.test
Info = wolfbot demo
AdminInfo1 = wolfbot demo
AdminInfo2 = this machine
AdminEMail = nobody@wolfbot.test
Listen = {host}
Ports = {port}
MotdPhrase = Come and play: /join #werewolf
[Limits]
MaxConnectionsIP = 0
MaxNickLength = 20
MaxPenaltyTime = 0
[Options]
DNS = no
Ident = no
PAM = no
IncludeDir = {empty}
"""


class NoServer(Exception):
    """The message says why."""


@contextmanager
def local_server(wanted_port: int | None) -> Iterator[int]:
    """Runs the server, and yields its port."""
    program = shutil.which("ngircd") or shutil.which("ngircd", path=os.pathsep.join(_OFF_PATH))
    if program is None:
        raise NoServer("ngIRCd is not installed")
    port = _free_port([USUAL_PORT, 0] if wanted_port is None else [wanted_port])
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        config, empty = Path(folder, "ngircd.conf"), Path(folder, "empty")
        empty.mkdir()
        config.write_text(_CONFIG.format(host=HOST, port=port, empty=empty), encoding="utf-8")
        for path in (folder, config, empty):  # started as root, it drops to nobody
            os.chmod(path, 0o755)
        command = [program, "--nodaemon", "--config", str(config)]
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            _await_listening(server, port)
            yield port
        finally:
            server.kill()
            server.wait()


def _free_port(choices: list[int]) -> int:
    for port in choices:
        with suppress(OSError, OverflowError), socket.create_server((HOST, port)) as probe:
            return int(probe.getsockname()[1])
    raise NoServer(f"port {choices[0]} is not free")


def _await_listening(server: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + START_TIMEOUT
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((HOST, port), timeout=1):
            return
        time.sleep(0.05)
    raise NoServer("ngIRCd did not start")
