# Model-written. No native speaker has checked it.
roles:
  seer:
    name: Vidente
    a: la Vidente
    does: "Cada noche, responde: ver NOMBRE. Sabes al instante qué parece ser esa persona."
    more: "Casi todos los lobos parecen un Lobo, y los malditos también. Los roles que ayudan a la aldea suelen verse tal cual, y muchos otros parecen un rol corriente."
  oracle:
    name: Oráculo
    a: el Oráculo
    does: "Cada noche, responde: ver NOMBRE. Sabes al instante si esa persona parece un lobo."
    more: "Los malditos también lo parecen; el Gatito Lobo y el Traidor, no."
  augur:
    name: Augur
    a: el Augur
    does: "Cada noche, responde: ver NOMBRE. Ves su aura al instante: azul si es de la aldea, roja si es de un equipo enemigo, gris si va por su cuenta."
    more: "Una maldición no te engaña, y el Amnésico tiene el aura de su rol futuro."
  detective:
    name: Detective
    a: el Detective
    does: "Una vez al día puedes saber el verdadero rol de alguien: indagar NOMBRE. Cada vez, los lobos pueden descubrir quién eres."
    more: "El riesgo es del 40 %."
  investigator:
    name: Investigador
    a: el Investigador
    does: "Una vez al día puedes saber si dos personas son del mismo bando: indagar NOMBRE NOMBRE."
    more: "Todos los solitarios cuentan como un bando, y los enamorados también."
  prophet:
    name: Profeta
    a: el Profeta
    does: "Cada noche, responde: rezar ROL. Ves cerca de un tercio de los vivos, y alguien de ellos tiene ese rol; o sabes que nadie lo tiene."
    more: "El Amnésico cuenta con su rol futuro."
  mystic:
    name: Místico
    a: el Místico
    does: "Cada noche sabes cuántos enemigos de la aldea siguen con vida."
    more: "Cuentan los bandos de lobos y vampiros y, aparte, los solitarios que pueden robar la victoria."
  insomniac:
    name: Insomne
    a: el Insomne
    does: "Cada mañana sabes cuáles de tus dos vecinos vivos tienen un rol nocturno."
    more: "Da igual que lo hayan usado o no."
  harlot:
    name: Cortesana
    a: la Cortesana
    does: "De noche puedes dormir en otra casa: visitar NOMBRE. La manada no te encuentra en la tuya, pero te alcanza si ataca esa casa o si allí vive un lobo."
    more: "Quien te recibe sabe quién eres. Si te visitan antes, te quedas en casa. Los demás atacantes te encuentran donde estés."
  guardian_angel:
    name: Ángel Guardián
    a: el Ángel Guardián
    does: "Cada noche puedes librar a alguien de un ataque, también a ti: proteger NOMBRE. Nunca a la misma persona dos noches seguidas."
    more: "La elección es definitiva. El escudo dura hasta el siguiente anochecer, si no mueres antes. Cuidado con el Ángel Caído."
  bodyguard:
    name: Guardaespaldas
    a: el Guardaespaldas
    does: "Cada noche puedes escoltar a otra persona: proteger NOMBRE. Si la atacan y nada más la protege, mueres en su lugar."
    more: "La elección es definitiva y vale hasta el siguiente anochecer."
  hunter:
    name: Cazador
    a: el Cazador
    does: "Una sola noche de la partida puedes atacar a alguien. Responde: matar NOMBRE, o pasar."
  vigilante:
    name: Justiciero
    a: el Justiciero
    does: "Cada noche puedes atacar: matar NOMBRE, o pasar. Mueres tú también, salvo que sea un lobo, un Vampiro o un solitario que pueda robar la victoria."
    more: "Un error te mata aunque tu objetivo sobreviva. Los aliados de los lobos, como el Traidor, son un error."
  shaman:
    name: Chamán
    a: el Chamán
    does: "Cada noche recibes un tótem y debes dárselo a alguien, o quedártelo: dar NOMBRE."
    more: "Sabes qué hace. No puede ir a la misma persona dos noches seguidas, y si no eliges, decide el azar. Todos saben quién tiene un tótem, pero no cuál."
  matchmaker:
    name: Casamentero
    a: el Casamentero
    does: "En tu primera noche, une a dos enamorados, que morirán juntos: enamorar NOMBRE NOMBRE. Puedes incluirte."
    more: "Si no eliges, decide el azar. Quien ama y sigue con vida gana también si gana su pareja, y los enamorados pueden formar cadenas."
  doctor:
    name: Médico
    a: el Médico
    does: "De día puedes librar a alguien, también a ti, de enfermar y de que la manada lo transforme: vacunar NOMBRE. Tienes pocas dosis."
    more: "Tienes una dosis con hasta 7 jugadores, dos hasta 14, tres hasta 22 y cuatro con más. Quien es inmune muere del ataque."
  priest:
    name: Sacerdote
    a: el Sacerdote
    does: "De día puedes, una vez, bendecir NOMBRE, que resistirá un ataque por noche. Con consagrar NOMBRE, el fantasma de un muerto descansa esta noche; eso te cuesta el voto del día."
  village_drunk:
    name: Borracho
    a: el Borracho
    does: "No tienes ningún poder, solo sed y un voto."
    more: "Con un arma apuntas peor, pero sueles tener más balas. Como Asesino, tu objetivo se elige al azar."
  mad_scientist:
    name: Científico Loco
    a: el Científico Loco
    does: "Eres de la aldea, pero pareces un lobo. Al morir, atacas a tu vecino vivo más cercano de cada lado."
    more: "Un escudo puede salvarlos."
  lycan:
    name: Licántropo
    a: el Licántropo
    does: "Eres de la aldea, pero el ataque de la manada te convierte en Lobo en vez de matarte."
    more: "Todos saben que hay un lobo nuevo. Si un Médico te ha vacunado, mueres como cualquiera."
  wild_child:
    name: Niño Salvaje
    a: el Niño Salvaje
    does: "En tu primera noche, escoge un ídolo: elegir NOMBRE. Eres de la aldea hasta que lo maten, y entonces te vuelves Lobo."
    more: "Si no eliges, decide el azar. Aun siendo Lobo pareces el Niño Salvaje, ante la Vidente y al morir."
  clone:
    name: Clon
    a: el Clon
    does: "En tu primera noche, responde: clonar NOMBRE. Cuando maten a esa persona, heredas su rol. Hasta entonces eres de la aldea."
    more: "Si no eliges, decide el azar."
  amnesiac:
    name: Amnésico
    a: el Amnésico
    does: "Te dicen que tienes un rol corriente. En la noche 3 recuerdas el verdadero, que puede ser de cualquier bando."
    more: "Si te salva un Tótem de Revelación, lo recuerdas en el acto."
  time_lord:
    name: Señor del Tiempo
    a: el Señor del Tiempo
    does: "Te dicen que tienes un rol corriente. Cuando te matan, los días pasan a durar un minuto y las noches, medio."
  vengeful_ghost:
    name: Fantasma Vengativo
    a: el Fantasma Vengativo
    does: "Te dicen que tienes un rol corriente. Tras morir, atacas cada noche con matar NOMBRE al bando que te mató, y ganas si pierde."
    more: "No ganas si un solitario roba la victoria. Toda bala que te alcanza te mata."
  blessed_villager:
    name: Bendito
    a: el Bendito
    does: "De cada anochecer al siguiente, resistes un ataque."
    more: "Un Ángel Caído deja pasar a los lobos."
  cursed_villager:
    name: Maldito
    a: el Maldito
    does: "La Vidente y el Oráculo te toman por un lobo."
    more: "Se suma a tu rol sin que lo sepas, salvo que estés en el chat de los lobos. Los lobos saben quién lleva la maldición."
  gunner:
    name: Pistolero
    a: el Pistolero
    does: "Tienes un arma. De día, ante todos: disparar NOMBRE. Un acierto mata a casi cualquier lobo, y mata o hiere a los demás. El arma puede fallar o reventar. Con rol ves tus balas."
    more: "Una herida cuesta el voto del día. Si la manada te mata cuando aún tienes balas, quizá mates a un lobo, o uno se quede con el arma."
  sharpshooter:
    name: Francotirador
    a: el Francotirador
    does: "Tienes un arma. De día, ante todos: disparar NOMBRE. Si no has bebido, casi nadie sobrevive. Con rol ves tus balas."
    more: "Al Gatito Lobo nunca le das, y al Lobo Duro o al Súcubo solo los hieres. Si la manada te mata cuando aún tienes balas, quizá mates a un lobo, o uno se quede con el arma."
  mayor:
    name: Alcalde
    a: el Alcalde
    does: "Sobrevives a tu primer linchamiento, y todos saben que eres el Alcalde."
    more: "Se suma a tu rol sin que lo sepas."
  assassin:
    name: Asesino
    a: el Asesino
    does: "Al morir, atacas a tu objetivo. Si una noche no tienes ninguno con vida, responde: marcar NOMBRE."
    more: "La elección vale mientras esa persona viva. Si no eliges, o eres el Borracho, decide el azar."
  wolf:
    name: Lobo
    a: un Lobo
    does: "De noche, elige una víctima con la manada: matar NOMBRE."
    more: "Se ataca a quien más veces se nombre. Los lobos saben quién lleva una maldición."
    kill:
      prompt: "Elige a la víctima de esta noche: matar NOMBRE."
      prompt_two: "Elige a las dos víctimas de esta noche: matar NOMBRE NOMBRE."
      ask: "¿Matar a {targets}?"
      chosen: "Has elegido a {targets}."
      deed: "{player} elige a {targets}"
  werecrow:
    name: Cuervo Lobo
    a: el Cuervo Lobo
    does: "Eres un lobo; de noche: matar NOMBRE. Además, con observar NOMBRE sabes al amanecer si esa persona tiene un rol nocturno."
  werekitten:
    name: Gatito Lobo
    a: el Gatito Lobo
    does: "Eres un lobo; de noche: matar NOMBRE. Ni la Vidente ni el Oráculo ven peligro en ti, y ninguna bala te alcanza."
  tough_wolf:
    name: Lobo Duro
    a: el Lobo Duro
    does: "Eres un lobo; de noche: matar NOMBRE. Sobrevives a tu primer linchamiento, que descubre tu rol, y las balas solo te hieren."
  alpha_wolf:
    name: Lobo Alfa
    a: el Lobo Alfa
    does: "Eres un lobo; de noche: matar NOMBRE. La noche después de morir un lobo puedes además convertir a alguien en lobo: morder NOMBRE. Funciona una vez."
    more: "Si el mordisco no transforma a nadie, lo conservas. Quien es inmune muere de él."
  wolf_cub:
    name: Lobezno
    a: el Lobezno
    does: "Eres un lobo, pero aún no puedes matar. Si te matan, la manada se cobra dos víctimas en su siguiente noche. Si no queda ningún lobo que mate, creces."
  wolf_shaman:
    name: Lobo Chamán
    a: el Lobo Chamán
    does: "Eres un lobo; de noche: matar NOMBRE. Además, cada noche recibes un tótem y debes dárselo a alguien: dar NOMBRE."
    more: "Sabes qué hace y puedes quedártelo. No puede ir a la misma persona dos noches seguidas, y si no eliges, decide el azar."
  wolf_mystic:
    name: Lobo Místico
    a: el Lobo Místico
    does: "Eres un lobo; de noche: matar NOMBRE. Cada noche sabes cuántos vivos tienen un rol que ayuda a la aldea."
    more: "Si hay vampiros, o solitarios que puedan robar la victoria, también se cuentan."
  wolf_gunner:
    name: Lobo Pistolero
    a: el Lobo Pistolero
    does: "Eres un lobo; de noche: matar NOMBRE. Además tienes un arma. De día, ante todos: disparar NOMBRE. Con rol ves tus balas."
    more: "Tu disparo nunca alcanza a nadie del chat de los lobos."
  fallen_angel:
    name: Ángel Caído
    a: el Ángel Caído
    does: "Eres un lobo; de noche: matar NOMBRE. Mientras vivas, ningún escudo detiene a la manada."
    more: "Un Guardaespaldas que se interponga muere también; un Ángel Guardián, la mitad de las veces."
  doomsayer:
    name: Agorero
    a: el Agorero
    does: "Eres un lobo; de noche: matar NOMBRE. Además, con ver NOMBRE traes a esa persona una desgracia al azar, y sabes cuál."
    more: "Nunca la misma persona dos noches seguidas."
    see:
      prompt: "¿A quién augurarás una desgracia? ver NOMBRE."
      ask: "¿Augurar una desgracia a {target}?"
      chosen: "Miras el futuro de {target}."
      deed: "{player} auguró una desgracia a {target}"
  traitor:
    name: Traidor
    a: el Traidor
    does: "Ganas con los lobos y compartes su chat, pero no puedes matar. Pareces inocente, incluso al morir. Cuando no queda ningún lobo, te conviertes en uno."
    more: "Todos saben que hay un lobo nuevo. Cuentas para el número de los lobos."
  hag:
    name: Arpía
    a: la Arpía
    does: "Ganas con los lobos y compartes su chat, pero no puedes matar. De noche: embrujar NOMBRE. Esa persona queda anulada el día y la noche siguientes."
    more: "Aún habla y vota, pero no puede usar casi ningún poder. La elección es definitiva, y nunca la misma dos noches seguidas. Cuentas para el número de los lobos."
  sorcerer:
    name: Hechicero
    a: el Hechicero
    does: "Ganas con los lobos y compartes su chat, pero no puedes matar. De noche: observar NOMBRE. Si su rol es de los que averiguan cosas, lo sabes al instante."
    more: "Cuentas para el número de los lobos."
  warlock:
    name: Brujo
    a: el Brujo
    does: "Ganas con los lobos y compartes su chat, pero no puedes matar. De noche puedes maldecir NOMBRE, que desde la mañana parecerá un lobo."
    more: "La maldición se pierde si mueres esa noche. Cuentas para el número de los lobos."
  cult_leader:
    name: Líder de la Secta
    a: el Líder de la Secta
    does: "Ganas con los lobos y compartes su chat, pero no puedes matar ni cuentas para su número."
  cultist:
    name: Sectario
    a: un Sectario
    does: "Ganas con los lobos. No los conoces, no te conocen y no tienes ningún poder."
    more: "No cuentas para su número."
  minion:
    name: Secuaz
    a: el Secuaz
    does: "Ganas con los lobos y sabes quiénes son. Ellos no te conocen."
    more: "Solo saben cuántos Secuaces hay. No cuentas para su número."
  vampire:
    name: Vampiro
    a: un Vampiro
    does: "Ganas con los vampiros. Cada noche, responde: morder NOMBRE. El primer mordisco quita el voto del día siguiente, y el segundo mata."
    more: "Los vampiros comparten un chat, y cada uno muerde a alguien distinto."
  thrall:
    name: Siervo
    a: un Siervo
    does: "Ganas con los vampiros. No los conoces, no te conocen y no tienes ningún poder."
    more: "No cuentas para su número."
  fool:
    name: Loco
    a: el Loco
    does: "No eres de ningún bando. Si te linchan, la partida termina y ganas. Haz que sospechen de ti."
  jester:
    name: Bufón
    a: el Bufón
    does: "No eres de ningún bando. Ganas si te linchan, y la partida sigue."
  crazed_shaman:
    name: Chamán Demente
    a: el Chamán Demente
    does: "No tienes bando ni más meta que enredar. Cada noche debes dar un tótem sin saber cuál es: dar NOMBRE."
    more: "Puedes quedártelo. No puede ir a la misma persona dos noches seguidas, y si no eliges, decide el azar."
  master_of_teleportation:
    name: Maestro del Teletransporte
    a: el Maestro del Teletransporte
    does: "No tienes bando ni más meta que enredar. Cada noche, haz que dos personas cambien de asiento, y así de vecinos: elegir NOMBRE NOMBRE."
    more: "Puedes incluirte."
    choose:
      prompt: "¿Qué dos cambian de asiento? elegir NOMBRE NOMBRE."
      ask: "¿Cambiar de asiento a {targets}?"
      chosen: "{targets} cambiarán de asiento."
      deed: "{player} cambió de asiento a {targets}"
  turncoat:
    name: Tránsfuga
    a: el Tránsfuga
    does: "Ganas con el último bando que hayas elegido. De noche, responde: bando EQUIPO, como bando aldea o bando lobos. Nunca dos noches seguidas."
    more: "Si nunca eliges, pierdes."
  dullahan:
    name: Dullahan
    a: el Dullahan
    does: "Ganas si al final han muerto todos los de tu lista secreta. Cada noche puedes atacar a uno: matar NOMBRE."
    more: "Al morir, atacas a uno de ellos al azar."
  monster:
    name: Monstruo
    a: el Monstruo
    does: "Si vives cuando ganarían la aldea, los lobos o los vampiros, ganas tú en su lugar. Pareces un lobo, y cada noche resistes un ataque de lobo o de Vampiro."
    more: "Un Ángel Caído deja pasar a los lobos."
  demoniac:
    name: Endemoniado
    a: el Endemoniado
    does: "No eres de ningún bando. Si vives cuando ya no queda lobo ni Vampiro que mate, ganas tú en lugar de la aldea."
  piper:
    name: Flautista
    a: el Flautista
    does: "Ganas cuando todos los demás vivos están encantados. Cada noche, encanta a uno o dos: encantar NOMBRE, o encantar NOMBRE NOMBRE."
    more: "Los encantados saben quién más lo está."
  succubus:
    name: Súcubo
    a: el Súcubo
    does: "Cada noche puedes seducir a alguien quedándote en su casa: visitar NOMBRE. Ganas de día, cuando has seducido a todos los demás con voto. Pareces un lobo."
    more: "Los seducidos solo ganan contigo. En casa de un lobo no corres peligro, pero si la manada ataca la casa que visitas, te alcanza. Las balas solo te hieren."
  death_totem:
    name: Tótem de Muerte
    a: el Tótem de Muerte
    does: "Quien lo da ataca a quien lo recibe esa misma noche."
  protection_totem:
    name: Tótem de Protección
    a: el Tótem de Protección
    does: "Quien lo recibe resiste un ataque, esa noche o al día siguiente."
  silence_totem:
    name: Tótem de Silencio
    a: el Tótem de Silencio
    does: "Quien lo recibe no puede usar casi ningún poder el día y la noche siguientes."
  revealing_totem:
    name: Tótem de Revelación
    a: el Tótem de Revelación
    does: "Si al día siguiente linchan a quien lo recibe, sobrevive y todos ven su rol."
  desperation_totem:
    name: Tótem de Desesperación
    a: el Tótem de Desesperación
    does: "Si al día siguiente linchan a quien lo recibe, ataca a la última persona que le votó."
  impatience_totem:
    name: Tótem de Impaciencia
    a: el Tótem de Impaciencia
    does: "Al día siguiente, quien lo recibe cuenta como si votara a todos los demás que tengan algún voto."
  pacifism_totem:
    name: Tótem de Pacifismo
    a: el Tótem de Pacifismo
    does: "Al día siguiente, quien lo recibe se abstiene, escriba lo que escriba."
  influence_totem:
    name: Tótem de Influencia
    a: el Tótem de Influencia
    does: "Al día siguiente, el voto de quien lo recibe vale doble, en secreto."
  narcolepsy_totem:
    name: Tótem de Narcolepsia
    a: el Tótem de Narcolepsia
    does: "Quien lo recibe duerme todo el día siguiente y no tiene voto."
  exchange_totem:
    name: Tótem de Intercambio
    a: el Tótem de Intercambio
    does: "El día y la noche siguientes, la primera persona que use un poder sobre quien lo recibe intercambia su rol con el suyo, en vez de usarlo."
  lycanthropy_totem:
    name: Tótem de Licantropía
    a: el Tótem de Licantropía
    does: "Si la noche siguiente la manada ataca a quien lo recibe, se vuelve lobo en vez de morir."
  luck_totem:
    name: Tótem de Suerte
    a: el Tótem de Suerte
    does: "El día y la noche siguientes, un poder dirigido a quien lo recibe cae sobre uno de sus vecinos."
  pestilence_totem:
    name: Tótem de Pestilencia
    a: el Tótem de Pestilencia
    does: "Si la noche siguiente la manada mata a quien lo recibe, se queda sin víctima la noche de después."
  retribution_totem:
    name: Tótem de Represalia
    a: el Tótem de Represalia
    does: "Si esa noche o al día siguiente matan a quien lo recibe, salvo por linchamiento, ataca a su verdugo."
  misdirection_totem:
    name: Tótem de Desvío
    a: el Tótem de Desvío
    does: "El día y la noche siguientes, los poderes de quien lo recibe caen sobre un vecino del objetivo."
  deceit_totem:
    name: Tótem de Engaño
    a: el Tótem de Engaño
    does: "El día y la noche siguientes, la Vidente y el Oráculo ven lo contrario si lo tiene quien mira o a quien miran, pero no ambos."
  doomed:
    name: Condena
    a: un ataque mortal esta noche
    does: "Quien la sufre recibe un ataque esa misma noche."
  sickened:
    name: Enfermedad
    a: una enfermedad
    does: "Quien la sufre no tiene voto al día siguiente, ni casi ningún poder hasta el otro amanecer."
    more: "Si la manada mata a esa persona entretanto, se queda sin víctima la noche de después."
  drained:
    name: Sin Sangre
    a: sin sangre
    does: "Un Vampiro ha bebido tu sangre. Otro mordisco te matará."
  entranced:
    name: Seducción
    a: la seducción
    does: "Un Súcubo te ha seducido. Ahora ganas con él y no con tu propio bando."
  immunized:
    name: Inmune
    a: inmune
    does: "Un Médico te ha vacunado: no puedes enfermar, y el ataque de la manada no te transforma."
  sidelined:
    name: Sin Voto
    a: sin voto
    does: "No tienes voto el resto del día."
  totem_bearer:
    name: Portador de Tótem
    a: el portador de un tótem
    does: "Por la mañana todos saben que tienes un tótem, pero no cuál."
  stolen_gun:
    name: Arma Robada
    a: un arma robada
    does: "Te has quedado con el arma de tu víctima, con una bala. De día, ante todos: disparar NOMBRE."
  hunting_wolves:
    name: Acecho a los Lobos
    a: un fantasma que acecha a los lobos
    does: "Eres un Fantasma Vengativo, y te mataron los lobos. Ataca cada noche a alguien de su bando: matar NOMBRE. Ganas si pierden y ningún solitario roba la victoria."
    kill:
      prompt: "¿A quién acecharás esta noche? matar NOMBRE."
  hunting_vampires:
    name: Acecho a los Vampiros
    a: un fantasma que acecha a los vampiros
    does: "Eres un Fantasma Vengativo, y te mataron los vampiros. Ataca cada noche a alguien de su bando: matar NOMBRE. Ganas si pierden y ningún solitario roba la victoria."
    kill:
      prompt: "¿A quién acecharás esta noche? matar NOMBRE."
  hunting_village:
    name: Acecho a la Aldea
    a: un fantasma que acecha a la aldea
    does: "Eres un Fantasma Vengativo, y culpas a la aldea. Ataca cada noche a alguien que no esté con lobos ni vampiros: matar NOMBRE. Ganas si la aldea pierde y ningún solitario roba la victoria."
    kill:
      prompt: "¿A quién acecharás esta noche? matar NOMBRE."
  unarmed:
    name: Sin Arma
    a: ningún arma
    does: "Es un hueco entre las armas que se reparten, y no hace nada."
  moonstruck:
    name: Licantropía
    a: licantropía mañana por la noche
    does: "Si la noche siguiente la manada ataca a quien la sufre, se vuelve lobo en vez de morir."

