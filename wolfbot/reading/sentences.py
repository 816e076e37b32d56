"""Reads a line of talk sentence by sentence, each in the light of those before it."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.talk.acts import FINDS, STANCES, Act
from wolfbot.reading.calls import all_hailed, hailed, spoken_to
from wolfbot.reading.clauses import any_of, only
from wolfbot.reading.guesswork import all_acts
from wolfbot.reading.lexicon import Kind, Word
from wolfbot.reading.looks import looked_at
from wolfbot.reading.questions import passes_a_question_on
from wolfbot.reading.table_talk import TableTalk
from wolfbot.reading.thread import Thread

Grammar = Callable[[list[Word], Thread], Sequence[Act]]

_MOST_SENTENCES = 5  # the rest of a line is read as one
SHORT, _BARE = 8, 2  # words
_PLEADING = ("mention", "doubt", "motive", "count", "stall")
_PLANS = ("skip", "deal", "count", "stall")
_FIRM = (*FINDS, *STANCES, "ask", "deal")
_NOISE = ("boast", "lament", "stall", "urge", "unsure")
_OF_EACH = ("why", "case", "suspect", "trust", "role", "findings", "defence")
_IDLE = ("mention", "lament", "doubt", "unsure", "motive")
_NO_PLAN = (*_IDLE, "quiet", "retract")
_ENDS: tuple[Kind, ...] = ("stop", "question_mark")


def line_acts(line: TableTalk, grammar: Grammar) -> list[Act]:
    """A claim, a joke and irony may span sentences, so those are read from the whole line."""
    is_a_clear = line.has("all_clear") and any_of(line.words, "clear", "wolf")
    is_a_result = line.has("verdict") or (is_a_clear and not line.thread.own_last)
    if not is_a_result or line.has("unfound"):
        line.thread = dataclasses.replace(line.thread, owes_a_result=False)
    line.thread = dataclasses.replace(line.thread, is_long=len(line.words) > SHORT)
    sentences = list(sentences_of(line.words))
    if len(sentences) < 2 or any_of(line.words, "joke") or line.has("irony"):
        acts = _without_background(_sentence_acts(line, grammar), line)
    else:
        acts = _in_turn(line, sentences, grammar)
    if line.has("not_a_claim") and not _says_i_am(line.words):
        acts = [act for act in acts if act.verb != "claim"] or [Act("mention", role=line.role)]
    if line.thread.in_pack and len(line.words) > _BARE:  # `nice work ann` proposes no packmate
        acts = [
            Act("mention") if act.verb == "accuse" and act.target in line.thread.mates else act
            for act in acts
        ]
    if line.has("on_mishearing") or line.denies_his_role():
        acts = _as_a_correction(line, acts)
    if unfound := _unfound(line, sentences):
        kept = (a for a in acts if a.verb in FINDS and a.target not in unfound)
        return [*(Act("unclaim", about=seat) for seat in unfound), *kept]
    acts = _main_points(line, _to_whom_it_calls(line, acts))
    return _proposal(line, acts) or [*acts, *_plea(line, acts)]


def _as_a_correction(line: TableTalk, acts: list[Act]) -> list[Act]:
    """Takes back what was made of his last line and is not said again, so that it is not held
    against him."""
    last, accused = line.thread.own_last, {act.target for act in acts if act.verb == "accuse"}
    was, now = ({act.role for act in each if act.verb == "claim"} for each in (last, acts))
    undone = [Act("unclaim")] if was and now and was != now else []
    dropped = {act.target for act in last if act.verb == "accuse"} - accused
    dropped -= {act.about for act in acts if act.verb == "retract"}
    is_told_off = line.has("on_mishearing")
    undone += [Act("retract", about=seat) for seat in dropped if is_told_off and not now]
    return [*undone, *acts]


def _unfound(line: TableTalk, sentences: list[list[Word]]) -> list[Seat]:
    """`i never checked bob`, or `i didnt check those, only ann`. A finding on the dead stands,
    since it has been tested."""
    thread = line.thread
    for words in sentences if thread.own_findings else ():
        if TableTalk(line.lexicon, words, line.speaker, thread).has("unfound"):
            denied = [seat for word in words for seat in word.seats if seat != spoken_to(words)]
            named = {seat for word in line.words for seat in word.seats}
            last = [act.target for act in thread.own_last if act.wolf and act.target not in named]
            return sorted((thread.own_findings - thread.dead).intersection(denied or last))
    return []


def _to_whom_it_calls(line: TableTalk, acts: list[Act]) -> list[Act]:
    """Whoever is called by name owes a reply, unless the line is a claim or mere chatter."""
    sentences, has_you = list(sentences_of(line.words)), any_of(line.words, "you", "we")
    hails: list[Sequence[Seat | None]] = [
        hail if has_you or hail[1:] or any_of(words, "question_mark") else [spoken_to(words)]
        for words, hail in zip(sentences, map(all_hailed, sentences), strict=True)
    ]
    by_role = (words[0].role for words in sentences if any_of(words[1:2], "pause"))  # `witch, do`
    hails += [[line.thread.holders.get(role)] for role in by_role if role]
    hails = [
        [s for s in hail if s not in line.thread.dead and line.if_he_hears(s) is not None]
        for hail in hails
    ]
    called = [*dict.fromkeys(seat for hail in hails for seat in hail)]
    is_a_claim = any(act.verb in FINDS for act in acts)
    if not (called and acts) or (is_a_claim and not any_of(line.words[-1:], "question_mark")):
        return acts
    words = [Word(""), *line.words]
    named = {
        seat for before, word in pairwise(words) if not before.is_a("or") for seat in word.seats
    }
    # A question that was taken to be for whoever spoke last is for them.
    asked = [a for a in acts if a.question in _OF_EACH or a.verb in ("deal", "urge")]
    asked += [a for a in acts if a.question == "holder" and a.role is None]  # `who are the lovers`
    asked = [a for a in asked if a.listener not in named.difference(called)]
    several = next((hail for hail in reversed(hails) if hail[1:]), [])
    listeners = {act.listener for act in asked}
    is_to_each = several and len(listeners) == 1 and listeners.isdisjoint({*called} - {*several})
    if is_to_each or (asked and asked[-1].listener not in called):
        each = (replace(asked[-1], target=seat, to=None) for seat in several or called)
        return [*(act for act in acts if act not in asked), *each]

    def put_to_him(act: Act) -> Act:
        if act.verb in ("doubt", "mention") and act.target not in named:
            return replace(act, target=called[0])  # and not to whoever spoke last
        is_his = act.verb in _PLANS or not (sentences[1:] or act.verb in FINDS)
        return replace(act, to=called[0]) if act.listener is None and is_his else act

    acts = [*map(put_to_him, acts)]
    answering = [act.to if act.verb == "defend" else act.listener for act in acts]
    # One who is only greeted before the line goes on to another need not answer.
    owing = next(filter(None, reversed(hails)))
    return [
        *acts,
        *(Act("mention", seat) for seat in owing if seat not in answering),
    ]


def _main_points(line: TableTalk, acts: list[Act]) -> list[Act]:
    """Beside a firm point, a reply to a cheer or a greeting would only be noise."""
    if line.thread.in_pack:
        return acts
    if line.has("on_whom_to_check"):  # `who should i check? im thinking bob`
        others = [act for act in acts if act.verb not in ("accuse", "ask", *_IDLE)]
        return [*others, Act("ask", line.called, question="suspect")]
    if not any(
        act.verb in _FIRM or (act.verb == "mention" and act.target is not None) for act in acts
    ):
        return acts
    *_, last = sentences_of(line.words)
    in_the_last = {seat for word in last for seat in word.seats}
    is_asking = any(act.verb in ("ask", "deal") and act.listener is not None for act in acts)

    questioned = [act.about for act in acts if act.question == "why"]

    def is_noise(act: Act) -> bool:
        if act.verb == "accuse":  # `now you vote bob. why?`
            return act.target in questioned and not any_of(line.words, "wolf", "suspicious")
        if act.question in ("role", "findings") and not any_of(line.words, "you", "question_mark"):
            return any(each.verb in FINDS for each in acts)  # `result: bob, wolf`
        is_early = is_asking and act.target not in in_the_last
        return act.verb in _NOISE or (act.verb in ("mention", "agree") and is_early)

    return [act for act in acts if not is_noise(act)]


def _plea(line: TableTalk, acts: list[Act]) -> list[Act]:
    """One who is under fire, and argues about himself, pleads."""
    accusers = line.thread.accusers_of(line.speaker)
    is_his_case = line.is_of_himself and not line.thread.in_pack
    if not (accusers and is_his_case and acts and all(act.verb in _PLEADING for act in acts)):
        return []
    listener = next((act.listener for act in acts if act.listener in accusers), None)
    is_for_another = listener is None and any(
        act.verb == "mention" and act.target is not None for act in acts
    )
    return [] if is_for_another else [Act("defend", line.speaker, to=listener)]


def _says_i_am(words: Sequence[Word]) -> bool:
    pairs = (words[at : at + 2] for at, word in enumerate(words) if word.is_a("me"))
    return any(any_of(pair, "be") for pair in pairs)


def _proposal(line: TableTalk, acts: list[Act]) -> list[Act]:
    """At night in the pack's chat, a name with no plan beside it is most likely for a victim."""
    thread = line.thread
    if not (thread.is_plotting and thread.is_night) or any(a.verb not in _NO_PLAN for a in acts):
        return []
    *_, last = sentences_of(line.words)
    last = line.words if any_of(last, "he") else last
    named = [
        s for w in last for s in w.seats if s not in thread.mates | thread.dead | {line.speaker}
    ]
    is_plain = len(set(named)) == 1 and not any_of(last, "not", "past")
    return [Act("accuse", named[0])] if is_plain else []


