"""How a lobby and a game move on: with time, moves, arrivals and departures."""
