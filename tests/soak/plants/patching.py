from collections.abc import Callable
from functools import partialmethod
from unittest.mock import patch


def put(owner: object, name: str, value: object) -> None:
    """Unlike an assignment, it fails once the product has no such name."""
    patch.object(owner, name, value).start()


def wrap(owner: type, name: str) -> Callable[[Callable], None]:
    """The decorated function replaces a method, and is given the original after `self`."""
    return lambda wrapper: put(owner, name, partialmethod(wrapper, getattr(owner, name)))
