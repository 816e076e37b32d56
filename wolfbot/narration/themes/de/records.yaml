stats:
  none: "{name} hat noch kein Spiel beendet."
  player: "{name} hat {wins} von {games:Spiel|Spielen} gewonnen: {sides}. Nach Rolle: {roles}."
  side: "{wins}/{games} mit {side.dativ}"
  ruleset: "{name}, Siege für Dorf/Wölfe/niemanden nach Rundengröße: {sizes}."
  with_computers: "Mit Computern: {record}"
  neither_side: "{wins}/{games} auf keiner Seite"
  rating: "Wertung {rating}, Platz {rank}. Siege in Folge: zurzeit {streak}, Rekord {best_streak}."
  unrated: "Keine Wertung ändert sich: Das Spiel wurde durch Aussteigen entschieden, oder die meisten teilen sich eine Adresse."
top:
  all: "Ewige Rangliste: {places}."
  month: "Rangliste dieses Monats: {places}."
  of_month: "Rangliste für {month}: {places}."
  computers: "Rangliste der Spiele mit Computern: {places}."
  empty:
    all: "Noch hat niemand eine Wertung. Spiele mit Computern zählen getrennt: !rangliste computer."
    month: "In diesem Monat hat noch niemand eine Wertung."
    of_month: "Für {month} hat niemand eine Wertung."
    computers: "Bisher wurde kein Spiel mit Computern gewertet."
help:
  top: "!rangliste zeigt die höchsten Wertungen, !rangliste monat die dieses Monats, !rangliste 2026-01 die eines anderen und !rangliste computer die aus Spielen mit Computern."
cannot:
  which_top: "Schreib !rangliste, !rangliste monat, !rangliste 2026-01 oder !rangliste computer."
