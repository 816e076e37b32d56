"""A verdict that is given to a person's face comes with its ground."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.conversation.clears import despite_a_clear
from wolfbot.computer.conversation.replying.claim_grounds import flaws, merits
from wolfbot.computer.conversation.replying.from_the_record import LOOKED_UP
from wolfbot.computer.conversation.replying.own_nights import my_nights
from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.conversation.replying.views import grounds, view_of
from wolfbot.computer.conversation.stances import (
    is_against,
    my_suspect,
    tally,
    was_against,
)
from wolfbot.engine.moves import Remark
from wolfbot.engine.talk.topics import ACCOUNTS, ACCUSING, BACKING, GUESSES, REASONS
from wolfbot.engine.view import View

_AGAINST_THE_TARGET = (
    *("weighed", "stands_firm", "no_skip", "was_listening", "owned_change", "no_haste", "picks"),
    *("next_suspect", "has_voted", "will_decide"),
)
_AGAINST_THE_OTHER = ("prefers_another", "outweighed")
_DOUBTING = ("false_claim", "claim_doubted", "rival_claim")
_FOR_THE_TARGET = (
    "trust",
    "rings_truer",
    "unchallenged",
    "no_view",
    "not_enough",
    "unconvinced",
    "deal_no",
)
_BARE_DEFENCES = ("denial", "not_guilty", "how_it_looks", "parting", "nobody_disputes")
_ONE_OF_SEVERAL = ("my_move", "earlier_move", "still_has")  # one for each ability
_NO_DENIALS = REASONS | {"moved_on", "yesterday", "abstained"}
_NO_DENIALS |= {"moved_for_votes", "moved_on_a_guess"}


def with_its_ground(mind: Mind, view: View, verdict: Remark, point: Point) -> list[Remark]:
    """Adds one that I have not given today, or else a word on whom the verdict has passed over."""
    today, act = mind.memory.today, point.act
    is_accused = today.stances.get((point.speaker, mind.seat)) and act.listener == mind.seat
    if is_accused and not act.question and verdict.topic in _NO_DENIALS:
        return [Remark(mind.seat, "denial", point.speaker), verdict]
    if verdict.topic in _ONE_OF_SEVERAL:
        return my_nights(mind, point)
    given = [(s.topic, s.target, s.other) for s in today.remarks if s.player == mind.seat]
    if act.question in LOOKED_UP:
        return [verdict]
    if (despite := _despite_his_clear(mind, view, point)) and verdict.topic != despite[0].topic:
        is_moot = verdict.topic in ("found_innocent", "conceded")  # he has just said so
        return despite if is_moot else [verdict, *despite]
    found = [each for each in _grounds(mind, view, verdict) if each.topic not in GUESSES]
    found = [each for each in found if (each.topic, each.other) != ("persuaded", point.speaker)]
    fresh = [each for each in found if (each.topic, each.target, each.other) not in given]
    fresh = fresh or (found if verdict.topic == "claim_doubted" else [])
    return [verdict, *(fresh or _on_the_named(mind, view, verdict, point))[:1]]


def _despite_his_clear(mind: Mind, view: View, point: Point) -> list[Remark]:
    """If the line holds a clear against my stand, and I have yet to say why it does not move me."""
    me, today, gist, act = mind.seat, mind.memory.today, point.gist, point.act
    if not (gist.has("on_findings", "on_clears") or act.verb in ("cleared", "defend")):
        return []
    meant = [*point.living_others(mind), *([point.speaker] if gist.has("me") else [])]
    meant += [act.target] if act.verb == "defend" and act.target is not None else []
    meant = meant or ([*view.public.alive] if gist.has("you") else [])  # `the one you cleared`
    holds = was_against if gist.has("question") else is_against
    opposed = (seat for seat in meant if holds(today, me, seat))
    found = [each for seat in opposed for each in despite_a_clear(mind, seat)]
    said = [(each.topic, each.target, each.other) for each in today.remarks if each.player == me]
    return [each for each in found if (each.topic, each.target, each.other) not in said][:1]


def _on_the_named(mind: Mind, view: View, verdict: Remark, point: Point) -> list[Remark]:
    named = point.living_others(mind)
    is_passed_over = named and not {verdict.target, verdict.other}.intersection(named)
    is_unsure = point.act.verb in ("mention", "doubt", "motive") and verdict.topic in ACCOUNTS
    if not (is_passed_over and is_unsure):
        return []
    return [each for each in view_of(mind, view, named[-1])[:1] if each.topic in ACCUSING | BACKING]


def _grounds(mind: Mind, view: View, verdict: Remark) -> list[Remark]:
    topic, target, suspect = verdict.topic, verdict.target, my_suspect(mind, view)
    if topic in _DOUBTING and target is not None:
        return flaws(mind, target)
    if topic in _FOR_THE_TARGET and target is not None:
        return merits(mind, target)
    if topic == "unmasked" and suspect is not None and mind.seat in mind.memory.today.votes:
        return [Remark(mind.seat, "has_voted", suspect)]
    if topic in _BARE_DEFENCES and suspect is not None and tally(view)[mind.seat] > 0:
        return [Remark(mind.seat, "look_instead", suspect)]
    is_against = topic in _AGAINST_THE_TARGET and target == suspect
    is_against |= topic in _AGAINST_THE_OTHER and verdict.other == suspect
    is_against |= topic == "moved_on"
    if suspect is not None and is_against:
        return [each for each in grounds(mind, view, suspect) if each.topic != "crowd"]
    return []
