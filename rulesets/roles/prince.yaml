# Survives his first lynch, and is shown to all.
abilities:
  - {when: lynched, uses: 1, do: [survive, reveal]}
