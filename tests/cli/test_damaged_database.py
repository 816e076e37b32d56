import pytest

from tests.harness.ports import ReservedPort
from tests.support.club import Club
from tests.support.command_line import wolfbot
from wolfbot.store.store import Store

CONFIG = '[server]\nhost = "127.0.0.1"\nport = {port}\n[[channels]]\nname = "#w"\n'


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: good[: len(good) // 2],
        lambda good: good[:4096] + bytes(4096) + good[8192:],
        lambda good: good.replace(b'"chairs"', b'"chaXrs"'),
        lambda good: good.replace(b'"dealt"', b'"de\xfflt"'),
    ],
)
def test_the_bot_stops_with_a_sentence_that_names_the_file(tmp_path, damage):
    path, config = tmp_path / "wolfbot.db", tmp_path / "bot.toml"
    port = ReservedPort()
    config.write_text(CONFIG.format(port=port.number))
    Club(store=Store(path)).deal().store.close()
    path.write_bytes(damage(path.read_bytes()))
    done = wolfbot("run", "--config", config)
    port.release()
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith(f"wolfbot: {path} is damaged")
