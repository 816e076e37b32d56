"""In a long line the grammar often takes the wrong name for the accused, or finds none.

So a classifier judges each name by the words round it. It may drop a word for or against him, or
add a charge. It has no say in claims, findings or votes.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec

from wolfbot.engine.cards import Seat
from wolfbot.engine.talk.acts import STANCES, Act
from wolfbot.reading.calls import all_hailed
from wolfbot.reading.classifier import Weights, chances, stems
from wolfbot.reading.clauses import read_clauses
from wolfbot.reading.lexicon import Kind
from wolfbot.reading.sentences import sentences_of
from wolfbot.reading.table_talk import TableTalk

MODEL = Path(__file__).with_name("english_stances.json")
NEITHER = "neither"

_KEEPS, _ADDS = 0.3, 0.9  # how likely a stance must be
_KEEPS_ALONE = 0.1  # with no other name to take it for
_MOST_NAMED = 6
_HIM, _ANOTHER, _EDGE = "@", "&", "|"
_WINDOWS = ((1, 0), (2, 0), (3, 0), (0, 1), (0, 2), (0, 3), (1, 1), (2, 1), (1, 2))  # before, after
_BEFORE, _AFTER = 6, 11  # tokens of his clause that count in any order
_STOPS = (_EDGE, ".", "!", "?")
_TELLING: tuple[Kind, ...] = (
    *("suspicious", "wolf", "clear", "role", "vote", "voted", "trust", "suspect", "not", "be"),
    *("me", "you", "he", "we", "look", "preposition", "if", "hearsay", "why", "who", "what"),
    *("stop", "pause", "question_mark", "and", "or", "but"),
)


def with_a_second_opinion(line: TableTalk, acts: list[Act]) -> list[Act]:
    thread, named = line.thread, judged_in(line)
    if not (acts and thread.is_long and line.lexicon.cues.is_english) or thread.in_pack:
        return acts
    checked = list(acts)
    beyond_doubt = _beyond_doubt(line)
    for seat in named if len(named) <= _MOST_NAMED else ():
        likely = chances(_weights(), features(line, acts, seat))
        if seat not in beyond_doubt:
            least = _KEEPS if named[1:] else _KEEPS_ALONE
            his = [act for act in acts if act.target == seat and act.verb in STANCES]
            checked = [act for act in checked if act not in his or likely[act.verb] >= least]
        if likely["accuse"] >= _ADDS and not any(_settles(act, seat) for act in checked):
            checked = [a for a in checked if a != Act("mention", about=seat)]
            checked.append(Act("accuse", seat))
    # Whoever was spoken to still owes an answer.
    unanswered = {act.to for act in acts} - {act.listener for act in checked} - {None}
    return [*checked, *(Act("mention", seat) for seat in unanswered)] or [Act("mention")]


def _beyond_doubt(line: TableTalk) -> set[Seat | None]:
    """The grammar has the right name in `ann and bob`, and in `you liar`."""
    clauses = read_clauses(line.words)
    lists = (word.seats for clause in clauses for word in clause.words if word.seats[1:])
    is_to_his_face = any(
        each.has("you") and each.has("suspicious") and not each.has("name") for each in clauses
    )
    return {
        *(seat for seats in lists for seat in seats),
        *([line.listener] if is_to_his_face else ()),
    }


def judged_in(line: TableTalk) -> list[Seat]:
    named = dict.fromkeys(seat for word in line.words for seat in word.seats)
    return [seat for seat in named if seat != line.speaker and seat not in line.thread.dead]


def features(line: TableTalk, acts: Sequence[Act], seat: Seat) -> list[str]:
    called = [each for words in sentences_of(line.words) for each in all_hailed(words)]
    tokens, kinds, meant = zip(*_tokens(line, seat, called), strict=True)
    found = {each for at, by in enumerate(meant) if by for each in _near(tokens, kinds, at, by)}
    named, heard = judged_in(line), stance_in(acts, seat)
    is_last = _ANOTHER not in tokens[len(tokens) - tokens[::-1].index(_HIM) :]
    facts = [f"{min(len(named), 3)} names", f"called {seat in called}", f"last {is_last}", ""]
    facts += [f"{len(tokens) // 8} eights"]
    facts += [f"other {stance_in(acts, other)}" for other in named if other != seat]
    found |= {f"{heard}, {fact}" for fact in facts}
    found |= {
        f"{act.verb} {act.question} {act.target == seat} {act.about == seat}"
        for act in acts
        if seat in (act.target, act.about)
    }
    return sorted({"", *found, *(f"alone {token}" for token in tokens if len(named) == 1)})


def _tokens(line: TableTalk, seat: Seat, called: list[Seat]) -> Iterator[tuple[str, str, str]]:
    """Each with its kind, and by which word it means him, if it does."""
    topic = listener = None
    edge = [(_EDGE, _EDGE, "")] * max(map(max, _WINDOWS))
    yield from edge
    for word in line.words:
        if word.seats:
            named = word.seats[0]
            listener = named if named in called else listener
            topic = named if named not in called or topic is None else topic
            yield (_HIM, _HIM, "name") if named == seat else (_ANOTHER, _ANOTHER, "")
            continue
        is_he = word.is_a("he") and not word.is_a("they") and topic == seat
        by = "you" if word.is_a("you") and listener == seat else "he" if is_he else ""
        kind = next((each for each in _TELLING if word.is_a(each)), None if word.kinds else "_")
        tokens = stems(" ".join(line.tokens_of(word)))
        for at, token in enumerate(tokens):
            yield token, token if kind is None or tokens[1:] else kind, "" if at else by
    yield from edge


def _near(tokens: Sequence[str], kinds: Sequence[str], at: int, by: str) -> Iterator[str]:
    person = "you" if by == "you" else "he"
    for before, after in _WINDOWS:
        for row in (tokens, kinds) if by == "name" or not before else ():
            yield " ".join((*row[at - before : at], person.upper(), *row[at + 1 :][:after]))
    past = ""  # what has come between that may turn a word away from him
    for i in range(at + 1, at + 1 + _AFTER):
        if tokens[i] in (*_STOPS, _HIM):
            break
        past = _ANOTHER if tokens[i] == _ANOTHER else past
        yield from (f"{person}>{past} {tokens[i]}", f"{person}>{past}:{kinds[i]}")
        yield f">{past} {tokens[i]} {tokens[i + 1]}"
        if past != _ANOTHER and (kinds[i] == "not" or (tokens[i] in (",", "but") and i > at + 1)):
            past = "not" if kinds[i] == "not" else ","
    for i in range(at - 1, at - 1 - _BEFORE, -1) if by == "name" else ():
        if tokens[i] in (*_STOPS, ",", _ANOTHER):
            break
        yield from (f"< {tokens[i]}", f"<:{kinds[i]}")


def stance_in(acts: Sequence[Act], seat: Seat) -> str:
    his = (act for act in acts if act.target == seat and act.verb in (*STANCES, "found"))
    return next(("accuse" if a.verb == "accuse" or a.wolf else "defend" for a in his), NEITHER)


def _settles(act: Act, seat: Seat) -> bool:
    is_judged = act.target == seat and act.verb in (*STANCES, "found")
    is_asked = act.verb == "ask" and seat in (act.target, act.about)
    return is_judged or is_asked or (act.about == seat and act.verb in ("retract", "unclaim"))


@cache
def _weights() -> Weights:
    return msgspec.json.decode(MODEL.read_bytes(), type=Weights)
