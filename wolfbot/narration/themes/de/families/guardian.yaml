# Model-written. No native speaker has checked it.
roles:
  demoniac:
    does: "Du stehst auf keiner Seite, und in dieser Variante geht der Sieg des Dorfes deinem vor. Stifte Unruhe, so gut du kannst."
