"""Computer players. Each sees only its view and the events addressed to its seat."""
