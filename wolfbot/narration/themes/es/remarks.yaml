# The wordings of a list take turns among four characters: blunt, careful, warm and wry.
remarked:
  named_by_claim:
    - "<{player}> Han señalado a {target} como lobo. A mí me basta."
    - "<{player}> Ya hemos oído lo que se ha descubierto de {target}."
    - "<{player}> Yo me creo lo que han visto. Es {target}."
    - "<{player}> Vaya, {target}. Eso que han descubierto te deja en mal lugar."
  false_claim:
    - "<{player}> {target} miente sobre su rol. ¿Para qué mentiría alguien de la aldea?"
    - "<{player}> Lo que declara {target} no puede ser cierto."
    - "<{player}> Lo siento, pero a {target} no le creo ni una palabra."
    - "<{player}> Preciosa historia, {target}. Lástima que no cuadre."
  shielded_wolf:
    - "<{player}> Ahí están los votos: {target} intentó salvar a un lobo."
    - "<{player}> Cuando teníamos a un lobo al pie de la horca, {target} miró para otro lado."
    - "<{player}> {target} no quiso votar contra aquel lobo. ¿Por qué?"
    - "<{player}> A juzgar por sus votos, {target} siente debilidad por los lobos."
  hanged_innocent:
    - "<{player}> {target} votó contra alguien inocente. Yo no."
    - "<{player}> No se me olvida contra quién votó {target}."
    - "<{player}> Todavía me duele que {target} votara contra uno de los nuestros."
    - "<{player}> Cuántas ganas tenía {target} de colgar a alguien inocente."
  by_elimination:
    - "<{player}> Tiene que ser {target}. ¿Quién más, si no?"
    - "<{player}> Si descarto a la gente de fiar, queda {target}."
    - "<{player}> Ya confío en tanta gente que solo puede ser {target}."
    - "<{player}> Se nos acaban los sospechosos. Hola, {target}."
  too_quiet:
    - "<{player}> ¿No tienes nada que decir, {target}?"
    - "<{player}> {target} habla muy poco."
    - "<{player}> No hemos oído nada de {target}, y eso me inquieta."
    - "<{player}> Hay que ver lo bien que escucha {target}."
  hunch:
    - "<{player}> {target}. Sin pruebas, puro olfato."
    - "<{player}> Tenemos poco en que basarnos. Yo probaría con {target}."
    - "<{player}> Hay algo en {target} que no me gusta, aunque no sé qué."
    - "<{player}> Si tengo que adivinar, y parece que sí: {target}."
    - "<{player}> Alguien tiene que ser. Yo digo {target}."
    - "<{player}> Es solo una corazonada, pero no pierdo de vista a {target}."
    - "<{player}> Ojalá me equivoque, pero {target} me da mala espina."
    - "<{player}> No tengo pruebas contra {target}, y eso no me va a detener."
  trust:
    - "<{player}> Yo le creo a {target}."
    - "<{player}> La versión de {target} se sostiene, por ahora."
    - "<{player}> ¡En esto estoy con {target}!"
    - "<{player}> Sin que sirva de precedente, le creo a {target}."
  denial:
    - "<{player}> No soy lobo, {target}."
    - "<{player}> Te equivocas, {target}, o quieres que nos equivoquemos."
    - "<{player}> ¿Yo? ¡Ay, {target}, si estoy de tu lado!"
    - "<{player}> Cuélgame, {target}, y verás cuánto te equivocas."
    - "<{player}> Fallaste, {target}. Prueba otra vez."
    - "<{player}> Dime una sola cosa que haya hecho, {target}."
    - "<{player}> Eso duele, {target}. Solo he querido ayudar."
    - "<{player}> Me halagas, {target}, pero no."
  no_wolf:
    - "<{player}> Yo creo que aquí no hay ningún lobo."
    - "<{player}> Las noches son demasiado tranquilas. Puede que no haya lobo."
    - "<{player}> ¿Y si al final aquí somos todos amigos?"
    - "<{player}> Tanta calma... ¿y si nunca hubo lobo?"
  wait:
    - "<{player}> Podemos perder otra noche, pero no fallar otra vez. Abstención."
    - "<{player}> Un veredicto equivocado y perdemos. Prefiero esperar una noche."
    - "<{player}> Por favor, esperemos una noche. Un error ahora y se acabó."
    - "<{player}> Propongo no hacer nada. Fallar hoy es perder la partida."
  own_finding:
    - "<{player}> Yo investigué a {target}. Culpable."
    - "<{player}> Lo que descubrí señala a {target}. No necesito más."
    - "<{player}> Ojalá no fuera así, pero descubrí a {target} con mis propios ojos."
    - "<{player}> Le eché un vistazo a {target}, y no me gustó lo que vi."
  named_by:
    - "<{player}> {other} descubrió que {target} es culpable. Punto."
    - "<{player}> Según {other}, {target} es culpable, y me parece creíble."
    - "<{player}> Yo le creo a {other}, que dice que es {target}."
    - "<{player}> {other} le echó un vistazo a {target}. No fue bonito."
  confessed:
    - "<{player}> {target} confesó. Con eso basta."
    - "<{player}> {target} lo ha admitido. Sea broma o no, no puedo ignorarlo."
    - "<{player}> ¡Pero si nos lo dijo {target}! ¿Quién diría algo así?"
    - "<{player}> {target} confesó, y sería de mala educación no hacerle caso."
  changed_story:
    - "<{player}> {target} cambió de versión. Eso lo hace quien miente."
    - "<{player}> Las declaraciones de {target} se contradicen."
    - "<{player}> {target} nos dijo primero una cosa y luego otra. Eso me preocupa."
    - "<{player}> Me gustaba más la primera versión de {target}."
  rival_claim:
    - "<{player}> {target} dice ser {role}, igual que {other}. Yo digo que miente {target}."
    - "<{player}> Dos dicen ser {role}, y la versión de {other} encaja mejor que la de {target}."
    - "<{player}> Quisiera creer las dos versiones, pero confío más en {other} que en {target}."
    - "<{player}> ¿Así que {other} es {role}, y también {target}? Me quedo con {other}."
  spared:
    - "<{player}> {other} era culpable, y el voto de {target} fue a otra parte."
    - "<{player}> Cuando condenamos a {other}, {target} no votó con nosotros."
    - "<{player}> Atrapamos a {other}, pero {target} no quiso ayudar. ¿Por qué?"
    - "<{player}> Qué pocas ganas tenía {target} de votar contra {other}."
  voted_against:
    - "<{player}> {target} votó contra {other}, que era inocente."
    - "<{player}> {other} resultó ser inocente, y tenía el voto de {target}."
    - "<{player}> Pobre {other}, era inocente. {target} votó en su contra; yo no."
    - "<{player}> {target} eligió a {other}, y ya sabemos cómo acabó eso."
  spoke_against:
    - "<{player}> {target} insistió en linchar a {other}, que era inocente."
    - "<{player}> {target} argumentó contra {other}, y se equivocó."
    - "<{player}> {target} nos dijo que era {other}, y no lo era."
    - "<{player}> Qué claro tenía {target} lo de {other}, ¿verdad?"
  persuaded:
    - "<{player}> {other} dice que {target}, y no tengo nada mejor."
    - "<{player}> No tengo pruebas contra {target}. Me baso en la palabra de {other}."
    - "<{player}> {other} me ha convencido: {target}."
    - "<{player}> {target}. Si sale mal, fue idea de {other}."
  crowd:
    - "<{player}> Yo quiero a {other} en la horca, pero los votos van a {target}."
    - "<{player}> Mi primera opción es {other}, pero solo hay mayoría posible contra {target}."
    - "<{player}> Preferiría votar contra {other}, pero no podemos dividirnos, así que {target}."
    - "<{player}> Nadie me sigue con lo de {other}, así que me conformo con {target}."
  vouch:
    - "<{player}> No. {other} descartó a {target}."
    - "<{player}> {other} ya descartó a {target}. No voy a perder un día con eso."
    - "<{player}> ¡{target} no! {other} responde por {target}."
    - "<{player}> ¿{target}? ¿A quien descartó {other}? Qué audacia."
  relent:
    - "<{player}> Está bien. {target} no, por ahora."
    - "<{player}> Hoy le doy a {target} el beneficio de la duda."
    - "<{player}> Bueno, me has convencido. Dejo en paz a {target}."
    - "<{player}> Qué conmovedor. Por mi parte, {target} se libra."
  unchallenged:
    - "<{player}> Lo que declara {target} encaja con los hechos."
    - "<{player}> He sopesado lo que declara {target}, y lo más probable es que sea cierto."
    - "<{player}> Sería una mentira muy arriesgada para {target}."
    - "<{player}> Si {target} miente, es la mejor mentira que tenemos."
  changed_mind:
    - "<{player}> Defendí a {target}. Ya no."
    - "<{player}> Tengo que retirar lo que dije a favor de {target}."
    - "<{player}> De verdad que le creía a {target}, pero ha cambiado algo."
    - "<{player}> En cuanto a mis elogios a {target}: mejor olvidarlos."
  changed_for_crowd:
    - "<{player}> Defendí a {target}, pero hace falta un veredicto y los votos están ahí."
    - "<{player}> Hablé a favor de {target}, pero ya no hay mayoría posible para otro nombre."
    - "<{player}> Lo siento, {target}. Di la cara por ti, pero estoy en minoría."
    - "<{player}> Defendí a {target}, pero sé contar. Los votos están ahí."
  changed_for_want_of_better:
    - "<{player}> Defendí a {target}, pero ahora el resto parece más limpio."
    - "<{player}> Hablé a favor de {target}, pero ahora dudo menos de los demás."
    - "<{player}> Lo siento, {target}. Ahora confío más en los demás."
    - "<{player}> Sí, defendí a {target}, pero me he quedado sin sospechosos mejores."
  cleared_by:
    - "<{player}> {other} ya me descartó, {target}. Presta atención."
    - "<{player}> {other} ha confirmado mi inocencia, {target}."
    - "<{player}> ¡Pero si {other} responde por mí, {target}!"
    - "<{player}> Las quejas a {other}, {target}, que ya me descartó."
  my_record:
    - "<{player}> Yo voté contra {other}, {target}. Compruébalo."
    - "<{player}> Repasa los votos, {target}: ayudé a condenar a {other}."
    - "<{player}> ¡Pero si ayudé a atrapar a {other}, {target}!"
    - "<{player}> Claro, {target}, y voté contra {other} solo para disimular."
  counter:
    - "<{player}> Qué curioso, {target}. Iba a decir lo mismo de ti."
    - "<{player}> Tú encabezas mi propia lista, {target}."
    - "<{player}> Ay, {target}. Y yo que ya tenía mis dudas sobre ti."
    - "<{player}> ¿Me acusas antes de que te acuse yo, {target}? Qué hábil."
  agreed:
    - "<{player}> Sí. {target}."
    - "<{player}> Yo venía pensando lo mismo de {target}."
    - "<{player}> ¡Puede que tengas razón con lo de {target}, {asker}!"
    - "<{player}> ¿{target}? Podría dejarme convencer."
    - "<{player}> {asker} tiene razón. Fuera {target}."
    - "<{player}> Eso merece un voto, {asker}. {target}, entonces."
    - "<{player}> Estoy contigo, {asker}. Probemos con {target}."
    - "<{player}> Por fin una idea sensata: {target}."
  unconvinced:
    - "<{player}> ¿{target}? No lo veo."
    - "<{player}> Necesitaría algo más contra {target}, {asker}."
    - "<{player}> Puede ser, {asker}, pero aún no me atrevo a ir contra {target}."
    - "<{player}> Con qué seguridad dices {target}, {asker}."
    - "<{player}> Decirlo no es probarlo, {asker}. Mi apuesta no es {target}."
    - "<{player}> Tomo nota, {asker}, pero {target} no encabeza mi lista."
    - "<{player}> ¿Tú crees? Hay alguien que me preocupa más que {target}."
    - "<{player}> Lo de {target} es una teoría. Yo prefiero la mía."
  heard_you:
    - "<{player}> Ya te oí la primera vez, {asker}."
    - "<{player}> Repetirlo no aporta nada, {asker}."
    - "<{player}> Te hemos oído, {asker}, de verdad."
    - "<{player}> Ah, la segunda vez es mucho más cierto, {asker}."
  said_before:
    - "<{player}> La misma respuesta de antes, {asker}."
    - "<{player}> No tengo nada que añadir, {asker}."
    - "<{player}> Ya te he dicho todo lo que puedo, {asker}."
    - "<{player}> Lee más arriba, {asker}. Está todo ahí."
  is_dead:
    - "<{player}> {target} ya murió, {asker}."
    - "<{player}> {target} ya no está en la partida."
    - "<{player}> Ay, {asker}. Ya perdimos a {target}."
    - "<{player}> {target} tiene una coartada excelente: está en el cementerio."
  thanks:
    - "<{player}> Exacto, {target}."
    - "<{player}> Te lo agradezco, {target}, aunque eso no demuestra nada de ti."
    - "<{player}> ¡Gracias, {target}!"
    - "<{player}> Cuidado, {target}, que la gente va a murmurar."
  no_danger:
    - "<{player}> Nadie va contra {target}."
    - "<{player}> Por ahora, hoy no hay nada contra {target}."
    - "<{player}> No te preocupes, hoy nadie ha acusado a {target}."
    - "<{player}> Gran defensa de {target}. Solo le falta una acusación."
  claim_noted:
    - "<{player}> Ya veremos, {target}."
    - "<{player}> Tomo nota, {target}. ¿Alguien lo desmiente?"
    - "<{player}> Me gustaría creerte, {target}."
    - "<{player}> Vaya noticia, {target}. Si es cierta."
  seen_before:
    - "<{player}> La otra vez también dijiste ser {role} el día 1, {target}, y eras lobo."
  false_finding:
    - "<{player}> Eso es mentira, {target}."
    - "<{player}> Ese resultado es falso, {target}."
    - "<{player}> No creáis a {target}. ¡Soy inocente!"
  too_keen:
    - "<{player}> Tienes demasiadas ganas de que te votemos, {target}."
    - "<{player}> Eso diría quien gana si lo echan, {target}."
  plain_claim:
    - "<{player}> Eso dice todo el mundo, {target}."
    - "<{player}> Tomo nota, {target}, pero no se puede comprobar."
    - "<{player}> ¡Eso espero, {target}!"
    - "<{player}> Qué casualidad, {target}. Como todo el mundo."
  told_role:
    - "<{player}> Soy {role}, {asker}. Ya lo sabes."
    - "<{player}> Ya lo declaré, {asker}: soy {role}."
    - "<{player}> ¡Soy {role}, {asker}, de verdad!"
    - "<{player}> Sigo siendo {role}, {asker}."
  plain_role:
    - "<{player}> Soy {role}. Siguiente pregunta."
    - "<{player}> Puedes anotar que soy {role}, {asker}."
    - "<{player}> ¡Solo soy {role}, {asker}!"
    - "<{player}> Soy {role}, {asker}. Pero ¿qué te iba a decir yo?"
  keeps_role:
    - "<{player}> No te lo digo, {asker}."
    - "<{player}> Prefiero no decirlo, {asker}. Solo ayuda al otro bando a elegir."
    - "<{player}> Pregúntamelo cuando haga falta, {asker}."
    - "<{player}> ¿Y arruinar la sorpresa, {asker}?"
    - "<{player}> Tú primero, {asker}."
    - "<{player}> Si todos respondemos a eso, los roles útiles mueren primero."
  yesterday:
    - "<{player}> Ayer {target} era el mejor voto que tenía."
    - "<{player}> Con lo que sabíamos ayer, votar contra {target} era razonable."
    - "<{player}> Hice lo que pude, {asker}. Ayer todo apuntaba a {target}."
    - "<{player}> Lo de {target} parecía buena idea en su momento."
  no_view:
    - "<{player}> No voy a por {target}. Ahora no."
    - "<{player}> No puedo descartar a {target}, pero por ahora no es mi elección."
    - "<{player}> La verdad, aún no sé qué pensar de {target}."
    - "<{player}> ¿{target}? Sigo deliberando."
  moved_on:
    - "<{player}> Eso fue antes. Ya no voy a por {target}."
    - "<{player}> Sospeché de {target}, pero lo he reconsiderado."
    - "<{player}> Dudaba de {target}, ¡pero he cambiado de idea!"
    - "<{player}> Lo de {target} fue un capricho."
  trusts_nobody:
    - "<{player}> Todavía no me fío de nadie."
    - "<{player}> Nadie más ha dicho nada en lo que pueda confiar."
    - "<{player}> ¡Ojalá supiera a quién creer!"
    - "<{player}> A mí, en un buen día."
  found_guilty:
    - "<{player}> Investigué a {target}. Culpable."
    - "<{player}> Como ya dije, {asker}: {target} es culpable."
    - "<{player}> Miré a {target}, {asker}, y me temo que son malas noticias."
    - "<{player}> A {target}, y no me gustó lo que vi."
  found_innocent:
    - "<{player}> Investigué a {target}. Inocente."
    - "<{player}> Como ya dije, {asker}: {target} es inocente."
    - "<{player}> Miré a {target}, {asker}, ¡y son buenas noticias!"
    - "<{player}> A {target}. Inocente, qué decepción."
  no_findings:
    - "<{player}> Nada que contar, {asker}."
    - "<{player}> No tengo nada que decirte sobre la noche, {asker}."
    - "<{player}> Lo siento, {asker}, no traigo noticias de la noche."
    - "<{player}> Mis noches son cosa mía, {asker}."
    - "<{player}> Por mi parte, sin resultados, {asker}."
    - "<{player}> Si tengo algo que contar, {asker}, yo elegiré el momento."
    - "<{player}> ¡Ojalá tuviera algo que contarte, {asker}!"
    - "<{player}> Hoy no hay revelaciones, {asker}."
  not_guilty:
    - "<{player}> Soy inocente, {asker}. Mira cómo voto."
    - "<{player}> Aún no puedo demostrarlo, {asker}, pero estoy de tu lado."
    - "<{player}> ¡Soy de los tuyos, {asker}, de verdad!"
    - "<{player}> Inocente, {asker}. Pero ¿quién diría otra cosa?"
    - "<{player}> Conmigo perderías un día, {asker}."
    - "<{player}> Soy inocente, {asker}. Júzgame por mis votos."
    - "<{player}> Créeme, {asker}, por favor. ¡No he hecho nada!"
    - "<{player}> Me declaro inocente, {asker}."
  no_case:
    - "<{player}> No hay acuerdo, así que no cae nadie."
    - "<{player}> Hoy ninguna acusación tiene suficiente peso."
    - "<{player}> Hoy no tengo corazón para elegir a nadie."
    - "<{player}> Hoy voto por una tarde tranquila."
  question:
    - "<{player}> {target}, danos un nombre."
    - "<{player}> {target}, ¿de quién sospechas?"
    - "<{player}> ¿Tú qué opinas, {target}? ¿Quién te preocupa?"
    - "<{player}> ¿Sospechas de alguien, {target}, o solo vienes a mirar?"
    - "<{player}> Te toca, {target}. ¿Quién es?"
    - "<{player}> Me gustaría oír tu opinión antes de decidir, {target}."
    - "<{player}> Ayúdanos, {target}. ¿A quién elegirías?"
    - "<{player}> Ilumínanos, {target}. ¿Quién fue?"
  last_words:
    - "<{player}> Estás a punto de caer, {target}. Si tienes un rol, dilo."
    - "<{player}> Los votos van contra ti, {target}. ¿Hay algo que debamos saber?"
    - "<{player}> ¡Di algo, {target}! ¿Por qué no deberías ser tú?"
    - "<{player}> Este sería un buen momento para defenderte, {target}."
  same_trick:
    - "<{player}> {target} también dijo ser {role} el día 1 la otra vez, y mentía."
    - "<{player}> Esto ya lo vimos: {target}, {role}, día 1. Era falso."
  victim_suspected:
    - "<{player}> {other} fue contra {target}, y ya no está."
    - "<{player}> ¿A quién le conviene la muerte de {other}? A {target}."
    - "<{player}> {other} sospechaba de {target}, y mirad."
    - "<{player}> Qué bien le viene a {target} que {other} calle."
  switched:
    - "<{player}> {target} dijo {other} y luego votó otra cosa."
    - "<{player}> ¿No quería {target} a {other} hace un momento?"
  bandwagon:
    - "<{player}> {target} se sumó contra {other} sin decir nada."
    - "<{player}> {target} sigue los votos contra {other} sin dar razones."
  eager:
    - "<{player}> {target} va contra {other} sin nada. ¿A qué tanta prisa?"
    - "<{player}> {target} señala a {other} sin pruebas."
    - "<{player}> Qué rápido fue {target} a por {other}."
    - "<{player}> {target} quiere que miremos a {other}. Yo miro a {target}."
  accused_me:
    - "<{player}> {target} va a por mí, y yo soy inocente."
    - "<{player}> {target} me señala: o es un error o es un plan."
  dodged:
    - "<{player}> A {target} le pedimos un nombre y no dio ninguno."
    - "<{player}> Seguimos esperando a {target}."
  no_stance:
    - "<{player}> {target} no ha nombrado a nadie hoy."
    - "<{player}> Otros se han mojado. {target}, no."
    - "<{player}> {target} espera a ver por dónde sopla."
    - "<{player}> {target} ha venido a mirar."
  pressure:
    - "<{player}> Apretemos a {target}, a ver qué sale."
    - "<{player}> Quiero ver cómo reacciona {target}."
    - "<{player}> Empecemos por {target}, a ver quién sale en su defensa."
    - "<{player}> Pinchemos a {target}. Por la ciencia."
  puzzled:
    - "<{player}> No te entiendo, {asker}. Pregúntame quién o por qué."
    - "<{player}> No lo he entendido, {asker}. Dilo más fácil."
  greeted:
    - "<{player}> Te escucho, {asker}."
    - "<{player}> ¡Hola, {asker}! ¿De quién sospechas?"
  obliged:
    - "<{player}> Muy bien, {asker}."
    - "<{player}> ¡Todo bien, {asker}!"
  glad:
    - "<{player}> Bien. Vota a {target}, {asker}."
    - "<{player}> Coincidimos en {target}, {asker}."
  admits_weak:
    - "<{player}> Es poco, sí. ¿Hay algo mejor que {target}?"
    - "<{player}> Cierto, no es una prueba. Aun así, {target}."
  stands_firm:
    - "<{player}> Consta, {asker}. Sigo con {target}."
    - "<{player}> Es más de lo que hay contra nadie, {asker}. {target}."
  weighed:
    - "<{player}> Puede ser, {asker}. Sigo con {target}."
    - "<{player}> Es posible, {asker}, pero no consta. Para mí, {target}."
  taken_back:
    - "<{player}> Retirado, {asker}."
    - "<{player}> Vale, {asker}. Pero lo recordaré."
  no_skip:
    - "<{player}> No. Eso les regala una noche. {target}."
    - "<{player}> El voto es nuestra única arma, {asker}. {target}."
  claimed_late:
    - "<{player}> Quien habla pronto muere pronto, {asker}."
    - "<{player}> Antes solo habría sido un blanco, {asker}."
  claimed_early:
    - "<{player}> Lo dije el primer día, {asker}."
  bided_time:
    - "<{player}> No he declarado nada, {asker}."
  was_listening:
    - "<{player}> Escuchaba, {asker}. ¿Un nombre? {target}."
    - "<{player}> Cierto, {asker}. Me inclino por {target}."
  owned_change:
    - "<{player}> Sí, he cambiado. Ahora, {target}."
    - "<{player}> Cierto, {asker}. Ahora {target} es mejor voto."
  came_round:
    - "<{player}> Lo he pensado mejor sobre {target}."
    - "<{player}> Fui demasiado indulgente con {target}."
  half_heard:
    - "<{player}> No te he entendido del todo, {asker}. Yo sospecho de {target}."
  runner_up:
    - "<{player}> {target} está alto en mi lista, aunque no lo primero."
    - "<{player}> Yo también he pensado en {target}, {asker}."
  if_pressed:
    - "<{player}> Si me obligas, {target}. Pero prefiero esperar una noche."
    - "<{player}> Quizá {target}, pero hoy no basta."
  why_wait:
    - "<{player}> Quedamos {total}, con hasta {count} culpables. Fallar es perder; esperar, no."
    - "<{player}> Solo tenemos un intento, {asker}. Mañana habrá un sospechoso menos."
  will_wait:
    - "<{player}> De acuerdo, {asker}. Hoy, nadie."
  proves_nothing:
    - "<{player}> Un culpable diría lo mismo, {asker}."
  has_voted:
    - "<{player}> Ya he votado a {target}, {asker}."
  will_decide:
    - "<{player}> Ya voy, {asker}. De momento, {target}."
  go_on:
    - "<{player}> Habla, {asker}. Te escuchamos."
  advice_noted:
    - "<{player}> Quien deba oírlo ya lo ha oído, {asker}."
    - "<{player}> Cada cual juega su carta, {asker}."
  mourned:
    - "<{player}> Echaremos de menos a {target}, {asker}."
  consoled:
    - "<{player}> Ánimo, {asker}. Aún no hemos perdido."
  credited:
    - "<{player}> Acertaste con {target}, {asker}."
  one_down:
    - "<{player}> Nos libramos de {target}. Sigamos."
  none_caught:
    - "<{player}> Aún no hemos pillado a nadie, {asker}."
  amused:
    - "<{player}> Muy gracioso, {asker}."
  no_votes_on:
    - "<{player}> No hay votos contra {target}."
  held_out:
    - "<{player}> No votaron a {target}: {group}."
  yet_to_vote:
    - "<{player}> Faltan por votar: {group}."
  ballot:
    - "<{player}> {target} vota a {other}."
  ballot_then:
    - "<{player}> Ayer {target} votó a {other}."
  no_ballot:
    - "<{player}> {target} no ha votado a nadie últimamente."
  clears:
    - "<{player}> Según {target}, podemos descartar a {group}."
  no_clears:
    - "<{player}> Nadie de nosotros está descartado."
  holders_are:
    - "<{player}> {group} dicen ser {role}."
  see_rules:
    - "<{player}> Eso está en las reglas, {asker}: !ayuda y el nombre del papel."
  still_alive:
    - "<{player}> {target} sigue con vida, {asker}."
  quiet_night:
    - "<{player}> Anoche no murió nadie."
  why_claimed:
    - "<{player}> Para que no perdáis un día conmigo, {asker}."
  prefers_another:
    - "<{player}> Para mí no es {target}, sino {other}."
    - "<{player}> Me preocupa más {other} que {target}, {asker}."
  why_checked:
    - "<{player}> No sabía qué pensar de esa persona, {asker}."
  keeps_plans:
    - "<{player}> No lo diré, {asker}. Nos están escuchando."
  keeps_target:
    - "<{player}> Soy {role}, {asker}, pero mis noches no prueban nada."
  advice_taken:
    - "<{player}> Pensaré en {target}, {asker}."
  lie_noted:
    - "<{player}> Así que mentiste, {asker}. No lo olvidaré."
  hid_role:
    - "<{player}> Es cierto, {asker}. Oculté mi carta mientras pude."
  unmasked:
    - "<{player}> Se acabó, {asker}. Tenemos los votos."
  abstained:
    - "<{player}> No lo tenía claro, {asker}."
  moved_for_votes:
    - "<{player}> Mi primera opción no iba a salir, {asker}, así que cambié."
  unclaimed:
    - "<{player}> Aún no han dicho su papel: {group}."
  no_night:
    - "<{player}> Aún no ha habido noche, {asker}."
  last_chance:
    - "<{player}> Quedamos {total}, hasta {count} culpables. Un fallo y puede acabarse."
  can_miss:
    - "<{player}> Quedamos {total}, hasta {count} culpables. Aún cabe un fallo."
  count_wrong:
    - "<{player}> Cuenta otra vez, {asker}: quedamos {total}, hasta {count} culpables."
  holder_is:
    - "<{player}> {target} dice ser {role}."
  holder_none:
    - "<{player}> Nadie ha dicho ser {role}."
  holder_absent:
    - "<{player}> En esta partida nadie es {role}."
  not_on_record:
    - "<{player}> De eso no consta nada, {asker}."
  no_claim:
    - "<{player}> {target} no ha declarado nada."
  no_claims:
    - "<{player}> Nadie ha declarado un rol aún, {asker}."
  tally:
    - "<{player}> Va primero {target}, con {count}. Hacen falta {total}."
  no_votes:
    - "<{player}> Aún no hay votos contra nadie, {asker}."
  voted_by:
    - "<{player}> Contra {target}: {group}."
  voted_by_then:
    - "<{player}> Votaron a {target}: {group}."
  died_as:
    - "<{player}> {target} murió, y era {role}."
  no_deaths:
    - "<{player}> Aún no ha muerto nadie."
  conceded:
    - "<{player}> Cierto, {asker}."
    - "<{player}> Lo he mirado, {asker}, y tienes razón."
  refuted:
    - "<{player}> No, {asker}. Mira arriba."
    - "<{player}> Eso no consta, {asker}."
  word_only:
    - "<{player}> Eso se dijo de {target}, sí. No es una prueba."
  deal_yes:
    - "<{player}> Trato hecho, {asker}. {target}."
    - "<{player}> De acuerdo, {asker}: {target}, mientras tú también."
  deal_no:
    - "<{player}> No hay trato, {asker}. {target} no es mi opción."
    - "<{player}> Necesito una razón contra {target}, {asker}."
  deal_distrusted:
    - "<{player}> No, {asker}. Sospecho más de ti que de {target}."
  deal_on_whom:
    - "<{player}> ¿Contra quién, {asker}?"
  deal_off_news:
    - "<{player}> Rompo el trato sobre {target}. Ahora sabemos más."
  deal_off_votes:
    - "<{player}> No hay votos para {target}. Me cambio."
  deal_off_you:
    - "<{player}> Dijiste {target}, {other}, y votas otra cosa. Se acabó."
  press:
    - "<{player}> ¿Eso es todo contra {other}, {target}?"
    - "<{player}> ¿Por qué {other}, {target}?"
  seconded:
    - "<{player}> {other} tiene razón. {target}."
    - "<{player}> Yo también pensaba en {target}, {other}."
    - "<{player}> Estoy con {other}: {target}."
    - "<{player}> Me pesa, pero sí: {target}."
  objected:
    - "<{player}> Eso no basta contra {target}, {other}."
    - "<{player}> Qué dureza con {target}, {other}."
  silent:
    - "<{player}> Aún no has dicho nada, {target}. ¿Un nombre?"
    - "<{player}> ¿Juegas, {target}? ¿De quién sospechas?"
  prey_claimed:
    - "<{player}> {target} dice ser {role}. Ese es nuestro objetivo."
    - "<{player}> Puede que {target} sea de verdad {role}. No podemos arriesgarnos."
    - "<{player}> ¿Qué tal {target}, que dice ser {role}?"
    - "<{player}> Dicen que {target} es {role}. Qué amable al contárnoslo."
  prey_trusted:
    - "<{player}> {target}. De día no va a caer nunca."
    - "<{player}> Confían en {target}, así que tendrá que ser de noche."
    - "<{player}> {target} le cae bien a todo el mundo. ¿Vamos?"
    - "<{player}> {target} es demasiado popular."
  prey_any:
    - "<{player}> Esta noche, {target}. ¿Y tú?"
    - "<{player}> Propongo a {target}, pero seguiré tu elección."
    - "<{player}> ¿Qué tal {target} esta noche? ¡Tú decides!"
    - "<{player}> Esta noche se me antoja {target}. ¿Alguna objeción?"
  prey_guess:
    - "<{player}> Por nada. {target} sirve igual que cualquiera."
    - "<{player}> Aún no destaca nadie, así que {target} es solo una opción."
    - "<{player}> ¡Lo de {target} era solo una idea! ¿Tienes otra mejor?"
    - "<{player}> ¿Hace falta un motivo? {target} pasaba por ahí."
  prey_agreed:
    - "<{player}> {target}. Bien. Da la orden."
    - "<{player}> Lo de {target} tiene sentido. Elige y te sigo."
    - "<{player}> ¡Pues {target}! Elige y voy contigo."
    - "<{player}> ¿{target}? Qué buen gusto. Después de ti."
  prey_rather:
    - "<{player}> La mayor amenaza es {other}. Pero si eliges a {target}, te sigo."
    - "<{player}> Prefiero a {other} antes que a {target}, pero tú decides."
    - "<{player}> ¿De verdad? {other} me da más miedo que {target}. ¡Como tú veas!"
    - "<{player}> ¿{target}, teniendo ahí a {other}? Como quieras."
  prey_spared:
    - "<{player}> Entonces {target} no. {other}."
    - "<{player}> Dejamos a {target}. En su lugar propongo a {other}."
    - "<{player}> ¡Está bien, {target} vive! ¿Y qué tal {other}?"
    - "<{player}> Qué suerte tiene {target}. ¿Probamos la de {other}?"
  prey_impossible:
    - "<{player}> {target} no puede ser. Elige otra vez."
    - "<{player}> {target} no es una opción."
    - "<{player}> ¡Ay, {target} no! ¿Alguien más?"
    - "<{player}> ¿{target}? Fíjate mejor."
  will_vote:
    - "<{player}> Bien. Votaré a {target}."
  vote_lost:
    - "<{player}> {target} no sale. Me cambio."
  will_claim:
    - "<{player}> Bien. Diré que soy {role}."
  cannot_claim:
    - "<{player}> Eso no me lo creería nadie."
  will_back:
    - "<{player}> Te cubro, {target}, y no votaré contra ti."
  must_bus:
    - "<{player}> No tienes salida, {target}. Votaré contra ti para disimular, salvo que digas: no me vendas."
  will_bus:
    - "<{player}> Como quieras, {target}. No te cubriré."
  day_plan:
    - "<{player}> Hoy lo más fácil es {target}. ¿Voy?"
  day_vote:
    - "<{player}> Mi voto está en {target}. Dime si lo cambio."
  wont_claim:
    - "<{player}> Bien, no diré ser nada."
  plan_dropped:
    - "<{player}> Olvidado. ¿Qué hacemos entonces?"
  plan_steady:
    - "<{player}> Calma. Aún no hemos perdido."
  plan_pleased:
    - "<{player}> Vamos bien. Sin confiarse."
  will_keep_off:
    - "<{player}> Bien, {target}, no nos conocemos."
  plan_excused:
    - "<{player}> Tenía mis motivos. ¿A quién quieres ahora?"
  for_cover:
    - "<{player}> Para disimular. Otra cosa habría llamado la atención."
  plan_unclear:
    - "<{player}> No te entiendo. Dime una víctima, un voto o un rol."
  plan_noted:
    - "<{player}> Entendido."
  unfounded:
    - "<{player}> Nada sólido, {asker}. Lo de {target} es una suposición."
    - "<{player}> No puedo reprocharle nada a {target}. Quiero ver quién reacciona."
  my_role:
    - "<{player}> Yo soy {role}. Por eso lo sé."
    - "<{player}> Ese papel ya es mío: soy {role}."
  framed_me:
    - "<{player}> Esa historia me llama culpable, y no lo soy."
    - "<{player}> Dice que soy culpable, y eso es falso."
  finding_failed:
    - "<{player}> El resultado sobre {other} era falso. Vimos la carta."
    - "<{player}> Lo que nos contaron de {other} no era cierto."
  role_taken:
    - "<{player}> {other} era {role}. Vimos la carta."
    - "<{player}> Pero si {other} ya era {role}."
  came_second:
    - "<{player}> Esa historia llegó después de la de {other}."
    - "<{player}> Solo salió cuando {other} ya había hablado."
  came_cornered:
    - "<{player}> Esa historia solo salió bajo presión."
    - "<{player}> Bajo presión cualquiera dice tener un papel."
  finding_held:
    - "<{player}> El resultado sobre {other} era cierto."
    - "<{player}> Gracias a eso atrapamos a {other}."
  came_first:
    - "<{player}> Esa historia llegó antes que la de {other}."
    - "<{player}> Fue la primera, y {other} solo respondió."
  undisputed:
    - "<{player}> Nadie más dice ser {role}."
    - "<{player}> Nadie lo ha discutido."
  good_vote:
    - "<{player}> El voto contra {other} cuenta a favor."
    - "<{player}> Y el voto contra {other} fue bueno."
  finding_doubted:
    - "<{player}> Dije lo que tenía de {other}, {asker}. Algo me engañó."
    - "<{player}> No sé explicar lo de {other}, {asker}, pero no mentí."
  cleared_but:
    - "<{player}> Sí, {asker}. Pero un resultado puede engañar, y solo queda {other}."
    - "<{player}> Cierto, {asker}. Ahora los demás parecen más limpios que {other}."
  second_holder:
    - "<{player}> Sí, {other} tenía esa carta, {asker}. Yo también."
    - "<{player}> Sé cómo queda tras lo de {other}, {asker}. Aun así soy {role}."
  deduced:
    - "<{player}> No veo cartas, {asker}. Lo deduzco de lo que pasó de noche."
    - "<{player}> Como {role} no veo culpas, {asker}. El resto es deducción."
  checked_the_dead:
    - "<{player}> Elegí a {other} de noche, {asker}. No sabía quién moriría."
    - "<{player}> La mala suerte con {other} no es una mentira, {asker}."
  my_nights:
    - "<{player}> Uso mis noches lo mejor que puedo, {asker}. Los detalles solo ayudan al otro bando."
    - "<{player}> Elijo sin saber qué harán ellos, {asker}."
  real_one:
    - "<{player}> Soy {role}, {asker}. La otra historia es la falsa."
    - "<{player}> Una de las dos es mentira, {asker}, y no es la mía."
  testable:
    - "<{player}> Mis resultados están sobre la mesa, {asker}. Comprobadlos."
    - "<{player}> No he inventado nada, {asker}. Ya se verá."
  had_to_claim:
    - "<{player}> Hablé cuando no quedaba otra, {asker}. Antes me habrían matado de noche."
    - "<{player}> No quería decirlo, {asker}. Me obligasteis."
  nobody_disputes:
    - "<{player}> Soy {role}, {asker}, y nadie lo discute."
    - "<{player}> Nadie más dice ser {role}, {asker}."
  was_wrong:
    - "<{player}> Me equivoqué con {other}, {asker}. Equivocarse no es ser culpable."
    - "<{player}> Lo de {other} fue un error, {asker}, lo admito."
  misjudged:
    - "<{player}> Juzgué mal a {other}, {asker}. Fue un error, no lealtad."
    - "<{player}> {other} me engañó, {asker}."
  no_haste:
    - "<{player}> Ir rápido no es ser culpable, {asker}. Ya pensaba en {target}."
    - "<{player}> Solo pareció repentino, {asker}. Sigo con {target}."
  framed:
    - "<{player}> Cualquiera pudo matar a {other}, {asker}. Así me señalan a mí."
    - "<{player}> No tengo nada que ver con lo de {other}, {asker}."
  parting:
    - "<{player}> Ahórratelo, {asker}. Os equivocáis de persona."
    - "<{player}> Aún estás a tiempo, {asker}. Estoy de vuestro lado."
  claim_doubted:
    - "<{player}> No me creo lo de {target}."
    - "<{player}> Dudo de lo que dice {target}, {asker}."
  outweighed:
    - "<{player}> Eso cuenta contra {target}, pero {other} es peor."
    - "<{player}> Buen apunte sobre {target}, {asker}. Antes quiero a {other}."
  picks:
    - "<{player}> De esos, {target}."
    - "<{player}> Entre esos elijo a {target}, {asker}."
  next_suspect:
    - "<{player}> Después, {target}."
    - "<{player}> Luego miraría a {target}, {asker}."
  may_have_bussed:
    - "<{player}> Sí, votaste contra {other}, {asker}. Un cómplice también lo haría."
    - "<{player}> Tu voto contra {other} cuenta, {asker}, pero no es una prueba."
  one_of_many:
    - "<{player}> Contra {other} votaron {count}, sí. De ellos, de ti me fío menos, {asker}."
  why_quiet:
    - "<{player}> No murió nadie. Quizá protegieron a alguien, {asker}. No nos lo dicen."
  not_the_pack:
    - "<{player}> A {target} no lo mató su bando, {asker}. Alguien más puede matar de noche."
  killed_for_claim:
    - "<{player}> {target} dijo ser {role}. Será por eso, {asker}."
  killed_unexplained:
    - "<{player}> No se sabe quién mató a {target} ni por qué, {asker}."
  no_counter:
    - "<{player}> Nadie contradice a {target}, {asker}. Nadie más dice ser {role}."
  plan_partly:
    - "<{player}> Lo intentaré. Puedo prometer una víctima, un voto o un papel."
  no_read:
    - "<{player}> Ni idea. Nadie se ha delatado aún."
  meant_it:
    - "<{player}> Piensa lo que quieras, {asker}. Iba en serio."
    - "<{player}> Un inocente habría hecho lo mismo, {asker}."
  not_enough:
    - "<{player}> Es un punto contra {target}, pero no basta para mi voto."
  claim_it:
    - "<{player}> ¿Eso es un papel, {asker}? Di cuál."
  torn:
    - "<{player}> Aún no sé quién es {role} de verdad, {asker}."
  when_to_claim:
    - "<{player}> Solo con un resultado o en peligro, {asker}. Si no, mejor esconderse."
  few_results:
    - "<{player}> La otra noche no me dio nada útil, {asker}."
  you_first:
    - "<{player}> {other} también, sí. Pero tú primero, {asker}."
  was_right:
    - "<{player}> Fui contra {other}, y acerté, {asker}."
  its_you:
    - "<{player}> Tú, {target}. Es solo una suposición."
  look_at:
    - "<{player}> Mira a {target}, {asker}."
  trusts_more:
    - "<{player}> Me fío más de {target}."
  wont_confirm:
    - "<{player}> No confirmo nada, {asker}. Todavía no."
  saw_at_the_scene:
    - "<{player}> No vi ninguna carta, {asker}. Pero {other} estaba donde el crimen."
  saw_elsewhere:
    - "<{player}> No vi ninguna carta, {asker}. Pero {other} no estaba donde el crimen."
  several_deaths:
    - "<{player}> Un solo ataque no lo explica, {asker}."
  your_call:
    - "<{player}> Si nos sirve, sí. Tú decides."
  handy_excuse:
    - "<{player}> Eso dice todo el que es descubierto, {target}."
  learnt_by_choosing:
    - "<{player}> No veo cartas, {asker}. Elegí a {other} y saqué conclusiones de esa noche."
    - "<{player}> Usé mi habilidad con {other}, {asker}. Lo demás es deducción."
  chose_nobody:
    - "<{player}> A nadie, {asker}. No la he usado."
    - "<{player}> Aún no he usado mi habilidad, {asker}."
  nothing_to_choose:
    - "<{player}> Soy {role}, {asker}. De noche no elijo a nadie."
    - "<{player}> Soy {role} y de noche no hago nada, {asker}."
  only_seem:
    - "<{player}> Soy {role}, {asker}. Si me miran parezco culpable, pero no lo soy."
    - "<{player}> Soy {role}, {asker}. Eso es todo lo que muestra el resultado."
  one_of_us:
    - "<{player}> Yo soy {role}, {asker}. Así que mientes tú."
    - "<{player}> Es tu palabra contra la mía, {asker}, y la mía es cierta."
  held_back:
    - "<{player}> Lo de {other} no me convencía, {asker}. Por eso no me sumé."
    - "<{player}> ¡No lo tenía claro con {other}, {asker}!"
  how_it_looks:
    - "<{player}> Lo interpretas mal, {asker}. Los busco igual que tú."
    - "<{player}> Entiendo lo que parece, {asker}, pero no había ningún plan."
  named_falsely:
    - "<{player}> El resultado de {other} es falso, {target}. Soy inocente."
    - "<{player}> Sé lo que dijo {other}, {target}, y no es cierto."
  rings_truer:
    - "<{player}> No hay pruebas. {target} me suena más creíble."
    - "<{player}> Es una palabra contra otra, {asker}, y creo más a {target}."
  look_instead:
    - "<{player}> ¿Queréis un culpable? Probad con {target}."
    - "<{player}> El voto estaría mejor empleado en {target}."
  left_alive:
    - "<{player}> Pregúntaselo a ellos, {asker}. Quizá querían que dudaras de mí."
    - "<{player}> Puede que temieran una protección, {asker}."
  thin_case:
    - "<{player}> No respondo por {target}, {asker}. La acusación era floja."
    - "<{player}> Me pareció injusto con {target}, {asker}."
  two_for_one:
    - "<{player}> Los enamorados mueren juntos, {asker}. Habría que estar seguros."
  forgiven:
    - "<{player}> No pasa nada, {asker}."
    - "<{player}> Sin rencor, {asker}. Es parte del juego."
  lie_low:
    - "<{player}> Mañana, calma: no admitimos nada y vamos a por {target}."
  plan_forgiven:
    - "<{player}> No pasa nada. Lo importante es ganar."
  plan_rules:
    - "<{player}> Pregunta con !ayuda y el nombre del papel. Esto solo lo leemos los nuestros."
  unheard:
    - "<{player}> Hoy aún no hemos oído a {group}."
  all_heard:
    - "<{player}> Hoy ya ha hablado todo el mundo, {asker}."
  no_ties:
    - "<{player}> No sé qué carta tiene {other}, {asker}. Coincidir no nos hace cómplices."
  not_revenge:
    - "<{player}> No es venganza, {asker}. Sé que soy inocente, así que quien va a por mí me resulta sospechoso."
  plausible:
    - "<{player}> Puede ser, {asker}. No nos cuentan qué le pasó a {target}."
  may_be_fooled:
    - "<{player}> Un resultado puede engañar, {asker}. Aun así vale más que una corazonada."
  how_to_play:
    - "<{player}> Preguntamos, presionamos y miramos los votos, {asker}."
  prey_risky:
    - "<{player}> Cuidado. {target} dice ser {role}, y puede costarnos una vida. Tú decides."
  prey_seen:
    - "<{player}> {target} es {role}. Lo he visto."
  my_card:
    - "<{player}> Entre nosotros: soy {role}."
  my_move:
    - "<{player}> Mi última jugada: {verb} {group}."
  inconclusive:
    - "<{player}> Mi última jugada: {verb} {group}. El resultado no prueba nada."
  convince_me:
    - "<{player}> Un resultado, {asker}, o una acusación mejor contra otra persona."
  wolf_was_against:
    - "<{player}> Cierto, {other} fue a por {target}. Eso le favorece, aunque pudo ser teatro."
  pack_count:
    - "<{player}> Quedan {total}. Con {count} más de los suyos, los igualamos."
  earlier_move:
    - "<{player}> Noche {count}: {verb} {group}."
  rested:
    - "<{player}> A nadie en la noche {count}, {asker}."
  still_has:
    - "<{player}> Todavía me queda esto, {asker}: {verb}."
  used_up:
    - "<{player}> No me queda nada, {asker}."
  clear_may_miss:
    - "<{player}> Un resultado limpio no prueba nada, {asker}: {role} también lo pasa."
  clear_is_old:
    - "<{player}> El resultado sobre {other} es antiguo, {asker}. Desde entonces alguien ha cambiado de bando."
  my_mistake:
    - "<{player}> Error mío, {asker}."
    - "<{player}> Entonces te entendí mal, {asker}."
  with_you:
    - "<{player}> Estoy contigo, {asker}. {target}."
  will_counter:
    - "<{player}> Bien. Si señalan a uno de nosotros, diré que soy {role}."
  will_follow:
    - "<{player}> Vota tú, {target}, y yo te sigo."
  real_finder:
    - "<{player}> Creo que {target} dice la verdad."
  nothing_seen:
    - "<{player}> Nada útil por ahora."
  clear_granted:
    - "<{player}> Cierto, {asker}: {role} pasa cualquier comprobación."
  clear_outweighed:
    - "<{player}> Ese resultado solo se apoya en una palabra, {asker}."
  moved_on_a_guess:
    - "<{player}> Cambié de opinión, {asker}."
  why_chose:
    - "<{player}> Tuve que adivinar, {asker}."
  too_slow:
    - "<{player}> Iba a votar a {other}, {asker}, pero la mayoría llegó antes."
  no_partner:
    - "<{player}> No tengo compañero que nombrar, {asker}."
  my_partner:
    - "<{player}> {other}, {asker}."
  to_face:
    wolf_was_against:
      - "<{player}> Cierto, {other} fue a por ti, {target}. Te favorece, aunque pudo ser teatro."
    thin_case:
      - "<{player}> No respondo por ti, {target}. La acusación era floja."
    look_instead:
      - "<{player}> Es a ti a quien deberían mirar, {target}."
    rings_truer:
      - "<{player}> No hay pruebas, {target}, pero te creo a ti."
    own_finding:
      - "<{player}> Te investigué, {target}. Eres culpable."
      - "<{player}> Fui yo quien te descubrió, {target}."
    named_by:
      - "<{player}> {other} descubrió que eres culpable, {target}."
      - "<{player}> {other} te ha señalado, {target}, y yo le creo."
    confessed:
      - "<{player}> Confesaste, {target}."
      - "<{player}> Lo dijiste tú, {target}. Te tomo la palabra."
    changed_story:
      - "<{player}> Cambiaste de versión, {target}."
      - "<{player}> Tus declaraciones se contradicen, {target}."
    rival_claim:
      - "<{player}> {other} también dice ser {role}, {target}, y yo le creo a {other}."
      - "<{player}> O mientes tú o miente {other}, {target}. Y dudo más de ti."
    false_claim:
      - "<{player}> Lo que declaras no cuadra, {target}."
      - "<{player}> No me creo lo que declaras, {target}."
    spared:
      - "<{player}> {other} era culpable, {target}, y tu voto fue a otra parte."
      - "<{player}> ¿Dónde estaba tu voto cuando atrapamos a {other}, {target}?"
    voted_against:
      - "<{player}> {target}, votaste contra {other}, que era inocente."
      - "<{player}> {target}, tu voto fue contra {other}, que resultó inocente. El mío no."
    spoke_against:
      - "<{player}> {target}, insististe con {other}, que era inocente."
      - "<{player}> Nos dijiste que era {other}, {target}. Y no lo era."
    persuaded:
      - "<{player}> {other} dice que eres tú, {target}, y no tengo nada mejor."
      - "<{player}> Me baso en la palabra de {other}, {target}."
    by_elimination:
      - "<{player}> A los demás ya los descarté, {target}. A ti no."
      - "<{player}> Si descarto a la gente de fiar, quedas tú, {target}."
    too_quiet:
      - "<{player}> No nos has dicho nada, {target}."
      - "<{player}> Has hablado demasiado poco, {target}."
    hunch:
      - "<{player}> Puro olfato, {target}. Dame un nombre mejor."
      - "<{player}> No tengo pruebas, {target}. Pero tampoco hay nada que te descarte."
      - "<{player}> Es solo una sensación, {target}. ¿A quién elegirías tú?"
      - "<{player}> No es nada personal, {target}. A alguien tenía que elegir."
    crowd:
      - "<{player}> Preferiría a {other}, {target}, pero los votos van contra ti."
      - "<{player}> Mi primera opción es {other}, {target}, pero necesitamos una mayoría."
    trust:
      - "<{player}> Te creo, {target}."
      - "<{player}> Tu historia se sostiene por ahora, {target}."
      - "<{player}> ¡Estoy contigo en esto, {target}!"
      - "<{player}> Contra mi costumbre, {target}, te creo."
    vouch:
      - "<{player}> {other} te descartó, {target}."
      - "<{player}> Según {other}, eres inocente, {target}."
      - "<{player}> ¡{other} ha respondido por ti, {target}!"
      - "<{player}> Dale las gracias a {other}, {target}. Estás fuera de sospecha."
    relent:
      - "<{player}> Bien, {target}. Tú no, por ahora."
      - "<{player}> Hoy te doy el beneficio de la duda, {target}."
      - "<{player}> Está bien, {target}, me has convencido."
      - "<{player}> Conmovedor, {target}. Te concedo una tregua."
    unchallenged:
      - "<{player}> Lo que declaras encaja con los hechos, {target}."
      - "<{player}> Lo que declaras me parece más cierto que falso, {target}."
      - "<{player}> Sería una mentira muy arriesgada por tu parte, {target}."
      - "<{player}> Si mientes, {target}, es la mejor mentira que hay."
    no_view:
      - "<{player}> No voy contra ti, {target}. Ahora no."
      - "<{player}> No puedo descartarte, {target}, pero hoy no eres mi elección."
      - "<{player}> La verdad, aún no sé qué pensar de ti, {target}."
      - "<{player}> Sobre ti sigo deliberando, {target}."
    runner_up:
      - "<{player}> Estás alto en mi lista, {target}."
    if_pressed:
      - "<{player}> Si me obligas, tú, {target}. Pero prefiero esperar."
    holder_is:
      - "<{player}> Tú dices ser {role}, {target}."
    tally:
      - "<{player}> Vas primero con {count}, {target}. Hacen falta {total}."
    has_voted:
      - "<{player}> Mi voto es para ti, {target}."
    will_decide:
      - "<{player}> Ya voy, {target}. De momento, tú."
    was_listening:
      - "<{player}> Estaba escuchando, {target}, y sospecho de ti."
    owned_change:
      - "<{player}> Sí, he cambiado, {target}. Ahora eres tú."
    weighed:
      - "<{player}> Puede ser, {target}. Pero sigo vigilándote."
    admits_weak:
      - "<{player}> Es poca cosa, {target}. Dame a alguien mejor."
    stands_firm:
      - "<{player}> Protesta, {target}. Yo me mantengo."
    no_skip:
      - "<{player}> Ya te gustaría, {target}. Voy a por ti."
    moved_on:
      - "<{player}> Eso fue antes, {target}. Ya no voy contra ti."
      - "<{player}> Sospeché de ti, {target}, pero lo he reconsiderado."
      - "<{player}> Dudé de ti, {target}, ¡pero he cambiado de idea!"
      - "<{player}> Fuiste un capricho pasajero, {target}."
    yesterday:
      - "<{player}> Ayer eras mi mejor voto, {target}."
      - "<{player}> Con lo que sabíamos ayer, {target}, votarte era razonable."
      - "<{player}> Lo siento, {target}. Ayer parecía que eras tú."
      - "<{player}> En su momento me pareciste buena idea, {target}."
    no_danger:
      - "<{player}> Nadie va contra ti, {target}."
      - "<{player}> Hoy no hay nada contra ti, {target}."
      - "<{player}> No te preocupes, {target}, hoy nadie te ha acusado."
      - "<{player}> Buena defensa, {target}. Solo le falta una acusación."
    found_guilty:
      - "<{player}> A ti, {target}. Eres culpable."
      - "<{player}> Te investigué a ti, {target}, y eres culpable."
    found_innocent:
      - "<{player}> A ti, {target}. Eres inocente."
      - "<{player}> Te investigué a ti, {target}, y eres inocente."
    same_trick:
      - "<{player}> La otra vez también eras {role} el día 1, {target}, y mentías."
    victim_suspected:
      - "<{player}> {other} fue contra ti, {target}, y ya no está."
    switched:
      - "<{player}> Dijiste {other}, {target}, y votaste otra cosa."
    bandwagon:
      - "<{player}> Te sumaste contra {other} sin decir nada, {target}."
    eager:
      - "<{player}> Fuiste contra {other} sin nada, {target}."
    accused_me:
      - "<{player}> Vas a por mí, {target}, y soy inocente."
    dodged:
      - "<{player}> Te pedimos un nombre, {target}, y nada."
    no_stance:
      - "<{player}> Hoy no has nombrado a nadie, {target}."
    pressure:
      - "<{player}> Para ver cómo reaccionas, {target}."
      - "<{player}> Por alguien hay que empezar, {target}."
    unfounded:
      - "<{player}> No has hecho nada, {target}. Quería ver tu reacción."
      - "<{player}> Es solo una suposición, {target}. Dame un nombre mejor."
    no_haste:
      - "<{player}> Ir rápido no es ser culpable, {target}. Ya pensaba en ti."
    claim_doubted:
      - "<{player}> No me lo creo, {target}."
    picks:
      - "<{player}> De esos, tú, {target}."
    next_suspect:
      - "<{player}> Después, tú, {target}."
    no_counter:
      - "<{player}> Nadie te contradice, {target}."
    trusts_more:
      - "<{player}> Me fío más de ti, {target}."
  to_other:
    outweighed:
      - "<{player}> Eso cuenta contra {target}, pero sospecho más de ti, {other}."
    learnt_by_choosing:
      - "<{player}> Te elegí a ti, {other}. Lo demás es deducción."
    saw_elsewhere:
      - "<{player}> No vi ninguna carta, {other}. Vi que esa noche no atacaste a nadie."
    saw_at_the_scene:
      - "<{player}> No vi ninguna carta, {other}. Te vi salir de noche, como haría un atacante."
    named_by:
      - "<{player}> Descubriste que {target} es culpable, {other}. Listo."
      - "<{player}> Señalas a {target} como culpable, {other}, y me parece creíble."
      - "<{player}> Te creo, {other}, así que es {target}."
      - "<{player}> Ya has mirado a {target}, {other}. Con eso me basta."
    persuaded:
      - "<{player}> Tú dices {target}, {other}, y no tengo nada mejor."
      - "<{player}> No tengo pruebas contra {target}. Me fío de tu palabra, {other}."
      - "<{player}> Me has convencido, {other}: {target}."
      - "<{player}> {target}. Si sale mal, {other}, fue idea tuya."
    rival_claim:
      - "<{player}> {target} también dice ser {role}, {other}. Yo digo que miente."
      - "<{player}> Tu versión encaja mejor que la de {target}, {other}."
      - "<{player}> Quisiera creer las dos versiones, {other}, pero confío más en ti que en {target}."
      - "<{player}> ¿Así que eres {role}, {other}, y {target} también? Me quedo contigo."
    crowd:
      - "<{player}> Yo voy por ti, {other}, pero los votos están en {target}."
      - "<{player}> Eres mi primera opción, {other}, pero solo hay mayoría contra {target}."
      - "<{player}> Te elegiría a ti, {other}, pero hay que unirse, así que {target}."
      - "<{player}> Nadie me sigue contra ti, {other}, así que tendrá que ser {target}."
    vouch:
      - "<{player}> Fuiste tú quien descartó a {target}, {other}."
      - "<{player}> Según tus propias palabras, {other}, {target} es inocente."
      - "<{player}> ¡Pero si respondiste por {target}, {other}!"
      - "<{player}> ¿{target}? ¿A quien tú descartaste, {other}?"
    cleared_by:
      - "<{player}> Fuiste tú quien me descartó, {other}."
      - "<{player}> Según tus propias palabras, {other}, soy inocente."
      - "<{player}> ¡Pero si respondiste por mí, {other}!"
      - "<{player}> Pregúntatelo a ti, {other}. Tú me descartaste."
