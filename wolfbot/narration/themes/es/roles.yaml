roles:
  werewolf:
    name: Hombre Lobo
    a: un Hombre Lobo
    card: "Eres un Hombre Lobo. De noche, responde: matar NOMBRE."
    help: "Los Hombres Lobo eligen una víctima cada noche con matar NOMBRE; si la manada no se pone de acuerdo, no muere nadie. Ganan cuando igualan en número al resto."
    prompt: "Elige a la víctima de esta noche: matar NOMBRE."
    ask: "¿Matar a {target}?"
    chosen: "Has elegido a {target} como víctima."
    deed: "{player} elige a {target}"
  villager:
    name: Aldeano
    a: un Aldeano
    card: "Eres un Aldeano. Descubre a los lobos: de día, !votar NOMBRE."
    help: "Un Aldeano no tiene más poder que su ingenio y su voto. La aldea gana cuando muere el último lobo."
  seer:
    name: Vidente
    a: la Vidente
    card: "Eres la Vidente. Cada noche puedes descubrir el rol de alguien. Responde: ver NOMBRE."
    help: "La Vidente descubre cada noche el rol de alguien con ver NOMBRE. La respuesta llega al amanecer, si sigue con vida."
    prompt: "¿De quién quieres saber el rol esta noche? ver NOMBRE."
    ask: "¿Ver la carta de {target}?"
    chosen: "Al amanecer sabrás qué es {target}."
    deed: "{player} vio la carta de {target}"
  investigator:
    name: Investigador
    a: el Investigador
    card: "Eres el Investigador. Cada noche ves quién actúa o ataca en una casa: investigar NOMBRE."
    help: "El Investigador vigila una casa cada noche con investigar NOMBRE. Descubre el rol de quien vive allí, si actuó, y el nombre de un lobo, si vino la manada."
    prompt: "¿Qué casa vas a vigilar esta noche? investigar NOMBRE."
    ask: "¿Investigar a {target}?"
    chosen: "Te escondes frente a la casa de {target}."
    deed: "{player} investigó a {target}"
  guardian:
    name: Protector
    a: el Protector
    card: "Eres el Protector. Cada noche cuidas de otra persona; si es lobo, mueres: proteger NOMBRE."
    help: "El Protector cuida cada noche de otra persona con proteger NOMBRE, y muere si esa persona es un lobo."
    prompt: "¿A quién vas a proteger esta noche? proteger NOMBRE."
    ask: "¿Proteger a {target}?"
    chosen: "Montas guardia ante la puerta de {target}."
    deed: "{player} protegió a {target}"
  assassin:
    name: Asesino
    a: el Asesino
    card: "Eres el Asesino. Una vez, de noche: matar NOMBRE. Mueres si la manada también va allí."
    help: "El Asesino, que es de la aldea, puede usar matar NOMBRE una sola noche, y muere si la manada eligió a la misma víctima."
    prompt: "Aún no has usado tu puñal: matar NOMBRE, o pasar."
    ask: "¿Gastar tu único golpe con {target}?"
    chosen: "Esta noche atacarás a {target}."
    deed: "{player} atacó a {target}"
  warrior:
    name: Guerrero
    a: el Guerrero
    card: "Eres el Guerrero. Una vez, de día y desde el día 2, puedes matar en público: matar NOMBRE."
    help: "El Guerrero, que es de la aldea, puede usar matar NOMBRE una vez, en cualquier momento del día a partir del día 2, y queda al descubierto."
    ask: "¿Matar a {target} delante de todo el mundo?"
  angel:
    name: Ángel Guardián
    a: el Ángel Guardián
    card: "Eres el Ángel Guardián. Una vez, tras un veredicto, puedes impedir el linchamiento: salvar."
    help: "El Ángel Guardián puede impedir un linchamiento con «salvar», en la pausa tras el veredicto. Nadie sabe quién ha sido."
    prompt: "Puedes impedir este linchamiento: salvar."
    ask: "¿Impedir el linchamiento?"
    chosen: "Vas a impedir el linchamiento."
  survivalist:
    name: Superviviente
    a: el Superviviente
    card: "Eres el Superviviente. Una noche puedes no dormir y matar a quien te ataque: velar, o pasar."
    help: "El Superviviente puede pasar una noche sin dormir con «velar». Si lo atacan, el ataque falla y muere quien atacó, salvo que sea un Alfa sin manada."
    prompt: "¿Pasarás esta noche en vela? velar, o pasar."
    ask: "¿Gastar tu única noche en vela?"
    chosen: "Te sientas a esperar, de cara a la puerta."
    deed: "{player} pasó la noche en vela"
  silver_bullet:
    name: Bala de Plata
    a: la Bala de Plata
    card: "Eres la Bala de Plata. Una vez, de día: disparar NOMBRE. Si es lobo, muere; si no, mueres tú."
    help: "La Bala de Plata puede usar disparar NOMBRE una vez, de día. Un lobo muere; cualquier otra persona queda herida ese día, y muere quien disparó."
    ask: "¿Dispararle tu única bala a {target}?"
  doctor:
    name: Médico
    a: el Médico
    card: "Eres el Médico. Cada noche puedes proteger a cualquiera, incluso a ti: proteger NOMBRE."
    help: "El Médico protege cada noche a quien quiera con proteger NOMBRE, incluso a sí mismo, y sin ningún riesgo."
    prompt: "¿A quién vas a proteger esta noche? proteger NOMBRE."
    ask: "¿Proteger a {target}?"
    chosen: "Esta noche cuidarás de {target}."
    deed: "{player} cuidó de {target}"
  hunter:
    name: Cazador
    a: el Cazador
    card: "Eres el Cazador. Cada noche sigues a alguien; si es lobo, muere al amanecer: cazar NOMBRE."
    help: "El Cazador sigue cada noche a alguien con cazar NOMBRE. Si es un lobo, lo desenmascara y lo mata al amanecer."
    prompt: "¿A quién vas a seguir esta noche? cazar NOMBRE."
    ask: "¿Dar caza a {target}?"
    chosen: "Sales tras los pasos de {target}."
    deed: "{player} salió a cazar a {target}"
  cop:
    name: Policía
    a: el Policía
    card: "Eres el Policía. Cada noche puedes saber si alguien es lobo. Responde: comprobar NOMBRE."
    help: "El Policía averigua cada noche, con comprobar NOMBRE, si esa persona parece un lobo."
    prompt: "¿De quién quieres saber si es lobo? comprobar NOMBRE."
    ask: "¿Comprobar si {target} es lobo?"
    chosen: "Al amanecer sabrás si {target} es lobo."
    deed: "{player} hizo averiguaciones sobre {target}"
  apprentice:
    name: Aprendiz
    a: el Aprendiz
    card: "Eres el Aprendiz. Cuando muera una Vidente, ocuparás su lugar."
    help: "El Aprendiz no tiene ningún poder hasta que muere una Vidente, y entonces se convierte en Vidente."
  tracker:
    name: Rastreador
    a: el Rastreador
    card: "Eres el Rastreador. Cada noche puedes saber a quién visita alguien: rastrear NOMBRE."
    help: "El Rastreador averigua cada noche, con rastrear NOMBRE, a quién visitó esa persona."
    prompt: "¿A quién vas a seguir esta noche? rastrear NOMBRE."
    ask: "¿Rastrear a {target}?"
    chosen: "Sigues el rastro de {target}."
    deed: "{player} rastreó a {target}"
  lookout:
    name: Vigía
    a: el Vigía
    card: "Eres el Vigía. Cada noche puedes saber quién visita a alguien. Responde: vigilar NOMBRE."
    help: "El Vigía averigua cada noche, con vigilar NOMBRE, quién más visitó a esa persona."
    prompt: "¿Qué puerta vas a vigilar esta noche? vigilar NOMBRE."
    ask: "¿Vigilar la puerta de {target}?"
    chosen: "Esta noche vigilarás la puerta de {target}."
    deed: "{player} vigiló la puerta de {target}"
  bodyguard:
    name: Guardaespaldas
    a: el Guardaespaldas
    card: "Eres el Guardaespaldas. Si atacan a quien proteges, mueres en su lugar: proteger NOMBRE."
    help: "El Guardaespaldas elige cada noche a una persona con proteger NOMBRE, y muere en su lugar si la atacan."
    prompt: "¿Por quién arriesgas la vida esta noche? proteger NOMBRE."
    ask: "¿Proteger a {target} con tu vida?"
    chosen: "Esta noche escoltarás a {target}."
    deed: "{player} escoltó a {target}"
  roleblocker:
    name: Bloqueador
    a: el Bloqueador
    card: "Eres el Bloqueador. Cada noche puedes impedir que alguien actúe: bloquear NOMBRE."
    help: "El Bloqueador anula cada noche las jugadas de alguien con bloquear NOMBRE. Si bloquea al lobo que sale a matar, no hay ataque."
    prompt: "¿A quién vas a bloquear esta noche? bloquear NOMBRE."
    ask: "¿Bloquear a {target}?"
    chosen: "Esta noche bloquearás a {target}."
    deed: "{player} bloqueó a {target}"
  jailkeeper:
    name: Carcelero
    a: el Carcelero
    card: "Eres el Carcelero. Quien pasa la noche en tu celda está a salvo, pero no actúa: encerrar NOMBRE."
    help: "El Carcelero encierra cada noche a una persona con encerrar NOMBRE: queda a salvo de los ataques, pero sus jugadas no tienen efecto."
    prompt: "¿Quién pasará la noche en tu celda? encerrar NOMBRE."
    ask: "¿Encerrar a {target}?"
    chosen: "Esta noche encerrarás a {target}."
    deed: "{player} encerró a {target}"
  vigilante:
    name: Justiciero
    a: el Justiciero
    card: "Eres el Justiciero. Cada noche puedes atacar a alguien. Responde: matar NOMBRE, o pasar."
    help: "El Justiciero, que es de la aldea, puede atacar a alguien cada noche con matar NOMBRE."
    prompt: "¿Vas a atacar a alguien esta noche? matar NOMBRE, o pasar."
    ask: "¿Matar a {target}?"
    chosen: "Esta noche atacarás a {target}."
    deed: "{player} atacó a {target}"
  witch:
    name: Bruja
    a: la Bruja
    card: "Eres la Bruja. Tienes dos pociones de un solo uso, de noche: curar NOMBRE y envenenar NOMBRE."
    help: "La Bruja tiene dos pociones, cada una para una noche: curar NOMBRE protege de los ataques a cualquiera, incluso a ella, y envenenar NOMBRE mata. Escribe «terminar» para guardar una."
    heal:
      prompt: "Aún puedes proteger a alguien, una vez: curar NOMBRE, o pasar."
      ask: "¿Darle a {target} tu poción curativa?"
      chosen: "Esta noche protegerás a {target}."
      deed: "{player} curó a {target}"
    poison:
      prompt: "Aún puedes matar a alguien, una vez: envenenar NOMBRE, o pasar."
      ask: "¿Envenenar a {target}?"
      chosen: "Esta noche envenenarás a {target}."
      deed: "{player} envenenó a {target}"
  cupid:
    name: Cupido
    a: Cupido
    card: "Eres Cupido. La noche 1 unes a dos personas, que morirán juntas: enamorar NOMBRE NOMBRE."
    help: "Cupido une a dos personas la primera noche con enamorar NOMBRE NOMBRE, y puede ser una de ellas. Mueren juntas, y ganan si son de bandos distintos y las dos últimas con vida."
    prompt: "¿A qué dos personas vas a unir? enamorar NOMBRE NOMBRE."
    ask: "¿Unir a {target} con {second}?"
    chosen: "Tus flechas unirán a {target} con {second}."
    deed: "{player} unió a {target} con {second}"
  avenger:
    name: Vengador
    a: el Vengador
    card: "Eres el Vengador. Al morir te llevas a quien tengas en la mira. Cuando quieras: apuntar NOMBRE."
    help: "El Vengador puede usar apuntar NOMBRE en secreto y en cualquier momento, y cambiar de idea. Cuando muere, muere también esa persona."
    ask: "¿Apuntar a {target}?"
    chosen: "Tienes a {target} en la mira."
    deed: "{player} apuntó a {target}"
  harlot:
    name: Cortesana
    a: la Cortesana
    card: "Eres la Cortesana. Fuera de casa estás a salvo, si no visitas a un lobo ni a su víctima: visitar NOMBRE."
    help: "La Cortesana puede pasar la noche en otra casa con visitar NOMBRE. Así esquiva los ataques contra ella, pero muere si visita a un lobo o a quien mata la manada."
    prompt: "¿Con quién vas a pasar la noche? visitar NOMBRE, o pasar."
    ask: "¿Visitar a {target}?"
    chosen: "Pasarás la noche en casa de {target}."
    deed: "{player} pasó la noche con {target}"
  mason:
    name: Masón
    a: un Masón
    card: "Eres un Masón. Conoces a los demás Masones, si los hay. Todos son de la aldea."
    help: "Un Masón es un aldeano que conoce a los demás Masones."
  mayor:
    name: Alcalde
    a: el Alcalde
    card: "Eres el Alcalde. De día puedes mostrar tu carta, y desde entonces tienes dos votos: revelar."
    help: "El Alcalde puede usar «revelar» de día. Todo el mundo ve su carta, y desde entonces su voto vale doble."
    ask: "¿Mostrar tu carta a todo el mundo?"
  prince:
    name: Príncipe
    a: el Príncipe
    card: "Eres el Príncipe. La primera vez que te linchen, se descubre tu carta y sobrevives."
    help: "El Príncipe sobrevive a su primer linchamiento, y su carta queda a la vista. Después cae la noche."
  blessed:
    name: Bendito
    a: el Bendito
    card: "Eres el Bendito. Sobrevives al primer ataque nocturno que te mataría."
    help: "El Bendito sobrevive al primer ataque nocturno que lo mataría, y ni se entera."
  cursed:
    name: Maldito
    a: el Maldito
    card: "Eres el Maldito. Eres de la aldea, pero quien te examine verá a un Hombre Lobo."
    help: "El Maldito es un aldeano al que la Vidente y el Policía toman por un Hombre Lobo."
  lycan:
    name: Licántropo
    a: el Licántropo
    card: "Eres el Licántropo. Eres de la aldea, pero si te ataca la manada, te vuelves Hombre Lobo."
    help: "El Licántropo es un aldeano que, si lo ataca la manada, se convierte en Hombre Lobo en vez de morir."
  wild_child:
    name: Niño Salvaje
    a: el Niño Salvaje
    card: "Eres el Niño Salvaje. Si muere tu modelo, te vuelves Hombre Lobo. La noche 1: elegir NOMBRE."
    help: "El Niño Salvaje escoge un modelo la primera noche con elegir NOMBRE. Es de la aldea hasta que su modelo muere, y entonces se convierte en Hombre Lobo."
    prompt: "¿Quién será tu modelo? elegir NOMBRE."
    ask: "¿Elegir a {target} como modelo?"
    chosen: "{target} será tu modelo."
    deed: "{player} eligió a {target} como modelo"
  hag:
    name: Arpía
    a: la Arpía
    card: "Eres la Arpía, de la manada: de noche, matar NOMBRE. También puedes frenar a alguien: bloquear NOMBRE."
    help: "La Arpía es un lobo que además puede anular cada noche las jugadas de alguien con bloquear NOMBRE."
    prompt: "Puedes impedir que alguien actúe: bloquear NOMBRE."
    ask: "¿Bloquear a {target}?"
    chosen: "Esta noche bloquearás a {target}."
    deed: "{player} bloqueó a {target}"
  werekitten:
    name: Gatito Lobo
    a: el Gatito Lobo
    card: "Eres el Gatito Lobo, un lobo que parece un Aldeano. De noche, responde: matar NOMBRE."
    help: "El Gatito Lobo es un lobo al que la Vidente y el Policía toman por un Aldeano."
  minion:
    name: Secuaz
    a: el Secuaz
    card: "Eres el Secuaz. Ganas con los lobos, que no saben quién eres."
    help: "El Secuaz conoce a los lobos y gana con ellos, pero no es de la manada, y ellos no lo conocen."
  traitor:
    name: Traidor
    a: el Traidor
    card: "Eres el Traidor. Ganas con los lobos, pareces un Aldeano y te vuelves lobo al morir el último."
    help: "El Traidor conoce a los lobos y gana con ellos, parece un Aldeano y se convierte en Hombre Lobo cuando muere toda la manada. Ellos no lo conocen."
  fool:
    name: Loco
    a: el Loco
    card: "Eres el Loco. Ganas en solitario si te linchan. Haz que sospechen de ti."
    help: "El Loco quiere que lo linchen. Si lo consigue, la partida termina y solo gana él."
  jester:
    name: Bufón
    a: el Bufón
    card: "Eres el Bufón. Si te linchan, compartes la victoria de quien gane."
    help: "El Bufón quiere que lo linchen. La partida sigue, y él comparte la victoria de quien gane."
  drifter:
    name: Vagabundo
    a: el Vagabundo
    card: "Eres el Vagabundo. Si llegas con vida al final, compartes la victoria de quien gane."
    help: "El Vagabundo no tiene bando, y comparte cualquier victoria si vive para verla."
  serial_killer:
    name: Asesino en Serie
    a: el Asesino en Serie
    card: "Eres el Asesino en Serie. Ganas si llegas a los dos últimos. La manada no te mata. De noche: matar NOMBRE."
    help: "El Asesino en Serie puede usar matar NOMBRE cada noche, sobrevive a los ataques de la manada y gana cuando queda como mucho otra persona con vida. Mientras viva, no gana ningún bando."
    prompt: "¿A quién vas a atacar esta noche? matar NOMBRE, o pasar."
    ask: "¿Matar a {target}?"
    chosen: "Esta noche atacarás a {target}."
    deed: "{player} atacó a {target}"
  sibling:
    name: Hermano
    a: un Hermano
    card: "De tu familia, y no {siblings?es lobo|son lobos}: {siblings}."
    help: "Los Hermanos se conocen y saben que no son lobos, pero no qué rol tiene cada cual."
  alpha:
    name: Alfa
    a: el Alfa
    card: "Como Alfa, tú decides por la manada."
    help: "El Alfa es un lobo que decide la víctima de la manada, digan lo que digan los demás."
  wizard:
    name: Hechicero
    a: el Hechicero
    card: "Como Hechicero, busca también a la Vidente: adivinar NOMBRE."
    help: "El Hechicero es un lobo que además puede usar adivinar NOMBRE cada noche, para saber si esa persona es la Vidente."
    prompt: "Busca a la Vidente: adivinar NOMBRE."
    ask: "¿Consultar el agua sobre {target}?"
    chosen: "Al amanecer sabrás si {target} es la Vidente."
    deed: "{player} consultó el agua sobre {target}"
  fighter:
    name: Luchador
    a: el Luchador
    card: "Como Luchador, a veces te llevas contigo a quien te mate."
    help: "El Luchador es un lobo que se lleva consigo a quien lo mata, si es el Asesino, el Superviviente, el Guerrero o la Bala de Plata."
  unseen:
    name: Invisible
    a: el Invisible
    card: "Como Invisible, engañas una vez a la Vidente."
    help: "El Invisible es un lobo que parece un Aldeano la primera noche que lo examina una Vidente."
  stealthy:
    name: Sigiloso
    a: el Sigiloso
    card: "Como Sigiloso, burlas una vez al Investigador."
    help: "El Sigiloso es un lobo que pasa inadvertido la primera noche en que un Investigador lo habría visto."

