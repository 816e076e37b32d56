described:
  # The gender of a new role's name is unknown, so it stands with no article: "Eres Pitonisa".
  a: "{name}"
  card: "Eres {role}."
  trait_card: "También eres {role}."
  help: "Supón que eres {role}."
  name: NOMBRE
  team:
    village: "Ganas con la aldea."
    pack: "Eres de la manada: de noche, responde {command}."
    wolves: "Ganas con los lobos, pero no eres de la manada."
  wins:
    lynched: "Ganas en solitario si te linchan."
    lynched_too: "Si te linchan, compartes la victoria de quien gane."
    alive: "Si llegas con vida al final, compartes la victoria de quien gane."
    last: "Ganas en solitario si sigues con vida cuando solo quede otra persona."
  leads: "La víctima que elijas será la de la manada."
  knows: "Sabes quién más es {role.name}."
  knows_pack: "Sabes quiénes son los lobos."
  seems: "Quien te examine te tomará por {role}."
  hides_once_from: "La primera vez, engañas {role.al}."

  ability: "{when} puedes responder {command}: {effects}."
  reaction: "{when}, {effects}."
  when:
    night: de noche
    first_night: la primera noche
    day: de día
    gallows: en la pausa tras un veredicto
    any: en cualquier momento
    attacked: si te ataca la manada
    struck: si alguien te ataca de noche
    lynched: si te linchan
    died: cuando mueres
    death_of: "cuando muere {role}"
    death_of_mark: cuando muere la persona que marcaste
    death_of_pack: cuando muere el último lobo
  limit:
    each: "Se aplica a cada una de las dos personas."
    open: "De día, todo el mundo ve que fuiste tú."
    once: "Solo funciona una vez."
    uses: "Funciona {uses:vez|veces}."
    from_day: "Solo a partir del día {start}."
    from_night: "Solo a partir de la noche {start}."
    odd: "Solo en las noches impares."
    even: "Solo en las noches pares."
    self: "Puedes elegirte a ti."
    no_repeat: "No puedes elegir a la misma persona dos noches seguidas."
    spares_pack: "No puedes elegir a un lobo."
    spares_siblings: "No puedes elegir a nadie de tu familia."

  effect:
    kill: "matas {whom}"
    kill_attack: "atacas {whom}"
    kill_self: "mueres"
    protect: "proteges de los ataques {whom}"
    protect_self: "te proteges de los ataques"
    cover: "mueres en lugar de esa persona si la atacan"
    block: "impides actuar {whom}"
    block_self: "te quedas sin actuar"
    stay: "pasas la noche con esa persona, a salvo de los ataques contra ti, pero mueres si es un lobo o si la manada la mata"
    inspect_role: "descubres su rol"
    inspect_side: "descubres si es un lobo"
    track: "descubres a quién visita"
    watch: "descubres quién va a su casa"
    mark: "marcas a esa persona"
    link: "esas dos personas se enamoran y, si muere una, muere la otra"
    become: "esa persona pasa a ser {role}"
    become_self: "pasas a ser {role}"
    survive: "sobrevives"
    reveal: "esa persona descubre tu rol"
    reveal_self: "todo el mundo descubre tu rol"
    votes: "tienes {number:voto|votos} desde entonces"
    votes_0: "te quedas sin voto desde entonces"
    ambush: "sobrevives a cualquier ataque y matas a quien te ataque"
    charge: "matas {whom} a la vista de todos, mostrando tu rol"
    hunt: "desenmascaras y matas a esa persona si es un lobo"
    pardon: "impides el linchamiento"
    scry: "descubres si es {role}"
    shoot: "matas a esa persona si es un lobo, pero si no, la hieres y mueres tú"
    stake_out: "descubres su rol si actúa, y si pasó por su casa la manada o {role}"
  whom:
    target: a esa persona
    both: a las dos personas
    self: a tu propia persona
    attacker: a quien te ataca
    mark: a la persona que marcaste
    neighbours: a las dos personas sentadas a tu lado
  if: "si {who} {what}, {effect}"
  unless: "{effect}, salvo si {who} {what}"
  chance: "{effect} (el {percent} % de las veces)"
  who:
    target: esa persona es
    self: eres
    attacker: quien te ataca es
    attacker_or_mark: quien te mata (o, en su defecto, la persona que marcaste) es
    other: quien ha muerto es
    mark: la persona que marcaste es
  is: "{role}"
  is_village: de la aldea
  is_wolves: del bando de los lobos
  is_alone: alguien sin bando
  is_pack: un lobo
  is_victim: la víctima de la manada

  # A new role's verb may be any word of any language, so it is quoted and never conjugated.
  prompt: "Puedes responder {command}: {effects}."
  prompt_or_pass: "Puedes responder {command}: {effects}. O guárdalo para otra noche: pasar."
  ask: "¿Usar «{verb}» con {targets}?"
  ask_alone: "¿Usar «{verb}»?"
  chosen: "Has elegido usar «{verb}» con {targets}."
  chosen_alone: "Has elegido usar «{verb}»."
  deed: "{player} usó «{verb}» con {targets}"
  deed_alone: "{player} usó «{verb}»"
