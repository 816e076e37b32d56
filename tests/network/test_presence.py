"""Players who are here though the server hides it, and a bot that the server will not hear."""

import pytest

from tests.harness import Inspircd

from .party import BOT, ask
from .phrases import CARD, DAY, says

STAFF = """
<class name="all" commands="*" privs="*" usermodes="*" chanmodes="*">
<type name="Staff" classes="all">
<oper name="staff" password="staff" host="*@127.0.0.1" type="Staff">
"""


def test_a_seat_follows_a_new_host_that_shows_as_a_quit_and_a_join(seat, closing):
    server = closing(Inspircd(modules=["chghost", "hostcycle"], extra_config=STAFF))
    party = seat(server).begin()
    player = party.players[0]
    party.host.send("OPER staff staff", f"CHGHOST {player.nick} cloak.example.test")
    party.host.wait_for(rf"^:{player.nick}!\S+ QUIT ")
    ask(player, "role", CARD)
    party.dawn()


@pytest.mark.parametrize("speaks", [False, True])
def test_a_player_whose_return_is_hidden_gets_his_seat(seat, closing, speaks):
    party = seat(closing(Inspircd(modules=["delayjoin"]))).begin()
    party.set_mode("+D")
    player = party.players[0]
    player.quit()
    party.hear(says("table.away"))
    returned = party.newcomer(
        f"{player.nick}|away" if speaks else player.nick, username=player.username
    )
    if speaks:
        returned.msg(BOT, "role")
    returned.hear(CARD)
    party.hear(says("table.back"))
    party.expect(voiced=[], moderated=True)


def test_a_muted_bot_says_so_and_loses_no_line(seat, closing):
    party = seat(closing(Inspircd(modules=["services_account"]))).begin()
    party.set_mode("+M")
    party.host.msg(BOT, "skip")
    party.bot.wait_log("WARNING.*cannot speak in #werewolf")
    for player in party.players:
        player.hear(says("mute.refused"), sender=BOT, target=player.nick)
    ask(party.players[0], "time", says("status.time", time="15:00"))
    party.set_mode("-M")
    party.hear(DAY)