def _in_turn(line: TableTalk, sentences: list[list[Word]], grammar: Grammar) -> list[Act]:
    acts = [act for act in grammar(line.words, line.thread) if act.verb in FINDS]
    thread = line.thread
    called: list[Seat] = []
    has_you = any_of(line.words, "you")
    for words in sentences:
        # `ann you jumped on bob. so wolfy`
        is_a_verdict = has_you and any_of(words, "suspicious") and not any_of(words, "name")
        if called and (is_a_verdict or any_of(words, "you")) and not any_of(words, "he"):
            thread = dataclasses.replace(
                thread, topic=called[-1], earlier_topic=None, is_torn=False
            )
        elif called and thread.topic == called[-1] and any_of(words, "he") and has_you:
            thread = dataclasses.replace(thread, topic=thread.earlier_topic, earlier_topic=None)
        talk = TableTalk(line.lexicon, words, line.speaker, thread)
        found = [act for act in _sentence_acts(talk, grammar) if act.verb not in FINDS]
        is_judged = any(act.target == hailed(words) and act.verb in STANCES for act in found)
        seat = talk.called if is_judged or not has_you else (None, *all_hailed(words))[-1]
        seat = None if seat in {line.speaker, *thread.dead} else seat
        if talk.called is None and (called or any_of(words, "you")):
            found = [_put_to((line.listener, *called)[-1], act) for act in found]
        if only(words, "why", "question_mark", "filler") and thread.is_continued:
            found = found or [Act("ask", question="why")]
            found = [_why_that(act, line, called, thread) for act in found]
        if thread.in_pack and not any_of(words, "me", "plea"):
            found = [act for act in found if (act.verb, act.target) != ("defend", line.speaker)]
        called += [] if seat is None else [seat]
        acts, thread = _with_the_next(acts, found), _after(talk, found, seat)
    return _without_background(acts, line)


