"""Format 2: bans, warnings and subscribers."""

STEPS: tuple[str, ...] = ()
