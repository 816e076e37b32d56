# A cultist who is told who the wolves are.
extends: cultist
knows: pack
abilities:
  - {when: gained, do: {tell: pack, as: minion_count, say: "Minions who know you: {count}.", with: {count: minion}}}