def sentences_of(words: Sequence[Word]) -> Iterator[list[Word]]:
    """A name that stands alone goes with what follows it, as in `bob. why me?`, but not in
    `bob. he voted late`."""
    sentence: list[Word] = []
    count = 1
    for word in words:
        has_ended = any_of(sentence[-1:], *_ENDS) and not word.is_a(*_ENDS)
        is_an_answer = word.is_a("he") and [each.text for each in sentence[-1:]] == ["."]
        is_a_call = only(sentence, "name", "pause", *_ENDS) and not is_an_answer
        if has_ended and count < _MOST_SENTENCES and not is_a_call:
            yield sentence
            sentence, count = [], count + 1
        sentence.append(word)
    yield sentence


def _why_that(act: Act, line: TableTalk, called: list[Seat], thread: Thread) -> Act:
    """`ann, you voted bob. why?`, or `ann said that it was bob. explain`"""
    if called or not line.words[0].seats or len(all_hailed(line.words)) > 1:
        return replace(
            act, about=None if thread.topic in (*called, *all_hailed(line.words)) else thread.topic
        )
    asked, *others = (seat for word in line.words for seat in word.seats)
    return Act("ask", asked, question="why", about=next(iter(others), None))


def _put_to(seat: Seat | None, act: Act) -> Act:
    is_open = act.question in ("suspect", "trust") and act.listener is None
    return replace(act, target=seat) if is_open else act


