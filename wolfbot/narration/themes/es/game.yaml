words:
  and: "y"
  or: o
  nobody: nadie
  wolf: lobo
  not_wolf: no lobo
  report: "{target} {seen.es}"
  village: la aldea
  wolves: los lobos
  abstain: abstención
  peace: la paz
  drawn: "{count} entre {among}"
  no_more_roles: nada más
  lovers: la pareja
  everyone: "todo el mundo"

announced:
  table: "Cartas repartidas: {players} jugadores, {wolves:lobo|lobos}."
  deck: "Cartas repartidas a {players} jugadores, de un mazo con {wolves:lobo|lobos}."
  roles: "Roles: {roles}."
  no_roles: "El resto son simples aldeanos."
  traits: "Como añadido a un rol: {traits}."
  blind: "Hay {blind:rol sorteado|roles sorteados} en secreto."
  promised: "El sorteo incluye {promised.al}."
  secret: "Los roles de la aldea son secretos."
  out: "Se {out?aparta|apartan} {out:carta|cartas} boca abajo."
  drawn: "Sorteo secreto: {drawn}."
  one_of: "Una de estas opciones, en secreto: {one_of}."
dealt:
  pack: "Tu manada, que lee todo lo demás que escribas aquí: {pack}."
  known: "Conoces a {known}."
  wolves: "{wolves?El lobo es|Los lobos son} {wolves}."
night_fell:
  actors:
    - "Cae la noche {night}. Se atrancan las puertas y algo se mueve en el bosque."
    - "Noche {night}. Se apaga el último farol."
    - "Llega la noche {night}, y los perros no dejan de ladrar."
    - "Noche {night}. La aldea duerme, pero hay camas vacías."
  everyone: "Que todo el mundo me responda en privado."
asked: "Responde sí o no."
dropped: "De acuerdo, queda anulado."
lapsed: "No confirmaste tu última jugada, así que no ha contado."
suspicion:
  card: "Esta noche: sospechar NOMBRE, o pasar."
  prompt: "¿Quién crees que es un lobo? Responde: sospechar NOMBRE, o pasar."
  ask: "¿Sospechar de {target}?"
  chosen: "Sospechas de {target}. Al final se sabrá quién acertó más."
passed: "Esta noche no haces nada."
finished: "Tus jugadas se mantienen, y no espero ninguna más."
withdrawn: "Has retirado tus jugadas de esta noche. Elige de nuevo o escribe pasar."
prompted:
  several: "Para dejar el resto sin usar, escribe terminar."
  drawn: "Sorteado para ti esta noche: {drawn.name}."
became: "Algo ha cambiado."
pack_chose:
  victim: "{player} elige matar a {target}."
  nobody: "{player} elige no matar a nadie."
  so_far: "Por ahora: {choices}."
  deed: "{deed}."
pack_changed:
  joined: "{player} se une a la manada: ahora es {role}."
  lost: "{player} ya no es de la manada."
now_a_packmate: "{target} ahora es de tu manada. Elige de nuevo."
pack_withdrew: "{player} retira su elección."
voided: "{target} ya no está. Elige de nuevo."

dawned:
  deaths:
    - "Amanece, y un grito rompe el silencio."
    - "Sale el sol, pero no todo el mundo despierta."
    - "Llega la mañana, y doblan las campanas."
  quiet:
    - "Amanece, y no ha muerto nadie."
    - "Sale el sol y la aldea pasa lista: no ha muerto nadie."
    - "Llega la mañana y, por una vez, no ha muerto nadie."

died:
  night: "{player} aparece sin vida."
  unmasked: "Han dado caza a {player} y le han quitado la máscara."
  lynched:
    - "La aldea lincha a {player}."
    - "La aldea cuelga a {player} del viejo roble."
    - "{player} muere en la horca, protestando hasta el final."
  slain: "{player} cae sin vida."
  avenged: "{player} muere también."
  backfired: "A {player} le estalla el arma en las manos, y muere."
  left: "{player} abandona la partida y muere."
  absent: "{player} lleva demasiado tiempo ausente y muere."
  idle: "{player} lleva dos días sin hablar y muere."
  removed: "{player} queda fuera de la partida y muere."
  was_role: "Era {shown}."
  was_wolf: "Era lobo."
  was_not_wolf: "No era lobo."
vision:
  role: "Tu visión se aclara: {target} {role.es}."
  sibling: "{target} tiene familia en la aldea."
scrying:
  has_role: "El agua lo muestra con claridad: {target} es {role}."
  lacks_role: "El agua sigue turbia: {target} no es {role}."
watch:
  role: "Viste a {target} actuar de noche: es {role}."
  idle: "Viste que {target} no hizo nada en toda la noche."
  pack_named: "La manada vino a la casa, y reconociste a {wolf}."
  pack_unnamed: "La manada vino a la casa, pero no viste ninguna cara."
  struck: "También atacó la casa {striker}."
cold_trail: "El rastro se pierde: {target} no es lobo."
checked:
  wolf: "Comprobado: {target} es lobo."
  not_wolf: "Comprobado: {target} no es lobo."
tracked:
  visits: "El rastro es claro: {target} visitó a {visited}."
  none: "{target} no visitó a nadie."
