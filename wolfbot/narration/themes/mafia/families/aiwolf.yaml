roles:
  werewolf:
    does: "From night 2 on, choose a victim with the mob: kill NAME."
  seer:
    does: "Each night, reply: see NAME. At dawn you learn whether that player is a mobster."
  medium:
    does: "After each verdict you learn whether the condemned was a mobster."
  possessed:
    does: "You win with the mob, but are not one of them. You do not know them, and they do not know you."
