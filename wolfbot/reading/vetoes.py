"""Checks a line's finished acts against its words, whichever rule has made them."""

from collections.abc import Set

from wolfbot.engine.cards import RoleId
from wolfbot.engine.talk.acts import STANCES, Act
from wolfbot.reading.calls import all_hailed
from wolfbot.reading.clauses import VERDICTS, any_of
from wolfbot.reading.sentences import sentences_of
from wolfbot.reading.table_talk import TableTalk


def vetted(line: TableTalk, acts: list[Act], finders: Set[RoleId]) -> list[Act]:
    """What fails is left to the gist."""
    failed = [
        act
        for act in acts
        if _accuses_the_asker(line, act, acts)
        or _judges_the_listener(line, act)
        or _accuses_an_ally(line, act)
        or _is_for_another_day(line, act, acts)
        or _judges_a_stranger(line, act, acts)
        or _finds_without_looking(line, act, acts, finders)
        or _finds_twice_in_a_day(line, act, acts)
    ]
    kept = [act for act in acts if act not in failed]
    return kept or [Act("mention", line.called) for _ in failed[:1]]


def _accuses_the_asker(line: TableTalk, act: Act, acts: list[Act]) -> bool:
    """`ann, probably bob` only answers ann, who has just spoken to him or is spoken to."""
    first, *rest = line.words
    named = {seat for word in rest for seat in word.seats} - line.thread.dead
    listeners = (line.thread.partner, *(each.to for each in acts))
    is_answered = act.target in listeners and any_of(rest[:1], "pause")
    is_of_others = bool(named) and act.target not in named and not any_of(rest, "you")
    return act.verb == "accuse" and act.target in first.seats and is_answered and is_of_others


def _judges_the_listener(line: TableTalk, act: Act) -> bool:
    """`ann its just us two` says nothing of ann."""
    naming = [s for s in sentences_of(line.words) for word in s if act.target in word.seats]
    if act.verb not in STANCES or len(naming) != 1 or act.target not in all_hailed(naming[0]):
        return False
    if act.verb == "defend":
        return not any_of(line.words, "clear", "trust", "not")
    is_an_answer = line.thread.is_asked or line.thread.in_pack or not line.thread.is_long
    is_alone = {seat for word in line.words for seat in word.seats} == {act.target}
    is_pointed_at = any_of(line.words, "you") or (is_alone and any_of(line.words, "he"))
    return not (is_an_answer or is_pointed_at or any_of(naming[0], *VERDICTS) or line.has("accuse"))


def _accuses_an_ally(line: TableTalk, act: Act) -> bool:
    """`ann, its you and me`."""
    return act.verb == "accuse" and act.target == line.called and line.has("alliance")


def _is_for_another_day(line: TableTalk, act: Act, acts: list[Act]) -> bool:
    """`vote ann, and we lynch bob tomorrow`."""
    found = line.find("put_off")
    if act.verb != "accuse" or line.thread.in_pack or not found or found.person() != act.target:
        return False
    return any(each.verb == "accuse" and each.target != act.target for each in acts)


def _judges_a_stranger(line: TableTalk, act: Act, acts: list[Act]) -> bool:
    """A line that names players judges no other, unless it points at him or agrees."""
    named = {seat for word in line.words for seat in word.seats} - line.thread.dead
    is_pointing = any_of(line.words, "he", "you") or any(each.verb == "agree" for each in acts)
    is_unnamed = bool(named) and act.target not in (*named, line.speaker)
    return act.verb in STANCES and is_unnamed and not is_pointing


def _finds_without_looking(
    line: TableTalk, act: Act, acts: list[Act], finders: Set[RoleId]
) -> bool:
    """It takes a look to find a rival, and an `i` too if his claim is of no finder."""
    if act.verb != "found":
        return False
    has_looked = any_of(line.words, "look", "vision")
    role = next((each.role for each in acts if each.verb == "claim"), line.thread.own_role)
    if role is not None and role not in finders:
        return not (has_looked and any_of(line.words, "me"))
    return act.role in finders and not has_looked


def _finds_twice_in_a_day(line: TableTalk, act: Act, acts: list[Act]) -> bool:
    """Once he has reported today, a verdict is his opinion unless a look comes with it."""
    thread = line.thread
    if act.verb != "found" or not thread.has_reported or any(a.verb == "claim" for a in acts):
        return False
    naming = (s for s in sentences_of(line.words) if any(act.target in word.seats for word in s))
    return not any(any_of(words, "look", "vision") for words in naming)
