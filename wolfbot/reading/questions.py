"""What a clause asks, and of whom."""

from collections.abc import Sequence

from wolfbot.engine.talk.acts import Question
from wolfbot.reading.clauses import (
    LIGHT,
    PERSONS,
    QUESTION_WORDS,
    VERBS,
    VERDICTS,
    Clause,
    any_of,
    only,
    unknowns,
)
from wolfbot.reading.lexicon import Kind, Word


def read_question(clause: Clause) -> Question | None:
    if clause.has("why"):
        return "why" if _asks_why(clause) else None
    if clause.has("findings", "defence"):
        if not clause.has_only("findings", "defence", "name", "you", "filler", "please", "vision"):
            return None
        return "findings" if clause.has("findings") else "defence"
    if _asks_for_trust(clause) or _asks_what_another_is(clause):
        return "trust"
    if _objects(clause):
        return None
    if _asks_for_suspects(clause):
        return "suspect"
    if not _asks_for_role(clause):
        return None
    return "defence" if clause.has("wolf") and not clause.has("card", "claim") else "role"


def _asks_why(clause: Clause) -> bool:
    """A `why` counts only if the question is short, or is about the game."""
    lead = clause.words[: clause.find("why")]
    is_told = not (clause.is_question or clause.has("you")) and any_of(
        lead, *PERSONS, "not", "that"
    )
    if is_told or any_of(lead, "hearsay"):
        return False  # `bob asked why`, `that doesnt explain why`
    if (doer := whose_deed(clause)) and not doer.seats:
        return False  # `why would the wolves kill bob`
    return clause.unknowns <= (3 if clause.has(*VERBS, *VERDICTS, "think") else 1)


def whose_deed(clause: Clause) -> Word | None:
    """Who did it, in `why did ann vote bob`."""
    said = [w for w in clause.words[clause.find("why") :][1:] if not w.is_a(*LIGHT) or w.seats]
    is_supposed = any_of(said[:1], "hearsay")  # `why would i`
    said = said[is_supposed:]
    is_a_doer = any_of(said[:1], "name", "wolf", "role") or (is_supposed and any_of(said[:1], "me"))
    return said[0] if is_a_doer and any_of(said[1:2], *VERBS) else None


def _asks_for_trust(clause: Clause) -> bool:
    """`who do you believe`, `do you trust bob`, `what do you think of bob`."""
    if clause.has("opinion"):
        is_plain = clause.has_only("opinion", "name", "me", "he", "preposition", "filler")
        return is_plain and asked_about(clause) is not None
    if not (clause.is_question and clause.has("you") and clause.has("trust")):
        return False
    is_plain = clause.has_only(
        "who", "you", "trust", "name", "me", "he", "filler", "than", "article"
    )
    is_firm = not clause.has("mild", "be")
    return is_plain and is_firm and (clause.has("who") or asked_about(clause) is not None)


def _asks_what_another_is(clause: Clause) -> bool:
    """`is bob a wolf?`"""
    sides: tuple[Kind, ...] = ("wolf", "suspicious", "clear")
    said = [word for word in clause.words if not word.is_a("filler", "article")]
    if not clause.is_question or len(said) != 3 or clause.has("not", "past", "me", "you", "it"):
        return False
    verb, name, side = said
    return verb.is_a("be") and len(name.seats) == 1 and side.is_a(*sides)


def asked_about(clause: Clause) -> Word | None:
    """The player in `why bob` and `why me`. Of several, it is the first."""
    names = _objects(clause)
    if names:
        return names[0] if len(names[0].seats) == 1 else None
    pronouns = (w for w in clause.words if w.is_a("me", "he") and not w.is_a("be"))
    return next(pronouns, None)


def passes_a_question_on(words: Sequence[Word]) -> Word | None:
    """The name in `bob, and you?` and `what about you, bob`."""
    said = [word for word in words if not word.is_a("filler", "pause", "question_mark")]
    names = [word for word in said if word.is_a("name")]
    rest = [word for word in said if not word.is_a("name")]
    opens = any_of(rest[:1], "and", "what", "asking") and not any_of(rest, "be")
    opens |= len(rest) == 1 and any_of(words[-1:], "question_mark")  # `bob, you?`
    is_bare = only(rest[:-1], "and", "what", "asking", "preposition") and any_of(rest[-1:], "you")
    is_bare &= not any_of(words, *VERBS, "voted", "why", "me", "be", "card")
    return names[0] if opens and is_bare and [len(name.seats) for name in names] == [1] else None


def _asks_for_suspects(clause: Clause) -> bool:
    who = clause.find("who")
    if who is None:
        is_bare = clause.is_question or not clause.has("be")
        return clause.has("opinion") and is_bare and not clause.unknowns and not clause.has("me")
    lead = clause.words[:who]
    if unknowns(lead) > clause.is_question or any_of(lead, "think", "preposition", "be"):
        return False
    if clause.has("voted", "past", "not", "trust") or any_of(clause.words[who:][1:2], "me"):
        return False
    firm = [word for word in clause.words if not word.is_a("mild")]
    seeks = any_of(firm, "wolf", "suspicious", "vote", "suspect", "think", "opinion")
    is_bare = not clause.unknowns and not clause.has("role")
    return seeks or (is_bare and clause.has("it", "vote", "suspicious"))


def _asks_for_role(clause: Clause) -> bool:
    if clause.has("card", "claim") and not clause.has("me", "not", "nobody", *VERDICTS):
        is_demand = not clause.has("be", "article")
        return not clause.unknowns and (clause.is_question or clause.has("you") or is_demand)
    if not (clause.is_question and clause.has("you")):
        return False
    if clause.has("what", "who") and clause.has_only(*LIGHT, "what", "who", *PERSONS):
        return clause.has("be")
    if clause.has("what"):
        return False
    offered = any(w.is_a("role", "wolf", "clear") and not w.is_a("mild") for w in clause.words)
    is_plain = clause.unknowns <= clause.has("be")
    return offered and is_plain and not clause.has("think", "who", "me", *VERBS)


def addressee(clause: Clause) -> Word | None:
    """The name that a clause calls out, as in `bob why me` and `why me bob`."""
    if clause.has_only("name", "filler", "please"):
        return next((word for word in clause.words if word.is_a("name")), None)
    if not clause.has("you", "claim", "card", "opinion", "findings", "defence", *QUESTION_WORDS):
        return None
    about = _objects(clause)
    said = [
        word for word in clause.words if not word.is_a("filler", "please") or word.is_a("asking")
    ]
    names = [word for word in (*said[:2], *said[-1:]) if len(word.seats) == 1]
    return next((word for word in names if not any(word is each for each in about)), None)


def _objects(clause: Clause) -> Sequence[Word]:
    """Returns the names that a clause speaks about, leaving out whoever it is said to."""
    if clause.has("who") and clause.has("you"):
        return []
    words = [word for word in clause.words if not word.is_a("filler", "not")]
    return [
        word
        for before, word, after in zip(words, words[1:], [*words[2:], None], strict=False)
        if word.is_a("name")
        and (
            before.is_a(*VERBS, "preposition", "think", "hearsay", "that")
            or (before.is_a("why") and not before.is_a("me", "you"))
            or (before.is_a("be") and not clause.has("who"))
            or (after is not None and after.is_a("be") and not after.is_a("you", "asking"))
        )
    ]
