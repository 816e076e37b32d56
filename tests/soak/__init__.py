"""Many games under abuse, checked from what the clients received.

mix.py runs several bots side by side, and run.py one of them. Its tables (table.py) follow each
game as it was heard (story.py) and set that against the game as it was stored (record.py).

players/   the clients, who play         checks/    what must hold
abuse/     what is done to the bot       plants/    a fault for each check to find
observer/  he who guesses cards
"""
