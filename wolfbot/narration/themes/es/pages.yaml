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

site:
  replay_link: "Crónica de la partida: {url}"
  address: "Reglas, historiales y crónicas: {url}"
  hint: "Para que tu nombre no salga en la web, escribe !sitio no."
  left_out: "Ya no apareces en la web: no tienes página, y las crónicas no muestran tu nombre. Para volver, escribe !sitio sí."
  listed: "Tu nombre y tu historial vuelven a aparecer en la web."
  none: "No conozco ninguna web de este canal."

  menu:
    index: Inicio
    play: Cómo jugar
    rulesets: Modos
    leaderboard: Clasificación
    players: Jugadores
    games: Partidas

  home:
    title: "Las partidas de {channels}"
    tagline: "Un juego de roles secretos y debate abierto, por IRC."
    invitation: Ven a jugar
    top: Los primeros puestos
    latest: Las últimas partidas
    more_help: Las reglas, los comandos y los roles
    more_top: La clasificación completa
    more_games: Todas las partidas

  play:
    title: "Cómo jugar en {channel}"
    connect: "Conéctate a {server} con cualquier cliente de IRC y entra en {channel}."
    enter: "Entra en {channel} con cualquier cliente de IRC."
    open: "Entrar en {channel}"
    open_with: "El enlace se abre con un cliente de IRC, como HexChat, Halloy o Goguma. Instala uno antes."
    log_in: "Antes, identifícate con tu cuenta de la red."
    join: "Escribe !jugar para sentarte a la mesa, y !empezar cuando haya suficiente gente."
    card: "{bot} te envía tu carta en privado y te dice qué hacer."
    joining: Cómo entrar
    game: El juego
    commands: Comandos
    roles: Roles
    privacy: Tu nombre en esta web
    leave_out: "Aquí se publican las partidas terminadas, con los nicks de quienes las jugaron. Si no quieres aparecer, escribe «!sitio no» en el canal."

  rulesets:
    usual: el habitual
    sizes: "{sizes} jugadores"
    choose: "Para jugarlo, escribe !modo {name} en la sala."
    retired: "Este modo ya no se juega aquí."
    setups: Qué se reparte
    drawn: "{count} al azar"
    aside: "De estas, se {count?aparta|apartan} {count} sin mirar."
    others: Las demás cartas
    results: Resultados
    people_only: "Solo cuentan las partidas sin bots."

  leaderboard:
    month: "Este mes ({month})"
    all_time: De todos los tiempos
    computers: Con bots
    rating: "Todo el mundo empieza con {start} puntos. Una victoria vale más si tu bando rara vez gana en mesas de ese tamaño, o si tus rivales son fuertes. Las partidas con bots puntúan aparte."

  player:
    record: Historial
    chart: Evolución de la puntuación
    chart_text: "La puntuación pasó de {first} a {last} en {games:partida|partidas}."
    sides: Victorias por bando
    roles: Victorias por rol
    latest: Últimas partidas
    lost: perdió
    unnamed: "Asiento {number}"

  games:
    range: "Partidas {first} a {last}"
    computers: "con {count:bot|bots}"
    damaged: "El registro de esta partida está dañado, así que no tiene crónica."

  column:
    rank: "N.º"
    player: Nick
    players: Jugadores
    rating: Puntos
    games: Partidas
    wins: Victorias
    share: Ganadas
    streak: Racha
    best_streak: Mejor racha
    game: Partida
    date: Fecha
    channel: Canal
    ruleset: Modo
    role: Rol
    result: Resultado
  game_count: "{count:partida|partidas}"
  percent: "{number} %"
  no_games: "Aún no ha terminado ninguna partida."
