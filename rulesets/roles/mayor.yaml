# May show his card by day, and then has two votes.
abilities:
  - {verb: reveal, when: day, targets: 0, uses: 1, do: [reveal, {votes: 2}]}
