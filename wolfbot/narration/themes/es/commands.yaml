# There is no one-letter `a`: it would make a command of the answer "a bob".
aliases:
  jugar: join
  unirme: join
  unirse: join
  entrar: join
  j: join
  empezar: start
  iniciar: start
  comenzar: start
  e: start
  esperar: wait
  modo: ruleset
  modos: ruleset
  ajustar: set
  rellenar: fill
  llenar: fill
  avisar: notify
  avísame: notify
  revancha: again
  llamar: ping
  votar: vote
  voto: vote
  linchar: vote
  v: vote
  abstenerse: abstain
  abstenerme: abstain
  abstención: abstain
  retirar: retract
  r: retract
  paz: peace
  declarar: claim
  declaro: claim
  d: claim
  pasar: pass
  paso: pass
  dormir: pass
  terminar: done
  listo: done
  sospecho: suspect
  sospechar: suspect
  sí: "yes"
  s: "yes"
  "no": "no"
  "n": "no"

  matar: kill
  m: kill
  ver: see
  investigar: investigate
  proteger: guard
  salvar: save
  velar: awake
  disparar: shoot
  cazar: hunt
  comprobar: check
  rastrear: track
  vigilar: watch
  bloquear: block
  encerrar: jail
  curar: heal
  envenenar: poison
  enamorar: match
  apuntar: aim
  visitar: visit
  revelar: reveal
  elegir: choose
  adivinar: scry

  ayuda: help
  comandos: help
  reglas: help
  rol: role
  carta: role
  estado: status
  jugadores: status
  tiempo: time
  t: time
  roles: roles
  votos: votes
  declaraciones: claims
  estadísticas: stats
  ranking: top
  clasificación: top
  última: last
  sitio: site
  navegador: web
  ceder: swap
  mirar: spectate
  faltas: warnings
  versión: version
  admins: admins
  identificar: id
  salir: leave
  abandonar: leave

  detener: stop
  saltar: skip
  imponer: fgame
  expulsar: remove
  vetar: ban
  readmitir: unban
  vetos: bans
  amonestar: warn
  perdonar: unwarn
  registro: log
  salud: health
  recargar: reload
  apagar: shutdown

