"""Sums over every possible pack, without listing them.

A pack weighs the product of its members' odds, times a prior for its size. Multiplying out
(1 + odds * x) seat by seat sums all the packs of each size at once, exactly, so 12 wolves among
50 seats cost a few hundred multiplications.
"""

from collections.abc import Sequence


def weigh_packs(
    odds: Sequence[float], priors: Sequence[float], scale: float, shares: list[float]
) -> float:
    """Returns the weight of all packs, and adds to each seat's share the weight of those that hold
    it. Both are multiplied by `scale`."""
    most = len(priors) - 1
    if not most:
        return scale * priors[0]
    # The sum for the largest packs is never needed on the way up.
    downward, upward = tuple(range(most - 1, 0, -1)), tuple(range(most))

    # sums[k] weighs the packs of k among the seats so far.
    sums = [1.0] + [0.0] * most
    earlier = []
    for seat, own in enumerate(odds):
        if own:
            earlier.append((seat, own, sums.copy()))
            for size in downward:
                sums[size] += own * sums[size - 1]

    # rest[k] weighs the ways to complete a pack of k from the later seats.
    rest = list(priors)
    for seat, own, sums in reversed(earlier):
        share = 0.0
        for size in upward:
            joined = own * rest[size + 1]
            share += sums[size] * joined
            rest[size] += joined
        shares[seat] += scale * share
    return scale * rest[0]


def packs_by_size(odds: Sequence[float]) -> list[float]:
    """The weight of all the packs of each size."""
    sums = [1.0]
    for own in odds:
        sums = [same + own * fewer for same, fewer in zip([*sums, 0], [0, *sums], strict=True)]
    return sums
