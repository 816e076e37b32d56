"""How an honest person plays: he does all that he is asked, and is as quick with any card."""

import random

from wolfbot.engine.view import View

TO_THINK, TO_VOTE = (0.4, 1.4), (0, 0.3)  # seconds, before each line


def night_line(seen: View, names: list[str], liking: list[int]) -> str:
    """`liking` is an order of the seats that all share, so that a pack agrees with no talk."""
    if seen.questions:
        return "!yes"
    if seen.may_suspect:
        return f"!suspect {names[random.choice([s for s in seen.public.alive if s != seen.seat])]}"
    orders = []
    for option in seen.unused_options():
        if (ability := option.power.ability).is_nightly:
            order = liking if option.power.team else random.sample(liking, len(liking))
            named = [names[seat] for seat in order if seat in option.targets][: ability.targets]
            orders.append(" ".join([ability.verb, *named, *option.words[:1]]))
    return f"!{', '.join(orders) or 'done'}"


def vote_line(seen: View, names: list[str], liking: list[int]) -> str:
    """He follows the crowd."""
    votes = [vote.choice for vote in seen.public.votes]
    living = [seat for seat in liking if seat in seen.public.alive]
    return f"!vote {names[max(living, key=votes.count)]}"
