# Is told that he is a villager until night 3, when he remembers his role.
tags: changing
thinks: plain
seems: plain
abilities: [{when: gained, draws: forgotten_roles, do: {give: forgotten}}]
