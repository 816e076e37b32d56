"""The running bot keeps its site current."""

from tests.harness import Ngircd

from .party import ask
from .phrases import says


def test_a_game_ends_with_a_link_to_its_replay_and_a_player_can_be_left_out(seat, closing):
    party = seat(closing(Ngircd()), site="www", site_url="https://example.org/ww").begin()
    replay, shy = party.bot.folder / "www/games/1.html", party.villagers[1]
    party.play_night(party.villagers[0])
    assert not replay.exists()
    party.lynch_every_wolf()
    party.hear(says("site.replay_link", url="https://example.org/ww/games/1.html"))
    party.bot.wait_until(replay.exists, "writing the replay")
    assert shy.nick in replay.read_text("utf-8")

    ask(shy, "site off", says("site.left_out"))
    party.bot.wait_until(lambda: shy.nick not in replay.read_text("utf-8"), "leaving him out")