verbs:
  see:
    prompt: "¿A quién quieres ver? ver NOMBRE."
    ask: "¿Ver a {target}?"
    chosen: "Fijas la mirada en {target}."
    deed: "{player} vio a {target}"
  id:
    prompt: "Puedes investigar: indagar NOMBRE."
    prompt_two: "Puedes comparar a dos personas: indagar NOMBRE NOMBRE."
    ask: "¿Investigar a {targets}?"
    chosen: "Investigas a {targets}."
    deed: "{player} investigó a {targets}"
  pray:
    prompt: "¿Qué rol buscas? rezar ROL."
    ask: "¿Buscar {that.al}?"
    chosen: "Rezas por encontrar {that.al}."
    deed: "{player} rezó por encontrar {that.al}"
  visit:
    prompt: "¿Dónde pasarás la noche? visitar NOMBRE, o pasar."
    ask: "¿Visitar a {target}?"
    chosen: "Vas a pasar la noche con {target}."
    deed: "{player} visitó a {target}"
  guard:
    prompt: "¿A quién protegerás? proteger NOMBRE, o pasar."
    ask: "¿Proteger a {target}?"
    chosen: "Montas guardia junto a {target}."
    deed: "{player} protegió a {target}"
  kill:
    prompt: "¿Atacarás a alguien esta noche? matar NOMBRE, o pasar."
    ask: "¿Atacar a {target}?"
    chosen: "Esta noche atacarás a {target}."
    deed: "{player} atacó a {target}"
  give:
    prompt: "¿Quién recibe tu tótem? dar NOMBRE."
    ask: "¿Dar el tótem a {target}?"
    chosen: "Tu tótem es para {target}."
    deed: "{player} dio un tótem a {target}"
  match:
    prompt: "¿Qué dos se enamoran? enamorar NOMBRE NOMBRE."
    ask: "¿Enamorar a {targets}?"
    chosen: "Unes a {targets}."
    deed: "{player} enamoró a {targets}"
  immunize:
    prompt: "Puedes poner una dosis: vacunar NOMBRE."
    ask: "¿Vacunar a {target}?"
    chosen: "Vacunas a {target}."
    deed: "{player} vacunó a {target}"
  bless:
    prompt: "Puedes bendecir una vez: bendecir NOMBRE."
    ask: "¿Bendecir a {target}?"
    chosen: "Bendices a {target}."
    deed: "{player} bendijo a {target}"
  consecrate:
    prompt: "Puedes consagrar una tumba: consagrar NOMBRE."
    ask: "¿Ceder tu voto para consagrar a {target}?"
    chosen: "Consagras la tumba de {target}."
    deed: "{player} consagró la tumba de {target}"
  choose:
    prompt: "¿Quién será tu ídolo? elegir NOMBRE."
    ask: "¿Tomar a {target} como ídolo?"
    chosen: "Eliges a {target} como ídolo."
    deed: "{player} tomó a {target} como ídolo"
  clone:
    prompt: "¿De quién heredarás el rol? clonar NOMBRE."
    ask: "¿Clonar a {target}?"
    chosen: "Eliges a {target} como modelo."
    deed: "{player} eligió clonar a {target}"
  shoot:
    prompt: "Puedes abrir fuego: disparar NOMBRE."
    ask: "¿Disparar a {target} ante todos?"
    chosen: "Apuntas a {target}."
    deed: "{player} disparó a {target}"
  target:
    prompt: "¿A quién atacarás al morir? marcar NOMBRE."
    ask: "¿Marcar a {target}?"
    chosen: "Tu objetivo es {target}."
    deed: "{player} marcó a {target}"
  observe:
    prompt: "¿A quién espiarás? observar NOMBRE."
    ask: "¿Espiar a {target}?"
    chosen: "Espías a {target}."
    deed: "{player} espió a {target}"
  bite:
    prompt: "Esta noche puedes morder: morder NOMBRE."
    ask: "¿Morder a {target}?"
    chosen: "Esta noche morderás a {target}."
    deed: "{player} mordió a {target}"
  hex:
    prompt: "¿A quién anularás? embrujar NOMBRE."
    ask: "¿Embrujar a {target}?"
    chosen: "Embrujas a {target}."
    deed: "{player} embrujó a {target}"
  curse:
    prompt: "¿Quién parecerá un lobo? maldecir NOMBRE, o pasar."
    ask: "¿Maldecir a {target}?"
    chosen: "Maldices a {target}."
    deed: "{player} maldijo a {target}"
  side:
    prompt: "Puedes elegir bando: bando EQUIPO, o pasar."
    ask: "¿Ir con {that}?"
    chosen: "Vas con {that}."
    deed: "{player} se fue con {that}"
  charm:
    prompt: "¿A quién encantarás? encantar NOMBRE, o encantar NOMBRE NOMBRE."
    ask: "¿Encantar a {targets}?"
    chosen: "Tocas para {targets}."
    deed: "{player} encantó a {targets}"

