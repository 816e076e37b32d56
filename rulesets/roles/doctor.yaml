# Protects anyone each night, himself too, at no risk.
abilities:
  - {verb: guard, aliases: [protect], self: true, do: protect}
