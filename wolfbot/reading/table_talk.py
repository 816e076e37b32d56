"""Hears what goes beyond the grammar: questions about the game, arguments, deals and answers.

Nothing here makes a claim or a finding.
"""

from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.talk.acts import FINDS, STANCES, Act, OfTheRecord, Question
from wolfbot.reading.clauses import PERSONS, QUESTION_WORDS, any_of, only
from wolfbot.reading.cued_line import CuedLine, Found
from wolfbot.reading.lexicon import Word
from wolfbot.reading.loose_charges import loosely_accused
from wolfbot.reading.misreadings import overrules


class TableTalk(CuedLine):
    @property
    def is_question(self) -> bool:
        said = [w for w in self.words if w.is_a("asking") or not w.is_a("name", "filler", "pause")]
        first = [word for word in self.words if not word.is_a("filler")][:1]
        is_told_of = any_of(first, "name") and not any_of(said[1:2], *PERSONS)  # `bob was`
        is_inverted = any_of(said[:1], "asking") and not is_told_of
        is_marked = any_of(said, "question_mark") or any_of(said[-1:], "why")
        return is_inverted or is_marked or any_of(said[:1], *QUESTION_WORDS)

    def meant_words(self) -> list[Word]:
        """A joke takes back what came before it."""
        jokes = [at for at, word in enumerate(self.words) if word.is_a("joke")]
        return self.words[jokes[-1] + 1 :] if jokes else self.words

    def cued_acts(self, stated: Sequence[Act]) -> list[Act]:
        """Adds to what the grammar has found, and drops what the cues show it has misread."""
        if any_of(self.words, "joke"):
            is_own_line = not any_of(self.words[: -len(self.meant_words()) or None], "name", "me")
            is_own_line |= self.has("was_joking")
            return [*stated, *(self._taking_back(is_joke=True) if is_own_line else ())]
        acts = list(stated)
        if (irony := self.find("irony")) and not any(a.verb in FINDS for a in acts):
            mocked = [a.target for a in acts if a.verb == "defend" and a.target != self.speaker]
            acts = [act for act in acts if act.target not in mocked]
            acts += [Act("doubt", self._addressee(irony), about=seat) for seat in mocked]
        cued = [*self._questions(acts), *self._arguments(), *self._responses(acts)]
        cued += self._schemes(acts)
        if any(act.verb in FINDS for act in acts):  # `i lied, im the seer`
            cued = [act for act in cued if act.verb != "unclaim"]
        acts = [act for act in acts if not any(overrules(each, act) for each in cued)]
        judged = {act.target for act in (*acts, *cued) if act.verb in (*STANCES, "found", "voted")}
        judged |= {act.about for act in cued if act.verb in ("retract", "doubt", "ask", "advise")}
        judged |= {act.target for act in cued if act.question == "trust"}
        acts += [act for act in self._stances() if act.target not in judged]
        accused = [act.target for act in acts if act.verb == "accuse"]
        cued = [
            a
            for a in cued
            if a.verb not in ("quiet", "motive") or not {a.target, a.to} & {*accused}
        ]
        cued = [  # `bob then, whos with me` is not said to bob
            Act("deal", about=a.target) if a.verb == "deal" and a.target in accused else a
            for a in cued
        ]
        return self._addressed(self._reread([*acts, *cued]) or [*self._short_answer()])

    def _reread(self, acts: list[Act]) -> list[Act]:
        """What looks like a charge may be for tomorrow, spare a victim, or back a claim."""
        thread = self.thread
        if thread.in_pack and thread.is_night and self.has("on_tomorrow") and not self.has("prey"):
            pushed = [
                a.target for a in acts if a.verb == "accuse" and a.target not in thread.mates
            ][-1:]
            is_planned = any(
                act.verb in ("deal", "agree", "distance", "back", "bus") for act in acts
            )
            acts += [Act("deal", thread.partner, about=seat) for seat in pushed if not is_planned]
        proposed = next(reversed(thread.suspects.values()), None)
        if (
            thread.is_plotting
            and thread.is_night
            and acts == [Act("defend", proposed)]
            and not any_of(self.words, "not", "trust")
            and not self.has("spare")
        ):
            return [Act("accuse", proposed)]  # `bob is as good as any`
        if thread.in_pack and (found := self.find("order")) and found.person() is not None:
            meant = Act("advise", found.listener, about=found.person())
        elif thread.in_pack and (found := self.find("spare")) and found.person() is not None:
            meant = Act("defend", found.person())
        elif (found := self.find("siding")) and found.person() in thread.disputed:
            meant = Act("mention", about=found.person())
        else:
            return acts
        return [meant, *(a for a in acts if a.verb not in STANCES or a.target != found.person())]

    def _addressed(self, acts: list[Act]) -> list[Act]:
        if self.called is None or not acts or any(a.listener == self.called for a in acts):
            return acts
        return acts if acts[-1].verb in FINDS else [*acts[:-1], replace(acts[-1], to=self.called)]

    def _questions(self, stated: Sequence[Act]) -> Iterator[Act]:
        asked = next((act for act in stated if act.verb == "ask"), None)
        if self.has("news"):
            yield Act("ask", question="findings")
            return
        for question in ("abstention", "plans", "purpose", "findings", "timing"):
            if not (found := self.find(question)) or self.words[0].role:  # `seer, who did you see`
                continue
            is_for_a_claimer = found.listener is None and not any_of(self.words, "you")
            claimer = self.thread.claimer if is_for_a_claimer else None
            if (seat := self._addressee(found) if claimer is None else claimer) is not None:
                about = found.person() if question == "purpose" else None
                yield Act("ask", seat, question=question, about=about, numbers=found.numbers[:1])
                return
        is_open = self.has("case") or self.has("deaths")
        is_open |= asked is not None and asked.question == "suspect"
        is_for_anyone = self.has("claims") or (self.called is None and is_open)
        if asked and self._is_for_his_accusers(asked):
            yield Act("ask", question="case", about=asked.about)
            return
        for meant in ("suspect", "defence"):  # `whats yours?`, `why should we believe you?`
            if asked and asked.question in ("role", "why", "trust") and self.has(meant):
                yield replace(asked, question=meant, about=None)
                return
        if asked and asked.target is not None and not is_for_anyone:
            return
        if (
            not stated
            and (found := self.whole("canvass"))
            and (about := self.thread.proposal) is not None
        ):
            yield Act("ask", found.listener, question="trust", about=about)
            return
        if self.thread.in_pack and self.has("scapegoat"):
            yield Act("ask", question="votes")
            return
        is_no_question = self.has("relative") or self.has("on_coming_out")  # `the one who died`
        for fact in () if is_no_question else get_args(OfTheRecord):
            if found := self.find(fact):
                about = self._subject(found, found.listener if fact == "ballot" else None)
                if fact == "case" and about in self.thread.dead:
                    continue
                is_spoken_of = about == found.listener and any_of(self.words, "he")
                yield Act(
                    "ask", None if is_spoken_of else found.listener, found.role, fact, about=about
                )
                return
        for other in () if asked else ("defence", "why", "trust", "suspect", "role"):
            if not (found := self.find(other)) or (other == "trust" and self.thread.is_plotting):
                continue
            is_to_all = other == "suspect" or (other == "trust" and not found.people)
            seat = found.listener if is_to_all else self._addressee(found)
            about = self._subject(found, self.thread.topic)
            if seat is not None or is_to_all:
                yield Act("ask", seat, question=other, about=found.person())
            elif other in ("why", "trust") and about is not None:
                yield Act("ask", question="case", about=about)
            return

    def _is_for_his_accusers(self, asked: Act) -> bool:
        """`why bob?`, when whoever spoke last is bob, or is not one of them."""
        suspects = self.thread.suspects
        if asked.question == "why" and asked.about == asked.target != self.called:
            return asked.about is not None
        is_named = any(asked.target in word.seats for word in self.words)
        if asked.question != "why" or is_named or any_of(self.words, "you") or asked.target is None:
            return False
        return asked.about in suspects.values() and suspects.get(asked.target) != asked.about

    def _arguments(self) -> Iterator[Act]:
        for verb in ("flipped", "quiet", "motive"):
            if (found := self.find(verb)) and not found.is_hedged:
                is_of_you = verb != "motive" or any_of(self.words, "you")
                seat = self._subject(found, self._addressee(found) if is_of_you else None)
                if verb == "motive" or (
                    seat != self.speaker and (seat is not None or found.people)
                ):
                    yield Act(verb, seat, to=None if found.listener == seat else found.listener)
                    return
        if (found := self.find("cleared")) and not found.is_hedged:
            clearer = found.person() if found.people[1:] else None
            yield Act("cleared", found.person(-1), about=clearer)
        elif (found := self.find("voted")) and not (found.is_hedged or self.has("retract")):
            voter, choice = found.person(), found.person(1)
            if any_of(self.words[-1:], "question_mark") and voter == self.called is not None:
                question: Question = "why" if any_of(self.words, "why") else "trust"
                yield Act("ask", voter, question=question, about=choice)  # `you voted bob, still?`
            else:
                yield Act("voted", voter, about=choice)
        elif found := self.find("count"):
            is_forecast = found.is_supposed or any_of(self.words[:2], "if") or self.has("forecast")
            is_of_now = len(found.numbers) == 2 and not is_forecast
            yield Act("count", numbers=found.numbers if is_of_now else ())
        elif found := self.find("unaware"):
            yield Act("unaware", role=found.role, to=found.listener)

    def _responses(self, stated: Sequence[Act]) -> Iterator[Act]:
        thread = self.thread
        accused = [act.target for act in stated if act.verb == "accuse"]
        # `i changed my mind, its bob` takes back nothing of bob.
        is_retracting = (found := self.find("retract")) and (found.people or not accused)
        is_a_bare_why = any(act.question == "why" and act.about is None for act in stated)
        is_begged = any_of(self.words, "please")
        if (found := self.find("let_off")) and (found.listener is not None or is_begged):
            voter = self._addressee(found)
            spared = self.speaker if voter is None else thread.suspects.get(voter, self.speaker)
            yield Act("defend", self.speaker if any_of(self.words, "me") else spared, to=voter)
        elif is_a_bare_why and (found := self.find("urge")):  # `why arent you voting?`
            yield Act("urge", found.listener)
        elif (found := self.find("order")) and not thread.in_pack:
            yield Act("advise", self._addressee(found), about=found.person())
        elif self.has("unclaim") or is_retracting or self.denies_his_role():
            yield from self._taking_back(is_joke=False)
        elif (found := self._deal()) and not found.is_hedged:
            earlier = thread.proposal if thread.in_pack else thread.own_suspect
            victim = self._subject(found, (earlier, *accused)[-1])
            victim = None if victim in {found.listener, *thread.mates} else victim
            if found.people and victim not in (None, self.speaker):
                yield Act("accuse", victim)
            partner = thread.partner if thread.in_pack or not found.people else None
            yield Act("deal", partner if found.listener is None else found.listener, about=victim)
        elif (found := self.find("skip")) and not found.is_hedged:
            yield Act("skip", found.listener)
        elif (found := self.find("doubt")) and not found.is_supposed:
            is_quoting = found.listener is None and self.quoted is not None
            seat = self._subject(found, self.quoted if is_quoting else self._addressee(found))
            yield Act("doubt", None if seat == self.speaker else seat)
        elif (
            thread.in_pack
            and (found := self.find("will_do"))
            and found.person() in thread.suspects.values()
        ):
            yield Act("agree", thread.partner, about=found.person())
            yield Act("accuse", found.person())
        elif (found := self.find("agree")) and not found.is_hedged:
            yield from self._agreeing(self._subject(found, found.listener), found.is_whole)

    def denies_his_role(self) -> bool:
        found = self.find("not_mine")
        return found is not None and found.role is not None and found.role == self.thread.own_role

    def _names_his_role(self) -> bool:
        return self.role is not None and self.role == self.thread.own_role

    def _deal(self) -> Found | None:
        push = self.find("day_push") if self.thread.in_pack else None
        is_pushed = push and not (push.is_hedged or self.has("scapegoat"))  # `should i vote bob?`
        found = push if is_pushed else self.find("deal")
        if found and self.thread.in_pack and found.person() in {self.speaker, *self.thread.mates}:
            return None  # `vote me early, so that you look clean`
        is_a_truce = found and not found.people and self.has("trust")
        return None if is_a_truce or any_of(self.words[:2], "why") else found

    def _agreeing(self, seat: Seat | None, is_whole: bool) -> Iterator[Act]:
        suspects = self.thread.suspects
        is_seconded = " + " in self.line and seat not in suspects and seat in suspects.values()
        if is_seconded:  # `+1 bob`, after a call for bob
            yield Act("accuse", seat)
            return
        seat = next(reversed(suspects), self.thread.partner) if seat is None else seat
        suspect = None if seat is None else suspects.get(seat)
        is_whole &= self.thread.in_pack or not self.thread.is_long
        if is_whole and suspect not in (None, self.speaker):
            if self.thread.is_for_the_vote:
                yield Act("deal", seat, about=suspect)
                return
            yield Act("accuse", suspect)
        yield Act("agree", seat, about=suspect if is_whole else None)

    def _taking_back(self, is_joke: bool) -> Iterator[Act]:
        found, last = self.find("retract"), self.thread.own_last
        named = [seat for word in self.words for seat in word.seats if seat != self.called]
        about = self._subject(found, next(iter(named), None)) if found else None
        is_of_a_claim = about is None and any(act.verb in FINDS for act in last)
        is_denied = is_joke and all(any_of(self.words, kind) for kind in ("me", "not", "role"))
        is_denied |= self.denies_his_role() or (is_joke and self._names_his_role())
        if self.has("unclaim") or is_of_a_claim or is_denied:
            yield Act("unclaim")
        elif found or (is_joke and last):
            said = (act.target for act in last if act.verb in STANCES)
            yield Act("retract", about=next(said, None) if about is None else about)

    def _schemes(self, stated: Sequence[Act]) -> Iterator[Act]:
        is_posing = not self.has("no_pose") and (self.thread.in_pack or self.has("back"))
        posers = {None, self.speaker, self.thread.partner, *self.thread.mates}
        if (found := self.find("pose")) and is_posing and found.person() in posers:
            is_asked = found.listener is not None and not found.people
            yield Act(
                "pose", found.listener if is_asked else self._subject(found, None), found.role
            )
        elif self.thread.in_pack and self.has("no_pose"):
            yield Act("unclaim")
        elif self.thread.in_pack and (found := self.find("bus")) and not found.is_negated:
            yield Act("bus")
        elif self.thread.in_pack and self.has("distance"):
            yield Act("distance")
        elif found := self.find("back"):
            about = None if self.thread.in_pack else self.thread.own_suspect
            yield Act("back", about=about, to=found.listener)
        if (
            self.thread.in_pack
            and (found := self.find("prey"))
            and not (found.is_hedged or self.has("defend"))
        ):
            victim = found.person()
            # The plain word counts: `ann is the seer but is guarded, so bob`.
            if victim not in (None, self.speaker) and not any(a.verb == "accuse" for a in stated):
                yield Act("accuse", victim)
            if victim is None or not self.thread.is_night:
                yield Act("prey", victim)

    def _stances(self) -> Iterator[Act]:
        is_answer = self.thread.is_asked
        is_to_him = any_of(self.words, "you", "me") or len(self.named_before(["reason"])) > 1
        if (
            is_answer
            and (found := self.find("reason"))
            and found.listener is not None
            and found.listener == self.called
            and not is_to_him
        ):
            yield Act("accuse", found.listener)  # `bob, because he was so quick`
            return
        is_open = any_of(self.words, *QUESTION_WORDS) or only(self.words, "you", "question_mark")
        if (
            is_open
            and self.is_question
            and any_of(self.words, "you")
            and not self.has("on_partners")
        ):
            return  # `what gave you that feeling about bob?`
        for verb in ("defend", "accuse"):
            if (found := self.find(verb)) and not found.is_hedged:
                you = found.listener if any_of(self.words, "name") else self._addressee(found)
                seat = self._subject(found, self.speaker if verb == "defend" else you)
                if seat is not None and (seat != self.speaker or verb == "defend"):
                    yield Act(verb, seat)
                    return
        if not (self.has("greeting") or self.has("courtesy") or self.has("agree")):
            accused = loosely_accused(self.words, is_answer)
            yield from (Act("accuse", seat) for seat in accused if seat != self.speaker)

    def _short_answer(self) -> Iterator[Act]:
        """`ok` and `no` are chatter, unless something has just been put to the speaker."""
        thread = self.thread
        if (thread.is_proposed or thread.in_pack) and (found := self.whole("assent")):
            yield from self._agreeing(found.listener, is_whole=thread.is_proposed)
        elif (thread.is_proposed or thread.in_pack) and self.whole("refusal"):
            seat, suspect = next(reversed(thread.suspects.items()), (thread.partner, None))
            is_spared = thread.in_pack and suspect is not None
            yield Act("defend", suspect) if is_spared else Act("doubt", seat)
        elif thread.in_pack and (found := self.find("assent")) and found.is_first:
            yield from self._agreeing(None, is_whole=thread.is_proposed)
        elif thread.in_pack and thread.own_last and self.has("second_thought"):
            yield Act("retract")
        elif (thread.is_asked or thread.in_pack or self.guessed) and self.has("unsure"):
            yield Act("unsure", thread.partner)

    def _subject(self, found: Found, otherwise: Seat | None) -> Seat | None:
        return found.person() if found.people else otherwise

    def _addressee(self, found: Found) -> Seat | None:
        return self.thread.partner if found.listener is None else found.listener
