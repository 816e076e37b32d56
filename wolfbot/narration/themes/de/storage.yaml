storage:
  paused: "Das Spiel pausiert, weil ich es nicht speichern kann: {cause}. Die Uhr steht, und es geht weiter, sobald das behoben ist."
  resumed: "Ich kann wieder speichern, das Spiel geht weiter. Wiederholt die Züge, die ich abgelehnt habe."
  refused: "Das hat nicht gezählt, weil ich es nicht speichern kann: {cause}. Versuch es wieder, sobald das behoben ist."
  unreadable: "Ich kann dieses Spiel nicht lesen, weil seine Aufzeichnung beschädigt ist."
  cause:
    locked: "Ein anderes Programm hat meine Datenbank gesperrt"
    full: "Meine Festplatte ist voll"
    unwritable: "Meine Festplatte ist voll oder nicht beschreibbar"
    missing: "Meine Datenbankdatei ist verschwunden"
    damaged: "Meine Datenbank ist beschädigt"