help:
  overview: "Hombres Lobo: los lobos se ocultan y matan de noche; de día, la aldea lincha a alguien. En la sala: !jugar, !rellenar, !empezar, !esperar, !salir, !modo, !ajustar, !avisar, !revancha. De día: !votar, !abstenerse, !retirar, !votos, !declarar, !declaraciones. Siempre: !rol, !roles, !estado, !tiempo, !estadísticas, !ranking, !última, !ceder, !faltas. Los poderes, en privado. Más: !ayuda reglas, o !ayuda y un comando o rol."
  rules: "Cada cual recibe una carta secreta. Los lobos se conocen y matan a alguien cada noche; algunos aldeanos también tienen poderes nocturnos. De día se debate y se vota a quién linchar. La aldea gana cuando no queda ningún lobo, y los lobos, cuando igualan en número al resto. Si no sabes qué hacer, escribe !ayuda ahora."
  unknown: "No tengo ayuda sobre «{word}». Prueba con un comando o un rol, o escribe !ayuda ahora para saber qué hacer."
  near: "No tengo ayuda sobre «{word}». ¿Querías decir {topic}?"
  team: "Roles de ese bando ({team}): {names}."
  aliases: "También: {words}."
  join: "!jugar te da un asiento en la próxima partida; si hay una en curso, un puesto en la cola."
  leave: "!salir deja libre tu asiento. En plena partida, mueres en el acto y recibes una falta; con !ceder se lo pasas a otra persona."
  start: "!empezar reparte las cartas cuando hay suficientes jugadores."
  wait: "!esperar retrasa el comienzo un minuto, por si alguien está en camino."
  ruleset: "!modo NOMBRE vota por las reglas de la próxima partida; sin nombre, muestra los modos. !modo roles hombre lobo:2, vidente vota por un reparto propio."
  set: "!ajustar cambia la próxima partida: revelar (rol, bando), anunciar (roles, seguros, lobos) o tema. A solas con bots, !ajustar rol ROL elige tu carta."
  fill: "!rellenar añade bots hasta completar la mesa más pequeña; !rellenar 9, hasta llegar a nueve."
  notify: "!avisar activa o desactiva un aviso cuando se abre una sala; !avisar 8 te llama cuando ya haya ocho personas."
  vote: "!votar NOMBRE, de día y en el canal, vota por linchar a esa persona. Puedes cambiar tu voto hasta el veredicto."
  abstain: "!abstenerse vota por no linchar a nadie. Si lo hace más de la mitad, se acaba el día."
  retract: "!retirar anula tu voto o, de noche, tus jugadas."
  peace: "!paz vota que no se repartió ningún lobo, en las partidas donde eso es posible. Si se aprueba, la partida termina, para bien o para mal."
  votes: "!votos muestra quién ha votado a quién; !votos 2, cómo acabó el día 2."
  claim: "!declarar anuncia tu rol y lo que has descubierto, sea verdad o no: !declarar vidente NOMBRE lobo NOMBRE aldeano. También cuenta si lo dices con tus palabras, y !declarar nada lo retira todo."
  claims: "!declaraciones muestra lo que ha declarado cada cual."
  pass: "pasar, de noche y en privado, retira tus jugadas y me dice que no te espere. Si eres lobo, significa no matar a nadie."
  done: "terminar, de noche y en privado, mantiene tus jugadas y me dice que no espere más. Úsalo si tu carta tiene dos poderes y solo quieres usar uno."
  "yes": "Con un sí confirmas la jugada por la que acabo de preguntarte. Puede ir tras el nombre, en la misma línea."
  "no": "Con un no anulas la jugada por la que acabo de preguntarte."
  help: "!ayuda TEMA explica un comando, un rol o un modo."
  id: "!identificar te dice con qué comandos se averigua algo de alguien en este modo."
  role: "!rol te envía de nuevo tu carta, con lo que has descubierto."
  status: "!estado muestra la fase, quién sigue con vida y quién ha muerto."
  time: "!tiempo muestra cuánto puede durar aún esta fase."
  roles: "!roles repite lo que se anunció de los roles de esta partida; !roles 8 los muestra para 8 jugadores. !ayuda explica cualquiera de estos: {names}."
  day: "De día, quienes siguen con vida debaten en el canal, y luego cada cual escribe !votar NOMBRE o !abstenerse. El día termina con un veredicto o cuando se agota el tiempo."
  night: "De noche, el canal queda en silencio y todo el mundo me responde en privado: usa tu poder o, si no tienes, escribe sospechar NOMBRE. También puedes pasar."
  suspect: "De noche, si no tienes ningún poder que usar, envíame sospechar NOMBRE en privado. No cambia nada, pero al final se sabrá quién acertó más. Los muertos pueden hacerlo en cualquier momento."
  admin: "Para admins: !detener, !saltar, !imponer MODO, !expulsar NOMBRE, !vetar NOMBRE TIEMPO MOTIVO, !readmitir NOMBRE, !vetos, !amonestar NOMBRE MOTIVO, !perdonar NOMBRE, !faltas NOMBRE, !registro, !salud, !recargar, !apagar."
  stats: "En una partida, !estadísticas calcula qué roles pueden quedar, solo con lo que todo el mundo ha visto. Si no, muestra tu historial; !estadísticas NICK, el de otra persona; !estadísticas MODO, sus resultados según el tamaño de la mesa."
  last: "!última cuenta la última partida; !última 12, la partida 12."
  stop: "!detener (admins) termina la partida o cierra la sala, sin resultado."
  skip: "!saltar (admins) agota ahora mismo el tiempo de esta fase."
  fgame: "!imponer NOMBRE (admins) elige el modo de la próxima partida, se vote lo que se vote. !imponer off lo anula."
  remove: "!expulsar NOMBRE (admins) saca a alguien de la sala o de la partida."
  ban: "!vetar NICK, account:NOMBRE o *!usuario@host (admins) prohíbe jugar a una persona y la saca de cualquier partida. Añade un tiempo, como 12h o 7d, y un motivo."
  unban: "!readmitir NOMBRE (admins) levanta un veto."
  bans: "!vetos (admins) muestra los vetos."
  reload: "!recargar (admins) vuelve a leer la configuración, los modos y los temas."
  # Under rules that are not the usual ones.
  under:
    abstain_half: "!abstenerse vota por no condenar a nadie. Si lo hace la mitad, se acaba el día."
    abstain_once: "Solo un día de la partida puede acabar por abstención, y no el primero."
    leader: "Si se acaba el tiempo, se condena a quien tenga más votos, o a nadie si hay empate."
    all_leaders: "Cuando ha votado todo el mundo o se acaba el tiempo, se condena a quienes empaten con más votos, salvo que sea toda la mesa."
    night_talk: "De noche se puede seguir hablando en el canal, pero las jugadas van en privado: usa tu poder o, si no tienes, escribe sospechar NOMBRE o pasar."
    pack_most: "Si un equipo no se ha puesto de acuerdo al amanecer, ataca a quien más haya elegido; los empates se sortean."
    final: "Algunas jugadas son definitivas y se mantienen igualmente."
    forced: "Algunas cartas no pueden pasar: si quien la tiene no elige, elige el azar."
  terms:
    talk: "Los bots entienden frases como estas: Sospecho de NOMBRE. Confío en NOMBRE. NOMBRE, ¿por qué? NOMBRE, ¿cuál es tu rol? NOMBRE, ¿a quién investigaste? NOMBRE, defiéndete. ¿De quién sospechan? ¿Qué hay contra NOMBRE? Si no te entienden, te lo dicen. Hablar no es votar: para eso, escribe !votar NOMBRE."
    card: "Tu carta es tu rol secreto. Dice de qué lado estás y qué puedes hacer. Te la envío en privado, y !rol te la envía de nuevo."
    finding: "Un hallazgo es lo que un rol ha descubierto de alguien por la noche. Cualquiera puede decir que tiene uno, así que puede ser mentira. !declaraciones muestra lo que se ha declarado."
    lobby: "La sala es el rato antes de la partida, cuando se reúne la gente. Escribe !jugar para sentarte, !rellenar para añadir bots y !empezar para comenzar."
    clues: "Al principio solo puedes adivinar. Luego mira qué dicen haber descubierto los demás (!declaraciones), y quién votó a quién (!votos 1) cuando sepas qué eran los muertos. Pregunta a cualquiera: NOMBRE, ¿por qué?"
  now:
    join: "Escribe !jugar para tener un asiento en la próxima partida."
    day: "Es de día. Di de quién sospechas, o pregunta a los demás, y luego escribe !votar NOMBRE con el nombre de alguien. !estado muestra quién juega. Más: !ayuda hablar, !ayuda reglas."
    act: "Te toca. Respóndeme aquí, con el nombre de alguien en lugar de NOMBRE. {prompt}"
    wait: "Ahora no tienes que hacer nada. Espera a que amanezca."
  version: "!versión muestra qué versión del bot es esta."
  admins: "!admins dice qué admins están presentes."
  health: "!salud (admins) muestra el tiempo en marcha, el retraso, las líneas sin enviar y las partidas."
  log: "!registro (admins) muestra las últimas diez acciones de la administración."
  shutdown: "!apagar (admins) apaga el bot cuando acaben las partidas en curso. Para anularlo: !apagar no."
  top: "!ranking muestra las mejores puntuaciones; !ranking mes, las de este mes; !ranking 2026-01, las de otro; !ranking bots, las de partidas con bots."
  warnings: "!faltas muestra tus faltas y cuándo caducan. Abandonar una partida o no participar cuesta una; con la segunda, pasas un tiempo sin jugar. La administración puede añadir un nick."
  warn: "!amonestar NOMBRE MOTIVO (admins) pone una falta, que cuenta como la de abandonar una partida. Un tiempo como 30d antes del motivo indica cuánto dura."
  unwarn: "!perdonar NOMBRE (admins) retira la última falta, y la suspensión si la hay."
  again: "!revancha vuelve a preparar la última partida: sus reglas y sus bots. Invita a quienes la jugaron y siguen aquí."
  ping: "!llamar, con la sala abierta, vuelve a avisar a quienes lo pidieron con !avisar."
  swap: "!ceder NICK ofrece tu asiento, con todo lo que sabes, a alguien de fuera de la partida, que acepta con un sí. !ceder bot se lo da a un bot, y !ceder a secas lo ofrece a la cola. El resultado sigue contando para ti."
  spectate: "!mirar te deja entrar en el chat de los muertos, si el canal lo permite. Después ya no podrás ocupar un asiento en esta partida."
  web: "!navegador te envía un enlace privado a tu asiento, para que juegues también desde un navegador. El enlace sirve una vez."
  site: "!sitio da la dirección de la web del canal. Para no aparecer en ella: !sitio no. Para volver: !sitio sí."

