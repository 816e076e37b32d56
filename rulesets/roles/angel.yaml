# Calls off one lynch, unseen, in the gallows pause.
other_names: [guardian_angel]
abilities:
  - {verb: save, when: gallows, targets: 0, uses: 1, do: pardon}
