"""Arguing with computer players."""

import re
from random import Random
from typing import get_args

import pytest

from tests.computer.stage import Stage
from tests.support.club import Club
from tests.support.default_world import DEFAULT
from wolfbot.computer.choosing.voting import favourite
from wolfbot.computer.conversation.reasons import reasons, with_explanation
from wolfbot.engine.events import Heard, Remarked, Voted
from wolfbot.engine.moves import Claim, Remark, Report, Say, Vote
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.topics import ACCUSING, BACKING, REASONS, TO_FACE, TO_OTHER, TURNS, Topic
from wolfbot.engine.view import view
from wolfbot.store.store import Store
from wolfbot.table.flow import game_flow

NINE = {"ann": "villager", "wes": "werewolf", "wyn": "werewolf", "sam": "seer", "gus": "guardian"}
NINE |= dict.fromkeys(("bob", "cat", "dan", "eve"), "villager")
LINES = (
    *("{} why?", "i think {} is a wolf", "who do you all suspect?", "{} what are you?", "why me?"),
    *("its not me", "{} is innocent", "{}, who do you suspect", "i am the seer", "!vote {}"),
)


def table(person="ann", cards=NINE, seed=1, store=None, first_phase="day"):
    computers = [name for name in cards if name != person]
    return Club(store=store).deal(
        cards, computers=computers, seed=seed, first_phase=first_phase, confirm=False
    )


def events(log, *kinds):
    return [event for entry in log for event in entry.events if isinstance(event, kinds)]


def replies(club, line, person="ann", seconds=3):
    """As the speaker's name, the topic and the target's name."""
    names, mark = club.table.game.names, len(club.table.log)
    (club.msg if club.state.phase == "night" else club.say)(person, line)
    club.wait(seconds)
    return [
        (names[said.player], said.topic, None if said.target is None else names[said.target])
        for said in events(club.table.log[mark:], Remarked)
        if said.asker is not None
    ]


def votes(club):
    names = club.table.game.names
    return {names[vote.seat]: names[vote.choice] for vote in club.state.votes}


def test_the_theme_words_every_topic_for_each_listener():
    keys = {f"remarked.{topic}" for topic in get_args(Topic)}
    keys |= {f"remarked.to_face.{topic}" for topic in TO_FACE}
    keys |= {f"remarked.to_other.{topic}" for topic in TO_OTHER}
    assert keys == {key for key in DEFAULT.wordings if key.startswith("remarked.")}


@pytest.mark.parametrize(
    ("person", "lines"),
    [
        ("ann", ["bob, do you trust me?", "its not me", "cat is a wolf", "cat is a wolf, dan too"]),
        ("sam", ["I'm the seer, wes is a wolf and bob is clean", "dan, who do you suspect?"]),
        ("sam", ["I'm the seer, bob is clean", "bob, defend yourself", "cat, do you trust bob?"]),
    ],
)
def test_a_reply_calls_the_asker_you(person, lines):
    named = []
    for seed in range(3):
        club = table(person, seed=seed)
        for line in lines:
            replies(club, line, person, seconds=6)
        answers = [each for each in events(club.table.log, Remarked) if each.asker is not None]
        named += [text for text in map(club.table.narrator.tell, answers) if person in text]
    called_out = re.compile(rf"[>,.?] {person}[,.!?:]")
    assert named and [text for text in named if person in called_out.sub("", text)] == []


@pytest.mark.parametrize("line", ["{}, defend yourself", "are you a wolf, {}?", "{}, is {} evil?"])
def test_asked_for_a_defence_a_wolf_answers_as_a_villager_does(line):
    for name in ("wes", "bob"):
        assert replies(table(), line.format(name, name)) == [(name, "not_guilty", "ann")]


def test_asked_whom_he_checked_a_computer_repeats_only_what_he_has_claimed():
    club = table()
    for name in ("sam", "bob"):
        assert replies(club, f"{name}, who did you check?", seconds=2.5) == [
            (name, "no_night", None)
        ]
    with club.tables.at(club.table):
        reports = Report(1, "werewolf"), Report(6, "villager")
        game_flow.play(club.table, club.table.game, Claim(5, "seer", reports))
    asked = [replies(club, "who did you see last night, bob?") for _ in reports]
    assert asked == [[("bob", "found_innocent", "cat")], [("bob", "found_guilty", "wes")]]


