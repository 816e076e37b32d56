"""What the bot makes of the server's news of people and modes."""

import pytest

from tests.irc.newcomer import Newcomer


def after(*lines):
    """The bot is in #a and #b, ann is in both, and bob is in #a."""
    bot = Newcomer().welcome("PREFIX=(qaohv)~&@%+")
    bot.hear(":wolfbot!w@h JOIN #a", ":s 353 wolfbot = #a :wolfbot @+ann bob!b@b")
    bot.hear(":wolfbot!w@h JOIN #b", ":s 353 wolfbot = #b :wolfbot ann")
    return bot.hear(*lines).link.roster


def nicks(users):
    return " ".join(sorted(user.nick for user in users))


@pytest.mark.parametrize(
    ("line", "userhost", "account"),
    [
        (":s 352 wolfbot #a u new.test s Ann H :0 name", "u@new.test", None),
        (":s 354 wolfbot 77 u new.test Ann annie", "u@new.test", "annie"),
        (":s 354 wolfbot 77 u new.test ann 0", "u@new.test", None),
        (":s 354 wolfbot 12 u new.test ann annie", "", None),
        (":ann!a@a CHGHOST u new.test", "u@new.test", None),
        (":ann!a@a ACCOUNT annie", "a@a", "annie"),
        (":ann!a@a ACCOUNT *", "a@a", None),
        (":ann!a@a ACCOUNT", "a@a", None),
        (":ann!a@a JOIN #b annie :name", "a@a", "annie"),
    ],
)
def test_a_host_and_an_account_are_learnt_from_any_line_that_has_them(line, userhost, account):
    ann = after(line).user("ann")
    assert (ann.userhost, ann.account) == (userhost, account)


@pytest.mark.parametrize(
    ("line", "known", "voiced"),
    [
        (":ann!a@a PART #a", "ann bob", ""),
        (":bob!b@b PART #a :bye", "ann", "ann"),
        (":ann!a@a KICK #a bob :out", "ann", "ann"),
        (":ann!a@a QUIT :bye", "bob", ""),
        (":ann!a@a NICK :Zed", "Zed bob", "Zed"),
        (":ann!a@a MODE #a -o+v ann bob", "ann bob", "ann bob"),
        (":ann!a@a MODE #a -v+v ann nobody", "ann bob", ""),
        (":zed!z@z JOIN #else", "ann bob", "ann"),
    ],
)
def test_people_are_known_for_as_long_as_they_share_a_channel(line, known, voiced):
    roster = after(line)
    users = list(filter(None, map(roster.user, ("ann", "bob", "zed"))))
    assert (nicks(users), nicks(roster.channel("#A").voiced)) == (known, voiced)
    assert [roster.user_with_id(user.id) for user in users] == users


def test_when_the_bot_leaves_a_channel_it_forgets_those_whom_it_saw_only_there():
    roster = after(":wolfbot!w@h NICK new", ":ann!a@a KICK #a new")
    assert (roster.channel("#a"), roster.user("bob")) == (None, None)
    assert roster.others_in(roster.channel("#b")) == [roster.user("ann")]


def test_a_channels_modes_are_as_last_told_and_hold_no_lists():
    told = (":op!o@o MODE #a +i", ":s 324 wolfbot #a +mk key", ":op!o@o MODE #a +bl-m x!*@* 9")
    assert after(*told).channel("#a").modes == {"k": "key", "l": "9"}


@pytest.mark.parametrize("mode", "qaohv")
def test_any_rank_above_voice_can_moderate_and_any_at_all_is_heard(mode):
    roster = after(":op!o@o MODE #a +m", f":op!o@o MODE #b +m{mode} wolfbot")
    plain, ranked = roster.channel("#a"), roster.channel("#b")
    assert (roster.is_op(plain), plain.can_hear(roster.me)) == (False, False)
    assert (roster.is_op(ranked), ranked.can_hear(roster.me)) == (mode != "v", True)


@pytest.mark.parametrize(
    ("reason", "pause", "is_same"),
    [("Host change", 1.5, True), ("Host change", 2, False), ("bye", 0, False)],
)
def test_a_new_host_may_be_shown_as_a_part_and_a_join(wait, reason, pause, is_same):
    bot = Newcomer().welcome().hear(":wolfbot!w@h JOIN #a", ":bob!b@b JOIN #a * :name")
    bob = bot.link.roster.user("bob")
    bot.hear(f":bob!b@b PART #a :{reason}", ":zed!z@z JOIN #a")
    wait(pause)
    back = bot.hear(":bob!b@cloak JOIN #a").link.roster.user("bob")
    assert (back is bob, back.userhost, back.account_seen_at) == (is_same, "b@cloak", None)


def test_a_connection_that_loses_its_id_is_still_found_by_its_new_one():
    roster = after()
    ann, bob = roster.user("ann"), roster.user("bob")
    seat = ann.id
    roster.give_id(bob, seat)
    assert (roster.user_with_id(seat), roster.user_with_id(ann.id)) == (bob, ann)


@pytest.mark.parametrize("kind", ["= ", "@ ", ""])
def test_a_list_of_names_is_read_with_or_without_the_channels_kind(kind):
    assert nicks(after(f":s 353 wolfbot {kind}#b :+zed").channel("#b").voiced) == "zed"
