lobby:
  start_retracted: "{name} prefiere esperar todavía."

cannot:
  nothing_to_retract: "No has escrito !empezar ni has votado por un modo, así que no hay nada que retirar."
  habit:
    side_chats: "Los chats secretos siempre están activos. Lo que me escribas en privado les llega a tus compañeros, si tu carta nombra a alguno, o a los demás muertos cuando hayas muerto."
    watch_only_the_dead: "Solo se puede seguir el chat de los muertos: !mirar."
    role_stats: "No llevo totales por rol. !estadísticas NICK muestra los resultados de una persona por rol, y !estadísticas MODO, los de un modo."
    preferences: "Aquí no hay nada que configurar. Respondo con mensajes privados, y tu historial figura con el último nick con el que jugaste: !estadísticas."
    force_start: "Para acortar la espera, un admin escribe !saltar y luego !empezar. El modo se decide por votación: !modo NOMBRE."
    force_player: "Aquí ningún admin puede actuar por otra persona ni ver los secretos de una partida en curso. Consulta !ayuda admin."
    warning_points: "Aquí las faltas no tienen puntos. Los admins usan !amonestar NOMBRE TIEMPO MOTIVO, !perdonar NOMBRE y !faltas NOMBRE, y para suspender, !vetar NOMBRE TIEMPO o !readmitir NOMBRE."
    restart: "!apagar me detiene cuando acaben las partidas en curso. Si en cambio se reinicia mi proceso, continúan."
    no_such_role: "Aquí no existe el rol «{name}». !ayuda roles enumera los que hay."

newcomer:
  join: "Para jugar, escribe !jugar, con el signo delante."
  rules: "Aquí se juega a un juego de roles secretos, y yo lo dirijo. Escribe !ayuda reglas para aprenderlo, o !jugar para sentarte a la mesa."
