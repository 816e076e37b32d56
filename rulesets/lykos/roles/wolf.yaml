# Names a victim with the pack each night. The tags are explained in ../table.yaml.
team: wolves
tags: [pack, wolfchat, counted, killer, nocturnal]
knows: cursed_villager
other_names: werewolf
