"""Sums over every possible pack, without listing them.

A pack weighs the product of its members' odds, times a prior for its size. Multiplying out
(1 + odds * x) seat by seat sums all the packs of each size at once, exactly, so 12 wolves among
50 seats cost a few hundred multiplications.
"""

from collections.abc import Sequence


def weigh_packs(odds: Sequence[float], priors: Sequence[float]) -> tuple[float, list[float]]:
    """The weight of all packs, and for each seat the weight of those that hold it."""
    most = len(priors) - 1
    downward, upward = range(most, 0, -1), range(most)
    suspects = [seat for seat, chance in enumerate(odds) if chance]

    # sums[k] weighs the packs of k among the seats so far.
    sums = [1.0] + [0.0] * most
    earlier = []
    for seat in suspects:
        earlier.append(sums[:])
        own = odds[seat]
        for size in downward:
            sums[size] += own * sums[size - 1]

    # rest[k] weighs the ways to complete a pack of k from the later seats.
    rest = list(priors)
    shares = [0.0] * len(odds)
    for seat in reversed(suspects):
        sums, own, share = earlier.pop(), odds[seat], 0.0
        for size in upward:
            joined = own * rest[size + 1]
            share += sums[size] * joined
            rest[size] += joined
        shares[seat] = share
    return rest[0], shares
