"""A real nginx on loopback, which serves the bot's web front under a sub-path."""

from pathlib import Path
from typing import Self

from .ports import HOST, ReservedPort, is_listening
from .process import Process
from .programs import find_program
from .servers import render


class Nginx:
    def __init__(self, folder: Path, path: str, upstream: int) -> None:
        program, self._port = find_program("nginx"), ReservedPort()
        port, config = self._port.number, folder / "nginx.conf"
        self.url = f"http://{HOST}:{port}{path}"
        config.write_text(render("nginx", port=port, path=path, upstream=upstream))
        command = [program, "-p", folder, "-c", config, "-e", "stderr"]
        self._process = Process(command, folder / "nginx.log")
        self._process.wait_until(lambda: is_listening(port), "listening")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._port.release()
