# Takes himself for a villager until night 3, when he remembers his role.
tags: changing
thinks: plain
seems: plain
abilities:
  - {when: gained, draws: forgotten_roles, unless: forgotten, do: {give: forgotten}}