options:
  "on": "sí, activar"
  "off": "no, desactivar, cancelar"
  later: "luego, después, cuando"

  reveal: revelar
  role: rol
  side: bando
  announce: anunciar
  roles: roles
  assured: seguros
  wolves: lobos
  theme: tema
  confirm: confirmar

  day: día
  night: noche

  commands: "comandos, órdenes"
  rules: reglas
  admin: "admin, administración"
  now: "ahora"
  talk: "hablar, charla"
  card: "carta, cartas"
  finding: "hallazgo, hallazgos, resultado, resultados"
  clues: "pistas, consejos, estrategia"
  lobby: "sala"

  all: "todo, siempre"
  month: mes
  computers: "bots, bot"

  weeks: "sem, semana, semanas"
  days: "d, día, días"
  hours: "h, hora, horas"
  minutes: "min, m, minuto, minutos"
  seconds: "s, seg, segundo, segundos"
times:
  amount: "{count} {unit}"
  day: "{day}/{month}/{year}"
  date: "{day} a las {time} UTC"

refused:
  game_over: "La partida ha terminado."
  you_are_dead: "Has muerto, y solo puedes mirar."
  not_your_ability: "Tu carta no te da ese poder. Escribe rol para volver a leerla."
  use_your_ability: "Esta noche tienes un poder que usar. Escribe rol para releer tu carta."
  only_at_night: "Eso solo se puede hacer de noche."
  only_by_day: "Eso solo se puede hacer de día."
  only_at_gallows: "Eso solo se puede hacer en la pausa tras un veredicto."
  only_dying: "Eso solo se puede hacer al morir."
  too_early: "Para eso hay que esperar al día 2."
  not_yet: "Aún es pronto para eso. Escribe rol para volver a leer tu carta."
  not_tonight: "Esta noche no se puede: solo una noche sí y otra no."
  only_first_night: "Eso solo se puede hacer la primera noche."
  not_again: "Anoche ya elegiste a {target}. Elige a otra persona."
  needs_two_targets: "Escribe dos nombres distintos después del comando."
  answer_first: "Primero responde a mi pregunta: sí o no."
  no_order_given: "Esta noche no has elegido nada, así que no hay nada que retirar."
  all_spent: "Ya has usado eso todas las veces que podías."
  spent: "Ya has usado eso, y solo funciona una vez por partida."
  wounded: "Tu herida te deja sin voto ni poder hasta que acabe el día."
  needs_target: "Escribe un nombre después del comando. Con estado verás quién sigue con vida."
  target_dead: "{target} ha muerto."
  not_yourself: "No puedes elegirte a ti."
  not_a_packmate: "{target} es de tu manada."
  not_your_sibling: "{target} es de tu familia."
  no_question: "No hay nada que confirmar."
  pack_must_kill: "En esta partida la manada tiene que matar: matar NOMBRE."
  verdict_final: "El veredicto es firme: hoy ya no se vota."
  no_abstaining: "En esta partida no hay abstención: !votar NOMBRE."
  no_peace: "En esta partida seguro que hay un lobo, así que no se vota por la paz."
  no_vote_cast: "No tienes ningún voto que retirar."
  not_today: "En esta partida solo un día puede acabar en abstención, y no el primero. Escribe !votar NOMBRE."
  absent: "Ahora mismo no tienes voto."
  silenced: "Te han silenciado, así que ahora no puedes usar eso."
  must_choose: "Esta noche no puedes pasar: tienes que elegir."
  is_final: "Ya has elegido, y es definitivo."
  needs_role: "Nombra un rol de esta partida después de la orden."
  needs_team: "Nombra un bando de esta partida después de la orden."
  not_now: "Ahora no puedes usar eso. Tu carta dice cuándo puedes."
  not_that_player: "No puedes elegir a {target} para eso. Elige a otra persona."
  is_taken: "Alguien de tu equipo ya ha elegido a {target}. Elige a otra persona."
  only_the_dead: "Para eso tienes que nombrar a alguien que haya muerto."