def test_asked_if_a_player_is_a_wolf_a_computer_speaks_of_that_player():
    [(speaker, _, about)] = replies(table(), "bob, is cat a wolf?")
    assert (speaker, about) == ("bob", "cat")


def test_asked_why_a_computer_explains_the_vote_that_it_has_cast():
    club = table()
    club.wait(100)
    voter, target = next(iter(votes(club).items()))
    [(speaker, topic, about)] = replies(club, f"{voter}, why?")
    assert (speaker, about) == (voter, target)
    assert topic in REASONS


def test_a_finding_is_given_as_the_reason():
    club = table("sam", first_phase="night")
    club.msg("sam", "see wes")
    while club.state.phase == "night":
        club.wait(1)
    club.say("sam", "I am the seer, and wes is a wolf")
    asked = next(name for name in ("bob", "cat") if name in club.alive)
    assert (asked, "named_by", "wes") in replies(club, f"{asked}, who do you suspect?", "sam", 8)


@pytest.mark.parametrize(("role", "is_blamed"), [("villager", True), ("traitor", False)])
def test_a_vote_against_an_innocent_is_a_reason_but_not_one_against_an_ally(role, is_blamed):
    stage = Stage(f"werewolf werewolf seer {role}" + " villager" * 7)
    stage.night((0, "kill", 10), (1, "kill", 10))
    stage.do(*(Vote(seat, 3) for seat in (0, 1, 2, 5, 6)))
    seen = view(stage.state, 4)
    [reason, *_] = reasons(stage.players[4].mind(seen), seen, 5)
    assert 3 not in stage.state.alive
    assert ((reason.topic, reason.other) == ("voted_against", 3)) == is_blamed


def test_why_me_goes_to_whoever_has_just_accused_him():
    club = next(
        club
        for club in (table(seed=seed) for seed in range(30))
        if club.wait(7) and [e for e in events(club.table.log, Remarked) if e.target == 0]
    )
    *_, accuser = (list(NINE)[e.player] for e in events(club.table.log, Remarked) if e.target == 0)
    [(speaker, topic, about)] = replies(club, "why me?")
    assert (speaker, topic in REASONS, about) == (accuser, True, "ann")


def test_a_question_is_for_whoever_is_called_out_and_not_whoever_it_mentions():
    assert [speaker for speaker, *_ in replies(table(), "bob, why did you check cat?")] == ["bob"]


def test_the_accused_defends_himself_and_a_third_time_adds_nothing():
    club = table()
    assert replies(club, "bob is a wolf", seconds=8)[0][::2] == ("bob", "ann")
    assert replies(club, "bob is a wolf", seconds=8)[0][::2] == ("bob", "ann")
    assert [topic for _, topic, _ in replies(club, "bob is a wolf")] == ["heard_you"]


def test_a_quiet_person_is_questioned_and_one_who_has_spoken_is_not():
    quiet, loud = table(), table()
    loud.say("ann", "i suspect bob")
    for club, count in ((quiet, 1), (loud, 0)):
        club.wait(90)
        said = [(e.topic, e.target) for e in events(club.table.log, Remarked)]
        assert said.count(("question", 0)) == count


def test_talk_sways_some_and_repeating_it_sways_no_more():
    def first_votes_for_bob(times):
        count = 0
        for seed in range(10):
            club = table(seed=seed)
            for _ in range(times):
                club.say("ann", "i think bob is a wolf")
            club.wait(90, step=2)
            first = {e.player: e.choice for e in reversed(events(club.table.log, Voted))}
            count += list(first.values()).count(5)
        return count

    silent, once, thrice = map(first_votes_for_bob, (0, 1, 3))
    assert silent + 8 < once < 45
    assert thrice <= once + 3  # the turns fall a little differently


