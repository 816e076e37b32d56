# Wins with the wolves, and knows none of them.
team: wolves
seems: plain
