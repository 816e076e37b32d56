"""What a computer says that it thinks of the others. Each list has the best answer first."""

from collections.abc import Sequence

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.reasons import clearer_of, innocents, reasons, reasons_for_vote
from wolfbot.computer.conversation.replying.claim_grounds import flaws, rivals_of
from wolfbot.computer.conversation.replying.from_the_record import (
    cause_of,
    of_the_dead,
    stakes_in,
    verdicts,
)
from wolfbot.computer.conversation.stances import (
    backed_mates,
    believes,
    has_cleared,
    my_stand,
    my_suspect,
    was_against,
)
from wolfbot.computer.knowing.public_memory import Day
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Remark
from wolfbot.engine.talk.topics import ACCUSING, GUESSES, Topic
from wolfbot.engine.view import View

_NEAR_THE_TOP = 4  # one in so many
_HEDGES = ("if_pressed", "runner_up", "picks", "next_suspect")
_TO_A_CASE: dict[Topic, Topic] = {
    "no_view": "not_enough",
    "unconvinced": "not_enough",
    "prefers_another": "outweighed",
}
_GRAVE = ("named_by", "confessed", "changed_story", "false_claim")
_HALF = 0.5
_WORTH_NAMING = 0.5  # of my prime suspect's threat


def opinion(mind: Mind, view: View) -> list[Remark]:
    """Says whom I suspect, and why."""
    if (choice := my_stand(mind, view)) == ABSTAIN and (ranked := _ranked(mind, view)):
        return [Remark(mind.seat, "if_pressed", ranked[0])]
    return grounds(mind, view, choice)


def grounds(mind: Mind, view: View, choice: Choice) -> list[Remark]:
    me = mind.seat
    if choice == PEACE:
        return [Remark(me, "no_wolf")]
    if isinstance(choice, str) or choice == me:
        if not mind.is_last_chance:
            return [Remark(me, "no_case")]
        return [stakes_in(mind, view, "why_wait"), Remark(me, "wait")]
    explain = reasons_for_vote if mind.memory.today.votes.get(me) == choice else reasons
    # That someone else said so is the last answer to "why?".
    return sorted(explain(mind, view, choice), key=lambda each: each.topic == "persuaded")


def why_against(mind: Mind, view: View, choice: Choice) -> list[Remark]:
    return _owning_a_guess(mind, grounds(mind, view, choice))


def _owning_a_guess(mind: Mind, found: list[Remark]) -> list[Remark]:
    """One who asks why has not come to hear that it was his own idea."""
    asker = [speaker for speaker, _ in mind.memory.today.heard[-1:]]
    own = [each for each in found if each.topic != "persuaded" or [each.other] != asker]
    if own and own[0].topic not in GUESSES:
        return own
    return [Remark(mind.seat, "unfounded", found[0].target), *own]


def view_of(mind: Mind, view: View, target: Seat, is_why: bool = False) -> list[Remark]:
    me, memory, today = mind.seat, mind.memory, mind.memory.today
    last = today.my_last_remark
    has_just_said_so = last and last.topic in ACCUSING and last.target == target
    if target not in memory.dead and (has_just_said_so or is_my_foe(mind, view, target)):
        return (why_against if is_why else grounds)(mind, view, target)
    if is_why and target in (*today.accused_by_me, today.first_votes.get(me)):
        return [Remark(me, "moved_on", target)]
    if is_why and has_hinted_at(mind, target) and target not in memory.dead:
        return _owning_a_guess(mind, reasons(mind, view, target))
    if is_why and any(
        (s.player, s.topic, s.target) == (me, "objected", target) for s in today.remarks
    ):
        return [Remark(me, "thin_case", target)]
    if is_why and (then := my_earlier_vote(mind, target)):
        return then
    if target in memory.dead:
        return cause_of(mind, target) if is_why else [of_the_dead(mind, target)]
    if has_cleared(mind, target) and not _sees_cards(mind):
        return [Remark(me, "learnt_by_choosing", None, target)]
    if has_cleared(mind, target):
        result = Remark(me, "found_innocent", target)
        return [Remark(me, "why_checked"), result] if is_why else [result]
    if (clearer := clearer_of(mind, target)) is not None:
        return [Remark(me, "vouch", target, clearer)]
    if believes(mind, target):
        return [Remark(me, "unchallenged", target)]
    return half_suspicion(mind, view, target) or doubts_about(mind, view, target, "no_view")


