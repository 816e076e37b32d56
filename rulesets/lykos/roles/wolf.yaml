# Names a victim with the pack each night.
team: wolves
tags: [pack, wolfchat, counted, killer, nocturnal]
knows: cursed_villager
