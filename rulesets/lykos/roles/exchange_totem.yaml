extends: totem
until: dawn
abilities:
  - {when: targeted, instant: true, uses: 1, do: [survive, {copy: actor}, {copy: self, by: actor}]}
