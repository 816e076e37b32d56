"""What a clause asks, and of whom."""

from collections.abc import Sequence

from wolfbot.engine.acts import Question
from wolfbot.reading.clauses import (
    LIGHT,
    PERSONS,
    QUESTION_WORDS,
    VERBS,
    VERDICTS,
    Clause,
    any_of,
    unknowns,
)
from wolfbot.reading.lexicon import Word


def read_question(clause: Clause) -> Question | None:
    if clause.has("why"):
        return "why" if _asks_why(clause) else None
    if _objects(clause):
        return None
    if _asks_for_suspects(clause):
        return "suspect"
    return "role" if _asks_for_role(clause) else None


def _asks_why(clause: Clause) -> bool:
    """Only a short question, or one about the game."""
    return clause.unknowns <= (3 if clause.has(*VERBS, *VERDICTS, "think") else 1)


def _asks_for_suspects(clause: Clause) -> bool:
    who = clause.find("who")
    if who is None:
        is_bare = clause.is_question or not clause.has("be")
        return clause.has("opinion") and is_bare and not clause.unknowns and not clause.has("me")
    lead = clause.words[:who]
    if unknowns(lead) > clause.is_question or any_of(lead, "think", "preposition"):
        return False
    if clause.has("voted", "past", "not", "trust"):
        return False
    firm = [word for word in clause.words if not word.is_a("mild")]
    seeks = any_of(firm, "wolf", "suspicious", "vote", "suspect", "think", "opinion")
    is_bare = not clause.unknowns and not clause.has("role")
    return seeks or (is_bare and clause.has("it", "vote", "suspicious"))


def _asks_for_role(clause: Clause) -> bool:
    if clause.has("card", "claim") and not clause.has("me", "not", *VERDICTS):
        is_demand = not clause.has("be", "article")
        return not clause.unknowns and (clause.is_question or clause.has("you") or is_demand)
    if not (clause.is_question and clause.has("you")):
        return False
    if clause.has("what"):
        return clause.has("be") and clause.has_only(*LIGHT, "what", *PERSONS)
    offered = any(word.is_a("role", "wolf") and not word.is_a("mild") for word in clause.words)
    return offered and clause.unknowns <= 1 and not clause.has("think", "who", *VERBS)


def addressee(clause: Clause) -> Word | None:
    """The name that a clause calls out, as in `bob why me` and `why me bob`."""
    if clause.has_only("name", "filler", "please"):
        return next((word for word in clause.words if word.is_a("name")), None)
    if not clause.has("you", "claim", "card", "opinion", *QUESTION_WORDS):
        return None
    about = _objects(clause)
    names = [word for word in clause.words if word.is_a("name") and len(word.seats) == 1]
    return next((word for word in names if not any(word is each for each in about)), None)


def _objects(clause: Clause) -> Sequence[Word]:
    """The names that a clause speaks of, and not to."""
    if clause.has("who") and clause.has("you"):
        return []
    words = [word for word in clause.words if not word.is_a("filler", "not")]
    return [
        word
        for before, word, after in zip(words, words[1:], [*words[2:], None], strict=False)
        if word.is_a("name")
        and (
            before.is_a(*VERBS, "preposition", "think", "why", "that")
            or (before.is_a("be") and not clause.has("who"))
            or (after is not None and after.is_a("be") and not after.is_a("you", "asking"))
        )
    ]