cannot:
  to: "{nick}: {reason}"
  typo: "No existe el comando «{word}». ¿Querías decir {command}?"
  unknown: "No conozco ese comando. Escribe ayuda para ver la lista. {hint}"
  no_such_name: "Aquí nadie se llama «{word}». Puedes elegir a: {names}."
  near_name: "Aquí nadie se llama «{word}». ¿Querías decir {name}?"
  many_names: "«{word}» podría ser {names}. Escribe un poco más."
  in_private: "Eso se dice en público: escribe !{command} en {channel}."
  no_game: "No hay ninguna partida en curso. Escribe !jugar para abrir una."
  not_begun: "La partida no ha empezado. Cuando no falte nadie, escribe !empezar."
  not_playing: "No estás en esta partida. Escribe !jugar para hacer cola para la siguiente."
  not_joined: "Aún no te has unido. Primero escribe !jugar."
  game_running: "Hay una partida en curso. Eso tendrá que esperar a que termine."
  not_here: "Primero entra en {channel}."
  joined_already: "Ya te has unido."
  seated_elsewhere: "Ya tienes asiento en {channel}, y solo se puede tener uno."
  full: "La mesa está llena: en {ruleset} caben {most}."
  banned: "Tienes prohibido jugar."
  needs_account: "Primero identifícate con tu cuenta de esta red, normalmente mediante NickServ."
  too_soon: "Puede que aún llegue más gente. Podrás !empezar en {time}."
  too_few: "Para {ruleset} hacen falta {least} jugadores, y hay {count}. {hint}"
  no_setup: "{ruleset} no tiene reparto para {count} jugadores. Admite {sizes}."
  no_op: "Necesito op (+o) en el canal para dirigir una partida. Pide que me lo den, por favor."
  waited_enough: "Ya has retrasado el comienzo bastantes veces."
  no_such_option: "«{word}» no es una opción. Puedes elegir: {options}."
  no_such_ruleset: "No hay ningún modo llamado «{word}». Puedes elegir: {options}."
  near_ruleset: "No hay ningún modo llamado «{word}». ¿Querías decir {name}?"
  which_option: "Puedes elegir: {options}."
  ruleset_forced: "Un admin ha elegido el modo de la próxima partida, así que no hay votación."
  which_cast: "Enumera los roles, así: !modo roles hombre lobo:2, vidente, bruja. Los demás asientos no tienen rol especial."
  bad_cast: "Con ese reparto no se puede jugar: {problem}"
  dead_already: "{name} ya ha muerto."
  unheard: "Aquí no te lee ninguna otra persona. Escribe ayuda para ver los comandos. {hint}"
  vote_nobody: "Para no votar a nadie, escribe !abstenerse."
  no_computers: "Aquí los bots están desactivados."
  fill_size: "Indica el total de jugadores, entre {least} y {most}: !rellenar {least}."
  empty_claim: "Declara un rol y lo que hayas descubierto: !declarar vidente NOMBRE lobo NOMBRE aldeano."
  admin_only: "Eso es solo para admins."
  which_channel: "Indica el canal: {command} {channel}."
  not_banned: "«{word}» no tiene ningún veto. Escribe vetos para verlos."
  nobody_to_ban: "No conozco a nadie que se llame «{word}». Indica un nick que haya estado aquí, account:NOMBRE o *!usuario@host."
  reload: "No se ha recargado nada, y siguen en uso los archivos anteriores. {problem}"
  fault: "Algo ha fallado por mi parte. No ha cambiado nada; vuelve a intentarlo, por favor."
  flooding: "Demasiado rápido. Voy a ignorar tus comandos un momento; las jugadas de la partida sí cuentan."
  which_top: "Escribe !ranking, !ranking mes, !ranking 2026-01 o !ranking bots."
  barred: "{why}"
  whom: "Indica a quién: un nick, account:NOMBRE o *!usuario@host."
  bad_time: "«{word}» no me sirve como tiempo. Escríbelo como 90s, 12h o 7d, hasta {most}d, o no pongas ninguno."
  time_first: "Aún no he vetado a nadie. Pon «{word}» justo después del nombre, o quítalo para un veto indefinido."
  not_warned: "«{word}» no tiene ninguna falta."
  only_talk: "Lo he tomado como un comentario, así que no he hecho nada. Para que sea un comando, empieza con !{command}. {hint}"
  only_a_name: "Un nombre solo no hace nada. Pon el comando delante. {hint}"
  not_a_plan: "Tu compañero automático no lo ha entendido. Prueba «¿NOMBRE?», «NOMBRE no» o «cúbreme». Escribe ayuda para ver los comandos. {hint}"
  really_leave: "¿De verdad quieres dejar tu asiento? Responde !sí, o ignora este mensaje."
  start_as_it_is: "!empezar no lleva nada detrás. Elige antes con !modo NOMBRE o !rellenar N."
  which_day: "No hay ningún día {word} que mostrar. Prueba con !votos 1."
  which_game: "Aquí no hay ninguna partida {word} que contar."
  nothing_to_retract: "No has escrito !empezar ni has votado por un modo, así que no hay nada que retirar."
  habit:
    side_chats: "Los chats secretos siempre están activos. Lo que me escribas en privado les llega a tus compañeros, si tu carta nombra a alguno, o a los demás muertos cuando hayas muerto."
    watch_only_the_dead: "Solo se puede seguir el chat de los muertos: !mirar."
    role_stats: "No llevo totales por rol. !estadísticas NICK muestra los resultados de una persona por rol, y !estadísticas MODO, los de un modo."
    preferences: "Aquí no hay nada que configurar. Respondo con mensajes privados, y tu historial figura con el último nick con el que jugaste: !estadísticas."
    force_player: "Aquí ningún admin puede actuar por otra persona ni ver los secretos de una partida en curso. Consulta !ayuda admin."
    warning_points: "Aquí las faltas no tienen puntos. Los admins usan !amonestar NOMBRE TIEMPO MOTIVO, !perdonar NOMBRE y !faltas NOMBRE, y para suspender, !vetar NOMBRE TIEMPO o !readmitir NOMBRE."
    restart: "!apagar me detiene cuando acaben las partidas en curso. Si en cambio se reinicia mi proceso, continúan."
    nothing_like: "No tengo ese comando. !ayuda admin muestra lo que puede hacer un admin."
    missing_mode: "El modo {word} de lykos es de los pocos que no sé jugar. Puedes elegir: {options}."
    admin_levels: "Aquí solo hay un nivel de admin, que se fija en mi configuración. !admins muestra quién está."
  no_last_table: "No hay ninguna partida que repetir. Escribe !jugar para abrir una."
  no_more_games: "Aquí no puede empezar otra partida: estoy a punto de irme."
  queue_full: "La cola para la próxima partida está llena."
  timers_fixed: "En este canal, los tiempos y las confirmaciones dependen del modo."
  phase_length: "Indica un tiempo entre {least} y {most}, como !ajustar {key} 3m."
  notify_number: "Indica un número de jugadores entre 1 y {most}, como !avisar 8, o escribe avisar no."
  called_lately: "Acabo de avisar a la gente. Vuelve a intentarlo en {time}."
  nobody_to_call: "Aquí nadie más ha pedido que le avise. Se pide con !avisar."
  which_role: "Indica un rol de este modo, así: !ajustar rol ROL. Para verlos, escribe !roles."
  role_needs_solitude: "Solo puedes pedir un rol cuando juegas a solas con bots."
  swap_no_seat: "Solo puede ceder su asiento quien sigue con vida. Para que te ofrezcan uno, ponte en la cola: !jugar. Si un asiento era tuyo, lo recuperas sin hacer nada en cuanto te reconozco."
  swap_with_whom: "Indica a quién le cedes tu asiento: !ceder NICK, o !ceder bot."
  swap_nobody: "En {channel} nadie se llama «{word}». Escribe el nick completo."
  swap_insider: "{name} ha jugado o mirado esta partida, o tiene la dirección de alguien que lo ha hecho."
  swap_barred: "{name} no puede ocupar un asiento ahora mismo."
  swap_last_person: "Eres la última persona de esta partida, así que no hay para quién seguirla. Para terminarla, escribe !salir."
  not_away: "{name} no está ausente, y puede ceder su asiento sin tu ayuda."
  offer_gone: "Ese asiento ya no está disponible."
  offered_lately: "Acabas de ofrecer tu asiento. Espera un momento la respuesta."
  no_web: "En esta mesa no se puede jugar desde un navegador."
  on_the_web: "Ya estás jugando desde un navegador."
  web_needs_a_seat: "El enlace lleva a tu propio asiento, así que escribe antes !jugar."
  only_watching: "Puedes leer este chat, pero no escribir en él."
  no_spectators: "En este canal no se admiten espectadores."
  watching_already: "Ya lees a los muertos."
  not_watching: "No estás mirando la partida."
  player_cannot_watch: "Quien sigue con vida no puede mirar con los muertos, ni tampoco nadie con su misma dirección."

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
topic:
  idle: "Escribe !jugar para abrir una partida"
  lobby: "Se está formando una partida: escribe !jugar"
  game: "Partida en curso: escríbele jugar al bot en privado para entrar en la siguiente"

