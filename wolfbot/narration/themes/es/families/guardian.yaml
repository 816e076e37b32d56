# Model-written. No native speaker has checked it.
roles:
  demoniac:
    does: "No eres de ningún bando, y en este modo la victoria de la aldea va antes que la tuya. Enreda cuanto puedas."