forms:
  # "bob es la Vidente", "bob no es lobo"
  es: {not_wolf: no es lobo, other: "es {a}"}
  # "Gana la aldea", "Ganan los lobos"
  gana: {wolves: Ganan, nobody: No gana, other: Gana}
  # "a la Vidente", "al Cazador"
  al:
    other: "a {a}"
    investigator: "al {name}"
    guardian: "al {name}"
    assassin: "al {name}"
    warrior: "al {name}"
    angel: "al {name}"
    survivalist: "al {name}"
    doctor: "al {name}"
    hunter: "al {name}"
    cop: "al {name}"
    apprentice: "al {name}"
    tracker: "al {name}"
    lookout: "al {name}"
    bodyguard: "al {name}"
    roleblocker: "al {name}"
    jailkeeper: "al {name}"
    vigilante: "al {name}"
    avenger: "al {name}"
    mayor: "al {name}"
    prince: "al {name}"
    blessed: "al {name}"
    cursed: "al {name}"
    lycan: "al {name}"
    wild_child: "al {name}"
    werekitten: "al {name}"
    minion: "al {name}"
    traitor: "al {name}"
    fool: "al {name}"
    jester: "al {name}"
    drifter: "al {name}"
    serial_killer: "al {name}"
    alpha: "al {name}"
    wizard: "al {name}"
    fighter: "al {name}"
    unseen: "al {name}"
    stealthy: "al {name}"

