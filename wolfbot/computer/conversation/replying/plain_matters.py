"""Some matters are so plain from a line's words that they outrank whatever act was heard in it."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.clears import disguised_wolf
from wolfbot.computer.conversation.replying.own_claim import public_role
from wolfbot.computer.conversation.replying.own_conduct import account
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.to_arguments import on_a_deal
from wolfbot.computer.conversation.stances import my_suspect, was_against
from wolfbot.engine.moves import Remark
from wolfbot.engine.view import View


def on_a_plain_matter(mind: Mind, view: View, point: Point) -> list[Remark]:
    """Empty if there is none."""
    me, gist, asked = mind.seat, point.gist, point.asked
    if asked.has("on_method") and not (asked.has("on_claims") or asked.named):
        return [Remark(me, "how_to_play")]
    if asked.has("on_rules"):
        return [Remark(me, "see_rules")]
    if asked.has("on_convincing"):
        return [Remark(me, "convince_me")]
    if me in gist.called and asked.has("on_partners") and asked.has("you") and _knows_others(mind):
        named = [Remark(me, "my_partner", None, seat) for seat in mind.memory.claims[me].reports]
        return named or [Remark(me, "no_partner")]
    if gist.has("on_disguises") and (role := disguised_wolf(mind)) and point.act.verb != "claim":
        return [Remark(me, "clear_granted", role=role)]
    if gist.has("on_lovers") and gist.has("on_deaths") and point.living_others(mind)[1:]:
        return [Remark(me, "two_for_one")]
    is_praised = point.of_me.has("goodwill") and not point.of_me.has("question", "on_lies")
    if is_praised and point.act.target == me and point.act.verb in ("voted", "flipped"):
        return [Remark(me, "thanks", point.speaker)]
    if me in gist.called and gist.has("on_joining") and not asked.has("on_findings", "on_claims"):
        return _on_joining(mind, view, point)
    if me in gist.called and asked.has("on_teams") and not asked.has("who"):
        return account(mind, view, point)
    return _on_a_wolfs_enemy(mind, point)


def _knows_others(mind: Mind) -> bool:
    role = public_role(mind) if mind.seat in mind.memory.claims else None
    return role is not None and mind.memory.profiles[role].knows_others


def _on_joining(mind: Mind, view: View, point: Point) -> list[Remark]:
    today, suspect = mind.memory.today, my_suspect(mind, view)
    if point.asked.has("why") and suspect is not None:
        return [
            Remark(mind.seat, "has_voted" if mind.seat in today.votes else "will_decide", suspect)
        ]
    vote, named = today.votes.get(point.speaker), point.living_others(mind)
    his = vote if isinstance(vote, int) else today.leanings.get(point.speaker)
    wanted = his if his in named or not named else named[-1]
    return [on_a_deal(mind, view, point.speaker, wanted)]


def _on_a_wolfs_enemy(mind: Mind, point: Point) -> list[Remark]:
    """`bob was a wolf and he voted for me`."""
    memory, gist = mind.memory, point.gist
    if not gist.has("on_votes") or gist.has("you", "own_vote") or point.act.verb == "accuse":
        return []
    wolves = [seat for seat in gist.named[:1] if memory.proven.get(seat) and seat in memory.dead]
    pushed = [*point.living_others(mind), *([point.speaker] if gist.has("me") else [])]
    return [
        Remark(mind.seat, "wolf_was_against", seat, wolf)
        for wolf in wolves
        for seat in pushed[:1]
        if any(was_against(day, wolf, seat) for day in memory.past_days)
    ]