stats:
  none: "{name} aún no ha terminado ninguna partida."
  player: "{name} ha ganado {wins} de {games:partida|partidas}: {sides}. Por rol: {roles}."
  side: "{wins}/{games} con {side}"
  ruleset: "{name}, victorias de aldea/lobos/nadie según el tamaño de la mesa: {sizes}."
  with_computers: "Con bots: {record}"
  neither_side: "{wins}/{games} sin bando"
  rating: "Puntuación: {rating}, puesto {rank}. Victorias seguidas: {streak} ahora, {best_streak} en su mejor racha."
  unrated: "Ninguna puntuación cambia: la partida se decidió por abandono, o la mayoría comparte una misma dirección."
  typed_cast: "Esa partida tenía un reparto propio, así que no cuenta en ninguna estadística ni puntuación."

top:
  all: "Mejores puntuaciones de todos los tiempos: {places}."
  month: "Mejores puntuaciones del mes: {places}."
  of_month: "Mejores puntuaciones de {month}: {places}."
  computers: "Mejores puntuaciones en partidas con bots: {places}."
  place: "{rank}. {name} {rating} ({wins}/{games})"
  empty:
    all: "Nadie tiene puntuación todavía. Las partidas con bots se cuentan aparte: !ranking bots."
    month: "Nadie tiene puntuación este mes todavía."
    of_month: "Nadie tiene puntuación en {month}."
    computers: "Aún no se ha puntuado ninguna partida con bots."