rulesets:
  balanced: "Repartos ajustados para una partida pareja con cualquier número de jugadores. Cada muerte descubre su carta."
  basic: "Un lobo y ningún otro rol. Se condena a quien tenga más votos."
  blind: "Roles sorteados en secreto y lobos con poderes. De quien muere solo se sabe si era lobo."
  c9: "Siete jugadores, dos lobos. Una moneda decide si hay Policía, y otra si hay Médico."
  chaos: "Un sorteo secreto y equilibrado entre todos los roles. No te fíes de nadie."
  classic: "El favorito del IRC. Cuanta más gente, más roles: de la Vidente y el Maldito a los que van por su cuenta."
  doctor: "Un lobo, un Médico y un Cazador. Los linchamientos no revelan nada."
  aiwolf: "El juego del concurso AIWolf, con votos secretos y muertes que no revelan nada."
  hollow: "Los personajes del juego de mesa: la Vidente, la Bruja, el Vengador y Cupido."
  matrix6: "Nueve jugadores, dos lobos y uno de seis repartos, elegido en secreto."
  pure: "Lobos, una Vidente y un Protector. Cada muerte descubre su carta."
  witch_hunt: "Se apartan dos cartas sin verlas, así que puede que no haya lobo. ¿Te atreves a votar por la paz?"
  lykos: "La partida habitual de lykos, con chamanes, cortesana y traidor."
  lykos_classic: "El reparto más antiguo de lykos, con borracho y pistolero. Nadie puede abstenerse."
  lykos_random: "Un lobo que mata, y cualquier papel en cada uno de los demás asientos."
  aleatoire: "Tótems que matan o protegen, un fantasma vengativo y mucha suerte."
  alpha: "Un lobo alfa cuyo mordisco transforma, licántropos y un médico que los cura."
  charming: "Un flautista gana si encanta a todos antes de que venza un bando."
  evilvillage: "Casi toda la aldea sirve a los lobos, y unos pocos leales deben cazar en secreto."
  foolish: "Si linchan al loco, se acaba la partida, así que votad con cuidado."
  guardian: "Los lobos no ganan por número mientras viva un guardián."
  lycan: "Los licántropos atacados engrosan la manada, y los cazadores la merman."
  mad: "Un científico loco se lleva a sus vecinos, y cada arma tiene una bala."
  masquerade: "Los niños salvajes cambian de bando, y algunos papeles se echan a suertes."
  mudkip: "Empieza de día, nadie se abstiene y se lincha a todos los que empatan en cabeza."
  sleepy: "Cabalga un jinete sin cabeza, y la muerte del sacerdote despierta cosas peores."
  noreveal: "Las muertes no revelan nada, y los místicos llevan la cuenta."
  drunkfire: "Casi todos tienen un arma, y muchos están borrachos."
  kaboom: "Científicos locos, asientos que cambian y un lobo bendecido."
  rapidfire: "Una muerte desata la siguiente. Si mueren todos, ganan todos."
  valentines: "Cada aldeano es un casamentero, y una cadena de enamorados puede ganar."
