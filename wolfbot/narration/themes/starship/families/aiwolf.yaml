roles:
  werewolf:
    does: "From night 2 on, choose a victim with the mimics: kill NAME."
  seer:
    does: "Each night, reply: see NAME. At dawn you learn whether that player is a mimic."
  medium:
    does: "After each verdict you learn whether the condemned was a mimic."
  possessed:
    does: "You win with the mimics, but are not one of them. You do not know them, and they do not know you."
