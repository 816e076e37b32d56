# Hunts one player each night. A wolf is unmasked and killed.
abilities:
  - {verb: hunt, do: hunt}