watched:
  visits: "Viste a {visitors} ir a casa de {target}."
  none: "Nadie más fue a casa de {target}."
blocked: "Algo se interpuso en tu camino, y esta noche no descubriste nada."
linked: "{players} se han enamorado. Si muere una mitad de la pareja, muere la otra. Si la pareja es de bandos distintos, gana cuando no quede nadie más."
bound: "{players} se han enamorado. Si muere una de las dos personas, muere también la otra."
revealed:
  to_all: "¡Se descubre que {player} es {role}!"
  to_you: "{player} te muestra su carta: es {role}."
weighted: "Desde ahora, {player} tiene {votes:voto|votos}."
day_began:
  sealed: "Día {day}. Con vida: {alive}. Debate y luego dime en privado: votar NOMBRE. Los votos se muestran cuando estén todos."
  call: "Día {day}. Con vida: {alive}. Debate y luego escribe !votar NOMBRE; {needed?hace|hacen} falta {needed:voto|votos}."
  peace: "Si crees que no hay ningún lobo, vota por la !paz."
voted:
  player: "{player} vota por {choice}."
  abstain: "{player} se abstiene."
  peace: "{player} vota por la paz."
retracted: "{player} retira su voto."
sealed: "{player} ya ha votado."
cast: "Tu voto: {choice}. Nadie lo verá hasta que estén todos."
tied:
  again: "Hay empate entre {players}. Se vota una vez más."
  lot: "Otro empate, entre {players}. Decide la suerte."
last_move: "Con su último aliento, a {player} le queda una jugada."
told:
  victim: "La manada ha elegido a {target}."
verdict:
  guilty: "{voters} {voters?condena|condenan} a {player}."
  pause: "Ya preparan la soga."
  last_chance: "Las últimas jugadas, en privado."
no_lynch:
  abstained: "Hay bastantes abstenciones: hoy no se lincha a nadie."
  undecided: "El sol se pone sin veredicto: hoy no se lincha a nadie."
  saved: "¡La soga se rompe! Se suspende el linchamiento."
  already_dead: "Ya no hay a quién colgar."
  survived: "El linchamiento fracasa, y quien iba a morir se va por su propio pie."
charged: "¡{player}, {role}, desenvaina la espada contra {target}!"
struck: "¡{player} ataca a {target} delante de todo el mundo!"
shot:
  fired: "¡{player} le dispara una bala de plata a {target}!"
  wounded: "{target} no es lobo y sufre una herida: se queda sin voto ni poder el resto del día."

ended:
  no_wolves: "Ha muerto el último lobo. ¡Gana la aldea!"
  parity: "Los lobos ya no tienen por qué esconderse. ¡Ganan los lobos!"
  all_dead: "No queda nadie con vida. No gana nadie."
  true_peace: "Se declara la paz, y con razón: nunca hubo ningún lobo. ¡Gana la aldea!"
  false_peace: "Se declara la paz, y alguien sonríe: sí que había un lobo. ¡Ganan los lobos!"
  too_few: "Nunca hubo ningún lobo, y la aldea se ha destruido sola. No gana nadie."
  calm: "Tras cinco noches sin muertes, se abandona la cacería. No gana nadie."
  winners: "La victoria es para {winners}."
  toll: "{toll:muerte|muertes} en {days:día|días}."
  lovers: "Solo queda la pareja, y no necesita más compañía. ¡Gana el amor!"
  last_alive: "Ya nadie puede detener {role.al}, que gana la partida."
  wanted_the_rope: "Es justo lo que quería {role}. Suena una carcajada en la horca: ¡no gana nadie más!"
unveiled:
  best_guessers: "Mejor olfato de noche: {best_guessers}, con {guessed:acierto|aciertos}."
  wolves: "Lobos: {wolves}."
  special: "Roles: {special}."
  villagers: "Aldeanos: {villagers}."
  aside: "Cartas apartadas: {aside}."
  turned: "Al empezar: {turned}."
  lovers: "Se enamoraron: {lovers}."
recounted:
  attack: "Noche {night}: la manada atacó a {victim}."
  no_attack: "Noche {night}: no hubo ataque."
  deeds: "{deeds}."
  dead: "{dead?Murió|Murieron} {dead}."
  blocked: "No {blocked?pudo|pudieron} actuar {blocked}."
  turned: "{turned?Cambió|Cambiaron} de rol: {turned}."
foiled: "Algo te lo ha impedido, y no ha tenido efecto."

among_teams:
  dealt:
    pack: "Tu bando, que puede leer lo que digas aquí: {pack}."
  pack_changed:
    joined: "{player} se ha unido a tu bando, como {role}."
    lost: "{player} ya no está en el chat de tu bando."
  now_a_packmate: "Ya no puedes elegir a {target}. Elige de nuevo."
  refused:
    not_a_packmate: "{target} es de tu bando. Elige a otra persona."
  ended:
    no_wolves: "Todos los bandos hostiles han caído. ¡La victoria es para {team}!"
    false_peace: "Se declara la paz, y algo sonríe. ¡La victoria es para {team}!"
  recounted:
    no_attack: "Noche {night}."
  table:
    chat_wolves: "[bando] <{name}> {text}"
  network:
    room_wolves: "El canal de tu bando: /join {room} {key}"
