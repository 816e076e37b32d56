"""Who stands where today, by what all have seen and by what I have promised."""

from collections import Counter
from collections.abc import Iterable

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.voting import favourite, vote_counts
from wolfbot.computer.knowing.public_memory import Day
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Remarked
from wolfbot.engine.moves import Choice
from wolfbot.engine.talk.topics import ACCUSING, Topic
from wolfbot.engine.view import View

_UNDER_FIRE = 2  # votes
_A_FRIEND = 0.5  # the chance that he is on my side
_ENDS_A_DEAL = ("deal_off_news", "deal_off_votes", "deal_off_you", "vote_lost", "plan_dropped")


def my_choice(mind: Mind, view: View) -> Choice:
    """Whom I would say that I am against."""
    if (promise := promised_vote(mind, view)) and promise.target is not None:
        return promise.target
    if (mate := mate_to_give_up(mind, view)) is not None:
        return mate
    if (led := vote_to_follow(mind)) is not None:
        return led
    choice, backed = favourite(mind, view), backed_mates(mind)
    others = [seat for seat in view.public.alive if seat != mind.seat and seat not in backed]
    return mind.prime_suspect(others) if choice in backed and others else choice


def my_stand(mind: Mind, view: View) -> Choice:
    """My vote, if I have cast one."""
    vote = mind.memory.today.votes.get(mind.seat)
    return my_choice(mind, view) if vote is None else vote


def my_suspect(mind: Mind, view: View) -> Seat | None:
    """My stand, if it is against a player."""
    stand = my_stand(mind, view)
    return None if isinstance(stand, str) or stand == mind.seat else stand


def believes(mind: Mind, seat: Seat) -> bool:
    """Whether I would say so. I never back a packmate's rival, nor his accuser at the last."""
    claims, pack = mind.memory.claims, mind.memory.pack
    if seat not in mind.belief.honest or seat not in claims:
        return False
    if seat not in pack and any(claims[s].role == claims[seat].role for s in pack & claims.keys()):
        return False
    if mind.people and mind.is_last_chance and any(map(claims[seat].reports.get, pack)):
        return False
    return mind.trusts(seat) or seat in backed_mates(mind)


def promised_vote(mind: Mind, view: View) -> Remarked | None:
    """A word to the pack comes before one given in public."""
    in_secret = open_promise(pledges_of_the_day(mind), mind.seat, view)
    return in_secret or open_promise(mind.memory.today.remarks, mind.seat, view)


def open_promise(remarks: Iterable[Remarked], seat: Seat, view: View) -> Remarked | None:
    topics = ("deal_yes", "will_vote", *_ENDS_A_DEAL)
    his = [said for said in remarks if said.player == seat and said.topic in topics]
    is_open = his and his[-1].topic not in _ENDS_A_DEAL and his[-1].target in view.public.alive
    return his[-1] if is_open else None


def pledges_of_the_day(mind: Mind) -> list[Remarked]:
    """What was said to the pack last night or today."""
    return [said for night, said in mind.memory.pledges if night == mind.memory.night]


def vote_to_follow(mind: Mind) -> Seat | None:
    """The choice of a person whom I have promised to follow, or with whom I have a majority."""
    if not mind.people:
        return None
    today, mine = mind.memory.today, (s for s in pledges_of_the_day(mind) if s.player == mind.seat)
    last = [said.target for said in mine if said.topic in ("will_follow", "plan_dropped")][-1:]
    leaders = [s for s in sorted(mind.people) if s in last or is_an_ally(mind, s)]
    choices = (today.votes.get(seat, today.leanings.get(seat)) for seat in leaders)
    others = [each for each in choices if isinstance(each, int) and each != mind.seat]
    spared = mind.memory.pack | mind.memory.lovers | mind.memory.dead.keys()
    return next((s for s in others if s not in spared and not is_an_ally(mind, s)), None)


def is_an_ally(mind: Mind, seat: Seat) -> bool:
    """Of mine, now that I have come out."""
    return has_come_out(mind) and mind.friendship(seat) > _A_FRIEND


def mates_promised(mind: Mind, topic: Topic) -> set[Seat | None]:
    """Those whom the pack has last agreed to treat so in public."""
    topics = ("will_back", "will_bus", "will_keep_off")
    latest = {each.target: each.topic for _, each in mind.memory.pledges if each.topic in topics}
    return {mate for mate in latest if latest[mate] == topic}


def backed_mates(mind: Mind) -> set[Seat | None]:
    return mates_promised(mind, "will_back")


def mate_to_give_up(mind: Mind, view: View) -> Seat | None:
    """One who has asked me to turn on him, once the votes or the evidence are against him."""
    if not (asked := mates_promised(mind, "will_bus")):
        return None
    counts = tally(view, without=mind.seat)
    others = [seat for seat in view.public.alive if seat != mind.seat]
    leaders = [seat for seat in others if counts[seat] == max([_UNDER_FIRE, *counts.values()])]
    return next((seat for seat in (*leaders, mind.prime_suspect(others)) if seat in asked), None)


def spoken_against(day: Day, speaker: Seat) -> list[Seat]:
    """Whom he accused on that day."""
    said = [
        each.target for each in day.remarks if each.player == speaker and each.topic in ACCUSING
    ]
    said += [target for (who, target), against in day.stances.items() if against and who == speaker]
    return [seat for seat in said if seat is not None]


def was_against(day: Day, speaker: Seat, target: Seat) -> bool:
    votes = day.votes.get(speaker), day.first_votes.get(speaker)
    return target in votes or target in spoken_against(day, speaker)


def is_against(day: Day, speaker: Seat, target: Seat) -> bool:
    """By his vote, or else by his last word."""
    return day.votes.get(speaker, day.leanings.get(speaker)) == target


def has_cleared(mind: Mind, seat: Seat) -> bool:
    """Whether I have claimed to have found him innocent, and that still holds."""
    claim = mind.memory.claims.get(mind.seat)
    return claim is not None and claim.reports.get(seat) is False and seat not in claim.outdated


def has_come_out(mind: Mind) -> bool:
    """As a wolf or an ally, with the votes to win. After that, arguing would be a farce."""
    claim, profiles = mind.memory.claims.get(mind.seat), mind.memory.profiles
    is_out = any(p.aim == "wolves" for role, p in profiles.items() if claim and claim.role == role)
    return is_out and mind.has_majority


def has_taken_a_side(day: Day, seat: Seat) -> bool:
    has_spoken = any(who == seat and act.verb == "claim" for who, act in day.heard)
    return has_spoken or seat in day.votes or seat in day.leanings


def tally(view: View, without: Seat | None = None) -> Counter[Choice]:
    counts = Counter(vote_counts(view))
    counts -= Counter(
        {v.choice: view.public.weight_of([v.seat]) for v in view.public.votes if v.seat == without}
    )
    return counts
