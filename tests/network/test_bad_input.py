"""No line that a player types can crash the bot, or make it send a command."""

import random

from tests.harness import Proxy

from .party import BOT, ask, whispers
from .phrases import TIME_LEFT, says


def test_junk_bytes_leave_the_bot_connected_and_playing(seat, server, closing):
    proxy = closing(Proxy(server))
    party = seat(server, 7, via=proxy).begin()
    party.dawn()
    chance = random.Random(1)
    printable = [byte for byte in range(256) if byte not in b"\0\r\n"]
    for player in party.players:
        for target in (BOT, party.name):
            for start in (b"", b"!", b"!vote ", b"!help ", b"\x01", b"!claim seer "):
                junk = bytes(chance.choices(printable, k=chance.choice([1, 20, 450])))
                player.send_bytes(b"PRIVMSG %b :%b%b\r\n" % (target.encode(), start, junk))
        player.sync()
    party.lynch_every_wolf()
    party.hear(says("ended.no_wolves"))
    assert proxy.connections == 1
    for line in proxy.lines:
        assert not set(line.data) & set(b"\0\r\x01")
        assert line.data.decode() == line.raw


def test_a_quoted_line_break_is_relayed_as_text_and_never_run(seat, server, closing):
    proxy = closing(Proxy(server))
    one, other = seat(server, 7, via=proxy).begin().wolves
    one.msg(BOT, "hello\x10rQUIT :one\x10nQUIT :two \x01VERSION\x01 end")
    assert "\x01" not in other.hear("QUIT :one.*QUIT :two.* end", sender=BOT).text
    ask(one, "time", TIME_LEFT)
    assert not [line for line in proxy.lines if line.command == "QUIT" or b"\r" in line.data]


def test_a_long_multibyte_line_is_relayed_whole_in_valid_pieces(seat, server):
    one, other = seat(server, 7).begin().wolves
    one.msg(BOT, "狼" * 150 + " end")
    other.hear(r"\bend$", sender=BOT)
    pieces = whispers(other, "狼")
    assert len(pieces) > 1
    assert sum(piece.text.count("狼") for piece in pieces) == 150
    assert all(piece.data.decode() == piece.raw and len(piece.data) <= 510 for piece in pieces)


def test_a_message_to_the_channels_ops_is_not_taken_for_a_private_one(seat, inspircd):
    party = seat(inspircd, 0)
    party.host.say(f"@{party.name}", "help see")
    ask(party.host, "time", says("cannot.no_game", "status.idle"))
    assert len(whispers(party.host)) == 1


def test_a_typo_gets_a_suggestion_and_another_bots_command_silence(seat, ngircd):
    party = seat(ngircd, 1)
    party.players[0].say(party.name, "!weather london")
    party.say(party.players[0], "!jion", says("cannot.typo", command="join"))
    assert len(party.host.heard(sender=BOT)) == 1
    assert not whispers(party.players[0])
