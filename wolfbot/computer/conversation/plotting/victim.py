"""Whom a computer wolf proposes to kill, and what it says to a person's choice."""

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.victim_choice import choose_victim, victim_worths
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import STANCES, Act

_FOR_THE_VOTE = ("day_plan", "lie_low", "will_vote")
_WORTH_OBJECTING = 1.5  # I object if my choice is worth this many times the person's


def proposal(mind: Mind, prey: list[Seat]) -> Remark:
    pushed = [said.target for said in mind.memory.pack_remarks if said.topic in _FOR_THE_VOTE]
    victim = choose_victim(mind, [seat for seat in prey if seat not in pushed] or prey)
    threat = mind.threat
    claim = mind.memory.claims.get(victim)
    if claim and claim.role in mind.possible_roles.bluff_shares:
        return Remark(mind.seat, "prey_claimed", victim, role=claim.role)
    is_trusted = threat[victim] < 0.7 * max(threat[seat] for seat in prey)
    return Remark(mind.seat, "prey_trusted" if is_trusted else "prey_any", victim)


def on_a_victim(mind: Mind, act: Act, prey: list[Seat]) -> list[Remark]:
    me, target, own = mind.seat, act.target, proposal(mind, prey)
    if act.verb in ("agree", "deal", "prey") or (act.question == "trust" and act.about is not None):
        act = Act("accuse", target := act.target if act.verb == "prey" else act.about)
    if act.question in ("why", "case") and own.topic == "prey_any":
        return [replace(own, topic="prey_guess")]
    if target is None or act.verb not in STANCES:
        return [own]
    if target not in prey:
        return [Remark(me, "prey_impossible", target) if act.verb == "accuse" else own]
    if act.verb == "defend":
        others = [seat for seat in prey if seat != target]
        return [Remark(me, "prey_spared", target, choose_victim(mind, others)) if others else own]
    claim = mind.memory.claims.get(target)
    is_warned = any((s.topic, s.target) == ("prey_risky", target) for s in mind.memory.pack_remarks)
    if claim and claim.role and mind.memory.profiles[claim.role].strikes_back and not is_warned:
        return [Remark(me, "prey_risky", target, role=claim.role)]
    worths = victim_worths(mind, prey)
    best = max(prey, key=worths.__getitem__)
    # I object only with a reason, and only once.
    reason = proposal(mind, [best])
    has_objected = any(said.topic == "prey_rather" for said in mind.memory.pack_remarks)
    is_better = worths[best] > _WORTH_OBJECTING * worths[target] and reason.topic == "prey_claimed"
    if not is_better or has_objected:
        return [Remark(me, "prey_agreed", target)]
    is_said = any((s.topic, s.target) == (reason.topic, best) for s in mind.memory.pack_remarks)
    return [Remark(me, "prey_rather", target, best), *([] if is_said else [reason])]
