"""The way to win that a team has if its ruleset gives none."""

from wolfbot.engine.language.filters import Filter

NO_BOUND = Filter("number", "999")


def has_taken_over(team: str) -> Filter:
    """No other threat is left, and its own are half of the living or have only allies around."""
    own, threat = Filter("team", team), Filter("threat")
    others, core = Filter("not", of=(own,)), Filter("all", of=(own, threat))
    is_half = Filter("count", of=(core, Filter("half", of=(Filter("anyone"),)), NO_BOUND))
    has_no_rival = Filter("none", of=(Filter("all", of=(others, threat)),))
    is_enough = Filter("any", of=(is_half, Filter("none", of=(others,))))
    return Filter("all", of=(Filter("some", of=(core,)), has_no_rival, is_enough))
