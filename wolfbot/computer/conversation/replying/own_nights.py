"""What a computer tells of its nights. A false claimer's account has the shape of a true one."""

from msgspec import Struct

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.replying.claim_grounds import failed_findings
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.language.book import Power
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.topics import Topic


class _Move(Struct, frozen=True):
    night: int
    verb: str
    targets: tuple[Seat, ...]


def my_nights(mind: Mind, point: Point) -> list[Remark]:
    """What I have to tell as the role that I claim, the latest first. The rest stays secret, or a
    person could learn roles just by asking."""
    me, memory, claim = mind.seat, mind.memory, mind.memory.claims.get(mind.seat)
    role = None if claim is None or claim.role == memory.book.stock.plain else claim.role
    seats, nights = [*claim.reports] if claim else [], point.act.numbers
    if not (seats or memory.night_deaths):
        return [Remark(me, "no_night")]
    if role and point.gist.has("on_uses_left") and (found := _uses_left(mind, role)):
        return found
    if asked := [seat for seat in point.gist.named if seat in seats]:
        seats = asked[::-1]
    elif role and (not seats or _is_asked_whom(mind, point, role)):
        return my_moves(mind, point, role)
    elif nights and len(seats) == len(memory.night_deaths):  # one for each night, in order
        seats = seats[max(0, nights[0] - 1) :][:1]
    told = [_finding(mind, seat) for seat in reversed(seats)]
    return told or [Remark(me, "no_findings")]


def my_moves(mind: Mind, point: Point, role: RoleId) -> list[Remark]:
    """Those of the night that is asked about, or else the latest use of each ability."""
    me, last = mind.seat, mind.memory.night
    if not _aimed(mind, role):
        has_a_move = any(power.verb for power in mind.memory.book.powers(role))
        return [Remark(me, "keeps_target" if has_a_move else "nothing_to_choose", role=role)]
    moves = _moves(mind, role)
    if nights := [night for night in point.act.numbers[:1] if 0 < night <= last]:
        moves = [move for move in moves if move.night in nights]
    told = [_told(mind, role, move) for move in {move.verb: move for move in moves}.values()]
    rested = [Remark(me, "rested", count=night) for night in nights]
    return told or rested or [Remark(me, "chose_nobody", role=role)]


def has_no_new_result(mind: Mind) -> bool:
    memory, claim = mind.memory, mind.memory.claims.get(mind.seat)
    return claim is not None and 0 < len(claim.reports) < len(memory.night_deaths)


def _is_asked_whom(mind: Mind, point: Point, role: RoleId) -> bool:
    """A finding says whom I chose only if my role sees cards, and each night gave one."""
    memory, is_timed = mind.memory, bool(point.act.numbers)
    if has_no_new_result(mind) and (is_timed or memory.claims[mind.seat].day < memory.day):
        return True
    return not memory.book[role].does("inspects") and (is_timed or point.gist.has("on_nights"))


def _told(mind: Mind, role: RoleId, move: _Move) -> Remark:
    claim = mind.memory.claims.get(mind.seat)
    is_reported = claim is not None and not claim.reports.keys().isdisjoint(move.targets)
    is_in_vain = role in mind.possible_roles.finders and not is_reported
    topic: Topic = "inconclusive" if is_in_vain else "my_move"
    topic = topic if move.night == mind.memory.night else "earlier_move"
    return Remark(mind.seat, topic, count=move.night, group=move.targets, verb=move.verb)


def _finding(mind: Mind, seat: Seat) -> Remark:
    me, memory, claim = mind.seat, mind.memory, mind.memory.claims[mind.seat]
    role, is_wolf = claim.role, claim.reports[seat]
    if role is None or memory.book[role].does("inspects"):
        return Remark(me, "found_guilty" if is_wolf else "found_innocent", seat)
    if seat in failed_findings(mind, me):
        return Remark(me, "finding_doubted", None, seat)
    if not memory.profiles[role].finds:
        return Remark(me, "learnt_by_choosing", None, seat)
    return Remark(me, "saw_at_the_scene" if is_wolf else "saw_elsewhere", None, seat)


def _uses_left(mind: Mind, role: RoleId) -> list[Remark]:
    """Empty if the role has no limit."""
    used = [move.verb for move in _moves(mind, role)]
    limited = [power for power in _aimed(mind, role) if power.ability.most_uses]
    left = [power for power in limited if used.count(power.verb) < power.ability.most_uses]
    told = [Remark(mind.seat, "still_has", verb=power.verb) for power in left]
    return told or [Remark(mind.seat, "used_up") for _ in limited[:1]]


def _aimed(mind: Mind, role: RoleId) -> list[Power]:
    return [each for each in mind.memory.book.powers(role) if each.verb and each.ability.targets]


def _moves(mind: Mind, role: RoleId) -> list[_Move]:
    memory = mind.memory
    if role in memory.card.parts:
        return [_Move(night, deed.verb, deed.targets) for night, deed in memory.deeds]
    remarks = (said for day in (*memory.past_days, memory.today) for said in day.remarks)
    told = {s.count: s.group for s in remarks if s.player == mind.seat and s.verb and s.group}
    return [
        _Move(night, power.verb, told.get(night) or _likely_targets(mind, role, power, night))
        for power in _aimed(mind, role)[:1]
        for night in range(1, 1 + min(memory.night, power.ability.most_uses or memory.night))
    ]


def _likely_targets(mind: Mind, role: RoleId, power: Power, night: int) -> tuple[Seat, ...]:
    """Whom the role's true holder might have chosen. My reports come first, one to a night."""
    memory, claim = mind.memory, mind.memory.claims.get(mind.seat)
    reported = [*claim.reports][night - 1 :][:1] if claim else []
    is_a_dead_end = night == memory.night and role in mind.possible_roles.finders
    others = [Seat(s) for s in range(memory.players) if s != mind.seat and s not in memory.dead]
    is_hostile = not memory.profiles[role].protects
    others.sort(key=lambda seat: mind.threat[seat] * mind.whims[seat], reverse=is_hostile)
    likely = dict.fromkeys((*reported, *(memory.last_victims if is_a_dead_end else ()), *others))
    return tuple(likely)[: power.ability.targets]
