# A villager who seems a werewolf, and knows it.
seems: werewolf
other_names: [cursed_villager]
