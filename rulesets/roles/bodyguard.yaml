# Dies in place of the player whom he guards.
abilities:
  - {verb: guard, aliases: [protect], do: cover}
