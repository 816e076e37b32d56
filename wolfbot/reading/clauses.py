"""Splits words into clauses, each of which says one thing. People seldom mark where one ends."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from wolfbot.reading.lexicon import Kind, Word

PERSONS: tuple[Kind, ...] = ("name", "me", "we", "you", "he")
VERDICTS: tuple[Kind, ...] = ("suspicious", "wolf", "role", "clear")
VERBS: tuple[Kind, ...] = ("vote", "voted", "suspect", "trust", "look")
QUESTION_WORDS: tuple[Kind, ...] = ("who", "why", "what")
# These "light" words can stand anywhere. At most, they negate the clause.
LIGHT: tuple[Kind, ...] = ("filler", "please", "maybe", "article", "not", "be", "past", "that")

LONGEST_RUN = 40  # a longer run of words with no punctuation is not read

_ENDS: tuple[Kind, ...] = ("stop", "question_mark", "but")
_BREAKS: tuple[Kind, ...] = (*_ENDS, "pause", "and", "or")


@dataclass(frozen=True)
class Clause:
    words: tuple[Word, ...]
    is_question: bool
    is_supposed: bool  # it is under an `if`, or is what someone else says or thinks
    ends_sentence: bool

    def has(self, *kinds: Kind) -> bool:
        return any_of(self.words, *kinds)

    def find(self, *kinds: Kind) -> int | None:
        return next((at for at, word in enumerate(self.words) if word.is_a(*kinds)), None)

    def has_only(self, *kinds: Kind) -> bool:
        return only(self.words, *kinds)

    @property
    def unknowns(self) -> int:
        return unknowns(self.words)


def only(words: Sequence[Word], *kinds: Kind) -> bool:
    return all(word.is_a(*kinds) for word in words)


def any_of(words: Sequence[Word], *kinds: Kind) -> bool:
    return any(word.is_a(*kinds) for word in words)


def unknowns(words: Sequence[Word]) -> int:
    return sum(word.is_unknown for word in words)


def is_noun_phrase(words: Sequence[Word]) -> bool:
    """Whether the words are like `la vidente`. An `es` after them means `is`, not `it is`."""
    said = [word for word in words if not word.is_a("filler", "think", "maybe")]
    return any_of(said[:1], "article") and not any_of(said, "be", *PERSONS)


def is_had(lead: Sequence[Word]) -> bool:
    """Whether a result that follows belongs to them: `i have a wolf`, `ann is the one with a`."""
    said = [word for word in lead if not word.is_a("wolf", "clear")]
    return any_of(said[-1:], "article") and not any_of(said[-2:-1], "be")


def is_a_roles(lead: Sequence[Word]) -> bool:
    """Whether a look or a result that follows belongs to a role: `the seer saw`, `a seer check`."""
    has_a_role = any(word.is_a("role") and not word.is_a("wolf", "clear") for word in lead)
    return has_a_role and any_of(lead, "article", "hearsay") and not any_of(lead, "me")


def read_clauses(words: Sequence[Word]) -> list[Clause]:
    clauses: list[Clause] = []
    under_if = is_report = False
    runs = list(_runs(_join_names(words)))
    for at, (run, end) in enumerate(runs):
        mark = next(each for _, each in runs[at:] if not each.is_a("or"))
        pieces = list(_split_run(run)) if len(run) <= LONGEST_RUN else []
        is_one_of_two = any(
            _offers_another(*each) for each in pairwise(runs[max(at - 1, 0) : at + 2])
        )
        under_if &= not any_of(run[:1], "hence")
        for piece in pieces:
            last = piece is pieces[-1]
            is_answer = only(piece, "yes")  # `si, soy yo`, where `si` is also `if`
            under_if = under_if or (any_of(piece, "if") and not is_answer)
            asked = _opens_question(piece) or (last and mark.is_a("question_mark"))
            asked |= any_of(piece[:1], "not", "vote") and _is_joined_to_a_question(
                clauses, runs[:at]
            )
            supposed = (
                is_one_of_two
                or under_if
                or _is_hearsay(piece)
                or (is_report and piece is pieces[0])
            )
            clauses.append(Clause(_verb_first(piece), asked, supposed, last and end.is_a(*_ENDS)))
        under_if = under_if and not end.is_a(*_ENDS)
        is_report = bool(pieces) and end.is_a("and") and _is_report(pieces[-1], runs[at + 1][0])
    return clauses


def sentence_of(clause: Clause, clauses: Sequence[Clause]) -> Sequence[Clause]:
    at = clauses.index(clause)
    ends = [i + 1 for i, each in enumerate(clauses) if each.ends_sentence]
    start = max((end for end in ends if end <= at), default=0)
    return clauses[start : min((end for end in ends if end > at), default=None)]


def _offers_another(first: tuple[list[Word], Word], second: tuple[list[Word], Word]) -> bool:
    """`bob is a wolf or the fool` says neither."""
    return first[1].is_a("or") and any_of(second[0], "role") and only(second[0], "article", "role")


def _is_joined_to_a_question(
    clauses: Sequence[Clause], runs: Sequence[tuple[list[Word], Word]]
) -> bool:
    """`why ann and not bob` does not defend bob, nor `why drop ann and vote bob` accuse him."""
    return bool(clauses and runs) and clauses[-1].is_question and runs[-1][1].is_a("and")


def _join_names(words: Sequence[Word]) -> list[Word]:
    """Makes one word of `ann, bob and cat`."""
    joined: list[Word] = []
    for at, word in enumerate(words):
        if word.seats and joined and joined[-1].seats == word.seats:
            continue  # `mary smith`, for mary_smith
        if _ends_a_bare_list(joined, word):
            is_begun = len(joined[-1].seats) > 1
            seats = (*(seat for w in joined[is_begun - 2 :] for seat in w.seats), *word.seats)
            joined[is_begun - 2 :] = [replace(word, seats=seats)]
            continue
        listed = len(joined) > 1 and joined[-1].is_a("and", "or") and joined[-2].is_a("name")
        if not (word.is_a("name") and listed) or _is_new_subject(joined[:-2], words[at + 1 :]):
            joined.append(word)
            continue
        seats, is_either = joined[-2].seats + word.seats, joined[-1].is_a("or")
        del joined[-2:]
        while len(joined) > 1 and joined[-1].text == "," and joined[-2].is_a("name"):
            seats = joined[-2].seats + seats
            del joined[-2:]
        is_either |= any_of(joined[-1:], "article")  # `one of ann and bob`
        joined.append(replace(word, seats=seats, is_either=is_either))
    return joined


def _ends_a_bare_list(joined: Sequence[Word], word: Word) -> bool:
    """Two names in a row may be `ann, bob is lying`, but three are a list."""
    if not (word.seats and len(joined) > 1 and joined[-1].seats):
        return False
    return bool(joined[-2].seats or joined[-1].seats[2:])


def _is_new_subject(before: Sequence[Word], after: Sequence[Word]) -> bool:
    """In `i trust ann and bob is a wolf`, ann and bob are no list."""
    return any_of(before[-1:], *VERBS, "preposition", "be") and any_of(after[:1], "be")


def _runs(words: Sequence[Word]) -> Iterator[tuple[list[Word], Word]]:
    """Yields the runs of words between marks and conjunctions, each with the word that ends it."""
    run: list[Word] = []
    for at, word in enumerate(words):
        if not word.is_a(*_BREAKS) or _is_asked_why(run, words[at:]):
            run.append(word)
        elif word.text == ":" and any_of(run[-1:], "vote"):
            continue  # `vote: bob`
        elif word.text == ":" and _heads_a_list(run, words[at + 1 :]):
            run.append(Word("=", frozenset({"be"})))
        elif not (word.text == "," and _continues_after_comma(run, words[at + 1 :])):
            yield run, word
            run = []
    yield run, Word("", frozenset({"stop"}))


def _heads_a_list(run: Sequence[Word], after: Sequence[Word]) -> bool:
    """`wolves: ann and bob`."""
    is_a_side = len(run) == 1 and run[0].is_a("wolf", "clear", "suspicious")
    return is_a_side and any_of(after[:1], "name") and only(after[1:2], *_BREAKS)


def _is_asked_why(run: Sequence[Word], rest: Sequence[Word]) -> bool:
    """Some languages have one word for `because` and `why`. It is `why` if it opens a question."""
    if not (rest[0].is_a("why") and only(run, "name", "filler")):
        return False
    return any_of([word for word in rest if word.is_a(*_ENDS)][:1], "question_mark")


def _continues_after_comma(run: Sequence[Word], after: Sequence[Word]) -> bool:
    """Some languages put a comma in `i think that ...`, and in `ann says bob is a wolf`."""
    is_reported = any_of(run[-1:], "hearsay") and any_of(run, "name", "he", "you")
    return is_reported or (any_of(after[:1], "that") and not any_of(after[:1], "filler"))


def _verb_first(piece: Sequence[Word]) -> tuple[Word, ...]:
    """Puts a verb that follows its object before it: `bob nicht lynchen` is `lynchen bob nicht`."""
    persons = [at for at, word in enumerate(piece) if word.is_a(*PERSONS)]
    verbs = [at for at, word in enumerate(piece) if word.is_a("after_object")]
    if not persons or not verbs or any_of(piece, "be"):
        return tuple(piece)
    person, verb = persons[-1], verbs[-1]
    between = piece[person + 1 : verb]
    # In `ann will wählen` the one person is the subject.
    if verb < person or not only(between, "not", *(("filler",) if len(persons) > 1 else ())):
        return tuple(piece)
    return (*piece[:person], piece[verb], piece[person], *between, *piece[verb + 1 :])


def _split_run(run: list[Word]) -> Iterator[list[Word]]:
    """Splits a run like `its bob not me` where a second statement begins."""
    piece: list[Word] = []
    for word in run:
        if _begins_anew(piece, word):
            is_carried = piece[-1].is_a("not", "hence") and not piece[-1].is_a("be")
            carried = [piece.pop()] if is_carried else []
            yield piece
            piece = carried
        piece.append(word)
    if piece:
        yield piece


def _begins_anew(piece: list[Word], word: Word) -> bool:
    said = [each for each in piece if not each.is_a("filler", "article", "maybe")]
    if not said or (said[-1].is_a("be", "preposition", "hearsay", "vote") and word.is_a(*PERSONS)):
        return False
    if _opens_question(piece):
        is_statement = word.is_a("be") and word.is_a(*PERSONS, "it")
        return is_statement and said[-1].is_a(*PERSONS, *VERDICTS)
    if word.is_a("be", "look") and is_noun_phrase(piece):
        return False
    if (word.is_a("vision") and is_had(piece)) or (
        word.is_a("vision", "look") and is_a_roles(piece)
    ):
        return False
    if word.is_a("who") and (said[-1].is_a("mild") or any_of(said, "past")):
        return False  # `bob is the one who asked`, `it was bob who asked`
    if word.is_a(*PERSONS, "it", "plea", "vision", *QUESTION_WORDS, "opinion", "vote", "look"):
        return _is_whole(said[:-1] if said[-1].kinds == {"not"} else said, word)
    return False


def _is_whole(said: list[Word], following: Word) -> bool:
    """Whether these words are a complete statement without the word that follows."""
    has_verb = False
    for at, word in enumerate(said):
        if word.is_a("plea") or (word.is_a(*VERDICTS) and any_of(said[:at], *PERSONS)):
            return True
        if word.is_a("role", "wolf", "clear") and not word.is_a("mild"):
            # `seer bob wolf` is two things; `wolves kill bob` and `wolf result on bob` are one.
            is_result = following.is_a("vision") and word.is_a("wolf", "clear")
            return not (is_result or following.is_a("vote"))
        if has_verb and word.is_a(*PERSONS) and not word.is_a("be"):
            return not following.is_a("vision", "look")
        if word.is_a("vote", "suspect", "trust", "look", "it") or (at == 0 and word.is_a("not")):
            has_verb = True
        has_verb = has_verb and not word.is_a("think")
    return False


def _opens_question(piece: Sequence[Word]) -> bool:
    """`bob why me` and `is bob the wolf` ask, with or without the mark."""
    if any_of(piece[:1], "asking") and any_of(piece[1:2], *PERSONS):
        return True  # `does bob seem off`, though `does` adds nothing elsewhere
    words = [word for word in piece if not word.is_a("filler", "please")]
    if any_of(words[:1], "name"):
        is_inverted = any_of(words[1:2], "asking") and any_of(words[2:3], "you")
        return is_inverted or any_of(words[1:2], *QUESTION_WORDS)
    if any_of(words[:1], "be") and only(words, *LIGHT, *VERDICTS) and not any_of(words, *PERSONS):
        return False  # `checked bob, is a wolf`
    return any_of(words[:1], *QUESTION_WORDS, "asking")


def _is_hearsay(piece: Sequence[Word]) -> bool:
    thinker = None
    for word in piece:
        thinker = word if word.is_a(*PERSONS) else thinker
        if word.is_a("hearsay") or (word.is_a("think") and thinker and thinker.is_a("you", "he")):
            return True
    return any(_opens_a_report(*piece[at:]) for at in range(len(piece) - 2))


def _opens_a_report(subject: Word, verb: Word, *told: Word) -> bool:
    """`ann checked bob`; or `ann swears its bob`, where the verb is unknown."""
    is_look = verb.is_a("look") and not verb.is_a("after_object")
    is_telling = is_look or (not verb.kinds and any_of(told, "be"))
    return subject.is_a("name") and is_telling and told[0].is_a("name", "he", "it", "that")


def _is_report(piece: Sequence[Word], following: Sequence[Word]) -> bool:
    """Whether a report goes on after `and`, as in `ann says shes the seer and bob is a wolf`."""
    has_content = any_of(piece, *VERDICTS, "look") and not any_of(piece, "me")
    return _is_hearsay(piece) and has_content and not any_of(following, "me", "we", "vote")