def test_a_seer_who_pleads_is_not_hanged():
    accused = 0
    for seed in range(25):
        club = table("sam", seed=seed)
        club.wait(80, step=2)
        if list(votes(club).values()).count("sam") >= 3:
            accused += 1
            club.say("sam", "I am the seer, please don't vote me")
            while club.state.phase == "day":
                club.wait(2, step=2)
            assert "sam" in club.alive
    assert accused


def test_a_computer_wolf_discusses_the_victim_and_only_the_pack_hears():
    club = table("wes", first_phase="night")
    assert re.fullmatch(r"<wyn> .*", club.wait(3))
    assert replies(club, "why?", "wes")[0][1] == "prey_guess"
    assert replies(club, "how about dan?", "wes") == [("wyn", "prey_agreed", "dan")]
    assert replies(club, "lets eat cat", "wes") == [("wyn", "prey_agreed", "cat")]
    assert replies(club, "don't kill bob", "wes") == [("wyn", "prey_spared", "bob")]
    assert "<wyn>" not in club.told(None)
    assert "wyn chooses to kill cat" in club.wait(100)


def test_a_question_is_answered_the_same_after_a_restart_and_only_once(tmp_path):
    steady, first = table(), table(store=Store(tmp_path / "db"))
    for club in (steady, first):
        replies(club, "bob is a wolf", seconds=8)
        club.say("ann", "cat, who do you suspect?")
    first.store.close()
    answers = [club.wait(2.5) for club in (steady, Club(store=Store(tmp_path / "db")))]
    assert answers[0].startswith("<cat> ")
    assert answers[1].startswith(answers[0])


def test_twins_answer_alike_whatever_the_cards_that_they_cannot_see():
    """bob, a villager, is asked in two games; and so is wes, a wolf, while the seer is moved."""
    for asked, one, other in (("bob", "wes", "gus"), ("wes", "sam", "eve")):
        for seed in range(5):
            twin = NINE | {one: NINE[other], other: NINE[one]}
            heard = []
            for cards in (NINE, twin):
                club = Club().deal(cards, computers=[asked], seed=seed, first_phase="day")
                for line in LINES:
                    club.say("ann", line.format(asked))
                    club.say("cat", line.format("dan"))
                    club.wait(5)
                heard.append(club.told(None))
            assert heard[0] == heard[1]
            assert heard[0].count(f"<{asked}>") > 4


def test_what_a_computer_says_it_is_does_not_tell_its_card():
    def answers(role):
        club = table(cards=NINE | {"bob": role, "cat": role})
        return replies(club, "bob what are you?") + replies(club, "cat what are you?")

    assert answers("villager") == [("bob", "keeps_role", None), ("cat", "plain_role", None)]
    assert answers("guardian") == answers("seer") == answers("villager")


@pytest.fixture(scope="module")
def arguments():
    """Whole games of a person who never stops talking: the log and the computers' lines."""
    games = []
    for seed in range(8):
        club, rng = table(seed=seed, first_phase="night"), Random(seed)
        log = club.table.log
        while club.table.game:
            line = rng.choice(LINES).format(rng.choice(club.alive))
            club.say("ann", rng.choice([line, f"{line} zebra"]))
            club.wait(8, step=1)
            if club.table.seats.has_open_offer:
                club.msg("ann", "yes")
        lines = [line.text for line in club.lines if line.event == "remarked"]
        games.append((log, lines))
    return games


def test_hardly_a_sentence_is_said_twice_and_none_holds_a_players_word_or_a_gap(arguments):
    assert sum(len(lines) for _, lines in arguments) > 150
    for _, lines in arguments:
        sentences = [line.partition("> ")[2] for line in lines]
        assert len(set(sentences)) > 0.9 * len(sentences)  # an answer that is owed may be old
        assert not [each for each in sentences if re.search(r"zebra|, nobody[.,!?]", each)]


