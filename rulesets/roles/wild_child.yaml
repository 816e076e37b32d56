# Chooses an idol, and becomes a werewolf when the idol dies.
other_names: [wildchild]
abilities:
  - {verb: choose, when: first_night, do: mark}
  - {when: {died: mark}, do: {become: werewolf}}
