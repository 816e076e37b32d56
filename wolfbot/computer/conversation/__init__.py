"""How computer players listen and answer. All of it follows from a seat's events and its view."""
