"""What a front relies on: taking up a config or a stored game, and what a table says of itself."""

import pytest

from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.irc.sending.phase_start import most_prompts
from wolfbot.settings import ChannelSettings
from wolfbot.store.causes import StorageFault
from wolfbot.table.bot_wide import BotWide
from wolfbot.table.person import Person


def test_a_new_config_changes_one_table_retires_another_and_opens_the_rest_later():
    club = Club(("#Kept", "#dropped"))
    tables, added = club.tables, [ChannelSettings("#one"), ChannelSettings("#two")]
    club.host.configure([ChannelSettings("#KEPT", grace=7), *added], ["account:boss"])
    assert [(t.settings.grace, t.is_retiring) for t in tables.all] == [(7, False), (90, True)]
    club.host.open_new()
    assert [table.settings for table in tables.all[2:]] == added
    assert tables.all[3].bot_wide.is_admin(Person("1", "ann", "a@a", "boss"))


@pytest.mark.parametrize("is_added_later", [False, True])
@pytest.mark.parametrize(("outage", "goes_on"), [(900, True), (901, False)])
def test_a_stored_game_goes_on_after_fifteen_minutes_and_no_more(
    wall, outage, goes_on, is_added_later
):
    club = Club().deal()
    wall.now += outage
    if is_added_later:
        club.tables.all.clear()
        club.host.configure([ChannelSettings("#w")], [])
        club.host.open_new()
    else:
        club = Club(store=club.store)
    assert club.tables.all[0].is_playing == goes_on


def test_a_running_clock_is_saved_every_five_seconds_and_an_idle_table_never(wall):
    club = Club(("#w", "#idle")).deal(first_phase="day")
    saved = []
    for _ in range(12):
        wall.now += 1
        club.wait(1)
        club.say("zed", "!status", at=1)
        saved.append(club.store.saved_table("#w").clock)
    assert saved == [0] * 5 + [5.5] * 6 + [11.5]
    assert club.store.saved_table("#idle") is None


def test_a_move_that_cannot_be_stored_is_refused_to_its_maker_alone(monkeypatch):
    def refuse(*_):
        raise StorageFault("full")

    club = Club().deal(first_phase="day")
    monkeypatch.setattr(club.store.archive, "add_entry", refuse)
    club.lines.clear()
    assert "disk is full" in club.say("ann", "!vote wes")
    [line] = club.lines
    assert (line.to, line.asker, line.kind, line.id) == ("ann", "ann", "reply", None)
    assert (line.event, line.fields, club.state.votes) == ("refused", {"reason": "storage"}, ())


@pytest.mark.parametrize(
    ("settings", "most"),
    [
        ({}, [0, 7]),
        ({"timers": {"gallows": 20}}, [0, 0]),
    ],
)
def test_the_number_of_prompts_to_allow_for_is_one_each_at_night(settings, most):
    club = Club().deal(first_phase="day", **settings)
    by_day = most_prompts(club.table)
    for name in ("wes", "wyn", "sam", "gus") if "timers" in settings else ():
        club.say(name, "!vote ann")
    if club.state.phase == "day":
        club.msg(ADMIN, "skip")
    assert [by_day, most_prompts(club.table)] == most


def test_the_wording_varies_from_night_to_night_but_never_with_the_seed():
    def nights(seed):
        club = Club().deal(seed=seed)
        for _ in range(8):
            club.skip()
        texts = (line.text for line in club.lines if line.event == "night_fell")
        return ["".join(filter(str.isalpha, text)) for text in texts]

    assert nights(1) == nights(2)
    assert len(set(nights(1))) > 1


def test_of_very_many_people_the_one_who_was_seen_longest_ago_is_forgotten():
    bot = BotWide(list)
    for nick in ["Ann", "bob", "ann", *map(str, range(4999))]:
        bot.remember(Person(nick, nick))
    assert (bot.last_called("ANN").nick, bot.last_called("bob")) == ("ann", None)
    assert bot.last_called("0")


def test_a_finished_game_keeps_no_address_or_account():
    club = Club()
    club.enter("ann", "hush@hush", "hush")
    club.deal(SEVEN).msg(ADMIN, "stop")
    assert b"hush" not in club.store.archive.finished_game(1)
    assert [person.userhost for person in club.table.record.last.people] == [""] * 7


def test_keeping_off_the_site_holds_for_the_account_and_for_games_played_without_it():
    club = Club()
    people = club.store.archive.people
    records = [people.enrol("ann", None), people.enrol("annie", "Anne"), people.enrol("bob", None)]
    club.enter("ann")
    club.enter("ann", account="anne")
    unlisted = []
    for wish in ("off", "on"):
        club.msg("ann", f"site {wish}")
        unlisted.append(people.unlisted())
    assert unlisted == [set(records[:2]), set()]


def test_a_change_to_the_record_alone_stands_if_it_cannot_be_saved(monkeypatch):
    def refuse(*_):
        raise StorageFault("full")

    club = Club().deal()
    monkeypatch.setattr(club.store, "save_table", refuse)
    club.go_away("ann")
    assert [person.id for person in club.table.seats.absent_people()] == ["ann"]
    assert (club.lines[-1].event, club.lines[-1].id) == ("away", None)


@pytest.mark.parametrize(
    ("question", "is_dropped"),
    [(each, True) for each in ("role", "status", "time", "roles", "votes", "votes 1", "claims")]
    + [(each, False) for each in ("roles 8", "help", "last", "top")],
)
def test_an_answer_about_a_game_is_not_sent_once_that_game_is_over(question, is_dropped):
    club = Club().deal(first_phase="day")
    club.msg("ann", f"!{question}")
    answer = club.lines[-1]
    assert answer.event == question.split()[0]
    assert not club.table.is_stale(answer)
    club.msg(ADMIN, "stop")
    club.deal()
    assert club.table.is_stale(answer) == is_dropped
