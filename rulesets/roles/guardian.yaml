# Protects another player each night, and dies at a wolf's door.
abilities:
  - {verb: guard, aliases: [protect], do: [protect, {kill: self, if: pack}]}
