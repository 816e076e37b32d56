split:
  paused: "So viele sind vom Netz getrennt, dass ich die Uhr anhalte. Ich warte {time} auf sie."
  stopped: "Die Uhr steht, bis die Getrennten zurück sind."
  resumed: "Die Uhr läuft wieder. Restzeit: {time}."
  wrecked: "Die Getrennten sind nicht zurückgekommen. Das Spiel ist vorbei und wird nicht gewertet."
