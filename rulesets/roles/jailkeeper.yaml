# Blocks and shields one player each night.
other_names: [jailer]
abilities:
  - {verb: jail, do: [block, protect]}
