# A minion who seems a villager, and becomes a werewolf when the pack is dead.
extends: minion
seems: villager
abilities:
  - {when: {died: pack}, do: {become: werewolf}}
