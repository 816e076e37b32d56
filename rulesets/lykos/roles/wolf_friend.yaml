# Shares the wolves' chat, and counts with them, but does not kill.
team: wolves
tags: [wolfchat, counted, nocturnal]
knows: cursed_villager
seems: plain
