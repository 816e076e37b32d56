heard: "({player} {acts}.)"
acts:
  claim: "dice ser {role}"
  found: "dice haber descubierto que {target} {role.es}"
  accuse: "acusa a {target}"
  defend: "defiende a {target}"
  why: "le pide explicaciones a {target}"
  role: "le pregunta a {target} por su rol"
  suspect: "le pregunta a {target} de quién sospecha"
  trust: "le pregunta a {target} a quién cree"
  findings: "le pregunta a {target} qué ha descubierto"
  defence: "le pide a {target} que se defienda"
  anyone_trust: "pregunta a quién creen los demás"
  anyone: "pregunta de quién sospechan los demás"

claim_withdrawn: "{player} retira todo lo que había declarado."

days:
  final: "Recuento: {votes}"
  verdict: "Día {day}: {voters} {voters?condenó|condenaron} a {name}."
  no_verdict: "Día {day}: sin veredicto."

cannot:
  only_talk: "Lo he tomado como un comentario, así que no he hecho nada. Para que sea un comando, empieza con !{command}. {hint}"
  only_a_name: "Un nombre solo no hace nada. Pon el comando delante. {hint}"
  not_a_plan: "Tu compañero automático solo entiende a quién elegir, como «¿NOMBRE?» o «NOMBRE no». Escribe ayuda para ver los comandos. {hint}"
  really_leave: "¿De verdad quieres dejar tu asiento? Responde !sí, o ignora este mensaje."
  start_as_it_is: "!empezar no lleva nada detrás. Elige antes con !modo NOMBRE o !rellenar N."
  which_day: "No hay ningún día {word} que mostrar. Prueba con !votos 1."
  which_game: "Aquí no hay ninguna partida {word} que contar."

typing:
  staying: "Conservas tu asiento."
  unused: "He ignorado «{word}». !ayuda {command} explica qué admite."
  finders: "Aquí eso se hace con {verbs}, si tu carta lo permite."
  no_finders: "En este modo, ningún rol averigua nada de los demás."
  misheard: "(¿Entendí mal? !declarar nada)"
  no_vote_cast: "Eso solo ha sido un comentario, así que aún no has votado. Para votar, escribe: !votar {name}"
