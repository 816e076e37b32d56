# Becomes a werewolf instead of dying of the pack's attack.
abilities:
  - {when: attacked, do: [survive, {become: werewolf}]}
