import fcntl
import os
import pty
import re
import select
import signal
import socket
import subprocess
import sys
import termios
import time
from contextlib import suppress

import pytest

from tests.harness import Client
from tests.harness.programs import find_program
from tests.reading.trials import reader
from tests.support.command_line import wolfbot
from wolfbot.files.theme import load_theme
from wolfbot.table.commands.intent import Intent
from wolfbot.terminal.routing import route

SETTINGS = {"TERM": "xterm", "COLUMNS": "400", "LOGNAME": "tester", "PROMPT_TOOLKIT_NO_CPR": "1"}


class Terminal:
    """wolfbot on a pseudo-terminal."""

    def __init__(self, *arguments, **env):
        self._fd, its_end = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "wolfbot", *arguments],
            stdin=its_end,
            stdout=its_end,
            stderr=its_end,
            # As its controlling terminal, where Ctrl-C can be a signal.
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            env=os.environ | SETTINGS | env,
        )
        os.close(its_end)
        self.screen = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGTERM)
        self.process.wait(30)
        os.close(self._fd)

    def type(self, keys):
        os.write(self._fd, keys.encode())

    def expect(self, pattern):
        deadline = time.monotonic() + 40
        while not (found := re.search(pattern, self.screen)):
            assert time.monotonic() < deadline, f"no {pattern!r} in:\n{self.screen}"
            with suppress(OSError):
                if select.select([self._fd], [], [], 0.1)[0]:
                    self.screen += os.read(self._fd, 4096).decode(errors="replace")
        return found


def test_watch_plays_a_whole_game_in_plain_text_and_a_seed_repeats_it():
    first, again = (wolfbot("play", "--watch", "--seed", 7, "--players", 9) for _ in range(2))
    assert (first.returncode, first.stdout) == (0, again.stdout)
    assert "Winners:" in first.stdout
    assert "\x1b" not in first.stdout


def test_piped_play_answers_and_ends_with_its_input():
    done = wolfbot("play", "--seed", 1, typed="role\nstaus\n\x1b[2Jhello there all\n")
    assert done.returncode == 0
    assert done.stdout.count("[private] You are") == 2
    assert "Did you mean status?" in done.stdout
    assert "\x1b" not in done.stdout


def test_the_terminal_speaks_and_completes_in_the_themes_language(closing):
    terminal = closing(Terminal("play", "--theme", "es"))
    terminal.expect(r"\[privado\] Eres(?s:.*)>")
    terminal.type("estadi\t")
    terminal.expect("sticas")


def test_a_size_that_the_ruleset_lacks_is_bad_input():
    done = wolfbot("play", "--players", 3)
    assert (done.returncode, done.stderr) == (2, "--players: pure seats 5-17, not 3.\n")


@pytest.mark.parametrize("key", ["\x03", "\x04"])
def test_at_a_terminal_there_is_colour_and_completion_and_a_clean_end(closing, key):
    terminal = closing(Terminal("play", "--players", "6", NO_COLOR=""))
    terminal.expect(r"\x1b\[1;35m\[private\] You are(?s:.*)>")
    terminal.type("vote ed\t")
    terminal.expect(r"ith\.bot(?s:.*)ith\.bot")
    terminal.type("\r")
    terminal.expect(r"tester voted for Edith\.bot(?s:.*)>")
    terminal.type(key)
    terminal.expect("--seed")
    assert terminal.process.wait(30) == 0
    assert "Traceback" not in terminal.screen


def test_play_offers_another_game_with_a_role_and_keeps_both_for_replay(closing, tmp_path):
    terminal = closing(Terminal("play", "--role", "guardian"))
    terminal.expect(r"You are the Guardian(?s:.*)Alive: tester(?s:.*)>")
    terminal.type("stop\r")
    terminal.expect(r"wolfbot replay 1(?s:.*)Another game\?")
    terminal.type("seer\r")
    terminal.expect(r"You are the Seer(?s:.*)>")
    terminal.type("\x03")
    assert terminal.process.wait(30) == 0
    assert "tester (Guardian)" in wolfbot("replay", 1, cwd=tmp_path).stdout
    assert "tester (Seer)" in wolfbot("replay", 2, cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("--role guardian --players 5", "to 5 players. For that role, set --players to 7-17."),
        ("--role sibling --ruleset blind", "set --players to 10-17."),
        ("--role witch", "set --ruleset to chaos or hollow."),
        ("--role sear", "Did you mean seer?"),
    ],
)
def test_a_role_that_is_not_dealt_is_refused_with_how_to_get_it(flags, advice):
    done = wolfbot("play", *flags.split())
    assert done.returncode == 2
    assert advice in done.stderr


def test_a_data_folder_that_cannot_be_used_does_not_stop_the_game(tmp_path):
    (tmp_path / "file").touch()
    done = wolfbot("play", XDG_DATA_HOME=str(tmp_path / "file"))
    assert re.search(r"will not be kept(?s:.*)You are", done.stdout)


def test_the_demo_seats_you_with_computers_admits_a_friend_and_stops_on_ctrl_c(closing):
    folder = os.path.dirname(find_program("ngircd"))
    terminal = closing(Terminal("demo", "--port", "0", PATH=f"{folder}:{os.environ['PATH']}"))
    port = int(terminal.expect(r"irc://127\.0\.0\.1:(\d+)/werewolf")[1])
    terminal.expect("That makes 9")
    friend = Client(port, "friend")
    friend.join("#werewolf")
    friend.say("#werewolf", "!join")
    terminal.expect("friend joined: 9 players")
    terminal.type("start\r")
    terminal.expect(r"\[private\] You are")
    friend.hear("^You are")
    terminal.type("\x03")
    terminal.expect("have stopped")
    assert terminal.process.wait(30) == 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_between_games_quit_ends_the_demo(closing):
    folder = os.path.dirname(find_program("ngircd"))
    terminal = closing(Terminal("demo", "--port", "0", PATH=f"{folder}:{os.environ['PATH']}"))
    terminal.expect("That makes 9")
    assert "Anyone else can !join" in terminal.screen and "Type !join" not in terminal.screen
    terminal.type("quit\r")
    terminal.expect("have stopped")
    assert terminal.process.wait(30) == 0


def test_with_no_server_to_be_had_the_demo_says_so_and_plays():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = wolfbot("demo", "--port", taken.getsockname()[1])
    assert done.returncode == 0
    assert re.search(r"No IRC server could be started(?s:.*)You are", done.stdout)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("vote bob, he lied", ("!vote bob, he lied", True)),
        ("start the game", ("!start the game", True)),
        ("see bob", ("!see bob", False)),
        ("no idea who", ("no idea who", True)),
        ("leave bob alone", ("leave bob alone", True)),
        ("/p bob is next", ("bob is next", False)),
        ("kill bob? no way", ("kill bob? no way", True)),
        ("claim your role, bob", ("claim your role, bob", True)),
        ("kil bob", ("kil bob", False)),
    ],
)
def test_a_typed_line_goes_where_it_belongs(typed, sent):
    assert route(typed, True, Intent(reader(["sam", "bob"]), load_theme("default"))) == sent