def _sees_cards(mind: Mind) -> bool:
    role = mind.memory.claims[mind.seat].role
    return role is None or mind.memory.profiles[role].finds


def has_hinted_at(mind: Mind, seat: Seat) -> bool:
    mine = (said for said in mind.memory.today.remarks if said.player == mind.seat)
    return any(said.target == seat and said.topic in _HEDGES for said in mine)


def view_of_a_claim(mind: Mind, view: View, claimer: Seat) -> list[Remark]:
    """Empty if he has made none that matters, or I have nothing to say of it."""
    if claimer not in mind.belief.honest or claimer in mind.memory.dead:
        return []
    if believes(mind, claimer) and not is_my_foe(mind, view, claimer):
        return [Remark(mind.seat, "unchallenged", claimer)]
    rivals = [seat for seat in rivals_of(mind, claimer) if seat not in mind.memory.dead]
    foes = [seat for seat in (claimer, *rivals) if is_my_foe(mind, view, seat)]
    doubted = (*foes, claimer)[0]
    if flaws(mind, doubted) and (foes or mind.belief.honest[claimer] < _HALF):
        return [Remark(mind.seat, "claim_doubted", doubted)]
    if foes and (believed := [seat for seat in (claimer, *rivals) if seat not in foes]):
        return [Remark(mind.seat, "rings_truer", believed[0])]
    if foes:
        return grounds(mind, view, foes[0])
    return [Remark(mind.seat, "torn", role=mind.memory.claims[claimer].role)] if rivals else []


def my_earlier_vote(mind: Mind, target: Seat) -> list[Remark]:
    """Why I was against him on an earlier day, or had no part in his conviction."""
    me, memory = mind.seat, mind.memory
    if any(was_too_slow(mind, day) == target for day in memory.past_days):
        return [Remark(me, "too_slow", None, target)]
    if (verdict := verdicts(mind).get(target)) and me not in verdict.voters:
        return [Remark(me, "misjudged" if memory.proven.get(target) else "held_back", None, target)]
    if not (days := [day for day in memory.past_days if was_against(day, me, target)]):
        return []
    if verdict and target in memory.proven and target not in innocents(mind):
        return [Remark(me, "was_right", None, target)]
    has_moved = days[-1].votes.get(me) == target != days[-1].first_votes.get(me)
    options = [why_i_moved(mind, days[-1])] if has_moved else []
    if target in memory.dead and target in innocents(mind):
        options.append(Remark(me, "was_wrong", None, target))
    return [*options, Remark(me, "yesterday", target)]


def was_too_slow(mind: Mind, day: Day) -> Seat | None:
    """Whom I had spoken against, if he was convicted before I had cast any vote."""
    convicted = day.verdict.player if day.verdict else None
    is_so = mind.seat not in day.votes and day.leanings.get(mind.seat) == convicted
    return convicted if is_so else None


def why_i_moved(mind: Mind, day: Day) -> Remark:
    return Remark(mind.seat, "moved_for_votes" if day.has_followed else "moved_on_a_guess")


def pick_among(mind: Mind, view: View, seats: Sequence[Seat]) -> list[Remark]:
    """Empty unless there are two that I could speak against."""
    living = [seat for seat in seats if seat != mind.seat and seat not in mind.memory.dead]
    if len(living) < 2:
        return []
    suspect = my_suspect(mind, view)
    ranked = (suspect, *_ranked(mind, view, least=0))
    return [Remark(mind.seat, "picks", seat) for seat in ranked if seat in living][:1]


