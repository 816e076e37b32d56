"""Showing lines and reading typed ones: in colour at a terminal, and plain when piped."""

import asyncio
import os
import shlex
import shutil
import sys
import textwrap
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable
from contextlib import aclosing, suppress
from pathlib import Path
from typing import Literal

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.patch_stdout import patch_stdout

from wolfbot.narration.theme import Theme
from wolfbot.text import MAX_LINE, clean, unaccented, with_speaker_coloured

Style = Literal["narration", "talk", "private", "typed", "note"]

_COLOURS: dict[Style, str] = {"narration": "1;33", "private": "1;35", "typed": "36", "note": "2"}
_SPEAKERS = [f"\x1b[{code}m" for code in (31, 32, 34, 35, 36, 91, 92, 94, 95)]
_PLAIN = "\x1b[0m"
_PREFIXES: dict[Style, str] = {"typed": "> ", "note": "-- "}


def show(text: str, style: Style) -> None:
    text = _PREFIXES.get(style, "") + clean(text)
    if sys.stdout.isatty():
        width = max(20, shutil.get_terminal_size().columns - 1)
        text = textwrap.fill(text, width, subsequent_indent="  ", break_on_hyphens=False)
        if not os.environ.get("NO_COLOR"):
            text = _coloured(text, style)
    print(text, flush=True)


def _coloured(text: str, style: Style) -> str:
    if style == "talk":
        return with_speaker_coloured(text, _SPEAKERS, _PLAIN)
    return f"\x1b[{_COLOURS[style]}m{text}{_PLAIN}"


def note(theme: Theme, key: str, **values: object) -> None:
    """Shows one of the theme's `terminal` lines."""
    show(theme.say(f"terminal.{key}", values), "note")


def program() -> str:
    """What to type to run wolfbot. From a clone, it is not on the PATH."""
    script = Path(sys.executable).with_name("wolfbot")
    if shutil.which("wolfbot") or not script.exists():
        return "wolfbot"
    is_near = script.parent.parent.parent == Path.cwd()
    return shlex.quote(str(script.relative_to(Path.cwd()) if is_near else script))


def show_private(text: str, theme: Theme) -> None:
    show(theme.say("terminal.private", {"text": text}), "private")


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


async def typed_lines(theme: Theme, names: Callable[[], Iterable[str]]) -> AsyncIterator[str]:
    """Yields lines until the end of input, Ctrl-C or `exit`. Tab completes commands and names."""
    completer = WordCompleter(theme, names)
    async with aclosing(_prompted(completer) if is_interactive() else _piped()) as lines:
        async for line in lines:
            if line.strip().casefold() in ("exit", "/exit", "/quit"):
                return
            if line.strip():
                show(line[:MAX_LINE], "typed")
                yield line.strip()


async def _prompted(completer: Completer) -> AsyncGenerator[str, None]:
    session: PromptSession[str] = PromptSession(
        "> ",
        completer=completer,
        complete_while_typing=False,
        reserve_space_for_menu=3,
        erase_when_done=True,
    )
    with patch_stdout(raw=True), suppress(EOFError, KeyboardInterrupt):
        while True:
            yield await session.prompt_async(handle_sigint=False)


async def _piped() -> AsyncGenerator[str, None]:
    # A thread reads, since not every kind of input can be polled. It must not hold up the exit.
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue(1)

    def read() -> None:
        def hand_over(line: bytes) -> None:
            asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()

        with suppress(BaseException):  # the loop has gone
            with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stdin:
                while line := stdin.readline(4 * MAX_LINE):
                    hand_over(line)
            hand_over(b"")

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line.decode(errors="replace")


class WordCompleter(Completer):
    """Completes a command as the first word, and a name after it."""

    def __init__(self, theme: Theme, names: Callable[[], Iterable[str]]) -> None:
        self._commands = sorted({theme.word_for(spec.name) for spec in theme.vocabulary.values()})
        self._names = names

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        *earlier, word = document.text_before_cursor.lstrip(" !").split(" ")
        options = self._names() if earlier else self._commands
        for option in options:
            if unaccented(option.casefold()).startswith(unaccented(word.casefold())):
                yield Completion(f"{option} ", -len(word))
