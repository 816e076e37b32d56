"""What to make of a line that neither the grammar nor a cue has read. It never makes a claim."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import get_args

from wolfbot.engine.cards import Seat
from wolfbot.engine.talk.acts import OF_THE_RECORD, STANCES, Act, Aside, Question
from wolfbot.engine.talk.gist import MATTERS
from wolfbot.reading.calls import all_hailed, hailed, may_be_meant_for
from wolfbot.reading.classifier import guess_cue
from wolfbot.reading.clauses import QUESTION_WORDS, any_of
from wolfbot.reading.cues import Cue
from wolfbot.reading.table_talk import TableTalk

# How likely a line may be to be chatter, and still be heard. People chat less with computers.
_AMONG_PEOPLE, _ALONE, _TO_A_COMPUTER = 0.3, 0.55, 0.75
_TERSE, _BRIEF, _RAMBLING = 4, 6, 11  # words
_CHALLENGES = ("motive", "doubt")
_VAGUE = (*_CHALLENGES, "agree", "stall", "urge", "boast", "lament")  # the gist says more
_QUESTIONS = get_args(Question)
_ASIDES: tuple[Aside, ...] = get_args(Aside)


def all_acts(talk: TableTalk, stated: Sequence[Act]) -> list[Act]:
    """The classifier is asked only where nothing else finds anything, or only a `who`."""
    acts = talk.cued_acts(stated)
    is_a_who = [act.question for act in acts] == ["suspect"] and any_of(talk.words, "who")
    if is_a_who and talk.lexicon.cues.is_english:
        guess = guess_cue(talk.line, talk.words, most_like_chatter=1)
        talk.guessed = guess if guess in OF_THE_RECORD else None
        return talk.cued_acts(stated)
    if acts or stated or any_of(talk.words, "joke") or not talk.line.strip():
        return acts
    thread = talk.thread
    is_of_him = any_of(talk.words if talk.called is not None else talk.words[:1], "he")
    he = thread.topic if is_of_him else None
    if thread.in_pack and talk.role and talk.has("posing"):
        is_his_own = any_of(talk.words, "me") and not any_of(talk.words, "you")
        return [Act("pose", talk.speaker if is_his_own else hailed(talk.words), talk.role)]
    if _asks_for_a_role(talk):
        return [Act("ask", talk.listener, question="role")]
    if talk.has("on_coming_out") and talk.is_question:
        return [_mention(talk, None)]
    is_of_the_game = talk.has("game") or he is not None or _is_of_a_matter(talk)
    is_to_a_computer = thread.partner is not None or thread.is_alone
    if is_to_a_computer and any(map(talk.whole, _ASIDES)):
        return [*_asides(talk)]
    if talk.lexicon.cues.is_english:
        like_chatter = 1 if is_of_the_game else _most_like_chatter(talk)
        guess = guess_cue(talk.line, talk.words, like_chatter, thread.is_long)
        is_of_the_game = guess is not None
        talk.guessed = None if _is_hedged(talk, guess) else guess
    acts = [act for act in talk.cued_acts(()) if act.verb != "unclaim"] if talk.guessed else []
    acts = [_softened(talk, act) for act in acts]
    is_argument = thread.is_long and (
        talk.is_question or (talk.has("on_deaths") and talk.has("advise"))
    )
    if not acts and (is_of_the_game or is_to_a_computer) and not is_argument:
        acts = [*_asides(talk)]
    if acts := acts or [*_protest(talk, is_of_the_game)]:
        return acts
    is_a_prompt = is_of_the_game and talk.is_question and len(talk.words) <= _TERSE
    if thread.in_pack and (is_a_prompt or talk.has("greeting")):
        return [Act("ask", question="suspect")]
    return [_mention(talk, he)] if is_of_the_game else []


def _asks_for_a_role(talk: TableTalk) -> bool:
    """`ann, any chance that you are the cursed one?`"""
    words, thread = talk.words, talk.thread
    is_asked = talk.is_question and talk.listener in thread.computers and not thread.in_pack
    is_about_another = len({seat for word in words for seat in word.seats}) > 1
    is_open = (
        any_of(words, *QUESTION_WORDS, "if", "me", "vote", "voted")
        or talk.has("on_nights")
        or talk.has("on_findings")
    )
    return (
        is_asked
        and talk.role is not None
        and any_of(words, "you")
        and any_of(words, "be")
        and not (is_open or is_about_another)
    )


def _is_of_a_matter(talk: TableTalk) -> bool:
    """Between people `quick` and `sorry` are chatter, but nobody chats so with a computer."""
    thread = talk.thread
    is_with_computers = thread.is_alone or thread.is_plotting or talk.listener in thread.computers
    has_a_name = any_of(talk.words, "name")
    is_to_the_table = talk.is_question and not any_of(talk.words, "you")
    is_argued = thread.is_long and (has_a_name or is_to_the_table)
    is_of_a_matter = (thread.is_long or has_a_name) and any(map(talk.has, MATTERS))
    return is_with_computers and (is_argued or is_of_a_matter)


def _is_hedged(talk: TableTalk, guess: Cue | None) -> bool:
    is_long = talk.thread.is_long
    if guess in _QUESTIONS and not talk.is_question and (is_long or talk.is_of_himself):
        return True
    if guess in _VAGUE and (is_long or len(talk.words) > _BRIEF):
        return True
    if is_long and len(talk.words) < _TERSE and not talk.is_question:  # `yep bob. and now`
        return True
    if (guess == "defend" and talk.is_question) or (guess == "deal" and any_of(talk.words, "if")):
        return True
    if guess == "skip" and any(a.is_a("not") and b.is_a("nobody") for a, b in pairwise(talk.words)):
        return True
    if guess in _ASIDES and talk.has("goodwill"):
        return True
    if guess in ("accuse", "deal") and talk.has("on_nights"):
        return True
    if guess == "accuse" and is_long and _is_involved(talk):
        return True
    if guess == "accuse" and any_of(talk.words, "not", "or", "clear"):
        return True
    return guess in STANCES and any_of(talk.words, "if", "who", "hearsay")


def _is_involved(talk: TableTalk) -> bool:
    """In such a sentence a guess at whom it accuses is wrong about every other time."""
    names = {seat for word in talk.words for seat in word.seats}
    is_put = any_of(talk.words, "you", "please") or talk.is_question
    is_wide = len(names) > 1 or len(talk.words) > _RAMBLING
    return is_put or is_wide or talk.has("on_claims") or not names.isdisjoint(talk.thread.dead)


def _softened(talk: TableTalk, act: Act) -> Act:
    """A challenge that is asked wants an answer. And an argument about someone need not be against
    him, so he is not made to defend himself."""
    if act.verb in _CHALLENGES and talk.is_question and (listener := talk.called) is not None:
        about = _last_named(talk, listener, None)
        question: Question = "why" if about is None or any_of(talk.words, "why") else "trust"
        return Act("ask", listener, question=question, about=about)
    is_of_a_third = act.target not in (None, talk.speaker) and not any_of(talk.words, "you")
    if act.verb == "motive" and is_of_a_third and not any_of(talk.words, "suspicious"):
        return Act("mention", act.to, about=act.target)
    return act


def _last_named(talk: TableTalk, listener: Seat | None, otherwise: Seat | None) -> Seat | None:
    """The living come before the dead."""
    called = (listener, *all_hailed(talk.words))
    named = [seat for word in talk.words for seat in word.seats if seat not in called]
    return (otherwise, *named, *(seat for seat in named if seat not in talk.thread.dead))[-1]


def _mention(talk: TableTalk, he: Seat | None) -> Act:
    has_you, is_question = any_of(talk.words, "you"), talk.is_question
    listener = talk.listener if has_you else hailed(talk.words)
    if listener is None and is_question and talk.words[0].seats:
        listener = talk.listener
    is_short = is_question and (talk.thread.in_pack or not talk.thread.is_long)
    listener = talk.thread.partner if listener is None and is_short else listener
    listener = talk.listener if talk.words[0].role and has_you else listener
    listener = None if listener in {talk.speaker, *talk.thread.dead} else listener
    is_of_the_listener = has_you and not (is_question or talk.thread.in_pack)
    about = None if is_of_the_listener else _last_named(talk, listener, he)
    is_what_of_him = (
        is_question
        and about is not None
        and any_of(talk.words, "what")
        and not talk.has("on_nights")
    )
    if listener is not None and has_you and (any_of(talk.words, "why") or is_what_of_him):
        return Act("ask", listener, question="why", about=about)
    return Act("mention", listener, talk.role, about=about)


def _protest(talk: TableTalk, is_of_the_game: bool) -> Iterator[Act]:
    """What is flung back at one's accuser, or quotes a computer's word, is taken for doubt."""
    thread, listener = talk.thread, talk.listener
    is_to_his_accuser = listener is not None and thread.suspects.get(listener) == talk.speaker
    is_social = talk.has("greeting") or talk.has("courtesy")
    is_retort = len(talk.words) <= _TERSE or (thread.is_alone and not talk.is_question)
    is_quoting = talk.quoted is not None and not (thread.is_long or thread.in_pack or is_social)
    if is_quoting and listener in (None, talk.quoted):
        yield Act("doubt", talk.quoted)
    elif is_to_his_accuser and not is_social and (is_of_the_game or is_retort):
        yield Act("doubt", listener)


def _asides(talk: TableTalk) -> Iterator[Act]:
    """`come on` and `oh no` say little, and between people they are chatter."""
    for verb in sorted(_ASIDES, key=lambda verb: verb == talk.guessed):
        if found := talk.find(verb):
            listener = may_be_meant_for(talk.words, None) if verb in ("urge", "stall") else None
            listener = talk.called if verb == "advise" else listener
            named = (seat for word in talk.words for seat in word.seats if seat != listener)
            yield Act(verb, listener, found.role or talk.role, about=next(named, found.person()))
            return


def _most_like_chatter(talk: TableTalk) -> float:
    if not talk.thread.is_alone:
        return _AMONG_PEOPLE
    return _ALONE if talk.listener is None or talk.thread.in_pack else _TO_A_COMPUTER
