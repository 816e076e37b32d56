from collections.abc import Callable
from functools import partialmethod


def wrap(owner: type, name: str) -> Callable[[Callable], None]:
    """The decorated function replaces a method, and is given the original after `self`."""
    return lambda wrapper: setattr(owner, name, partialmethod(wrapper, getattr(owner, name)))
