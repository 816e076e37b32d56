"""How computer players listen and answer, using only their own seat's events and view."""
