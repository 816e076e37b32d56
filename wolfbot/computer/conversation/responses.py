"""What a computer says to an argument, an offer or a challenge. Each list has the best first."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.answers import grounds, opinion, view_of
from wolfbot.computer.conversation.reasons import clearer_of
from wolfbot.computer.conversation.record import check, has_turned
from wolfbot.computer.conversation.stances import (
    backed_mates,
    believes,
    my_choice,
    my_stand,
    promised_vote,
    was_against,
)
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import ARGUMENTS, Act
from wolfbot.engine.talk.topics import WEAK
from wolfbot.engine.view import View

_TAKES_A_DEAL = 0.5  # the chance, if I have nothing against it
_OF_MYSELF = ("plain_role", "told_role", "keeps_role", "denial", "not_guilty", "false_finding")
_OF_A_THIRD = ("was_listening", "owned_change", "weighed", "admits_weak", "stands_firm", "no_skip")
_NEARLY_AS_SUSPECT = 0.75


def respond(
    mind: Mind, view: View, speaker: Seat, act: Act, people: frozenset[Seat]
) -> list[Remark]:
    options = _options(mind, view, speaker, act, people)
    if options and options[0].topic in _OF_A_THIRD and options[0].target == speaker:
        return grounds(mind, view, speaker, people)  # which can be said to his face
    return options


def _options(
    mind: Mind, view: View, speaker: Seat, act: Act, people: frozenset[Seat]
) -> list[Remark]:
    me, stand = mind.seat, my_stand(mind, view)
    suspect = None if isinstance(stand, str) or stand == me else stand
    is_of_me = act.target == me
    match act.verb:
        case "quiet" if is_of_me and check(mind, view, speaker, act).topic == "conceded":
            return (
                [Remark(me, "was_listening", suspect)]
                if suspect is not None
                else [Remark(me, "conceded")]
            )
        case "flipped" if is_of_me and suspect is not None and has_turned(mind, me):
            return [Remark(me, "owned_change", suspect), *grounds(mind, view, suspect, people)]
        case "motive" if is_of_me and suspect is not None and _has_argued(mind, suspect):
            return grounds(mind, view, suspect, people)
        case "motive" if is_of_me:
            return [Remark(me, "not_guilty", speaker)]
        case "motive" if act.target is not None:
            return view_of(mind, view, act.target, False, people)
        case "motive" if suspect is not None:
            return [Remark(me, "weighed", suspect)]
        case verb if verb in ARGUMENTS:
            return [check(mind, view, speaker, act)]
        case "agree" if suspect not in (None, speaker) and act.about in (None, suspect):
            return [Remark(me, "glad", suspect)]
        case "agree":
            return [Remark(me, "obliged")]
        case "mention" if act.about == me:
            return [Remark(me, "not_guilty", speaker)]
        case "mention" if act.about is None:
            return [Remark(me, "puzzled")] if act.listener == me or len(people) == 1 else []
        case "doubt" | "mention" if act.about not in (None, me):
            assert act.about is not None
            return view_of(mind, view, act.about, False, people)
        case "doubt" if (last := mind.memory.today.my_last_remark) and last.topic in _OF_MYSELF:
            return [Remark(me, "not_guilty", speaker)]
        case "doubt" if suspect is not None and _has_argued(mind, suspect):
            best, *others = grounds(mind, view, suspect, people)
            is_weak = best.topic in WEAK or best.topic == "crowd"
            return [Remark(me, "admits_weak" if is_weak else "stands_firm", suspect), *others]
        case "retract" | "unclaim":
            return [Remark(me, "taken_back")]
        case "deal":
            return [_on_a_deal(mind, view, speaker, act.about)]
        case "skip" if suspect is not None:
            return [Remark(me, "no_skip", suspect)]
        case "back" | "pose" | "bus" | "prey":
            return view_of(mind, view, speaker, False, people)
    return opinion(mind, view, people)


def _has_argued(mind: Mind, suspect: Seat) -> bool:
    claim = mind.memory.claims.get(mind.seat)
    is_named = claim is not None and claim.reports.get(suspect, False)
    return is_named or was_against(mind.memory.today, mind.seat, suspect)


def _on_a_deal(mind: Mind, view: View, asker: Seat, target: Seat | None) -> Remark:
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
    is_agreed = choice == target or _is_won_over(mind, view, asker, target)
    return Remark(me, "deal_yes" if is_agreed else "deal_no", target)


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
