"""Acts as a script writes them. An exported game has these in place of the talk, which is gone."""

from collections.abc import Sequence
from typing import get_args

from wolfbot.engine.cards import NOT_WOLF, RoleId, Seat
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.talk.acts import Act, Question


def write_act(act: Act, names: Sequence[str]) -> str:
    name = [] if act.target is None else [names[act.target]]
    about = [] if act.about is None else [names[act.about]]
    return " ".join(filter(None, [act.verb, *name, act.role, act.question, *about]))


def read_act(text: str, names: Sequence[str], book: RoleBook) -> Act | None:
    seats = {name.casefold(): Seat(seat) for seat, name in enumerate(names)}
    questions: dict[str, Question] = {each: each for each in get_args(Question)}
    match text.casefold().split():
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
        case ["ask", "suspect" | "trust" as question]:
            return Act("ask", question=questions[question])
    return None
