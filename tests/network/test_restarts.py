"""The process dies, and the next one takes up the same game."""

import sqlite3
from contextlib import closing

from .party import ask, whispers
from .phrases import CARD, FOR_STRANGERS, NIGHT, VILLAGE_WINS, says

RESUMED = says("table.resumed")
FAIL = "SELECT RAISE(ABORT, 'disk full')"


def restart_with(party, statement):
    """It is run while the bot is down, which would otherwise find its database locked."""
    party.bot.kill9()
    party.wait_for_bot_to_go()
    with closing(sqlite3.connect(party.bot.folder / "wolfbot.db")) as database, database:
        database.execute(statement)
    return party.start_bot_again()


def test_a_lobby_survives_kill_9(seat, server):
    party = seat(server)
    party.gather()
    since = party.restart_bot()
    party.hear(says("lobby.resumed"), since)
    party.deal()
    party.expect(voiced=[], moderated=True)


def test_night_choices_survive_kill_9(seat, server):
    party = seat(server).begin()
    (seer,), (wolf,), victim = party.living("seer"), party.wolves, party.villagers[0]
    ask(seer, f"see {wolf.nick}", says("roles.seer.chosen"))
    party.choose_victim(victim)
    party.hear(RESUMED, party.restart_bot())
    party.dawn(victim)
    seer.hear(says("vision.role", target=wolf.nick), target=seer.nick)
    party.lynch(wolf)
    party.hear(VILLAGE_WINS)
    party.expect(voiced=[], moderated=False)


def test_votes_survive_kill_9(seat, server):
    party = seat(server).begin()
    party.dawn()
    (wolf,), voters = party.wolves, party.villagers
    party.vote(wolf, says("table.voted"), voters[:1])
    party.vote(wolf, says("table.voted", names=voters[1].nick), voters[1:2])
    party.hear(RESUMED, party.restart_bot())
    party.vote(wolf, VILLAGE_WINS, voters[2:])


def test_an_angels_save_survives_kill_9_at_the_gallows(seat, server):
    setups = [{"players": 5, "wolves": 1, "roles": ["angel"]}]
    party = seat(server, ruleset={"setups": setups, "timers": {"gallows": 900}}).begin()
    party.dawn()
    party.vote(party.villagers[0], says("verdict.pause"))
    ask(party.living("angel")[0], "save", says("roles.angel.chosen"))
    party.hear(RESUMED, party.restart_bot())
    party.skip(says("no_lynch.saved"))
    party.dawn()


def test_cards_that_were_not_yet_sent_are_sent_after_kill_9(seat, inspircd):
    party = seat(inspircd, 17)
    party.gather()
    party.say(party.players[0], "!start", NIGHT)
    party.restart_bot()
    for player in party.players:
        player.hear(CARD, target=player.nick)


def test_sigterm_lets_people_talk_until_the_game_goes_on(seat, server):
    party = seat(server).begin()
    party.expect(voiced=[], moderated=True)
    assert party.bot.terminate() == 0
    party.hear(says("network.leaving"))
    party.expect(voiced=[], moderated=False)
    party.wait_for_bot_to_go()
    party.hear(RESUMED, party.start_bot_again())
    party.expect(voiced=[], moderated=True)
    party.stop()
    party.expect(voiced=[], moderated=False)
    assert [len(whispers(player, CARD)) for player in party.players] == [1] * 5


def test_a_move_that_cannot_be_stored_is_undone_and_the_game_goes_on(seat, ngircd):
    party = seat(ngircd).begin()
    (wolf,), victim = party.wolves, party.villagers[0]
    no_kills = "BEFORE INSERT ON moves WHEN CAST(NEW.move AS TEXT) LIKE '%kill%'"
    party.hear(RESUMED, restart_with(party, f"CREATE TRIGGER broken {no_kills} BEGIN {FAIL}; END"))
    ask(wolf, f"kill {victim.nick}", says("cannot.fault"))
    party.dawn()
    assert " ERROR " in party.bot.log
    assert victim.nick not in party.bot.log
    party.bot.log_file.write_text("")  # any later error is unexpected


def go_down_for(party, minutes):
    return restart_with(party, f"UPDATE tables SET saved_at = saved_at - {minutes * 60}")


def test_the_time_that_the_bot_was_down_is_given_back(seat, ngircd):
    party = seat(ngircd, ruleset={"timers": {"day": 600}}).begin()
    party.dawn()
    party.hear(RESUMED, go_down_for(party, minutes=11))
    party.lynch_every_wolf()
    party.hear(VILLAGE_WINS)


def test_after_over_fifteen_minutes_the_game_ends_with_no_result(seat, ngircd):
    party = seat(ngircd).begin()
    party.dawn()
    since = go_down_for(party, minutes=16)
    party.hear(says("table.abandoned"), since)
    party.expect(voiced=[], moderated=False)
    ask(party.players[0], "stats", says("stats.none"))
    assert not party.host.heard(RESUMED)


def test_a_stranger_who_took_a_wolfs_nick_while_the_bot_was_down_gets_nothing(seat, ngircd):
    party = seat(ngircd).begin()
    (wolf,) = party.wolves
    party.bot.kill9()
    party.wait_for_bot_to_go()
    wolf.quit()
    stranger = party.newcomer(wolf.nick, username="stranger")
    party.hear(says("table.away", time="5:00"), party.start_bot_again())
    ask(stranger, "role", says("cannot.not_playing"))
    assert whispers(stranger) == whispers(stranger, FOR_STRANGERS)
