"""What a computer says to an argument, an offer or a challenge. Each list has the best first."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.reasons import clearer_of, innocents
from wolfbot.computer.conversation.replying.from_the_record import (
    check,
    has_hidden_his_role,
    has_turned_on,
    was_quiet,
)
from wolfbot.computer.conversation.replying.own_claim import public_role
from wolfbot.computer.conversation.replying.own_conduct import account, to_a_charge
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.to_pleas import holds_against, weigh_a_plea
from wolfbot.computer.conversation.replying.to_the_gist import take_up
from wolfbot.computer.conversation.replying.views import (
    grounds,
    is_my_foe,
    opinion,
    outweighed,
    view_of,
    view_of_a_claim,
)
from wolfbot.computer.conversation.stances import (
    backed_mates,
    believes,
    is_against,
    my_choice,
    my_stand,
    my_suspect,
    promised_vote,
    was_against,
)
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import ABSTAIN, Remark
from wolfbot.engine.talk.acts import ARGUMENTS, Act
from wolfbot.engine.talk.topics import WEAK
from wolfbot.engine.view import View

_TAKES_A_DEAL = 0.5  # the chance, if I have nothing against it
_OF_MYSELF = ("plain_role", "told_role", "keeps_role", "denial", "not_guilty", "false_finding")
_VAGUE = ("doubt", "urge")
_ASIDES = ("stall", "lament", "boast")
_NEARLY_AS_SUSPECT = 0.75


def respond(mind: Mind, view: View, point: Point) -> list[Remark]:
    to_it = _to_an_argument if point.act.verb in ARGUMENTS else _to_a_response
    return to_it(mind, view, point, my_suspect(mind, view)) or opinion(mind, view)


def _to_an_argument(mind: Mind, view: View, point: Point, suspect: Seat | None) -> list[Remark]:
    """What the record does not settle is not denied. I speak to its subject instead."""
    me, speaker, act, target = mind.seat, point.speaker, point.act, point.act.target
    verdict = check(mind, view, act)
    is_so = verdict is not None and verdict.topic == "conceded"
    is_of_his_vote = point.gist.has("own_vote")
    match act.verb:
        case "count" if point.gist.has("on_coming_out", "on_joining") and (
            found := take_up(mind, view, point)
        ):
            return found
        case "count" if point.asked.has("you"):  # it only leads up to his question
            return []
        case "quiet" if target == me:
            return [Remark(me, "was_listening", suspect)] if is_so and suspect is not None else []
        case "flipped" if target == me and has_hidden_his_role(mind, me):
            return [Remark(me, "hid_role")]
        case "flipped" if target == me and is_so and not has_turned_on(mind.memory.today, me):
            return account(mind, view, point) or [Remark(me, "moved_for_votes")]
        case "flipped" if target == me and is_so and suspect is not None:
            return [Remark(me, "owned_change", suspect), *grounds(mind, view, suspect)]
        case "flipped" if (
            target == me and suspect is not None and _has_dropped(mind, point, suspect)
        ):
            return [Remark(me, "owned_change", suspect)]
        case "voted" if target == me and verdict and is_so and _is_credit(mind, point):
            return [verdict]
        case "voted" if target == me and is_so and act.about is not None:
            return view_of(mind, view, act.about, is_why=True)
        case "voted" if target == speaker and holds_against(mind, view, speaker):
            return weigh_a_plea(mind, view, point, speaker)
        case "voted" if target == speaker and is_so and act.about in _caught(mind):
            return [Remark(me, "credited", act.about)]
        case "voted" if target == speaker and act.about is None:  # `i hammered the wolf`
            return [_on_a_catch(mind, speaker)]
        case "cleared" if (
            is_so and act.about == me and target is not None and is_my_foe(mind, view, target)
        ):
            return [Remark(me, "cleared_but", None, target)]
        case "cleared" if target == me and act.about not in (None, me):  # `i cleared you!`
            is_dead = act.about in mind.memory.dead
            return view_of_a_claim(mind, view, act.about) or (
                [verdict] if is_dead and verdict else view_of(mind, view, act.about)
            )
        case "flipped" | "voted" if target != me and mind.memory.today.stances.get((speaker, me)):
            return to_a_charge(mind, view, point)  # it is his case against me
        case "motive" if suspect == speaker and target in (None, speaker) and not is_of_his_vote:
            return [Remark(me, "proves_nothing"), *grounds(mind, view, speaker)]
        case "motive" if target == me and not point.gist.has("me"):
            best, *others = to_a_charge(mind, view, point)
            return [best, *others] if others else [Remark(me, "meant_it"), best]
    # In a long sentence the argument may have been misread, so it is not denied.
    if verdict and not (verdict.topic == "refuted" and point.gist.has("long")):
        return [verdict]
    if target not in (None, me, speaker) and target not in mind.memory.dead:
        return view_of(mind, view, target)
    return take_up(mind, view, point) or (
        [] if suspect is None else [Remark(me, "weighed", suspect)]
    )


def _to_a_response(mind: Mind, view: View, point: Point, suspect: Seat | None) -> list[Remark]:
    """Empty if my opinion will do."""
    me, today, speaker, act = mind.seat, mind.memory.today, point.speaker, point.act
    about, last, named = act.about, today.my_last_remark, point.living_others(mind)
    is_vague = act.verb in _VAGUE and point.gist.has_a_subject
    is_vague |= act.verb == "agree" and point.asked.has_a_subject
    is_vague |= act.verb == "unsure" and bool(named)
    is_vague |= act.verb == "back" and point.gist.has("on_tonight")
    is_vague |= act.verb == "doubt" and point.gist.has("me")
    is_vague |= act.verb in _ASIDES and point.gist.has("on_lies", "on_lovers", "on_rules")
    if (is_vague or act.verb == "mention") and (options := take_up(mind, view, point)):
        return options
    match act.verb:
        case "agree" if suspect not in (None, speaker) and suspect in (about, last and last.target):
            return [Remark(me, "glad", suspect)]
        case "agree" if point.gist.has("own_vote"):
            return []  # he will follow me, so he needs a name
        case "agree":
            return [Remark(me, "obliged")]
        case "doubt" | "mention" if about == me:
            return to_a_charge(mind, view, point)
        case "doubt" | "mention" if about is not None and about not in mind.memory.dead:
            return view_of(mind, view, about)
        case "mention" if (
            act.listener == me and point.gist.has("question") and me not in point.gist.named
        ):
            is_plain = suspect in (None, speaker)
            return [Remark(me, "puzzled") if is_plain else Remark(me, "half_heard", suspect)]
        case "mention" if suspect is not None and not point.gist.has("question"):
            return [
                Remark(me, "agreed" if is_against(today, speaker, suspect) else "weighed", suspect)
            ]
        case "doubt" if last and last.topic in _OF_MYSELF:
            return [Remark(me, "not_guilty", speaker)]
        case "doubt" if suspect is not None and _has_argued(mind, suspect):
            best, *others = grounds(mind, view, suspect)
            is_weak = best.topic in WEAK or best.topic == "crowd"
            return [Remark(me, "admits_weak" if is_weak else "stands_firm", suspect), *others]
        case "retract" if about in mind.memory.dead:
            return [Remark(me, "forgiven") if point.gist.has("apology") else _on_a_loss(mind, act)]
        case "unclaim" if speaker in mind.memory.withdrawn and point.gist.has("on_lies"):
            return [Remark(me, "lie_noted")]
        case "retract" if point.gist.has("apology"):
            return [Remark(me, "forgiven")]
        case "retract" | "unclaim":
            return [Remark(me, "taken_back")]
        case "deal" if about is None and me in point.gist.named:
            return to_a_charge(mind, view, point)
        case "deal" if (
            point.gist.has("on_nights", "on_tonight")
            and act.listener == me
            and not point.gist.has("charge")
        ):
            return [Remark(me, "keeps_plans")]
        case "deal":
            meant = next(reversed(named), None) if about is None else about
            return [on_a_deal(mind, view, speaker, meant)]
        case "skip":
            is_agreed = my_stand(mind, view) == ABSTAIN
            return [Remark(me, "will_wait" if is_agreed else "no_skip", suspect)]
        case "urge" if suspect is not None:
            return [Remark(me, "has_voted" if me in today.votes else "will_decide", suspect)]
        case "stall":
            return [Remark(me, "go_on")]
        case "advise" if (role := public_role(mind)) and (act.listener == me or act.role == role):
            advised = next(iter(named), None) if about is None else about
            is_vague = advised in (None, speaker, me)
            return [Remark(me, "keeps_plans") if is_vague else Remark(me, "advice_taken", advised)]
        case "advise" if point.gist.has("on_coming_out") and not point.gist.has("on_tonight"):
            return [Remark(me, "when_to_claim")]
        case "advise":
            return [Remark(me, "advice_noted")]
        case "lament":
            return [_on_a_loss(mind, act)]
        case "boast":
            return [_on_a_catch(mind, speaker)]
        case "back" if suspect != speaker and about is not None:
            return [on_a_deal(mind, view, speaker, about)]
        case "back" | "pose" | "bus" | "prey" | "distance":
            return view_of(mind, view, speaker)
    return []


def _is_credit(mind: Mind, point: Point) -> bool:
    """Whether he only recalls that I was against a wolf."""
    is_charged = mind.memory.today.stances.get((point.speaker, mind.seat))
    return point.act.about in _caught(mind) and not (is_charged or point.gist.has("question"))


def _has_dropped(mind: Mind, point: Point, suspect: Seat) -> bool:
    return any(s != suspect and s in mind.memory.opposed for s in point.living_others(mind))


def _has_argued(mind: Mind, suspect: Seat) -> bool:
    claim = mind.memory.claims.get(mind.seat)
    is_named = claim is not None and claim.reports.get(suspect, False)
    return is_named or was_against(mind.memory.today, mind.seat, suspect)


def _on_a_loss(mind: Mind, act: Act) -> Remark:
    lost = innocents(mind)
    for seat, death in reversed(mind.memory.dead.items()):
        if seat in lost and (seat == act.about or (act.role and death.shown == act.role)):
            return Remark(mind.seat, "mourned", seat)
    return Remark(mind.seat, "consoled")


def _caught(mind: Mind) -> list[Seat]:
    memory, lost = mind.memory, innocents(mind)
    return [seat for seat in memory.dead if seat in memory.proven and seat not in lost]


def _on_a_catch(mind: Mind, speaker: Seat) -> Remark:
    """`told you so` is checked against what he had said."""
    memory, caught = mind.memory, _caught(mind)
    if not caught:
        return Remark(mind.seat, "quiet_night" if was_quiet(mind) else "none_caught")
    claim = memory.claims.get(speaker)
    was_right = (claim and claim.reports.get(caught[-1])) or any(
        was_against(day, speaker, caught[-1]) for day in memory.past_days
    )
    return Remark(mind.seat, "credited" if was_right else "one_down", caught[-1])


def on_a_deal(mind: Mind, view: View, asker: Seat, target: Seat | None) -> Remark:
    me, choice, today = mind.seat, my_choice(mind, view), mind.memory.today
    if target is None:
        vote = today.votes.get(asker)
        target = None if isinstance(vote, str) else vote
    if target is None or target == asker:
        return Remark(me, "deal_on_whom")
    if target == me:
        return Remark(me, "denial", asker)
    if target in mind.memory.dead:
        return Remark(me, "is_dead", target)
    if (clearer := clearer_of(mind, target)) is not None:
        return Remark(me, "vouch", target, clearer)
    if believes(mind, target):
        return Remark(me, "trust", target)
    if choice == asker:
        return Remark(me, "deal_distrusted", target)
    if choice == target or _is_won_over(mind, view, asker, target):
        return Remark(me, "deal_yes", target)
    if choice == ABSTAIN:
        return grounds(mind, view, choice)[0]
    return next(iter(outweighed(mind, view, target)), Remark(me, "deal_no", target))


def _is_won_over(mind: Mind, view: View, asker: Seat, target: Seat) -> bool:
    """A person wins over one computer a day, or asking round would be worth more than a finding."""
    memory, threat, choice = mind.memory, mind.own_threat, my_choice(mind, view)
    if isinstance(choice, str) or mind.is_last_chance or promised_vote(mind, view):
        return False
    remarks = [said for day in (*memory.past_days, memory.today) for said in day.remarks]
    has_cheated = any((said.topic, said.other) == ("deal_off_you", asker) for said in remarks)
    has_a_partner = any((s.topic, s.asker) == ("deal_yes", asker) for s in memory.today.remarks)
    if has_cheated or has_a_partner or target in backed_mates(mind) | memory.lovers:
        return False
    is_near = threat[target] >= _NEARLY_AS_SUSPECT * threat[choice]
    return is_near and mind.dares(_TAKES_A_DEAL * mind.character.open_to_talk, f"deal {asker}")
