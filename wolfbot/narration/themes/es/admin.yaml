admin:
  banned: "{name} tiene prohibido jugar."
  unbanned: "{name} puede volver a jugar."
  bans: "Con veto: {names}."
  skipped: "La administración ha adelantado el reloj."
  reloaded: "He recargado {rulesets:modo|modos} y {themes:tema|temas} para la próxima partida."
  no_longer: "En la nueva configuración ya no figuras como admin. Si es un error, corrígela y envía SIGHUP a mi proceso."
  needs_restart: "Para estos cambios hay que reiniciar: {names}."
  stopping: "No empezará ninguna partida nueva, y me apagaré cuando acaben las que están en curso. Para anularlo: !apagar no."
  staying: "Me quedo, y ya pueden empezar partidas otra vez."

about:
  version: "Soy {program} {version}."
  admins: "Admins presentes: {names}."
  no_admins: "Ahora mismo no hay admins por aquí."
  health: "En marcha desde hace {uptime}, {lag} s de retraso, {lines:línea|líneas} en cola, {games:partida|partidas} en curso, {lobbies:sala abierta|salas abiertas}."
  action: "{date}, {name} en {channel}: {command}"
  no_actions: "La administración aún no ha hecho nada."

help:
  version: "!versión muestra qué versión del bot es esta."
  admins: "!admins dice qué admins están presentes."
  health: "!salud (admins) muestra el tiempo en marcha, el retraso, las líneas sin enviar y las partidas."
  log: "!registro (admins) muestra las últimas diez acciones de la administración."
  shutdown: "!apagar (admins) apaga el bot cuando acaben las partidas en curso. Para anularlo: !apagar no."

topic:
  idle: "Escribe !jugar para abrir una partida"
  lobby: "Se está formando una partida: escribe !jugar"
  game: "Partida en curso: escríbele jugar al bot en privado para entrar en la siguiente"