sanctions:
  your_warning: "Tienes una falta."
  your_sit_out: "Tendrás que estar un tiempo sin jugar."
  your_sit_out_one_game: "No podrás jugar la próxima partida."
  next_time: "Con otra falta tendrías que estar un tiempo sin jugar."
  you_have_none: "No tienes ninguna falta."
  reason: "Motivo: {reason}."
  offence:
    left: "abandonar la partida {number}"
    absent: "ausentarse de la partida {number}"
    idle: "no participar en la partida {number}"
    breach: "entrar en un canal ajeno en la partida {number}"
  other: "decisión de la administración"
  repeated: "{count:falta|faltas} (la última: {reason})"
  ends: "Caduca en {time}, el {date}."
  ends_by: "Caduca cuando empiece la próxima partida, o en {time}, el {date}."
  endless: "Dura hasta que la administración decida lo contrario."
  by: "Lo decidió {name} el {date}."
  warned: "{name} recibe una amonestación, y ya tiene {count:falta|faltas}."
  unwarned: "Se le retira una falta a {name}, que ahora tiene {count:falta|faltas}."
  lifted: "Se levanta el veto a {name}."
  still_barred: "{name} tiene un veto con otro nombre, que es el que hay que dar a readmitir: {names}."
  guest_banned: "Tampoco podrán jugar invitados nuevos desde la misma dirección."
  browser_banned: "No veo la dirección de este invitado, así que solo vale para un navegador. Un proxy debe enviar X-Forwarded-For."
  guests_spared: "No afecta a quien ya estaba aquí desde ella: {count:invitado|invitados}."
  shared_host: "Aquí hay {count:persona|personas} más con el mismo usuario@host, así que esto solo afecta al nick y a la conexión de {name}."
  none: "{name} no tiene faltas ni vetos."
  warned_ones: "Con faltas: {names}."
  sitting_out: "Con suspensión: {names}."
  older: "Y {count} de antes, que puedes ver con faltas NOMBRE: {names}."
