"""Acts as a script writes them. An exported game has these in place of the talk, which is gone."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from wolfbot.engine.cards import NOT_WOLF, RoleId, Seat
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.talk.acts import OF_THE_RECORD, Act, Question, Verb


def write_act(act: Act, names: Sequence[str]) -> str:
    name = [] if act.target is None else [names[act.target]]
    about = [] if act.about is None else [names[act.about]]
    if act.verb == "ask" and act.question not in OF_THE_RECORD:
        words = [*name, act.question, *about]
    else:
        words = [*name, act.role, act.question, *(["about", *about] if about else [])]
    to = [] if act.to is None else ["to", names[act.to]]
    return " ".join(filter(None, [act.verb, *words, *map(str, act.numbers), *to]))


def read_act(text: str, names: Sequence[str], book: RoleBook) -> Act | None:
    seats = {name.casefold(): Seat(seat) for seat, name in enumerate(names)}
    words = text.casefold().split()
    to = _take_marked(words, "to", seats)
    numbers: list[int] = []
    while words and words[-1].isdecimal() and len(words[-1]) < 3 and words[-1] not in seats:
        numbers.insert(0, int(words.pop()))
    act = _read_words(words, seats, book)
    return act and replace(act, to=to, numbers=tuple(numbers))


def _read_words(words: list[str], seats: dict[str, Seat], book: RoleBook) -> Act | None:
    questions: dict[str, Question] = {each: each for each in get_args(Question)}
    match words:
        case ["claim", role] if role in book.roles:
            return Act("claim", role=RoleId(role))
        case ["found", name, role] if name in seats and role in (*book.roles, NOT_WOLF):
            return Act("found", seats[name], RoleId(role), wolf=role in book.wolf_roles)
        case ["accuse", name] if name in seats:
            return Act("accuse", seats[name])
        case ["defend", name] if name in seats:
            return Act("defend", seats[name])
        case ["ask", name, question] if name in seats and question in questions:
            return Act("ask", seats[name], question=questions[question])
        case ["ask", name, "why" | "trust" as question, about] if name in seats and about in seats:
            return Act("ask", seats[name], question=questions[question], about=seats[about])
        case ["ask", "suspect" | "trust" | "findings" as question]:
            return Act("ask", question=questions[question])
        case [] | ["claim" | "found" | "accuse" | "defend", *_]:
            return None
    # The other kinds: VERB [NAME] [ROLE] [QUESTION] [about NAME].
    verbs: dict[str, Verb] = {each: each for each in get_args(Verb)}
    verb, rest = verbs.get(words[0]), words[1:]
    concerned = _take_marked(rest, "about", seats)
    asked = questions[rest.pop()] if rest and rest[-1] in OF_THE_RECORD else None
    target = seats[rest.pop(0)] if rest and rest[0] in seats else None
    held = RoleId(rest.pop()) if rest and rest[-1] in book.roles else None
    if verb is None or rest or (verb == "ask") != bool(asked):
        return None
    return Act(verb, target, held, asked, about=concerned)


def _take_marked(words: list[str], mark: str, seats: dict[str, Seat]) -> Seat | None:
    """Takes an ending like `to bob` off the words."""
    if words[-2:-1] != [mark] or words[-1] not in seats:
        return None
    seat = seats[words[-1]]
    del words[-2:]
    return seat
