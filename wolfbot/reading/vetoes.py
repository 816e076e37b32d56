"""Checks a line's finished acts against its words, whichever rule has made them."""

from collections.abc import Set

from wolfbot.engine.cards import RoleId
from wolfbot.engine.talk.acts import STANCES, Act
from wolfbot.reading.clauses import any_of
from wolfbot.reading.table_talk import TableTalk


def vetted(line: TableTalk, acts: list[Act], finders: Set[RoleId]) -> list[Act]:
    """What fails is left to the gist."""
    failed = [
        act
        for act in acts
        if _accuses_the_asker(line, act)
        or _judges_a_stranger(line, act, acts)
        or _finds_without_looking(line, act, acts, finders)
    ]
    kept = [act for act in acts if act not in failed]
    return kept or [Act("mention", line.called) for _ in failed[:1]]


def _accuses_the_asker(line: TableTalk, act: Act) -> bool:
    """`ann, probably bob` only answers ann, who has just spoken to him."""
    first, *rest = line.words
    named = {seat for word in rest for seat in word.seats} - line.thread.dead
    is_answered = first.seats == (line.thread.partner,) and any_of(rest[:1], "pause")
    is_of_others = bool(named) and act.target not in named and not any_of(rest, "you")
    return act.verb == "accuse" and act.target in first.seats and is_answered and is_of_others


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
