page:
  footer: "Spielleitung: {program}"
  caption: "Spiel {number} in {channel}: {ruleset}, {players:Person|Personen}, {time}"
  seen_by: "{caption}, aus der Sicht von {name}"
  private: "[an {names}] {text}"
  game: "Spiel {number}"
  players: "{count:Person|Personen}"
  victory: "Sieg für {winner.akkusativ}"
  no_result: Ohne Wertung
  won: gewonnen
  title: {night: "Nacht {number}", day: "Tag {number}"}
  short_title: {night: "N{number}", day: "T{number}"}
  secret: geheim
  became: "{player} war von nun an {role}."
  told: "{names} {names?erfuhr|erfuhren}:"

  cast: Die Besetzung
  lover: verliebt
  died_in: {night: "{fate}, Nacht {number}", day: "{fate}, Tag {number}"}
  fate:
    survived: Überlebt
    night: Getötet
    unmasked: Entlarvt
    lynched: Gelyncht
    slain: Niedergestreckt
    avenged: Mitgerissen
    backfired: Fehlschuss
    left: Ausgestiegen
    absent: Verschollen
    idle: Verstummt
    removed: Entfernt

  attack: "Angriff auf {victim}"
  no_attack: Kein Angriff
  chosen_by: "Gewählt von {names}"
  carrier: "{player} wurde losgeschickt"
  survived: überlebt
  blocked: blockiert
  no_moves: "Das Spiel war vorbei, bevor etwas geschah."

  claims: Behauptungen
  no_claims: "Heute keine."
  untrue: unwahr
  talk: Diskussion
  votes: Abstimmung
  no_votes: "Heute keine."
  votes_for: "wählt →"
  total: Summe
  silent: "Nicht abgestimmt: {names}."
  legend: "Die Zahlen zeigen die Reihenfolge der Stimmen. Ein leerer Kreis ist eine geänderte oder zurückgezogene Stimme."

  cause:
    pack: "Beim nächtlichen Angriff getötet."
    attack: "Getötet von {other} ({role})."
    hunt: "Zur Strecke gebracht von {other} ({role})."
    ambush: "In den Hinterhalt von {other} ({role}) geraten."
    reaction: "Mitgerissen durch die Karte von {other} ({role})."
    grief: "Aus Kummer um {other} ({role}) gestorben."
    cover: "Fing einen Angriff auf {other} ({role}) ab."
    visit: "Beim Besuch bei {other} ({role}) gestorben."
    own_ability: "An der eigenen Fähigkeit gestorben."
    misfire: "Der Schuss auf {other} ({role}) ging nach hinten los."
