roles:
  priest:
    more: "Your death may turn a Seer into a Doomsayer, a Cultist into a Demoniac, and a Vengeful Ghost into a Jester."
