"""What a computer wolf promises or proposes for the day: a vote, a claim or backing."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.promises import planned_victim
from wolfbot.computer.conversation.replying.from_the_record import LOOKED_UP
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.stances import backed_mates, my_stand, tally, was_against
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.acts import STANCES, Act
from wolfbot.engine.talk.topics import Topic
from wolfbot.engine.view import View


def on_a_plan(mind: Mind, view: View, point: Point, prey: list[Seat]) -> Remark | None:
    """Answers what concerns the day. The rest is about the victim."""
    me, speaker, act, is_day = mind.seat, point.speaker, point.act, view.public.phase != "night"
    match act.verb:
        case "pose" if act.target in (me, None) or act.target in mind.memory.pack - {speaker}:
            role = act.role or _best_pose(mind)
            is_free = (
                role and me not in mind.memory.claims and role in mind.possible_roles.bluff_shares
            )
            topic: Topic = "will_counter" if point.gist.has("on_being_found") else "will_claim"
            return Remark(me, topic, role=role) if is_free else Remark(me, "cannot_claim")
        case "pose" | "back" | "claim":
            return Remark(me, "will_back", speaker, role=act.role)
        case "defend" if act.target == speaker:
            return Remark(me, "will_back", speaker)
        case "distance":
            return Remark(me, "will_keep_off", speaker)
        case "bus":
            return Remark(me, "will_bus", speaker)
        case "deal" if act.about in prey:
            return Remark(me, "will_vote", act.about)
        case "deal" if act.about is None and not point.gist.has("the_kill", "who"):
            return Remark(me, "will_follow", speaker)
        case "accuse" if is_day and act.target in prey:
            return Remark(me, "will_vote", act.target)
        case "mention" if act.about is None or (not is_day and act.about != planned_victim(mind)):
            return Remark(me, "plan_unclear")
        case "retract":
            return Remark(me, "plan_dropped")
        case "unclaim":
            return Remark(me, "wont_claim")
        case "lament":
            return Remark(me, "plan_steady")
        case "boast":
            return Remark(me, "plan_pleased")
        case "advise" if act.about is not None:
            return Remark(me, "plan_partly")
        case "skip" | "advise" | "stall":
            return Remark(me, "plan_noted")
        case "agree" if act.about is None:
            return Remark(me, "plan_noted")
        case "agree" | "ask" if is_day and act.about in prey and act.question in (None, "trust"):
            return Remark(me, "will_vote", act.about)
        case "ask" if not is_day and _is_about_a_vote(mind, act):
            return Remark(me, "for_cover")
        case "flipped" if act.target != speaker:
            return Remark(me, "plan_excused")
    is_of_the_day = is_day or act.verb == "deal" or act.question in LOOKED_UP - {"holder"}
    if not is_of_the_day or act.verb in (*STANCES, "prey", "agree"):
        return None
    stand, vote = my_stand(mind, view), mind.memory.today.votes.get(me)
    if isinstance(vote, int) and vote in prey and (act.question == "why" or not act.question):
        return Remark(me, "day_vote", vote)
    if act.question == "why" and vote is None and was_against(mind.memory.today, me, speaker):
        return Remark(me, "for_cover")
    if stand == speaker and act.question == "why" and vote is not None:
        is_lost = speaker not in backed_mates(mind) and tally(view).most_common(1)[0][0] == speaker
        return Remark(me, "must_bus" if is_lost else "will_back", speaker)
    return day_plan(mind, view, prey)


def day_plan(mind: Mind, view: View, prey: list[Seat]) -> Remark:
    counts, is_day = tally(view), view.public.phase != "night"
    # By night, the victim will not be there to be lynched.
    prey = [s for s in prey if is_day or s != planned_victim(mind)] or prey
    leaders = [seat for seat in prey if counts[seat] == max(counts[each] for each in prey)]
    return Remark(mind.seat, "day_plan", mind.prime_suspect(leaders))


def _is_about_a_vote(mind: Mind, act: Act) -> bool:
    votes = [day.votes.get(mind.seat) for day in mind.memory.past_days[-1:]]
    is_of_my_vote = act.about is not None and act.about in votes
    return act.question == "abstention" or (act.question == "why" and is_of_my_vote)


def _best_pose(mind: Mind) -> RoleId | None:
    return next(iter(mind.possible_roles.finders), None)
