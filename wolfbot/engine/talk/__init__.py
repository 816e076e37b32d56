"""Talk that the game keeps track of. It changes no outcome, and need not be true."""