def test_nobody_blames_a_vote_that_he_cast_too_or_turns_without_a_word(arguments):
    backings = 0
    for log, _ in arguments:
        cast, backed, day = set(), {}, 0
        people = {each.player for each in events(log, Heard)}  # he may play on in another seat
        for event in (event for entry in log for event in entry.events):
            day = getattr(event, "day", day)
            if isinstance(event, Voted) and event.player not in people:
                cast.add((event.player, event.choice))
                assert backed.get((event.player, event.choice), -9) < day - 1
            elif isinstance(event, Remarked) and event.topic in BACKING:
                backed[event.player, event.target], backings = day, backings + 1
            elif isinstance(event, Remarked) and event.topic in TURNS:
                backed.pop((event.player, event.target), None)
            elif isinstance(event, Remarked) and event.topic in ACCUSING:
                assert event.topic != "voted_against" or (event.player, event.other) not in cast
    assert backings > 5


def test_asked_about_a_player_a_computer_speaks_of_that_player():
    club = table()
    club.wait(100)
    voter, target = next(iter(votes(club).items()))
    other = next(name for name in club.alive if name not in ("ann", voter, target))
    for line, about in (("why {}?", other), ("what do you think of {}?", target)):
        [(speaker, topic, named)] = replies(club, f"{voter}, {line.format(about)}")
        assert (speaker, named, topic in REASONS) == (voter, about, about == target)


def test_asked_whom_they_believe_they_name_a_claim_or_nobody():
    club = table("sam")
    assert replies(club, "bob, who do you believe?", "sam") == [("bob", "trusts_nobody", None)]
    replies(club, "I am the seer", "sam", 8)
    answers = replies(club, "who do you believe?", "sam", 8)
    assert ("trust", "sam") in [said[1:] for said in answers]


def test_and_you_puts_the_last_question_to_another():
    club = table()
    replies(club, "bob, what is your role?")
    [(speaker, topic, _)] = replies(club, "cat, and you?")
    assert speaker == "cat"
    assert topic in ("plain_role", "keeps_role")


def test_a_packmate_who_is_called_by_name_is_not_proposed_as_the_victim():
    club = table("wes", first_phase="night")
    club.wait(3)
    [(_, _, victim)] = replies(club, "wyn, how about bob?", "wes", 6)
    assert victim == "bob"


@pytest.mark.parametrize("line", ["lovely moon tonight", "have you ever tried mutton?"])
def test_a_wolf_is_told_what_a_computer_packmate_understands(line):
    club = table("wes", first_phase="night")
    assert "computer partner" in str(club.msg("wes", line))


def test_nobody_credits_a_person_with_a_hunch_that_he_had_first():
    stage = Stage("werewolf seer" + " villager" * 5)
    stage.night((0, "kill", 6))
    stage.do(Say(2, (Act("accuse", 3),)))
    seen = view(stage.state, 4)
    mind = stage.players[4].mind(seen)
    mind.dares = lambda *_: True
    assert reasons(mind, seen, 3)[0].topic == "persuaded"
    stage.do(Remark(4, "hunch", 3))
    assert reasons(mind, seen, 3)[0].topic == "pressure"


def test_one_who_has_argued_for_another_says_why_he_votes_for_a_person():
    stage = Stage("werewolf seer" + " villager" * 5)
    stage.night((0, "kill", 6))
    seen = view(stage.state, 4)
    best = favourite(stage.players[4].mind(seen), seen)
    person, voter = [seat for seat in (1, 2, 3) if seat != best][:2]
    stage.do(Remark(4, "hunch", best), Vote(voter, person))
    seen, vote = view(stage.state, 4), Vote(4, person)
    moves = with_explanation(stage.players[4].mind(seen), seen, vote, frozenset({person}))
    assert moves == (Remark(4, "crowd", person, best), vote)


def test_a_wolf_who_is_named_in_a_claim_never_welcomes_it():
    for seed in range(15):
        club = table("sam", seed=seed, first_phase="night")
        club.msg("sam", "see wes")
        while club.state.phase == "night":
            club.wait(1)
        said = replies(club, "I am the seer, and wes is a wolf", "sam", 5)
        assert not {("wes", "trust", "sam"), ("wes", "claim_noted", "sam")} & set(said)


def test_a_wolf_with_no_pack_is_told_that_nobody_hears_his_question():
    club = table("wes", NINE | {"wyn": "villager"}, first_phase="night")
    assert "No other person can hear you" in club.msg("wes", "who do you suspect?")
