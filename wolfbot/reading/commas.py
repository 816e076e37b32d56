"""People leave out the comma beside a name that they call. This puts it back."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from wolfbot.reading.calls import all_hailed, spoken_to
from wolfbot.reading.clauses import QUESTION_WORDS, any_of, only
from wolfbot.reading.cues import Cue
from wolfbot.reading.lexicon import Kind, Lexicon, Word
from wolfbot.reading.sentences import sentences_of

_COMMA, _STOP = Word(",", frozenset({"pause"})), Word(".", frozenset({"stop"}))
_MARKS: tuple[Kind, ...] = ("pause", "stop", "question_mark")
_NEAR = 5  # words


def with_calls_set_off(words: Sequence[Word], lexicon: Lexicon) -> Iterator[Word]:
    """`fine, ann check bob` becomes `fine. ann, check bob`."""
    plain = {spoken_to(sentence) for sentence in sentences_of(words)}
    names = [at for at, word in enumerate(words) if not plain.issuperset(word.seats)]
    opening = {at for at in names if _opens_with_a_call(words, at, lexicon)}
    for at, word in enumerate(words):
        if word.text == ":" and _calls_several(words[at + 1 :]):
            yield _STOP
        elif at + 1 in opening and word.text == ",":
            yield word if any_of(words[:at][-1:], "name") and _opens(words, at - 1) else _STOP
        elif at in opening:
            yield from (word, _COMMA)
        elif at in names and _ends_with_a_call(words, at, lexicon):
            yield from (_COMMA, word)
        else:
            yield word


def _calls_several(words: Sequence[Word]) -> bool:
    """`ann and bob, you two`."""
    following = dropwhile(lambda word: word.is_a("name", "pause", "and"), words)
    return bool(all_hailed(words)[1:]) and any_of([*following][:1], "you", *QUESTION_WORDS)


def _opens(words: Sequence[Word], at: int) -> bool:
    is_first = only(words[:at], "filler", "yes") and not any_of(words[:at], "asking")
    return is_first or only(words[:at][-1:], *_MARKS)


def _opens_with_a_call(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
    is_set_off = any_of(words[at + 1 : at + 3], "pause")  # `ann seriously, you`
    is_bare = _opens(words, at) and not is_set_off
    return is_bare and _is_cued("after_a_call", words[at : at + _NEAR], lexicon)


def _ends_with_a_call(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
    is_last = only(words[at + 1 : at + 2], *_MARKS, "but", "laughter")
    return is_last and _is_cued("before_a_call", words[: at + 1][-_NEAR:], lexicon)


def _is_cued(cue: Cue, words: Sequence[Word], lexicon: Lexicon) -> bool:
    """Only the name at that end of the words counts as one."""
    end = 0 if cue == "after_a_call" else len(words) - 1
    texts = ("@0" if at == end else "x" if w.seats else w.text for at, w in enumerate(words))
    tokens = (t for text in texts for t in ([text] if text == "@0" else lexicon.cues.plain(text)))
    return any(lexicon.cues.find(cue, " ".join(["", *tokens, ""])))
