"""Known faults, to show that the checks can fail. Each function of these modules is one, and its
docstring begins with the check that must find it."""

from inspect import getmembers, isfunction

from tests.soak.plants import games, observed, pages

PLANTS = {
    name.replace("_", "-"): plant
    for module in (games, pages, observed)
    for name, plant in getmembers(module, isfunction)
    if plant.__module__ == module.__name__
}
