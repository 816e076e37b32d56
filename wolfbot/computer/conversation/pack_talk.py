"""A computer wolf discusses the victim with a person in its pack. The person has the last word."""

from msgspec.structs import replace

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.victim_choice import choose_victim, victim_worths
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.view import View

_LATEST = 4  # only this many of the latest acts may still get a reply
_WORTH_OBJECTING = 1.5  # I object if my choice is worth this many times the person's


def remark_to_pack(mind: Mind, view: View, people: frozenset[Seat]) -> Remark | None:
    """Replies to a person, or proposes a victim at nightfall. One computer speaks for all."""
    memory, alive = mind.memory, view.public.alive
    if not memory.is_wolf or not people.intersection(memory.pack, alive):
        return None
    spared = memory.pack | memory.lovers | {mind.seat}
    if not (prey := [seat for seat in alive if seat not in spared]):
        return None
    answered = {said.reply_to for said in memory.pack_remarks}
    for index, (speaker, act) in list(enumerate(memory.pack_heard))[-_LATEST:]:
        if index not in answered:
            return replace(_reply(mind, act, prey), asker=speaker, reply_to=index)
    is_open = view.public.phase == "night" and not view.pack_choices and None not in answered
    return _proposal(mind, prey) if is_open and not memory.pack_heard else None


def _reply(mind: Mind, act: Act, prey: list[Seat]) -> Remark:
    me, target = mind.seat, act.target
    if act.question == "why" and (proposal := _proposal(mind, prey)).topic == "prey_any":
        return replace(proposal, topic="prey_guess")
    if target is None or act.verb not in ("accuse", "defend"):
        return _proposal(mind, prey)
    if target not in prey:
        is_proposed = act.verb == "accuse"
        return Remark(me, "prey_impossible", target) if is_proposed else _proposal(mind, prey)
    if act.verb == "defend":
        others = [seat for seat in prey if seat != target]
        if not others:
            return _proposal(mind, prey)
        return Remark(me, "prey_spared", target, choose_victim(mind, others))
    worths = victim_worths(mind, prey)
    best = max(prey, key=worths.__getitem__)
    if worths[best] > _WORTH_OBJECTING * worths[target]:
        return Remark(me, "prey_rather", target, best)
    return Remark(me, "prey_agreed", target)


def _proposal(mind: Mind, prey: list[Seat]) -> Remark:
    victim, threat = choose_victim(mind, prey), mind.threat
    claim = mind.memory.claims.get(victim)
    if claim and claim.role in mind.possible_roles.bluff_shares:
        return Remark(mind.seat, "prey_claimed", victim, role=claim.role)
    is_trusted = threat[victim] < 0.7 * max(threat[seat] for seat in prey)
    return Remark(mind.seat, "prey_trusted" if is_trusted else "prey_any", victim)
