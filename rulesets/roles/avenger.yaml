# Takes the player whom he aims at with him.
abilities:
  - {verb: aim, when: any, do: mark}
  - {when: died, do: {kill: mark}}