forms:
  al:
    oracle: "al {name}"
    augur: "al {name}"
    detective: "al {name}"
    investigator: "al {name}"
    prophet: "al {name}"
    mystic: "al {name}"
    insomniac: "al {name}"
    guardian_angel: "al {name}"
    bodyguard: "al {name}"
    hunter: "al {name}"
    vigilante: "al {name}"
    shaman: "al {name}"
    matchmaker: "al {name}"
    doctor: "al {name}"
    priest: "al {name}"
    village_drunk: "al {name}"
    mad_scientist: "al {name}"
    lycan: "al {name}"
    wild_child: "al {name}"
    clone: "al {name}"
    amnesiac: "al {name}"
    time_lord: "al {name}"
    vengeful_ghost: "al {name}"
    blessed_villager: "al {name}"
    cursed_villager: "al {name}"
    gunner: "al {name}"
    sharpshooter: "al {name}"
    mayor: "al {name}"
    assassin: "al {name}"
    werecrow: "al {name}"
    werekitten: "al {name}"
    tough_wolf: "al {name}"
    alpha_wolf: "al {name}"
    wolf_cub: "al {name}"
    wolf_shaman: "al {name}"
    wolf_mystic: "al {name}"
    wolf_gunner: "al {name}"
    fallen_angel: "al {name}"
    doomsayer: "al {name}"
    traitor: "al {name}"
    sorcerer: "al {name}"
    warlock: "al {name}"
    cult_leader: "al {name}"
    minion: "al {name}"
    fool: "al {name}"
    jester: "al {name}"
    crazed_shaman: "al {name}"
    master_of_teleportation: "al {name}"
    turncoat: "al {name}"
    dullahan: "al {name}"
    monster: "al {name}"
    demoniac: "al {name}"
    piper: "al {name}"
    succubus: "al {name}"
    death_totem: "al {name}"
    protection_totem: "al {name}"
    silence_totem: "al {name}"
    revealing_totem: "al {name}"
    desperation_totem: "al {name}"
    impatience_totem: "al {name}"
    pacifism_totem: "al {name}"
    influence_totem: "al {name}"
    narcolepsy_totem: "al {name}"
    exchange_totem: "al {name}"
    lycanthropy_totem: "al {name}"
    luck_totem: "al {name}"
    pestilence_totem: "al {name}"
    retribution_totem: "al {name}"
    misdirection_totem: "al {name}"
    deceit_totem: "al {name}"

