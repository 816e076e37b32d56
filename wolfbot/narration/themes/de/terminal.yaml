terminal:
  welcome: "Das ! vor Befehlen kannst du hier weglassen, und Tab ergänzt sie. Neu im Spiel? Schreib „hilfe regeln“. Strg+C beendet."
  not_understood: "Damit konnten die Computer nichts anfangen. Versuch: Ich verdächtige NAME; NAME, warum?; stimme NAME; rolle (deine Karte); hilfe regeln."
  again: "Noch ein Spiel? Du bist wieder dabei: Schreib „start“. Eine Karte wünschst du dir vorher mit „setze rolle ROLLE“. Strg+C beendet."
  another: "Noch ein Spiel? Schreib ja, deine Wunschrolle oder nein."
  kept: "So siehst du dieses Spiel noch einmal: wolfbot replay {game}"
  came: "{name} ist da"
  went: "{name} ist gegangen"
