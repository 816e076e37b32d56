# Survives the first attack that would kill him.
other_names: [blessed_villager]
abilities:
  - {when: struck, uses: 1, do: survive}