days:
  final: "Recuento: {votes}"
  verdict: "Día {day}: {voters} {voters?condenó|condenaron} a {name}."
  no_verdict: "Día {day}: sin veredicto."
typing:
  one_line: "Pon tus órdenes en una línea, separadas por comas: los demás ven cuántas veces escribes."
  staying: "Conservas tu asiento."
  unused: "He ignorado «{word}». !ayuda {command} explica qué admite."
  finders: "Aquí eso se hace con {verbs}, si tu carta lo permite."
  no_finders: "En este modo, ningún rol averigua nada de los demás."
  misheard: "(¿Entendí mal? !declarar nada)"
  no_vote_cast: "Eso solo ha sido un comentario, así que aún no has votado. Para votar, escribe: !votar {name}"
newcomer:
  join: "Para jugar, escribe !jugar, con el signo delante."
  rules: "Aquí se juega a un juego de roles secretos, y yo lo dirijo. Escribe !ayuda reglas para aprenderlo, o !jugar para sentarte a la mesa."

bad_cast:
  misspelt: "no conozco ningún rol llamado «{word}». ¿Querías decir {role.name}?"
  unknown: "no conozco ningún rol llamado «{word}»."
  ambiguous: "«{word}» puede ser varios roles. Usa otro nombre."
  no_wolf: "no tiene ningún lobo."
  too_many: "tiene más roles que los {most} asientos de una mesa."
  over_at_once: "la partida acabaría al instante."
  two_leaders: "la manada tendría dos líderes."
  fits_nobody: "muy pocos de sus roles pueden ser además {role}."
  no_gallows: "{role} necesita una pausa tras el veredicto, y estas reglas no la tienen."
  unplayable: "sus roles no encajan entre sí."
