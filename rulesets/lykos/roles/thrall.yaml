# Wins with the vampires, and knows none of them.
team: vampires
seems: plain
