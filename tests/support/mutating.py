"""Plain data with a few changes to its structure, for the fuzz tests."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from random import Random


def parts_of(data) -> Iterator:
    """It and all that is in it, with the keys."""
    yield data
    if isinstance(data, dict):
        yield from data
    for holder, key in _slots(data, deep=False):
        yield from parts_of(holder[key])


def mutated(data, rng: Random, scraps: Sequence, alike: dict[str, list] | None = None):
    """`scraps` may go anywhere. `alike` has values that suit a key, and so get further."""
    data = deepcopy(data)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        if slots := list(_slots(data)):
            _change(*rng.choice(slots), rng, scraps, alike or {})
    return data


def values_by_key(data) -> dict[str, list]:
    found = {}
    for holder, key in _slots(data):
        if isinstance(holder, dict) and holder[key] not in found.setdefault(key, []):
            found[key].append(holder[key])
    return found


def _slots(data, deep=True) -> Iterator[tuple[dict | list, object]]:
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        if deep:
            yield from _slots(data[key])


def _change(holder, key, rng, scraps, alike) -> None:
    old, scrap, is_a_list = holder[key], deepcopy(rng.choice(scraps)), isinstance(holder, list)
    match rng.choice(["drop", "replace", "replace", "wrap", "add", "suit", "suit"]):
        case "drop":
            del holder[key]
        case "wrap":
            holder[key] = rng.choice([[old], [old, scrap], {str(scrap): old}])
        case "add" if is_a_list:
            holder += rng.choice([[scrap], [deepcopy(old) for _ in range(rng.choice([1, 9, 60]))]])
        case "add" if alike:
            other = rng.choice(list(alike))
            holder[other] = deepcopy(rng.choice(alike[other]))
        case "suit" if key in alike:
            holder[key] = deepcopy(rng.choice(alike[key]))
        case _:
            holder[key] = scrap