def next_suspect(mind: Mind, view: View, named: Sequence[Seat]) -> list[Remark]:
    """After those named, or else after my own suspect."""
    besides: Sequence[Seat | None] = named or (my_suspect(mind, view),)
    others = [seat for seat in _ranked(mind, view, least=0) if seat not in besides]
    return [Remark(mind.seat, "next_suspect", seat) for seat in others[:1]]


def whom_to_check(mind: Mind, view: View) -> list[Remark]:
    people = {who for who, _ in mind.memory.today.heard}
    unknown = [seat for seat in _ranked(mind, view, least=0) if seat not in people]
    return [Remark(mind.seat, "look_at", seat) for seat in unknown[:1]]


def trusted_among(mind: Mind, view: View, seats: Sequence[Seat]) -> list[Remark]:
    doubted = [each.target for each in pick_among(mind, view, seats)]
    others = [seat for seat in seats if seat not in (*doubted, mind.seat, *mind.memory.dead)]
    return [Remark(mind.seat, "trusts_more", seat) for seat in others[:1] if doubted]


def on_waiting(mind: Mind, view: View) -> list[Remark]:
    """Whether to lynch nobody today."""
    suspect = my_suspect(mind, view)
    if suspect is None:
        return grounds(mind, view, my_stand(mind, view))
    has_waited = any((s.player, s.topic) == (mind.seat, "wait") for s in mind.memory.today.remarks)
    return [Remark(mind.seat, "owned_change" if has_waited else "no_skip", suspect)]


def doubts_about(mind: Mind, view: View, target: Seat, topic: Topic) -> list[Remark]:
    """Says whom I suspect instead, unless that is a person, who would want it said to his face."""
    if found := outweighed(mind, view, target):
        return found
    stand, plain = my_stand(mind, view), Remark(mind.seat, topic, target)
    talkers = {seat for seat, act in mind.memory.today.heard if act.verb != "claim"}
    if isinstance(stand, str) or stand == mind.seat or talkers & {stand, target}:
        return [plain]
    return [Remark(mind.seat, "prefers_another", target, stand), plain]


def outweighed(mind: Mind, view: View, target: Seat) -> list[Remark]:
    """Empty unless there is so much against him that I cannot say that I see nothing."""
    suspect, is_grave = my_suspect(mind, view), reasons(mind, view, target)[0].topic in _GRAVE
    is_outweighed = is_grave and suspect not in (None, target)
    return [Remark(mind.seat, "outweighed", target, suspect)] if is_outweighed else []


def to_a_case(doubt: Remark) -> Remark:
    """He has given a reason, so I must not ask for one, nor say that there is none."""
    return replace(doubt, topic=_TO_A_CASE.get(doubt.topic, doubt.topic))


def half_suspicion(mind: Mind, view: View, target: Seat) -> list[Remark]:
    """Of a player who is not my choice, but near it."""
    ranked = _ranked(mind, view)
    if target not in ranked[: (len(ranked) + 1) // _NEAR_THE_TOP + 1]:
        return []
    is_waiting = my_stand(mind, view) == ABSTAIN and target == ranked[0]
    return [Remark(mind.seat, "if_pressed" if is_waiting else "runner_up", target)]


def _ranked(mind: Mind, view: View, least: float = _WORTH_NAMING) -> list[Seat]:
    """Those whom I could speak against, the most suspect first."""
    threat, hunch, memory = mind.threat, mind.hunches, mind.memory
    spared = {mind.seat, *backed_mates(mind), *memory.lovers, *memory.backed}
    seats = [s for s in view.public.alive if s not in spared and not has_cleared(mind, s)]
    seats = [seat for seat in seats if clearer_of(mind, seat) is None] or seats
    most = max((threat[seat] for seat in seats), default=0)
    seats = [seat for seat in seats if threat[seat] >= least * most]
    return sorted(seats, key=lambda seat: threat[seat] * hunch[seat], reverse=True)


def is_my_foe(mind: Mind, view: View, target: Seat) -> bool:
    claim = mind.memory.claims.get(mind.seat)
    choice = my_stand(mind, view)
    return choice == target or (claim is not None and claim.reports.get(target, False))
