# May attack each night, and dies if he chose badly.
tags: [safe, nocturnal, deadly]
abilities:
  - {verb: kill, do: [attack, {slay: self, unless: [pack, vampire, stealer]}]}
