"""Logging an exception without leaking what it was working on."""

import logging
import sys
import traceback


def log_fault(log: logging.Logger, what: str) -> None:
    """Logs where and of what type, but not the message, which could hold a card or a password."""
    error = sys.exception()
    frames = traceback.extract_tb(error.__traceback__ if error else None)
    trail = "".join(f"\n  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames)
    log.error("%s: %s%s", what, type(error).__name__, trail)
