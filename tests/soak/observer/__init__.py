"""An observer who measures what anyone can, and tries to tell the cards from it.

He has tables of his own, each with a bot and a server to itself, where no other game's lines blur
what he measures. Their players are honest: those of the other tables chat as wolves and fall silent
as villagers, and he would be measuring them.
"""
