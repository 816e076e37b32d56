web:
  game: El Hombre Lobo
  rewordings: "Responde: = Usa; responde: = usa; responde = usa; responder = usar"
  door:
    welcome: "Un juego de roles secretos, mentiras y una votación al día. Elige un nombre y siéntate."
    host: "Diriges esta mesa, y también juegas. Elige un nombre y toma asiento."
    name: Nombre
    join: Jugar
  table: La mesa
  chat: Chat
  last_move: Última jugada
  replaced: "El juego está abierto en demasiadas pestañas. Toca aquí para jugar en esta."
  message: Mensaje
  send: Enviar
  enlarge: Ampliar el chat
  time_left: Tiempo restante
  paused: El reloj está parado
  offline: "Sin conexión. Sigo intentándolo; conservas tu sitio."
  needs_script: "El juego necesita JavaScript. Permítelo en esta página."
  alive: "{alive} de {count} con vida"
  setup: En esta partida

  now:
    gathering: "Ya en la mesa: {names}."
    not_back: "Aún no han vuelto a sentarse: {names}."
    sealed: "Ya has votado. Espera a los demás."
    sit: "Siéntate para jugar la próxima partida."
    short: "{missing?Falta|Faltan} {missing}. Comparte el enlace."
    short_or_fill: "{missing?Falta|Faltan} {missing}. Comparte el enlace o añade bots."
    start: "Cuando esté todo el mundo, toca Empezar."
    ready: "Por tu parte, todo listo. Espera a que los demás toquen Empezar."
    move: "Te toca."
    suspect: "Toca a la persona de quien más sospechas."
    tap_player: "Toca a alguien para usar {verbs}."
    tap_ability: "Toca Poder para usar {verbs}."
    confirm: "Confirma tu jugada."
    wait: "Amanece cuando todos han jugado."
    vote: "Debate y luego toca a alguien para votar en su contra."
    voted: "Tu voto: {choice}. Puedes cambiarlo hasta el veredicto."
    verdict: "Hay veredicto contra {name}. Es el momento de las últimas jugadas."
    dead: "Has muerto. Sigue mirando, y no digas nada a los vivos."
    offer: "Se te ofrece el sitio de alguien con vida. Ocúpalo para seguir jugando."
    outside: "Hay una partida en curso. Puedes jugar la próxima."
    queued: "Tienes sitio en la próxima partida. Deja abierta esta página."
    ask_the_host: "O pide ya a quien dirige el sitio de un bot."
    over: "Todas las cartas están sobre la mesa. ¿Otra partida?"
    or_done: "O toca Terminar."
    won: "¡Has ganado!"
    lost: "Has perdido."
  instead:
    fill: "Toca Añadir bots."
    too_soon: "Puede que aún llegue alguien. Podrás empezar en {time}."
    act: "Te toca. Arriba dice qué tocar."
    no_vote_cast: "Eso solo era charla, así que aún no has votado. Para votar, toca a {name}."
    pass: "Si no tienes nada que hacer, toca Pasar."
    may_guess: "Aún puedes adivinar: en el chat de los muertos, escribe sospecho y un nombre. El final lo puntúa, y los vivos no lo ven."
    lull: "Amanece en {time}, salvo que alguien siga eligiendo. Haz tu jugada ya."
  screen:
    lobby: "Escanea el código con tu teléfono para sentarte."
    night: "Cada cual mira su teléfono y juega en silencio."
    day: "Hora de debatir y de votar con el teléfono."

  card:
    more: Más
    title: Tu carta
    hide: Ocultar
    show: Mostrar
    hidden: Carta oculta
    team: "Contigo: {names}."
  tile:
    has_voted: ha votado
    you: tú
    dead: sin vida
    away: ausente
    ready: a punto
    free: sitio libre
    computer: bot
    host: dirige
    no_vote: sin voto
    claims: "«{role}»"
    votes_for: "→ {name}"
    votes: "{count:voto|votos}"
  button:
    join: Sentarme
    queue: Jugar la próxima partida
    spectate: Mirar con los muertos
    take_seat: Ocupar el sitio
    again: Jugar otra vez
    ruleset: Modo
    fill: Añadir bots
    start: Empezar
    leave: Dejar tu sitio
    vote: Votar
    abstain: Abstenerme
    peace: Paz
    retract: Retirar
    ability: Poder
    pass: Pasar
    done: Terminar
    claim: Declarar
    unclaim: Retirar mi declaración
    report: Declarar un hallazgo
    agree: Sí
    refuse: "No"
    cancel: Cancelar
    close: Cerrar
  ask:
    vote: "¿Votas por eliminar a {name}?"
    abstain: "¿Votas por no eliminar a nadie hoy?"
    peace: "¿Votas que no hay ningún enemigo? Si gana ese voto, termina la partida."
    pass: "¿No haces nada esta vez?"
    claim: "Di tu rol a todo el mundo, sea cierto o no:"
    report: "Di a todo el mundo qué has descubierto de esta persona, sea cierto o no:"
    leave: "Si hay una partida en curso, quedas fuera de ella para siempre."
    ruleset: "Vota por la versión del juego que se jugará."
    fill: "¿Cuántos jugadores en total? Los bots ocupan los sitios libres."
  sheet:
    nothing: "Ahora no puedes hacer nada con esta persona."
    no_ability: "Ahora no tienes ningún poder que usar."
    findings: "Para declarar un hallazgo, toca a la persona de quien se trata."
  room:
    private: Privado
    dead: Los muertos
    to_all: A todo el mundo
    to_team: Solo a tu bando
    to_dead: Solo a los muertos
    to_nobody: Esto solo lo lee el bot
    veiled: Muestra tu carta para leer
    silent_night: De noche aquí no se habla
    silent_dead: Los muertos no hablan aquí
    silent_watching: En la partida solo hablan quienes juegan
    silent_outside: Siéntate para hablar aquí
  lobby:
    title: Sala
    invite: Invita a tus amigos
    share: Compartir
    copy: Copiar el enlace
    copied: Copiado
    qr: El enlace como código QR
    sizes: "para {sizes} jugadores"
    last: Repetición de la última partida
  ending:
    title: Fin del juego
    replay: Ver la repetición
  host:
    title: Dirigir
    about: "Diriges la mesa. La partida empieza cuando tú la inicias. No ves más carta que la tuya."
    offer: "Ofrecer a {name} el sitio de {computer}"
    skip: Adelantar
    stop: Parar la partida
    remove: Sacar a alguien
    ask:
      skip: "¿Terminar ya este día o esta noche, como si se acabara el tiempo?"
      stop: "¿Terminar la partida sin resultado y mostrar todas las cartas?"
      remove: "¿Sacar a {name} de esta partida?"
  help:
    title: Ayuda
    rules: Cómo se juega
    taps: "Toca a alguien para votar o usar tu poder. Oculta tu carta si pueden ver tu pantalla. También puedes escribir cualquier comando en el chat, como {prefix}ayuda."
    roles: Los roles de este modo
    settings: Este dispositivo
    sound: Sonar y vibrar al empezar cada día y cada noche
    screen: Abrir una pantalla común para el televisor
