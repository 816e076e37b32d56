page:
  footer: "Moderado por {program}"
  caption: "Partida {number} en {channel}: {ruleset}, {players:jugador|jugadores}, {time}"
  seen_by: "{caption}, tal como la vio {name}"
  private: "[para {names}] {text}"
  game: "Partida {number}"
  players: "{count:jugador|jugadores}"
  victory: "{winner.gana} {winner}"
  no_result: Sin resultado
  won: ganó
  title: {night: "Noche {number}", day: "Día {number}"}
  short_title: {night: "N{number}", day: "D{number}"}
  secret: en secreto
  became: "{player} pasó a ser {role}."
  told: "{names} {names?recibió|recibieron} este mensaje:"

  cast: El reparto
  lover: se enamoró
  died_in: {night: "{fate}, noche {number}", day: "{fate}, día {number}"}
  fate:
    survived: Sobrevivió
    night: Murió
    unmasked: Le dieron caza
    lynched: A la horca
    slain: Cayó
    avenged: Murió también
    backfired: Erró el tiro
    left: Se fue
    absent: Desapareció
    idle: Dejó de hablar
    removed: Expulsión

  attack: "Ataque a {victim}"
  no_attack: Sin ataque
  chosen_by: "Elección de {names}"
  carrier: "Se encargó {player}"
  survived: sobrevivió
  blocked: bloqueo
  no_moves: "La partida terminó antes de que nadie hiciera nada."

  claims: Declaraciones
  no_claims: "No hubo ninguna."
  untrue: falso
  talk: Debate
  votes: Votos
  no_votes: "No hubo ninguno."
  votes_for: "vota por →"
  total: Total
  silent: "No {names?votó|votaron}: {names}."
  legend: "Los números indican el orden de los votos. Un voto sin relleno se cambió o se retiró."

  cause:
    pack: "Murió en el ataque nocturno."
    attack: "Murió a manos de {other} ({role})."
    hunt: "Le dio caza {other} ({role})."
    ambush: "Cayó en la emboscada de {other} ({role})."
    reaction: "Murió por la carta de {other} ({role})."
    grief: "Murió de pena por {other} ({role})."
    cover: "Recibió un golpe dirigido a {other} ({role})."
    visit: "Murió al visitar a {other} ({role})."
    own_ability: "Murió por su propia habilidad."
    misfire: "El disparo contra {other} ({role}) salió por la culata."