def _sentence_acts(talk: TableTalk, grammar: Grammar) -> list[Act]:
    thread = talk.thread
    if len(hail := all_hailed(talk.words)) > 1:  # it is read as if said to one, and put to each
        last = next(at for at, word in enumerate(talk.words) if hail[-1] in word.seats)
        talk = TableTalk(talk.lexicon, talk.words[last:], talk.speaker, thread)
    if thread.earlier_topic is not None and talk.listener == thread.topic:
        thread = dataclasses.replace(thread, topic=thread.earlier_topic, earlier_topic=None)
        talk = TableTalk(talk.lexicon, talk.words, talk.speaker, thread)
    elif thread.is_torn and not talk.is_question:  # a guess would be wrong every other time
        thread = dataclasses.replace(thread, topic=None)
        talk = TableTalk(talk.lexicon, talk.words, talk.speaker, thread)
    if only(talk.words, "name", "question_mark", "filler") and talk.listener in thread.mates:
        return [Act("ask", talk.listener, question="trust", about=thread.proposal)]
    if (asked := _asked_likewise(talk)) not in (None, talk.speaker):
        request = thread.last_request or Act("ask", question="suspect")
        return [replace(request, target=asked, to=None)]
    if (thread.is_proposed or thread.in_pack) and talk.whole("assent"):
        return all_acts(talk, ())  # `sure, why not` asks nothing
    return all_acts(talk, grammar(talk.meant_words(), thread))


def _asked_likewise(talk: TableTalk) -> Seat | None:
    """`bob, and you?`, `you too bob`, `bob?`"""
    thread = talk.thread
    if name := passes_a_question_on(talk.words):
        return name.seats[0]
    is_prompt = any_of(talk.words[:1], "name") and [w.text for w in talk.words[1:]] == ["?"]
    if is_prompt and thread.is_alone and not (thread.is_asked or thread.in_pack):
        return talk.words[0].seats[0]
    if thread.last_request and (found := talk.whole("likewise")):
        return found.person() if found.people else found.listener
    return None


def _with_the_next(acts: list[Act], found: list[Act]) -> list[Act]:
    """A later sentence may take an earlier one back, but no claim of the same line."""
    if any(act.verb == "claim" for act in acts):
        found = [act for act in found if act.verb != "unclaim"]
    if any(act.verb in ("prey", "pose") for act in found):  # `seer next`
        acts = [act for act in acts if act.verb != "claim"]
    dropped = [act.about for act in found if act.verb == "retract"]
    dropped += [act.target for act in found if act.verb == "defend"]
    listed, picked = ({a.target for a in each if a.verb == "accuse"} for each in (acts, found))
    if len(picked) == 1 and picked < listed:  # `ann or bob. i say bob`
        dropped += listed - picked
    return [*(a for a in acts if a.verb != "accuse" or a.target not in dropped), *found]


def _after(talk: TableTalk, acts: Sequence[Act], called: Seat | None) -> Thread:
    """Whom "you", "he" and "with me" mean in the next sentence."""
    thread = talk.thread
    named = [seat for word in talk.words for seat in word.seats if seat != talk.speaker]
    several = hails if len(hails := all_hailed(talk.words)) > 1 else []
    others = [seat for seat in named if seat not in (called, *several)]
    living = [seat for seat in others if seat not in thread.dead]
    seen = name.seats if (name := looked_at(talk.words)) else ()
    accused = [act.target for act in acts if act.verb == "accuse" or act.wolf]
    topics = [*seen, *accused, *living, *others, *named]  # the likeliest first
    earlier = (seat for seat in (*topics, thread.earlier_topic) if seat not in topics[:1])
    return dataclasses.replace(
        thread,
        earlier_topic=next(earlier, None),
        partner=thread.partner if called is None else called,
        topic=next(iter(topics), thread.topic),
        is_continued=thread.is_continued or bool(named),
        is_torn=len(set(living)) > 1 and not (seen or accused) if named else thread.is_torn,
        own_suspect=(thread.own_suspect, *accused)[-1],
        last_request=next((a for a in acts if a.verb == "deal"), thread.last_request),
        own_last=tuple(acts) or thread.own_last,
    )


def _without_background(acts: list[Act], line: TableTalk) -> list[Act]:
    """Beside a real point, a word on the dead or an aside to nobody calls for no answer."""
    dead, named = line.thread.dead, [seat for word in line.words for seat in word.seats]
    named = [] if any(act.verb in FINDS for act in acts) else named
    is_argued = line.thread.is_long and not line.thread.in_pack
    if is_argued and any(act.verb == "mention" for act in acts):
        acts = [act for act in acts if act.verb not in _NOISE]

    def is_background(act: Act) -> bool:
        is_of_the_dead = act.verb in (*STANCES, "motive", "flipped") and act.target in dead
        is_regret = act.verb == "retract" and act.about in dead
        return is_of_the_dead or is_regret or (act.verb in _IDLE and act.listener not in named)

    telling = [act for act in acts if act.role or act.about is not None] or acts
    return [act for act in acts if not is_background(act)] or telling[-1:]