told:
  angry_pack: "La manada vengará a su lobezno: nombra dos víctimas esta noche."
  aura_blue: "{target} tiene un aura azul."
  aura_grey: "{target} tiene un aura gris."
  aura_red: "{target} tiene un aura roja."
  charmed: "La melodía de un flautista ha encantado a: {names}."
  detective_noticed: "{player} tiene el rol de Detective."
  empty_house: "Los lobos entraron en una casa y la hallaron vacía."
  evil_count: "Con vida en el bando de los lobos o de los vampiros: {count}."
  foreseen: "Esto auguras a {target}: {that}."
  guarded: "Alguien vela por ti esta noche."
  gunshot: "¡{names} dispara a {player}!"
  holds_a_totem: "{target} ha recibido un tótem."
  is_the_mayor: "{player} resulta ser el Alcalde, y nadie se atreve a colgarlo."
  minion_count: "Secuaces que te conocen: {count}."
  missed: "El disparo falla."
  neighbours_asleep: "Anoche no oíste nada de {names}."
  neighbours_awake: "Anoche oíste trajinar a {names}."
  new_wolf: "Una voz nueva se suma a los aullidos: hay un lobo más."
  next_door: "Te sientas junto a {names}."
  no_spy: "{target} no tiene el don de averiguar cosas."
  other_sides: "{names} son de bandos distintos."
  out_for_the_day: "{player} no está hoy en condiciones de votar."
  own_curse: "Llevas una maldición: la Vidente te toma por un lobo."
  prayer_answered: "Una de estas personas es {that}: {names}."
  prayer_unanswered: "Nadie con vida es {that}."
  prey: "Tus presas: {names}."
  priest_falls: "Sin el Sacerdote, puede que alguien deje de ser lo que era."
  quarry_drawn: "Entre copas has jurado matar a {target}."
  safe_count: "Con vida y con un rol que ayuda a la aldea: {count}."
  same_side: "{names} son del mismo bando."
  sick_pack: "La última cena sentó mal: la manada no puede matar esta noche."
  slept: "{target} durmió toda la noche."
  stealer_count: "Con vida y a la espera de robar la victoria: {count}."
  the_drained: "Ya sin sangre: {names}."
  the_list: "De tu lista aún {names?vive|viven}: {names}."
  time_quickens: "Los relojes se disparan: ahora los días duran un minuto y las noches, medio."
  traitor_turns: "El último lobo ha muerto, pero los aullidos siguen: hay uno nuevo."
  vampire_count: "Con vida en el bando de los vampiros: {count}."
  visited: "{player} pasa la noche contigo."
  warded: "Han atacado a {player}, pero sigue con vida."
  was_up: "{target} estuvo en pie anoche."

teams:
  vampires: los vampiros

aliases:
  dar: give
  indagar: id
  observar: observe
  embrujar: hex
  maldecir: curse
  morder: bite
  encantar: charm
  rezar: pray
  bando: side
  clonar: clone
  marcar: target
  vacunar: immunize
  bendecir: bless
  consagrar: consecrate

ended:
  fool: "Justo lo que quería el Loco. Risas desde la horca: ¡gana el Loco!"
  monster: "La lucha ha terminado, y algo más sale de las sombras. ¡Gana el Monstruo!"
  demoniac: "Ya no queda quien mate, pero algo peor se ha instalado. ¡Gana el Endemoniado!"
  piper: "Todos bailan al mismo son. ¡Gana el Flautista!"
  succubus: "Ya nadie es capaz de negarse. ¡Gana el Súcubo!"
  vampires: "Los vampiros ya no necesitan esconderse. ¡Ganan los vampiros!"
  standoff: "Han muerto los lobos y todos los que se les oponían. No gana nadie."
  cult_outnumbered: "La secta ha perdido su dominio. ¡{team.gana} {team}!"
  one_chain: "A todos los que quedan los une el amor. ¡Ganan los enamorados!"
