# Model-written. No native speaker has checked it.
roles:
  priest:
    more: "Dein Tod kann die Seherin zum Unheilsboten machen, einen Kultisten zum Besessenen und einen Rachegeist zum Gaukler."
